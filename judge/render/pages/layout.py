"""The order of a ruling's page."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from judge.explain.sheet_data import Board, Passage, Sheet
from judge.explain.sheet_wording import sheet_words
from judge.render.pages import blocks
from judge.render.pages.blocks import Block, Page, plain, word


class Particulars(NamedTuple):
    """Who ruled, where and when."""

    number: int | None = None
    time: str = ""
    event: str = ""
    round: str = ""
    table: str = ""
    judge: str = ""
    player_a: str = ""
    player_b: str = ""
    extension: int = 0
    note: str = ""
    version: str = ""
    appeal: tuple[str, str, str, str] | None = None
    """Its time, its outcome, the Head Judge's words, and the Head Judge's name."""


def ruling_page(sheet: Sheet, about: Particulars) -> Page:
    numbered = word("numbered").format(number=about.number) if about.number else ""
    footer = word("footer").format(version=about.version)
    if sheet["judge_copy"]:
        footer = f"{word('judge-copy')} {footer}"
    return Page(word("title"), numbered, list(_blocks(sheet, about)), footer)


def _blocks(sheet: Sheet, about: Particulars) -> Iterator[Block]:
    if sheet["judge_copy"]:
        yield blocks.Banner(word("judge-copy"))
    if about.appeal:
        _, outcome, words, name = about.appeal
        speaker = f"{word('head-judge')} {name}".strip()
        yield blocks.Banner(word(outcome))
        if words or name:
            yield blocks.Prose([plain(f"“{words}”" if words else word(outcome))], speaker)
    yield blocks.Lead(
        sheet_words("verdict")[sheet["verdict"]], {"text": sheet["ruling"], "notes": sheet["ruling_notes"]}
    )
    if sheet["remedy"]:
        yield blocks.Prose(sheet["remedy"], word("remedy"))
    if about.note:
        yield blocks.Prose([plain(about.note)], word("note"))
    yield board_block(sheet["boards"])
    if sheet["story"]:
        yield blocks.Heading(word("story"))
        yield from story_blocks(sheet["story"])
    if sheet["footnotes"]:
        yield blocks.Footnotes(word("footnotes"), sheet["footnotes"])
    yield blocks.Heading(word("assumptions"))
    yield blocks.Bullets(sheet["assumptions"] or [plain(word("no-assumptions"))])
    if remarks := [text for text in (sheet["title"], *sheet["remarks"]) if text]:
        yield blocks.Heading(word("remarks"))
        yield blocks.Bullets([plain(text) for text in remarks])
    yield _form(sheet, about)


def board_block(boards: list[Board]) -> blocks.Boards:
    """The turn is given again only if it has moved on."""
    first, last = boards
    return blocks.Boards([first, {**last, "turn": ""} if last["turn"] == first["turn"] else last])


def story_blocks(story: list[Passage]) -> Iterator[Block]:
    for passage in story:
        if passage["links"]:
            yield blocks.Stack(passage["heading"], passage["links"])
        if passage["lines"]:
            yield blocks.Prose(passage["lines"])


def _form(sheet: Sheet, about: Particulars) -> blocks.Form:
    players = zip("AB", (about.player_a, about.player_b), strict=True)
    values = {
        "event": about.event,
        "round": about.round,
        "table": about.table,
        "time": about.time and datetime.fromisoformat(about.time).strftime("%Y-%m-%d %H:%M"),
        "number": str(about.number or ""),
        **{f"player-{key}": name for key, name in players},
        "judge": about.judge,
        "extension": word("minutes").format(number=about.extension) if about.extension else "",
        "rules": sheet["rule_set"],
    }
    labels = sheet_words("form")
    return blocks.Form([(labels[key], value) for key, value in values.items()], word("appeal"), labels["signature"])
