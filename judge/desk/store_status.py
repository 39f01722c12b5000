"""What the card store holds, and how old it is."""

from __future__ import annotations

from contextlib import closing
from datetime import UTC, datetime
from typing import Any

from judge.catalog.names import shipped_entries
from judge.catalog.store import FORMAT, limits_date, open_store, store_path
from judge.desk.reading_counts import reading_counts


def store_status() -> dict[str, Any]:
    shipped = len(shipped_entries())
    store = open_store()
    facts: dict[str, Any] = {"installed": store is not None, "path": str(store_path()), "shipped": shipped}
    if store is None:
        return facts
    with closing(store):
        store.verify()
        counts, sources = store.counts(), store.sources()
    # A small .cdb imported today does not make last year's database new.
    dated = ([source for source in sources if source.has_limits] or sources)[-1].dated
    return facts | {
        "format": FORMAT,
        "cards": counts["card"],
        "old_versions": counts.get("old version", 0),
        "reading": reading_counts(),
        "dated": dated,
        "age_days": max(0, (datetime.now(UTC) - datetime.fromisoformat(dated)).days),
        "limits_date": limits_date(sources),
        "sources": [{"name": each.name, "records": each.records, "imported": each.imported} for each in sources],
    }
