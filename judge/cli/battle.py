"""`judge battle`: rules on one battle."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import showing
from judge.cli.names import complete_card, with_store

app = typer.Typer()


@app.command()
def battle(
    attacker: Annotated[str, typer.Argument(help="A's monster: its name, or its ATK.", autocompletion=complete_card)],
    target: Annotated[
        str | None,
        typer.Argument(
            help='B\'s monster: its name, its ATK, or "2000 DEF". None for a direct attack.',
            autocompletion=complete_card,
        ),
    ] = None,
    defense: Annotated[
        bool, typer.Option("--defense", "--defence", help="The target is in face-up Defense Position.")
    ] = False,
    face_down: Annotated[bool, typer.Option("--face-down", "--set", help="The target is face-down.")] = False,
    piercing: Annotated[bool, typer.Option("--piercing", help="The attacker inflicts piercing damage.")] = False,
    lp: showing.LifePoints = None,
    rules: showing.Rules = None,
    as_json: showing.Json = False,
    brief: showing.Brief = False,
    compare: showing.Compare = False,
) -> None:
    """Rule on one battle, from names or bare numbers.

    \b
      judge battle 0 0
      judge battle 1900 2000 --face-down
      judge battle "Dark Magician" Marshmallon --face-down
    """
    from judge.api.battle import rule_on_battle
    from judge.api.quick import Table

    position = "set" if face_down else "defense" if defense else None
    table = Table(lp=showing.life_points(lp), rules=showing.event_rules(rules))
    ruling, _ = with_store(
        lambda catalog: rule_on_battle(attacker, target, position, piercing, table, catalog),
        lambda ruling: ruling,
        ask=not as_json,
    )
    showing.show(ruling, showing.View(as_json, brief, compare=compare))
    showing.finish([ruling.verdict])
