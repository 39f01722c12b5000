"""Statics: a predicate with the cards that bear it, and what else a card can keep in force.

A static may hold `effect`: keys that belong to its whole effect, such as `from`. `continuous` lifts them out.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.grammar.numbers import times
from judge.reader.grammar.predicates import BY_BATTLE, BY_EFFECTS, cannot, changed
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, placed, without

IMPLIED = "?implied"
"""The bearer of a predicate that stands alone: this card, or the bearer before it."""


def on_field(cards: Piece | None) -> Piece | None:
    if cards is None or not set(listed(cards.get("in"))) <= {"field", "monsters", "spells", "field zone"}:
        return None
    return placed({"in": "field", **cards})


def narrowed(cards: Any, more: Piece) -> Piece | None:
    """Those of the cards that fit this too."""
    return merged({"among": cards} if isinstance(cards, str) else cards, more)


def _this(words: list[Piece], where: Piece | None) -> Any:
    if not words and not where:
        return "self"
    cards = merged({"among": "self"}, *words, where)
    return None if cards is None or cards.get("in", "field") != "field" else without(cards, "in")


def _two_kinds(one: Piece, other: Piece) -> Piece | None:
    """ "Normal Monsters and "X" monsters you control": the place goes with both."""
    where: Piece = {key: other[key] for key in ("in", "of") if key in other}
    rest = without(other, "in", "of")
    return on_field({"any": [one, rest], **where}) if where and rest.keys() <= {"is", "archetype", "name"} else None


Part("bearer").add_all(
    {
        "this {card|monster} [on the field|you control]|this face-up card [on the field|you control]": "self",
        "this <adjective> <adjective*> card [on the field]": lambda word, more: (
            None if word == {"is": ["face-up"]} and not more else _this([word, *more], None)
        ),
        "{it|they|them}": "?it",
        "that monster": "?that",
        "{the|that} targeted monster|those {cards|monsters}": "?that",
        "this card <location>": lambda where: _this([], where) if "is" in where or "not" in where else None,
        "this card <quality>": lambda quality: _this([], quality),
        "this card and [any|all] <description>": lambda cards: (
            (others := on_field(cards)) and {"any": [{"among": "self"}, others]}
        ),
        "the equipped monster|{a|the} monster equipped with this card": "equipped monster",
        "[all|any|each] <description>": on_field,
        "{a|an} <description>": lambda cards: on_field(cards) if "pointed_to_by" in cards else None,
        "[all] <kind> and <description>": _two_kinds,
        "[all] [=face-up] <type> <next type*> [,] and <type> monsters [<location>]": (
            lambda up, first, more, last, where: on_field(
                {"is": [*["face-up"] * bool(up), "/".join([first, *more, last]), "monster"], **(where or {})}
            )
        ),
        "[all [of]|each of] your opponent's <kind> <quality*>": lambda kind, more: on_field(
            merged(kind, *more, {"of": "opponent"})
        ),
        "[all [of]|each of] your <kind> <quality*>": lambda kind, more: on_field(merged(kind, *more, {"of": "you"})),
    }
)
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
Part("stated value").add_all(
    {"<n>": same, "[equal to] <value>": same, "<n> x <plain value>": lambda n, of: times(of, n)}
)
Part("raised").add_all({"increased": 1, "{decreased|reduced}": -1})


def _becomes(whose: tuple[Any, list[str]], value: Any) -> Piece:
    return {**{f"{stat}_becomes": value for stat in whose[1]}, "to": whose[0]}


def _raised(whose: tuple[Any, list[str]], sign: int, value: Any) -> Piece | None:
    change = changed(sign, whose[1], value)
    return None if change is None or whose[1][0].startswith("original") else {**change, "to": whose[0]}


def _shield(cards: Any, source: Piece, player: str = "opponent") -> Piece | None:
    by = merged(source, {"by": player})
    return by and {**cannot("be targeted", by), "to": cards}


def _negates(cards: Piece, whose: Piece) -> Piece | None:
    source = merged(effect_of(cards), whose, {"activated": True})
    return source and {"negates": source} if "monster" in cards.get("is", ()) else None


def _silence(player: Piece, kind: Piece, event: Piece) -> Piece | None:
    """Nothing may answer a Summon."""
    if not event.keys() <= {"events", "about"} or any("summoned" not in each for each in event["events"]):
        return None
    barred = {"cannot": "activate", "player": player.get("by", "both"), **given(effects=kind or None)}
    return {**barred, "if": [{"just_happened": event["events"]}]}


def _once(count: int, cards: Any, static: Piece) -> Piece:
    return {**static, "times_a_turn": count, "to": cards}


def _first_time(cards: Any, before: Piece | None, after: Piece | None) -> Piece | None:
    return None if before and after else _once(1, cards, before or after or cannot([BY_BATTLE, BY_EFFECTS]))


Part("number of times").add_all({"once": 1, "twice": 2, "thrice": 3, "four times": 4})

STATIC = Part("static")
STATIC.add_all(
    {
        "<bearer> <predicate>": lambda cards, static: {**static, "to": cards},
        "<predicate>": lambda static: {**static, "to": IMPLIED},
        "<restriction>": lambda static: None if "span" in static else static,
        "your opponent cannot target <bearer> [,] with <effect cause>": _shield,
        "your opponent cannot target <bearer> with <spell or trap> cards or effects": lambda cards, kind: _shield(
            cards, {"is": kind}
        ),
        "your opponent cannot target <bearer> with [the] effects of <description>": lambda cards, of: (
            None if "in" in of else _shield(cards, {"card": of})
        ),
        "neither player can target <bearer> with [the] effects of <description>": lambda cards, of: (
            None if "in" in of else {**cannot("be targeted", {"card": of}), "to": cards}
        ),
        "your opponent cannot target or destroy <bearer> with card effects": lambda cards: {
            **cannot(["be targeted", BY_EFFECTS], {"by": "opponent"}),
            "to": cards,
        },
        "trap cards , and their effects on the field , cannot be activated": {
            "cannot": "activate",
            "player": "both",
            "effects": {"is": "trap", "from": "field"},
        },
        "this card is treated as a toon monster": {"counts_as": "Toon", "to": "self"},
        "your opponent cannot target <description> with <effect cause> <tail>": lambda cards, source, tail: (
            (wanted := on_field(merged(cards, tail))) and _shield(wanted, source)
        ),
        "neither player can target <bearer> [,] with <effect cause>": lambda cards, source: {
            **cannot("be targeted", source),
            "to": cards,
        },
        "negate the effects of <bearer>": lambda cards: {"negated": True, "to": cards},
        "the effects of <bearer> are negated": lambda cards: {"negated": True, "to": cards},
        "negate <owner of a value> effects|<owner of a value> effects are negated": lambda cards: {
            "negated": True,
            "to": cards,
        },
        "negate all [=other] <spell or trap> [card] effects on the field": lambda other, kind: {
            "negated": True,
            "to": {"is": [kind], **given(except_=other and "self")},
        },
        "<whose value> [each] {become|becomes|is|are} <stated value>": _becomes,
        "this card is level <n>": lambda level: {"level_becomes": level, "to": "self"},
        "<whose value> {is|are} <raised> by <stated value>": _raised,
        "increase the {level|levels} of <bearer> by <n>": lambda cards, n: {"level": n, "to": cards},
        "{reduce|decrease} the {level|levels} of <bearer> by <n>": lambda cards, n: {"level": -n, "to": cards},
        "the first time <bearer> would be destroyed [<destroyer>] each turn [, <destroyer>] , it is not destroyed": (
            _first_time
        ),
        "the first time each turn [that] <bearer> would be destroyed [<destroyer>] , it is not destroyed": (
            lambda cards, how: _first_time(cards, how, None)
        ),
        "<number of times> per turn , [<bearer>] cannot be destroyed <destroyer>": lambda count, cards, how: (
            _once(count, cards or "self", how) if cards in (None, "self", "equipped monster") else None
        ),
        "control of this [face-up] card [on the field] cannot switch": {**cannot("change control"), "to": "self"},
        "<bearer> cannot activate {their|its} effects": lambda cards: (
            {"cannot": "activate", "player": "both", "effects": {"from": "field", "card": cards}}
            if cards != "?it" and cards != "?that"
            else None
        ),
        "negate the activated effects of <description>": lambda cards: _negates(cards, {}),
        "negate the activated effects of your opponent's <description>": lambda cards: _negates(
            cards, {"by": "opponent"}
        ),
        "negate the effects of face-up <kind> while your opponent controls them": lambda kind: {
            "negated": True,
            "to": merged(kind, {"is": ["face-up"], "of": "opponent"}),
        },
        "<bearer> {is|are} changed to <kept position>": lambda cards, position: (
            {"must_be": position, "to": cards} if isinstance(cards, dict) and "among" not in cards else None
        ),
        "their battle positions cannot be changed": {**cannot("change position"), "to": "?it"},
        "<barred responder> <effect kind> when <event>": lambda player, kind, event: _silence(player, kind, event),
        "when <event> , <barred responder> <effect kind>": lambda event, player, kind: _silence(player, kind, event),
        "during either player's turn , you can activate <kind> from your hand": lambda kind: (
            {"usable_from_hand": True, "to": {**kind, "in": "hand", "of": "you"}}
            if not {"spell/trap", "trap"}.isdisjoint(kind.get("is", ()))
            else None
        ),
        "take control of that monster": {"control": "you", "to": "?that"},
        "take control of the equipped monster": {"control": "you", "to": "equipped monster"},
        "change <bearer> to <kept position>": lambda cards, position: (
            {"must_be": position, "to": cards} if isinstance(cards, dict) and "among" not in cards else None
        ),
    }
)
Part("kept position").add_all({"attack position": "attack", "defense position": "defense"})
