"""Tells what a card file is from its content, unpacks it, and reads its records."""

from __future__ import annotations

import bz2
import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import Protocol

from judge.catalog.cdb import read_cdb
from judge.catalog.record import Record
from judge.catalog.yaml_yugi import read_yaml_yugi
from judge.errors import InputError
from judge.spelling import did_you_mean

MAX_UNPACKED_BYTES = 500_000_000
_CHUNK_BYTES = 1 << 18
_SQLITE = b"SQLite format 3\0"

Progress = Callable[[int, int | None], None]
"""Is told the bytes done, and the total where that is known."""


class _Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_card_file(path: Path, scratch: Path, progress: Progress) -> Iterator[Record]:
    """The records of a JSON or .cdb file, plain or compressed. A .cdb is unpacked to the path `scratch`."""
    chunks = _unpacked(path, progress)
    first = next(chunks, b"")
    if not first:
        raise InputError("is empty.")
    if not first.startswith(_SQLITE):
        yield from read_yaml_yugi(chain([first], chunks))
        return
    with scratch.open("wb") as copy:
        copy.writelines(chain([first], chunks))
    yield from read_cdb(scratch)


def _unpacked(path: Path, progress: Progress) -> Iterator[bytes]:
    try:
        with path.open("rb") as file, ExitStack() as stack:
            size = path.stat().st_size
            stream = _unpacker(file, stack)
            unpacked = 0
            while chunk := stream.read(_CHUNK_BYTES):
                unpacked += len(chunk)
                if max(size, unpacked) > MAX_UNPACKED_BYTES:
                    raise InputError(f"is larger than the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB unpacked.")
                progress(*((file.tell(), size) if file.seekable() else (unpacked, None)))
                yield chunk
    except FileNotFoundError:
        siblings = [sibling.name for sibling in path.parent.glob("*")]
        raise InputError(f"no such file.{did_you_mean(path.name, siblings, cutoff=0.8)}") from None
    # zipfile raises RuntimeError for an encrypted member and for a method that it lacks.
    except (OSError, EOFError, MemoryError, RuntimeError, lzma.LZMAError, zlib.error, zipfile.BadZipFile) as error:
        if isinstance(error, OSError) and error.strerror:
            raise InputError(f"cannot be read: {error.strerror}.") from None
        raise InputError(f"cannot be unpacked: it is damaged or cut short ({error}).") from None


def _unpacker(file: BufferedReader, stack: ExitStack) -> _Readable:
    start = file.peek(6)
    if start.startswith(b"\x1f\x8b"):
        return stack.enter_context(gzip.GzipFile(fileobj=file))
    if start.startswith(b"\xfd7zXZ"):
        return stack.enter_context(lzma.LZMAFile(file))
    if start.startswith(b"BZh"):
        return stack.enter_context(bz2.BZ2File(file))
    if start.startswith(b"PK"):
        archive = stack.enter_context(zipfile.ZipFile(file))
        members = [
            name
            for name in archive.namelist()
            if name.lower().endswith((".json", ".cdb")) and not name.startswith("__MACOSX/")
        ]
        if len(members) != 1:
            raise InputError(f"holds {len(members)} .json or .cdb files, not one. Unzip it and name the files.")
        return stack.enter_context(archive.open(members[0]))
    return file
