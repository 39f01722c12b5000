"""Gives each name in one dispute its official spelling, and gathers the cards behind them."""

from __future__ import annotations

import re
import string
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from judge.cards.card import Card
from judge.catalog import Catalog, Match
from judge.catalog.folding import key_of, words_of
from judge.dispute.fault import Fault, shown
from judge.dispute.loaded import Path
from judge.dispute.schema import UNNAMED
from judge.spelling import nearest

_MOST_CANDIDATES = 8
_MOST_COMMAS = 3
_SHORTEST_PART = 3
_MOST_UNKNOWN = 200
_STATS = ("atk", "def", "level")
_DECORATED = r"(?i)\d+ ?[x×]? (.+)|(.+) [x×] ?\d+|(.+?) ?\(.+\)"
_FETCH = " If it is a real card, `judge cards update` fetches it."


class Naming:
    def __init__(self, catalog: Catalog) -> None:
        self.cards: dict[str, Card] = {}
        self.resolved: dict[tuple[str, str], None] = {}
        self._catalog = catalog
        self.is_official = catalog.exact
        self._ids: dict[str, str] = {}
        self._own: dict[str, str] = {}
        """The names that this dispute itself defines, by key."""

    def add_id(self, label: str, path: Path) -> None:
        if label == UNNAMED:
            raise Fault('"?" cannot be an id: it means a card whose identity does not matter.', path)
        if label.casefold() in self._ids:
            raise Fault(f"the id {shown(label)} is given to two cards. Give each its own.", path)
        self._ids[label.casefold()] = label

    def is_id(self, typed: str) -> bool:
        return typed.casefold() in self._ids

    def defines(self, typed: str) -> bool:
        return _key(typed) in self._own

    def define(self, card: Card) -> str:
        name = self._own.setdefault(_key(card.name), card.name)
        self.cards.setdefault(name, card)
        return name

    def real(self, typed: str) -> Card | None:
        """The real card that has this full name, give or take case and punctuation."""
        match = self._catalog.find(typed)
        return _card_of(match) if match.via in ("name", "language", "passcode", "artwork") else None

    def describe(self, placed: dict[str, Any]) -> None:
        """Defines the Token, or the monster without effects, that an entry in a zone describes, if it does."""
        typed = placed["card"]
        if typed == UNNAMED or not (placed.get("token") or any(stat in placed for stat in _STATS)):
            return
        # An everyday word may be some card's name in another language.
        if self._is_full_name(typed) or (typed.isdigit() and len(typed) > 4 and self.real(typed)):
            if not placed.get("token"):
                return
            placed["card"] = self._taken(typed, f"{typed} Token")
        atk, defense, level = map(placed.get, _STATS)
        self.define(
            Card(
                placed["card"], "monster", ("Normal",), atk=atk, defense=defense, level=level,
                behaviour={"effects": []}, origin="plain",
            )
        )  # fmt: skip

    def take_official(self, entries: Sequence[Any]) -> bool:
        """Brings in a whole zone at once, if it needs no interpreting."""
        cards = [card for entry in entries if type(entry) is str and (card := self._catalog.exact(entry))]
        if self._own or len(cards) < len(entries):
            return False
        self.cards.update(zip(entries, cards, strict=True))
        return True

    def in_zone(self, typed: str, path: Path) -> str:
        """The name of a card that the dispute brings in."""
        if typed in self.cards or typed == UNNAMED:
            return typed
        if self._own and (own := self._own.get(_key(typed))):
            return own
        if card := self._catalog.exact(typed):
            self.cards[typed] = card
            return typed
        match = self._catalog.find(typed)
        if _is_token(typed) and not self._is_full_name(typed):
            cure = f"{{card: {typed}, token: true, atk: 0, def: 0}}"
            raise Fault(f"{shown(typed)} is no card. Write a Token with its values: {cure}.", path)
        return self._accept(typed, match, path)

    def mentioned(self, typed: str, path: Path) -> str:
        """The id or the name for a mention of a card, which is likeliest one that the dispute already has."""
        if self._ids and (label := self._ids.get(typed.casefold())):
            return label
        if typed in self.cards or typed == UNNAMED:
            return typed
        if own := self._own.get(_key(typed)):
            return own
        if _is_token(typed) and _key(typed) != "token" and not self._catalog.has_full_name(typed):
            return string.capwords(typed) if typed.islower() or typed.isupper() else typed
        match = self._catalog.find(typed)
        if self._is_full_name(typed):
            return self._accept(typed, match, path)
        meant = {card.name} if (card := _card_of(match)) else set(match.candidates if match.ambiguous else ())
        fitting = [name for name in self.cards if name in meant or _is_part(typed, name)]
        if len(fitting) > 1:
            raise _ambiguous(typed, fitting, path)
        if fitting:
            return self._taken(typed, fitting[0])
        if _is_token(typed):
            return "Token"
        if not card and (near := nearest(typed, [*self.cards, *self._ids.values()], 0.85)):
            raise self._unknown(typed, [near], path)
        return self._accept(typed, match, path)

    def regrouped(self, names: Sequence[str]) -> list[tuple[int, str]]:
        """Each name with its index, after joining those that a comma in a list cut apart."""
        if len(names) < 2 or all(map(self.is_official, filter(None, names))):
            return list(enumerate(names))
        exact = list(map(self._is_exact, names))
        whole: list[tuple[int, str]] = []
        index = 0
        while index < len(names):
            length = 1
            if index + 1 < len(names) and names[index] and names[index + 1] and not (exact[index] and exact[index + 1]):
                length = self._pieces_of_one_name(names[index : index + _MOST_COMMAS + 1])
            whole.append((index, names[index] if length == 1 else ", ".join(names[index : index + length])))
            index += length
        return whole

    def listed(self, typed: str) -> list[str]:
        """The names in text that may be a list without its brackets."""
        if "," not in typed or self._is_exact(typed) or _card_of(self._catalog.find(typed)):
            return [typed]
        names = [name for _, name in self.regrouped([piece.strip() for piece in typed.split(",") if piece.strip()])]
        return names if any(self._is_exact(name) or _card_of(self._catalog.find(name)) for name in names) else [typed]

    def _pieces_of_one_name(self, pieces: Sequence[str]) -> int:
        for length in range(len(pieces), 1, -1):
            joined = ", ".join(pieces[:length])
            card = self.cards.get(self._own.get(_key(joined), "")) or _card_of(self._catalog.find(joined))
            # Folding drops commas, so "Dark Magician, Girl" finds a card too.
            if card and _holds_pieces(card.name, pieces[:length]):
                return length
        head, tail = pieces[:2]
        if (card := _card_of(self._catalog.find(head))) and "," in card.name:
            before, _, after = card.name.partition(",")
            if (
                _is_part(head, before)
                and _is_part(tail, after)
                and not (self._is_exact(tail) or _is_part(tail, before))
            ):
                return 2
        # No card's name starts in lower case, so this is the rest of a name, misspelt or not at hand.
        trailing = head[:1].isupper() and re.match(r"(the|of|and) [A-Z]", tail)
        return 2 if trailing and not self._is_full_name(tail) and not self._is_exact(head) else 1

    def _is_exact(self, typed: str) -> bool:
        return (
            self._catalog.exact(typed) is not None or typed in self.cards or typed in ("", UNNAMED) or self.is_id(typed)
        )

    def _is_full_name(self, typed: str) -> bool:
        match = self._catalog.find(typed)
        return match.via == "name" and _card_of(match) is not None

    def _accept(self, typed: str, match: Match, path: Path) -> str:
        if card := _card_of(match):
            self.cards.setdefault(card.name, card)
            return card.name if match.via == "name" else self._taken(typed, card.name)
        if match.ambiguous:
            raise _ambiguous(typed, match.candidates, path)
        if (decorated := re.fullmatch(_DECORATED, typed)) and self.real(name := decorated[decorated.lastindex or 0]):
            cure = f"Write each copy by its name alone, or as {{card: {name}, position: set}} to say more about it."
            raise Fault(f"no card is called {shown(typed)}. {cure}", path)
        if match.candidates or self._catalog.has_store or not key_of(typed):
            raise self._unknown(typed, match.candidates[:3], path)
        if len(self._own) >= _MOST_UNKNOWN:
            raise Fault(f"more names are unknown than the limit of {_MOST_UNKNOWN}. Run `judge cards update`.", path)
        return self.define(Card(typed))

    def _taken(self, typed: str, name: str) -> str:
        self.resolved[typed, name] = None
        return name

    def _unknown(self, typed: str, near: Sequence[str], path: Path) -> Fault:
        cause = f"no card is called {shown(typed)}." if self._catalog.has_store else f"unknown card {shown(typed)}."
        if near:
            cause += f" Did you mean {_either(near)}?"
        if re.search(r" #\d+$", typed):
            cause += " To start a comment, put a space after `#`."
        return Fault(cause if self._catalog.has_store else cause + _FETCH, path)


