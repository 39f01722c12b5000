"""Finding a card: names, the shipped cards, the store and its importers."""

from judge.catalog.catalog import Catalog, Match

__all__ = ["Catalog", "Match"]
