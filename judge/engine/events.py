"""What the engine reports. Events carry facts; `judge.explain` puts them into words."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from judge.cards.card import Spec

build = tuple.__new__
"""Makes a record from all its fields at a third of the usual cost, where there are very many to make."""


class Seen(NamedTuple):
    """A card at one moment."""

    uid: int
    name: str
    player: str
    zone: str
    position: str
    public: bool
    """Whether both players could tell at this moment which card it is."""


class Reason(NamedTuple):
    """Why something did or did not happen: a rule, the case of it that applies, and the facts of that case."""

    rule: str
    case: str
    """The key of its wording in the message catalogue."""
    facts: Mapping[str, Any]

    def under(self, rule: str) -> "Reason":
        """The same words, citing a more exact rule."""
        return Reason(rule, self.case, self.facts)


def because(rule: str, case: str, **facts: Any) -> Reason:
    for name, value in facts.items():
        if type(value) is not str:
            facts[name] = _snapshot(value)
    return build(Reason, (rule, f"{rule}/{case}", facts))


def _snapshot(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(_snapshot(item) for item in value)
    return value.seen() if hasattr(value, "seen") else value


class Move(NamedTuple):
    before: Seen | None
    """None for a Token that has just been made."""
    after: Seen


class Moved(NamedTuple):
    moves: tuple[Move, ...]
    how: str
    cause: str
    player: str | None
    source: Seen | None


class Turned(NamedTuple):
    """Cards changed position, or were turned over."""

    moves: tuple[Move, ...]
    cause: str
    source: Seen | None


class Revealed(NamedTuple):
    cards: tuple[Seen, ...]
    player: str


class LifeChanged(NamedTuple):
    player: str
    change: int
    total: int
    cause: str
    source: Seen | None


class CountersChanged(NamedTuple):
    card: Seen
    counter: str
    change: int
    total: int
    cause: str


class StatsChanged(NamedTuple):
    card: Seen
    before: tuple[int | None, int | None]
    after: tuple[int | None, int | None]


class Lingers(NamedTuple):
    """An effect begins to apply to these cards, or to the game when there are none."""

    statics: tuple[Spec, ...]
    cards: tuple[Seen, ...]
    until: str | None
    player: str
    source: Seen
    named: Mapping[str, Any]
    """What the words that point at cards or at a declaration stood for."""


class Scheduled(NamedTuple):
    action: Spec
    player: str
    source: Seen
    named: Mapping[str, Any]


class LinkAdded(NamedTuple):
    number: int
    player: str
    card: Seen
    speed: int
    kind: str
    mandatory: bool
    window: str


class LinkCompleted(NamedTuple):
    """Costs are paid, and the activation's choices made."""

    targets: tuple[Seen, ...]
    declared: str | None
    option: int | None


class LinkResolving(NamedTuple):
    number: int


class LinkResolved(NamedTuple):
    number: int
    outcome: str


class ChainEnded(NamedTuple):
    pass


class AttackDeclared(NamedTuple):
    attacker: Seen
    target: Seen | None
    replay: bool


class DamageCalculated(NamedTuple):
    attacker: Seen
    power: int
    target: Seen | None
    resistance: int
    destroyed: tuple[Seen, ...]


class PhaseBegan(NamedTuple):
    phase: str
    player: str
    turn: int


class DuelEnded(NamedTuple):
    winner: str
    reason: Reason


class Remark(NamedTuple):
    """Something that no change of the board shows, such as a trigger that missed its timing."""

    reason: Reason


class Assumed(NamedTuple):
    reason: Reason


class Provided(NamedTuple):
    """A fact that nobody stated, and that the ruling depends on."""

    reason: Reason


Event = (
    Moved | Turned | Revealed | LifeChanged | CountersChanged | StatsChanged | Lingers | Scheduled
    | LinkAdded | LinkCompleted | LinkResolving | LinkResolved | ChainEnded
    | AttackDeclared | DamageCalculated | PhaseBegan | DuelEnded | Remark | Assumed | Provided
)  # fmt: skip


class Entry(NamedTuple):
    event: Event
    rules: tuple[str, ...]
    step: int
