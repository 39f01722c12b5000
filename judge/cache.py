"""Keeps results that are slow to work out. The cache is safe to delete, and need not be writable."""

from __future__ import annotations

import marshal
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.home import cache_folder, replace_file


def stamp_of(sources: Iterable[Path]) -> list[object]:
    return [(str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in sorted(sources)]


def cached(name: str, stamp: list[object], make: Callable[[], Any]) -> Any:
    """What `make` gives, which must be plain data. It is only called again when the stamp has changed."""
    stamp = [sys.version, *stamp]
    path = cache_folder() / f"{name}.marshal"
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept = memoryview(path.read_bytes())
        # Damage that still loads would change a card or a rule without a word.
        if kept[:4] == _checksum(kept[4:]):
            kept_stamp, content = marshal.loads(kept[4:])
            if kept_stamp == stamp:
                return content
    content = make()
    with suppress(OSError, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        packed = marshal.dumps((stamp, content))
        replace_file(path, _checksum(packed) + packed)
    return content


def _checksum(content: bytes | memoryview) -> bytes:
    return zlib.crc32(content).to_bytes(4)
