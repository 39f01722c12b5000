"""The disputes that ship with the product, in `rulings/examples/`."""

from __future__ import annotations

from judge import knowledge
from judge.errors import InputError
from judge.spelling import did_you_mean


def titles() -> dict[str, str]:
    return {name: dispute["title"] for name, dispute in knowledge.load("examples").items()}


def text(name: str) -> str:
    known = titles()
    key = "-".join(name.lower().removesuffix(".yaml").replace("_", " ").split())
    if key not in known:
        raise InputError(
            f'there is no example "{name}".{did_you_mean(key, known, cutoff=0.4)} `judge example` lists them.'
        )
    return (knowledge.RULINGS / "examples" / f"{key}.yaml").read_text(encoding="utf-8")
