"""`judge match`: a Match's standing, and who chooses to go first next."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cards.ruleset import DEFAULT_RULE_SET, rule_set
from judge.cli import EXIT_UNDECIDED, flags, showing
from judge.desk.match import Standing, match_standing
from judge.render.terminal import echo, echo_json, wrap

app = typer.Typer()


@app.command("match")
def match(
    results: Annotated[
        list[str] | None,
        typer.Argument(help='Each finished Duel in order: its winner (A, B or a name), or "draw".', show_default=False),
    ] = None,
    time_called: Annotated[bool, typer.Option("--time", help="The round's time has ended.")] = False,
    rules: showing.Rules = None,
    as_json: flags.Json = False,
) -> None:
    """Give a Match's standing, and who chooses to go first next.

    For example: judge match Alex draw Sam
    """
    chosen = rule_set(showing.event_rules(rules) or DEFAULT_RULE_SET)
    standing = match_standing(results or [], chosen, time_called=time_called)
    if as_json:
        echo_json(
            {
                "rules": chosen.name,
                "status": standing.status,
                "winner": standing.winner,
                "duels": standing.duels,
                "wins": standing.wins,
                "next_duel": standing.next_duel,
                "chooser": standing.chooser,
                "reason": standing.reason,
            }
        )
    else:
        echo(wrap(_headline(standing)), "yellow" if standing.status == "undecided" else "bold")
        echo(wrap(standing.reason))
        score = ", ".join(f"{player} {wins}" for player, wins in standing.wins.items())
        echo(wrap(f"Wins: {score}. Draws: {standing.duels.count(None)}. Rules: {chosen.name}."), "dim")
    if standing.status == "undecided":
        raise typer.Exit(EXIT_UNDECIDED)


def _headline(standing: Standing) -> str:
    return {
        "playing": f"Duel {standing.next_duel} is next.",
        "won": f"{standing.winner} wins the Match.",
        "drawn": "The Match is drawn.",
        "both lose": "Both players lose the Match.",
        "undecided": "UNDECIDED.",
    }[standing.status]
