"""Turns a ruling into a log entry, and an entry into a page."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.metadata import version

from judge.api.ruling import Ruling
from judge.desk.log import store
from judge.desk.log.precedents import played_cards
from judge.desk.log.store import Entry, Papers
from judge.desk.settings import Settings
from judge.dispute.save import to_data
from judge.dispute.schema import Player
from judge.explain.sheet import sheet
from judge.explain.sheet_data import Sheet
from judge.render.pages.blocks import Page
from judge.render.pages.layout import Particulars, ruling_page
from judge.render.ruling import differences


def named(ruling: Ruling, names: Mapping[str, str]) -> Ruling:
    """The same ruling, told with these players' names."""
    if not names:
        return ruling
    loaded = ruling.walkthrough.loaded
    players = loaded.dispute.players
    renamed = {
        key: players.get(key, Player()).model_copy(update={"name": names[key]}) for key in ("A", "B") if key in names
    }
    told = Ruling(loaded._replace(dispute=loaded.dispute.model_copy(update={"players": players | renamed})))
    told.record = ruling.record
    return told


def draw_up(ruling: Ruling, settings: Settings, table: str, extension: int, note: str) -> tuple[Entry, Papers]:
    loaded, dispute = ruling.walkthrough.loaded, ruling.walkthrough.dispute
    papers = Papers(
        to_data(dispute) | {"rules": dispute.rules},
        ruling.to_dict(),
        sheet(loaded, ruling.record),
        sheet(loaded, ruling.record, judge_copy=True, remarks=differences(ruling)),
    )
    entry = Entry(
        number=None,
        time=store.now(),
        event=settings.event,
        round=settings.round,
        table=table,
        judge=settings.judge,
        player_a=dispute.players.get("A", Player()).name or "",
        player_b=dispute.players.get("B", Player()).name or "",
        extension=extension,
        note=note,
        rules=dispute.rules,
        version=version("ygo-judge"),
        title=dispute.title,
        verdict=ruling.verdict,
        ruling=papers.judge_copy["ruling"],
        played=played_cards(ruling),
        cards=list(loaded.cards),
    )
    return entry, papers


def page(entry: Entry, papers: Papers, judge_copy: bool = False) -> Page:
    copy: Sheet = papers.judge_copy if judge_copy else papers.players_copy
    return ruling_page(copy, Particulars(*(getattr(entry, field) for field in Particulars._fields)))
