"""`judge event`: what is set once for an event."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import flags, printing, showing
from judge.desk import settings
from judge.render.terminal import echo, echo_json, table

app = typer.Typer()


@app.command()
def event(
    name: Annotated[str | None, typer.Argument(help="The event's name.", show_default=False)] = None,
    judge: Annotated[str | None, typer.Option(metavar="NAME", help="Your name.")] = None,
    round: Annotated[str | None, typer.Option(metavar="N", help="The round being played.")] = None,
    rules: showing.Rules = None,
    paper: printing.Paper = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget the settings. The log is kept.")] = False,
    as_json: flags.Json = False,
) -> None:
    """Set or show the event, judge, round, rule set and paper.

    \b
      judge event "Spring Regional" --judge "Sam" --rules edison
      judge event --round 4
    """
    from judge.cards.ruleset import rule_set
    from judge.render.pages import paper_size

    given = (name, judge, round, rules and rule_set(rules).name, paper and paper_size(paper))
    old = settings.Settings() if clear else settings.load()
    if name is not None and name.strip().casefold() != old.event.casefold():
        old = old._replace(round="")
    new = settings.Settings(*(was if now is None else now.strip() for was, now in zip(old, given, strict=True)))
    if clear or any(value is not None for value in given):
        settings.save(new)
    if as_json:
        echo_json(new._asdict())
    else:
        echo(table([(key.capitalize(), value or "(not set)") for key, value in new._asdict().items()]))