def _key(name: str) -> str:
    return key_of(name) or name


def _card_of(match: Match) -> Card | None:
    return match.card or (Card(match.lacking) if match.lacking else None)


def _is_token(typed: str) -> bool:
    return typed[-6:].casefold() in (" token", "token")


def _is_part(typed: str, name: str) -> bool:
    """Whether the text is a run of whole words of the name."""
    key, words = key_of(typed), words_of(name)
    edges = {0, *accumulate(map(len, words))}
    joined = "".join(words)
    long_enough = len(key) >= _SHORTEST_PART or key.isdigit()
    return long_enough and any(joined.startswith(key, start) and start + len(key) in edges for start in edges)


def _holds_pieces(name: str, pieces: Sequence[str]) -> bool:
    return [key_of(piece) for piece in name.split(",")] == [key_of(piece) for piece in pieces]


def _either(names: Iterable[str]) -> str:
    *others, last = (f'"{name}"' for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def _ambiguous(typed: str, names: Sequence[str], path: Path) -> Fault:
    more = f" (or {len(names) - _MOST_CANDIDATES} more)" if len(names) > _MOST_CANDIDATES else ""
    return Fault(f"{shown(typed)} could be {_either(names[:_MOST_CANDIDATES])}{more}. Write more of the name.", path)
