"""A card as a judge mentions it: `B's Sangan (set)`, `Castel (2 materials)`, or just `1900 ATK`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.cards.card import Card
from judge.catalog import Catalog
from judge.catalog.folding import key_of
from judge.dispute.schema import UNNAMED
from judge.dispute.words import POSITION
from judge.errors import InputError
from judge.patterns import regex

_OWNER = regex(r"([AB])['’]s\s+", re.IGNORECASE)
_DETAILS = regex(r"(.*)\(([^()]*)\)", re.DOTALL)
_VALUE = regex(r"(\d{1,2}[,.]?\d{3}|\d{1,3})\s*(atk|def)?", re.IGNORECASE)
_MATERIALS = regex(r"(\d{1,2}|no) materials?", re.IGNORECASE)
_COUNTERS = regex(r"(\d{1,3}|no) (.+) counters?", re.IGNORECASE)
_LIST_MARKS = (r"\s*[+;]\s*", r"\s*(?:[+;]|,(?![^(]*\)))\s*", r"\s*(?:[+;]|,(?![^(]*\)))\s*|\s+and\s+")
_TWO_WORD_POSITIONS = {
    ("defense", "set"): "set",
    ("attack", "face-up"): "attack",
    ("defense", "face-up"): "defense",
}
_ANY_CARD = ("", UNNAMED, "monster", "a monster", "card", "a card", "something")


class Mention(NamedTuple):
    card: Card
    typed: str
    side: str | None = None
    """Whose it is, when written as "B's Sangan"."""
    via: str = "name"
    """How the name was found; empty if it was not."""
    details: Mapping[str, Any] = {}
    """Keys of a card in a zone, such as `position`."""


class Mentions:
    """Finds the cards of one call. A short name that fits several means the one that was named before."""

    def __init__(self, catalog: Catalog, stated: Mapping[str, Card] | None = None) -> None:
        self.catalog = catalog
        self.named: set[str] = set()
        self._stated = {key_of(name): card for name, card in (stated or {}).items()}

    def one(self, text: str) -> Mention:
        text = text.strip(" ,")
        text = text[:-1].strip() if text.endswith(")") and "(" not in text else text
        owner = _OWNER.match(text)
        side, typed = (owner[1].upper(), text[owner.end() :]) if owner else (None, text)
        details: dict[str, Any] = {}
        if (bracket := _DETAILS.fullmatch(typed)) and (read := _details(bracket[2])):
            typed, details = bracket[1].strip(), read
        if typed.lower() in _ANY_CARD:
            return Mention(Card(UNNAMED), "", side, details=details)
        if (value := battle_value(typed)) and (value[1] or value[0] % 50 == 0):
            return _described(*value, side, details)
        card, via = self._find(typed)
        return Mention(card, typed, side, via, details)

    def several(self, text: str) -> list[Mention]:
        """Card names may hold commas and "and" themselves, so the text is split only as far as it has to be."""
        readings = [[self.one(text)]] + [
            [self.one(piece) for piece in re.split(mark, text) if piece.strip()] for mark in _LIST_MARKS
        ]
        return next((reading for reading in readings if all(each.via for each in reading)), readings[1])

    def _find(self, typed: str) -> tuple[Card, str]:
        if card := self._stated.get(key_of(typed)):
            return card, "name"
        match = self.catalog.find(typed)
        card, via = match.card or (Card(match.lacking) if match.lacking else None), str(match.via)
        if match.ambiguous and len(earlier := self.named.intersection(match.candidates)) == 1:
            card, via = self.catalog.exact(earlier.pop()), "part"
        return (self._stated.get(key_of(card.name), card), via) if card else (Card(typed), "")


def battle_value(text: str) -> tuple[int, str | None] | None:
    """The number in "1900" or "2,000 DEF", and which value it is, if that is said."""
    value = _VALUE.fullmatch(text.strip())
    return (int(re.sub("[,.]", "", value[1])), value[2] and value[2].lower()) if value else None


def _described(number: int, stat: str | None, side: str | None, details: dict[str, Any]) -> Mention:
    stat = stat or ("atk" if details.get("position", "attack") == "attack" else "def")
    details = {stat: number, "position": "attack" if stat == "atk" else "defense"} | details
    return Mention(Card(f"{number} {stat.upper()} monster", "monster", origin="plain"), "", side, details=details)


def _details(text: str) -> dict[str, Any] | None:
    """What the brackets say of a card, or None if they are part of its name."""
    said: list[tuple[str, Any]] = []
    for piece in map(str.strip, re.split(r",(?!\d{3})", text)):
        if position := POSITION.get(piece):
            said.append(("position", position))
        elif value := battle_value(piece):
            said.append((value[1] or "atk", value[0]))
        elif materials := _MATERIALS.fullmatch(piece):
            said.append(("materials", [UNNAMED] * _count(materials[1])))
        elif counters := _COUNTERS.fullmatch(piece):
            said.append(("counters", {counters[2].title(): number} if (number := _count(counters[1])) else {}))
        elif piece.lower() in ("this turn", "summoned this turn"):
            said.append(("this_turn", True))
        elif piece.lower() == "set this turn":
            said += [("this_turn", True), ("position", "set")]
        else:
            return None
    details: dict[str, Any] = {}
    for key, now in said:
        details[key] = _together(key, details.get(key, now), now)
        if details[key] is None:
            raise InputError(f'"({text})" gives the card\'s `{key}` twice. Keep one.')
    return details


def _together(key: str, before: Any, now: Any) -> Any:
    """What two values for one key mean together, or None if they disagree."""
    if before == now:
        return now
    if key == "counters" and before.keys().isdisjoint(now):
        return before | now
    return _TWO_WORD_POSITIONS.get((min(before, now), max(before, now))) if key == "position" else None


def _count(text: str) -> int:
    return int(text) if text.isdecimal() else 0
