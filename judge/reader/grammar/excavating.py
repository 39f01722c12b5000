"""Excavating and looking. Excavated cards are shown, and stay in the Deck until the effect moves them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import CARDS
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS
from judge.reader.specs import Piece, merged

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
        "the rest|the {remaining|other} [excavated] cards|all the excavated cards": _THE_REST,
    }
)
PARTS["proviso of a step"].add(
    "you excavated {a|an|any} <kind>", lambda kind: [{"exists": {**kind, "among": "?excavated"}}]
)
