"""Reads the YAML under `rulings/`, through a cache, because parsing it would dominate start-up."""

from __future__ import annotations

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
        cached(name.replace("/", "-"), stamp_of(sources), lambda: {path.stem: _parse(path) for path in sources})
    )


def _parse(path: Path) -> Any:
    import yaml

    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"broken YAML: {error.problem}", str(path), line) from None
