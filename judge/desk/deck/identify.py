"""Works out which card each row of a deck list means, and how many copies."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from judge.cards.card import Card
from judge.catalog import Catalog, Match
from judge.catalog.folding import key_of
from judge.desk.deck.decklist import DeckList, Row
from judge.desk.deck.lines import Deck, Reading, Style, passcode
from judge.errors import InputError
from judge.spelling import nearest

MAX_UNREAD_NAMES = 100
_LONGEST_TITLE = 3
_MISSPELT = 0.8
_LONE_COUNT = re.compile("(?<![0-9])[1-3](?![0-9])")
_TWO_COLUMNS = " From a spreadsheet, keep only the columns of counts and names."
_USUAL_COUNTS = range(1, 4)
_IN_FULL = ("name", "language", "passcode")


class Holding(NamedTuple):
    """The copies of one card on one row."""

    typed: str
    match: Match
    deck: Deck
    line: int | None
    copies: int
    fewest: int
    most: int
    """`fewest` and `most` bound the deck's share of a row that could not be read: it may be a remark."""

    @property
    def card(self) -> Card | None:
        return self.match.card

    @property
    def name(self) -> str | None:
        return self.card.name if self.card else self.match.lacking

    @property
    def passcode(self) -> int | None:
        return passcode(self.typed)

    @property
    def label(self) -> str:
        return self.name or self.typed

    @property
    def key(self) -> str:
        """The same for every copy of a card, however it was written."""
        return self.name or f"?{self.passcode or key_of(self.typed)}"


class Holdings(NamedTuple):
    file: str
    cards: list[Holding]
    notes: list[str]

    def count(self, deck: Deck) -> int:
        return sum(each.copies for each in self.cards if each.deck == deck)

    def bounds(self, deck: Deck) -> tuple[int, int]:
        held = [each for each in self.cards if each.deck == deck]
        return sum(each.fewest for each in held), sum(each.most for each in held)


def identify(deck_list: DeckList, catalog: Catalog) -> Holdings:
    chosen = _read_rows(deck_list, catalog)
    styles = Counter(reading.style for reading, match in chosen if _is_named(match) and not passcode(reading.name))
    found = Holdings(deck_list.file, [], [])
    by_type = False
    for row, (reading, match) in zip(deck_list.rows, chosen, strict=True):
        if not found.cards and _is_title(row, reading, match, styles, deck_list, catalog):
            found.notes.append(f'Line {row.line}, "{row.text}", was read as a title.')
            continue
        if reading.style == "none" and match.card and styles["number last"]:
            reading, match = _recount(row, match, styles, catalog)
        if reading.copies:
            holding = _holding(row, reading, match)
            by_type |= row.deck is None and holding.deck == "extra"
            found.cards.append(holding)
    if not any(each.name or each.passcode or each.fewest for each in found.cards) and not deck_list.sections:
        raise InputError("does not look like a deck list: no line names a known card." + _TWO_COLUMNS, deck_list.file)
    if by_type:
        found.notes.append("The list has no Extra Deck heading, so its Extra Deck monsters were counted there.")
    found.notes.extend(_miscounted_headings(deck_list, found))
    return found


def _read_rows(deck_list: DeckList, catalog: Catalog) -> list[tuple[Reading, Match]]:
    chosen, unread = [], set()
    for row in deck_list.rows:
        reading, match = _choose(row, catalog)
        chosen.append((reading, match))
        if catalog.has_store and not _is_named(match) and passcode(reading.name) is None:
            unread.add(row.text)
        if len(unread) > MAX_UNREAD_NAMES:
            cause = f"does not look like a deck list: more than {MAX_UNREAD_NAMES} lines name no card."
            raise InputError(cause, deck_list.file)
    return chosen


def _choose(row: Row, catalog: Catalog) -> tuple[Reading, Match]:
    whole, *splits = row.readings
    if card := catalog.exact(whole.name):
        return whole, Match(card)
    # Names are compared without punctuation, so "Morphing Jar (2)" as a whole would be "Morphing Jar #2".
    marked = [each for each in splits if each.style == "marked"]
    first = [each for each in splits if each.style == "number first"]
    last = [each for each in splits if each.style == "number last"]
    tried = []
    for reading in [*marked, *first] if marked else [*first, whole, *last]:
        match = _look_up(reading.name, catalog)
        if _is_named(match) and match.via in _IN_FULL:
            return reading, match
        tried.append((reading, match))
    plausible = [pair for pair in tried if marked or pair[0].copies in _USUAL_COUNTS]
    return next((pair for pair in tried if _is_named(pair[1])), plausible[0])


