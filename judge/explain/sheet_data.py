"""One copy of a ruling as plain, finished words. The log stores this as JSON, so a change of shape needs a new
`VERSION`, and the pages must go on reading the old one."""

from __future__ import annotations

from typing import TypedDict

VERSION = 1


class Sentence(TypedDict):
    text: str
    notes: list[int]
    """The numbers of its footnotes."""


class Tile(TypedDict):
    """A card on the field."""

    name: str
    detail: str
    face_down: bool


class Side(TypedDict):
    name: str
    lp: int
    monsters: list[Tile | None]
    """Five zones, from the controller's left."""
    spells: list[Tile | None]
    extra_monsters: list[Tile | None]
    field: Tile | None
    piles: list[list[str]]
    """A label and its contents, for the hand, the Graveyard and the like."""


class Board(TypedDict):
    heading: str
    turn: str
    sides: list[Side]


class Link(TypedDict):
    number: int
    card: str
    detail: str
    outcome: str
    """`resolved`, `negated`, `no-effect`, `pending` or `refused`."""
    label: str
    """The outcome in a word, unless the link simply resolved."""
    activation: list[Sentence]
    resolution: list[Sentence]


class Passage(TypedDict):
    """A chain if it has links, then sentences."""

    heading: str
    links: list[Link]
    lines: list[Sentence]


class Footnote(TypedDict):
    rule: str
    title: str
    statement: str


class Sheet(TypedDict):
    version: int
    judge_copy: bool
    title: str
    verdict: str
    ruling: str
    ruling_notes: list[int]
    remedy: list[Sentence]
    boards: list[Board]
    story: list[Passage]
    footnotes: list[Footnote]
    assumptions: list[Sentence]
    remarks: list[str]
    """For the judge alone."""
    rule_set: str
