"""What a page is made of. Each format draws these same blocks."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.explain import sheet_data
from judge.explain.sheet_data import Sentence, Side, Tile
from judge.explain.sheet_wording import sheet_words
from judge.render.terminal import safe

_NEAR, _FAR = "▼", "▲"
"""A card in the middle row points at its controller."""
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff\ufffe\uffff]")


class Banner(NamedTuple):
    text: str


class Lead(NamedTuple):
    label: str
    sentence: Sentence


class Heading(NamedTuple):
    text: str


class Prose(NamedTuple):
    sentences: Sequence[Sentence]
    label: str = ""


class Bullets(NamedTuple):
    sentences: Sequence[Sentence]


class Boards(NamedTuple):
    boards: Sequence[sheet_data.Board]


class Stack(NamedTuple):
    heading: str
    links: Sequence[sheet_data.Link]
    """The last link comes first."""


class Grid(NamedTuple):
    rows: Sequence[Sequence[str]]
    """The first row holds the headers."""


class Footnotes(NamedTuple):
    heading: str
    notes: Sequence[sheet_data.Footnote]


class Form(NamedTuple):
    fields: Sequence[tuple[str, str]]
    """An empty value is left to be filled in by hand."""
    notice: str
    signature: str


Block = Banner | Lead | Heading | Prose | Bullets | Boards | Stack | Grid | Footnotes | Form


class Page(NamedTuple):
    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: str


def plain(text: str) -> Sentence:
    return Sentence(text=text, notes=[])


def is_struck(link: sheet_data.Link) -> bool:
    """Whether the card's name is struck through."""
    return link["outcome"] in ("negated", "refused")


def word(key: str) -> str:
    return str(sheet_words("page")[key])


def cleaned(value: Any) -> Any:
    """Every string on one line, free of control characters, and with its accents composed."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", safe(value)).split()))
    if isinstance(value, dict):
        return {key: cleaned(item) for key, item in value.items()}
    if isinstance(value, (tuple, list)):
        return getattr(value, "_make", type(value))(map(cleaned, value))
    return value


class Cell(NamedTuple):
    tile: Tile | None
    is_zone: bool = True


def mat(board: sheet_data.Board) -> list[list[Cell]]:
    """The field from the first player's seat, in rows of five. The middle row is there only when it is in use."""
    near, far = board["sides"]
    rows = [far["spells"][::-1], far["monsters"][::-1], near["monsters"], near["spells"]]
    drawn = [[Cell(tile) for tile in row] for row in rows]
    shared: list[Tile | None] = [None, None]
    claims = [*enumerate(near["extra_monsters"]), *enumerate(far["extra_monsters"][::-1])]
    for (index, tile), owner in zip(claims, _NEAR * 2 + _FAR * 2, strict=True):
        if tile:
            shared[1 - index if shared[index] else index] = _marked(tile, owner)
    label = sheet_words("zone")["field"]
    near_field, far_field = _marked(near["field"], f"{label} {_NEAR}"), _marked(far["field"], f"{label} {_FAR}")
    middle = [near_field, shared[0], None, shared[1], far_field]
    if any(middle):
        drawn.insert(2, [Cell(tile, tile is not None) for tile in middle])
    return drawn


def _marked(tile: Tile | None, mark: str) -> Tile | None:
    if tile is None:
        return None
    return Tile(name=tile["name"], detail=f"{tile['detail']} {mark}".strip(), face_down=tile["face_down"])


def listed(side: Side) -> list[tuple[str, list[str]]]:
    """A side as labelled lists, for the formats that cannot draw."""
    zones = {key: side[key] for key in ("monsters", "extra_monsters", "spells")} | {"field": [side["field"]]}
    rows = [
        (sheet_words("zone")[key], [_tile_text(tile) for tile in tiles if tile])
        for key, tiles in zones.items()
        if any(tiles)
    ]
    return rows + [(label, [text]) for label, text in side["piles"]]


def _tile_text(tile: Tile) -> str:
    return f"{tile['name']} ({tile['detail']})" if tile["detail"] else tile["name"]
