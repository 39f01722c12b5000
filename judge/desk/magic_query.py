"""Works out what was asked of `judge magic`: an era, two eras, a date, a term, the map, or a question."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from judge import knowledge
from judge.desk.magic import Change, Counterpart, Era, Term, changes, counterparts, eras, terms
from judge.desk.magic_dates import InForce, in_force, looks_like_date
from judge.desk.magic_rules import MAP_PREFIX, PREFIX, WHOLE_MAP
from judge.desk.rule_search import LONGEST_QUERY, find_rules
from judge.errors import InputError
from judge.spelling import did_you_mean

_BETWEEN_ERAS = frozenset({"vs", "vs.", "versus", "and", "to", "with"})
_DATE_IN_QUESTION = re.compile(
    r"\b(?:era|rules|edition|version)\b.*\b(?:in|on|during) ((?:\w+,? ){0,2}\d{4}(?:-\d+){0,2})\W*$"
)


class Comparison(NamedTuple):
    older: Era
    newer: Era
    changes: tuple[Change, ...]


class CrossMap(NamedTuple):
    rows: tuple[Counterpart, ...]


Found = Era | Comparison | InForce | Term | CrossMap


def look_up(query: str) -> Found | None:
    """A first word of turn, compare, date, term or map says which kind is meant, and may be left out."""
    text = " ".join(query[:LONGEST_QUERY].casefold().split())
    kind, _, rest = text.partition(" ")
    if kind == "map":
        return _map_rows(rest)
    if kind == "date":
        return in_force(date.today().isoformat() if rest in ("", "today", "now") else rest)
    if found := _named(text):
        return found
    if kind == "term" and not rest:
        raise InputError(f"Name a term. They are {', '.join(terms())}.")
    if kind in ("turn", "era", "term") and (found := _named(rest)):
        return found
    if kind == "compare" and (found := _two_eras(rest)):
        return found
    if kind in ("turn", "era", "compare") and len(rest.split()) <= (2 if kind == "compare" else 1):
        wrong = next((word for word in rest.split() if not _era(word)), None)
        cause = f'"{wrong}" is not an era.{did_you_mean(wrong, eras())}' if wrong else "Name the eras."
        example = "compare alpha m10" if kind == "compare" else "turn alpha"
        raise InputError(f"{cause} They are {', '.join(eras())}, as in: judge magic {example}")
    if (asked := _DATE_IN_QUESTION.search(text)) and looks_like_date(asked[1]):
        return in_force(asked[1])
    return _eras_in_question(text) or next(_matches(rest if kind == "term" else text), None)


def _named(text: str) -> Found | None:
    if era := _era(text):
        return era
    if comparison := _two_eras(text):
        return comparison
    if looks_like_date(text):
        return in_force(text)
    key = _name_in("terms", text)
    return terms()[key] if key else None


def _name_in(file: str, text: str) -> str | None:
    for key, entry in knowledge.load("magic")[file].items():
        if text.removeprefix(PREFIX) in (key, entry["title"].casefold(), *entry["names"]):
            return str(key)
    return None


def _era(text: str) -> Era | None:
    key = _name_in("eras", text)
    return eras()[key] if key else None


def _era_or_year(text: str) -> Era | None:
    found = in_force(text).eras if re.fullmatch(r"\d{4}", text) else ()
    # A year in which the rules changed names the era that it brought.
    return found[-1] if found else _era(text)


def _two_eras(text: str) -> Comparison | None:
    words = [word for word in text.replace(",", " ").split() if word not in _BETWEEN_ERAS]
    for cut in range(1, len(words)):
        first, second = _era_or_year(" ".join(words[:cut])), _era_or_year(" ".join(words[cut:]))
        if first and second:
            return _compare(first, second)
    return None


def _eras_in_question(text: str) -> Comparison | None:
    line = f" {' '.join(re.findall(r'[a-z0-9]+', text))} "
    named = [
        eras()[key]
        for key, entry in knowledge.load("magic")["eras"].items()
        if any(f" {name} " in line for name in entry["names"])
    ]
    return _compare(*named) if len(named) == 2 else None


def _compare(first: Era, second: Era) -> Comparison:
    older, newer = sorted((first, second), key=lambda era: era.began)
    return Comparison(older, newer, tuple(changes(older, newer)))


def _map_rows(text: str) -> CrossMap | None:
    rows = counterparts()
    if not text:
        return CrossMap(tuple(rows.values()))
    if text in rows:
        return CrossMap((rows[text],))
    return next((found for found in _matches(text) if isinstance(found, CrossMap)), None)


def _matches(text: str) -> Iterator[Found | None]:
    """The answers to a question, best first: Magic's own, then the counterpart of a Yu-Gi-Oh! rule."""
    for rule, _ in (*find_rules(text, only_magic=True), *find_rules(text)[:1]):
        if rule.id == WHOLE_MAP:
            yield _map_rows("")
        elif rule.magic or rule.id.startswith(MAP_PREFIX):
            yield _map_rows(rule.magic or rule.id.removeprefix(MAP_PREFIX))
        elif rule.id.startswith(PREFIX):
            yield _named(rule.id)
