"""How many of the store's effect cards the reader reads. Counting takes a while, so the answer is cached."""

from __future__ import annotations

import json
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from judge import knowledge, reader
from judge.cards.card import Card
from judge.catalog import Catalog
from judge.catalog.store import store_path
from judge.home import cache_folder
from judge.render.terminal import echo

_KEYS = ("shipped", "fully_read", "partly_read", "unread")


def reading_counts() -> dict[str, int]:
    sources = [store_path(), *Path(reader.__file__).parent.rglob("*.py"), *(knowledge.RULINGS / "cards").glob("*.yaml")]
    stamp = [[str(path), (stat := path.stat()).st_mtime_ns, stat.st_size] for path in sorted(sources)]
    cached = cache_folder() / "reading-counts.json"
    with suppress(OSError, ValueError, KeyError, TypeError):
        known = json.loads(cached.read_bytes())
        if known["stamp"] == stamp:
            return {key: int(known["counts"][key]) for key in _KEYS}
    if sys.stderr.isatty():
        echo("Reading every card. This is done once after each import.", "dim", error=True)
    counts = _count()
    # A cache that cannot be written costs only time.
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_text(json.dumps({"stamp": stamp, "counts": counts}), encoding="utf-8")
    return counts


def _count() -> dict[str, int]:
    with closing(Catalog()) as catalog:
        counts = Counter(how_read(card) for card in catalog.all_cards() if card.effects)
    return {key: counts[key] for key in _KEYS}


def how_read(card: Card) -> str:
    """A card is `unread` when no effect of it is read whole, though its punctuation may still tell something."""
    if card.origin != "read":
        return card.origin
    unread = ["unread" in effect for effect in card.effects]
    return "unread" if all(unread) else "partly_read" if any(unread) else "fully_read"
