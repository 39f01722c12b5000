"""Words that point back by what was done to a card, or by how it was described. `binding` resolves them."""

from __future__ import annotations

import json
from typing import Any

from judge.reader.grammar import numbers, predicates  # noqa: F401
from judge.reader.grammar.objects import CARDS
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, listed, merged, placed

PICKED = "?picked "
"""Before a selector: one card that is chosen on resolution, where only a reference can stand."""

_DONE = {
    "sent": "send",
    "banished": "banish",
    "discarded": "discard",
    "revealed": "reveal",
    "added": "to_hand",
    "returned": "to_hand/to_deck",
    "shuffled": "to_deck",
    "detached": "detach",
    "[special] summoned": "special_summon/summon/token",
    "{fusion|ritual} summoned": "summon",
}
Part("done").add_all({word: f"?done {verb}" for word, verb in (_DONE | {"drawn": "draw"}).items()})
_DID = _DONE | {"destroyed": "destroy", "tributed": "tribute", "drew": "draw", "equipped": "equip"}
Part("did").add_all({word: f"?done {verb}" for word, verb in _DID.items()})
Part("by this effect").add(
    "{by|with} {this|this card's} effect|this way|to activate this {effect|card}|when you activated this card", True
)


def _such(adjective: Piece, more: list[Piece], noun: Piece) -> str | None:
    kind = merged(adjective, *more, noun)
    # "That face-up monster" asks something of the card now, and says nothing of which one is meant.
    if kind is None or not kind.keys() <= {"is", "archetype"} or {"face-up", "face-down"} & set(kind.get("is", ())):
        return None
    if any("position" in word for word in kind.get("is", ())):
        return None
    return f"?such {json.dumps(kind, sort_keys=True)}"


def _where_described(noun: Piece, where: Piece) -> str | None:
    return f"?such {json.dumps(noun | where, sort_keys=True)}" if where.keys() <= {"in", "of"} else None


def _done_to(word: str, kind: Piece) -> str | None:
    """ "The banished Dragon monster" is meant only if the action asked for one."""
    if kind in ({}, {"is": ["monster"]}):
        return word
    return f"?described {json.dumps([word, kind], sort_keys=True)}" if _such(kind, [], {}) else None


Part("done card").add_all(
    {
        "{the|that|those} <done> <kind>": _done_to,
        "{the|that|those} <kind> [that {was|were}] <did> [to the gy|to the hand|to your hand] {by this effect|this way"
        "|to activate this {effect|card}}": lambda kind, word: _done_to(word, kind),
        "{the|that|those} <kind> sent to the gy": lambda kind: _done_to("?done send", kind),
        "the {card|monster} you <did>": same,
        "the {card|monster} that was <did>": same,
        "the detached material": "?done detach",
        "the destroyed card|those destroyed {cards|monsters|monster(s)}": "?done destroy",
        "{that|those} tributed {monster|monsters}": "?tributed",
        "{the|those} {monster|monsters|monster(s)} changed to [face-down|face-up] {attack|defense} position"
        " [by this effect]|those changed monsters": "?done change_position",
    }
)
PARTS["referent"].add_all(
    {
        "<done card>": same,
        "these {monsters|cards}": "?that",
        "the monster you took control of": "?done take_control",
        "{the|that} first target": "?first target",
        "{the|that} second target": "?second target",
        "{these|those} tokens|{this|that|the} token|the token special summoned by this effect": "?done token",
        "that targeted {monster|card}|{the|those} targeted {monsters|cards|monster(s)|card(s)}": "?target",
        "your [targeted] monster|{the [targeted]|that [targeted|other]} monster you control": "?yours",
        "{the|your} opponent's {target|targeted monster}": "?opponent's",
        "your attacking monster": "attacker",
        "that attack target|that attacked monster": "attack target",
        "the monster that destroyed {it|this card} [by battle]": "destroyer",
        "the monster this card is equipped to|the monster equipped with this card": "equipped monster",
        "{the|that} targeted <adjective> <adjective*> <noun>": _such,
        "that <adjective> <adjective*> <noun> you control": lambda one, more, noun: (
            _such(one, more, noun) and _where_described(merged(one, *more, noun) or {}, {"of": "you"})
        ),
        "that <name>": lambda name: _where_described({"name": name}, {}),
    }
)
PARTS["possessor"].add_all(
    {
        "{the|that} <done> {monster's|card's}|those <done> monsters'": same,
        "that card's|those monsters'|that monster(s) 's": "?that",
        "{the target's|those targets'}|{the|that} targeted card's|that targeted monster's": "?target",
        "your attacking monster's": "attacker",
        "{the|that} attack target's": "attack target",
        "that tributed monster's": "?tributed",
        "the first target's": "?first target",
        "the second target's": "?second target",
        "the other {target's|monster's}": "?other target",
        "{the|your} opponent's battling monster's": "opposing monster",
        "those destroyed monsters'": "?done destroy",
    }
)


