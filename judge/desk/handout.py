"""A rule as a page for players."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from judge.cards.ruleset import rule_set
from judge.desk.rule_answer import Answer, Difference
from judge.desk.rule_example import ruling_on
from judge.explain.sheet import sheet
from judge.render.pages import blocks
from judge.render.pages.blocks import Block, Page, plain, word
from judge.render.pages.layout import board_block, story_blocks


def handout(answer: Answer) -> Page:
    footer = word("footer").format(version=version("ygo-judge"))
    return Page(answer.rule.title, word("handout"), list(_blocks(answer)), footer)


def _blocks(answer: Answer) -> Iterator[Block]:
    rule = answer.rule
    yield blocks.Lead("", plain(rule.statement))
    if rule.table:
        yield blocks.Grid(rule.table)
    if rule.points:
        yield blocks.Bullets([plain(point) for point in rule.points])
    for key, text in (("take-care", rule.warning), ("unsure", rule.unsure)):
        if text:
            yield blocks.Prose([plain(text)], word(key))
    if answer.differences:
        yield blocks.Heading(word("differences"))
    for difference in answer.differences:
        yield from _difference(difference)
    if rule.example:
        yield from _example(rule.example)
    yield blocks.Prose([plain(rule.source)], word("source"))


def _difference(difference: Difference) -> Iterator[Block]:
    def titles(names: tuple[str, ...]) -> str:
        return ", ".join(rule_set(name).title for name in names)

    lines = [
        f"{titles(setting.rule_sets)}: {setting.says}"
        + (f" ({word('unsettled').format(names=titles(setting.unsure))})" if setting.unsure else "")
        for setting in difference.settings
    ]
    yield blocks.Prose([plain(difference.says)])
    yield blocks.Bullets([plain(line) for line in lines])


def _example(name: str) -> Iterator[Block]:
    ruling = ruling_on(name)
    # An example is nobody's game, so it hides nothing.
    told = sheet(ruling.walkthrough.loaded, ruling.record, judge_copy=True)
    yield blocks.Heading(f"{word('example')}: {told['title']}")
    yield blocks.Prose([plain(told["ruling"])])
    yield board_block(told["boards"])
    if told["story"]:
        yield blocks.Heading(word("story"))
        yield from story_blocks(_without_footnotes(told["story"]))


def _without_footnotes(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: [] if key == "notes" else _without_footnotes(item) for key, item in value.items()}
    return list(map(_without_footnotes, value)) if isinstance(value, list) else value
