"""Every card that the product knows, by name."""

from __future__ import annotations

from typing import NamedTuple

from judge import knowledge
from judge.cards.card import Card, card_from_entry


class Match(NamedTuple):
    """What a typed name could mean. Without `card`, `candidates` are the cards it could be, best first."""

    card: Card | None
    candidates: tuple[str, ...] = ()
    ambiguous: bool = False


class Catalog:
    def __init__(self) -> None:
        self._shipped = {entry["name"]: entry for entries in knowledge.load("cards").values() for entry in entries}

    @property
    def has_store(self) -> bool:
        return False

    def exact(self, name: str) -> Card | None:
        """The card with this official English name."""
        entry = self._shipped.get(name)
        return card_from_entry(entry, "shipped") if entry else None

    def find(self, typed: str) -> Match:
        return Match(self.exact(typed))

    def complete(self, start: str) -> list[str]:
        return [name for name in self._shipped if name.casefold().startswith(start.casefold())]
