"""`judge magic`: the history of Magic's turn, and the map between the two games."""

from __future__ import annotations

import re
from itertools import zip_longest
from typing import Annotated, Any

import typer

from judge.cli import EXIT_BAD_INPUT, flags
from judge.desk.magic import Era, Phase, Term, eras, terms
from judge.desk.magic_dates import InForce, began
from judge.desk.magic_query import Comparison, CrossMap, Found, look_up
from judge.desk.magic_rules import history_table, rules_beside, turn_table
from judge.render.terminal import echo, echo_json, table, wrap

_FORMS = (
    ("judge magic alpha", "an era's turn"),
    ("judge magic sixth m10", "two eras, and what changed"),
    ("judge magic 2005-03-26", "the era in force on a date"),
    ("judge magic mana burn", "a term's history, or a question"),
    ("judge magic map", "Magic beside Yu-Gi-Oh!"),
)

app = typer.Typer()


@app.command("magic", epilog="\b\n" + "\n".join(f"{command:24}{gives}" for command, gives in _FORMS))
def magic(
    query: Annotated[
        list[str] | None,
        typer.Argument(help='An era, two eras, a date, a term, a question, or "map".', show_default=False),
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Look up the history of Magic's turn, or compare the two games."""
    asked = " ".join(query or ()).strip()
    if not asked:
        _show_contents(as_json)
        return
    found = look_up(asked)
    if as_json:
        echo_json(_json(found) if found else {"kind": None})
    elif found:
        _show(found)
    else:
        echo(wrap(f'No good match for "{asked}" in Magic\'s history. Run "judge magic" to see what it covers.'))
    if not found:
        raise typer.Exit(EXIT_BAD_INPUT)


def _json(found: Found) -> dict[str, Any]:
    if isinstance(found, CrossMap):
        return {"kind": "map", "rows": [{**row._asdict(), "rules": rules_beside(row)} for row in found.rows]}
    kinds = {Era: "era", Comparison: "comparison", InForce: "date", Term: "term"}
    return {"kind": kinds[type(found)], **_plain(found)}


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return {key: _plain(item) for key, item in value._asdict().items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def _show(found: Found) -> None:
    if isinstance(found, Era):
        _show_era(found)
    elif isinstance(found, Comparison):
        _show_comparison(found)
    elif isinstance(found, InForce):
        _show_date(found)
    elif isinstance(found, Term):
        _show_term(found)
    else:
        _show_map(found)


def _show_contents(as_json: bool) -> None:
    if as_json:
        echo_json({"kind": "contents", "eras": list(eras()), "terms": list(terms())})
        return
    echo(table([(era.id, era.title, began(era)) for era in eras().values()], ("Era", "Name", "From")))
    echo("\n" + wrap(", ".join(terms()), "Terms: "))
    echo("\n" + table(_FORMS))


def _show_era(era: Era) -> None:
    headers, *rows = turn_table(era)
    echo(wrap(f"Magic's turn in {era.title}"), "bold")
    echo(wrap(era.statement))
    echo("\n" + table(rows, headers) + "\n")
    for point in filter(None, (*era.points, era.limit)):
        echo(wrap(point, "- "))
    _show_source(era.source)


def _show_comparison(found: Comparison) -> None:
    older, newer = found.older, found.newer
    turns = zip_longest(map(_phase, older.turn), map(_phase, newer.turn), fillvalue="")
    echo(table(list(turns), [f"{era.title} ({began(era)})" for era in (older, newer)]))
    if not found.changes:
        echo("\n" + wrap("These are the same era, so nothing changed."))
    for change in found.changes:
        echo()
        echo(wrap(change.title + (" (general knowledge)" if change.unsure else "")), "bold")
        echo(table([("Was", change.before), ("Became", change.after), ("In play", change.why)]))
    _show_source(next((change.source for change in found.changes if not change.unsure), newer.source))


def _phase(phase: Phase) -> str:
    return "\n".join((phase.phase, *(f"- {step}" for step in phase.steps)))


def _show_date(found: InForce) -> None:
    if found.eras:
        echo(wrap(f"{_titled(found.date)}: {', then '.join(era.title for era in found.eras)}."), "bold")
    if found.note:
        echo(wrap(found.note))
    for era in found.eras:
        echo()
        _show_era(era)


def _titled(date: str) -> str:
    """`str.title` would write "1St"."""
    return re.sub(r"\b(?!of\b)[a-z]", lambda letter: letter[0].upper(), date)


def _show_term(term: Term) -> None:
    echo(wrap(f"{term.title} in Magic"), "bold")
    echo(wrap(term.statement))
    headers, *rows = history_table(term)
    echo("\n" + table(rows, headers))
    _show_source(term.unsure or term.source)


def _show_map(found: CrossMap) -> None:
    for number, row in enumerate(found.rows):
        if number:
            echo()
        echo(wrap(row.title), "bold")
        lines = [
            ("Magic", row.magic),
            ("Yu-Gi-Oh!", row.yugioh),
            ("Trap, from Magic", row.from_magic),
            ("Trap, from Yu-Gi-Oh!", row.from_yugioh),
            ("Rules", ", ".join(rules_beside(row))),
        ]
        echo(table(lines))
    _show_source(found.rows[0].unsure)


def _show_source(source: str) -> None:
    echo()
    echo(wrap(source, "Source: ", "  "), "dim")
