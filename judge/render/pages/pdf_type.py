"""The PDF's fonts and type sizes. All text passes through here, so none of it is ever read as markup."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape

from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from judge.explain.sheet_data import Sentence

REGULAR, BOLD = "NotoSans-Regular", "NotoSans-Bold"
BODY, SMALL, TINY = 9.0, 7.6, 6.6
STAND_IN = "□"


@cache
def _characters() -> frozenset[int]:
    """Registers the fonts, and returns what both can draw."""
    fonts = [TTFont(name, str(Path(__file__).parent / "fonts" / f"{name}.ttf")) for name in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD, italic=REGULAR, boldItalic=BOLD)
    return frozenset(fonts[0].face.charToGlyph) & frozenset(fonts[1].face.charToGlyph)


class Type:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.known = _characters()
        self.missing: dict[str, None] = {}

    def drawable(self, text: str) -> str:
        lacking = dict.fromkeys(character for character in text if ord(character) not in self.known)
        self.missing |= lacking
        return text.translate(dict.fromkeys(map(ord, lacking), STAND_IN))

    def text(self, text: str) -> str:
        return escape(self.drawable(text))

    def bold(self, text: str) -> str:
        return f"<b>{self.text(text)}</b>"

    def cited(self, sentences: Sequence[Sentence]) -> str:
        return " ".join(self.text(each["text"]) + self._marks(each["notes"]) for each in sentences)

    def _marks(self, notes: Sequence[int]) -> str:
        size, rise = 6 * self.scale, 3.2 * self.scale
        return f'<super size="{size}" rise="{rise}">{",".join(map(str, notes))}</super>' if notes else ""

    def paragraph(
        self, markup: str, size: float = BODY, bullet: str | None = None, spacing: float = 1.28, **style: Any
    ) -> Paragraph:
        size *= self.scale
        style |= {"fontName": REGULAR, "bulletFontName": REGULAR, "fontSize": size, "bulletFontSize": size}
        return Paragraph(markup, ParagraphStyle("", leading=size * spacing, allowWidows=0, **style), bullet)

    def fitting(self, text: str, size: float, width: float, least: float) -> float:
        """The size at which the longest word needs no break."""
        widest = max((pdfmetrics.stringWidth(word, BOLD, self.scale) for word in text.split()), default=1)
        return max(least, min(size, width / max(widest, 1) - 0.05))
