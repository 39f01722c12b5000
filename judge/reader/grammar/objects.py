"""What an action acts on: cards that the text points at, or cards that a player picks.

A word that starts with "?" points back at something, and `binding` works out what. "self@hand" is this card, with
where it must be.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import either
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, placed

Part("referent").add_all(
    {
        "this card": "self",
        "{it|them|they}": "?it",
        "{that|those} {monster|monsters|monster(s)|card|cards|card(s)}": "?that",
        "that target|those targets|that target(s)": "?that target",
        "the targeted monster": "?target",
        "the equipped monster": "equipped monster",
        "the attacking monster": "attacker",
        "that opponent's monster": "?opponent's",
        "the destroyed monster|that destroyed monster": "?destroyed",
        "the tributed monster": "?tributed",
    }
)
Part("possessor").add_all(
    {
        "this card's": "self",
        "{its|their}": "?it",
        "that monster's": "?that",
        "that target's": "?target",
        "the equipped monster's": "equipped monster",
        "the attacking monster's": "attacker",
        "that opponent's monster's": "?opponent's",
        "{the|that} destroyed monster's": "?destroyed",
        "the tributed monster's": "?tributed",
    }
)

Part("quantity").add_all(
    {
        "<n>": lambda n: {"count": n} if n != 1 else {},
        "up to <n>": lambda n: {"count": {"up_to": n}},
        "1 or 2": {"count": {"up_to": 2}},
        "all": {"count": "all"},
        "{any number of|1 or more}": {"count": "any"},
    }
)


def _banished(owner: str, kind: Piece, tails: list[Piece], where: Any = "banished") -> Piece | None:
    return merged(kind, *tails, {"in": where, "of": owner})


Part("owned cards").add_all(
    {
        "your banished <kind> <tail*>": lambda kind, tails: _banished("you", kind, tails),
        "your opponent's banished <kind> <tail*>": lambda kind, tails: _banished("opponent", kind, tails),
        "your <kind> that {is|are} banished [,] or in your gy <tail*>": lambda kind, tails: _banished(
            "you", kind, tails, ["graveyard", "banished"]
        ),
    }
)

PICK = Part("pick")
"""Some cards, perhaps with no word yet on where they are."""
PICK.add_all(
    {
        "<quantity> <description>": merged,
        "<quantity> of <owned cards>": merged,
        "<quantity> banished <kind> <tail*>": lambda count, kind, tails: merged(
            count, kind, *tails, {"in": "banished", "of": "either"}
        ),
        "<quantity> <kind> [<location>] with different names [from each other] <modifier*>": (
            lambda count, kind, where, more: merged(count, kind, where, {"different": "name"}, *more)
        ),
        "1 random <description>": lambda cards: merged(cards, {"random": True}),
        "1 {opponent's|of your opponent's} <kind>": lambda kind: merged(kind, {"in": "field", "of": "opponent"}),
        "1 <kind> [,] or 1 <kind> [,] <location> <tail*>": lambda one, other, where, tails: merged(
            either(one, other), where, *tails
        ),
    }
)

Part("this card there").add_all(
    {
        "this card {from|in} {your|the} <zone>": lambda zone: f"self@{zone}",
        "this card from your <zone> or <zone>": lambda one, other: f"self@{one}/{other}",
        "this banished card": "self@banished",
        "this face-up card [you control|on the field|from the field]": "self@field",
        "this card {you control|on the field}": "self@field",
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
        "the top card of <deck>": lambda deck: {**deck, "top": True},
        "the top <n> cards of <deck>": lambda n, deck: {**deck, "top": True, "count": n},
        "your entire hand": {"in": "hand", "of": "you", "count": "all"},
    }
)
Part("deck").add_all(
    {"your deck": {"in": "deck", "of": "you"}, "your opponent's deck": {"in": "deck", "of": "opponent"}}
)


@CARDS.phrase("<quantity> <kind> and <quantity> <kind> <location>")
def _two_kinds(count: Piece, kind: Piece, other_count: Piece, other_kind: Piece, where: Piece) -> Any:
    both = [placed(merged(count, kind, where)), placed(merged(other_count, other_kind, where))]
    return None if None in both or "all" in (count.get("count"), other_count.get("count")) else both


def narrowed(cards: Any, tail: Piece | None) -> Any:
    """The cards with the words that trailed the action, which only a selector can take."""
    if tail is None:
        return cards
    return merged(cards, tail) if isinstance(cards, dict) and "in" not in tail and "top" not in cards else None


def acting(verb: str, cards: Any, tail: Piece | None = None, **more: Any) -> Piece | None:
    cards = narrowed(cards, tail)
    return None if cards is None else {verb: cards, **{key: value for key, value in more.items() if value is not None}}
