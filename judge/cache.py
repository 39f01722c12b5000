"""Keeps results that are slow to work out. The cache is safe to delete, and need not be writable."""

from __future__ import annotations

import marshal
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from judge.home import cache_folder


def stamp_of(sources: Iterable[Path]) -> list[object]:
    return [(str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in sorted(sources)]


def cached(name: str, stamp: list[object], make: Callable[[], Any]) -> Any:
    """What `make` gives, which must be plain data. It is only called again when the stamp has changed."""
    stamp = [sys.version, *stamp]
    path = cache_folder() / f"{name}.marshal"
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept_stamp, content = marshal.loads(path.read_bytes())
        if kept_stamp == stamp:
            return content
    content = make()
    with suppress(OSError, ValueError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((stamp, content)))
        draft.replace(path)
    return content
