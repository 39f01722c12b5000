"""A page as plain text of a fixed width, down to a receipt printer's."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence

from judge.explain.sheet_data import Board, Link, Sentence
from judge.render.pages import blocks
from judge.render.pages.blocks import Block, Page, word

# Receipt printers know little beyond ASCII, so our own typography gives way. Names keep their letters.
_ASCII = str.maketrans({"×": "x", "“": '"', "”": '"', "’": "'", "–": "-", "—": "-"})


def columns_of(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


def _wrap(text: str, width: int, first: str = "", rest: str | None = None) -> list[str]:
    """Counts columns, not characters, which textwrap cannot."""
    indent = " " * len(first) if rest is None else rest
    lines, fresh = [first], True
    for token in text.translate(_ASCII).split():
        if not fresh and columns_of(f"{lines[-1]} {token}") > width:
            lines.append(indent)
        elif not fresh:
            lines[-1] += " "
        for character in token:
            if columns_of(lines[-1] + character) > width:
                lines.append(indent)
            lines[-1] += character
        fresh = False
    return lines


def _cited(sentences: Sequence[Sentence]) -> str:
    return " ".join(each["text"] + "".join(f"[{number}]" for number in each["notes"]) for each in sentences)


def _box(texts: Sequence[str], width: int, edge: str = "-") -> list[str]:
    lines = [line for text in texts for line in _wrap(text, width - 4)]
    rule = f"+{edge * (width - 2)}+"
    return [rule, *(f"| {line}{' ' * (width - 4 - columns_of(line))} |" for line in lines), rule]


def _board(board: Board, width: int) -> Iterator[str]:
    yield from _wrap(board["heading"].upper() + (board["turn"] and f" ({board['turn']})"), width)
    for index, side in enumerate(board["sides"]):
        texts = [f"{side['name']}: {side['lp']} LP"]
        texts += [f"{label}: {'; '.join(cards)}" for label, cards in blocks.listed(side)]
        yield from _box(texts, width)[index:]


def _link_box(link: Link, width: int) -> list[str]:
    name = f"~~{link['card']}~~" if blocks.is_struck(link) else link["card"]
    label = f" ({link['label'].upper()})" if link["label"] else ""
    return _box([f"{link['number']}. {name}{label}", f"{link['detail']} {_cited(link['activation'])}"], width)


def _stack(stack: blocks.Stack, width: int) -> Iterator[str]:
    yield from _wrap(stack.heading, width)
    for index, link in enumerate(stack.links):
        yield from _link_box(link, width)[bool(index) :]
    yield from _wrap(word("built"), width, "^ ")
    yield from _wrap(word("resolved") + ":", width, "v ")
    for link in stack.links:
        yield from _wrap(_cited(link["resolution"]), width, f"{link['number']}. ")


def _form(form: blocks.Form, width: int) -> Iterator[str]:
    yield "-" * width
    for label, value in form.fields:
        yield from _wrap(f"{label}: {value}", width, "", "  ") if value else [f"{label}: ".ljust(width, "_")]
    yield from ("", *_wrap(form.notice, width), "", "", "_" * width, *_wrap(form.signature, width))


def _lines(block: Block, width: int) -> Iterator[str]:
    match block:
        case blocks.Banner(text):
            yield from _box([text], width, "=")
        case blocks.Lead(label, sentence):
            yield from _wrap((f"{label}. " if label else "") + _cited([sentence]), width)
        case blocks.Heading(text):
            yield from _wrap(text.upper(), width)
        case blocks.Prose(sentences, label):
            yield from _wrap((f"{label}: " if label else "") + _cited(sentences), width)
        case blocks.Bullets(sentences):
            for sentence in sentences:
                yield from _wrap(_cited([sentence]), width, "- ")
        case blocks.Boards(boards):
            for index, board in enumerate(boards):
                yield from [""] * bool(index) + list(_board(board, width))
        case blocks.Stack():
            yield from _stack(block, width)
        case blocks.Grid(rows):
            for row in rows[1:]:
                for index, (header, cell) in enumerate(zip(rows[0], row, strict=True)):
                    yield from _wrap(f"{header}: {cell}" if header else cell, width, "  " if index else "- ")
        case blocks.Footnotes(heading, notes):
            yield from _wrap(heading.upper(), width)
            for number, note in enumerate(notes, 1):
                yield from _wrap(note["statement"], width, f"[{number}] ")
        case blocks.Form():
            yield from _form(block, width)


def to_text(page: Page, width: int) -> str:
    lines = ["=" * width, *_wrap(page.title.upper(), width), *(_wrap(page.subtitle, width) if page.subtitle else ())]
    lines.append("=" * width)
    for block in page.blocks:
        lines += _lines(block, width)
        lines += [] if isinstance(block, blocks.Heading) else [""]
    return "".join(line.rstrip() + "\n" for line in (*lines, *_wrap(page.footer, width)))
