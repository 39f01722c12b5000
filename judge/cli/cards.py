"""`judge cards`: installing the card store, and saying what it holds."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from judge.catalog.store import open_store
from judge.cli import flags
from judge.render.terminal import echo, echo_json, safe, table, wrap

if TYPE_CHECKING:
    from judge.catalog.card_files import Progress
    from judge.catalog.importing import Draft, Imported

DEFAULT_URL = "https://dawnbrandbots.github.io/yaml-yugi/cards.json"
# Forbidden & Limited lists and new sets come every few months.
_STALE_DAYS = 30
_OUTCOMES = {
    "added": "added",
    "updated": "updated",
    "unchanged": "unchanged",
    "kept": "kept as the store has them",
    "artwork": "alternate artworks",
    "old version": "old versions",
    "token": "Tokens",
    "skipped": "skipped",
}

app = typer.Typer(
    name="cards", no_args_is_help=True, help="Install every card for offline use: update, import, status."
)


@app.command()
def update(
    url: Annotated[str, typer.Option("--url", metavar="URL", help="Where to download the cards from.")] = DEFAULT_URL,
) -> None:
    """Download the card database (about 23 MB), if it has changed."""
    from judge.catalog import download
    from judge.catalog.importing import drafting

    with drafting() as draft, _bars("Downloading", "Importing") as (fetching, importing):
        imported = download.update(draft, url, fetching, importing, lambda message: echo(message, error=True))
    if imported:
        _report(draft, [imported])
    else:
        echo("The card store is up to date.")


@app.command("import")
def import_files(
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="YAML Yugi's JSON or EDOPro's .cdb: plain, .gz, .xz, .bz2 or .zip."),
    ],
) -> None:
    """Merge card files into the store: all of them, or none."""
    from judge.catalog.importing import drafting

    paths = [path for file in files for path in _expanded(file)]
    with drafting() as draft, _bars(*(path.name for path in paths)) as bars:
        imports = [draft.add_file(path, bar) for path, bar in zip(paths, bars, strict=True)]
    _report(draft, imports)


@app.command()
def status(as_json: flags.Json = False) -> None:
    """Say what is installed, and how old it is."""
    from judge.desk.store_status import store_status

    facts = store_status()
    if as_json:
        echo_json(facts)
    elif facts["installed"]:
        _show_status(facts)
    else:
        echo(wrap(f"No card store is installed, so only the {facts['shipped']} shipped cards are known."))
        echo(wrap("Run `judge cards update` to download every card, or `judge cards import FILE`."))


def _show_status(facts: dict[str, Any]) -> None:
    days = facts["age_days"]
    age = "today" if days == 0 else "1 day old" if days == 1 else f"{days} days old"
    rows = [
        ("Cards", f"{facts['cards']:,} ({facts['shipped']} ship with judge)"),
        ("Effect cards", ", ".join(f"{count:,} {how.replace('_', ' ')}" for how, count in facts["reading"].items())),
        ("Old versions", f"{facts['old_versions']:,}"),
        ("Dated", f"{facts['dated'][:10]} ({age})"),
        ("Limit lists", f"as of {facts['limits_date']}" if facts["limits_date"] else "none: a .cdb file has none"),
        ("Store", f"{facts['path']} (format {facts['format']})"),
    ]
    echo(table(rows))
    echo()
    sources = [(each["name"], f"{each['records']:,}", each["imported"][:10]) for each in facts["sources"]]
    echo(table(sources, ("Source", "Records", "Imported")))
    if days > _STALE_DAYS:
        echo()
        echo(wrap("Newer cards or limit lists may be out. Run `judge cards update` before the event."), "yellow")


def _expanded(file: Path) -> list[Path]:
    """Windows shells leave `*.cdb` to the program."""
    return (sorted(file.parent.glob(file.name)) if "*" in file.name and "**" not in file.name else []) or [file]


def _report(draft: Draft, imports: list[Imported]) -> None:
    if draft.replaces_damaged:
        echo("The previous store was damaged, so a new one was started.", "yellow")
    for source, outcomes, first_skipped in imports:
        counts = ", ".join(
            f"{outcomes[outcome]:,} {words}" for outcome, words in _OUTCOMES.items() if outcomes[outcome]
        )
        echo(f"{source}: {counts}.")
        if first_skipped:
            echo(wrap(f"First skipped: {first_skipped}.", "  "), "yellow")
    if store := open_store():
        with closing(store):
            echo(f"Cards in the store: {store.counts()['card']:,}.")


@contextmanager
def _bars(*titles: str) -> Iterator[list[Progress]]:
    """A progress bar for each title, shown from its first step. Only a terminal gets them."""
    if not sys.stderr.isatty():
        yield [lambda done, total: None for _ in titles]
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as display:

        def bar(title: str, first: bool) -> Progress:
            task = display.add_task(safe(title), total=None, visible=first)
            return lambda done, total: display.update(task, completed=done, total=total, visible=True)

        yield [bar(title, place == 0) for place, title in enumerate(titles)]
