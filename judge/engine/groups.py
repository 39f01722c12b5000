"""What a selector asks of the picked cards together."""

from __future__ import annotations

from judge.cards.card import Spec, listed
from judge.engine import numbers, selectors
from judge.engine.board import Stay
from judge.engine.use import Use

WORDS = frozenset({"same", "different", "including", "total", "one_each"})


def agree(use: Use, spec: Spec, stays: list[Stay]) -> bool:
    if WORDS.isdisjoint(spec):
        return True
    for word, distinct in (("same", 1), ("different", len(stays))):
        for name in listed(spec[word]) if word in spec else ():
            if len({selectors.trait(use, name, stay) for stay in stays}) != distinct:
                return False
            # An opponent's Set monster shows nothing to compare.
            if name != "controller" and any(stay.position == "set" and stay.controller != use.acting for stay in stays):
                return False
    if "including" in spec and not any(selectors.fits(use, spec["including"], stay) for stay in stays):
        return False
    if "total" in spec and not numbers.add_up(use, spec["total"], stays):
        return False
    return "one_each" not in spec or _share_out(use, list(spec["one_each"]), stays)


def _share_out(use: Use, places: list[Spec], stays: list[Stay]) -> bool:
    """Whether each card can be given a description of its own."""
    return not stays or any(
        _fits_there(use, place, stays[0]) and _share_out(use, places[:n] + places[n + 1 :], stays[1:])
        for n, place in enumerate(places)
    )


def _fits_there(use: Use, spec: Spec, stay: Stay) -> bool:
    return selectors.fits(use, {"any": [spec]}, stay, peek=stay.controller == use.acting) is not False
