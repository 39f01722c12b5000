"""Rulings on Yu-Gi-Oh! disputes, explained step by step. `docs/api.md` describes these names."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from judge.errors import InputError

if TYPE_CHECKING:
    from judge.api import Ruling, chain, walk, walk_file

__all__ = ["InputError", "Ruling", "chain", "walk", "walk_file"]


def __getattr__(name: str) -> Any:
    # The engine is loaded on first use, so that the desk commands start without it.
    if name in __all__:
        from judge import api

        return getattr(api, name)
    raise AttributeError(f"module 'judge' has no attribute {name!r}")
