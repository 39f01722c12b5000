"""A dispute as the engine takes it. `docs/dispute-format.md` describes every key."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from judge.dispute.limits import MAX_SUMMONS
from judge.dispute.zones import UNNAMED as UNNAMED
from judge.dispute.zones import ZONES as ZONES
from judge.dispute.zones import Zone as Zone

PlayerKey = Literal["A", "B"]
Phase = Literal["draw", "standby", "main1", "battle", "main2", "end"]
Slot = Literal[1, 2, 3, 4, 5, "extra-left", "extra-right"]
Window = Literal[
    "summon-attempt",
    "open",
    "battle-step",
    "damage-step-start",
    "before-damage-calculation",
    "damage-calculation",
    "after-damage-calculation",
    "damage-step-end",
    "end-of-phase",
]

PHASES: tuple[str, ...] = get_args(Phase)
VERBS = ("activate", "chain", "trigger", "summon", "set", "flip", "special", "switch", "attack", "apply", "phase")


def _no_items() -> list[Any]:
    """pydantic would deep-copy a plain default on every board, and takes milliseconds to inspect `list` itself."""
    return []


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", populate_by_name=True, defer_build=True)


class Placed(_Strict):
    """A card in a zone."""

    model_config = ConfigDict(frozen=True)

    card: str
    position: Literal["attack", "defense", "set", "face-up"] | None = None
    id: str | None = None
    owner: PlayerKey | None = None
    this_turn: bool = False
    atk: int | None = Field(default=None, ge=0)
    defense: int | None = Field(default=None, alias="def", ge=0)
    level: int | None = Field(default=None, ge=0)
    token: bool = False
    materials: list[str] = Field(default_factory=_no_items)
    counters: dict[str, int] = Field(default_factory=lambda: {})
    equipped_to: str | None = None
    zone: Slot | None = None


@lru_cache(4096)
def named(card: str) -> Placed:
    """A card of which only the name is given. Most are, so disputes share these."""
    return Placed(card=card)


class PastEffect(_Strict):
    """An effect that was used earlier in the turn."""

    card: str
    effect: int | None = Field(default=None, ge=1)
    target: list[str] = Field(default_factory=_no_items)
    option: int | None = Field(default=None, ge=1)
    declare: str | int | None = None


class Earlier(_Strict):
    normal_summon: bool | None = None
    summons: int | None = Field(default=None, ge=0, le=MAX_SUMMONS)
    special_summons: int | None = Field(default=None, ge=0, le=MAX_SUMMONS)
    used: list[PastEffect] | None = None
    in_force: list[PastEffect] = Field(default_factory=_no_items)


class Player(_Strict):
    """One side of the table. A zone that is None was left out."""

    name: str | None = None
    lp: int = Field(default=8000, ge=0)
    hand: list[Placed] | None = None
    monsters: list[Placed] | None = None
    spells: list[Placed] | None = None
    field: list[Placed] | None = None
    graveyard: list[Placed] | None = None
    banished: list[Placed] | None = None
    deck: list[Placed] | None = None
    extra: list[Placed] | None = None
    earlier: Earlier | None = None
    more: list[Zone] = Field(default_factory=_no_items)
    """Zones that may hold more cards than are listed."""


class Turn(_Strict):
    player: PlayerKey = "A"
    number: int = Field(default=3, ge=1)
    phase: Phase = "main1"


class Step(_Strict):
    """One play. A file writes `verb` and `subject` as one pair, such as `activate: Heavy Storm`."""

    verb: str
    subject: str
    """The card's official name or its id; for `phase`, a phase or `next-turn`."""
    by: PlayerKey | None = None
    tribute: list[str] = Field(default_factory=_no_items)
    materials: list[str] = Field(default_factory=_no_items)
    cost: list[str] = Field(default_factory=_no_items)
    target: list[str] = Field(default_factory=_no_items)
    choose: list[str] = Field(default_factory=_no_items)
    option: int | None = Field(default=None, ge=1)
    declare: str | int | None = None
    result: list[str | int] = Field(default_factory=_no_items)
    decline: bool = False
    position: Literal["attack", "defense"] | None = None
    effect: int | None = Field(default=None, ge=1)
    source_zone: Zone | None = Field(default=None, alias="from")
    at: Window | None = None
    zone: Slot | None = None


class Dispute(_Strict):
    title: str = ""
    rules: str = "tcg"
    partial: bool = False
    turn: Turn = Field(default_factory=lambda: Turn())
    players: dict[PlayerKey, Player] = {}
    play: list[Step] = []
    cards: list[dict[str, Any]] = []
    """Cards whose behaviour the judge states, in the effect language."""
    notes: str = ""
