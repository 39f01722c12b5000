"""The shape of an effect's `do` list: actions, and the conjunctions that join them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import Spec, listed

JOINTS = {
    "then": "text.then",
    "and_if_you_do": "text.and-if-you-do",
    "also": "text.also",
    "also_after_that": "text.also",
    "and": "text.and",
}
"""Each conjunction, with its rule."""


def split(part: Spec) -> tuple[str, Spec]:
    """A part's conjunction and action. One that has no conjunction stands by itself, as with "also"."""
    word = next(iter(part))
    return (word, part[word]) if word in JOINTS else ("also", part)


def every_action(parts: Any, later_too: bool = True) -> Iterator[Spec]:
    """The actions in the parts, with those under `else` and those that are only scheduled or one alternative."""
    for part in listed(parts):
        action = split(part)[1]
        yield action
        yield from every_action(action.get("else"), later_too)
        if later_too:
            yield from every_action(action.get("do"))
            for branch in action.get("one_of", ()):
                yield from every_action(branch)
            for static in listed(action.get("impose")):
                yield from every_action(static.get("do"))


def mentions(value: Any, words: set[str]) -> bool:
    if isinstance(value, dict):
        return any(mentions(each, words) for key, each in value.items() if key not in ("as", "with", "do"))
    if isinstance(value, list):
        return any(mentions(each, words) for each in value)
    return value in words
