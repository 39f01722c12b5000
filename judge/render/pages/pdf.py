"""A page as a PDF, in black and white."""

from __future__ import annotations

import io
from collections.abc import Iterator
from typing import Any

from reportlab.lib.colors import black, white
from reportlab.lib.enums import TA_CENTER, TA_RIGHT
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import (
    BaseDocTemplate,
    CondPageBreak,
    Flowable,
    Frame,
    HRFlowable,
    KeepTogether,
    PageTemplate,
    Table,
)
from reportlab.platypus.doctemplate import LayoutError

from judge.errors import InputError
from judge.render.pages import blocks, pdf_drawings
from judge.render.pages.blocks import Block, Page, word
from judge.render.pages.pdf_drawings import GREY, GUTTER, PALE, Rows, tight
from judge.render.pages.pdf_type import BODY, BOLD, REGULAR, SMALL, STAND_IN, TINY, Type

_SIZES = {"a4": A4, "letter": LETTER}
_MARGIN, _FOOT = 38, 44
_SCALES = (1.1, 1.0, 0.93, 0.87)
"""Type sizes to try for a single page, largest first."""
_FORM_SHARES = (0.235, 0.235, 0.17, 0.19, 0.17)
_FOOTNOTES_A_TABLE = 16


def to_pdf(page: Page, paper: str) -> tuple[bytes, tuple[str, ...]]:
    """The file, and warnings."""
    pages = {}
    for scale in _SCALES:
        content, pages[scale], type_ = _build(page, paper, scale, 1)
        if pages[scale] == 1:
            break
    else:
        scale = 1.0 if pages[1.0] <= pages[0.93] else 0.93
        content, _, type_ = _build(page, paper, scale, pages[scale])
    lacking = ", ".join(f"{character} (U+{ord(character):04X})" for character in type_.missing)
    warning = f"the PDF's fonts lack {lacking}, printed as {STAND_IN}. An .html printout uses the device's own fonts."
    return content, (warning,) if lacking else ()


def _build(page: Page, paper: str, scale: float, total: int) -> tuple[bytes, int, Type]:
    size, type_, file = _SIZES[paper], Type(scale), io.BytesIO()
    width = size[0] - 2 * _MARGIN

    def footer(canvas: Any, document: Any) -> None:
        count = word("page").format(number=document.page, total=total) if total > 1 else ""
        canvas.setFont(REGULAR, TINY)
        canvas.drawString(_MARGIN, _FOOT - 16, type_.drawable(page.footer))
        canvas.drawRightString(_MARGIN + width, _FOOT - 16, " · ".join(filter(None, (page.subtitle, count))))

    frame = Frame(_MARGIN, _FOOT, width, size[1] - _FOOT - _MARGIN + 6, 0, 0, 0, 0)
    document = BaseDocTemplate(
        file,
        pagesize=size,
        pageTemplates=[PageTemplate(frames=[frame], onPage=footer)],
        title=": ".join(filter(None, (page.title, page.subtitle))),
        author="",
        subject="",
        creator="judge",
        lang="en",
        initialFontName=REGULAR,
    )
    drawn = [flowable for block in page.blocks for flowable in _draw(block, type_, width)]
    try:
        document.build([_header(page, type_, width), *drawn])
    except LayoutError:
        raise InputError("a name is too long for a PDF's page. Shorten it, or print to .html or .txt.") from None
    return file.getvalue(), document.page, type_


def _header(page: Page, type_: Type, width: float) -> Table:
    title = type_.paragraph(type_.bold(page.title), 16)
    subtitle = type_.paragraph(type_.bold(page.subtitle), 11, alignment=TA_RIGHT)
    style = tight(("VALIGN", (0, 0), (-1, -1), "BOTTOM"))
    return Table([[title, subtitle]], [width - 110, 110], style=style, spaceAfter=5)


def _padded(across: float, down: float, *more: tuple[Any, ...]) -> list[Any]:
    sides = {"LEFT": across, "RIGHT": across, "TOP": down, "BOTTOM": down + 1.5}
    return tight(*((f"{side}PADDING", (0, 0), (-1, -1), amount) for side, amount in sides.items()), *more)


