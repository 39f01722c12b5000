"""`judge chain`: rules on plays typed on the command line."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import flags, printing, showing
from judge.cli.names import complete_card, with_store
from judge.cli.saving import save_dispute
from judge.render.terminal import echo, wrap

app = typer.Typer()


@app.command()
@printing.with_flags()
def chain(
    plays: Annotated[
        list[str], typer.Argument(metavar="PLAY...", help="The plays, in order.", autocompletion=complete_card)
    ],
    board: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FACT", help='More of the board: "B: Sangan (set)", "A graveyard: Jinzo", "A hand: none".'
        ),
    ] = None,
    lp: showing.LifePoints = None,
    phase: Annotated[
        str | None, typer.Option("--phase", metavar="PHASE", help="draw, standby, main1, battle, main2 or end.")
    ] = None,
    turn: Annotated[str | None, typer.Option(metavar="A|B", help="The turn player.")] = None,
    rules: showing.Rules = None,
    save: flags.Save = None,
    as_json: showing.Json = False,
    brief: showing.Brief = False,
    options: showing.Options = False,
    compare: showing.Compare = False,
    *,
    printer: printing.Printer,
) -> None:
    """Rule on a chain typed on one line. What you do not say is unknown, not absent.

    \b
      judge chain "A: Heavy Storm" "B: Threatening Roar" "A: Seven Tools"
      judge chain "summon Jinzo tribute Sangan" "Solemn Judgment"
      judge chain "attack Gemini Elf -> Sangan" "Raigeki Break cost Kuriboh -> Gemini Elf"

    Players alternate where none is named. A play may start with summon, special, flip or attack. After the card come
    "-> TARGET", "cost CARD", "tribute CARD", "materials CARD + CARD", "choose CARD", "option N", "effect N",
    "declare X", "result X", "from ZONE" and "at WINDOW". Each card chains to the one before; "activate CARD" starts a
    new chain.
    """
    from judge.api.quick import Table, read_line

    printer.check([save])
    rules = showing.event_rules(rules)
    table = Table(board or (), showing.life_points(lp), phase, turn, rules, options)
    reading, catalog = with_store(
        lambda catalog: read_line(plays, table, catalog), lambda reading: reading.ruling, ask=not as_json
    )
    ruling = reading.ruling
    if save:
        save_dispute(ruling, save, catalog)
    showing.show(ruling, showing.View(as_json, brief, options, compare))
    showing.mention_earlier(ruling, showing.earlier_rulings(), error=as_json)
    if ruling.verdict != "legal" and not as_json:
        from judge.desk.call.notes import Notes
        from judge.desk.call.questions import how_to_go_on

        notes = Notes(tuple(plays), tuple(table.board), table.lp, turn, phase, rules)
        if advice := how_to_go_on(notes, reading, catalog):
            echo(wrap(advice), "bold")
    printer.issue(ruling)
    showing.finish([ruling.verdict])
