"""What a card says of its own Normal Summon, and of what may Special Summon it."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.continuous import CONTINUOUS, continuous
from judge.reader.grammar.predicates import cannot
from judge.reader.grammar.qualifiers import CARD_FACT
from judge.reader.grammar.statics import STATIC
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, single, without

Part("summoner").add_all(
    {
        "{with|by} [the effect of] <names>": lambda names: {"card": {"name": names}},
        "{with|by} {the effect of a|the effect of an|a|an} <kind> [effect]": lambda kind: (
            {"card": kind} if kind else None
        ),
        "by {a|an} <adjective> <adjective*> monster's effect": lambda first, more: {
            "card": merged(first, *more, {"is": ["monster"]})
        },
        "{with|by} {a|an} <adjective> <adjective*> card's effect": lambda first, more: {"card": merged(first, *more)},
        "with <name> ( or by its own effect )": lambda name: {"any": [{"card": {"name": name}}, {"card": "self"}]},
        "{with|by} its own effect": {"card": "self"},
    }
)


def _summoned_by(first: bool | None, source: Piece, only: bool | None) -> Piece:
    return {"special_summon": "properly first" if first and not only else "properly only", "summoned_by": source}


CARD_FACT.add_all(
    {
        "[this card] cannot be normal {summoned/set|summoned or set}": {"normal_summon": False},
        "[this card] cannot be special summoned": {"special_summon": "never"},
        "must be special summoned by [a] card effect [<no other way>]": lambda _: {"special_summon": "by effect only"},
        "must [=first] be special summoned <summoner> [<no other way>]": _summoned_by,
        "must be special summoned <summoner> , using <one such>": lambda source, card: {
            **_summoned_by(None, source, None),
            "materials": [card],
        },
        "[this card] {cannot be special summoned [,] except|can only be special summoned} <summoner>": lambda source: (
            _summoned_by(None, source, None)
        ),
        "must first be <extra method> summoned [<as listed>]": lambda *_: {"special_summon": "properly first"},
        "must be ritual summoned [,] <ritual materials> [<no other way>]": lambda cards, _: {
            "special_summon": "properly only",
            "materials": [{**cards, "count": "any"}],
        },
        "must be <extra method> summoned [<as listed>] [<no other way>]": lambda *_: {
            "special_summon": "properly only"
        },
        "{this card|this monster} cannot be special summoned [,] except by <extra method> summon": lambda _: {
            "special_summon": "properly only"
        },
        # These say what the rules or another card's text say already.
        "you can ritual summon this card with"
        " {<names>|{a|an|any} <names> {card|ritual spell|ritual spell card|spell}}": (lambda _: {}),
        "a fusion summon of this {card|monster} can only be {done|conducted} <as listed>": lambda _: {},
        "( you do not use <name> [.] )": lambda _: {},
    }
)
Part("extra method").add("{fusion|synchro|xyz|link|ritual}", True)


def _bare(kind: Piece) -> Piece:
    return without(kind, "is") if kind.get("is") == ["monster"] and len(kind) > 1 else kind


Part("ritual materials").add_all(
    {
        "{without using [any]|using monsters , and you cannot use} <kind>": lambda kind: {"not": _bare(kind)},
        "using only <kind>": same,
    }
)
Part("as listed").add("with the above [fusion] {materials|material monsters}", True)


def own_rule(place: Any, *statics: Piece, frame: Piece | None = None) -> Piece | None:
    """Something about the card's own Summon, which holds before it reaches the field."""
    if frame and (not frame.keys() <= {"if", "about", "from"} or frame.get("from", place) != place):
        return None
    return continuous(merged(frame, {"from": place}), [{**static, "to": "self"} for static in statics])


def _tributing(count: int, cards: Piece) -> Piece | None:
    if cards.get("in", "field") != "field" or cards.get("of", "you") != "you":
        return None
    return {"tributes_needed": count, "using": without(cards, "in", "of")}


