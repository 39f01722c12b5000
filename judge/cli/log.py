"""`judge log`: the rulings given so far."""

from __future__ import annotations

import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import flags, printing
from judge.cli.names import complete_card
from judge.desk import settings
from judge.errors import InputError
from judge.render.terminal import echo, echo_json, table, width, wrap

if TYPE_CHECKING:
    from judge.desk.log.store import Entry

app = typer.Typer(name="log")

All = Annotated[bool, typer.Option("--all", help="Every event, not only the one that is set.")]
Number = Annotated[int, typer.Argument(help="The ruling's number.")]


def _entries(every_event: bool) -> list[Entry]:
    from judge.desk.log import store

    return store.entries(None if every_event else settings.load().event or None)


def _list(entries: list[Entry], as_json: bool, none: str) -> None:
    from judge.desk.log.export import entry_json

    if as_json:
        echo_json({"rulings": [entry_json(entry) for entry in entries]})
        return
    several = len({entry.event.casefold() for entry in entries}) > 1
    rows = [
        (
            entry.number,
            entry.time[:16].replace("T", " ") + (f"\n{entry.event}" if several and entry.event else ""),
            "/".join(value or "-" for value in (entry.round, entry.table)),
            entry.verdict + (f"\n{entry.appeal.outcome}" if entry.appeal else ""),
            "; ".join(entry.played),
        )
        for entry in entries
    ]
    echo(table(rows, ("No.", "Time", "Round/table", "Verdict", "Cards")) if rows else wrap(none))


@app.callback(invoke_without_command=True)
def log(context: typer.Context, every_event: All = False, as_json: flags.Json = False) -> None:
    """List, search, reprint and export rulings; record appeals."""
    if context.invoked_subcommand is None:
        list_rulings(every_event, as_json)
    elif every_event or as_json:
        raise InputError(f"put --all and --json after `{context.invoked_subcommand}`.")


@app.command("list")
def list_rulings(every_event: All = False, as_json: flags.Json = False) -> None:
    """List the rulings, oldest first."""
    none = "No rulings yet. `judge print`, --print and --log add them; `judge log --all` lists every event's."
    _list(_entries(every_event), as_json, none)


@app.command()
def search(
    card: Annotated[list[str], typer.Argument(help="A card's name, or part of it.", autocompletion=complete_card)],
    every_event: All = False,
    as_json: flags.Json = False,
) -> None:
    """List the rulings with a card."""
    from judge.desk.log.precedents import with_card

    typed = " ".join(card)
    _list(with_card(typed, _entries(every_event)), as_json, f'No ruling has a card "{typed}".')


@app.command()
def show(number: Number, as_json: flags.Json = False) -> None:
    """Show a ruling as it was given, hidden cards included."""
    from judge.desk.log import export, filing, store
    from judge.render.pages import render

    entry = store.entry(number)
    if as_json:
        echo_json(export.whole_json(entry))
    else:
        page = filing.page(entry, store.papers(entry), judge_copy=True)
        echo(render(page, ".txt", width=max(width(), 24)).content.decode().rstrip("\n"))


@app.command("print")
def reprint(
    number: Number,
    output: printing.Output = None,
    judge_copy: printing.JudgeCopy = False,
    paper: printing.Paper = None,
    width: printing.Width = None,
) -> None:
    """Print a ruling again as it was given, with any appeal's outcome."""
    from judge.desk.log import filing, store

    entry = store.entry(number)
    output = output or printing.default_output(width, judge_copy, number)
    printing.write_page(filing.page(entry, store.papers(entry), judge_copy), output, paper, width)


@app.command()
def appeal(
    number: Number,
    outcome: Annotated[str, typer.Argument(help="upheld or overturned.")],
    words: Annotated[list[str] | None, typer.Argument(help="The Head Judge's words; reprints show them.")] = None,
    head_judge: Annotated[str, typer.Option(metavar="NAME", help="Who heard the appeal.", show_default=False)] = "",
) -> None:
    """Record an appeal's outcome. Record it again to correct it."""
    from judge.desk.log import store

    decided, said = outcome.strip().lower(), " ".join(words or ()).strip()
    if decided not in ("upheld", "overturned"):
        raise InputError(f'"{outcome}" is not an outcome. Give upheld or overturned.')
    if decided == "overturned" and not said:
        raise InputError(f'add the Head Judge\'s words, as in: judge log appeal {number} overturned "It resolves."')
    store.add_appeal(number, store.Appeal(store.now(), decided, said, head_judge))
    echo(f"Ruling {number} is recorded as {decided}.")


@app.command()
def export(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help=".csv or .json. [standard output]")
    ] = None,
    every_event: All = False,
    as_json: Annotated[bool, typer.Option("--json", help="JSON, with each dispute and result, not CSV.")] = False,
) -> None:
    """Export the rulings as CSV or JSON. Both name hidden cards."""
    from judge.desk.log import export as formats
    from judge.render.pages import write_whole

    output = None if str(output) == "-" else output
    if output and output.suffix.lower() not in ((".json",) if as_json else (".csv", ".json")):
        raise InputError(f"end the export's name in {'.json' if as_json else '.csv or .json'}.", str(output))
    as_json = as_json or (output is not None and output.suffix.lower() == ".json")
    entries = _entries(every_event)
    text = formats.as_json(entries) if as_json else formats.as_csv(entries)
    if output is None:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # A code page would lose players' names.
        sys.stdout.write(text.replace("\r\n", "\n"))
        return
    # Without the byte-order mark, Excel misreads accented names.
    write_whole(output, text.encode("utf-8" if as_json else "utf-8-sig"))
    echo(f"Wrote {len(entries)} {'ruling' if len(entries) == 1 else 'rulings'} to {output}.", error=True)
