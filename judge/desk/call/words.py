"""The wording of the guided call."""

from __future__ import annotations

from judge import knowledge


def say(key: str, /, **facts: object) -> str:
    return str(knowledge.load("messages")["call"][key]).format(**facts)
