"""Names that look like what was typed. They are only ever offered, never picked."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from judge.catalog.folding import words_of
from judge.catalog.store import Store

MOST = 8
_LETTERS_PER_SLIP = 5
_MOST_SLIPS = 3
_SHORTLIST = 60
_STRONG = 84
_WEAK = 72
# A well-known card is the likelier meaning, by this many points in a hundred.
_FAME = 3


class Likenesses(NamedTuple):
    strong: list[str]
    weak: list[str]


def close_spellings(key: str, names: Mapping[str, str]) -> list[str]:
    """The names, given by key, that are a slip or two of the fingers away. Nearest first."""
    return [names[close] for close in _close_keys(key, list(names))]


def other_language_keys(key: str, store: Store) -> list[str]:
    """Keys in other languages that are close to this one, or hold it."""
    close = _close_keys(key, store.other_keys_from(key[0]))
    if close or (key.isascii() and len(key) < _LETTERS_PER_SLIP):
        return close
    return sorted(store.other_keys(holding=key), key=len)[: 4 * MOST]


def loose_likenesses(words: list[str], names: Mapping[str, str], famous: Collection[str]) -> Likenesses:
    """Names for text with words left out, added, reordered or badly misspelt."""
    from rapidfuzz import fuzz, process

    key = "".join(words)
    keys = list(names)
    long_enough = [other for other in keys if len(other) >= len(key)]
    shortlist = {
        *process.extract(key, keys, scorer=fuzz.ratio, limit=_SHORTLIST),
        *process.extract(key, long_enough, scorer=fuzz.partial_ratio, limit=_SHORTLIST, score_cutoff=_WEAK),
    }
    others = {other for other, _, _ in shortlist}
    others.update(other for other in keys if words[0] in other and words[-1] in other)
    scores: dict[str, float] = {}
    for other in others:
        name = names[other]
        spelling = fuzz.ratio(key, other)
        score = max(spelling, 0.85 * _word_likeness(words, words_of(name)) + 0.15 * spelling)
        scores[name] = max(scores.get(name, 0), score + _FAME * (name in famous))
    ranked = sorted(scores, key=lambda name: (-scores[name], name))
    return Likenesses(
        [name for name in ranked if scores[name] >= _STRONG],
        [name for name in ranked if _WEAK <= scores[name] < _STRONG],
    )


def _word_likeness(typed: list[str], words: list[str]) -> float:
    """How well each typed word is found in the name, from 0 to 100. Long words count for more."""
    from rapidfuzz import fuzz

    found = sum(len(word) * max((fuzz.ratio(word, other) for other in words), default=0) for word in typed)
    return found / sum(map(len, typed))


def _close_keys(key: str, keys: list[str]) -> list[str]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = min(_MOST_SLIPS, (len(key) + 1) // _LETTERS_PER_SLIP)
    found = process.extract(key, keys, scorer=OSA.distance, score_cutoff=slips, limit=MOST)
    return [close for close, _, _ in found]
