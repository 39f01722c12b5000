"""What a deck check finds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from judge.desk.deck.identify import Holding
from judge.desk.deck.lines import Deck

UNIDENTIFIED = ("unknown", "unresolved")


class Fault(NamedTuple):
    kind: str
    message: str
    deck: Deck | None = None
    card: str | None = None
    number: int | None = None
    """The copies of the card, or the size of the deck."""
    candidates: tuple[str, ...] = ()


class Findings(NamedTuple):
    faults: list[Fault]
    unchecked: list[str]

    @property
    def verdict(self) -> Literal["legal", "illegal", "undecided"]:
        if any(fault.kind not in UNIDENTIFIED for fault in self.faults):
            return "illegal"
        return "undecided" if self.faults or self.unchecked else "legal"


def by_card(holdings: Iterable[Holding]) -> list[list[Holding]]:
    """The rows of each card, in the list's order."""
    groups: dict[str, list[Holding]] = {}
    for holding in holdings:
        groups.setdefault(holding.key, []).append(holding)
    return list(groups.values())


def copies(holdings: Iterable[Holding]) -> int:
    return sum(holding.copies for holding in holdings)


def some(names: Iterable[str], most: int = 6) -> str:
    distinct = list(dict.fromkeys(names))
    return "; ".join(distinct[:most]) + (f"; and {len(distinct) - most} more" if distinct[most:] else "")
