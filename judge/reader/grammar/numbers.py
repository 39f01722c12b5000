"""Numbers: plain ones, bounds, counts, and values read off cards."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, placed

Part("n", token=lambda word: int(word) if word.isascii() and word.isdigit() and len(word) < 7 else None)

Part("grade").add_all({"<n>": same, "<n> or lower": lambda n: {"max": n}, "<n> or higher": lambda n: {"min": n}})
Part("bounds").add_all(
    {
        "[exactly] <n>": same,
        "<n> or {less|fewer|lower}": lambda n: {"max": n},
        "<n> or {more|higher}|at least <n>": lambda n: {"min": n},
    }
)


def times(number: Any, factor: int) -> Any:
    if isinstance(number, int):
        return number * factor
    if factor == 1:
        return number
    # The engine multiplies before it halves, and rounds up.
    return None if "divided_by" in number else {**number, "times": number.get("times", 1) * factor}


def _count(selector: Piece | None) -> Piece | None:
    found = placed(selector)
    return None if found is None else {"count": found}


Part("counter name", token=lambda word: word.title() if word.isalpha() else None)
Part("counter").add("<counter name> {counter|counters|counter(s)}", same)

Part("tally").add_all(
    {
        "<description>": _count,
        "of <owned cards>": _count,
        "<counter> on <referent>": lambda counter, cards: {"counters": cards, "counter": counter},
        "{material|materials} attached to this card": {"count": {"among": "its materials"}},
        "{material|materials} attached to it": {"count": {"among": "?its materials"}},
    }
)
Part("for each").add("for each <tally>", same)

Part("card value").add_all(
    {
        "[current] atk": "atk",
        "[current] def": "def",
        "original atk": "original_atk",
        "original def": "original_def",
        "level": "level",
        "rank": "rank",
        "link rating": "rating",
    }
)
Part("plain value").add_all(
    {
        "<possessor> <card value>": lambda cards, stat: {stat: cards},
        "the <card value> of <referent>": lambda stat, cards: {stat: cards},
        "the number of <tally>": same,
    }
)
Part("value").add_all(
    {
        "<plain value>": same,
        "<plain value> x <n>": times,
        "half [of] <plain value>": lambda value: merged(value, {"divided_by": 2}),
    }
)


def scaled(amount: int, tally: Piece | None) -> Any:
    """An amount, with its "for each" if it has one."""
    return amount if tally is None else times(tally, amount)
