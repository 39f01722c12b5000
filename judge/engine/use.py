"""One use of one effect: a chain link, a continuous effect, or a Summon by a card's own procedure."""

from __future__ import annotations

from copy import copy
from typing import TYPE_CHECKING, Any

from judge.cards.card import Spec, listed
from judge.engine.board import Stay
from judge.engine.events import Provided, Reason

if TYPE_CHECKING:
    from judge.dispute.schema import Step
    from judge.engine.duel import Battle, Duel
    from judge.engine.happenings import Happening


class Use:
    number = 0
    """Its place in the chain, once it is on it."""
    speed = 1
    step: Step | None = None
    step_number: int | None = None
    option: int | None = None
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
    cause = "effect"
    live = False
    """False while it is only being checked, when nothing may change."""
    room_freed = False
    """A check found that an earlier part of the effect empties a zone."""
    looking_ahead = False
    """A check is asking what the effect will find when it resolves."""
    reached_unknown = False
    """It acted on a zone whose cards nobody listed, so it may have done something."""
    last_amount = 0
    waived = False
    """The card is activated without the optional effect of its activation."""
    came_up: tuple[str, ...] = ()
    """What this effect's coins or die showed."""

    def __init__(self, duel: Duel, source: Stay, effect: Spec, player: str | None = None) -> None:
        self.duel = duel
        self.source = source
        """The card as it was when activated. A card that this effect moves is found with `follow`."""
        self.effect = effect
        self.player = player or source.controller
        self.acting = self.player
        """The player who carries out the current action."""
        self.root = self
        self.card_activation = effect.get("kind") == "activation"
        self.from_hand = source.zone == "hand"
        self.was_set = source.position == "set"
        self.position = source.position
        self.battle: Battle | None = duel.battle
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
    def kind(self) -> str:
        return str(self.effect.get("kind", ""))

    @property
    def mandatory(self) -> bool:
        if self.kind in ("trigger", "flip"):
            return not self.effect.get("optional")
        return bool(self.effect.get("mandatory"))

    @property
    def all_targets(self) -> list[Stay]:
        return [stay for group in self.targets for stay in group]

    def part(self, key: str) -> list[Any]:
        """The effect's conditions, costs, targets or actions, with those of its chosen option."""
        if self.waived and key in ("cost", "target", "do"):
            return []
        own = listed(self.effect.get(key))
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
        while stay.next is not None and stay.moved_by is self.root:
            stay = stay.next
        return stay

    def offshoot(self) -> Use:
        """A later part of this effect, which remembers its cards but has choices of its own."""
        later = copy(self)
        later.named, later.answers, later.near_misses, later.pointed_at = dict(self.named), {}, [], []
        later.step, later.step_number, later.battle = None, None, self.duel.battle
        later.number, later.live, later.cause = 0, True, "effect"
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
