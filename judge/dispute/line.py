"""One play on one line, such as `B: Raigeki Break cost Sangan -> Dark Magician`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.cards.card import Card
from judge.catalog import Catalog
from judge.dispute.schema import UNNAMED
from judge.errors import InputError

_PLAYER = re.compile(r"\s*([AB])\s*:\s*", re.IGNORECASE)
_OWNER = re.compile(r"([AB])['’]s\s+", re.IGNORECASE)
_VERB = re.compile(
    r"(?:(normal|tribute|flip|special)[ -])?(summon|attack|flip|special|set|switch|trigger|activate|chain)(?:e?s)?\b:?\s*",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"\s*(->|→)\s*|[\s,;(]+(target(?:s|ing)?|cost|discarding|tribut(?:e|ing)|materials?|choos(?:e|ing)|option|effect"
    r"|declar(?:e|ing)|result|at|from|attacks)\b\s*[:=]?\s*",
    re.IGNORECASE,
)
_KEY_NAMES = {
    "->": "target",
    "→": "target",
    "tar": "target",
    "dis": "cost",
    "cos": "cost",
    "tri": "tribute",
    "mat": "materials",
}
_KEY_NAMES |= {"cho": "choose", "dec": "declare", "opt": "option", "eff": "effect", "res": "result", "att": "attacks"}
_CARD_KEYS = ("target", "cost", "tribute", "materials", "choose", "attacks")
_DIRECT = re.compile(r"\s*\bdirect(?:ly)?$", re.IGNORECASE)
_LIST_MARKS = (r"\s*[+;]\s*", r"\s*[+;,]\s*", r"\s*[+;,]\s*|\s+and\s+")
_MAX_KEYS = 12


class Named(NamedTuple):
    card: Card
    typed: str
    side: str | None = None
    """Whose it is, when written as "B's Sangan"."""
    known: bool = True


class Play(NamedTuple):
    by: str | None
    verb: str | None
    subject: Named
    cards: dict[str, list[Named]]
    values: dict[str, Any]


def named(text: str, catalog: Catalog) -> Named:
    text = text.strip()
    text = text[:-1].strip() if text.endswith(")") and "(" not in text else text
    owner = _OWNER.match(text)
    typed = text[owner.end() :] if owner else text
    card = Card(UNNAMED) if typed in ("", UNNAMED) else catalog.find(typed).card
    return Named(card or Card(typed), typed, owner[1].upper() if owner else None, card is not None)


def named_list(text: str, catalog: Catalog) -> list[Named]:
    """Card names may hold commas and "and" themselves, so the text is split only as far as it has to be."""
    readings = [[named(text, catalog)]] + [
        [named(piece, catalog) for piece in re.split(mark, text)] for mark in _LIST_MARKS
    ]
    return next((reading for reading in readings if all(each.known for each in reading)), readings[1])


def _splits(text: str, marks: list[re.Match[str]], start: int, key: str) -> Iterator[list[tuple[str, str]]]:
    """Every way to read the key words in the text as keys, or as part of a card's name."""
    yield [(key, text[start:])]
    for index, mark in enumerate(marks):
        word = (mark[1] or mark[2]).lower()
        for rest in _splits(text, marks[index + 1 :], mark.end(), _KEY_NAMES.get(word[:3], word)):
            yield [(key, text[start : mark.start()]), *rest]


def _reading(by: str | None, verb: str | None, pieces: list[tuple[str, str]], catalog: Catalog) -> Play:
    cards: dict[str, list[Named]] = {}
    values: dict[str, Any] = {}
    for key, text in pieces[1:]:
        if key == "attacks":
            verb, key = "attack", "target"
        if key in _CARD_KEYS:
            cards[key] = cards.get(key, []) + (named_list(text, catalog) if text.strip() else [])
        else:
            values[key] = text.strip(" )")
    return Play(by, verb, named(pieces[0][1], catalog), cards, values)


def _doubtfulness(play: Play) -> tuple[int, ...]:
    names = [play.subject, *(each for listed in play.cards.values() for each in listed)]
    # An unknown name that has swallowed a key word is the worse reading.
    unknown = sum(len(each.typed) for each in names if not each.known)
    inexact = sum(each.typed.casefold() != each.card.name.casefold() for each in names)
    return unknown, len(play.values), inexact, len(names)


def parse(text: str, catalog: Catalog) -> Play:
    player = _PLAYER.match(text)
    by, rest = (player[1].upper(), text[player.end() :]) if player else (None, text.strip())
    if not rest.strip():
        raise InputError(f'"{text}" names no card. Write a play as "A: Heavy Storm".')
    starts: list[tuple[str | None, str]] = [(None, rest)]
    if verb := _VERB.match(rest):
        word = {"flip": "flip", "special": "special"}.get((verb[1] or "").lower(), verb[2].lower())
        starts.append((word, " " + re.sub(r"(?i)^with\s+", "", rest[verb.end() :])))
    readings = []
    for word, tail in starts:
        tail = _DIRECT.sub(" ", tail) if word == "attack" or " attacks " in tail.lower() else tail
        marks = list(_KEY.finditer(tail))[:_MAX_KEYS]
        readings += [_reading(by, word, pieces, catalog) for pieces in _splits(tail, marks, 0, "")]
    # A bare verb is a play with an unnamed card, even where a card has that word in its name.
    bare = [play for play in readings if play.verb and play.subject.card.name == UNNAMED and not play.values]
    return bare[0] if bare and not bare[0].cards and verb else min(readings, key=_doubtfulness)
