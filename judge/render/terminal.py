"""Plain terminal output: safe text, wrapping, tables that fit, and colour."""

from __future__ import annotations

import codecs
import io
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from typing import Any

from judge.patterns import regex

WIDEST = 100
_NARROWEST_COLUMN = 6
_CONTROL = regex("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_PLAIN = dict(zip("‘’“”–—•●・★☆×", "''\"\"--*****x", strict=True)) | {"→": "->"}
_STYLES = {"bold": "1", "dim": "2", "red": "1;31", "green": "1;32", "yellow": "1;33"}


def prepare_streams() -> None:
    """Stands in for a stream that was closed, and lets a terminal that is not UTF-8 show any text."""
    codecs.register_error("plainer", _plainer)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainer")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    import unicodedata

    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    plain = _PLAIN.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return plain or "?", error.start + 1


def width() -> int:
    return max(20, min(shutil.get_terminal_size().columns, WIDEST))


def safe(text: str) -> str:
    """Users' text must not drive the terminal, so control characters become spaces."""
    return text if text.replace("\n", "").isprintable() else _CONTROL.sub(" ", text)


def echo(text: str = "", style: str | None = None, *, error: bool = False) -> None:
    """Prints a line. `style` is bold, dim, red, green or yellow; pipes and NO_COLOR get none."""
    stream = sys.stderr if error else sys.stdout
    text = safe(text)
    if style and stream.isatty() and _shows_colour():
        text = f"\x1b[{_STYLES[style]}m{text}\x1b[0m"
    stream.write(text + "\n")


def _shows_colour() -> bool:
    # The old Windows console, which sets none of these, prints the codes as they are.
    capable = os.name != "nt" or any(name in os.environ for name in ("WT_SESSION", "TERM", "TERM_PROGRAM"))
    return capable and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def echo_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value, check_circular=False) + "\n")


def wrap(text: str, first: str = "", rest: str | None = None, columns: int | None = None) -> str:
    """Wraps each line of the text. `first` opens the first line, and `rest` (spaces by default) the others."""
    indent = " " * len(first) if rest is None else rest
    return "\n".join(
        textwrap.fill(
            line,
            columns or width(),
            initial_indent=indent if number else first,
            subsequent_indent=indent,
            break_on_hyphens=False,
            break_long_words="https://" not in line,  # A broken link cannot be clicked.
        )
        for number, line in enumerate(safe(text).split("\n"))
    )


def table(rows: Sequence[Sequence[object]], headers: Sequence[str] = (), columns: int | None = None) -> str:
    """A table no wider than the terminal: the widest columns wrap."""
    from tabulate import tabulate

    grid = [[safe(str(cell)) for cell in row] for row in ([headers, *rows] if headers else rows)]
    widths = [max(len(line) for cell in column for line in cell.split("\n")) for column in zip(*grid, strict=True)]
    # tabulate keeps two spaces between columns, and two more beside each header.
    padding = 2 if headers else 0
    least = [len(header) + padding for header in headers] or [0] * len(widths)
    room = (columns or width()) - 2 * (len(widths) - 1)
    while sum(map(max, widths, least)) > room and max(widths) > _NARROWEST_COLUMN:
        widths[widths.index(max(widths))] -= 1
    body = [
        [wrap(cell, columns=max(limit, floor, 1)) for cell, limit, floor in zip(row, widths, least, strict=True)]
        for row in grid[1 if headers else 0 :]
    ]
    drawn = tabulate(body, grid[0] if headers else (), "simple" if headers else "plain", disable_numparse=True)
    return "\n".join(line.rstrip() for line in drawn.split("\n"))
