"""The rules that rulings cite, kept in `rulings/rules/`."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from judge import knowledge


class Rule(NamedTuple):
    id: str
    title: str
    statement: str  # True by itself, because it is printed alone as a footnote.
    source: str
    topic: str
    switches: tuple[str, ...] = ()  # The rule set switches that change this rule.
    related: tuple[str, ...] = ()
    example: str | None = None  # The stem of a file in `rulings/examples/`.
    magic: str | None = None  # The id of its row in the cross-game map.
    points: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()  # The first row holds the headers.
    warning: str | None = None  # A way in which the sources mislead.
    unsure: str | None = None  # What the sources do not settle.


@cache
def rules() -> dict[str, Rule]:
    """Every rule, by id. Do not change the result."""
    files = dict(knowledge.load("rules"))
    sources = files.pop("sources")
    return {key: _rule(key, entry, sources) for entries in files.values() for key, entry in entries.items()}


def _rule(rule_id: str, entry: dict[str, Any], sources: dict[str, str]) -> Rule:
    switches = entry.get("switches", ())
    return Rule(
        id=rule_id,
        title=entry["title"],
        statement=entry["statement"],
        source="; ".join(sources[name] for name in entry["sources"]),
        topic=entry["topic"],
        switches=tuple(knowledge.load("switches")["switches"] if switches == "all" else switches),
        related=tuple(entry.get("related", ())),
        example=entry.get("example"),
        magic=entry.get("magic"),
        points=tuple(entry.get("points", ())),
        table=tuple(map(tuple, entry.get("table", ()))),
        warning=entry.get("warning"),
        unsure=entry.get("unsure"),
    )
