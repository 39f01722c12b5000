"""The cards on the table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from judge.cards.card import Card, Spec
from judge.dispute.zones import FIELD as FIELD
from judge.dispute.zones import HIDDEN as HIDDEN
from judge.dispute.zones import UNNAMED, ZONES
from judge.engine.digest import Digest, digest_of, works_from
from judge.engine.digest import Stats as Stats
from judge.engine.events import Seen, build

if TYPE_CHECKING:
    from judge.engine.statics import Applied
    from judge.engine.use import Use

PLAYERS = ("A", "B")
DEFAULT_POSITIONS = {"monsters": "attack", "spells": "set", "field": "face-up", "banished": "face-up"}
NOWHERE = "nowhere"
"""Where a Token is before it is made and after it leaves."""
LONG_AGO = -10


def opponent(player: str) -> str:
    return "B" if player == "A" else "A"


class Stay:
    """One card's stay in one place. A card that moves gets a new Stay, so effects lose track of it by themselves.

    The old Stay remains as the record of what the card was just before it left.
    """

    # Most cards lie untouched through a dispute. What every check reads has a slot, and the rest a shared default.
    __slots__ = (
        "__dict__", "activating", "arriving", "card", "continuous", "controller", "digest", "fits", "gone", "host",
        "keeper", "label", "last_stats", "materials", "next", "on_field", "owner", "passive", "position", "proper",
        "revealed", "set_aside", "since", "statics", "uid", "zone",
    )  # fmt: skip

    token = False
    printed_card: Card | None = None
    """The card without the effects that its materials give it."""
    givers: tuple[Stay, ...] = ()
    gifts: Mapping[int, list[Spec]] = MappingProxyType({})
    """The effects that it has from each material."""
    counters: Mapping[str, int] = MappingProxyType({})
    summoned_again = False
    printed_trap: Card | None = None
    """The Trap that this monster is everywhere else."""
    slot: int | str | None = None
    arrived_turn = LONG_AGO
    set_turn = LONG_AGO
    switched_turn = LONG_AGO
    face_downs = 0
    """How often it has been turned face-down, which makes "once per turn" fresh."""
    summoned: frozenset[str] = frozenset()
    materials_used: tuple[Stay, ...] | None = None
    """None when its Summon is not on record."""
    equipped = False
    placed_as: str | None = None
    """`spell` or `trap`, for a monster that was placed as a Continuous one."""
    equipped_by_host = False
    attacks = 0
    struck: tuple[tuple[int, Stay | None], ...] = ()
    """The turn and the target of each attack that it made."""
    stopped_at_replay = False
    fought_as_attacker = False
    spent = False
    """It goes to the Graveyard when the chain ends."""
    never_arrived = False
    """Its activation or Summon was negated, so it does not leave "from the field"."""
    doomed = False
    """Destroyed by battle, and still on the field."""
    buried = False
    """Shuffled into the Deck or put at its bottom, so under any unknown cards that it holds."""
    moved_by: Use | None = None
    last_materials: tuple[Stay, ...] = ()
    last_negation: Applied | None = None

    def __init__(self, uid: int, card: Card, owner: str, controller: str, zone: str, position: str) -> None:
        self.uid = uid
        self.card = card
        """Change it with `show`."""
        self.digest: Digest = digest_of(card)
        self.owner = owner
        self.controller = controller
        self.keeper = controller
        """Who controls it when no effect says otherwise."""
        self.zone = zone
        self.on_field = zone in FIELD
        self.position = position
        self.label: str | None = None
        self.since = 0
        """When it arrived or was last turned face-up."""
        self.revealed = False
        self.proper = False
        self.host: Stay | None = None
        """The monster that it is equipped to, tied to, or lies under."""
        self.materials: list[Stay] = []
        self.arriving = False
        """Its Summon can still be negated."""
        self.activating = False
        """The activation of this Spell or Trap Card has not resolved yet."""
        self.set_aside = False
        """Counted as gone while a check asks what would be left after a cost."""
        self.fits: Spec | None = None
        """The description that an unnamed card was assumed to meet."""
        self.gone = False
        self.next: Stay | None = None
        self.last_stats: Stats | None = None
        self.continuous: Sequence[Spec] = self.digest.continuous.get(zone, ())
        """Its continuous effects that work from this place."""
        self.passive: Use | None = None
        self.statics: list[Applied] | None = None
        """Those of its continuous effects, as last worked out."""

    def show(self, card: Card) -> None:
        """Changes the effects that it has."""
        self.card, self.digest, self.statics = card, digest_of(card), None
        self.continuous = self.digest.continuous.get(self.zone, ())

    @property
    def name(self) -> str:
        return self.card.name

    def works_from_here(self, effect: Spec) -> bool:
        return works_from(self.card, effect, self.zone)

    @property
    def face_up(self) -> bool:
        return self.position == "face-up" if self.zone in HIDDEN else self.position != "set"

    @property
    def unidentified(self) -> bool:
        """Not even its stats are known."""
        return not self.card.types

    @property
    def unnamed(self) -> bool:
        return self.card.name == UNNAMED

    def answers_to(self, name: object) -> bool:
        return name == self.card.name or name == self.label

    def seen(self) -> Seen:
        zone, position = self.zone, self.position
        public = self.revealed or (position == "face-up" if zone in HIDDEN else position != "set")
        return build(Seen, (self.uid, self.card.name, self.controller, zone, position, public))


class Side:
    def __init__(self, lp: int) -> None:
        self.lp = lp
        self.zones: dict[str, list[Stay]] = {zone: [] for zone in ZONES}
        self.open_zones: set[str] = set()
        """Zones that hold unknown cards beside the listed ones."""
        self.normal_summons = 0
        self.unknown_past: set[str] = set()
        """The keys of `earlier` that a partial board leaves unknown."""
