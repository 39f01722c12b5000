"""The public functions. They are imported from `judge` itself."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from typing import Any

from judge.api.ruling import Ruling, rule_on
from judge.catalog import Catalog
from judge.dispute.load import load_dispute, read_disputes
from judge.dispute.loaded import Unreadable
from judge.errors import InputError
from judge.textfile import display_name, read_text

__all__ = ["Ruling", "chain", "walk", "walk_file"]


def walk(dispute: str | Mapping[str, Any], *, rules: str | None = None) -> Ruling:
    """Rules on one dispute, given as YAML or JSON text or as a mapping. Raises `InputError` if it cannot be read."""
    catalog = Catalog()
    items = (
        list(read_disputes(dispute, None, catalog)) if isinstance(dispute, str) else [load_dispute(dispute, catalog)]
    )
    if len(items) > 1:
        raise InputError(f"the text holds {len(items)} disputes, and walk() takes one. Use walk_file() for several.")
    if isinstance(items[0], Unreadable):
        raise items[0].error
    ruling = rule_on(items[0], rules)
    if ruling.error:
        raise ruling.error
    return ruling


def walk_file(path: str | os.PathLike[str], *, rules: str | None = None) -> Iterator[Ruling]:
    """Rules on each dispute in a file. One that cannot be read gets the verdict `error`, and the rest go on."""
    name = os.fspath(path)
    disputes = read_disputes(read_text(name), display_name(name), Catalog())
    return (rule_on(item, rules) for item in disputes)


def chain(*links: str, rules: str | None = None) -> Ruling:
    """Rules on plays written as for `judge chain`, on a partial board. Raises `InputError` if they cannot be read."""
    from judge.api.quick import Table, rule_on_line

    return rule_on_line(links, Table(rules=rules), Catalog())
