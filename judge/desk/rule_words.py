"""Turns a question or a rule into the terms that the search compares: stems, with slang read as the rules' words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from string import ascii_lowercase
from typing import Any

import Stemmer  # type: ignore[import-not-found, unused-ignore]

from judge import knowledge

_WORD = re.compile(r"[^\W_]+")
# Joining words are the subject only where they are talked about: in quotes, or beside a word such as "mean".
_JOINERS = ("then", "and", "also", "when", "if")
_QUOTED_JOINER = re.compile(rf"""["'“”‘’]({"|".join(_JOINERS)})\b""")
_BEFORE_JOINER = frozenset({"vs", "word", "between", "say", "an", "a", "option", "doe"})
_AFTER_JOINER = frozenset({"vs", "mean", "word", "effect", "trigger"})
_PAIR_REACH = 2
_MENTIONED = "word"
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_MARKS = re.compile(r"(?<!\S)[:;](?!\S)|[\"'][:;][\"']")

Phrases = Mapping[tuple[str, ...], list[str]]


_stem_words: Callable[[list[str]], list[str]] = Stemmer.Stemmer("english").stemWords
stemmer_version: Callable[[], str] = Stemmer.version


def stems(text: str) -> list[str]:
    text = text.casefold()
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    text = _MARKS.sub(lambda mark: " colon " if ":" in mark[0] else " semicolon ", text)
    text = _QUOTED_JOINER.sub(rf" {_MENTIONED} \1", text)
    words = _WORD.findall(_THOUSANDS.sub("", text).replace("'", "").replace("’", ""))
    whole = _whole_words()
    return [whole.get(word, stem) for word, stem in zip(words, _stem_words(words), strict=True)]


@cache
def _whole_words() -> dict[str, str]:
    return {form: word for word in knowledge.load("slang")["slang"]["whole"] for form in (word, word + "s")}


def _kind_of_number(word: str) -> str:
    """Nobody's ATK is in the rules, but that a number is the size of an ATK, or of a Deck, says much."""
    if not word.isdecimal() or len(word) > 5:
        return word
    if int(word) >= 100 and int(word) % 50 == 0 and word != "8000":
        return "statnumber"
    return "decknumber" if 30 < int(word) < 100 and word != "50" else word


def pairs(terms: list[str]) -> list[str]:
    """Words that stand near each other, in either order: "negate a Summon" is "the Summon was negated"."""
    return [
        " ".join(sorted((term, later)))
        for place, term in enumerate(terms, 1)
        for later in terms[place : place + _PAIR_REACH]
    ]


def slips(word: str) -> set[str]:
    """Every spelling one slip away, after the first letter. Importing a fuzzy matcher costs more than a search."""
    found = set()
    for cut in range(1, len(word) + 1):
        head, tail = word[:cut], word[cut:]
        found |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        found |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    return found


class Slang:
    def __init__(self, entries: Mapping[str, Any]) -> None:
        self._same = _phrases(entries["same"])
        self._suggests = _phrases(entries["suggests"])
        self._openers = {phrase[0] for phrase in self._same}
        self._longest = max(map(len, self._same))
        self._ignored = set(stems(entries["ignored"]))
        self.words = self._ignored.union(_JOINERS, *self._same, *self._suggests)

    def terms(self, words: Sequence[str]) -> list[str]:
        """The words that carry the subject, in order."""
        read = self._read(words)
        if all(word in _JOINERS for word in read):
            return [_MENTIONED + word for word in read]
        terms = []
        for before, word, after in zip(["", *read], read, [*read[1:], ""], strict=False):
            if word not in _JOINERS:
                if word not in self._ignored and word != _MENTIONED:
                    terms.append(word)
            elif (
                before in _BEFORE_JOINER
                or (before in _JOINERS and not after)
                or (after in _AFTER_JOINER and word != "and")
            ):
                terms.append(_MENTIONED + word)
        return terms

    def suggested(self, words: Sequence[str]) -> list[str]:
        """What the cards and jargon in a question hint at."""
        line = f" {' '.join(self._read(words))} "
        return [term for phrase, terms in self._suggests.items() if f" {' '.join(phrase)} " in line for term in terms]

    def _read(self, words: Sequence[str]) -> list[str]:
        read: list[str] = []
        place = 0
        while place < len(words):
            longest = min(self._longest, len(words) - place) if words[place] in self._openers else 0
            for length in range(longest, 0, -1):
                if meaning := self._same.get(tuple(words[place : place + length])):
                    read += meaning
                    place += length
                    break
            else:
                read.append(_kind_of_number(words[place]))
                place += 1
        return read


def _phrases(entries: Mapping[str, list[str]]) -> Phrases:
    return {tuple(stems(phrase)): stems(meaning) for meaning, phrases in entries.items() for phrase in phrases}


@cache
def slang() -> Slang:
    return Slang(knowledge.load("slang")["slang"])
