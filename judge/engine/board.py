"""The cards on the table."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from judge.cards.card import Card, Spec
from judge.dispute.zones import UNNAMED, ZONES
from judge.engine.events import Seen

if TYPE_CHECKING:
    from judge.engine.statics import Applied
    from judge.engine.use import Use

PLAYERS = ("A", "B")
FIELD = ("monsters", "spells", "field")
HIDDEN = ("hand", "deck", "extra")
DEFAULT_POSITIONS = {"monsters": "attack", "spells": "set", "field": "face-up", "banished": "face-up"}
NOWHERE = "nowhere"
"""Where a Token is before it is made and after it leaves."""
LONG_AGO = -10


def opponent(player: str) -> str:
    return "B" if player == "A" else "A"


class Stats(NamedTuple):
    atk: int | None
    defense: int | None
    level: int | None


class Stay:
    """One card's stay in one place. A card that moves gets a new Stay, so effects lose track of it by themselves.

    The old Stay remains as the record of what the card was just before it left.
    """

    label: str | None = None
    token = False
    printed_card: Card | None = None
    """The card without the effects that its materials give it."""
    givers: tuple[Stay, ...] = ()
    summoned_again = False
    printed_trap: Card | None = None
    """The Trap that this monster is everywhere else."""
    slot: int | str | None = None
    since = 0
    """When it arrived or was last turned face-up."""
    arrived_turn = LONG_AGO
    set_turn = LONG_AGO
    switched_turn = LONG_AGO
    face_downs = 0
    """How often it has been turned face-down, which makes "once per turn" fresh."""
    revealed = False
    summoned: frozenset[str] = frozenset()
    proper = False
    materials_used: tuple[Stay, ...] | None = None
    """None when its Summon is not on record."""
    host: Stay | None = None
    """The monster that it is equipped to, tied to, or lies under."""
    equipped = False
    placed_as: str | None = None
    """`spell` or `trap`, for a monster that was placed as a Continuous one."""
    equipped_by_host = False
    attacks = 0
    struck: tuple[tuple[int, Stay | None], ...] = ()
    """The turn and the target of each attack that it made."""
    stopped_at_replay = False
    fought_as_attacker = False
    arriving = False
    """Its Summon can still be negated."""
    activating = False
    """The activation of this Spell or Trap Card has not resolved yet."""
    spent = False
    """It goes to the Graveyard when the chain ends."""
    never_arrived = False
    """Its activation or Summon was negated, so it does not leave "from the field"."""
    doomed = False
    """Destroyed by battle, and still on the field."""
    set_aside = False
    """Counted as gone while a check asks what would be left after a cost."""
    buried = False
    """Shuffled into the Deck or put at its bottom, so under any unknown cards that it holds."""
    fits: Spec | None = None
    """The description that an unnamed card was assumed to meet."""
    gone = False
    next: Stay | None = None
    moved_by: Use | None = None
    last_stats: Stats | None = None
    last_materials: tuple[Stay, ...] = ()
    last_negation: Applied | None = None
    passive: Use | None = None

    def __init__(self, uid: int, card: Card, owner: str, controller: str, zone: str, position: str) -> None:
        self.uid = uid
        self.card = card
        self.owner = owner
        self.controller = controller
        self.keeper = controller
        """Who controls it when no effect says otherwise."""
        self.zone = zone
        self.on_field = zone in FIELD
        self.position = position
        self.materials: list[Stay] = []
        self.counters: dict[str, int] = {}
        self.gifts: dict[int, list[Spec]] = {}
        """The effects that it has from each material."""

    def show(self, card: Card) -> None:
        """Changes the effects that it has."""
        self.card = card
        for cached in ("continuous", "triggers"):
            vars(self).pop(cached, None)

    @cached_property
    def continuous(self) -> list[Spec]:
        """Its continuous effects that work from this place."""
        return [
            effect for effect in self.card.effects if effect["kind"] == "continuous" and self.works_from_here(effect)
        ]

    @cached_property
    def triggers(self) -> list[Spec]:
        """Its Trigger and Flip effects that wait for an event rather than for a phase."""
        return [
            effect for effect in self.card.effects if effect["kind"] in ("trigger", "flip") and "during" not in effect
        ]

    @property
    def name(self) -> str:
        return self.card.name

    def works_from_here(self, effect: Spec) -> bool:
        """Whether the card is where this effect of it works. On the field, that is the kind of zone it is made for."""
        places = effect.get("from", "field")
        for place in (places,) if isinstance(places, str) else places:
            if place == "field":
                if self.on_field and (self.zone == "monsters") == (self.card.kind == "monster"):
                    return True
            elif place == self.zone:
                return True
        return False

    @property
    def face_up(self) -> bool:
        return self.position != "set" and (self.zone not in HIDDEN or self.position == "face-up")

    @property
    def unidentified(self) -> bool:
        """Not even its stats are known."""
        return not self.card.types

    @property
    def unnamed(self) -> bool:
        return self.card.name == UNNAMED

    def answers_to(self, name: object) -> bool:
        return name in (self.label, self.card.name)

    def seen(self) -> Seen:
        return Seen(self.uid, self.card.name, self.controller, self.zone, self.position, self.revealed or self.face_up)


class Side:
    def __init__(self, lp: int) -> None:
        self.lp = lp
        self.zones: dict[str, list[Stay]] = {zone: [] for zone in ZONES}
        self.open_zones: set[str] = set()
        """Zones that hold unknown cards beside the listed ones."""
        self.normal_summons = 0
        self.unknown_past: set[str] = set()
        """The keys of `earlier` that a partial board leaves unknown."""