Part("summon or set").add_all({"normal summon": {}, "normal {summon/set|summon or set}": {"or_set": True}})
Part("weakened").add_all(
    {
        "its original <stats> {becomes|become} <n>": lambda stats, n: {f"original_{s}_becomes": n for s in stats},
        "its original <stats> {is|are|become|becomes} halved": lambda stats: {
            f"original_{stat}_becomes": {f"printed_{stat}": "self", "divided_by": 2} for stat in stats
        },
        "its level becomes <n>": lambda n: {"level_becomes": n},
    }
)
Part("weakenings").add_all({"<weakened>": same, "<weakened> [,] {and|also} <weakened>": merged})
Part("fewer tributes").add_all(
    {
        "<summon or set> {this card|it} without {tributing|tributes}": lambda way: {"tributes_needed": 0, **way},
        "<summon or set> this card without tributing {, but|. if you do ,} <weakenings>": lambda way, gives: {
            "tributes_needed": 0,
            "gives": gives,
            **way,
        },
        "<summon or set> this card with <n> {tribute|tributes} , but <weakenings>": lambda way, n, gives: {
            "tributes_needed": n,
            "gives": gives,
            **way,
        },
        "<summon or set> this card {as a level <n> monster without tributing"
        "|without tributing as a level <n> monster}": lambda way, n: {
            "tributes_needed": 0,
            "gives": {"level_becomes": n},
            **way,
        },
        "tribute summon {this card [face-up]|( but not set ) this card} with <n> {tribute|tributes}"
        "|tribute <n> monsters to tribute summon ( but not set ) this card": lambda n: {"tributes_needed": n},
        "{tribute|normal} summon this {card|monster} [face-up|in [face-up] attack position]"
        " by tributing <n> <description>": _tributing,
        "<summon or set> this card with [only] <n> {tribute|tributes}": lambda way, n: {"tributes_needed": n, **way},
    }
)


Part("way in").add_all(
    {
        "normal summoned": ["normal summon"],
        "normal {summoned/set|summoned or set}": ["normal summon", "set monster"],
        "normal or special summoned": ["normal summon", "special summon"],
        "special summoned": ["special summon"],
    }
)
_EVERY_SUMMON = ["normal summon", "special summon", "flip summon"]
_BEFORE_THE_FIELD = ["hand", "deck", "extra", "graveyard", "banished"]


def _condition_on_summons(deeds: list[str], frame: Piece) -> Piece | None:
    """It holds for a face-down monster too."""
    found = own_rule(["field", *_BEFORE_THE_FIELD], cannot(deeds), frame=frame) if "if" in frame else None
    return found and {**found, "not_an_effect": True}


CONTINUOUS.add_all(
    {
        "[<proviso> ,] you can <fewer tributes>": lambda frame, way: own_rule("hand", way, frame=frame),
        "you can <fewer tributes> <proviso>": lambda way, frame: (
            None if "gives" in way else own_rule("hand", way, frame=frame)
        ),
        "[this card] cannot be <way in> [,] <proviso>": lambda deeds, frame: (
            own_rule(_BEFORE_THE_FIELD, cannot(single(deeds)), frame=frame) if "if" in frame else None
        ),
        "[this card] cannot be special summoned from {the|your} <zones>": lambda zones: own_rule(
            single(zones), cannot("special summon")
        ),
        "[this card] cannot be special summoned from {the|your} <zones> [,] <proviso>": lambda zones, frame: (
            own_rule(single(zones), cannot("special summon"), frame=frame) if "if" in frame else None
        ),
        "[this card] cannot be normal or flip summoned [,] <proviso>": lambda frame: _condition_on_summons(
            ["normal summon", "flip summon"], frame
        ),
        "[this card] cannot be summoned [,] <proviso>": lambda frame: _condition_on_summons(_EVERY_SUMMON, frame),
        "cannot be normal summoned ( but can be normal set )": own_rule("hand", cannot("normal summon")),
        "requires <n> tributes to normal summon ( cannot be normal set )": lambda n: merged(
            own_rule("hand", cannot("set monster")), {"card": {"tributes": n}}
        ),
    }
)
CARD_FACT.add(
    "requires <n> tributes to normal {summon/set|summon or set}|must be normal summoned/set by tributing <n> monsters",
    lambda n: {"tributes": n},
)

STATIC.add_all(
    {
        "<description> cannot be special summoned": lambda cards: (
            None
            if cards.keys() & {"in", "name", "except"}
            else {**cannot("special summon"), "player": "both", "cards": cards}
        ),
        "each turn , 1 <sort> you normal summon can be summoned without tributing": lambda kind: {
            "tributes_needed": 0,
            "times_a_turn": 1,
            "to": {**kind, "in": "hand", "of": "you"},
        },
        "you can <summon or set> <description> without tributing": lambda way, cards: (
            None if "in" in cards else {"tributes_needed": 0, **way, "to": {**cards, "in": "hand", "of": "you"}}
        ),
    }
)
CARD_FACT.add_all(
    {
        "this card's <summon method> summon cannot be negated"
        "|the <summon method> summon of this card cannot be negated": (lambda way: {"summon_unnegatable": way}),
        "this card's summon cannot be negated": {"summon_unnegatable": ["normal", "flip", "special"]},
    }
)
