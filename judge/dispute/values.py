"""Reads single values: numbers, truths, text and names as typed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from judge.dispute import words
from judge.dispute.fault import Fault, shown
from judge.dispute.limits import MAX_CARDS, MAX_NAME_LENGTH, MAX_NUMBER
from judge.dispute.loaded import Path
from judge.patterns import regex

_NUMBER = regex(r"\+?(?:([1-9][0-9]{0,2}(?:[,. '’_][0-9]{3})+)|([0-9]{1,30})(?:[.,]00?)?)(?: ?(?:lp|atk|def))?", re.I)
_SHORT_OF_A_ZERO = regex(r"\s*[1-9][0-9]?[.,]00(?![0-9.,])")
_SURROGATE = regex("[\ud800-\udfff]")


def number(value: object, path: Path, least: int = 0, most: int = MAX_NUMBER) -> int:
    """A whole number. Nothing in a Duel has a fraction, so 8.000 can only mean 8000."""
    if type(value) is int and least <= value <= most:
        return value
    if path[-1:] in (("lp",), ("atk",), ("def",)) and isinstance(value, str) and _SHORT_OF_A_ZERO.match(value):
        raise Fault(f"`{path[-1]}` is {shown(value)}, which may lack a zero. Write it in digits alone.", path)
    read = value
    if isinstance(value, str | float) and (
        match := _NUMBER.fullmatch(unicodedata.normalize("NFKC", str(value)).strip())
    ):
        read = int(re.sub(r"\D", "", match[1] or match[2])[:30])
    if not isinstance(read, int) or isinstance(read, bool):
        raise Fault(f"`{path[-1]}` takes a whole number, but here is {shown(value)}.", path)
    if not least <= read <= most:
        raise Fault(f"`{path[-1]}` must be from {least} to {most:,}, but here is {shown(value)}.", path)
    return read


def ordinal(value: object, path: Path) -> int:
    return number(value, path, least=1)


def truth(value: object, path: Path) -> bool:
    return value if isinstance(value, bool) else words.TRUTH.read(value, path) == "true"


def slot(value: object, path: Path) -> int | str:
    word = words.SLOT.read(value, path)
    return int(word) if word.isdigit() else word


def text(value: object, path: Path) -> str:
    if not isinstance(value, str | int | float):
        raise Fault(f"`{path[-1]}` takes text, but here is {shown(value)}. Put the text in quotes.", path)
    typed = str(value).lower() if isinstance(value, bool) else str(value)
    return typed if typed.isascii() else _SURROGATE.sub("\ufffd", typed)


def label(value: object, path: Path) -> str:
    """A name or an id: one short line of printable text."""
    if isinstance(value, str):
        typed = value
    elif isinstance(value, int) and not isinstance(value, bool):
        typed = str(value)
    elif is_split_name(value):
        ((before, after),) = value.items()  # type: ignore[attr-defined]
        typed = f"{before}: {after}"
    else:
        raise Fault(f"one name is needed, but here is {shown(value)}.", path)
    if not typed.isprintable():
        typed = "".join(letter if letter.isprintable() else " " for letter in typed)
    typed = " ".join(typed.split())
    if not typed:
        raise Fault("a name is needed, but this one is empty.", path)
    if len(typed) > MAX_NAME_LENGTH:
        raise Fault(f"{shown(typed)} is longer than the limit of {MAX_NAME_LENGTH} characters for a name.", path)
    return typed


def is_split_name(value: object) -> bool:
    """Whether this is what YAML makes of a name with a colon, such as `Number 39: Utopia`."""
    if not isinstance(value, (dict, Mapping)) or len(value) != 1:
        return False
    ((before, after),) = value.items()
    return isinstance(after, str | int) and not (
        words.is_key(before) or words.PLACED_KEYS.near(before, 0.75) or words.POSITION.get(after)
    )


def items(value: object, path: Path) -> Sequence[Any]:
    """A list, of which one item may be written alone."""
    if isinstance(value, (list, tuple)):
        if len(value) > MAX_CARDS:
            raise Fault(f"this list is longer than the limit of {MAX_CARDS:,} items.", path)
        return value
    return () if value is None or value == "" or words.NO_CARDS.get(value) else (value,)
