"""LP and counters in an amount that the player picks, or that is all there is, and the words that count them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import numbers  # noqa: F401
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece

_LAST: Piece = {"amount": "last"}

ACTION.add(
    "pay [any number of] lp in multiples of <n> [( max . <n> )]",
    lambda step, most: {"pay_lp": step, "multiples_to": most or {"lp": "you"}},
)


def _remove_all(counter: str, cards: Any) -> Piece:
    return {"remove_counters": cards, "counter": counter, "number": {"counters": cards, "counter": counter}}


def _remove_some(counter: str, cards: Any, most: int | None = None) -> Piece:
    there = {"counters": cards, "counter": counter}
    return {"remove_counters": cards, "counter": counter, "number": 1, "multiples_to": most or there}


ACTION.add_all(
    {
        "remove all [of the] <counter> {from|on} <counter holders>": _remove_all,
        "remove {any number of|1 or more} <counter> from <counter holders>": _remove_some,
        "remove up to <n> <counter> from <counter holders>": lambda most, counter, cards: _remove_some(
            counter, cards, most
        ),
    }
)
Part("removed counters").add(
    "<counter> [you] removed [by this effect|to activate this effect]|removed <counter>", _LAST
)
PARTS["tally"].add("<removed counters>", same)
PARTS["plain value"].add("the amount of lp [you] paid", _LAST)
PARTS["for each"].add("for {each|every} <n> lp [you] paid", lambda n: {**_LAST, "per": n})
