"""`judge call`: takes a dispute down one play at a time."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from judge.cli import flags, printing, showing
from judge.cli.names import offer_store, with_store
from judge.cli.saving import save_dispute
from judge.errors import InputError
from judge.render.terminal import echo, wrap

if TYPE_CHECKING:
    from judge.api.quick import Reading
    from judge.api.ruling import Ruling
    from judge.catalog import Catalog
    from judge.desk.call.console import Console
    from judge.desk.call.notes import Notes

EXIT_INTERRUPTED = 130

app = typer.Typer()


@app.command()
@printing.with_flags()
def call(
    rules: showing.Rules = None,
    save: flags.Save = None,
    as_json: showing.Json = False,
    brief: showing.Brief = False,
    *,
    printer: printing.Printer,
) -> None:
    """Start here: type a dispute one play at a time.

    It completes names, says at once when a play is illegal, and asks only what the ruling needs. Ctrl-C keeps the call
    for next time. From a pipe it reads one play or fact on each line, and asks nothing.
    """
    from judge.cards.ruleset import rule_set
    from judge.desk.call import notes

    printer.check([save])
    usual = showing.event_rules(rules)
    start = notes.Notes(rules=rule_set(usual).name if usual else None)
    guided = bool(sys.stdin and sys.stdin.isatty())
    reading, catalog, console = _guided(start, bool(rules)) if guided else _piped(start, as_json)
    ruling = reading.ruling
    showing.show(ruling, showing.View(as_json, brief))
    showing.mention_earlier(ruling, showing.earlier_rulings(), error=as_json)
    printer.issue(ruling)
    if console:
        _offer_to_save(ruling, save, catalog, console)
        notes.discard()
    elif save:
        save_dispute(ruling, save, catalog)
    showing.finish([ruling.verdict])


def _piped(start: Notes, as_json: bool) -> tuple[Reading, Catalog, None]:
    from judge.desk.call import entries
    from judge.textfile import STANDARD_INPUT, display_name, read_text

    text = read_text(STANDARD_INPUT)
    reading, catalog = with_store(
        lambda catalog: entries.from_lines(text, display_name(STANDARD_INPUT), start, catalog).read(catalog),
        lambda reading: reading.ruling,
        ask=not as_json,
    )
    return reading, catalog, None


def _guided(start: Notes, rules_given: bool) -> tuple[Reading, Catalog, Console]:
    from judge.catalog import Catalog
    from judge.desk.call import notes
    from judge.desk.call.console import Console, Stopped
    from judge.desk.call.dialogue import Call
    from judge.desk.call.words import say

    if not sys.stdout.isatty():
        raise InputError("the call asks its questions on the terminal, so its output cannot be redirected. Use --save.")
    catalog = Catalog()
    console = Console(catalog)
    try:
        dialogue = Call(_resumed(start, rules_given, console), catalog, console, offer_store)
    except (Stopped, EOFError):
        raise typer.Exit(EXIT_INTERRUPTED) from None
    try:
        reading = dialogue.run()
    except (Stopped, KeyboardInterrupt) as stop:
        left = dialogue.notes._replace(typing=getattr(stop, "typing", "") or dialogue.notes.typing)
        if left != start:
            lost = [say("not-kept", path=notes.draft_path()), *left.typed]
            echo(say("kept") if notes.keep(left) else "\n".join(lost))
        raise typer.Exit(EXIT_INTERRUPTED) from None
    echo()
    return reading, dialogue.catalog, console


def _resumed(start: Notes, rules_given: bool, console: Console) -> Notes:
    from judge.desk.call import notes
    from judge.desk.call.words import say
    from judge.dispute.words import TRUTH

    try:
        kept = notes.kept()
    except InputError as error:
        echo(wrap(f"judge: {error}"), error=True)
        return start
    if kept is None or not (kept.typed or kept.lp):
        return start
    echo(wrap(say("unfinished", plays="; ".join(kept.typed))))
    while not (answer := TRUTH.get(console.ask(say("resume")) or "y")):
        pass
    if answer == "true":
        return kept._replace(rules=start.rules if rules_given else kept.rules or start.rules)
    notes.discard()
    return start


def _offer_to_save(ruling: Ruling, path: Path | None, catalog: Catalog, console: Console) -> None:
    from judge.desk.call.console import Stopped
    from judge.desk.call.words import say
    from judge.dispute.words import TRUTH

    echo()
    prompt = say("save-prompt")
    while True:
        try:
            if path is None:
                name = console.ask(prompt)
                if TRUTH.get(name) == "true":
                    prompt = say("name-prompt")
                    continue
                if not name or TRUTH.get(name):
                    return
                path = Path(name if Path(name).suffix else f"{name}.yaml")
            save_dispute(ruling, path, catalog)
            return
        except InputError as error:
            echo(wrap(str(error)), "red")
            path = None
        except (Stopped, EOFError):
            echo(say("kept"))
            raise typer.Exit(EXIT_INTERRUPTED) from None
