"""Card names on the command line: shell completion, and what to do about a name that is unknown."""

from __future__ import annotations

import os
import re
import sys

import typer

from judge.catalog import Catalog
from judge.errors import InputError
from judge.render.terminal import echo, wrap

NO_STORE = "Only the shipped cards are installed. Run `judge cards update` to download every card."
_MOST_COMPLETIONS = 200
_BASH_SPECIALS = re.compile(r"""[!"#$&'()*:;<=>?@\[\\\]`{|}~]""")


def offer_store(catalog: Catalog, *, ask: bool = True) -> Catalog | None:
    """For the first unknown name. Gives a new catalog if the user has the cards downloaded; look the name up again.

    With a store it does nothing. Off a terminal, or when `ask` is false (for JSON), it only names the command.
    """
    if catalog.has_store:
        return None
    if not (ask and _on_a_terminal()):
        echo(NO_STORE, error=True)
        return None
    try:
        agreed = typer.confirm("Only the shipped cards are installed. Download every card now (23 MB)?", err=True)
    except typer.Abort:
        echo(error=True)
        agreed = False
    if not agreed:
        echo("Run `judge cards update` when you want them.", error=True)
        return None
    from judge.cli.cards import update

    try:
        update()
    except InputError as error:
        echo(wrap(f"judge: {error}"), error=True)
        return None
    return Catalog()


def complete_card(incomplete: str) -> list[str]:
    """The `autocompletion` of a parameter that takes one card name as one word."""
    endings = _endings(incomplete)
    return [incomplete + (ending.replace(" ", "-") if _in_bash() else ending) for ending in endings]


def complete_card_words(context: typer.Context, incomplete: str) -> list[str]:
    """The `autocompletion` of an argument called `words`, which takes a card name without quotes."""
    typed = " ".join([*(context.params.get("words") or ()), incomplete])
    return [incomplete + ending for ending in _endings(typed)]


def _endings(typed: str) -> list[str]:
    """What would finish the text. Shells keep only completions that start with the very letters typed."""
    from judge.catalog.folding import rest_after

    try:
        names = Catalog().complete(typed)
    except InputError:
        return []
    endings = [ending for name in names if (ending := rest_after(typed, name)) is not None][:_MOST_COMPLETIONS]
    if _in_bash():
        # Bash pastes completions unquoted, and a name reads the same without its punctuation.
        endings = [re.sub(" +", " ", _BASH_SPECIALS.sub("", ending.replace("&", "and"))) for ending in endings]
    return endings


def _on_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _in_bash() -> bool:
    return "COMP_WORDS" in os.environ
