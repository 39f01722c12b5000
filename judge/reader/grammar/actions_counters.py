"""Placing and removing counters."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.picks import THAT_MANY
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, placed, places_of

PARTS["counter"].add("{counter|counters|counter(s)}", "Plain")
Part("counter count").add_all({"<n>": same, "{a|an}": 1})


@ACTION.phrase("{place|put} <counter count> <counter> on <altered cards> [<for each>] [( max . <n> )]")
def _add_counters(n: int, counter: str, cards: Any, tally: Piece | None, most: int | None) -> Piece | None:
    if isinstance(cards, dict) and "among" not in cards and places_of(cards) != ["field"]:
        return None
    if (number := scaled(n, tally)) is None:
        return None
    return {"add_counters": cards, "counter": counter, "number": number, **given(most=most)}


ACTION.add(
    "place <counter> on <referent> [,] equal to <value>",
    lambda counter, cards, value: {"add_counters": cards, "counter": counter, "number": value},
)
Part("counter holders").add_all(
    {
        "<referent>": same,
        "[anywhere on] your field|cards you control": {"of": "you"},
        "[anywhere on] the field": {"of": "either"},
        "your opponent's field": {"of": "opponent"},
        "your opponent's monsters": {"is": ["monster"], "of": "opponent"},
        "your pendulum {zone|zones|zone(s)}": {"is": ["in a pendulum zone"], "of": "you"},
    }
)
ACTION.add(
    "remove <n> <counter> from <counter holders>",
    lambda n, counter, cards: {"remove_counters": cards, "counter": counter, "number": n},
)


Part("so many counters").add_all(
    {
        "<n> <counter>": lambda n, counter: {"counter": counter, "number": n},
        "that many <counter>": lambda counter: {"counter": counter, "number": THAT_MANY},
        "[new] <counter> equal to <value>": lambda counter, n: {"counter": counter, "number": n},
    }
)


def _spread(counters: Piece, cards: Piece) -> Piece | None:
    bearers = placed(merged({"in": "field"}, cards))
    if bearers is None or "face-up" not in bearers.get("is", ()):
        return None
    return {"add_counters": bearers, **counters, "spread": True}


ACTION.add_all(
    {
        "distribute <so many counters> {among|on} <description>": _spread,
        "place <so many counters> on <description> [,] distributed as you wish": _spread,
        "place that many <counter> on <description>": lambda counter, cards: _spread(
            {"counter": counter, "number": THAT_MANY}, cards
        ),
        "place up to <n> <counter> on <referent>": lambda most, counter, cards: {
            "add_counters": cards,
            "counter": counter,
            "multiples_to": most,
        },
        "place <n> <counter> on each <name>": lambda n, counter, name: {
            "add_counters": {"count": "all", "name": name, "is": ["face-up"]},
            "counter": counter,
            "number": n,
        },
        "place <counter count> <counter> on each {one|of them|of those monsters}": lambda n, counter: {
            "add_counters": "?that",
            "counter": counter,
            "number": n,
        },
    }
)


@ALTERATION.phrase("any of those monsters that are level <grade> become level <n> as long as they have a <counter>")
def _while_they_have(bounds: Any, level: int, counter: str) -> Piece | None:
    static = {"level_becomes": level, "while_it": {"has_counter": counter}}
    return give(static, {"among": "?that", "level": bounds, "count": "all"})


@ALTERATION.phrase("<referent> becomes level <n> as long as it has a <counter>")
def _while_it_has(cards: Any, level: int, counter: str) -> Piece | None:
    return give({"level_becomes": level, "if": [{"exists": {"among": "?it", "has_counter": counter}}]}, cards)
