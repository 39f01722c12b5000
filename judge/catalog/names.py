"""Works out which official English name a typed name means."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, NamedTuple

from judge import knowledge
from judge.catalog import suggestions
from judge.catalog.folding import key_of, words_of
from judge.catalog.store import Store

Via = Literal["name", "nickname", "part", "language", "passcode", "artwork", "old version"]

_SHORTEST_PART = 3
_SHORTEST_CUT_WORD = 5


class Reading(NamedTuple):
    """One name and how it was reached, or else the candidates, best first."""

    name: str | None = None
    via: Via = "name"
    candidates: tuple[str, ...] = ()
    ambiguous: bool = False


class Names:
    def __init__(self, shipped: Collection[str], store: Store | None) -> None:
        self._shipped = shipped
        self._store = store

    def read(self, typed: str) -> Reading:
        key = key_of(typed)
        if not key:
            return Reading()
        if full := self._full_names(typed, key):
            return _one_of(full, "name")
        nicknamed = sorted(self._nicknames.get(key, ()), key=lambda name: name not in self._shipped)
        if nicknamed and key not in self._families:
            return _one_of(nicknamed, "nickname")
        translated = self._store.translations_of(key) if self._store else []
        whole, cut, inside = self._holders(key)
        if nicknamed or (whole and key in self._families):
            return Reading(candidates=_unique([*nicknamed, *translated, *whole, *cut]), ambiguous=True)
        if translated:
            return _one_of([*translated, *whole], "language")
        if whole and len(whole) + len(cut) > 1:
            return Reading(candidates=(*whole, *cut), ambiguous=True)
        if whole and len(key) >= _SHORTEST_PART:
            return Reading(whole[0], "part")
        if cut and not whole:
            return self._unfinished(key, cut)
        return Reading(candidates=_unique([*whole, *self._suggest(typed, key, inside)]))

    def is_full(self, typed: str) -> bool:
        return bool(self._full_names(typed, key_of(typed)))

    def complete(self, start: str) -> list[str]:
        """The cards that a nickname means, then names that start so, then names with a word that does."""
        key = key_of(start)
        if not key:
            return sorted({*self._shipped, *self._spellings.values()})
        whole, cut, _ = self._holders(key)
        held = sorted([*whole, *cut], key=lambda name: (not key_of(name).startswith(key), name not in self._shipped))
        return list(_unique([*self._nicknames.get(key, ()), *held]))

    def _full_names(self, typed: str, key: str) -> list[str]:
        names = {*self._listed.get(key, ()), *(self._store.names_with_key(key) if self._store else ())}
        # "Rai-Mei" and "Raimei" are different cards, and only their punctuation tells them apart.
        return [name for name in names if name.casefold() == typed.strip().casefold()] or sorted(names)

    def _holders(self, key: str) -> tuple[list[str], list[str], list[str]]:
        """The names that hold the key as whole words, up to the middle of a word, and from the middle of one."""
        names = {name for listed, names in self._listed.items() if key in listed for name in names}
        names.update(self._store.names_holding(key) if self._store else ())
        whole: list[str] = []
        cut: list[str] = []
        inside: list[str] = []
        for name in sorted(names, key=lambda name: (name not in self._shipped, len(name), name)):
            words = words_of(name)
            joined = "".join(words)
            edges = {0, *accumulate(map(len, words))}
            ends = {start + len(key) for start in edges if joined.startswith(key, start)}
            (whole if ends & edges else cut if ends else inside).append(name)
        return whole, cut, inside

    def _unfinished(self, key: str, holders: list[str]) -> Reading:
        """Text that stops inside a word may be a slip instead: "Magical Cylinder" is one letter short of a card
        that it does not mean."""
        close = suggestions.close_spellings(key, self._spellings)
        if close:
            return Reading(candidates=_unique([*close, *holders]))
        if len(holders) > 1:
            return Reading(candidates=tuple(holders), ambiguous=True)
        return Reading(holders[0], "part") if len(key) >= _SHORTEST_CUT_WORD else Reading(candidates=tuple(holders))

    def _suggest(self, typed: str, key: str, inside: list[str]) -> list[str]:
        close = suggestions.close_spellings(key, self._spellings)
        # Without the store most real cards are unknown, so a loose likeness would call them typos.
        if close or not self._store:
            return close
        translated = [
            name
            for other in suggestions.other_language_keys(key, self._store)
            for name in self._store.translations_of(other)
        ]
        nicknames = {nickname: names[0] for nickname, names in self._nicknames.items() if len(names) == 1}
        loose = suggestions.loose_likenesses(words_of(typed), nicknames | self._spellings, self._shipped)
        found = [*loose.strong, *inside, *translated, *loose.weak]
        return list(_unique(found)[: suggestions.MOST])

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """Every card at hand by its key, shipped cards first, since the first wins a tie."""
        shipped = {key_of(name): name for name in self._shipped}
        return shipped | self._store.names_by_key() if self._store else shipped

    @cached_property
    def _listed(self) -> Mapping[str, list[str]]:
        """The real names that are known without a store, by key."""
        listed: dict[str, list[str]] = {}
        for name in {*self._shipped, *name_facts("nicknames"), *name_facts("lookalikes")}:
            listed.setdefault(key_of(name), []).append(name)
        return listed

    @cached_property
    def _nicknames(self) -> Mapping[str, list[str]]:
        meanings: dict[str, list[str]] = {}
        for name, nicknames in name_facts("nicknames").items():
            for nickname in nicknames:
                meanings.setdefault(key_of(nickname), []).append(name)
        return meanings

    @cached_property
    def _families(self) -> set[str]:
        return set(map(key_of, name_facts("families")))


def shipped_entries() -> dict[str, Any]:
    """The entries of `rulings/cards/`, by name."""
    return {entry["name"]: entry for entries in knowledge.load("cards").values() for entry in entries}


def name_facts(section: str) -> Any:
    """A section of `rulings/nicknames.yaml`."""
    return knowledge.load("nicknames")["nicknames"][section]


def _unique(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))


def _one_of(names: Iterable[str], via: Via) -> Reading:
    distinct = _unique(names)
    return Reading(distinct[0], via) if len(distinct) == 1 else Reading(candidates=distinct, ambiguous=True)
