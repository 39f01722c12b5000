"""Reads YAML Yugi's `cards.json`: one array, far too large to parse in one piece."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterator
from itertools import chain
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from judge.cards.card import ARROWS, EXTRA_DECK_TYPES, Card
from judge.catalog.record import MAX_NAME_LENGTH, MAX_PASSCODE, REGIONS, CardRecord, Printing, Record, Skipped
from judge.errors import InputError

MAX_RECORD_LENGTH = 2_000_000
_ARROW_NAMES = dict(zip("↖⬆↗⬅➡↙⬇↘", ARROWS, strict=True))
_NOT_SPACE = re.compile(r"[^ \t\r\n]")

_Number = Annotated[int, Field(ge=0, le=MAX_PASSCODE)]
_Name = Annotated[str, Field(max_length=10 * MAX_NAME_LENGTH)]


class _English(BaseModel):
    en: Annotated[str, Field(max_length=MAX_RECORD_LENGTH)] | None = None


class _Entry(BaseModel):
    name: dict[str, _Name | None]
    card_type: Literal["Monster", "Spell", "Trap"]
    konami_id: _Number | None = None
    password: _Number | None = None
    fake_password: _Number | list[_Number] | None = None
    text: _English | None = None
    pendulum_effect: _English | None = None
    property: _Name | None = None
    monster_type_line: _Name | None = None
    attribute: _Name | None = None
    level: _Number | None = None
    rank: _Number | None = None
    link_arrows: list[str] | None = None
    pendulum_scale: _Number | None = None
    atk: _Number | str | None = None
    defense: _Number | str | None = Field(None, alias="def")
    limit_regulation: dict[str, _Name | int | None] | None = None


def read_yaml_yugi(chunks: Iterator[bytes]) -> Iterator[Record]:
    for number, value in enumerate(_Array(_decoded(chunks)), 1):
        try:
            entry = _Entry.model_validate(value)
        except ValidationError as error:
            fault = error.errors()[0]
            field = f"`{fault['loc'][0]}`: {fault['msg']}" if fault["loc"] else "not a card"
            yield Skipped(f"record {number}: {field}")
            continue
        name = (entry.name.get("en") or "").strip()
        yield _record(name, entry) if name else Skipped(f"record {number}: no English name")


def _missing_class(types: list[str], text: str) -> list[str]:
    """Some type lines are as printed long ago, without the word Normal or Effect."""
    if not EXTRA_DECK_TYPES.isdisjoint(types) or "Ritual" in types:
        return ["Effect"] if ":" in text.partition("\n")[2] else []
    # Only an Effect Monster was printed with an ability, such as Tuner or Union, and neither word.
    has_ability = any(word != "Pendulum" for word in types[1:])
    return ["Effect" if has_ability or "this card" in text.lower() else "Normal"]


def _record(name: str, entry: _Entry) -> CardRecord:
    text = _english(entry.text)
    line = (entry.monster_type_line if entry.card_type == "Monster" else entry.property) or ""
    types = [word for part in line.split("/") if (word := part.strip())]
    if text.startswith("FLIP") and entry.card_type == "Monster" and "Flip" not in types:
        types.insert(1, "Flip")
    if entry.card_type == "Monster" and types and {"Normal", "Effect"}.isdisjoint(types):
        types += _missing_class(types, text)
    arrows = "".join(entry.link_arrows or ())
    card = Card(
        name=name,
        kind=entry.card_type.lower(),
        types=tuple(types),
        attribute=entry.attribute,
        level=entry.level,
        rank=entry.rank,
        arrows=tuple(arrow for sign, arrow in _ARROW_NAMES.items() if sign in arrows),
        atk=entry.atk if isinstance(entry.atk, int) else None,
        defense=entry.defense if isinstance(entry.defense, int) else None,
        scale=entry.pendulum_scale,
        passcode=entry.password or None,
        konami_id=entry.konami_id or None,
        # Flavour text keeps the wiki's marks for italics.
        text=text.replace("''", "") if "Normal" in types and entry.card_type == "Monster" else text,
    )
    statuses = entry.limit_regulation or {}
    limits = {region: status for region in REGIONS if isinstance(status := statuses.get(region), str)}
    fake = entry.fake_password or []
    return CardRecord(
        Printing(card, _english(entry.pendulum_effect), limits),
        "yaml-yugi",
        {language: other for language, other in entry.name.items() if other and language != "en"},
        (fake,) if isinstance(fake, int) else tuple(fake),
    )


def _english(text: _English | None) -> str:
    return (text.en or "").strip() if text else ""


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    first = next(chunks, b"")
    try:
        yield from codecs.iterdecode(chain([first], chunks), json.detect_encoding(first))
    except UnicodeDecodeError:
        raise InputError("is neither YAML Yugi's JSON nor an EDOPro .cdb file: it is not Unicode text.") from None


class _Array:
    """The items of a JSON array, with only a chunk or so of its text in memory."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._read = 0

    def __iter__(self) -> Iterator[Any]:
        if self._peek() != "[":
            raise InputError("is neither YAML Yugi's JSON (one array of cards) nor an EDOPro .cdb file.")
        self._at += 1
        while self._peek() != "]":
            if self._read:
                if self._peek() != ",":
                    raise self._broken("a comma is missing")
                self._at += 1
            yield self._item()
        self._at += 1
        if self._peek():
            raise self._broken("more follows the end of the array")

    def _item(self) -> Any:
        self._peek()
        while True:
            try:
                value, self._at = json.JSONDecoder().raw_decode(self._text, self._at)
            except RecursionError:
                raise self._broken("it is nested too deeply") from None
            except ValueError as error:
                # Only more text can tell a record that the chunk cut from a broken one.
                cause = getattr(error, "msg", "a number is too long")
                if len(self._text) - self._at > MAX_RECORD_LENGTH:
                    limit = f"or a record is past the limit of {MAX_RECORD_LENGTH // 1_000_000} MB"
                    raise self._broken(f"{cause}, {limit}") from None
                if not self._extend():
                    raise self._broken(cause) from None
            else:
                self._read += 1
                return value

    def _peek(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        while not (found := _NOT_SPACE.search(self._text, self._at)):
            self._at = len(self._text)
            if not self._extend():
                return ""
        self._at = found.start()
        return found[0]

    def _extend(self) -> bool:
        chunk = next(self._chunks, "")
        self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)

    def _broken(self, cause: str) -> InputError:
        return InputError(f"the JSON is broken or cut short at record {self._read + 1} ({cause}).")
