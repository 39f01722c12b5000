"""`judge rule`: a rule by id, term or question."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import EXIT_BAD_INPUT, flags, printing
from judge.desk.rule_answer import Answer, Difference, answer_json, rule_answer
from judge.desk.rule_example import Example, example
from judge.desk.rule_index import all_rules, topics
from judge.desk.rule_search import Match, find_rules
from judge.errors import InputError
from judge.render.terminal import echo, echo_json, table, wrap
from judge.spelling import did_you_mean

app = typer.Typer()


@app.command("rule")
def rule(
    query: Annotated[
        list[str] | None, typer.Argument(help="A question, a term, a topic or a rule's id.", show_default=False)
    ] = None,
    as_json: flags.Json = False,
    output: printing.PrintTo = None,
    paper: printing.Paper = None,
    width: printing.Width = None,
) -> None:
    """Look up a rule by question, term or id, or list the topics.

    For example: judge rule can I chain a quick-play to a counter trap
    """
    asked = " ".join(query or ()).strip()
    printing.Printer(output, paper=paper, width=width).check()
    if output and not asked:
        raise InputError("name the rule to print, as in: judge rule missing the timing --print handout.pdf")
    if not asked:
        _show_topics(as_json)
        return
    matches = find_rules(asked)
    if as_json:
        echo_json({"query": asked, "matches": [_match_json(match) for match in matches]})
    elif matches:
        _show_matches(matches)
    else:
        near = did_you_mean(asked, all_rules(), cutoff=0.8)
        echo(wrap(f'No good match for "{asked}".{near} Try other words, or run "judge rule" for the topics.'))
    if not matches:
        raise typer.Exit(EXIT_BAD_INPUT)
    if output:
        from judge.desk.handout import handout

        printing.write_page(handout(rule_answer(matches[0].rule.id)), output, paper, width)


def _match_json(match: Match) -> dict[str, object]:
    name = match.rule.example
    return answer_json(rule_answer(match.rule.id)) | {"example_ruling": example(name).ruling if name else None}


def _show_topics(as_json: bool) -> None:
    listed = topics().values()
    if as_json:
        rows = [{"topic": t.slug, "title": t.title, "rules": [rule.id for rule in t.rules]} for t in listed]
        echo_json({"topics": rows})
        return
    echo(table([(topic.slug, topic.title) for topic in listed], ("Topic", "Covers")))
    echo()
    echo(wrap('Give a topic, a term or a question, as in "judge rule does MST negate".'))


def _show_matches(matches: list[Match]) -> None:
    answer = rule_answer(matches[0].rule.id)
    _show_answer(answer)
    others = [match.rule for match in matches[1:]]
    related = [rule for rule in answer.related if rule not in others]
    for heading, listed in (("Other matches", others), ("Related", related)):
        if listed:
            _section(heading, table([(rule.id, rule.title) for rule in listed]))


def _show_answer(answer: Answer) -> None:
    rule = answer.rule
    echo(wrap(f"{rule.title} [{rule.id}]"), "bold")
    echo(wrap(rule.statement))
    if rule.table:
        echo("\n" + table(rule.table[1:], rule.table[0]))
    if rule.points:
        echo("\n" + "\n".join(wrap(point, "- ") for point in rule.points))
    for label, text in (("Take care", rule.warning), ("Unsure", rule.unsure)):
        if text:
            echo()
            echo(wrap(f"{label}: {text}"), "yellow")
    if answer.differences:
        _section("How the rule sets differ", "\n".join(map(_difference, answer.differences)))
    if rule.example:
        _show_example(example(rule.example))
    if row := answer.magic:
        _section("In Magic (general knowledge)", wrap(f"{row.title}: {row.magic} See: judge magic map {row.id}"))
    echo()
    echo(wrap(rule.source, "Source: ", "  "), "dim")


def _show_example(told: Example) -> None:
    lines = [wrap(text, "", "  ") for text in told.board]
    lines += [wrap(text, f"{number}. ") for number, text in enumerate(told.plays, 1)]
    lines += [wrap(told.ruling), wrap(f"Every step: judge example {told.name} --walk")]
    _section(f"Example: {told.title}", "\n".join(lines))


def _difference(found: Difference) -> str:
    lines = [wrap(found.says)]
    for setting in found.settings:
        doubt = f" (not settled for {', '.join(setting.unsure)}: ask the Head Judge)" if setting.unsure else ""
        lines.append(wrap(f"{', '.join(setting.rule_sets)}: {setting.says}{doubt}", "  ", "    "))
    return "\n".join(lines)


def _section(heading: str, body: str) -> None:
    echo()
    echo(wrap(heading), "bold")
    echo(body)
