"""Statics: a predicate with the cards that bear it, and what else a card can keep in force.

A static may hold `effect`: keys that belong to its whole effect, such as `from`. `continuous` lifts them out.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.predicates import BY_BATTLE, BY_EFFECTS, cannot, changed, material_only_for
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, placed

IMPLIED = "?implied"
"""The bearer of a predicate that stands alone: this card, or the bearer before it."""
CONTINUOUS_ONLY: Piece = {"effect": {}}
"""Marks a static whose words mean something else in a resolution."""


def on_field(cards: Piece | None) -> Piece | None:
    if cards is None or not set(listed(cards.get("in"))) <= {"field", "monsters", "spells", "field zone"}:
        return None
    return placed({"in": "field", **cards})


def narrowed(cards: Any, more: Piece) -> Piece | None:
    """Those of the cards that fit this too."""
    return merged({"among": cards} if isinstance(cards, str) else cards, more)


Part("owner of a value").add_all(
    {
        "this card's": "self",
        "{its|their}": "?it",
        "the equipped monster's": "equipped monster",
        "that monster's": "?that",
    }
)
Part("own value").add_all(
    {
        "<stats>": same,
        "original <stats>": lambda stats: [f"original_{stat}" for stat in stats],
        "level": ["level"],
    }
)
Part("whose value").add_all(
    {
        "<owner of a value> <own value>": lambda cards, stats: (cards, stats),
        "the <own value> of <bearer>": lambda stats, cards: (cards, stats),
        "the levels of <bearer>": lambda cards: (cards, ["level"]),
    }
)
Part("stated value").add("<n>|[equal to] <value>", same)


def _becomes(whose: tuple[Any, list[str]], value: Any) -> Piece:
    return {**{f"{stat}_becomes": value for stat in whose[1]}, "to": whose[0]}


def _raised(whose: tuple[Any, list[str]], sign: int, value: Any) -> Piece | None:
    change = changed(sign, whose[1], value)
    return None if change is None or whose[1][0].startswith("original") else {**change, "to": whose[0]}


Part("multiplied").add_all({"doubled": {"times": 2}, "halved": {"divided_by": 2}})
Part("multiply").add_all({"double": {"times": 2}, "halve": {"divided_by": 2}})


def _multiplied(whose: tuple[Any, list[str]], factor: Piece) -> Piece | None:
    cards, stats = whose
    if all(stat.startswith("original_") for stat in stats):
        values = {f"{stat}_becomes": {stat.replace("original", "printed"): "holder", **factor} for stat in stats}
        return {**values, "to": cards, **CONTINUOUS_ONLY}
    scaled = {f"{stat}_scaled": "double" if "times" in factor else "half" for stat in stats}
    # Whether a monster stays halved once its attack is over is not written.
    return None if "level" in stats or "attacking" in nested(cards) else {**scaled, "to": cards, **CONTINUOUS_ONLY}


def _shield(cards: Any, source: Piece, player: str = "opponent") -> Piece | None:
    by = merged(source, {"by": player})
    return by and {**cannot("be targeted", by), "to": cards}


def _once(count: int, cards: Any, static: Piece) -> Piece:
    return {**static, "times_a_turn": count, "to": cards}


def _first_of(cards: Piece, how: Piece) -> Piece | None:
    found = on_field(cards)
    return {**_once(1, found, how), "shared": True} if found else None


def _is_one(cards: Any) -> bool:
    """The count is kept for each card, which is not how "the first" of several cards is meant."""
    return cards in ("self", "equipped monster", "?it") or (isinstance(cards, dict) and "among" in cards)


def _but_for(cards: Any, static: Piece, tail: Piece) -> Piece | None:
    spared = isinstance(cards, dict) and "among" not in cards and tail.keys() <= {"not", "except"}
    # The exception could be to any other cards or effects that the predicate names.
    named = any(isinstance(each, dict) for each in static.values())
    if named or (BY_EFFECTS in listed(static.get("cannot")) and "name" not in tail.get("not", ())):
        return None
    return {**static, "to": merged(cards, tail)} if spared and merged(cards, tail) else None


def _first_time(cards: Any, before: Piece | None, after: Piece | None) -> Piece | None:
    return None if before and after else _once(1, cards, before or after or cannot([BY_BATTLE, BY_EFFECTS]))


Part("number of times").add_all({"once": 1, "twice": 2, "thrice": 3, "four times": 4})

STATIC = Part("static")
STATIC.add_all(
    {
        "<bearer> <predicate>": lambda cards, static: {**static, "to": cards},
        "<predicate>": lambda static: {**static, "to": IMPLIED},
        "<restriction>": lambda static: None if "span" in static else static,
        "your opponent cannot target <bearer> [,] with <harms>": _shield,
        "your opponent cannot target or destroy <bearer> with card effects": lambda cards: {
            **cannot(["be targeted", BY_EFFECTS], {"by": "opponent"}),
            "to": cards,
        },
        "this card is treated as a toon monster": {"counts_as": "Toon", "to": "self"},
        "your opponent cannot target <description> with <harms> <tail>": lambda cards, source, tail: (
            (wanted := on_field(merged(cards, tail))) and _shield(wanted, source)
            if tail.keys() <= {"not", "except"}
            else None
        ),
        "neither player can target <bearer> [,] with <harms>": lambda cards, source: {
            **cannot("be targeted", source),
            "to": cards,
        },
        "negate the effects of <bearer>|[the] effects of <bearer> are negated"
        "|negate <owner of a value> effects|<owner of a value> effects are negated": lambda cards: {
            "negated": True,
            "to": cards,
        },
        "negate all [=other] <spell or trap> [card] effects on the field": lambda other, kind: {
            "negated": True,
            "to": {"is": [kind], **given(except_=other and "self")},
        },
        "<whose value> [each] {become|becomes|is|are|are each|equals} <stated value>": _becomes,
        "this card is level <n>": lambda level: {"level_becomes": level, "to": "self"},
        "it is level <n>": lambda level: {"level_becomes": level, "to": "?it", **CONTINUOUS_ONLY},
        "<whose value> {is|are|become|becomes} <multiplied>": _multiplied,
        "<multiply> <whose value>": lambda factor, whose: _multiplied(whose, factor),
        "<whose value> {is|are} <shifted> by <stated value>": _raised,
        "<shift> the {level|levels} of <bearer> by <n>": lambda sign, cards, n: {"level": sign * n, "to": cards},
        "the first time <bearer> would be destroyed [<destroyer>] each turn [, <destroyer>] , it is not destroyed": (
            _first_time
        ),
        "the first time each turn [that] <bearer> would be destroyed [<destroyer>] , it is not destroyed": (
            lambda cards, how: _first_time(cards, how, None)
        ),
        "each turn , the first time <bearer> would be destroyed [<destroyer>] , it is not destroyed": (
            lambda cards, how: _first_time(cards, how, None) if _is_one(cards) else None
        ),
        "the first {two|2} times <bearer> would be destroyed <destroyer> each turn , it is not destroyed": (
            lambda cards, how: _once(2, cards, how) if _is_one(cards) else None
        ),
        "<number of times> per turn , [<bearer>] cannot be destroyed <destroyer>": lambda count, cards, how: (
            _once(count, cards or "self", how) if _is_one(cards or "self") else None
        ),
        "<number of times> per turn , if <bearer> would be destroyed <destroyer> , it is not destroyed": (
            lambda count, cards, how: _once(count, cards, how) if _is_one(cards) else None
        ),
        "each <description> cannot be destroyed <destroyer> <number of times> per turn": lambda cards, how, count: (
            _once(count, found, how) if (found := on_field(cards)) else None
        ),
        "each turn , the first <description> that would be destroyed <destroyer> [,] is not destroyed"
        "|the first <description> that would be destroyed <destroyer> each turn [,] is not destroyed": _first_of,
        "during each of your opponent's turns , the first <description> that would be destroyed <destroyer> [,] is not"
        " destroyed": lambda cards, how: (
            merged(_first_of(cards, how), {"if": [{"turn": "opponent"}]}) if on_field(cards) else None
        ),
        "<bearer> {is|are} not destroyed <destroyer>": lambda cards, how: {**how, "to": cards},
        "<bearer> <predicate> , <exception>": _but_for,
        "<bearer> cannot be used <as a kind of material> , except for {a|an|the} <material kind> summon of"
        " <spared summons>": lambda cards, *words: (
            # Of this card, it is a fact that holds everywhere.
            (static := material_only_for(*words)) and {**static, "to": cards} if cards != "self" else None
        ),
        "<bearer> cannot be destroyed": lambda cards: {**cannot([BY_BATTLE, BY_EFFECTS]), "to": cards},
        "<bearer> cannot be destroyed by <harm> that do not target {it|them}": lambda cards, source: (
            {
                **cannot(BY_EFFECTS, merged(source, {"not": {"targets": "self" if cards == "self" else "holder"}})),
                "to": cards,
            }
        ),
        "<owner of a value> name becomes <name>": lambda cards, name: (
            {"name_becomes": name, "to": cards} if cards == "equipped monster" else None
        ),
        "increase <owner of a value> level by <n>": lambda cards, n: {"level": n, "to": cards},
        "draw <n> cards instead of 1 for your normal draw during your draw phase": lambda n: {
            "normal_draw": n,
            "player": "you",
        },
        "control of this [face-up] card [on the field] cannot switch": {**cannot("change control"), "to": "self"},
        "negate the effects of face-up <kind> while your opponent controls them": lambda kind: {
            "negated": True,
            "to": merged(kind, {"is": ["face-up"], "of": "opponent"}),
        },
        "<bearer> {is|are} changed to <kept position>|change <bearer> to <kept position>": lambda cards, position: (
            {"must_be": position, "to": cards} if isinstance(cards, dict) and "among" not in cards else None
        ),
        "their battle positions cannot be changed": {**cannot("change position"), "to": "?it"},
        "during either player's turn , you can activate <kind> from your hand": lambda kind: (
            {"usable_from_hand": True, "to": {**kind, "in": "hand", "of": "you"}}
            if not {"spell/trap", "trap"}.isdisjoint(kind.get("is", ()))
            else None
        ),
        "take control of that monster": {"control": "you", "to": "?that"},
        "take control of the equipped monster": {"control": "you", "to": "equipped monster"},
    }
)
Part("kept position").add_all({"attack position": "attack", "defense position": "defense"})
