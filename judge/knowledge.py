"""Reads the YAML under `rulings/`, through a cache, because parsing it would dominate start-up."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path
from typing import Any

from judge.cache import cached, stamp_of
from judge.errors import InputError

RULINGS = Path(__file__).resolve().parent.parent / "rulings"


@cache
def load(name: str) -> dict[str, Any]:
    """The YAML files of `rulings/<name>/`, or the file `rulings/<name>.yaml`, by stem. Do not change the result."""
    folder = RULINGS / name
    sources = sorted(folder.glob("*.yaml")) if folder.is_dir() else [RULINGS / f"{name}.yaml"]
    return dict(
        cached(
            name.replace("/", "-"), stamp_of(sources), lambda: {path.stem: _interned(_parse(path)) for path in sources}
        )
    )


def _interned(value: Any) -> Any:
    """One copy of each word loads and compares faster than many."""
    if isinstance(value, dict):
        return {_interned(key): _interned(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_interned(item) for item in value]
    return sys.intern(value) if isinstance(value, str) else value


def _parse(path: Path) -> Any:
    import yaml

    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"broken YAML: {error.problem}", str(path), line) from None
