"""What a run of the engine leaves behind: plain values, with no hold on the Duel."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from judge.engine import stats
from judge.engine.board import Stay
from judge.engine.duel import Duel
from judge.engine.events import Entry, Seen, build
from judge.engine.options import Option
from judge.engine.stops import Stop


class Shown(NamedTuple):
    """A card on a board."""

    card: Seen
    atk: int | None
    defense: int | None
    materials: tuple[Seen, ...]
    counters: Mapping[str, int]
    host: Seen | None
    slot: int | str | None
    token: bool


class SideView(NamedTuple):
    lp: int
    zones: Mapping[str, tuple[Shown, ...]]
    open_zones: frozenset[str]
    """Zones that hold unknown cards beside the listed ones."""


class BoardView(NamedTuple):
    turn: int
    turn_player: str
    phase: str
    sides: Mapping[str, SideView]


class LinkView(NamedTuple):
    number: int
    player: str
    card: Seen
    outcome: str
    """`resolved`, `negated`, `no-effect`, or `pending` for a link that the ruling stops short of."""


class Record(NamedTuple):
    before: BoardView
    after: BoardView
    """With a `stop`, the last legal board."""
    entries: list[Entry]
    chains: list[list[LinkView]]
    winner: str | None
    stop: Stop | None
    list_options: Callable[[], list[Option]]
    """What could be activated where an illegal play was made, or where the dispute stops if that was asked.

    It may play the dispute again, which most callers need not pay for."""
    window: str
    switches: frozenset[str]
    """The rule set's switches that decided something."""

    @property
    def verdict(self) -> str:
        return self.stop.verdict if self.stop else "legal"


def _on_field(duel: Duel, stay: Stay) -> Shown:
    atk, defense, _ = stats.current(duel, stay) if stay.zone == "monsters" else (None, None, None)
    materials = tuple([material.seen() for material in stay.materials]) if stay.materials else ()
    host = stay.host.seen() if stay.host else None
    return build(Shown, (stay.seen(), atk, defense, materials, stay.counters, host, stay.slot, stay.token))


def view(duel: Duel) -> BoardView:
    sides = {}
    for player, side in duel.sides.items():
        zones = {}
        for zone, stays in side.zones.items():
            shown = []
            for stay in stays:
                shown.append(
                    _on_field(duel, stay)
                    if stay.on_field
                    else build(Shown, (stay.seen(), None, None, (), stay.counters, None, None, stay.token))
                )
            zones[zone] = tuple(shown)
        sides[player] = SideView(side.lp, zones, frozenset(side.open_zones))
    return BoardView(duel.turn, duel.turn_player, duel.phase, sides)


def links(duel: Duel) -> list[list[LinkView]]:
    return [
        [LinkView(link.number, link.player, link.source.seen(), link.outcome) for link in chain]
        for chain in duel.chains
        if chain
    ]
