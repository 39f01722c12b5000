"""What an action acts on: cards that the text points at, or cards that a player picks.

A word that starts with "?" points back at something, and `binding` works out what. "self@hand" is this card, with
where it must be.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import either
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, listed, merged, placed, single

Part("referent").add_all(
    {
        "this {card|monster}": "self",
        "{your|that} battling monster|that monster you control": "?yours",
        "the attack target|the attacked monster": "attack target",
        "{it|them|they}": "?it",
        "{that|those} {monster|monsters|monster(s)|card|cards|card(s)}": "?that",
        "that target|those targets|that target(s)": "?that target",
        "the targeted {monster|card}|the target": "?target",
        "the equipped monster": "equipped monster",
        "the attacking monster": "attacker",
        "{that|the} opponent's monster": "?opponent's",
        "the destroyed monster|that destroyed monster": "?destroyed",
        "the tributed monster": "?tributed",
    }
)
Part("possessor").add_all(
    {
        "this {card's|monster's}": "self",
        "your [battling] monster's": "?yours",
        "{its|their}": "?it",
        "that monster's": "?that",
        "that target's|the targeted monster's": "?target",
        "the equipped monster's": "equipped monster",
        "the attacking monster's": "attacker",
        "{that|the} opponent's monster's": "?opponent's",
        "{the|that} destroyed monster's": "?destroyed",
        "the tributed monster's": "?tributed",
    }
)

Part("quantity").add_all(
    {
        "<n>": lambda n: {"count": n} if n != 1 else {},
        "up to <n>": lambda n: {"count": {"up_to": n}},
        "1 or 2": {"count": {"up_to": 2}},
        "<n> or <n>": lambda one, other: None if one == 1 else {"count": {"one_of": [one, other]}},
        "<n> to <n>": lambda least, most: {"count": {"min": least, "up_to": most}},
        "<n> or more": lambda n: {"count": {"min": n}} if n > 1 else None,
        "{exactly|a total of} <n>": lambda n: {"count": n} if n != 1 else {},
        "all": {"count": "all"},
        "{any number of|1 or more}": {"count": "any"},
    }
)


def _banished(owner: str, kind: Piece, tails: list[Piece], where: Any = "banished") -> Piece | None:
    return merged(kind, *tails, {"in": where, "of": owner})


Part("kinds").add_all({"<kind>": same, "<alternatives>": same})
Part("sort").add("<kind> <quality*>", lambda kind, qualities: merged(kind, *qualities))
Part("banished or in").add_all(
    {
        "[,] that {is|are} banished [,] {or|and/or} [is|are] in your gy": ["graveyard", "banished"],
        "[,] that {is|are} in your gy [,] {or|and/or} [is|are] banished": ["graveyard", "banished"],
        "[,] that {is|are} banished , in your gy , {or|and/or} on your field": ["field", "graveyard", "banished"],
        "that {is|are} banished": "banished",
    }
)
Part("owned cards").add_all(
    {
        "your banished <kinds> <tail*>": lambda kind, tails: _banished("you", kind, tails),
        "your opponent's banished <kinds> <tail*>": lambda kind, tails: _banished("opponent", kind, tails),
        "your <sort> <banished or in> <tail*>": lambda kind, where, tails: _banished("you", kind, tails, where),
        "your <alternatives> <banished or in> <tail*>": lambda kind, where, tails: _banished("you", kind, tails, where),
    }
)


def _having(trait: str) -> Piece:
    return {"level": {"min": 1}} if trait == "level" else {}


Part("shared trait").add_all({word: word for word in ("name", "type", "attribute", "level")})
Part("traits").add_all({"names": "name", "types": "type", "attributes": "attribute", "levels": "level"})
PARTS["traits"].add_all({f"original {word}s": f"original_{word}" for word in ("name", "type", "attribute")})
# Conditions count a `grouping`. `kinships` has what only a pick or a line of materials can ask.
Part("grouping").add_all(
    {
        "{with|that have} different <traits> [from each other]": lambda trait: {"different": trait} | _having(trait),
        "{with|of} the same <shared trait> [as each other|from each other]": lambda trait: (
            {"same": trait} | _having(trait)
        ),
    }
)


def in_two_places(one: Piece, other: Piece) -> Piece | None:
    if "in" not in one or "in" not in other or any(key in one or key in other for key in ("count", "among")):
        return None
    places = list(dict.fromkeys(listed(one["in"]) + listed(other["in"])))
    owner = one["of"] if "of" in one and one["of"] == other.get("of") else "either"
    return merged(either(one, other), {"in": single(places), "of": owner})


# Words that follow a comma may be meant for both.
Part("last of two places").add(
    "<kinds> <quality*> <location> <quality*> [, <exception>]",
    lambda kind, before, where, after, exception: merged(kind, *before, where, *after, exception),
)
Part("extreme").add_all({"highest": "highest", "lowest": "lowest"})
PICK = Part("pick")
"""Some cards, perhaps with no word yet on where they are."""
PICK.add_all(
    {
        "<quantity> [=face-up] {opponent's|[of] your opponent's} <sort>": lambda count, face_up, kind: merged(
            count, kind, {"in": "field", "of": "opponent"}, {"is": ["face-up"]} if face_up else None
        ),
        "1 <description> [,] or 1 <last of two places>": in_two_places,
        "{1|the 1|the} <description> {with|that has} the <extreme> <measure> [( your choice , if tied )]": (
            lambda cards, end, stat: merged(cards, {end: stat, "is": ["face-up"]})
        ),
    }
)

Part("this card there").add_all(
    {
        "this card {from|in} {your|the} <own zone>": lambda zone: f"self@{zone}",
        "this card {from|in} your <own zone> or [face-up|from your] <own zone>": lambda one, other: (
            f"self@{one}/{other}"
        ),
        "this card from your <own zone> or face-up {on|from} {your|the} field": lambda zone: f"self@{zone}/field",
        "this card from your face-up field [or <own zone>]": lambda zone: (
            f"self@field/{zone}" if zone else "self@field"
        ),
        "this face-up card {from|in} {your|the} <own zone>": lambda zone: f"self@{zone}",
        "this {equip|equipped} card": "self@spells",
        "this banished card": "self@banished",
        "this face-up card [you control|on the field|on your field]": "self@field",
        "this card {you control|on the field|on your field}": "self@field",
    }
)

CARDS = Part("cards")
"""A reference, a selector that says where its cards are, or a list of such."""
CARDS.add_all(
    {
        "<referent>": same,
        "<this card there>": same,
        "that face-up {monster|card}": {"among": "?that", "is": ["face-up"]},
        "<pick>": placed,
        "the top card of <deck>|1 card from the top of <deck>": lambda deck: {**deck, "top": True},
        "the top <n> cards of <deck>|<n> cards from the top of <deck>": lambda n, deck: {
            **deck,
            "top": True,
            "count": n,
        },
        "your entire hand": {"in": "hand", "of": "you", "count": "all"},
    }
)
Part("deck").add_all(
    {"your deck": {"in": "deck", "of": "you"}, "your opponent's deck": {"in": "deck", "of": "opponent"}}
)


Part("counted").add(
    "<quantity> <sort>",
    lambda count, kind: None if count.get("count") in ("all", {"up_to": 1}) else merged(count, kind),
)
Part("next counted").add(", <counted>", same)


@CARDS.phrase("<counted> <next counted*> [,] and <counted> [,] <location> [, <exception>]")
def _several_kinds(first: Piece, more: list[Piece], last: Piece, where: Piece, exception: Piece | None) -> Any:
    groups = [placed(merged(each, where, exception)) for each in (first, *more, last)]
    return None if None in groups or "in" in first else groups


@CARDS.phrase("<counted> [, except <names>] [,] and <counted> [, except <names>] [,] <location>")
def _two_kinds_but(one: Piece, first: Any, other: Piece, second: Any, where: Piece) -> Any:
    """An exception by name is meant for whichever group the name could fit."""
    if bool(first) == bool(second):
        return None
    return _several_kinds(one, [], other, where, {"not": {"name": first or second}})


@CARDS.phrase("1 [each of] [=face-up] <name> <next name*> [,] and <name> <location>")
def _one_of_each(face_up: bool | None, first: str, more: list[str], last: str, where: Piece) -> Any:
    one, *between, other = (
        merged({"name": name}, {"is": ["face-up"]} if face_up else None) or {} for name in (first, *more, last)
    )
    return _several_kinds(one, between, other, where, None)


def narrowed(cards: Any, tail: Piece | None) -> Any:
    """The cards with the words that trailed the action, which only a selector can take."""
    if tail is None:
        return cards
    return merged(cards, tail) if isinstance(cards, dict) and "in" not in tail and "top" not in cards else None


def acting(verb: str, cards: Any, tail: Piece | None = None, **more: Any) -> Piece | None:
    cards = narrowed(cards, tail)
    return None if cards is None else {verb: cards, **{key: value for key, value in more.items() if value is not None}}
