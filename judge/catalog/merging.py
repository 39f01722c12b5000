"""Merges records into a draft of the store: which card a record is, and whether it may replace it."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Mapping
from typing import Literal, NamedTuple

from judge.cards.card import Card
from judge.catalog.folding import key_of, spellings_of
from judge.catalog.record import FIRST_UNOFFICIAL_ID, CardRecord, PasscodeRecord
from judge.catalog.store import BEST_FIRST, STATS

Outcome = Literal["added", "updated", "unchanged", "kept", "artwork", "old version", "token"]

_COLUMNS = "name, key, source, passcode, konami_id, stats, text, pendulum_text, tcg, ocg"
_PLACES = ", ".join("?" * len(_COLUMNS.split(",")))


class _Stored(NamedTuple):
    id: int
    name: str
    source: str
    passcode: int | None
    konami_id: int | None


class Merger:
    """Merges one file. `english_names` gives the names that passcodes are known to have."""

    def __init__(self, database: sqlite3.Connection, english_names: Mapping[int, str]) -> None:
        self._database = database
        self._english_names = english_names
        self._written: set[int] = set()

    def merge(self, record: CardRecord | PasscodeRecord) -> Outcome:
        if isinstance(record, PasscodeRecord):
            self._database.execute("INSERT OR REPLACE INTO stand_ins VALUES (?, ?, ?)", record)
            return record.role
        card = record.printing.card
        stored = self._same_card(record)
        outcome: Outcome
        if stored and not self._may_replace(record, stored):
            card_id, outcome = stored.id, "artwork" if stored.id in self._written else "kept"
        else:
            card_id, outcome = self._write(record, stored)
            self._written.add(card_id)
        self._add_names(card_id, record, stored)
        # A card's own passcode is taken from whatever had it; a simulator's stand-in never is.
        for verb, passcodes in (("REPLACE", [card.passcode]), ("IGNORE", record.other_passcodes)):
            self._database.executemany(
                f"INSERT OR {verb} INTO passcodes VALUES (?, ?)", [(code, card_id) for code in passcodes if code]
            )
        return outcome

    def _same_card(self, record: CardRecord) -> _Stored | None:
        card = record.printing.card
        by_passcode = "id = (SELECT card FROM passcodes WHERE passcodes.passcode = ?)"
        for condition, value in (
            ("konami_id = ?", card.konami_id),
            (by_passcode, card.passcode),
            ("name = ?", card.name),
        ):
            query = f"SELECT {', '.join(_Stored._fields)} FROM cards WHERE {condition} {BEST_FIRST}"
            for stored in map(_Stored._make, self._database.execute(query, (value,)).fetchall()):
                # Konami's ids tell apart two cards of one name.
                if not (card.konami_id and stored.konami_id) or card.konami_id == stored.konami_id:
                    return stored
        return None

    def _may_replace(self, record: CardRecord, stored: _Stored) -> bool:
        card = record.printing.card
        if record.source == "cdb" and stored.source != "cdb":
            return False  # A .cdb has no date and no stated language, so it may well be the older wording.
        if record.source != "cdb" and stored.source == "cdb":
            return True
        release, stored_release = _release(card.passcode, card.konami_id), _release(stored.passcode, stored.konami_id)
        return release > stored_release if stored.id in self._written else release >= stored_release

    def _write(self, record: CardRecord, stored: _Stored | None) -> tuple[int, Outcome]:
        card, pendulum_text, limits = record.printing
        name = card.name
        if record.source == "cdb" and card.passcode:
            name = self._english_names.get(card.passcode, name)
        values = (
            *(name, key_of(name), record.source, card.passcode, card.konami_id, _stats(card)),
            *(card.text, pendulum_text, limits.get("tcg"), limits.get("ocg")),
        )
        if stored is None:
            added = self._database.execute(f"INSERT INTO cards ({_COLUMNS}) VALUES ({_PLACES})", values)
            return added.lastrowid or 0, "added"
        changed = self._database.execute(
            f"UPDATE cards SET ({_COLUMNS}) = ({_PLACES}) WHERE id = ? AND ({_COLUMNS}) IS NOT ({_PLACES})",
            (*values, stored.id, *values),
        )
        return stored.id, "updated" if changed.rowcount else "unchanged"

    def _add_names(self, card_id: int, record: CardRecord, stored: _Stored | None) -> None:
        card = record.printing.card
        names = [spelling for language, name in record.other_names.items() for spelling in spellings_of(name, language)]
        # A renamed card still answers to its former name, and to the name that a translated .cdb gives it.
        known_as = {card.name, stored.name if stored else self._english_names.get(card.passcode or 0, card.name)}
        if len(known_as) > 1:
            names.extend(known_as)
        keys = [(key, card_id) for key in set(map(key_of, set(names))) if key]
        self._database.executemany("INSERT OR IGNORE INTO other_names VALUES (?, ?)", keys)


def _release(passcode: int | None, konami_id: int | None) -> tuple[bool, bool]:
    """Orders the records of one card: a prerelease lacks Konami's id or a printed passcode."""
    return konami_id is not None, passcode is not None and passcode < FIRST_UNOFFICIAL_ID


def _stats(card: Card) -> str:
    return json.dumps({field: value for field in STATS if (value := getattr(card, field)) not in (None, ())})
