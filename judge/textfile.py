"""Reads a user's text file however it was saved."""

from __future__ import annotations

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import IO

from judge.errors import InputError

MAX_BYTES = 50_000_000
STANDARD_INPUT = "-"
_BLOCK = 65_536
_MOST_IN_MEMORY = 2_000_000
_SAVE_AS_TEXT = "Save it as plain text, in UTF-8."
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
    with TextFile(path) as blocks:
        return "".join(blocks)


class TextFile:
    """As `read_text`, but a block at a time, from the start each time that it is iterated."""

    def __init__(self, path: str) -> None:
        self._name = display_name(path)
        try:
            self._file = _opened(path)
        except FileNotFoundError:
            raise InputError(f"no such file.{_nearest_file(path)}", self._name) from None
        except OSError as error:
            raise self._unreadable(error) from None
        try:
            self._encoding = self._find_encoding()
        except BaseException:
            self._file.close()
            raise

    def __enter__(self) -> TextFile:
        return self

    def __exit__(self, *_: object) -> None:
        self._file.close()

    def __iter__(self) -> Iterator[str]:
        held = ""
        for block in self._decoded(self._encoding, "replace"):
            # Old editors end a file with Ctrl-Z.
            text = held + block
            block = text.rstrip("\x1a")
            held = text[len(block) :]
            yield block

    def _decoded(self, encoding: str, errors: str = "strict") -> Iterator[str]:
        decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
        for raw in self._raw_blocks():
            yield decoder.decode(raw)
        yield decoder.decode(b"", final=True)

    def _raw_blocks(self) -> Iterator[bytes]:
        try:
            self._file.seek(0)
            while raw := self._file.read(_BLOCK):
                yield raw
        except OSError as error:
            raise self._unreadable(error) from None

    def _find_encoding(self) -> str:
        size = 0
        for raw in self._raw_blocks():
            if (size := size + len(raw)) > MAX_BYTES:
                raise InputError(f"is larger than the limit of {MAX_BYTES // 1_000_000} MB.", self._name)
        start = next(self._raw_blocks(), b"")
        if start.startswith(b"{\\rtf"):
            raise InputError(f"is rich text (RTF). {_SAVE_AS_TEXT}", self._name)
        for encoding in _encodings_for(start):
            with suppress(UnicodeDecodeError):
                if not any("\0" in block for block in self._decoded(encoding)):
                    return encoding
        raise InputError(f"is not a text file. {_SAVE_AS_TEXT}", self._name)

    def _unreadable(self, error: OSError) -> InputError:
        return InputError(f"cannot be read: {error.strerror}.", self._name)


def _opened(path: str) -> IO[bytes]:
    if path == STANDARD_INPUT:
        return _copy_of(sys.stdin.buffer)
    file = open(path, "rb")  # noqa: SIM115
    if file.seekable():
        return file
    with file:
        return _copy_of(file)


def _copy_of(pipe: IO[bytes]) -> IO[bytes]:
    """A pipe can be read only once, and its encoding shows only in the whole."""
    from tempfile import SpooledTemporaryFile

    copy = SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
    while copy.tell() <= MAX_BYTES and (raw := pipe.read(_BLOCK)):
        copy.write(raw)
    return copy


def _encodings_for(start: bytes) -> list[str]:
    encodings = [encoding for mark, encoding in _MARKS if start.startswith(mark)][:1]
    if not encodings and b"\0" in start[:2]:
        encodings = ["utf-16-be" if start[0] == 0 else "utf-16-le"]
    return encodings or ["utf-8", "cp1252"]


def _nearest_file(path: str) -> str:
    from pathlib import Path

    from judge.spelling import did_you_mean

    try:
        return did_you_mean(Path(path).name, [entry.name for entry in Path(path).parent.iterdir()], cutoff=0.8)
    except OSError:
        return ""
