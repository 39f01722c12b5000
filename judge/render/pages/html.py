"""A page as one HTML file, with no scripts and nothing to fetch."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from judge.render.pages import blocks


@cache
def _template() -> Template:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        word=blocks.word, mat=blocks.mat, is_struck=blocks.is_struck, kind=lambda block: type(block).__name__
    )
    return environment.get_template("page.html")


def to_html(page: blocks.Page, paper: str | None) -> str:
    """Without `paper`, the browser prints on whatever the printer holds."""
    return _template().render(page=page, paper=paper or "auto")
