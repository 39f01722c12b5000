"""`judge cards status` counts what is read, once for each store."""

import json

from judge.desk import reading_counts


def test_the_counts_are_cached_until_the_store_changes(judge, record, json_file, monkeypatch):
    def counted():
        reading = json.loads(judge("cards", "status", "--json").out)["reading"]
        return reading["fully_read"], reading["unread"]

    judge("cards", "import", json_file(record("Kite", 1, text="Draw 3 cards.")))
    assert counted() == (1, 0)
    with monkeypatch.context() as patched:
        patched.delattr(reading_counts, "how_read")
        assert counted() == (1, 0)
    judge("cards", "import", json_file(record("Yo-Yo", 2, text="Juggle 2 cards.")))
    assert counted() == (1, 1)
