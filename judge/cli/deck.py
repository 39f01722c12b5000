"""`judge deck check`: every fault of a deck list."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cards.ruleset import DEFAULT_RULE_SET, rule_set
from judge.cli import EXIT_UNDECIDED, flags, showing
from judge.render.terminal import echo, echo_json, wrap

if TYPE_CHECKING:
    from judge.desk.deck.report import Report

app = typer.Typer(name="deck", help="Check a deck list, and siding.", no_args_is_help=True)


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="A .ydk file, a typed list, a 'ydke://' link, or - for standard input.")],
    after: Annotated[
        str | None, typer.Option("--after", metavar="FILE", help="The same deck after siding, to compare.")
    ] = None,
    limits: Annotated[
        str | None,
        typer.Option("--limits", metavar="FILE", help='An EDOPro .conf list in place of the store\'s, or "none".'),
    ] = None,
    list_name: Annotated[
        str | None, typer.Option("--list", metavar="NAME", help="Which list, if the .conf file holds several.")
    ] = None,
    rules: showing.Rules = None,
    as_json: flags.Json = False,
) -> None:
    """Check sizes, copies, cards in the wrong deck, and the Forbidden & Limited list."""
    from judge.catalog import Catalog
    from judge.desk.deck.report import check_files

    chosen = rule_set(showing.event_rules(rules) or DEFAULT_RULE_SET)
    with closing(Catalog()) as catalog:
        report = check_files(file, chosen, catalog, limits=limits, list_name=list_name, after=after)
    if as_json:
        echo_json(report.as_json())
    else:
        _show(report)
    if report.findings.verdict == "undecided":
        raise typer.Exit(EXIT_UNDECIDED)


def _show(report: Report) -> None:
    from judge.desk.deck.findings import UNIDENTIFIED
    from judge.desk.deck.lines import DECK_TITLES

    found, limits = report.findings, report.limits
    broken = [fault.message for fault in found.faults if fault.kind not in UNIDENTIFIED]
    headline, style = {
        "legal": ("LEGAL. No faults.", "green"),
        "illegal": (f"ILLEGAL. {len(broken)} fault{'s' * (len(broken) > 1)}.", "red"),
        "undecided": ("UNDECIDED. No fault so far, but the check is incomplete.", "yellow"),
    }[found.verdict]
    echo(wrap(headline), style)
    echo(wrap(", ".join(f"{title} {report.deck.count(part)}" for part, title in DECK_TITLES.items()) + "."))
    in_force = "none" if not limits else f"{limits.name} of {limits.date}" if limits.date else limits.name
    echo(wrap(f"Rules: {report.rules.name}. Forbidden & Limited: {in_force}."), "dim")
    _section("Faults", broken)
    _section("Not identified", [fault.message for fault in found.faults if fault.kind in UNIDENTIFIED])
    _section("Not checked", found.unchecked)
    for title, moved in zip(("Sided in", "Sided out"), report.swaps or (), strict=False):
        _section(title, [f"{count} {name}" for name, count in moved.items()])
    _section("Read as", [_read_as(typed, name) for typed, name in report.read_as.items()])
    _section("Notes", report.notes)


def _read_as(typed: str, name: str) -> str:
    return f"{typed}: another artwork or version of {name}" if typed.isdigit() else f'"{typed}": {name}'


def _section(title: str, items: Iterable[str]) -> None:
    if lines := [wrap(item, "- ") for item in items]:
        echo()
        echo(title, "bold")
        echo("\n".join(lines))
