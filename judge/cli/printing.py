"""The flags that print and log a ruling, for every command that gives one."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from judge.desk import settings
from judge.errors import InputError
from judge.render.terminal import echo, wrap

if TYPE_CHECKING:
    from judge.api.ruling import Ruling
    from judge.render.pages.blocks import Page

PrintTo = Annotated[
    Path | None, typer.Option("--print", metavar="FILE", help="Write a printout: .pdf, .html, .md or .txt.")
]
JudgeCopy = Annotated[bool, typer.Option("--judge-copy", help="Print hidden cards too. Not for players.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help=".pdf, .html, .md or .txt; - shows text. [ruling-N.pdf]"),
]
Paper = Annotated[str | None, typer.Option("--paper", metavar="SIZE", help="a4 or letter.")]
Width = Annotated[int | None, typer.Option("--width", metavar="N", help="Columns of a .txt printout, such as 42.")]

_DESTINATION_FLAGS = {
    "output": (PrintTo, None),
    "log": (Annotated[bool, typer.Option("--log", help="Number the ruling, and keep it in the log.")], False),
}
_SHEET_FLAGS = {
    "judge_copy": (JudgeCopy, False),
    "paper": (Paper, None),
    "width": (Width, None),
    "round": (Annotated[str | None, typer.Option("--round", metavar="N", help="The round, if not the event's.")], None),
    "table": (Annotated[str | None, typer.Option("--table", metavar="N", help="The table.")], None),
    "player": (
        Annotated[list[str] | None, typer.Option("--player", metavar="A=NAME", help="A player's name. Repeatable.")],
        None,
    ),
    "extension": (
        Annotated[int | None, typer.Option("--extension", metavar="MIN", min=0, max=999, help="Extra time given.")],
        None,
    ),
    "note": (Annotated[str | None, typer.Option("--note", metavar="TEXT", help="A note for both players.")], None),
}


class Printer:
    """Prints and logs rulings as the flags ask. With no flag it does nothing."""

    def __init__(
        self,
        output: Path | None = None,
        log: bool = False,
        judge_copy: bool = False,
        paper: str | None = None,
        width: int | None = None,
        round: str | None = None,
        table: str | None = None,
        player: list[str] | None = None,
        extension: int | None = None,
        note: str | None = None,
    ) -> None:
        self.output, self.log, self.judge_copy, self.paper, self.width = output, log, judge_copy, paper, width
        self.round, self.table, self.extension, self.note = round, table or "", extension or 0, note or ""
        self.names = _names(player or [])
        self.by_number = False
        """Whether each printout is named after its ruling's number."""
        self._printed = 0

    def check(self, disputes: Iterable[str | Path | None] = ()) -> None:
        """Refuses flags that cannot work, before a ruling takes a number. `disputes` are the files read or saved."""
        if self.output:
            from judge.render.pages import check_output

            check_output(self.output, self.paper, self.width)
            kept = [os.path.realpath(name) for name in disputes if name and str(name) != "-"]
            if os.path.realpath(self.output) in kept:
                raise InputError("the printout would overwrite the dispute. Give it another name.", str(self.output))
        elif self.judge_copy or self.paper or self.width is not None:
            flag = "--judge-copy" if self.judge_copy else "--paper" if self.paper else "--width"
            raise InputError(f"{flag} shapes a printout. Add --print FILE.")
        elif not self.log and (self.round or self.table or self.names or self.extension or self.note):
            raise InputError("--round, --table, --player, --extension and --note need --print FILE or --log.")

    def issue(self, ruling: Ruling) -> None:
        """Logs the ruling, prints it if that was asked, and says so on standard error."""
        if not (self.output or self.log) or ruling.error:
            return
        from judge.desk.log import filing, store

        event = settings.load()
        event = event._replace(round=self.round or event.round)
        entry, papers = filing.draw_up(filing.named(ruling, self.names), event, self.table, self.extension, self.note)
        try:
            entry = store.add(entry, papers)
            echo(f"Logged as ruling {entry.number}.", error=True)
        finally:
            # The players still get their sheet, without a number, when the log cannot be written.
            if self.output:
                path = self._next_path(self.output, entry.number)
                write_page(filing.page(entry, papers, self.judge_copy), path, self.paper, self.width)

    def _next_path(self, path: Path, number: int | None) -> Path:
        """Each dispute gets a file of its own, since each goes to other players."""
        self._printed += 1
        suffix = number if self.by_number else self._printed if self._printed > 1 else None
        return path.with_stem(f"{path.stem}-{suffix}") if suffix and str(path) != "-" else path


def _names(given: list[str]) -> dict[str, str]:
    names = {}
    for text in given:
        key, _, name = (part.strip() for part in text.partition("="))
        if key.upper() not in ("A", "B") or not name:
            raise InputError(f'--player "{text}": write A or B and the name, as in A=Alex.')
        names[key.upper()] = name
    return names


def default_output(width: int | None, judge_copy: bool, number: int | None = None) -> Path:
    """The judge's copy has a name of its own, so that it is never handed over by mistake."""
    stem = "judge-copy" if judge_copy else "ruling"
    return Path((f"{stem}-{number}" if number else stem) + (".txt" if width else ".pdf"))


def write_page(page: Page, path: Path, paper: str | None, width: int | None) -> None:
    from judge.render import pages

    paper = paper or settings.load().paper
    pages.check_output(path, paper, width)
    if str(path) == "-":
        echo(pages.render(page, ".txt", paper, width).content.decode().rstrip("\n"))
        return
    for warning in pages.write(page, path, paper, width):
        echo(wrap(f"Warning: {warning}"), "yellow", error=True)
    echo(f"Wrote {path}.", error=True)


def with_flags(destination: bool = True) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the flags in place of its keyword parameter `printer`, which receives them as a `Printer`."""
    flags: dict[str, Any] = (_DESTINATION_FLAGS if destination else {}) | _SHEET_FLAGS

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**given: Any) -> None:
            printer = Printer(**{name: given.pop(f"sheet_{name}") for name in flags})
            command(**given, printer=printer)

        own = inspect.signature(command, eval_str=True).parameters
        parameters = [parameter for name, parameter in own.items() if name != "printer"]
        parameters += [
            inspect.Parameter(f"sheet_{name}", inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
            for name, (annotation, default) in flags.items()
        ]
        run.__dict__["__signature__"] = inspect.Signature(parameters)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate
