"""One use of one effect: a chain link, a continuous effect, or a Summon by a card's own procedure."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from judge.cards.card import TRIGGER_KINDS, Spec, listed
from judge.engine.board import Stay
from judge.engine.events import Provided, Reason

if TYPE_CHECKING:
    from judge.dispute.schema import Step
    from judge.engine.duel import Battle, Duel
    from judge.engine.happenings import Happening


def _is_still_that_trap(before: Stay, now: Stay) -> bool:
    """A Trap that becomes a monster and is still a Trap has not left the field."""
    return now.printed_trap is not None and before.zone == "spells" and "Trap" in now.card.types


class Use:
    # Most uses are only checked. What every check reads has a slot, and the rest a shared default.
    __slots__ = (
        "__dict__", "acting", "answers", "battle", "card_activation", "cause", "duel", "effect", "fixed", "from_hand",
        "happenings", "kind", "live", "mandatory", "named", "near_misses", "number", "option", "parent", "player",
        "pointed_at", "position", "refundable", "source", "supposed", "targets", "waived",
    )  # fmt: skip

    speed = 1
    step: Step | None = None
    step_number: int | None = None
    declared: str | None = None
    answered: Use | None = None
    """The link that it responds to."""
    activation: Happening | None = None
    summon_answered: Stay | None = None
    holder: Stay | None = None
    """The card that a granted effect is being worked out for."""
    negated = ""
    negated_by: Stay | None = None
    negated_at_first: Stay | None = None
    """What was negating its card when it was activated."""
    outcome = "pending"
    room_freed = False
    """A check found that an earlier part of the effect empties a zone."""
    looking_ahead = False
    """A check is asking what the effect will find when it resolves."""
    reached_unknown = False
    """It acted on a zone whose cards nobody listed, so it may have done something."""
    last_amount = 0
    atk_change = 0
    """By how much its last `give` changed ATK, where a later part asks."""
    last_done = True
    """Whether the part before was done."""
    came_up: tuple[str, ...] = ()
    """What this effect's coins or die showed."""
    copy: Use | None = None
    """The other card's effect that it applies."""

    def __init__(self, duel: Duel, source: Stay, effect: Spec, player: str = "") -> None:
        self.duel = duel
        self.source = source
        """The card as it was when activated. A card that this effect moves is found with `follow`."""
        self.effect = effect
        self.player = player or source.controller
        self.acting = self.player
        """The player who carries out the current action."""
        kind: str = effect.get("kind", "")
        self.kind = kind
        self.mandatory = not effect.get("optional") if kind in TRIGGER_KINDS else bool(effect.get("mandatory"))
        self.card_activation = kind == "activation"
        self.from_hand = source.zone == "hand"
        self.position = source.position
        self.battle: Battle | None = duel.battle
        self.number = 0
        """Its place in the chain, once it is on it."""
        self.option: int | None = None
        self.cause = "effect"
        self.live = False
        """False while it is only being checked, when nothing may change."""
        self.waived = False
        """The card is activated without the optional effect of its activation."""
        self.parent: Use | None = None
        """The use that this is a later part of."""
        self.happenings: list[Happening] = []
        self.targets: list[list[Stay]] = []
        self.named: dict[str, list[Stay]] = {}
        self.answers: dict[str, list[Any]] = {}
        self.near_misses: list[Reason] = []
        self.pointed_at: list[Stay] = []
        self.fixed: dict[int, bool | None] = {}
        """Conditions that were settled at activation, by the identity of their text."""
        self.supposed: list[Reason] = []
        self.refundable: list[tuple[object, ...]] = []
        """The limits that are not used up if the activation is negated."""

    @property
    def root(self) -> Use:
        return self.parent or self

    @property
    def was_set(self) -> bool:
        return self.position == "set"

    @property
    def all_targets(self) -> list[Stay]:
        return [stay for group in self.targets for stay in group] if self.targets else []

    @property
    def targeted(self) -> list[Stay]:
        """With the targets of an effect that it copies."""
        return self.all_targets + self.copy.all_targets if self.copy else self.all_targets

    def part(self, key: str) -> list[Any]:
        """The effect's conditions, costs, targets or actions, with those of its chosen option."""
        if self.waived and key in ("cost", "target", "do"):
            return []
        own = self.effect.get(key, [])
        if type(own) is not list:
            own = [] if own is None else [own]
        if self.option is None or "options" not in self.effect:
            return own
        return own + listed(self.effect["options"][self.option - 1].get(key))

    def take_step(self, step: Step, number: int | None) -> None:
        self.step, self.step_number = step, number
        if self.kind == "activation" and self.effect.get("optional"):
            self.waived = not (step.target or step.cost or step.choose)
        self.answers = {
            "cost": step.cost + step.materials + step.tribute,
            "target": list(step.target),
            "choose": list(step.choose),
            "result": list(step.result),
        }

    def follow(self, stay: Stay) -> Stay:
        """An effect keeps track of a card that it moved itself."""
        while stay.next is not None and (
            stay.moved_by is self.root or _is_still_that_trap(stay, stay.next) or self._is_set_again(stay, stay.next)
        ):
            stay = stay.next
        return stay

    def _is_set_again(self, before: Stay, now: Stay) -> bool:
        """A Trap Monster that was targeted as a Spell or Trap is still that target once it is turned face-down."""
        if before.printed_trap is None or before.position != "set" or now.zone != "spells":
            return False
        return any(
            before in group and listed(spec.get("is")) in (["spell/trap"], ["trap"])
            for spec, group in zip(self.part("target"), self.targets, strict=False)
        )

    def offshoot(self) -> Use:
        """A later part of this effect, which remembers its cards but has choices of its own."""
        later = Use.__new__(Use)
        for name in Use.__slots__:  # `copy` takes several times as long.
            setattr(later, name, getattr(self, name))
        later.__dict__ = dict(vars(self))
        later.named, later.answers, later.near_misses, later.pointed_at = dict(self.named), {}, [], []
        # What was put off during a battle still knows who fought in it.
        later.battle = self.duel.battle or (self.battle if self.parent else None)
        later.step, later.step_number = None, None
        later.number, later.live, later.cause, later.parent = 0, True, "effect", self.root
        return later

    def suppose(self, fact: Reason) -> None:
        if self.live:
            self.duel.note_once(Provided(fact))
        else:
            self.supposed.append(fact)

    def go_live(self) -> None:
        self.live = True
        for fact in self.supposed:
            self.suppose(fact)
