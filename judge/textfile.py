"""Reads a user's text file however it was saved."""

from __future__ import annotations

import codecs
import sys

from judge.errors import InputError

MAX_BYTES = 50_000_000
STANDARD_INPUT = "-"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def display_name(path: str) -> str:
    return "standard input" if path == STANDARD_INPUT else path


def read_text(path: str) -> str:
    """The text of a file, or of standard input for `-`, with Unix line ends."""
    name = display_name(path)
    try:
        if path == STANDARD_INPUT:
            raw = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with open(path, "rb") as file:
                raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise InputError(f"no such file.{_nearest_file(path)}", name) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}.", name) from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"is larger than the limit of {MAX_BYTES // 1_000_000} MB.", name)
    text = _decode(raw)
    if text is None or "\0" in text:
        raise InputError("is not a text file.", name)
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(raw: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if raw.startswith(mark)][:1]
    if not encodings and b"\0" in raw[:2]:
        encodings = ["utf-16-be" if raw[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return raw.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _nearest_file(path: str) -> str:
    from pathlib import Path

    from judge.spelling import did_you_mean

    try:
        return did_you_mean(Path(path).name, [entry.name for entry in Path(path).parent.iterdir()], cutoff=0.8)
    except OSError:
        return ""
