"""What one line of a deck list may mean, before any card is looked up."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal, NamedTuple

Deck = Literal["main", "extra", "side"]
DECK_TITLES: dict[Deck, str] = {"main": "Main Deck", "extra": "Extra Deck", "side": "Side Deck"}

HeadingKind = Literal["main", "extra", "side", "monsters", "spells and traps", "extra monsters", "total"]
Style = Literal["none", "marked", "number first", "number last"]
"""How a line gives its count. A bare number could also be part of the name; `3x` or `(3)` could not."""

_MONSTERS = "monsters?|mons|monstruos?|monstres?|mostri|monstros?"
_SPELLS = "spells?|magics?|zauber(?:karten)?|magicas?|magias?|magies?"
_TRAPS = "traps?|fallen(?:karten)?|trampas?|pieges?|trappole|armadilhas?"
_EXTRA_MONSTERS = "fusions?|synchros?|xyzs?|links?"
_TOTALLED = "main|extra|side|deck|monsters?|spells?|traps?|cards|count|in|of|number"
_HEADING_WORDS: dict[HeadingKind, str] = {
    "main": "main ?(?:deck|board)?|deck(?: ?list)?|(?:deck|mazo) principale?|hauptdeck",
    "extra": "extra ?(?:deck)?(?: monsters)?|ed|fusion deck|(?:deck|mazo) (?:extra|adicional)",
    "side": "side ?(?:deck|board)?|(?:deck|mazo) (?:side|auxiliar|lateral)",
    "monsters": f"(?:(?:normal|effect|ritual|pendulum|tuner|flip|main deck) )?(?:{_MONSTERS})|monsterkarten"
    "|hand ?traps|tuners|pendulums|rituals",
    "spells and traps": f"(?:{_SPELLS})(?: (?:and )?(?:{_TRAPS}))?|{_TRAPS}|s t|backrow",
    "extra monsters": f"(?:{_EXTRA_MONSTERS})(?: (?:and )?(?:{_EXTRA_MONSTERS}))*(?: monsters?)?",
    "total": f"(?:(?:{_TOTALLED}) )*total(?: (?:{_TOTALLED}))*|(?:deck|card) count",
}
_HEADINGS = {
    kind: re.compile(rf"(?:x?(\d{{1,3}})x? )?(?:{words})(?: cards?)?(?: x? ?(\d{{1,3}})x?(?: cards?)?)?")
    for kind, words in _HEADING_WORDS.items()
}
_COUNT = r"(?P<count>[0-9]{1,2})(?:\.0)?"
_COUNTS: tuple[tuple[Style, str], ...] = (
    ("marked", rf"{_COUNT} ?(?:[xX][\s,;:]|(?<! )[xX]-|[×*]|cop(?:y|ies)(?: of)? )\s*(?P<name>.+)"),
    ("marked", rf"[xX×] ?{_COUNT}[\s,;:-]+(?P<name>.+)"),
    ("marked", rf"[(\[][xX×]?{_COUNT}[xX×]?[)\]]\s*(?P<name>.+)"),
    ("marked", rf"(?P<name>.+?)(?:[\s,;:][xX]| ?[×*]) ?{_COUNT}"),
    ("marked", rf"(?P<name>.+?)[\s,;:]{_COUNT} ?(?:[xX×]|cop(?:y|ies))"),
    ("marked", rf"(?P<name>.+?) ?[(\[][xX×]?{_COUNT}[xX×]?[)\]]"),
    ("marked", rf"(?P<name>.+?) ?(?:[\t,;|:=]| [-–—] ) ?{_COUNT}"),
    ("number first", rf"{_COUNT}(?:\s+[-–—]\s|[.)]?\s|[,;|:](?![0-9]{{3}}\b))[\s|]*(?P<name>.+)"),
    ("number first", rf"{_COUNT}x(?P<name>\S.*)"),
    ("number last", rf"(?P<name>.+?) {_COUNT}"),
)
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u00ad\u200b-\u200f\u2060\ufeff]")
_BULLET = re.compile(r"^(?:[-–—*•·●>+|]+\s+|[•·●]|-(?=\w))")
_REMARK = re.compile(r"\s(?://|#\s|<-).*|(?<=[0-9]{4})\s*(?:--|#).*|\s[(\[][A-Z0-9]{2,5}-[A-Z]{0,3}[0-9]{2,3}[)\]]")
_EDGES = " \t,;|*`"


class Heading(NamedTuple):
    kind: HeadingKind
    stated: int | None
    """The number of cards that the heading claims."""


class Reading(NamedTuple):
    name: str
    copies: int
    style: Style


def tidy(line: str) -> str:
    """The line without invisible characters, and with plain spaces and digits."""
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", line)).strip()


def heading(line: str) -> Heading | None:
    letters = "".join(each for each in unicodedata.normalize("NFD", line) if not unicodedata.combining(each))
    words = " ".join(re.findall(r"[^\W_]+", letters.casefold()))
    for kind, pattern in _HEADINGS.items():
        if found := pattern.fullmatch(words):
            stated = found[1] or found[2]
            return Heading(kind, int(stated) if stated else None)
    return None


def readings(line: str) -> list[Reading]:
    """The line as one card's whole name, then each way to split it into a count and a name."""
    text = _unquoted(_REMARK.sub("", _BULLET.sub("", line)))
    text = re.sub(" {2,}", " ", text)
    found = [Reading(text, 1, "none")]
    for style, pattern in _COUNTS:
        if (split := re.fullmatch(pattern, text)) and (name := _unquoted(split["name"])):
            found.append(Reading(name, int(split["count"]), style))
    return found


def passcode(name: str) -> int | None:
    # One card is named "7", and no passcode is that short.
    return int(name) if re.fullmatch("[0-9]{3,10}", name) else None


def _unquoted(text: str) -> str:
    """Drops a spreadsheet's empty cells and quotation marks, but not those of `Maxx "C"`."""
    text = text.strip(_EDGES)
    if quoted := re.fullmatch('"((?:[^"]|"")+)"', text):
        return quoted[1].replace('""', '"')
    return re.sub(r'^"([0-9]{1,2})"(?=[,;\t])|(?<=[,;\t])"([0-9]{1,2})"$', lambda cell: cell[1] or cell[2], text)
