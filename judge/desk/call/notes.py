"""What the judge has typed in a call, and the draft that keeps it until the call is over."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from judge.api.quick import Reading, Table, read_line
from judge.catalog import Catalog
from judge.errors import InputError
from judge.home import data_folder, replace_file

_VERSION = 1


class Notes(NamedTuple):
    plays: tuple[str, ...] = ()
    """As `judge chain` takes them. An answer is added to its play."""
    board: tuple[str, ...] = ()
    lp: Mapping[str, str] = {}
    turn: str | None = None
    phase: str | None = None
    rules: str | None = None
    cards: tuple[dict[str, Any], ...] = ()
    asked: tuple[str, ...] = ()
    """The topics of the questions that are not to be put again."""
    typing: str = ""
    """A line that was cut short."""

    @property
    def table(self) -> Table:
        return Table(self.board, self.lp, self.phase, self.turn, self.rules, cards=self.cards)

    @property
    def typed(self) -> list[str]:
        return [line for line in (*self.board, *self.plays, self.typing) if line]

    def read(self, catalog: Catalog) -> Reading:
        return read_line(self.plays, self.table, catalog)

    def with_play(self, number: int, text: str) -> Notes:
        return self._replace(plays=(*self.plays[: number - 1], text, *self.plays[number:]))

    def with_fact(self, fact: str) -> Notes:
        return self._replace(board=(*self.board, fact))


def draft_path() -> Path:
    return data_folder() / "call.json"


def keep(notes: Notes) -> bool:
    """Whether the draft could be written."""
    path = draft_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, json.dumps({"version": _VERSION, **notes._asdict()}).encode())
    except OSError:
        return False
    return True


def kept() -> Notes | None:
    """The unfinished call, if there is one."""
    from pydantic import TypeAdapter

    path = draft_path()
    try:
        data = json.loads(path.read_bytes())
        if data.pop("version") == _VERSION:
            return TypeAdapter(Notes).validate_python(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError, KeyError, AttributeError, TypeError):
        pass
    aside = path.with_suffix(".unread.json")
    with suppress(OSError):
        path.replace(aside)
    raise InputError(f"this version cannot read the unfinished call. It is now {aside.name}.", str(path))


def discard() -> None:
    with suppress(OSError):
        draft_path().unlink()
