"""Summons that start no chain, and the line of materials."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, placed, single, without

Part("by paying").add_all(
    {
        "banishing <cards>": lambda cards: {"banish": cards},
        "sending <cards> to the gy": lambda cards: {"send": cards},
        "returning <cards> to the hand": lambda cards: {"to_hand": cards},
        "shuffling <cards> into the deck": lambda cards: {"to_deck": cards},
        "tributing <pick>": lambda cards: {"tribute": placed({"in": "field", "of": "you"} | cards)},
        "discarding <quantity> <kind>": lambda count, kind: {"discard": {**count, **kind, "except": "self"}},
    }
)
Part("summoned from").add("( from {your|the} <zones> )", single)


def _procedure(frame: Piece | None, zones: str, position: str | None, cost: Piece | None) -> Piece | None:
    if frame and not frame.keys() <= {"if", "about"}:
        return None
    if cost:
        ((verb, cards),) = cost.items()
        if isinstance(cards, dict) and cards.get("in", "field") != "field":
            cost = {verb: {**cards, "except": "self"}}
    paying = given(position=position, cost=cost and [cost])
    return {"kind": "procedure", "from": zones, **(frame or {}), **paying}


def _required(first: bool | None, zones: str, cost: Piece, only: bool | None) -> Piece | None:
    procedure = _procedure(None, zones, None, cost)
    limit = "properly first" if first and not only else "properly only"
    return procedure and {**procedure, "card": {"special_summon": limit}}


Part("procedure").add_all(
    {
        "[if <conditions> ,] you can special summon this card <summoned from> [in <position>] [by <by paying>]": (
            _procedure
        ),
        "must [=first] be special summoned <summoned from> by <by paying>"
        " [=, and cannot be special summoned by other ways]": _required,
    }
)

Part("material count").add_all(
    {
        "<n>": lambda n: {"count": n} if n != 1 else {},
        "<n> or more": lambda n: {"count": {"min": n} if n != 1 else "any"},
        **{f"{n}+": {"count": {"min": n} if n != 1 else "any"} for n in range(1, 6)},
    }
)
Part("material rule").add_all(
    {
        "<tail>": same,
        "with different names": {"different": "name"},
        "with different attributes": {"different": "attribute"},
        "with different types": {"different": "type"},
        "with the same attribute": {"same": "attribute"},
        "with the same type": {"same": "type"},
        "with the same level": {"same": "level"},
        ", including {a|an|at least 1} <kind>": lambda kind: {"including": kind},
    }
)

MATERIAL = Part("material")
MATERIAL.add("<names>", lambda names: {"name": names})


@MATERIAL.phrase("<material count> <kind> <material rule*>")
def _material(count: Piece, kind: Piece, rules: list[Piece]) -> Piece | None:
    words = [word for word in kind.get("is", ()) if word != "monster"]
    return merged(without(kind, "is"), given(is_=words or None), count, *rules)


def _line(first: Piece, rest: list[Piece]) -> list[Piece]:
    """A name that is written twice is two of that card."""
    line: list[Piece] = []
    for each in (first, *rest):
        if line and each.keys() == {"name"} and without(line[-1], "count") == each:
            line[-1] = {**each, "count": line[-1].get("count", 1) + 1}
        else:
            line.append(each)
    return line


Part("next material").add("+ <material>", same)
Part("materials").add("<material> <next material*>", _line)
