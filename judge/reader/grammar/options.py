"""Alternatives: bulleted ones chosen on activation, and "either ... or", "instead" and "apply" on resolution."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.resolutions import ACTION, CLAUSE
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, has_key, nested

Part("one option").add_all(
    {
        "activate 1 of {these|the following} effects [;|:]": {},
        "activate 1 of {these|the following} effects"
        " {( but you can only use each [of these] {effect|effects} of <name> once per turn )"
        "|, but you can only use each [of these] {effect|effects} of <name> once per turn} [;|:]": lambda _: {
            "limit": ["each option per turn by name"]
        },
    }
)
Part("options header").add_all(
    {
        "[=you can] <one option>": lambda optional, limit: {"optional": optional, **limit},
        "[=you can] <costs> {, then|[,] and|;|[,] to} <one option>": lambda optional, cost, limit: {
            "optional": optional,
            **cost,
            **limit,
        },
    }
)

_IT = ("?it", "?that")


def _applied_to(cards: Any, action: Piece | None) -> Piece | None:
    """The action, with these cards in the place of its "it"."""
    if action is None or cards is None:
        return None
    verb = next(iter(action))
    if verb == "one_of":
        branches = [[_applied_to(cards, branch[0]), *branch[1:]] for branch in action[verb]]
        return None if any(branch[0] is None for branch in branches) else {**action, verb: branches}
    return {**action, verb: cards} if action[verb] in _IT else None


def _one_of(*actions: Piece | None) -> Piece | None:
    """Alternatives within an alternative are counted with the others, in printed order."""
    branches: list[list[Piece]] = []
    for each in actions:
        if each is None:
            return None
        branches += each["one_of"] if each.keys() == {"one_of"} else [[each]]
    return {"one_of": branches}


_MOVES = ("to_hand", "special_summon", "send", "banish", "set", "to_deck", "destroy", "put_face_up", "attach")


@ACTION.phrase("either <action> [,] or <action>")
def _either(one: Piece, other: Piece) -> Piece | None:
    cards = next(iter(one.values()))
    if (
        next(iter(other.values())) == "?it"
        and isinstance(cards, str)
        and cards.startswith(("self", "?target", "?that target"))
    ):
        return _one_of(one, _applied_to(cards.partition("@")[0], other))
    if isinstance(cards, dict | list) and next(iter(other.values())) in _IT:
        return _one_of(one, _applied_to(cards, other))
    return _one_of(one, other)


@ACTION.phrase("take <cards> [,] and <action>")
def _take(cards: Any, action: Piece) -> Piece | None:
    return _applied_to(cards, action) if not isinstance(cards, str) else None


Part("short move").add_all(
    {
        "add to {your|the} hand": {"to_hand": "?it", "needs_own": True},
        "special summon": {"special_summon": "?it"},
        "send to the gy": {"send": "?it"},
        "banish": {"banish": "?it"},
        "set": {"set": "?it", "needs_spell": True},
    }
)
ACTION.add(
    "[either] <short move> [,] or <short move> [,] <cards>",
    lambda one, other, cards: _applied_to(cards, _one_of(one, other)),
)


@CLAUSE.phrase("[=you can] <simple move> [,] or <simple move>")
def _this_or_that(optional: bool | None, one: Piece, other: Piece) -> Piece | None:
    either = _either(one, other) if next(iter(other.values())) in _IT else None
    return either and either | given(optional=optional)


Part("simple move").add("<action>", lambda action: action if next(iter(action)) in _MOVES else None)


@CLAUSE.phrase("<action> , or [,] if <proviso of a step> , [=you can] <action> instead")
def _instead(usual: Piece, conditions: list[Piece], optional: bool | None, other: Piece) -> Piece | None:
    """It takes no exception at the very end, which may be meant for both."""
    cards, verb = next(iter(usual.values())), next(iter(other))
    better: Piece | None = other
    if isinstance(cards, dict) and next(iter(usual)) in _MOVES and other[verb] in _IT:
        better = _applied_to(cards, other)
        if "?it" in nested(conditions):
            return None
    if better is None or ("give" in usual) != ("give" in other) or usual.get("until") != other.get("until"):
        return None
    return _one_of(usual, {**better, "if": conditions}) if optional else {**better, "if": conditions, "else": [usual]}


Part("bullet").add("[.|;|:] ● <resolution>", lambda steps: None if has_key(steps, "amends") else steps)
Part("bullets").add("<bullet> <bullet*>", lambda first, more: [first, *more])
Part("applied").add_all(
    {
        "apply {this|the following} effect <bullet>": lambda steps: [steps],
        "apply 1 of {these|the following} effects <bullets>": same,
    }
)
ACTION.add("<applied>", lambda branches: {"one_of": branches, "bulleted": True})
