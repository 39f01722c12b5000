"""Printouts. The file's extension picks the format."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from judge.errors import InputError
from judge.home import replace_file

if TYPE_CHECKING:
    from judge.render.pages.blocks import Page

FORMATS = (".pdf", ".html", ".htm", ".md", ".markdown", ".txt")
PAPERS = ("a4", "letter")
_NARROWEST, _USUAL_WIDTH, _WIDEST = 24, 72, 200


class Rendered(NamedTuple):
    content: bytes
    warnings: tuple[str, ...] = ()


def paper_size(typed: str) -> str:
    size = typed.strip().lower().removeprefix("us").lstrip(" -")
    if size not in PAPERS:
        raise InputError(f'"{typed}" is not a paper size. Give a4 or letter.')
    return size


def check_output(path: Path, paper: str | None = None, width: int | None = None) -> None:
    """`-` is standard output."""
    if paper:
        paper_size(paper)
    if width is not None and not _NARROWEST <= width <= _WIDEST:
        raise InputError(
            f"--width {width}: give from {_NARROWEST} to {_WIDEST} columns. Receipt printers take 32 to 48."
        )
    if str(path) == "-":
        return
    if path.suffix.lower() not in FORMATS:
        raise InputError("end the printout's name in .pdf, .html, .md or .txt, to pick its format.", str(path))
    if width is not None and path.suffix.lower() != ".txt":
        raise InputError("--width is for a .txt printout.", str(path))
    if path.is_dir():
        raise InputError("this is a folder. Give the printout a file's name.", str(path))
    if not path.parent.is_dir():
        raise InputError(f"there is no folder {path.parent}.", str(path))


def render(page: Page, extension: str, paper: str | None = None, width: int | None = None) -> Rendered:
    from judge.render.pages.blocks import cleaned

    page, size = cleaned(page), paper_size(paper or PAPERS[0])
    match extension.lower():
        case ".pdf":
            from judge.render.pages.pdf import to_pdf

            return Rendered(*to_pdf(page, size))
        case ".html" | ".htm":
            from judge.render.pages.html import to_html

            text = to_html(page, size if paper else None)
        case ".md" | ".markdown":
            from judge.render.pages.markdown import to_markdown

            text = to_markdown(page)
        case _:
            from judge.render.pages.text import to_text

            text = to_text(page, width or _USUAL_WIDTH)
    return Rendered(text.encode())


def write(page: Page, path: Path, paper: str | None = None, width: int | None = None) -> tuple[str, ...]:
    """Returns warnings."""
    rendered = render(page, path.suffix, paper, width)
    write_whole(path, rendered.content)
    return rendered.warnings


def write_whole(path: Path, content: bytes) -> None:
    """A failed write leaves the file that was there."""
    try:
        replace_file(path, content)
    except OSError as error:
        raise InputError(f"it cannot be written: {error.strerror}.", str(path)) from None