PARTS["referent"].add("{that|those} <adjective> <adjective*> <noun>", _such)
PARTS["referent"].add(
    "that <noun>", lambda noun: None if noun in ({}, {"is": ["monster"]}, {"is": ["token"]}) else _such(noun, [], {})
)
PARTS["possessor"].add(
    "that <adjective> <adjective*> monster's", lambda one, more: _such(one, more, {"is": ["monster"]})
)

# Once the attack is stopped there is no such monster.
_BATTLED = {
    "among": "opposing monster",
    "is": ["battling"],
    "such_that": {"exists": {"among": "self", "is": ["battling"]}},
}
for _part in ("cards", "recipient", "measured"):
    PARTS[_part].add("the monster this card is battling", _BATTLED)
CARDS.add("both [of them|targets|[of] those targets|cards]|all {3|4|5|6}|all {3|4|5} {of them|targets}", "?all targets")
CARDS.add(
    "both <this card somewhere> [,] and <cards>",
    lambda card, other: [card, other] if isinstance(other, dict) or str(other).startswith("?") else None,
)


def _still_there(cards: str, where: Piece) -> Piece | None:
    return (
        {"among": cards, "in": where["in"], "count": "all"}
        if where["in"] in ("graveyard", "banished", "hand")
        else None
    )


PARTS["referent"].add("{that|those} [other|targeted] <noun> {from|in|on} <place>", _where_described)
PARTS["referent"].add("that [other|targeted] card your opponent controls", _where_described({}, {"of": "opponent"}))
PARTS["referent"].add("that [other|targeted] card you control", _where_described({}, {"of": "you"}))
CARDS.add("{it|them} from <place>", lambda where: _still_there("?it", where))

PARTS["banished or in"].add(
    "[,] that {is|are} banished [,] {or|and/or} in your <zones>",
    lambda zones: None if zones == ["graveyard"] else [*zones, "banished"],
)
PARTS["this card there"].add(
    "this card from {your|the} <zone> ( if it was there when <anything said> ) or <zone> ( even if not )",
    lambda one, _, other: f"self@{one}/{other}",
)
Part("plain word", token=lambda word: True if word not in "()" else None)
Part("anything said").add("<plain word> <plain word*>", True)
PARTS["referent"].add("the other {target|monster}|that other {monster|card}", "?other target")
CARDS.add("your opponent's entire hand", {"in": "hand", "of": "opponent", "count": "all"})


def _all_in_both(kind: Piece, player: str, one: str, yours: bool | None, other: str) -> Piece | None:
    """A selector has one player for all its places."""
    return None if yours and player != "you" else merged({"count": "all"}, kind, {"in": [one, other], "of": player})


Part("owner of zones").add_all({"your": "you", "your opponent's": "opponent"})
PARTS["pick"].add_all(
    {
        "<quantity> [=random] <sort> {from|in} their <zone>": lambda count, random, kind, zone: merged(
            count, kind, given(random=random), {"in": zone, "of": "?their"}
        ),
        "<quantity> <sort> from the deck <tail*>": lambda count, kind, tails: merged(
            count, kind, {"in": "deck", "of": "you"}, *tails
        ),
        "all <sort> {in|from|on} <owner of zones> <zone> and [=in your|on your] <zone>": _all_in_both,
        "all <sort> your opponent controls and in their <zone>": lambda kind, zone: merged(
            {"count": "all"}, kind, {"in": ["field", zone], "of": "opponent"}
        ),
    }
)


def _picked(cards: Piece | None) -> str | None:
    """A monster on the field must show its face to be measured or equipped."""
    if cards is None or "count" in cards or cards.get("in") not in ("field", "graveyard", "banished"):
        return None
    if cards["in"] == "field" and "face-up" not in cards.get("is", ()):
        cards = merged(cards, {"is": ["face-up"] + ["monster"] * ("monster" not in cards.get("is", ()))})
    return PICKED + json.dumps(placed(cards), sort_keys=True)


Part("picked").add("<pick>", _picked)
PARTS["measured"].add("<picked>", same)


@Part("those of them").phrase("that <adjective> <adjective*> monster(s)|that <adjective*> monster(s) <quality>")
def _those_that_fit(*words: Any) -> Piece | None:
    """Of the monsters that were Summoned together, only those that fit."""
    kind = merged(*(each for word in words for each in listed(word)), {"is": ["face-up", "monster"]})
    return {"among": "?summoned", **kind, "count": "all"} if kind and kind.keys() & {"level", "atk", "def"} else None


CARDS.add("<those of them>", same)
