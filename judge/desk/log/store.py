"""Reads and writes the log. Every write is one transaction, and a ruling is never changed once it is in."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.desk.log import log_path
from judge.errors import InputError

if TYPE_CHECKING:
    from judge.explain.sheet_data import Sheet

_VERSION = 1
_WAIT_SECONDS = 30
_LARGEST_NUMBER = 2**63 - 1
_SCHEMA = (
    """CREATE TABLE rulings (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        time TEXT NOT NULL, event TEXT NOT NULL, round TEXT NOT NULL, "table" TEXT NOT NULL, judge TEXT NOT NULL,
        player_a TEXT NOT NULL, player_b TEXT NOT NULL, extension INTEGER NOT NULL, note TEXT NOT NULL,
        rules TEXT NOT NULL, version TEXT NOT NULL, title TEXT NOT NULL, verdict TEXT NOT NULL, ruling TEXT NOT NULL,
        played TEXT NOT NULL, cards TEXT NOT NULL,
        dispute TEXT NOT NULL, result TEXT NOT NULL, players_copy TEXT NOT NULL, judge_copy TEXT NOT NULL
    )""",
    """CREATE TABLE appeals (
        id INTEGER PRIMARY KEY, ruling INTEGER NOT NULL REFERENCES rulings,
        time TEXT NOT NULL, outcome TEXT NOT NULL, words TEXT NOT NULL, head_judge TEXT NOT NULL
    )""",
    f"PRAGMA user_version = {_VERSION}",
)


class Appeal(NamedTuple):
    time: str
    outcome: str
    """`upheld` or `overturned`."""
    words: str
    head_judge: str


class Entry(NamedTuple):
    """A ruling as a list shows it."""

    number: int | None
    time: str
    event: str
    round: str
    table: str
    judge: str
    player_a: str
    player_b: str
    extension: int
    note: str
    rules: str
    version: str
    title: str
    verdict: str
    ruling: str
    played: list[str]
    """The cards that the ruling is about."""
    cards: list[str]
    """Every card in the dispute."""
    appeal: Appeal | None = None


class Papers(NamedTuple):
    """All that a reprint or an export needs, so that neither runs the engine."""

    dispute: dict[str, Any]
    result: dict[str, Any]
    players_copy: Sheet
    judge_copy: Sheet


_COLUMNS = Entry._fields[:-1]


def now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def _quoted(columns: Sequence[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


@contextmanager
def _transaction(write: bool = False) -> Iterator[sqlite3.Connection | None]:
    """Gives a reader None where nothing has been logged yet."""
    path = log_path()
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            yield None
            return
        with closing(sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)) as database:
            # Taking the lock first makes a second writer wait, where upgrading a read would make it fail.
            database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > _VERSION:
                raise InputError("a newer judge wrote this log. Upgrade to read it.", str(path))
            for statement in _SCHEMA if write and not version else ():
                database.execute(statement)
            yield database if write or version else None
            database.execute("COMMIT")
    except (sqlite3.DatabaseError, OSError, json.JSONDecodeError) as error:
        raise InputError(_trouble(error), str(path)) from None


def _trouble(error: Exception) -> str:
    code = getattr(error, "sqlite_errorname", "")
    if code.startswith("SQLITE_BUSY"):
        return "another program keeps the log locked. Close it, and try again."
    if code.startswith("SQLITE_FULL"):
        return "the disk is full, so nothing was added to the log."
    if isinstance(error, OSError) or code.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR")):
        cause = getattr(error, "strerror", None) or error
        return f"the log cannot be used ({cause}). Set JUDGE_HOME to a folder that you can write to."
    return f"the log is damaged ({error}). It was left as it is; move it away to start a new one."


def _storable(value: object) -> object:
    if isinstance(value, str):
        # An argument in the wrong encoding arrives with lone surrogates, which SQLite refuses.
        return value.encode(errors="replace").decode()
    return value if isinstance(value, int) else json.dumps(value)


def _insert(database: sqlite3.Connection | None, table: str, row: dict[str, Any]) -> int:
    assert database is not None
    query = f"INSERT INTO {table} ({_quoted(list(row))}) VALUES ({', '.join('?' * len(row))})"
    return database.execute(query, [_storable(value) for value in row.values()]).lastrowid or 0


def add(entry: Entry, papers: Papers) -> Entry:
    """Returns the entry with its number."""
    row = {column: getattr(entry, column) for column in _COLUMNS[1:]} | papers._asdict()
    with _transaction(write=True) as database:
        return entry._replace(number=_insert(database, "rulings", row))


def add_appeal(number: int, appeal: Appeal) -> None:
    """The latest outcome counts, so a slip is put right by recording the appeal again."""
    entry(number)  # Refuses a number that is not in the log.
    with _transaction(write=True) as database:
        _insert(database, "appeals", {"ruling": number, **appeal._asdict()})


def _select(where: str = "1", *values: object) -> list[Entry]:
    with _transaction() as database:
        if database is None:
            return []
        database.create_function("casefold", 1, str.casefold, deterministic=True)
        heard = database.execute(f"SELECT ruling, {_quoted(Appeal._fields)} FROM appeals ORDER BY id")
        appeals = {number: Appeal(*rest) for number, *rest in heard}
        rows = database.execute(f"SELECT {_quoted(_COLUMNS)} FROM rulings WHERE {where} ORDER BY number", values)
        return [
            Entry._make((*plain, json.loads(played), json.loads(cards), appeals.get(plain[0])))
            for *plain, played, cards in rows
        ]


def entries(event: str | None = None) -> list[Entry]:
    """The rulings of one event, or of all, oldest first."""
    # SQLite's own NOCASE knows only ASCII.
    return _select() if event is None else _select("casefold(event) = casefold(?)", _storable(event))


def entry(number: int) -> Entry:
    found = _select("number = ?", number) if 0 < number <= _LARGEST_NUMBER else []
    if not found:
        raise InputError(f"there is no ruling {number} in the log. `judge log --all` lists them.")
    return found[0]


def papers(logged: Entry) -> Papers:
    with _transaction() as database:
        assert database is not None
        query = f"SELECT {_quoted(Papers._fields)} FROM rulings WHERE number = ?"
        return Papers(*map(json.loads, database.execute(query, (logged.number,)).fetchone()))
