"""The two pictures of a PDF: the boards and the chain."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from reportlab.lib.colors import Color, black, white
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.platypus import Flowable, Paragraph, Table

from judge.explain.sheet_data import Board, Link, Side, Tile
from judge.render.pages import blocks
from judge.render.pages.blocks import word
from judge.render.pages.pdf_type import BODY, SMALL, TINY, Type

GUTTER = 16
GREY, PALE = Color(0.55, 0.55, 0.55), Color(0.88, 0.88, 0.88)
_GAP, _EMPTY_ROW, _CARD_ROW, _ARROW, _NUMBER = 2, 13, 27, 13, 19
_LONGEST_ON_A_TILE = 220
_FRESH_PAGE = 680


def tight(*more: tuple[Any, ...]) -> list[Any]:
    """A table style without ReportLab's padding."""
    sides = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")]
    return [*sides, ("VALIGN", (0, 0), (-1, -1), "TOP"), *more]


class Rows(Table):
    """Breaks between rows, and inside one only when even a fresh page cannot hold it."""

    def split(self, width: float, height: float) -> list[Flowable]:
        self.splitInRow = int(height > _FRESH_PAGE)
        return super().split(width, height)


class _Mat(Flowable):
    def __init__(self, board: Board, type_: Type, width: float) -> None:
        super().__init__()
        self.width, self.cell = width, (width - 4 * _GAP) / 5
        self.rows = [[(cell, cell.tile and self._label(cell.tile, type_)) for cell in row] for row in blocks.mat(board)]
        self.heights = [
            max([_EMPTY_ROW, *(max(_CARD_ROW * type_.scale, label.height + 5) for _, label in row if label)])
            for row in self.rows
        ]

    def _label(self, tile: Tile, type_: Type) -> Paragraph:
        # A mat cannot break across pages, so no one card may make it taller than a page.
        name, detail = (
            text if len(text) <= _LONGEST_ON_A_TILE else text[:_LONGEST_ON_A_TILE] + "…"
            for text in (tile["name"], tile["detail"])
        )
        name = name.replace("-", "- ") if type_.fitting(name, TINY, self.cell - 3, 0) < 5.4 else name
        size = type_.fitting(name, TINY, self.cell - 3, 5)
        markup = type_.bold(name) + (f"<br/>{type_.text(detail)}" if detail else "")
        label = type_.paragraph(markup, size, spacing=1.14, alignment=TA_CENTER)
        label.wrap(self.cell - 3, 0)
        return label

    def wrap(self, *_: float) -> tuple[float, float]:
        return self.width, sum(self.heights) + _GAP * (len(self.heights) + 3)

    def draw(self) -> None:
        canvas, top = self.canv, self.wrap()[1] - _GAP
        for index, (row, height) in enumerate(zip(self.rows, self.heights, strict=True)):
            # A middle row parts the two sides by itself.
            if index == 2 and len(self.rows) == 4:
                self._halfway_line(top - _GAP / 2)
                top -= 2 * _GAP
            for column, (cell, label) in enumerate(row):
                left, bottom = column * (self.cell + _GAP), top - height
                canvas.setStrokeColor(black if label else GREY)
                canvas.setLineWidth(0.7 if label else 0.4)
                canvas.setDash([] if label else [1, 1.5])
                canvas.setFillColor(PALE if cell.tile and cell.tile["face_down"] else white)
                if cell.is_zone:
                    canvas.roundRect(left, bottom, self.cell, height, 2.5, fill=1)
                if label:
                    label.drawOn(canvas, left + 1.5, bottom + (height - label.height) / 2 + 0.5)
            top -= height + _GAP

    def _halfway_line(self, height: float) -> None:
        self.canv.setStrokeColor(black)
        self.canv.setLineWidth(0.5)
        self.canv.setDash([])
        self.canv.line(0, height, self.width, height)


def _player(side: Side, type_: Type, width: float) -> Table:
    name = type_.paragraph(type_.bold(side["name"]), 8.4)
    points = type_.paragraph(type_.bold(f"{side['lp']} LP"), 8.4, alignment=TA_RIGHT)
    return Table([[name, points]], [width - 60, 60], style=tight())


def _piles(side: Side, type_: Type) -> Paragraph:
    piles = [f"{type_.bold(label + ':')} {type_.text(text)}" for label, text in side["piles"]]
    return type_.paragraph("<br/>".join(piles), SMALL, spacing=1.2)


