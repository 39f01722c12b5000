"""Magic's eras, the history of its terms, and the map between the two games, from `rulings/magic/`."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from judge import knowledge


class Phase(NamedTuple):
    phase: str
    steps: tuple[str, ...]
    note: str | None


class Era(NamedTuple):
    id: str
    title: str
    began: str  # A year, or a year and month: as exact as the source is.
    statement: str
    turn: tuple[Phase, ...]
    points: tuple[str, ...]
    limit: str | None
    source: str


class Stage(NamedTuple):
    """A term in one era. `why` is set where that era changed it."""

    era: str
    was: str
    why: str | None


class Term(NamedTuple):
    id: str
    title: str
    topic: str
    statement: str
    history: tuple[Stage, ...]
    source: str
    unsure: str | None


class Change(NamedTuple):
    term: str
    title: str
    before: str
    after: str
    why: str
    source: str
    unsure: str | None


class Counterpart(NamedTuple):
    """A row of the cross-game map, with the trap for a judge who comes from each game."""

    id: str
    title: str
    magic: str
    yugioh: str
    from_magic: str
    from_yugioh: str
    unsure: str


@cache
def eras() -> dict[str, Era]:
    """Oldest first."""
    data = knowledge.load("magic")
    return {
        key: Era(
            key,
            entry["title"],
            entry["began"],
            entry["statement"],
            tuple(Phase(row["phase"], tuple(row.get("steps", ())), row.get("note")) for row in entry["turn"]),
            tuple(entry["points"]),
            entry.get("limit"),
            data["about"]["source"],
        )
        for key, entry in data["eras"].items()
    }


@cache
def terms() -> dict[str, Term]:
    data = knowledge.load("magic")
    found = {}
    for key, entry in data["terms"].items():
        history: list[Stage] = []
        for era in eras():
            changed = entry["eras"].get(era)
            history.append(
                Stage(era, changed["was"], changed.get("why")) if changed else Stage(era, history[-1].was, None)
            )
        general = entry.get("general")
        source = data["about"]["general_source" if general else "term_source"]
        unsure = data["about"]["unsure"] if general else None
        found[key] = Term(key, entry["title"], entry["topic"], entry["statement"], tuple(history), source, unsure)
    return found


@cache
def counterparts() -> dict[str, Counterpart]:
    data = knowledge.load("magic")
    return {key: Counterpart(id=key, unsure=data["about"]["unsure"], **entry) for key, entry in data["map"].items()}


def changes(older: Era, newer: Era) -> list[Change]:
    """What is different in the newer era, with why each change on the way there matters."""
    first, last = (list(eras()).index(era.id) for era in (older, newer))
    return [
        Change(
            term.id,
            term.title,
            term.history[first].was,
            term.history[last].was,
            _reasons(term.history[first + 1 : last + 1]),
            term.source,
            term.unsure,
        )
        for term in terms().values()
        if term.history[first].was != term.history[last].was
    ]


def _reasons(stages: tuple[Stage, ...]) -> str:
    if len(stages) == 1:
        return stages[0].why or ""
    return " ".join(f"{eras()[stage.era].title}: {stage.why}" for stage in stages if stage.why)
