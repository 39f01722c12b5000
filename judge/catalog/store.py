"""Reads the card store: one SQLite file, which an import replaces whole and never changes in place."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from judge.cards.card import Card
from judge.catalog.record import REGIONS, Printing
from judge.errors import InputError
from judge.home import data_folder

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"JUDG")
SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE cards (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, key TEXT NOT NULL, source TEXT NOT NULL, passcode INTEGER,
    konami_id INTEGER, stats TEXT NOT NULL, text TEXT NOT NULL, pendulum_text TEXT NOT NULL, tcg TEXT, ocg TEXT
);
CREATE INDEX cards_by_name ON cards (name);
CREATE INDEX cards_by_key ON cards (key, name);
CREATE INDEX cards_by_konami_id ON cards (konami_id);
CREATE TABLE other_names (key TEXT, card INTEGER, PRIMARY KEY (key, card)) WITHOUT ROWID;
CREATE TABLE passcodes (passcode INTEGER PRIMARY KEY, card INTEGER NOT NULL);
CREATE TABLE stand_ins (passcode INTEGER PRIMARY KEY, role TEXT NOT NULL, stands_for INTEGER);
CREATE TABLE sources (
    name TEXT PRIMARY KEY, records INTEGER NOT NULL, has_limits INTEGER NOT NULL, dated TEXT NOT NULL,
    imported TEXT NOT NULL, etag TEXT, last_modified TEXT
);
"""
STATS = ("kind", "types", "attribute", "level", "rank", "arrows", "atk", "defense", "scale")
_PRINTINGS = "SELECT name, cards.passcode, konami_id, stats, text, pendulum_text, tcg, ocg FROM cards"
# Two cards can bear one name; the name then means the one that has a passcode.
BEST_FIRST = "ORDER BY passcode IS NULL, id"


class DamagedStore(InputError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"the card store is damaged ({cause}). Run `judge cards update` or `judge cards import FILE` to build "
            "it again, or delete this file to go on with the shipped cards.",
            str(path),
        )


class Source(NamedTuple):
    """A file or address that was imported. `dated` is when its cards were last known to be current (ISO, UTC)."""

    name: str
    records: int
    has_limits: bool
    dated: str
    imported: str
    etag: str | None = None
    last_modified: str | None = None


def limits_date(sources: list[Source]) -> str | None:
    """The day of the last import that gave limit statuses."""
    return next((source.dated[:10] for source in reversed(sources) if source.has_limits), None)


def store_path() -> Path:
    return data_folder() / "cards.sqlite"


def read_only_address(path: PurePath) -> str:
    address = path.as_uri()
    if not address.startswith("file:///"):
        # SQLite refuses a host, so the server of a Windows share goes in the path.
        address = address.replace("file://", "file:////", 1)
    return f"{address}?mode=ro&immutable=1"


def open_store() -> Store | None:
    """The installed store, or None when there is none."""
    path = store_path()
    try:
        path.open("rb").close()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(f"the card store cannot be read: {error.strerror}.", str(path)) from None
    return Store(path)


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        # `immutable` takes no locks, so a read-only home works. Prompts complete names from another thread.
        self._database = sqlite3.connect(read_only_address(path.absolute()), uri=True, check_same_thread=False)
        try:
            self._check_format()
        except InputError:
            self.close()
            raise

    def close(self) -> None:
        self._database.close()

    def _check_format(self) -> None:
        if self._rows("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise DamagedStore(self.path, "it is not a card store")
        [(version,)] = self._rows("PRAGMA user_version")
        if version != FORMAT:
            raise InputError(
                f"the card store has format {version}, and this version of judge reads format {FORMAT}. "
                "Upgrade judge, or delete this file and run `judge cards update`.",
                str(self.path),
            )

    def verify(self) -> None:
        """Reads every page, and raises DamagedStore at the first fault."""
        if self._rows("PRAGMA quick_check(1)") != [("ok",)]:
            raise DamagedStore(self.path, "its pages do not add up")
        if not self.sources():
            raise DamagedStore(self.path, "it does not say where its cards came from")

    def named(self, name: str) -> Printing | None:
        rows = self._rows(f"{_PRINTINGS} WHERE name = ? {BEST_FIRST} LIMIT 1", name)
        return self._printing(rows[0]) if rows else None

    def numbered(self, passcode: int) -> Printing | None:
        rows = self._rows(f"{_PRINTINGS} JOIN passcodes ON card = id WHERE passcodes.passcode = ?", passcode)
        return self._printing(rows[0]) if rows else None

    def stand_in(self, passcode: int) -> tuple[str, int | None] | None:
        """The role of a passcode that is no card of its own, and the passcode that it stands for."""
        rows = self._rows("SELECT role, stands_for FROM stand_ins WHERE passcode = ?", passcode)
        return rows[0] if rows else None

    def printings(self) -> Iterator[Printing]:
        return map(self._printing, self._rows(f"{_PRINTINGS} ORDER BY name, passcode IS NULL"))

    def names_with_key(self, key: str) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM cards WHERE key = ?", key)]

    def names_holding(self, key: str) -> list[str]:
        return [name for (name,) in self._rows("SELECT name FROM cards WHERE instr(key, ?)", key)]

    def names_by_key(self) -> dict[str, str]:
        return dict(self._rows("SELECT key, name FROM cards"))

    def translations_of(self, key: str) -> list[str]:
        """The English names of the cards that another language calls this."""
        query = "SELECT name FROM other_names JOIN cards ON card = id WHERE other_names.key = ?"
        return [name for (name,) in self._rows(query, key)]

    def other_keys(self, holding: str) -> list[str]:
        return [key for (key,) in self._rows("SELECT key FROM other_names WHERE instr(key, ?)", holding)]

    def other_keys_from(self, start: str) -> list[str]:
        query = "SELECT key FROM other_names WHERE key >= ? AND key < ?"
        return [key for (key,) in self._rows(query, start, start + "\U0010ffff")]

    def counts(self) -> dict[str, int]:
        """How many there are of `card`, `artwork`, `old version` and `token`."""
        return dict(
            self._rows("SELECT 'card', count(*) FROM cards UNION SELECT role, count(*) FROM stand_ins GROUP BY role")
        )

    def sources(self) -> list[Source]:
        """Oldest import first."""
        rows = self._rows(f"SELECT {', '.join(Source._fields)} FROM sources ORDER BY rowid")
        return [Source(name, records, bool(has_limits), *rest) for name, records, has_limits, *rest in rows]

    def _rows(self, query: str, *values: object) -> list[Any]:
        try:
            return self._database.execute(query, values).fetchall()
        except UnicodeEncodeError:
            return []  # Bytes that were not text on the command line name no card.
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise DamagedStore(self.path, error) from None

    def _printing(self, row: tuple[Any, ...]) -> Printing:
        name, passcode, konami_id, stats, text, pendulum_text, *limits = row
        try:
            card = Card(name, passcode=passcode, konami_id=konami_id, text=text, **json.loads(stats))
        except (ValueError, TypeError):
            raise DamagedStore(self.path, f"the stats of {name} cannot be read") from None
        return Printing(
            card._replace(types=tuple(card.types), arrows=tuple(card.arrows)),
            pendulum_text,
            {region: status for region, status in zip(REGIONS, limits, strict=True) if status},
        )
