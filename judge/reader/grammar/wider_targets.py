"""Targets that a condition widens: "target 1 ..., or if ..., you can target ... instead"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import costs  # noqa: F401
from judge.reader.grammar.objects import in_two_places
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, placed, points_back


def _condition(frame: Piece) -> Piece | None:
    if not frame.keys() <= {"if", "about"} or points_back(frame):
        return None
    return {"all": frame["if"]} if frame["if"][1:] else frame["if"][0]


Part("widening").add("<conditions>", _condition)


def _or_another(usual: Piece, condition: Piece, other: Piece) -> Piece | None:
    cards = in_two_places(usual, {**other, "provided": condition})
    return cards and {"target": [placed(cards)]}


PARTS["targeted"].add("<pick> , or [,] if <widening> , you can target <pick> [instead]", _or_another)


Part("more targets").add_all(
    {
        "you can target [up to] <n> [instead] if <conditions>": lambda most, frame: (most, frame),
        "up to <n> [cards|instead] if <conditions>": lambda most, frame: (most, frame),
        "[,] if <conditions> , you can target [up to] <n> [instead]": lambda frame, most: (most, frame),
    }
)


@PARTS["targeted"].phrase("<cards> , or <more targets>")
def _more_if_there_is(cards: Any, more: tuple[int, Piece]) -> Piece | None:
    """The ceiling rises by the difference times the number of such cards, counting one of them at most."""
    most, frame = more
    if not isinstance(cards, dict) or frame.keys() != {"if"} or [list(each) for each in frame["if"]] != [["exists"]]:
        return None
    count = cards.get("count", 1)
    usual = 1 if count == 1 else count["up_to"] if isinstance(count, dict) and count.keys() == {"up_to"} else None
    if not isinstance(usual, int) or usual >= most or (count == 1 and most > 2) or cards.keys() & {"top", "random"}:
        return None
    ceiling = {"lower": {"count": frame["if"][0]["exists"]}, "against": 1, "times": most - usual, "plus": usual}
    return {"target": [{**cards, "count": {"up_to": ceiling}}]}


@PARTS["targeted"].phrase("<cards> , or <more targets>")
def _or_more(cards: Any, more: tuple[int, Piece]) -> Piece | None:
    """Any condition but the commonest, that there is some card."""
    most, frame = more
    condition = _condition(frame)
    if not isinstance(cards, dict) or cards.keys() & {"count", "among", "top", "random"} or most != 2:
        return None
    if condition is None or (frame.keys() == {"if"} and "exists" in condition):
        return None
    return {"target": [{**cards, "count": {"up_to": {"whether": condition, "plus": 1}}}]}
