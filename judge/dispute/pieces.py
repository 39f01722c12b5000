"""Cuts a file into the text of each dispute, before any parsing, so that a broken one spoils no other."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# A code fence comes along when a dispute is copied from a chat.
_SEPARATOR = re.compile(r"\n\ufeff?(?:-{3,}(?!\S)|\.\.\.[ \t]*(?=\n|\Z)|```\w*[ \t]*(?=\n|\Z))")
_BLANK = re.compile(r"(?:[\s\ufeff]+|#.*|//.*|%YAML.*|%TAG.*)*+")
_BETWEEN_OBJECTS = re.compile(r"(?:[\s\ufeff,\[\]]+|#.*|//.*)*+")
_OPENS_OBJECTS = re.compile(r"[\[\s]*+\{|\[\s*\]")
_BRACE = re.compile(
    r"""["](?:[^"\\\n]|\\.)*+"?|(?<=[\s\[{,])'[^'\n]*+'|(?<=\s)(?:# |//).*|(?P<open>\{)|(?P<close>\})"""
)
_NEXT_DISPUTE = re.compile(
    r"""(?:\n[ \t]*+|, ?(?=\{\s*+"))"""
    r"""(?=\{\s*+"?(?:title"?:|(?:players|turn)"?: ?\{|play"?: ?\[|rules"?: ?["\w]|partial"?:))"""
)
_REST_OF_A_DISPUTE = re.compile(r"""\}|"?\w+"?\s*:|\{\s*"?(?:by|card|phase)"?:|(?<![\s,\]])[^{]""")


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
    # Where braces or quotes do not pair up, an object ends where the next dispute plainly begins.
    bound = first
    while (first := _skip(_BETWEEN_OBJECTS, text, first, end)) < end:
        if bound <= first:
            following = _NEXT_DISPUTE.search(text, first, end)
            bound = following.start() if following else end
        last = _end_of_object(text, first, bound)
        yield first, last
        first = last


def _skip(pattern: re.Pattern[str], text: str, start: int, end: int) -> int:
    match = pattern.match(text, start, end)
    return match.end() if match else start


def _end_of_object(text: str, start: int, end: int) -> int:
    if text[start] != "{":
        brace = text.find("{", start, end)
        return end if brace < 0 else brace
    depth = 0
    for token in _BRACE.finditer(text, start, end):
        depth += (token.lastgroup == "open") - (token.lastgroup == "close")
        if depth == 0:
            closed_early = _REST_OF_A_DISPUTE.match(text, _skip(_BETWEEN_OBJECTS, text, token.end(), end), end)
            return end if closed_early else token.end()
    return end
