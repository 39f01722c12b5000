"""Reads EDOPro's `.conf` Forbidden & Limited lists."""

from __future__ import annotations

import re
from typing import NamedTuple

from judge.desk.deck.lines import tidy
from judge.errors import InputError
from judge.spelling import did_you_mean

MAX_CONF_LINES = 500_000
MAX_CONF_ENTRIES = 50_000
MOST_COPIES = 3
_ENTRY = re.compile(r"([0-9]{1,10})[\s,;]+(-?[0-9]{1,9})(?![0-9]|\.[0-9])(.*)")
_REMARK = re.compile(r"\t| {3}")


class ConfEntry(NamedTuple):
    allowed: int
    name: str
    """What the entry's comment calls the card, if anything."""


class ConfList(NamedTuple):
    name: str
    entries: dict[int, ConfEntry]
    whitelist: bool = False


def read_conf(text: str, file: str, wanted: str | None = None) -> ConfList:
    """The file's only list, or the one whose name is or holds `wanted`."""
    lists = _lists(text, file)
    if not lists:
        raise InputError('holds no list. A .conf list has "!NAME", then lines such as "55144522 0".', file)
    typed = (wanted or "").strip().casefold()
    fitting = [each for each in lists if wanted and each.name.casefold() == typed]
    fitting = fitting or [each for each in lists if typed in each.name.casefold()]
    if len(fitting) == 1:
        if len(fitting[0].entries) > MAX_CONF_ENTRIES:
            raise InputError(f"the list is longer than the limit of {MAX_CONF_ENTRIES:,} entries.", file)
        return fitting[0]
    names = [each.name for each in fitting or lists]
    shown = ", ".join(f'"{name}"' for name in names[:20]) + (" and more" if names[20:] else "")
    if fitting and len(set(names)) == 1:
        raise InputError(f'holds the list "{names[0]}" more than once. Rename or remove one.', file)
    if fitting:
        raise InputError(f"holds several lists: {shown}. Choose one with --list NAME.", file)
    raise InputError(f'has no list "{wanted}".{did_you_mean(typed, names[:1000])} It holds {shown}.', file)


def _lists(text: str, file: str) -> list[ConfList]:
    if text.count("\n") > MAX_CONF_LINES:
        raise InputError(f"is longer than the limit of {MAX_CONF_LINES:,} lines.", file)
    unnamed = ConfList(file, {})
    lists = [unnamed]
    for number, raw in enumerate(text.split("\n"), 1):
        line = tidy(raw[:1000])
        if not line or line.startswith(("#", "--", "//")):
            continue
        if line.startswith("!"):
            lists.append(ConfList(line[1:].strip() or file, {}))
        elif line.casefold().startswith("$whitelist"):
            lists[-1] = lists[-1]._replace(whitelist=True)
        elif entry := _ENTRY.fullmatch(line):
            allowed = int(entry[2])
            if not 0 <= allowed <= MOST_COPIES:
                raise InputError(f"allows {allowed} copies, but a count is 0, 1, 2 or 3.", file, number)
            name = _REMARK.split(entry[3].lstrip(" \t,;-–—#"))[0].strip()
            lists[-1].entries[int(entry[1])] = ConfEntry(allowed, name)
        elif lists[-1] is not unnamed or unnamed.entries or line.split()[0].isdigit():
            # Only a title above the first list may be passed over: a skipped entry would let a Forbidden card through.
            raise InputError(f'"{line[:60]}" is not a passcode and a count, such as "55144522 0".', file, number)
    # A named list may be empty: simulators ship one for play without limits.
    return lists if lists[0].entries else lists[1:]
