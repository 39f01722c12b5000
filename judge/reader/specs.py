"""Builds pieces of the effect language without losing a word, and looks into them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import events_of as events_of
from judge.cards.card import without as without

Piece = dict[str, Any]

WHOLE_TARGET = ("target", "that target")
TARGETS = (*WHOLE_TARGET, "first target", "second target")
SPELLS_AND_TRAPS = frozenset({"spell", "trap", "spell/trap"})

_CARD_VERBS = (
    "destroy", "send", "banish", "to_hand", "to_deck", "special_summon", "discard", "tribute", "set", "reveal",
    "put_face_up", "normal_summon", "choose", "change_position", "take_control", "attach", "equip", "add_counters",
)  # fmt: skip
_JOINTS = ("then", "and_if_you_do", "also", "also_after_that", "and")
_ZONES = ("monsters", "spells", "field zone")
_ADDING_UP = ("is", "if", "limit", "about", "oath", "target", "cost", "cannot")


def listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list) else [value]


def single(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else values


def merged(*pieces: Piece | None) -> Piece | None:
    """All the pieces at once; None if two of them say different things under one key."""
    whole: Piece = {}
    for piece in pieces:
        for key, value in (piece or {}).items():
            if key not in whole or (whole[key] == value and key not in ("cost", "target")):
                whole[key] = value
            elif key in _ADDING_UP:
                whole[key] = listed(whole[key]) + listed(value)
            elif key in ("in", "from") and "field" in (pair := (whole[key], value)) and any(z in pair for z in _ZONES):
                whole[key] = value if whole[key] == "field" else whole[key]
            elif key == "not":
                whole[key] = {"any": [whole[key], value]}
            elif key == "any" and all(both := [merged(one, other) for one in whole[key] for other in value]):
                whole[key] = both
            else:
                return None
    return whole


def given(**values: Any) -> Piece:
    """The values that are there. A trailing underscore lets a key be a Python keyword."""
    return {key.removesuffix("_"): value for key, value in values.items() if value is not None}


def placed(selector: Piece | None) -> Piece | None:
    """A selector as the engine takes it, where the field goes without saying; None if it names no place."""
    if selector is None or "among" in selector:
        return selector
    if "in" not in selector:
        return None
    return without(selector, "in") if selector["in"] == "field" else selector


def places_of(selector: Piece) -> list[str]:
    return listed(selector.get("in", "field"))


def nested(value: Any) -> Iterator[Any]:
    """The value and everything inside it."""
    waiting = [value]
    while waiting:
        yield (each := waiting.pop())
        if isinstance(each, dict):
            waiting += reversed(each.values())
        elif isinstance(each, list):
            waiting += reversed(each)


def has_key(value: Any, *keys: str) -> bool:
    return any(not each.keys().isdisjoint(keys) for each in nested(value) if isinstance(each, dict))


def pieces_in(value: Any) -> list[Piece]:
    return [each for each in nested(value) if isinstance(each, dict)]


def words_in(value: Any) -> set[str]:
    return {each for each in nested(value) if isinstance(each, str)}


def points_back(value: Any) -> bool:
    """Whether the value holds a back-reference that is yet to be replaced."""
    return any(word.startswith("?") for word in words_in(value))


def among(cards: Any) -> Any:
    """The word that points at the cards, whether it stands alone or in a selector."""
    return cards.get("among") if isinstance(cards, dict) else cards


def is_this_card(cards: Any) -> bool:
    return bool(among(cards) == "self")


def verb_of(piece: Piece) -> str:
    """The leading word of an action or event."""
    return next(iter(piece))


def subject_of(piece: Piece) -> Any:
    """What stands under the leading word, which is most often the cards."""
    return piece[verb_of(piece)]


def action_of(step: Piece) -> Piece:
    """A step of a resolution, without its conjunction."""
    first = next(iter(step))
    action: Piece = step[first] if first in _JOINTS else step
    return action


def rejoined(step: Piece, action: Piece) -> Piece:
    """The action, under the step's conjunction."""
    return action if action_of(step) is step else {next(iter(step)): action}


def objects_of(action: Piece) -> list[Any]:
    if action.get("equip") == "self":
        # Once this card is equipped, "it" is the monster.
        return [action["to"]]
    if "give" in action:
        return listed(action["to"])
    return [each for verb in _CARD_VERBS for each in listed(action.get(verb))]
