"""Excavating and looking. Excavated cards are shown, and stay in the Deck until the effect moves them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import CARDS
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS
from judge.reader.specs import Piece, given, merged

_EXCAVATED: Piece = {"among": "?excavated", "in": "deck"}
_THE_REST: Piece = {**_EXCAVATED, "count": "all"}


def _excavate(cards: Any) -> Piece | None:
    return {"reveal": cards, "as": "excavated"} if isinstance(cards, dict) and cards.get("top") else None


ACTION.add_all(
    {
        "excavate <cards>": _excavate,
        "excavate {cards from the top of|the top cards of} <deck> [,] equal to <value>": lambda deck, n: _excavate(
            {**deck, "top": True, "count": n}
        ),
        "show {it|them}|reveal the drawn card": {"reveal": "?done draw"},
        "reveal the top card of <deck>": lambda deck: _excavate({**deck, "top": True}),
        "look at your opponent's hand": {"reveal": {"in": "hand", "of": "opponent", "count": "all"}},
        "look at your opponent's extra deck": {"reveal": {"in": "extra", "of": "opponent", "count": "all"}},
        "look at 1 random card in your opponent's hand": {"reveal": {"in": "hand", "of": "opponent", "random": True}},
    }
)
CARDS.add_all(
    {
        "<quantity> [of the] excavated <kind> <tail*>": lambda count, kind, tails: merged(
            _EXCAVATED, {"count": 1} | count, kind, *tails
        ),
        "any excavated <kind> <tail*>": lambda kind, tails: merged(_THE_REST, kind, *tails),
        "<n> of them": lambda n: {**_EXCAVATED, "count": n},
        "the rest|the other [card]|the {remaining|other} [excavated] cards|all the excavated cards": _THE_REST,
    }
)
PARTS["proviso of a step"].add(
    "you excavated {a|an|any} <kind>", lambda kind: [{"exists": {**kind, "among": "?excavated"}}]
)


@ACTION.phrase("reveal <pick>")
def _reveal_from_deck(cards: Piece) -> Piece | None:
    return {"reveal": cards, "as": "excavated"} if (cards.get("in"), cards.get("of")) == ("deck", "you") else None


ACTION.add_all(
    {
        "your opponent randomly {picks|chooses|selects} 1 [of them] for you to add to your hand"
        "|have your opponent randomly {pick|choose} 1 [of them] for you to add to your hand"
        "|your opponent randomly adds 1 of them to your hand": {"to_hand": {**_EXCAVATED, "random": True}},
        "your opponent {picks|chooses} 1 [of them] for you to add to your hand": {
            "to_hand": {**_EXCAVATED, "count": 1}
        },
        "you send the rest to the gy": {"send": _THE_REST},
        "you shuffle the rest [back] into {the|your} deck": {"to_deck": _THE_REST},
    }
)
# In a list that opens with showing cards, a bare comma joins what is done with them.
PARTS["next clause"].add(", <step>", lambda step: {"and_if_you_do": {**step, "after_showing": True}})
PARTS["step"].add("[=you can] reveal {it|them}", lambda optional: {"reveal": "?done draw", **given(optional=optional)})
