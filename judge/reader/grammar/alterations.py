"""Resolutions that leave something lingering on cards: negation, protections and prohibitions.

An `alteration` is a `give` or an `impose` that has no duration yet.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.durations import UNSTATED, lasting
from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.predicates import cannot
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import IMPLIED
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, has_key, merged, placed, places_of, without

# These reach only the cards that are there on resolution, and need their faces.
_AT_ONCE = frozenset(
    {"atk", "def", "level", "rank", "negated", "counts_as", "also_archetype"}
    | {
        f"{word}_becomes"
        for word in ("atk", "def", "original_atk", "original_def", "level", "rank", "attribute", "type", "name")
    }
)
_BANISHED_ON_LEAVING: Piece = {"goes_to": "banished", "instead_of": "anywhere"}
_NOT_LINGERING = ("each_time", "instead_of_destruction", "wins", "control", "must_be", "lapses", "tributes_needed")


def give(static: Piece | None, cards: Any) -> Piece | None:
    if static is None or cards is None or None in static.values() or has_key(static, *_NOT_LINGERING):
        return None
    if isinstance(cards, list):
        return {"give": static, "to": cards} if all(give(static, each) for each in cards) else None
    if isinstance(cards, dict) and "among" not in cards:
        if places_of(cards) not in (["field"], ["monsters"], ["spells"]):
            return None
        wanted = ["face-up"] * (not _AT_ONCE.isdisjoint(static)) + ["negatable"] * (static == {"negated": True})
        cards = {**cards, "is": list(dict.fromkeys([*cards.get("is", ()), *wanted]))} if wanted else cards
    elif isinstance(cards, str) and cards.startswith("self@") and cards != "self@field":
        return None
    return {"give": static, "to": cards}


def _every(cards: Piece | None) -> Piece | None:
    return cards and placed(merged(cards, {"count": "all"}))


def _impose(static: Piece) -> Piece | None:
    """Something for the whole field, which also reaches the cards that come later."""
    if not _AT_ONCE.isdisjoint(static) or has_key(static, *_NOT_LINGERING):
        return None
    return {"impose": static, "until": UNSTATED}


Part("cards there now").add_all(
    {
        "[all|all the|each|the] <kind> <present place> <tail*>": lambda kind, where, tails: _every(
            merged(kind, where, *tails)
        )
    }
)
Part("affected").add_all(
    {
        "<recipient>": same,
        "<cards there now>": same,
        "this face-up card|this card {you control|on the field}": "self@field",
        "<those of them>": same,
        "that face-up card": {"among": "?that", "is": ["face-up"]},
        "that {set|face-down} monster": {"among": "?that", "is": ["face-down"]},
        "monsters changed to [face-down|face-up] {attack|defense} position by this effect": "?done change_position",
        "that monster your opponent controls": "?opponent's",
        "that {face-up monster your opponent controls|opponent's face-up monster|face-up opponent's monster}": {
            "among": "?opponent's",
            "is": ["face-up"],
        },
        "that target on the field": "?that target",
        "both {those targets|those monsters|those cards|monsters|targets}": "?target",
        "<n> <description>": lambda n, cards: placed(merged(cards, {"count": n} if n != 1 else None)),
        "{the|your} opponent's battling monster": "opposing monster",
    }
)
Part("altered cards").add_all(
    {
        "<affected>": same,
        "<cards>": same,
        "each <description>": _every,
        "[both] {<referent> and this card|this card and <referent>}": lambda cards: [cards, "self"],
    }
)

Part("acquired").add_all(
    {
        "<predicate>": same,
        "will <predicate>": same,
        "{has its|have their} effects {( if any ) negated|negated ( if any )}": {"negated": True},
        "will <piercing>": lambda _: {"piercing": True},
        "can make <n> attacks <each battle phase>": lambda n, _: {"extra_attacks": n - 1},
        "<gains> <n> {level|levels} and <n> <stats> [<for each>]": lambda sign, levels, n, stats, tally: {
            "level": scaled(sign * levels, tally),
            **dict.fromkeys(stats, scaled(sign * n, tally)),
        },
        "cannot be destroyed": {"cannot": ["be destroyed by battle", "be destroyed by effects"]},
        "{become|becomes} {a tuner|tuners}": {"counts_as": "Tuner"},
        "can {make a second attack|attack twice} [during the battle phase [of]]": {"extra_attacks": 1},
    }
)

Part("on leaving").add("{when|if} {it leaves|they leave} the field", True)

ALTERATION = Part("alteration")
ALTERATION.add_all(
    {
        "<affected> <acquired>": lambda cards, static: give(static, cards),
        "{make|have} <altered cards> <acquired>": lambda cards, static: give(static, cards),
        "[both] {<referent> and this card|this card and <referent>} <acquired>": lambda cards, static: give(
            static, [cards, "self"]
        ),
        "negate <possessor> effects [( if any )]": lambda cards: give({"negated": True}, cards),
        "<possessor> {effects [( if any )] are|effect(s) is} negated [( if any )]": lambda cards: give(
            {"negated": True}, cards
        ),
        "negate that face-up {monster's|card's} effects": {
            "give": {"negated": True},
            "to": {"among": "?that", "is": ["face-up"]},
        },
        "negate that opponent's face-up monster's effects": {
            "give": {"negated": True},
            "to": {"among": "?opponent's", "is": ["face-up"]},
        },
        "<possessor> effects cannot be activated|neither player can activate <possessor> effects [on the field]": (
            lambda cards: give({"cannot": "activate"}, cards)
        ),
        "neither player can activate that face-up monster's effects [on the field]": {
            "give": {"cannot": "activate"},
            "to": {"among": "?that", "is": ["face-up"]},
        },
        "banish <referent> <on leaving>": lambda cards, _: give(_BANISHED_ON_LEAVING, cards),
        "{place|return} <referent> {on|to} the bottom of the deck <on leaving>": lambda cards, _: give(
            {**_BANISHED_ON_LEAVING, "goes_to": "deck", "place": "bottom"}, cards
        ),
        "shuffle <referent> into the deck <on leaving>": lambda cards, _: give(
            {**_BANISHED_ON_LEAVING, "goes_to": "deck"}, cards
        ),
        "make <altered cards> unable to <deed>": lambda cards, deed: give(deed, cards),
        "make <altered cards> be unaffected by <effect cause>": lambda cards, source: give(
            {"unaffected_by": source or None}, cards
        ),
        "you cannot declare an attack with {it|them}": {"give": {"cannot": "declare an attack"}, "to": "?it"},
        "players cannot activate <possessor> effects on the field": lambda cards: give({"cannot": "activate"}, cards),
        "<referent> {is|are} banished when {it leaves|they leave} the field": lambda cards: give(
            _BANISHED_ON_LEAVING, cards
        ),
        "neither player can target <affected> with <effect cause>": lambda cards, source: give(
            cannot("be targeted", source), cards
        ),
        "no <description> can be destroyed <destroyer>": lambda cards, how: (
            _impose({**how, "to": placed(cards)}) if cards.get("in") == "field" else None
        ),
        "<affected> cannot activate their effects": lambda cards: give({"cannot": "activate"}, cards),
        "negate the effects of <altered cards>": lambda cards: give({"negated": True}, cards),
        "<possessor> battle {position|positions} cannot be changed": lambda cards: give(
            {"cannot": "change position"}, cards
        ),
        "if <referent> {attacks|attack} a defense position monster , inflict piercing battle damage"
        " [to your opponent]": lambda cards: give({"piercing": True}, cards),
    }
)


@ALTERATION.phrase("your opponent cannot target <affected> with <effect cause>")
def _untargetable(cards: Any, source: Piece) -> Piece | None:
    return give({"cannot": "be targeted", "by": merged(source, {"by": "opponent"})}, cards)


class _ToAll(dict[str, Any]):
    """A change to all such cards, without the word "currently"."""


def _to_later_cards_too(action: Piece) -> Piece | None:
    """Opened by "for the rest of this turn", it also reaches the cards that come later."""
    static = action["give"]
    if not all(word in ("atk", "def") and isinstance(amount, int) for word, amount in static.items()):
        return None
    return {"impose": {**static, "to": without(action["to"], "count")}, "until": UNSTATED}


@ALTERATION.phrase("[all|each] <description> <acquired>")
def _change_all(cards: Piece, static: Piece) -> Piece | None:
    if _AT_ONCE.issuperset(static):
        action = give(static, _every(cards))
        return action and _ToAll(action)
    return _impose({**static, "to": placed(cards)}) if cards.get("in") == "field" else None


@ALTERATION.phrase("<static>")
def _lingering(static: Piece) -> Piece | None:
    """What a continuous effect could say. Its subject may go unspoken, so "this card" is left to the phrases above."""
    cards = static.get("to")
    if cards in ("self", IMPLIED) or static.keys() & {"span", "effect"}:
        return None
    if cards == "?that" and static.get("cannot") != "be attacked":
        return None
    if isinstance(cards, str):
        return None if "player" in static else give(without(static, "to"), cards)
    return _impose(static)


@ACTION.phrase("[<lifetime> ,] <alteration> [<closing duration>] [( even if this card leaves the field )]")
def _alter(before: str | None, action: Piece, after: str | None) -> Piece | None:
    if "extra_attacks" in action.get("give", ()) and not (before or after):
        return {**action, "until": UNSTATED}
    if isinstance(action, _ToAll) and before == "end of turn":
        return lasting(_to_later_cards_too(action), before, after)
    return lasting(action, before, after)


ACTION.add(
    "<alteration> {( permanently )|while [it is|they are|it remains] [face-up] {on the field|in the monster zone}}",
    lambda action: action | {"said_for_good": True} if "give" in action else None,
)
