"""The shape of an effect's `do` list: actions, and the conjunctions that join them."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Any

from judge.cards.card import Spec, listed
from judge.memo import per_object

JOINTS = {
    "then": "text.then",
    "and_if_you_do": "text.and-if-you-do",
    "also": "text.also",
    "also_after_that": "text.also",
    "and": "text.and",
}
"""Each conjunction, with its rule."""
MOVING_VERBS = ("special_summon", "to_hand", "to_deck", "send", "banish", "set", "equip", "attach", "put_face_up")
"""The verbs that take a card from wherever it lies."""
_HOLDERS_OF_ACTIONS = frozenset({"do", "one_of", "impose"})


def split(part: Spec) -> tuple[str, Spec]:
    """A part's conjunction and action. One that has no conjunction stands by itself, as with "also"."""
    word = next(iter(part))
    return (word, part[word]) if word in JOINTS else ("also", part)


def every_action(parts: Any, later_too: bool = True) -> Iterator[Spec]:
    """The actions in the parts, with those under `else` and those that are only scheduled or one alternative."""
    for part in listed(parts):
        action = split(part)[1]
        yield action
        if "else" in action:
            yield from every_action(action["else"], later_too)
        if later_too and not _HOLDERS_OF_ACTIONS.isdisjoint(action):
            yield from every_action(action.get("do"))
            for branch in action.get("one_of", ()):
                yield from every_action(branch)
            for static in listed(action.get("impose")):
                yield from every_action(static.get("do"))


def mentions(value: Any, words: Set[str]) -> bool:
    if isinstance(value, dict):
        return not _words_in(value).isdisjoint(words)
    if isinstance(value, list):
        return any(mentions(each, words) for each in value)
    return value in words


@per_object
def _words_in(spec: Spec) -> frozenset[object]:
    found: set[object] = set()
    pending = [each for key, each in spec.items() if key not in ("as", "with", "do")]
    for each in pending:
        if isinstance(each, list):
            pending += each
        else:
            found.update(_words_in(each) if isinstance(each, dict) else (each,))
    return frozenset(found)
