"""Reads a `.ydk` file, a `ydke://` link or a typed list into rows, each in its deck."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from judge.desk.deck import ydke
from judge.desk.deck.lines import DECK_TITLES, Deck, Heading, Reading, heading, passcode, readings, tidy
from judge.errors import InputError

MAX_CHARACTERS = 1_000_000
MAX_ROWS = 1000
MAX_LINE = 500
_COMMENT = ("#", "//")
_DECK_THEN_CARDS = re.compile(r"((?:main|extra|side) ?(?:deck|board)?(?: ?\([0-9]+\))?) ?: ?(.+)", re.IGNORECASE)
_ABOUT_THE_LIST = re.compile(
    r"(?:(?:deck|player|duelist) ?)?(?:name|deck|player|duelist|event|date|format|author|notes?|(?:konami )?id) ?:"
    r"|created by |https?://|sep=|```"
    r"|(?:\W*(?:qty|quantity|count|copies|amount|number|cards?|name)\b){2,4}\W*$",
    re.IGNORECASE,
)
_BROKEN_CELL = re.compile(r"(?:^|[,;\t])(#(?:N/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV/0)!))(?=$|[,;\t])")
_ORDINAL = re.compile(r"([0-9]{1,3})[.)]\s+(.+)")
_COUNT_THEN_NAME = re.compile(r"[0-9]{1,2}[xX×]? +[^\s,;]")
_NEXT_CARD = re.compile(r"[,;] (?=[0-9]{1,2}[xX×]? \S)")


class Row(NamedTuple):
    readings: tuple[Reading, ...]
    """The first is the whole row as one card's name."""
    deck: Deck | None
    """None where no heading says."""
    line: int | None = None
    above_list: bool = False
    """It stands where a title would: above the Main Deck's heading, or alone at the top."""

    @property
    def text(self) -> str:
        return self.readings[0].name


class Section(NamedTuple):
    heading: Heading
    line: int
    deck: Deck


class DeckList(NamedTuple):
    file: str
    rows: list[Row]
    sections: list[Section]


def read_deck_list(text: str, file: str) -> DeckList:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"is longer than a deck list's limit of {MAX_CHARACTERS:,} characters.", file)
    lines = [tidy(line) for line in text.split("\n")]
    uncommented = "\n".join(line for line in lines if not line.startswith(_COMMENT))
    if ydke.SCHEME.search(uncommented):
        decks = ydke.read_link(uncommented, file)
        rows = [Row((Reading(f"{code:08}", 1, "none"),), deck) for deck, codes in decks.items() for code in codes]
        found = DeckList(file, rows, [])
    else:
        found = _read_lines(lines, file)
    if len(found.rows) > MAX_ROWS:
        raise _too_many_rows(file)
    if not found.rows:
        raise InputError('lists no cards. Give a .ydk file, a ydke:// link, or lines such as "3 Sangan".', file)
    return found


def _too_many_rows(file: str) -> InputError:
    return InputError(f"is longer than a deck list's limit of {MAX_ROWS:,} entries.", file)


def _read_lines(lines: list[str], file: str) -> DeckList:
    filled = [(number, line) for number, line in enumerate(lines, 1) if any(map(str.isalnum, line))]
    if len(filled) > 3 * MAX_ROWS:
        raise _too_many_rows(file)
    is_ydk = 2 * sum(passcode(line) is not None for _, line in filled) > sum(line[0] != "#" for _, line in filled)
    numbered = _is_numbered([line for _, line in filled])
    found = DeckList(file, [], [])
    for number, line in filled:
        if broken := _BROKEN_CELL.search(line):
            raise InputError(f"holds the spreadsheet error {broken[1]}. Type that cell's count or name.", file, number)
        cards = _take_heading(line, number, found, is_ydk=is_ydk)
        if not cards or cards.startswith(_COMMENT) or _ABOUT_THE_LIST.match(cards):
            continue
        if numbered and (ordinal := _ORDINAL.fullmatch(cards)):
            cards = ordinal[2]
        deck = found.sections[-1].deck if found.sections else None
        for part in _NEXT_CARD.split(cards) if _COUNT_THEN_NAME.match(cards) else [cards]:
            if len(part) > MAX_LINE:
                raise InputError(
                    f"is longer than the limit of {MAX_LINE} characters. Put one card a line.", file, number
                )
            found.rows.append(Row(tuple(readings(part)), deck, number))
            if len(found.rows) > MAX_ROWS:
                raise _too_many_rows(file)
    return found._replace(rows=_place_unheaded(found))


def _is_numbered(lines: list[str]) -> bool:
    """Whether `1.`, `2.`, `3.`, `4.` number the lines, rather than count copies."""
    numbers = [int(found[1]) for line in lines if (found := _ORDINAL.fullmatch(line))]
    return any(numbers[start : start + 4] == [1, 2, 3, 4] for start in range(len(numbers)))


def _take_heading(line: str, number: int, found: DeckList, *, is_ydk: bool) -> str:
    """Opens the section that the line heads, if any, and returns what is left of the line."""
    title, rest = heading(line) if len(line) <= MAX_LINE else None, ""
    if not title and (inline := _DECK_THEN_CARDS.fullmatch(line)):
        title, rest = heading(inline[1]), "" if inline[2].casefold() in ("none", "-", "n/a", "empty") else inline[2]
    if not title:
        return line
    # In a .ydk file, other "#" lines are comments, whatever they say.
    if title.kind != "total" and not (is_ydk and line[0] == "#" and not re.match(r"#\W*(main|extra|side)", line, re.I)):
        deck = _deck_under(title, found)
        if title.kind == "main" and any(row.deck == "main" for row in found.rows) and _has(found, "main"):
            raise InputError("starts a second Main Deck. Check one deck at a time.", found.file, number)
        found.sections.append(Section(title, number, deck))
    return rest


def _has(found: DeckList, kind: str) -> bool:
    return any(section.heading.kind == kind for section in found.sections)


def _deck_under(title: Heading, found: DeckList) -> Deck:
    """A heading such as "Monsters" may open a deck, or only divide the one that is open."""
    for deck in DECK_TITLES:
        if title.kind == deck:
            return deck
    usual: Deck = "extra" if title.kind == "extra monsters" else "main"
    current = found.sections[-1].deck if found.sections else None
    held = Counter(row.deck or "main" for row in found.rows)
    if current == "side" and (held[usual] or not held["side"]):
        return "side"
    if current == "extra" and title.kind == "monsters" and not held["extra"]:
        return "extra"
    return usual


def _place_unheaded(found: DeckList) -> list[Row]:
    unheaded = [row for row in found.rows if row.deck is None]
    opening = found.sections[0].heading.kind if found.sections else None
    # A few lines above the first of the Main Deck's headings are a title; above "Spells", they are the monsters.
    titles = len(unheaded) if opening == "main" or (opening == "monsters" and len(unheaded) < 6) else 1
    has_extra = any(section.deck == "extra" for section in found.sections)
    rows = []
    for place, row in enumerate(found.rows):
        if row.deck is None:
            following = found.rows[place + 1].line if found.rows[place + 1 :] else None
            apart = opening in ("main", "monsters") or following != (row.line or 0) + 1
            row = row._replace(deck="main" if has_extra else None, above_list=place < titles and apart)
        rows.append(row)
    return rows