def _look_up(name: str, catalog: Catalog) -> Match:
    code = passcode(name)
    match = catalog.find(name if code is None else f"{code:08}")
    # Only a card's text tells its other artworks from the Tokens that it makes.
    return Match(None) if match.via == "artwork" and not (match.card and match.card.text) else match


def _is_named(match: Match) -> bool:
    return bool(match.card or match.lacking)


def _recount(row: Row, match: Match, styles: Counter[Style], catalog: Catalog) -> tuple[Reading, Match]:
    """In a list that writes "Sangan 1", "Harpie Lady 3" may be three of another card."""
    whole = row.readings[0]
    for split in row.readings:
        if split.style == "number last" and (other := _look_up(split.name, catalog)).card and other.via in _IN_FULL:
            if styles["none"] == 1 and not styles["marked"] and not styles["number first"]:
                return split, other
            return whole, Match(None, (whole.name, f"{split.copies}x {other.card.name}"), ambiguous=True)
    return whole, match


def _is_title(
    row: Row, reading: Reading, match: Match, styles: Counter[Style], deck_list: DeckList, catalog: Catalog
) -> bool:
    if passcode(reading.name) or len(deck_list.rows) == 1:
        return False
    if reading.style == "marked" or (reading.style == "number first" and reading.copies in _USUAL_COUNTS):
        return False
    opening = deck_list.sections[0].heading.kind if deck_list.sections else None
    headed = row.above_list and opening in ("main", "monsters")
    if _is_named(match):
        # A deck is often named after a card. It is a title if a heading follows, or if only it has no count.
        alone = styles["none"] == 1 and _others_are_counted(deck_list)
        return row.above_list and reading.style == "none" and (headed or alone)
    if headed:
        return True
    if nearest(reading.name, match.candidates, _MISSPELT):
        return False
    if row.above_list:
        return True
    # With nothing to set it apart, a title must be unlike every card's line, and surely no card.
    at_the_top = row in deck_list.rows[:_LONGEST_TITLE] and all(
        section.line > (row.line or 0) for section in deck_list.sections
    )
    no_card = catalog.has_store and not match.ambiguous and not _LONE_COUNT.search(row.text)
    return at_the_top and no_card and not styles["none"] and _others_are_counted(deck_list)


def _others_are_counted(deck_list: DeckList) -> bool:
    others = deck_list.rows[_LONGEST_TITLE:]
    return bool(others) and all(row.readings[1:] or passcode(row.text) for row in others)


def _holding(row: Row, reading: Reading, match: Match) -> Holding:
    deck = row.deck or ("extra" if match.card and match.card.in_extra_deck else "main")
    counts = [reading.copies]
    if not _is_named(match) and reading.style == "none" and passcode(reading.name) is None:
        counts += [each.copies for each in row.readings]
        # It may hold a count in a form that was not recognised.
        counts += map(int, _LONE_COUNT.findall(reading.name))
        counts += [] if match.ambiguous else [0]
    # With no heading and no card, even the deck is unknown.
    fewest = 0 if row.deck is None and not match.card else min(counts)
    return Holding(reading.name, match, deck, row.line, reading.copies, fewest, max(counts))


def _miscounted_headings(deck_list: DeckList, found: Holdings) -> list[str]:
    notes = []
    ends = [section.line for section in deck_list.sections[1:]]
    for section, end in zip(deck_list.sections, [*ends, None], strict=False):
        if section.heading.kind == section.deck:
            listed = found.count(section.deck)
        else:
            lines = range(section.line, end or (deck_list.rows[-1].line or 0) + 1)
            listed = sum(each.copies for each in found.cards if each.line in lines)
        if section.heading.stated not in (None, listed):
            notes.append(f"The heading on line {section.line} says {section.heading.stated}, but {listed} are listed.")
    return notes
