"""`judge card`: one card, by any name that a player might give it."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.catalog import Catalog
from judge.cli import EXIT_BAD_INPUT, flags
from judge.cli.names import complete_card_words, offer_store
from judge.desk import card_sheet
from judge.render.terminal import echo, echo_json, wrap

app = typer.Typer()


@app.command()
def card(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="NAME",
            help="A name in any language, a part of one, a nickname or a passcode.",
            autocompletion=complete_card_words,
        ),
    ],
    as_json: flags.Json = False,
) -> None:
    """Look up a card: its stats, text, effects and limit status."""
    typed = " ".join(words).strip()
    catalog = Catalog()
    match = catalog.find(typed)
    if match.card is None:
        if not as_json:
            echo(card_sheet.why_no_card(typed, match), error=True)
        # With candidates on the screen, retyping is the likelier cure than a download.
        if fuller := offer_store(catalog, ask=not as_json and not match.candidates):
            catalog, match = fuller, fuller.find(typed)
            if match.card is None:
                echo(card_sheet.why_no_card(typed, match), error=True)
    if as_json:
        echo_json(card_sheet.sheet(typed, match, catalog))
    elif match.card:
        if resolved := card_sheet.resolved_as(typed, match):
            echo(wrap(resolved) + "\n", "dim")
        for line, style in card_sheet.sheet_lines(match.card, catalog):
            echo(line, style)
    if match.card is None:
        raise typer.Exit(EXIT_BAD_INPUT)
