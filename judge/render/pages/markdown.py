"""A page as GitHub-flavoured Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from judge.explain.sheet_data import Board, Link, Sentence
from judge.explain.sheet_wording import sheet_words
from judge.render.pages import blocks
from judge.render.pages.blocks import Block, Page, word

# Marks that mean something anywhere, what starts a block, and what makes a bare address a link.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|^[-+=]|(?<=\w):(?=\S)|(?<=www)\.", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def _text(text: str) -> str:
    escaped = _MARKUP.sub(lambda mark: _ENTITIES.get(mark[0], "\\" + mark[0]), text)
    return _NUMBERED.sub(r"\1\\\2", re.sub(r"(?<=\d)\\:(?=\d\d\b)", ":", escaped))


def _cited(sentences: Sequence[Sentence]) -> str:
    return " ".join(_text(each["text"]) + "".join(f"\\[{number}\\]" for number in each["notes"]) for each in sentences)


def _table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headers, ["---"] * len(headers), *rows))


def _board(board: Board) -> str:
    sides = [dict(blocks.listed(side)) for side in board["sides"]]
    labels = sorted(sides[0] | sides[1], key=lambda label: label not in sheet_words("zone").values())
    rows = [["LP", *(str(side["lp"]) for side in board["sides"])]]
    rows += [[label, *(_text("; ".join(side.get(label, ()))) for side in sides)] for label in labels]
    table = _table(["", *(_text(side["name"]) for side in board["sides"])], rows)
    turn = board["turn"] and f" ({_text(board['turn'])})"
    return f"## {_text(board['heading'])}{turn}\n\n{table}"


def _link(link: Link) -> list[str]:
    mark = "~~" if blocks.is_struck(link) else "**"
    name = f"{mark}{_text(link['card'])}{mark}" + (f" ({link['label']})" if link["label"] else "")
    built = f"{name}. {_text(link['detail'])} {_cited(link['activation'])}".strip()
    return [str(link["number"]), built, _cited(link["resolution"])]


def _block(block: Block) -> str:
    match block:
        case blocks.Banner(text):
            return f"> **{_text(text)}**"
        case blocks.Lead(label, sentence):
            return (f"**{label}.** " if label else "") + _cited([sentence])
        case blocks.Heading(text):
            return f"## {_text(text)}"
        case blocks.Prose(sentences, label):
            return (f"**{_text(label)}:** " if label else "") + _cited(sentences)
        case blocks.Bullets(sentences):
            return "\n".join(f"- {_cited([sentence])}" for sentence in sentences)
        case blocks.Boards(boards):
            return "\n\n".join(map(_board, boards))
        case blocks.Stack(heading, links):
            table = _table(["Link", f"↑ {word('built')}", f"↓ {word('resolved')}"], map(_link, links))
            return f"### {_text(heading)}\n\n{table}"
        case blocks.Grid(rows):
            cells = [[_text(cell) for cell in row] for row in rows]
            return _table(cells[0], cells[1:])
        case blocks.Footnotes(heading, notes):
            listed = "\n".join(f"{number}. {_text(note['statement'])}" for number, note in enumerate(notes, 1))
            return f"## {heading}\n\n{listed}"
        case blocks.Form(fields, notice, signature):
            blank = "\\_" * 20
            filled = "\n".join(f"- **{label}:** {_text(value) or blank}" for label, value in fields)
            return f"---\n\n{filled}\n\n{notice}\n\n{signature}: {blank * 2}"


def to_markdown(page: Page) -> str:
    title = ": ".join(_text(text) for text in (page.title, page.subtitle) if text)
    return "\n\n".join([f"# {title}", *map(_block, page.blocks), f"*{_text(page.footer)}*"]) + "\n"
