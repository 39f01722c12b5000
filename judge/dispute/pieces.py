"""Cuts a file into the text of each dispute, before any parsing, so that a broken one spoils no other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# A code fence comes along when a dispute is copied from a chat.
_SEPARATOR = re.compile(r"\n\ufeff?(?:-{3,}(?!\S)|\.\.\.[ \t]*(?=\n|\Z)|```\w*[ \t]*(?=\n|\Z))")
_BLANK = re.compile(r"(?:[\s\ufeff]+|#.*|%YAML.*|%TAG.*)*+")
_BETWEEN_OBJECTS = re.compile(r"(?:[\s\ufeff,\[\]]+|#.*)*+")
_OPENS_OBJECTS = re.compile(r"[\[\s]*+\{|\[\s*\]")
_JSON_TOKEN = re.compile(
    r"""(?P<next>[\n,][ \t]*(?=\{\s*["']?(?:title|rules|partial|turn|players|play)["']?\s*:))"""
    r"""|"(?:[^"\\\n]|\\.)*+"|(?<=[\s\[{,])'[^'\n]*+'|(?<=\s)\#\ .*|(?P<open>\{)|(?P<close>\})"""
)


class Piece(NamedTuple):
    text: str
    line: int
    """The line of the file on which it starts."""


def pieces(text: str) -> Iterator[Piece]:
    counted, line = 0, 1
    for start, end in _spans(text):
        line += text.count("\n", counted, start)
        counted = start
        yield Piece(text[start:end], line)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    opening = _SEPARATOR.match("\n" + text[:100])
    start = opening.end() - 1 if opening else 0
    for separator in _SEPARATOR.finditer(text, start):
        yield from _within(text, start, separator.start() + 1)
        start = separator.end()
    yield from _within(text, start, len(text))


def _within(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    first = _skip(_BLANK, text, start, end)
    if first == end:
        return
    if not _OPENS_OBJECTS.match(text, first, end):
        yield max(start, text.rfind("\n", start, first) + 1), end
        return
    while (first := _skip(_BETWEEN_OBJECTS, text, first, end)) < end:
        last = _end_of_object(text, first, end)
        yield first, last
        first = last


def _skip(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    match = pattern.match(text, start, end)
    return match.end() if match else start


def _end_of_object(text: str, start: int, end: int) -> int:
    """Where its braces close or, when they do not pair up, where the next dispute plainly begins."""
    depth = 0
    closed_early = False
    for token in _JSON_TOKEN.finditer(text, start, end):
        if token.lastgroup == "next":
            return token.start()
        if token.lastgroup == "open":
            if depth == 0 and text[start] != "{" and not closed_early:
                return max(start + len(text[start : token.start()].rstrip(", \t\n")), start + 1)
            depth += 1
        elif token.lastgroup == "close":
            depth -= 1
            if depth == 0 and not closed_early:
                following = _skip(_BETWEEN_OBJECTS, text, token.end(), end)
                closed_early = bool(_MORE_KEYS.match(text, following, end))
                if not closed_early:
                    return token.end()
    return end


_MORE_KEYS = re.compile(r"""\}|"\w+"\s*:""")
