"""Excavating and looking. Excavated cards are shown, and stay in the Deck until the effect moves them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import either
from judge.reader.grammar.objects import CARDS
from judge.reader.grammar.picks import THAT_MANY
from judge.reader.grammar.resolutions import ACTION, NEXT, RESOLUTION, STEP, sequence
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, placed

_EXCAVATED: Piece = {"among": "?excavated", "in": "deck"}
_WHOLE_HAND: Piece = {"in": "hand", "of": "opponent", "count": "all"}
_ALL_EXCAVATED: Piece = {**_EXCAVATED, "count": "all"}


def _excavate(cards: Any) -> Piece | None:
    return {"reveal": cards, "as": "excavated"} if isinstance(cards, dict) and cards.get("top") else None


ACTION.add_all(
    {
        "excavate <cards>": _excavate,
        "show {it|them}|reveal the drawn card": {"reveal": "?done draw"},
        "reveal <cards>": _excavate,
        "shuffle your deck": {"shuffle": "deck"},
        "<other player> shuffles their deck": lambda player: {"shuffle": "deck", "player": player},
    }
)

Part("hidden cards").add_all(
    {
        "[all cards in] your opponent's {hand|entire hand}": _WHOLE_HAND,
        "your opponent's extra deck": {"in": "extra", "of": "opponent", "count": "all"},
        "their hand": {"in": "hand", "of": "?their", "count": "all"},
        "their extra deck": {"in": "extra", "of": "?their", "count": "all"},
    }
)


def _look_at(cards: Any) -> Piece | None:
    if not isinstance(cards, dict):
        return None
    if cards.get("top"):
        return {"reveal": cards, "privately": True, "as": "excavated"}
    hidden = cards.get("random") or "face-down" in cards.get("is", ())
    return {"reveal": cards, "privately": True} if hidden and cards.get("of") == "opponent" else None


ACTION.add_all(
    {"look at <hidden cards>": lambda cards: {"reveal": cards, "privately": True}, "look at <cards>": _look_at}
)

# `needs` puts in the place that was looked at.
_SEEN: Piece = {"in": "hand", "of": "?seen"}
CARDS.add("<quantity> <sort> from {it|there}", lambda count, kind: merged(count, kind, _SEEN))
ACTION.add_all(
    {
        "choose <cards> to shuffle into the deck": lambda cards: {"to_deck": cards} if _is_seen(cards) else None,
        "look at {either player's extra deck|either your extra deck or your opponent's} [,] and <action>": (
            lambda action: _taken_from({"in": "extra", "of": "either"}, action)
        ),
    }
)


def _is_seen(cards: Any) -> bool:
    return isinstance(cards, dict) and cards.get("of") == _SEEN["of"]


def _taken_from(place: Piece, action: Piece) -> Piece | None:
    verb, cards = next(iter(action.items()))
    return {**action, verb: {**cards, "in": place["in"], "of": place["of"]}} if _is_seen(cards) else None


CARDS.add_all(
    {
        "<quantity> [of the] excavated <kinds> <tail*>": lambda count, kind, tails: merged(
            _EXCAVATED, {"count": 1} | count, kind, *tails
        ),
        "any excavated <kinds> <tail*>": lambda kind, tails: merged(_ALL_EXCAVATED, kind, *tails),
        "[all] the excavated cards": _ALL_EXCAVATED,
        "the excavated {card|monster}": "?the excavated",
        "[exactly] that many cards from the top of <deck> ( or as many as you can )": lambda deck: {
            **deck,
            "top": True,
            "count": THAT_MANY,
        },
    }
)
Part("excavated kind").add("excavated <kind>|<kind> excavated", same)
PARTS["tally"].add(
    "<excavated kind>", lambda kind: {"count": {"among": "?excavated", **kind} if kind else "?excavated"}
)
Part("chosen number").add_all(
    {
        "a number from <n> to <n>": lambda least, most: {"min": least, "up_to": most},
        "either <n> or <n>": lambda one, other: {"one_of": [one, other]},
    }
)
ACTION.add(
    "choose <chosen number> {, then|and} excavate that many cards from the top of <deck>",
    lambda count, deck: _excavate({**deck, "top": True, "count": count}),
)


@ACTION.phrase("excavate {cards from the top|the top cards} of your deck [,] until you excavate {a|an} <dug for>")
def _dig(kind: Piece) -> Piece:
    return {"reveal": {**kind, "in": "deck", "of": "you"}, "digging": {"as": "excavated"}, "as": "found"}


Part("dug for").add_all({"<sort>": same, "<sort> or {a|an} <sort>": either})
PARTS["proviso of a step"].add(
    "you excavated {a|an|any} <kind>", lambda kind: [{"exists": {**kind, "among": "?excavated"}}]
)


@ACTION.phrase("reveal <pick>")
def _reveal_from_deck(cards: Piece) -> Piece | None:
    return {"reveal": cards, "as": "excavated"} if (cards.get("in"), cards.get("of")) == ("deck", "you") else None


# In a list that opens with showing cards, a bare comma joins what is done with them.
NEXT.add(", <step>", lambda step: {"and_if_you_do": {**step, "after_showing": True}})
STEP.add("[=you can] reveal {it|them}", lambda optional: {"reveal": "?done draw", **given(optional=optional)})


@RESOLUTION.phrase("roll a six-sided die , <step> <next clause*>")
def _roll_and_look(step: Piece, rest: list[Piece]) -> list[Piece] | None:
    # Before "then", the comma is read as any other.
    by_the_die = (
        not any("then" in each for each in rest[:1])
        and step.get("as") == "excavated"
        and step["reveal"].get("count") == THAT_MANY
    )
    return sequence({"roll_die": {}}, [{"and_if_you_do": step}, *rest]) if by_the_die else None


# A card that is shown where it lies is not turned over, so nothing has to be put back.
Part("put back").add("[,] {then|and} return {it to its original position|them to their original positions}", True)
Part("set cards").add(
    "<pick>", lambda cards: placed(cards) if cards.get("in") == "field" and "face-down" in cards.get("is", ()) else None
)
ACTION.add_all(
    {
        "reveal {that target|{that|the} set card} [<put back>]": lambda _: {"reveal": "?target"},
        "look at {that target|{that|the} set card} [<put back>]": lambda _: {"reveal": "?target", "privately": True},
        "look at it [<put back>]": lambda _: {"reveal": "?it", "privately": True},
        "{look at|pick up and see} <set cards> <put back>|pick up and see <set cards> [<put back>]": lambda cards, _: {
            "reveal": cards,
            "privately": True,
        },
        "reveal <set cards> [( flip effects are not activated )] [<put back>]": lambda cards, _: {"reveal": cards},
        "look at [all cards in] your opponent's hand and all set cards {they control|on their field}": {
            "reveal": [_WHOLE_HAND, {"is": ["face-down"], "of": "opponent", "count": "all"}],
            "privately": True,
        },
    }
)


@ACTION.phrase("show <pick>")
def _show(cards: Piece) -> Piece | None:
    own = cards.get("of") == "you" and "in" in cards and "among" not in cards
    return {"reveal": placed(cards)} if own else None
