"""What is wrong with a dispute, before its line has been looked up."""

from __future__ import annotations

from judge.dispute.loaded import Path

_LONGEST_QUOTE = 60


class Fault(Exception):
    def __init__(self, cause: str, path: Path = (), line: int | None = None) -> None:
        """`line` counts from 0 within the dispute's own text, and is for faults that have no path yet."""
        super().__init__(cause)
        self.cause = cause
        self.path = path
        self.line = line


def shown(value: object) -> str:
    """A user's value as a message quotes it: short, and with nothing that could drive a terminal."""
    if value is None:
        return "nothing"
    if isinstance(value, list | tuple):
        return "a list"
    if not isinstance(value, str | int | float):
        return "keys and values"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return '"' + "".join(letter if letter.isprintable() else " " for letter in text) + '"'
