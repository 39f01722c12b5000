"""Every card that the product knows: the shipped cards, and the store's when one is installed."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from judge import knowledge
from judge.cards.card import Card, Spec, card_from_entry, listed
from judge.catalog.names import Names, Via, name_facts, shipped_entries
from judge.catalog.personal import personal_cards, stated_card
from judge.catalog.record import MAX_NAME_LENGTH, MAX_PASSCODE, Printing
from judge.catalog.store import limits_date, open_store
from judge.patterns import regex

_REMEMBERED = 4096
_ARTWORK_RANGE = range(1, 10)
_PASSCODE = regex(r"#?([0-9]{3,10})")
_NAMES_A_TOKEN = regex(r'Tokens?"')


class Match(NamedTuple):
    """What a typed name could mean. Without `card`, `candidates` are the cards it could be, best first."""

    card: Card | None
    candidates: tuple[str, ...] = ()
    ambiguous: bool = False
    via: Via = "name"
    lacking: str | None = None
    """The official name, when the text surely means a real card that is neither shipped nor in the store."""


class Catalog:
    def __init__(self) -> None:
        self._shipped = shipped_entries()
        self._store = open_store()
        self._names = Names(self._shipped, self._store)
        # Bounded, so that memory does not grow with the number of disputes.
        self._printing = lru_cache(_REMEMBERED)(self._read_printing)
        self.exact = lru_cache(_REMEMBERED)(self._read_exact)
        """The card with this official English name."""
        self._find = lru_cache(_REMEMBERED)(self._read_typed)
        self._personal: dict[str, tuple[Spec, Card | None]] = {}
        if personal := personal_cards(self._in_full):
            # From here on they count as shipped, so that their names are found and completed.
            self._personal = personal
            self._shipped = {name: entry for name, (entry, _) in personal.items()} | self._shipped
            self._names = Names(self._shipped, self._store)
            self.exact.cache_clear()
            self._find.cache_clear()

    def close(self) -> None:
        """Lets go of the store, which Windows cannot replace while it is open."""
        if self._store:
            self._store.close()

    @property
    def has_store(self) -> bool:
        return self._store is not None

    @property
    def limits_date(self) -> str | None:
        """The day (YYYY-MM-DD) as of which the store knows the Forbidden & Limited lists; None if it has none."""
        return limits_date(self._store.sources()) if self._store else None

    def find(self, typed: str) -> Match:
        """The card that a player means. A typo, or a name that fits several cards, gets candidates instead."""
        return self._find(typed)

    def has_full_name(self, typed: str) -> bool:
        """Quicker than `find`, which searches every name for suggestions when there is no such card."""
        return self._names.is_full(typed)

    def personal_entry(self, name: str) -> Spec | None:
        """The card's entry in the user's own `cards.yaml`."""
        return self._personal[name][0] if name in self._personal else None

    def complete(self, start: str) -> list[str]:
        """Official names for a half-typed one, likeliest first."""
        return [name for name in self._names.complete(start) if self.has_store or name in self._shipped]

    def by_passcode(self, code: int) -> Card | None:
        """The card with this passcode, in any artwork. Tokens and old versions give None."""
        match = self._read_passcode(code)
        return None if match.via == "old version" else match.card

    def old_version_of(self, passcode: int) -> Card | None:
        """The current card behind the id that EDOPro gives to its GOAT or pre-errata version."""
        match = self._read_passcode(passcode)
        return match.card if match.via == "old version" else None

    def limit(self, name: str, region: str) -> str | None:
        """`Unlimited`, `Semi-Limited`, `Limited`, `Forbidden` or `Not yet released` in `tcg` or `ocg`, if known."""
        printing = self._printing(name)
        return printing.limits.get(region) if printing else None

    def pendulum_text(self, name: str) -> str:
        printing = self._printing(name)
        return printing.pendulum_text if printing else ""

    def all_cards(self) -> Iterator[Card]:
        """The shipped cards, then the rest of the store by name."""
        yield from filter(None, map(self.exact, self._shipped))
        for printing in self._store.printings() if self._store else ():
            if printing.card.name not in self._shipped:
                yield _with_behaviour(printing)

    def printed_cards(self) -> Iterator[Card]:
        """As `all_cards`, but quick: no card's text is read, so only the shipped cards have behaviour."""
        yield from filter(None, map(self.exact, self._shipped))
        for printing in self._store.printings() if self._store else ():
            if printing.card.name not in self._shipped:
                yield printing.card

    def _read_printing(self, name: str) -> Printing | None:
        return self._store.named(name) if self._store else None

    def _in_full(self, typed: str) -> Card | None:
        match = self._read_typed(typed)
        return (match.card or (Card(match.lacking) if match.lacking else None)) if match.via == "name" else None

    def _read_exact(self, name: str) -> Card | None:
        if name in self._personal:
            return stated_card(*self._personal[name])
        printing = self._printing(name)
        if entry := self._shipped.get(name):
            card = card_from_entry(entry, "shipped")
            return card._replace(text=printing.card.text) if printing else card
        return _with_behaviour(printing) if printing else None

    def _read_typed(self, typed: str) -> Match:
        if card := self.exact(typed):
            return Match(card)
        if len(typed) > MAX_NAME_LENGTH:
            return Match(None)
        digits = _PASSCODE.fullmatch("".join(unicodedata.normalize("NFKC", typed).split()))
        # A short number is more often part of a name ("101") than a passcode without its zeros.
        if digits and ((match := self._read_passcode(int(digits[1]))).card or len(digits[1]) > 4):
            return match
        reading = self._names.read(typed)
        if reading.name is None:
            return Match(None, reading.candidates, reading.ambiguous)
        card = self.exact(reading.name)
        return Match(card, via=reading.via, lacking=None if card else reading.name)

    def _read_passcode(self, code: int) -> Match:
        if not 0 < code <= MAX_PASSCODE:
            return Match(None)
        if card := self._numbered(code):
            return Match(card, via="passcode")
        if self._store and (stand_in := self._store.stand_in(code)):
            role, stands_for = stand_in
            card = self._numbered(stands_for) if stands_for else None
            return Match(card, via="old version" if role == "old version" else "artwork")
        # Alternate artworks count up from the card's own passcode, but so do the Tokens that it makes.
        below = next(filter(None, (self._numbered(code - step) for step in _ARTWORK_RANGE)), None)
        if below and not self._has_neighbours(below):
            return Match(below, via="artwork")
        return Match(None)

    def _numbered(self, code: int) -> Card | None:
        if name := self._shipped_passcodes.get(code):
            return self.exact(name)
        printing = self._store.numbered(code) if self._store else None
        if printing is None:
            return None
        return self.exact(printing.card.name) if printing.card.name in self._shipped else _with_behaviour(printing)

    @cached_property
    def _shipped_passcodes(self) -> dict[int, str]:
        printed = {entry.get("ids", {}).get("passcode"): name for name, entry in self._shipped.items()}
        return printed | dict(name_facts("second_passcodes"))

    def _has_neighbours(self, card: Card) -> bool:
        """Whether the passcodes just above the card's may be Tokens, or other cards that the store would know."""
        return bool(_NAMES_A_TOKEN.search(card.text)) or card.name in name_facts("passcode_neighbours")


def _with_behaviour(printing: Printing) -> Card:
    """Decides the behaviour of a card that is not shipped."""
    card = printing.card
    if card.kind == "monster" and "Normal" in card.types and "Pendulum" not in card.types:
        return _apart_from_lookalikes(card._replace(behaviour={"effects": []}, origin="plain"))
    if not card.text or not card.kind:
        return card
    from judge.reader import read_card  # The grammar is loaded only when a card needs it.

    return _apart_from_lookalikes(read_card(card, printing.pendulum_text))


def _apart_from_lookalikes(card: Card) -> Card:
    seeming = [archetype for word, archetype in knowledge.load("lookalikes")["lookalikes"].items() if word in card.name]
    if not seeming:
        return card
    others = listed(card.behaviour.get("not_archetypes"))
    return card._replace(behaviour={**card.behaviour, "not_archetypes": others + seeming})