def _draw(block: Block, type_: Type, width: float) -> Iterator[Flowable]:
    match block:
        case blocks.Banner(text):
            label = type_.paragraph(type_.bold(text), 10, alignment=TA_CENTER)
            style = _padded(6, 3, ("BOX", (0, 0), (-1, -1), 1.6, black), ("BACKGROUND", (0, 0), (-1, -1), PALE))
            yield Table([[label]], [width], style=style, spaceAfter=5)
        case blocks.Lead():
            yield _lead(block, type_, width)
        case blocks.Heading(text):
            yield CondPageBreak(60)
            yield from _heading(text, type_)
        case blocks.Prose(sentences, label):
            start = type_.bold(label + ":") + " " if label else ""
            yield type_.paragraph(start + type_.cited(sentences), spaceBefore=2, spaceAfter=3)
        case blocks.Bullets(sentences):
            yield from (type_.paragraph(type_.cited([each]), 8.4, "•", leftIndent=9) for each in sentences)
        case blocks.Boards(boards):
            yield pdf_drawings.boards(boards, type_, width)
        case blocks.Stack(heading, links):
            yield CondPageBreak(80)
            yield type_.paragraph(type_.bold(heading), spaceBefore=2, spaceAfter=1)
            yield pdf_drawings.stack(links, type_, width)
        case blocks.Grid():
            yield _grid(block, type_, width)
        case blocks.Footnotes():
            first, *rest = _footnotes(block, type_, width)
            yield KeepTogether([*_heading(block.heading, type_), first])
            yield from rest
        case blocks.Form():
            yield _form(block, type_, width)


def _heading(text: str, type_: Type) -> Iterator[Flowable]:
    yield type_.paragraph(type_.bold(text), BODY + 0.6, spaceBefore=7 * type_.scale)
    yield HRFlowable(width="100%", thickness=0.6, color=black, spaceBefore=1, spaceAfter=3)


def _lead(lead: blocks.Lead, type_: Type, width: float) -> Table:
    text = type_.paragraph(type_.cited([lead.sentence]), 10.8)
    style = _padded(8, 4.5, ("BOX", (0, 0), (-1, -1), 1.2, black), ("VALIGN", (0, 0), (-1, -1), "MIDDLE"))
    if not lead.label:
        return Rows([[text]], [width], style=style, spaceAfter=4)
    tab = stringWidth(lead.label, BOLD, 12 * type_.scale) + 20
    label = type_.paragraph(type_.bold(lead.label), 12, alignment=TA_CENTER, textColor=white)
    style.append(("BACKGROUND", (0, 0), (0, 0), black))
    return Rows([[label, text]], [tab, width - tab], style=style, spaceAfter=4)


def _grid(grid: blocks.Grid, type_: Type, width: float) -> Table:
    rows = [
        [type_.paragraph(type_.text(cell) if index else type_.bold(cell), 8.4) for cell in row]
        for index, row in enumerate(grid.rows)
    ]
    shares = [min(max(map(len, column)), 45) + 8 for column in zip(*grid.rows, strict=True)]
    style = _padded(4, 2, ("GRID", (0, 0), (-1, -1), 0.4, GREY), ("BACKGROUND", (0, 0), (-1, 0), PALE))
    widths = [width * share / sum(shares) for share in shares]
    return Table(rows, widths, style=style, repeatRows=1, spaceBefore=4, spaceAfter=6)


def _footnotes(footnotes: blocks.Footnotes, type_: Type, width: float) -> Iterator[Flowable]:
    """Two columns of about equal height."""
    half = (width - GUTTER) / 2
    notes = [
        type_.paragraph(type_.text(note["statement"]), SMALL - 0.2, str(number), 1.2, leftIndent=12, spaceAfter=1.5)
        for number, note in enumerate(footnotes.notes, 1)
    ]
    for start in range(0, len(notes), _FOOTNOTES_A_TABLE):
        part = notes[start : start + _FOOTNOTES_A_TABLE]
        heights = [note.wrap(half, 0)[1] for note in part]
        cut = min(range(len(part), 0, -1), key=lambda cut: max(sum(heights[:cut]), sum(heights[cut:])))
        yield Table([[part[:cut], "", part[cut:] or ""]], [half, GUTTER, half], style=tight())


def _form(form: blocks.Form, type_: Type, width: float) -> Flowable:
    cells = [
        [type_.paragraph(type_.text(label), TINY), type_.paragraph(type_.text(value) or "&nbsp;")]
        for label, value in form.fields
    ]
    across = len(_FORM_SHARES)
    fields = Rows(
        [cells[start : start + across] for start in range(0, len(cells), across)],
        [width * share for share in _FORM_SHARES],
        style=_padded(4, 1.5, ("GRID", (0, 0), (-1, -1), 0.5, black)),
        spaceBefore=9 * type_.scale,
    )
    line = HRFlowable(width="100%", thickness=0.6, color=black, spaceAfter=1)
    closing = Table(
        [[type_.paragraph(type_.text(form.notice)), "", [line, type_.paragraph(type_.text(form.signature), TINY)]]],
        [width * 0.6, GUTTER, width * 0.4 - GUTTER],
        style=tight(("TOPPADDING", (0, 0), (0, 0), 7), ("TOPPADDING", (2, 0), (2, 0), 25)),
    )
    return KeepTogether([fields, closing])
