"""`judge walk`: rules on dispute files."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import showing
from judge.errors import InputError
from judge.render.terminal import echo, width

if TYPE_CHECKING:
    from judge.dispute.loaded import Loaded, Unreadable

app = typer.Typer()


def disputes_in(files: list[str]) -> Iterator[Loaded | Unreadable]:
    from judge.catalog import Catalog
    from judge.dispute.load import read_disputes
    from judge.dispute.loaded import Unreadable
    from judge.textfile import display_name, read_text

    catalog = Catalog()
    for file in files:
        try:
            yield from read_disputes(read_text(file), display_name(file), catalog)
        except InputError as error:
            yield Unreadable("", error)


@app.command()
def walk(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Dispute files, YAML or JSON; - is standard input.")
    ],
    as_json: showing.Json = False,
    brief: showing.Brief = False,
    options: showing.Options = False,
    compare: showing.Compare = False,
    rules: showing.Rules = None,
) -> None:
    """Rule on the disputes in a file, step by step."""
    from judge.api.ruling import rule_on

    view, verdicts = showing.View(as_json, brief, options, compare), set[str]()
    for source in disputes_in(files):
        ruling = rule_on(source, rules, options)
        if verdicts and not as_json and not ruling.error:
            echo("" if brief else f"\n{'=' * width()}\n")
        showing.show(ruling, view)
        verdicts.add(ruling.verdict)
    showing.finish(verdicts)