def boards(pair: Sequence[Board], type_: Type, width: float) -> Table:
    half = (width - GUTTER) / 2
    mats = [_Mat(board, type_, half) for board in pair]
    if len(mats[0].heights) == len(mats[1].heights):
        mats[0].heights = mats[1].heights = list(map(max, mats[0].heights, mats[1].heights))
    columns = []
    for board, mat in zip(pair, mats, strict=True):
        near, far = board["sides"]
        turn = f'<font size="{SMALL * type_.scale}">{type_.text(board["turn"])}</font>'
        heading = type_.paragraph(f"{type_.bold(board['heading'])}&nbsp; {turn}", BODY + 0.6)
        players = [_player(side, type_, half) for side in (far, near)]
        columns.append([heading, _piles(far, type_), players[0], mat, players[1], _piles(near, type_)])
    style = tight(
        *(("LINEBELOW", (column, 0), (column, 0), 0.6, black) for column in (0, 2)),
        ("BOTTOMPADDING", (0, 0), (-1, 0), 1.5),
        ("TOPPADDING", (0, 1), (-1, 1), 2),
    )
    rows = [[first, "", second] for first, second in zip(*columns, strict=True)]
    return Rows(rows, [half, GUTTER, half], style=style, spaceBefore=7 * type_.scale)


class _Stack(Rows):
    """Draws its two arrows itself, so that each part of a chain that breaks across pages has them."""

    def draw(self) -> None:
        super().draw()
        sizes: Any = self
        top = sizes._height - sizes._rowHeights[0] - 1
        self._arrow(_ARROW / 2 - 2, 1, top)
        self._arrow(sum(sizes._colWidths[:3]) + _ARROW / 2 + 2, top, 1)

    def _arrow(self, x: float, start: float, end: float) -> None:
        canvas, back = self.canv, 6 if end < start else -6
        canvas.setStrokeColor(black)
        canvas.setFillColor(black)
        canvas.setLineWidth(0.9)
        canvas.setDash([])
        canvas.line(x, start, x, end + back)
        head = canvas.beginPath()
        head.moveTo(x, end)
        head.lineTo(x - 2.8, end + back)
        head.lineTo(x + 2.8, end + back)
        head.close()
        canvas.drawPath(head, stroke=0, fill=1)


def _link_row(link: Link, type_: Type, struck: bool) -> list[Any]:
    name = type_.bold(link["card"])
    name = f"<strike>{name}</strike>" if struck else name
    if link["label"]:
        label = type_.text(link["label"].upper()).replace(" ", "&nbsp;")
        name += f' <font size="{TINY * type_.scale}">&nbsp;{label}</font>'
    detail = f"{type_.text(link['detail'])} {type_.cited(link['activation'])}"
    number = type_.paragraph(type_.bold(str(link["number"])), alignment=TA_CENTER, textColor=black if struck else white)
    card = [type_.paragraph(name, strikeWidth=0.55, strikeOffset="0.3*F"), type_.paragraph(detail, SMALL, spacing=1.2)]
    return ["", number, card, "", type_.paragraph(type_.cited(link["resolution"]))]


def stack(links: Sequence[Link], type_: Type, width: float) -> Table:
    built, resolved = (type_.paragraph(type_.text(word(key)), SMALL) for key in ("built", "resolved"))
    rows: list[list[Any]] = [["", built, "", "", resolved]]
    style = tight(
        ("SPAN", (1, 0), (2, 0)),
        ("VALIGN", (0, 1), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (2, 1), (2, -1), 5),
        ("RIGHTPADDING", (2, 1), (2, -1), 3),
        ("TOPPADDING", (0, 1), (-1, -1), 1.5),
        ("BOTTOMPADDING", (0, 0), (-1, -1), 3),
    )
    for row, link in enumerate(links, 1):
        struck = blocks.is_struck(link)
        rows.append(_link_row(link, type_, struck))
        dashes = (2, 2) if link["outcome"] == "refused" else None
        style += [
            ("BACKGROUND", (1, row), (2, row), PALE) if struck else ("BACKGROUND", (1, row), (1, row), black),
            ("BOX", (1, row), (2, row), 0.7, black, "butt", dashes),
            ("LINEBELOW", (4, row), (4, row), 0.3, GREY if row < len(links) else white),
        ]
    card = width * 0.36
    widths = [_ARROW, _NUMBER, card, _ARROW + 4, width - card - _NUMBER - 2 * _ARROW - 4]
    return _Stack(rows, widths, style=style, repeatRows=1, spaceAfter=3)
