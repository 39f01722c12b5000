"""What the commands that give a ruling have in common: their flags, their output and their exit status."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from judge.cli import EXIT_BAD_INPUT, EXIT_UNDECIDED
from judge.desk import settings
from judge.desk.log import log_path
from judge.errors import InputError
from judge.render.terminal import echo, echo_json, wrap

if TYPE_CHECKING:
    from judge.api.ruling import Ruling
    from judge.desk.log.store import Entry

Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON, one line a dispute.")]
Brief = Annotated[bool, typer.Option("--brief", help="Print only the verdict and the outcome.")]
Options = Annotated[
    bool, typer.Option("--options", help="List what each player could activate next, and why not the rest.")
]
Compare = Annotated[bool, typer.Option("--compare", help="Show the ruling under every rule set, side by side.")]
Rules = Annotated[str | None, typer.Option("--rules", metavar="SET", help="tcg, ocg, edison, goat or classic.")]
LifePoints = Annotated[
    list[str] | None, typer.Option("--lp", metavar="A=8000", help="A player's Life Points. Repeatable.")
]


class View(NamedTuple):
    as_json: bool = False
    brief: bool = False
    options: bool = False
    compare: bool = False


def life_points(given: list[str] | None) -> dict[str, str]:
    points = {}
    for text in given or ():
        player, value = text.strip()[:1].upper(), text.strip()[1:].lstrip(" =:")
        if player not in ("A", "B") or not value:
            raise InputError(f'--lp "{text}": write the player and the Life Points, as in A=4000.')
        points[player] = value
    return points


def show(ruling: Ruling, view: View) -> None:
    if view.as_json:
        echo_json(_json(ruling, view))
        return
    if ruling.error:
        echo(f"judge: {ruling.error}", error=True)
        return
    from judge.render import ruling as layout

    sections = [layout.brief if view.brief else layout.full]
    sections += [layout.options] * view.options + [layout.comparison] * view.compare
    for section in sections:
        for text, style in section(ruling):
            echo(text, style)


def event_rules(given: str | None = None) -> str | None:
    """The rule set that was asked for, or else the event's."""
    return given or settings.load().rules or None


def earlier_rulings() -> list[Entry]:
    """This event's rulings. A log that cannot be read never stands in the way of a ruling."""
    if not os.path.exists(log_path()):
        return []
    from judge.desk.log.precedents import at_this_event

    try:
        return at_this_event(settings.load().event)
    except InputError as error:
        echo(wrap(f"Earlier rulings were not checked: {error}"), error=True)
        return []


def mention_earlier(ruling: Ruling, earlier: Sequence[Entry], error: bool = False) -> None:
    if not earlier or ruling.error:
        return
    from judge.desk.log import precedents

    for entry in precedents.on_the_same_cards(precedents.played_cards(ruling), earlier):
        echo(
            "\n" + wrap(precedents.mention(entry)), "red" if precedents.is_overturned(entry) else "yellow", error=error
        )


def _json(ruling: Ruling, view: View) -> dict[str, object]:
    from judge.cards.ruleset import rule_sets
    from judge.explain import result

    told = ruling.to_dict()
    if view.options:
        told["options"] = [] if ruling.error else result.options(ruling.walkthrough)
    if view.compare:
        told["compare"] = {} if ruling.error else {name: ruling.under(name).to_dict() for name in rule_sets()}
    return told


def finish(verdicts: Iterable[str]) -> None:
    seen = set(verdicts)
    raise typer.Exit(EXIT_BAD_INPUT if "error" in seen else EXIT_UNDECIDED if "undecided" in seen else 0)
