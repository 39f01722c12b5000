"""Reduces a card name to what survives typing: no case, accents, punctuation or markup.

The store keeps folded names, so a change here needs a new store format.
"""

from __future__ import annotations

import re
import unicodedata

from judge.patterns import regex

_ACCENTS = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")
_RUBY = regex(r"<ruby>(.*?)<rt>(.*?)</rt></ruby>")
_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(0x3041, 0x3097)}
_LETTERS = _HIRAGANA_TO_KATAKANA | str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ı": "i", "ʼ": " ", "α": "alpha", "β": "beta", "γ": "gamma", "ω": "omega"}
)
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def words_of(name: str) -> list[str]:
    """The folded words, without "and": players type it, "&" or nothing."""
    if "<ruby>" in name:
        name = _RUBY.sub(r"\1", name)
    if name.isascii():
        name = name.lower()
    else:
        bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name)).casefold()
        name = unicodedata.normalize("NFC", bare).translate(_LETTERS)
    return [word for word in _WORD.findall(name) if word != "and"]


def key_of(name: str) -> str:
    return "".join(words_of(name))


def spellings_of(name: str, language: str) -> list[str]:
    """The ways to type a name: as printed, by its ruby reading, or with German umlauts spelled out."""
    if "<ruby>" in name:
        return [_RUBY.sub(r"\1", name), _RUBY.sub(r"\2", name)]
    if language == "de" and not name.isascii():
        return [name, name.translate(_UMLAUTS)]
    return [name]


def rest_after(typed: str, name: str) -> str | None:
    """What is left of a name once the text is typed from the start of one of its words; None if it cannot be."""
    key = key_of(typed)
    if not key:
        return name
    for word in _WORD.finditer(name):
        tail = name[word.start() :]
        if key_of(tail).startswith(key):
            end = next(end for end in range(len(tail) + 1) if key_of(tail[:end]).startswith(key))
            # Punctuation at the end of the text is already typed.
            return tail[end:] if typed[-1].isalnum() else re.sub(r"^\W+", "", tail[end:])
    return None
