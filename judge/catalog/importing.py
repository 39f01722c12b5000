"""Imports card files. All work goes into a draft beside the store, which takes its place in one rename."""

from __future__ import annotations

import os
import shutil
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from judge.catalog.card_files import Progress, read_card_file
from judge.catalog.merging import Merger
from judge.catalog.names import shipped_entries
from judge.catalog.record import CardRecord, Skipped
from judge.catalog.store import SCHEMA, DamagedStore, Source, open_store, store_path
from judge.errors import InputError

MAX_RECORDS = 200_000
_UNTOUCHED = "The card store was not changed."


class Imported(NamedTuple):
    """What one file did to the store: how often each outcome came, and why the first skipped record was."""

    source: str
    outcomes: Counter[str]
    first_skipped: str | None


class Draft:
    """The next store. It starts as a copy of the present one, or empty when that is absent or damaged."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / "cards.sqlite"
        self.changed = False
        self.replaces_damaged = False
        self.sources: list[Source] = []
        try:
            if store := open_store():
                with closing(store):
                    store.verify()
                    self.sources = store.sources()
                shutil.copyfile(store.path, self.path)
        except DamagedStore:
            self.replaces_damaged = True
        is_new = not self.path.exists()
        self.database = sqlite3.connect(self.path)
        # A failed draft is thrown away, so it needs no journal.
        self.database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -32000;")
        if is_new:
            self.database.executescript(SCHEMA)

    def add_file(self, path: Path, progress: Progress) -> Imported:
        imported, has_limits = self.merge(path, str(path), progress)
        saved = min(datetime.fromtimestamp(path.stat().st_mtime, UTC), datetime.now(UTC))
        name = os.fsencode(path.absolute()).decode(errors="replace")
        self.note(Source(name, imported.outcomes.total(), has_limits, timestamp(saved), timestamp()))
        return imported

    def merge(self, path: Path, shown_as: str, progress: Progress) -> tuple[Imported, bool]:
        """Also says whether the file gave limit statuses."""
        merger = Merger(self.database, _shipped_names())
        outcomes: Counter[str] = Counter()
        first_skipped = None
        has_limits = False
        try:
            for number, record in enumerate(read_card_file(path, self.folder / "unpacked.cdb", progress), 1):
                if number > MAX_RECORDS:
                    raise InputError(f"holds more than the limit of {MAX_RECORDS:,} records.")
                if isinstance(record, Skipped):
                    outcomes["skipped"] += 1
                    first_skipped = first_skipped or record.reason
                else:
                    outcomes[merger.merge(record)] += 1
                    has_limits = has_limits or (isinstance(record, CardRecord) and bool(record.printing.limits))
            if outcomes.total() == outcomes["skipped"]:
                raise InputError(f"holds no usable cards ({first_skipped})." if first_skipped else "holds no cards.")
        except InputError as error:
            raise InputError(f"{error.cause} {_UNTOUCHED}", shown_as) from None
        if has_limits:
            # What an earlier download gave may now be overwritten, so "not modified" must not skip the next one.
            self.database.execute("UPDATE sources SET etag = NULL, last_modified = NULL")
        return Imported(shown_as, outcomes, first_skipped), has_limits

    def note(self, source: Source) -> None:
        self.database.execute("INSERT OR REPLACE INTO sources VALUES (?, ?, ?, ?, ?, ?, ?)", source)
        self.changed = True


@contextmanager
def drafting() -> Iterator[Draft]:
    """Gives a draft, and makes it the store if the block ends without an error."""
    target = store_path()
    folder = target.with_name("cards.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _only_import(target.with_name("cards.lock")):
            shutil.rmtree(folder, ignore_errors=True)  # Left by an import that was killed.
            folder.mkdir()
            try:
                draft = Draft(folder)
                with closing(draft.database):
                    yield draft
                    draft.database.commit()
                if draft.changed:
                    with draft.path.open("rb+") as file:
                        os.fsync(file.fileno())
                    draft.path.replace(target)
            finally:
                shutil.rmtree(folder, ignore_errors=True)
    except (OSError, sqlite3.DatabaseError) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        raise InputError(
            f"cannot write the card store here: {cause}. Make sure that the folder is writable and its disk has "
            f"room, or set JUDGE_HOME to another folder. {_UNTOUCHED}",
            str(target.parent),
        ) from None


def timestamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).isoformat(timespec="seconds")


@contextmanager
def _only_import(lock: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process that holds it."""
    lock.touch()  # Says why a folder cannot be written, which SQLite does not.
    with closing(sqlite3.connect(lock, timeout=0)) as database:
        try:
            database.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise InputError("another import is writing the card store. Try again when it has finished.") from None
        yield


def _shipped_names() -> dict[int, str]:
    entries = shipped_entries().values()
    return {passcode: entry["name"] for entry in entries if (passcode := entry.get("ids", {}).get("passcode"))}
