"""The nearest right spelling of a key or word, for error messages."""

from __future__ import annotations

from collections.abc import Iterable


def nearest(typed: str, words: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {word.casefold(): word for word in words}
    close = get_close_matches(typed.casefold(), by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None


def did_you_mean(typed: str, words: Iterable[str], cutoff: float = 0.6) -> str:
    """A sentence to append to a message, or nothing when no word is near."""
    word = nearest(typed, words, cutoff)
    return f' Did you mean "{word}"?' if word else ""
