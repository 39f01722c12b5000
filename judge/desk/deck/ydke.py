"""Reads `ydke://MAIN!EXTRA!SIDE!` links."""

from __future__ import annotations

import base64
import re
import struct
from urllib.parse import unquote

from judge.desk.deck.lines import DECK_TITLES, Deck
from judge.errors import InputError

SCHEME = re.compile(r"ydke(?:://|%3A%2F%2F)", re.IGNORECASE)
_PASSCODE = struct.Struct("<I")


def read_link(text: str, file: str) -> dict[Deck, list[int]]:
    """The passcodes of the one link in the text, which may be wrapped, quoted or percent-encoded."""
    _, link, *others = SCHEME.split(text)
    if others:
        raise InputError(f"holds {len(others) + 1} ydke:// links. Check one deck at a time.", file)
    parts = unquote(link).replace("\\!", "!").split("!", 3)
    if len(parts) < len(DECK_TITLES):
        raise InputError(
            'the link is cut short: it needs a "!" after each deck. In a shell, put it in single quotes.', file
        )
    if len(parts) == len(DECK_TITLES):
        parts[-1] = parts[-1].strip().rstrip("'\"’”>)`")
    return {deck: _passcodes(part, deck, file) for deck, part in zip(DECK_TITLES, parts, strict=False)}


def _passcodes(part: str, deck: Deck, file: str) -> list[int]:
    packed = "".join(part.split()).rstrip("=")
    try:
        raw = base64.b64decode(packed + "=" * (-len(packed) % 4), altchars=b"-_", validate=True)
        return [passcode for (passcode,) in _PASSCODE.iter_unpack(raw)]
    except (ValueError, struct.error):
        raise InputError(f"the link's {DECK_TITLES[deck]} is damaged. Copy the whole link again.", file) from None
