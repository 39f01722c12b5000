"""Reads EDOPro's `.cdb`: an SQLite file whose stats are packed into bits."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from judge.cards.card import MONSTER_TYPES, Card
from judge.catalog.record import MAX_NAME_LENGTH, MAX_PASSCODE, CardRecord, PasscodeRecord, Printing, Record, Skipped
from judge.catalog.store import read_only_address
from judge.errors import InputError

_KINDS = {0x1: "monster", 0x2: "spell", 0x4: "trap"}
_TOKEN = 0x4000
_SKILL = 0x8000000
# In the order of a printed type line.
_ABILITIES = {
    0x40: "Fusion", 0x80: "Ritual", 0x2000: "Synchro", 0x800000: "Xyz", 0x4000000: "Link", 0x1000000: "Pendulum",
    0x200000: "Flip", 0x800: "Gemini", 0x200: "Spirit", 0x400000: "Toon", 0x400: "Union", 0x1000: "Tuner",
    0x10: "Normal", 0x20: "Effect",
}  # fmt: skip
_PROPERTIES = {
    0x80: "Ritual", 0x10000: "Quick-Play", 0x20000: "Continuous", 0x40000: "Equip", 0x80000: "Field",
    0x100000: "Counter",
}  # fmt: skip
_RACES = {1 << place: race for place, race in enumerate(MONSTER_TYPES)}
_ATTRIBUTES = {0x1: "EARTH", 0x2: "WATER", 0x4: "FIRE", 0x8: "WIND", 0x10: "LIGHT", 0x20: "DARK", 0x40: "DIVINE"}
_ARROWS = {
    0x40: "top-left", 0x80: "top", 0x100: "top-right", 0x8: "left", 0x20: "right", 0x1: "bottom-left", 0x2: "bottom",
    0x4: "bottom-right",
}  # fmt: skip
_TCG_OR_OCG = 0x3
_NOT_LEGAL = 0x8
# Anime, not legal, video game, custom, Speed Duel, Rush Duel, Legend and hidden.
_OTHER_GAMES = 0x4 | 0x8 | 0x10 | 0x20 | 0x40 | 0x200 | 0x400 | 0x1000
_ARTWORK_DISTANCE = 10
_OLD_VERSION_ENDINGS = (" (GOAT)", " (Pre-Errata)")
_PENDULUM = re.compile(r"\[ ?Pendulum Effect ?\](.*?)\[ ?(?:Monster Effect|Flavor Text) ?\](.*)", re.DOTALL)
_LONGEST_VALUE = 2_000_000


class _Row(NamedTuple):
    id: int
    ot: int
    alias: int
    type: int
    atk: int
    defense: int
    level: int
    race: int
    attribute: int
    name: str
    text: str


def read_cdb(path: Path) -> Iterator[Record]:
    query = """SELECT id, ot, alias, type, atk, def, level, race, attribute, name, coalesce("desc", '')
        FROM datas JOIN texts USING (id) ORDER BY alias != 0, id"""
    try:
        with closing(sqlite3.connect(read_only_address(path.absolute()), uri=True)) as database:
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
            # A view under these names could compute for ever.
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if not {"datas", "texts"} <= tables:
                raise InputError("is an SQLite file, but not an EDOPro .cdb: it lacks the `datas` or `texts` table.")
            for row in database.execute(query):
                yield _record(_Row(*row))
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise InputError(f"is not a readable EDOPro .cdb file ({error}).") from None


def _record(row: _Row) -> Record:
    if not _is_sound(row):
        return Skipped(f"row {str(row.id)[:20]}: a value is missing, out of range or of the wrong kind")
    if row.name.endswith(_OLD_VERSION_ENDINGS) or (row.ot & _NOT_LEGAL and row.alias):
        return PasscodeRecord(row.id, "old version", row.alias or None)
    if row.type & _TOKEN:
        return PasscodeRecord(row.id, "token", None)
    kind = next(iter(_set_in(row.type, _KINDS)[::-1]), None)
    if not kind or row.type & _SKILL or (row.ot & _OTHER_GAMES and not row.ot & _TCG_OR_OCG):
        return Skipped(f"{row.name}: not a card of the TCG or OCG")
    if row.alias and abs(row.alias - row.id) < _ARTWORK_DISTANCE:
        return PasscodeRecord(row.id, "artwork", row.alias)
    text = row.text.replace("\r\n", "\n").strip()
    pendulum_text = ""
    if halves := _PENDULUM.search(text):
        pendulum_text, text = halves[1].strip().rstrip("-").strip(), halves[2].strip()
    card = Card(row.name.strip(), kind, passcode=row.id, text=text)
    if kind == "monster":
        card = _with_monster_stats(card, row)
    else:
        card = card._replace(types=_set_in(row.type, _PROPERTIES)[:1] or ("Normal",))
    return CardRecord(Printing(card, pendulum_text), "cdb")


def _is_sound(row: _Row) -> bool:
    *numbers, name, text = row
    return (
        all(isinstance(number, int) for number in numbers)
        and isinstance(name, str)
        and isinstance(text, str)
        and 0 < len(name.strip()) <= MAX_NAME_LENGTH
        and 0 < row.id <= MAX_PASSCODE
    )


def _with_monster_stats(card: Card, row: _Row) -> Card:
    types = _set_in(row.race, _RACES)[:1] + _set_in(row.type, _ABILITIES)
    stars = row.level & 0xFF
    return card._replace(
        types=types,
        attribute=next(iter(_set_in(row.attribute, _ATTRIBUTES)), None),
        level=None if "Xyz" in types or "Link" in types else stars,
        rank=stars if "Xyz" in types else None,
        arrows=_set_in(row.defense, _ARROWS) if "Link" in types else (),
        atk=row.atk if row.atk >= 0 else None,
        defense=row.defense if row.defense >= 0 and "Link" not in types else None,
        scale=row.level >> 24 & 0xFF if "Pendulum" in types else None,
    )


def _set_in(bits: int, meanings: dict[int, str]) -> tuple[str, ...]:
    return tuple(meaning for bit, meaning in meanings.items() if bits & bit)
