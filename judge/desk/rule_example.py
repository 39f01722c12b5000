"""A rule's example, ruled on by the engine. The words are cached, because loading the engine would double the time
that `judge rule` takes."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge import knowledge
from judge.cache import cached

if TYPE_CHECKING:
    from judge.api.ruling import Ruling

_PACKAGE = Path(__file__).resolve().parent.parent


class Example(NamedTuple):
    name: str
    title: str
    board: list[str]
    plays: list[str]
    ruling: str


def example(name: str) -> Example:
    stamp: list[object] = [str(_PACKAGE), *_stamps(str(_PACKAGE)), *_stamps(str(knowledge.RULINGS))]
    return Example(*cached(f"example-{name}", stamp, lambda: tuple(_tell(name))))


def _stamps(folder: str) -> Iterator[tuple[int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith((".py", ".yaml")):
                stat = entry.stat()
                yield stat.st_mtime_ns, stat.st_size
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _stamps(entry.path)


def ruling_on(name: str) -> Ruling:
    from judge import api
    from judge.desk import examples

    return api.walk(examples.text(name))


def _tell(name: str) -> Example:
    from judge.explain import boards
    from judge.explain.sheet_opening import play_text

    ruling = ruling_on(name)
    told = ruling.walkthrough
    rows = boards.rows(ruling.record.before, told.wording)
    turn = told.wording.phrase("heading", "turn", player=told.dispute.turn.player, phase=told.dispute.turn.phase)
    board = [f"{turn}."]
    for column, player in enumerate(told.wording.players.values()):
        zones = [
            f"{label}: {', '.join(sides[column])}." for label, *sides in rows if sides[column] not in ([], ["8000"])
        ]
        board += [f"{player}'s {' '.join(zones)}"] if zones else []
    plays = [play_text(told.dispute, step, told.wording) for step in told.dispute.play]
    return Example(name, ruling.title, board, plays, " ".join([ruling.summary, *told.outcome]))
