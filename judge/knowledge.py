"""Reads the YAML under `rulings/`, through a cache, because parsing it would dominate start-up."""

from __future__ import annotations

import marshal
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from judge.errors import InputError
from judge.home import cache_folder

RULINGS = Path(__file__).resolve().parent.parent / "rulings"


@cache
def load(name: str) -> dict[str, Any]:
    """The YAML files of `rulings/<name>/`, or the file `rulings/<name>.yaml`, by stem. Do not change the result."""
    folder = RULINGS / name
    sources = sorted(folder.glob("*.yaml")) if folder.is_dir() else [RULINGS / f"{name}.yaml"]
    stamp = [sys.version, *((str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in sources)]
    cached = cache_folder() / f"{name.replace('/', '-')}.marshal"
    with suppress(OSError, EOFError, ValueError, TypeError):
        cached_stamp, content = marshal.loads(cached.read_bytes())
        if cached_stamp == stamp:
            return dict(content)
    parsed = {path.stem: _parse(path) for path in sources}
    # A cache that cannot be written costs only time.
    with suppress(OSError, ValueError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        draft = cached.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((stamp, parsed)))
        draft.replace(cached)
    return parsed


def _parse(path: Path) -> Any:
    import yaml

    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"broken YAML: {error.problem}", str(path), line) from None
