"""Card names on the command line: shell completion, and what to do about a name that is unknown."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

import typer

from judge.catalog import Catalog
from judge.cli import EXIT_BAD_INPUT
from judge.errors import InputError
from judge.render.terminal import echo, wrap

if TYPE_CHECKING:
    from judge.api.ruling import Ruling
    from judge.dispute.loaded import Loaded, Unreadable

T = TypeVar("T")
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


def lacks_a_card(source: Loaded | Unreadable) -> bool:
    """Whether the dispute was read with a name that the card database might know.

    An unreadable one counts only where the download can be offered, since its message names the command already.
    """
    from judge.dispute.loaded import Unreadable

    if isinstance(source, Unreadable):
        return _names_the_download(source.error) and _on_a_terminal()
    return any(card.origin == "unknown" for card in source.cards.values())


def _names_the_download(error: InputError) -> bool:
    return "`judge cards update`" in error.cause


def with_store(work: Callable[[Catalog], T], ruling_of: Callable[[T], Ruling], *, ask: bool) -> tuple[T, Catalog]:
    """Does the work, and does it again if an unknown name leads the user to download the cards."""
    catalog = Catalog()
    try:
        result = work(catalog)
    except InputError as error:
        if not (_names_the_download(error) and ask and _on_a_terminal()):
            raise
        echo(wrap(f"judge: {error}"), error=True)
        if not (fetched := offer_store(catalog)):
            raise typer.Exit(EXIT_BAD_INPUT) from None
        return work(fetched), fetched
    if lacks_a_card(ruling_of(result).source) and (fetched := offer_store(catalog, ask=ask)):
        return work(fetched), fetched
    return result, catalog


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
