"""How many of the store's effect cards the reader reads. Counting takes a while, so the answer is cached."""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

from judge import knowledge, reader
from judge.cache import cached, stamp_of
from judge.cards.card import Card
from judge.catalog import Catalog
from judge.catalog.store import store_path
from judge.render.terminal import echo

_KEYS = ("shipped", "fully_read", "partly_read", "unread")


def reading_counts() -> dict[str, int]:
    sources = [store_path(), *Path(reader.__file__).parent.rglob("*.py"), *(knowledge.RULINGS / "cards").glob("*.yaml")]
    return dict(cached("reading-counts", stamp_of(sources), _count))


def _count() -> dict[str, int]:
    if sys.stderr.isatty():
        echo("Reading every card. This is done once after each import.", "dim", error=True)
    with closing(Catalog()) as catalog:
        counts = Counter(how_read(card) for card in catalog.all_cards() if card.effects)
    return {key: counts[key] for key in _KEYS}


def how_read(card: Card) -> str:
    """A card is `unread` when no effect of it is read whole, though its punctuation may still tell something."""
    if card.origin != "read":
        return card.origin
    unread = ["unread" in effect for effect in card.effects]
    return "unread" if all(unread) else "partly_read" if any(unread) else "fully_read"
