"""The continuous and lingering effects in force, and what they negate and shield."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Any, TypeVar

from judge.cards.card import Spec, listed
from judge.engine import conditions, references, selectors, sources, stats
from judge.engine.board import FIELD, Stats, Stay
from judge.engine.events import Reason, because
from judge.engine.use import Use

if TYPE_CHECKING:
    from judge.engine.duel import Duel

T = TypeVar("T")
U = TypeVar("U")
_SINCE = attrgetter("since")
_MAX_NEGATION_ROUNDS = 8
WORKS_FROM = (*FIELD, "hand", "graveyard", "banished", "deck", "extra")


class Applied:
    """One static in force."""

    def __init__(self, spec: Spec, use: Use, since: int, card: Stay | None = None, effect: Spec | None = None) -> None:
        self.spec = spec
        self.use = use
        self.since = since
        self.card = card
        """The one card that it was given to, if any."""
        self.effect = effect
        self.continuous = effect is not None
        self.negatable = effect is not None and not effect.get("not_an_effect")
        self.until: str | None = None
        self.last_turn: int | None = None
        self.oath = False
        self.own_boost = False
        self.anchor: tuple[Stay, int] | None = None
        """The card that must stay face-up for this to apply, and how often it had been turned face-down."""
        self.forestalled_by: Use | None = None
        """What was negating its card before this immunity could begin."""
        self._being_asked: tuple[object, ...] = ()
        self.conditions: list[Spec] = listed(effect.get("if")) if effect else []
        if "if" in spec and "each_time" not in spec:
            self.conditions = self.conditions + listed(spec["if"])

    @property
    def rule(self) -> str:
        return "effect.continuous" if self.continuous else "effect.lingering"

    def tally(self, stay: Stay) -> tuple[object, ...]:
        """Where `Duel.used` counts how often it has protected this card this turn."""
        giver = id(self.effect) if self.effect else self
        stay = self.use.source if "shared" in self.spec else stay
        return "protection", self.use.source, giver, stay, stay.face_downs, self.use.duel.turn

    def _anchored(self, card: Stay, face_downs: int) -> bool:
        if card.gone or not card.on_field or not card.face_up or card.face_downs != face_downs:
            return False
        return card.zone == "monsters" or not self.unless_circular("anchor", True, negation, self.use.duel, card)

    def active(self) -> bool:
        if self.anchor and not self._anchored(*self.anchor):
            return False
        return not self.conditions or bool(
            self.unless_circular(None, False, conditions.all_hold, self.use, self.conditions)
        )

    def unless_circular(self, question: object, otherwise: T, answer: Callable[..., U], *arguments: object) -> T | U:
        """A static that depends on its own result does not see itself."""
        earlier = self._being_asked
        if question in earlier:
            return otherwise
        self._being_asked = (*earlier, question)
        try:
            return answer(*arguments)
        finally:
            self._being_asked = earlier


class Derived:
    """What follows from the board. It is thrown away at every change."""

    __slots__ = ("by_word", "stats")

    def __init__(self, statics: list[Applied]) -> None:
        self.index(statics)

    def index(self, statics: list[Applied]) -> None:
        self.stats: dict[Stay, Stats] = {}
        self.by_word: dict[str, list[Applied]] = {}
        by_word = self.by_word
        for applied in statics:
            for word in applied.spec:
                if word in by_word:
                    by_word[word].append(applied)
                else:
                    by_word[word] = [applied]


def derived(duel: Duel) -> Derived:
    if duel.derived is None:
        statics = [applied for applied in duel.lingering if applied.card is None or not applied.card.gone]
        for stay in duel.stays(WORKS_FROM if duel.has_statics_off_field else FIELD):
            if stay.continuous:
                statics += _continuous(duel, stay)
        statics.sort(key=_SINCE)
        duel.derived = Derived(statics)
        if "negated" in duel.derived.by_word and (silenced := _silenced(duel.derived, statics)):
            duel.derived.index([each for each in statics if not (each.negatable and each.use.source in silenced)])
    return duel.derived


def in_force(duel: Duel, word: str) -> list[Applied]:
    found = []
    for applied in (duel.derived or derived(duel)).by_word.get(word, ()):
        if applied.active():
            found.append(applied)
    return found


def applying_to(duel: Duel, word: str, stay: Stay) -> list[Applied]:
    found = []
    for applied in (duel.derived or derived(duel)).by_word.get(word, ()):
        if covers(applied, stay) and applied.active():
            found.append(applied)
    return found


def binding(duel: Duel, word: str, player: str) -> list[Applied]:
    found = in_force(duel, word)
    return found and [each for each in found if player in references.players(each.use, each.spec["player"])]


def _continuous(duel: Duel, stay: Stay) -> list[Applied]:
    if stay.on_field and (stay.arriving or stay.activating or stay.set_aside):
        return []
    if stay.on_field and stay.position == "set" and not stay.digest.applies_when_set:
        return []
    if stay.passive is None or stay.passive.player != stay.controller:
        stay.passive, stay.statics = Use(duel, stay, {"kind": "continuous"}), None
    passive = stay.passive
    passive.battle = duel.battle
    if not stay.statics or stay.statics[0].since != stay.since:
        stay.statics = [
            Applied(spec, passive, stay.since, effect=effect)
            for effect in stay.continuous
            for spec in listed(effect["apply"])
        ]
    found = stay.statics
    if stay.on_field and stay.position == "set":
        found = [each for each in found if not each.negatable]
    return [each for each in found if each.effect and each.effect.get("while_destroyed")] if stay.doomed else found


def _silenced(state: Derived, statics: list[Applied]) -> set[Stay]:
    """The cards whose continuous effects are negated. Of two that negate each other, the earlier one stands."""
    cards = dict.fromkeys([applied.use.source for applied in statics if applied.continuous])
    negators = state.by_word["negated"]
    standing: set[Stay] = set()
    for _ in range(_MAX_NEGATION_ROUNDS):
        before = set(standing)
        for stay in cards:
            for each in negators:
                if (not each.continuous or each.use.source in standing) and covers(each, stay) and each.active():
                    standing.discard(stay)
                    break
            else:
                standing.add(stay)
        if standing == before:
            break
    return cards.keys() - standing


def covers(applied: Applied, stay: Stay, past_immunity: bool = False) -> bool:
    if "against" in applied.spec and not _battles_such(applied, stay):
        return False
    if "while_it" in applied.spec and not applied.unless_circular(
        ("while", stay), False, selectors.fits, applied.use, applied.spec["while_it"], stay
    ):
        return False
    if applied.card is not None:
        return applied.card is stay and (past_immunity or not applied.anchor or not _is_suspended(applied, stay))
    use, scope = applied.use, applied.spec.get("to")
    if scope is None:
        return stay.controller in references.players(use, applied.spec.get("player", "both"))
    if "usable_when_set" in applied.spec and isinstance(scope, dict):
        # Its controller knows what the Set card is.
        return bool(selectors.fits(use, scope, stay, peek=True))
    if not applied.unless_circular(stay, False, selectors.describes, use, scope, stay):
        return False
    if past_immunity or stay is use.source or (shield := immunity(stay, use)) is None:
        return True
    return "negated" in applied.spec and _came_first(applied, shield, stay)


def _came_first(negation: Applied, shield: Applied, stay: Stay) -> bool:
    """A monster that arrives under a negation never has its own immunity. The opening board does not say which did."""
    own = shield.continuous and shield.use.source is stay
    return own and not negation.conditions and max(negation.since, 1) < stay.since


def _is_suspended(applied: Applied, stay: Stay) -> bool:
    """What a Spell or Trap keeps up on a monster does not apply while that is unaffected."""
    if applied.use.source.card.kind == "monster" or "be targeted" in listed(applied.spec.get("cannot")):
        return False
    return applied.unless_circular("suspended", None, immunity, stay, applied.use) is not None


def _battles_such(applied: Applied, stay: Stay) -> bool:
    battle = applied.use.duel.battle
    if battle is None or battle.target is None or stay not in (battle.attacker, battle.target):
        return False
    other = battle.target if stay is battle.attacker else battle.attacker
    wanted = applied.spec["against"]
    stances = applying_to(applied.use.duel, "attacks_in_defense", other) if other.position == "defense" else []
    if other is battle.attacker and stances and stances[-1].spec["attacks_in_defense"] == "def":
        # Its DEF is applied as its ATK.
        wanted = {"def" if key == "atk" else key: value for key, value in wanted.items()}
    use = applied.use
    holder, use.holder = use.holder, stay
    try:
        return applied.unless_circular(battle, False, selectors.describes, use, wanted, other)
    finally:
        use.holder = holder


def fits_for(applied: Applied, wanted: Spec, source: Use, card: Stay | None) -> bool:
    """Whether the source is such an effect, where `holder` is the covered card."""
    use = applied.use
    holder, use.holder = use.holder, card
    try:
        return sources.fits(use, wanted, source)
    finally:
        use.holder = holder


def immunity(stay: Stay, use: Use) -> Applied | None:
    if not stay.on_field or use.cause != "effect":
        return None
    for applied in (use.duel.derived or derived(use.duel)).by_word.get("unaffected_by", ()):
        shields = applied.forestalled_by is not use and covers(applied, stay, past_immunity=True) and applied.active()
        if shields and fits_for(applied, applied.spec["unaffected_by"], use, stay):
            if applied.use.source is stay and _too_new(applied, use):
                continue
            return applied
    return None


def _too_new(shield: Applied, use: Use) -> bool:
    """A monster's own immunity begins once the link that Summoned it has finished resolving."""
    resolving = shield.continuous and use.root.number and use.root.outcome == "no-effect"
    return bool(resolving) and stats.summoned_by(use, shield.use.source)


def negation(duel: Duel, stay: Stay) -> Applied | None:
    """What negates this face-up card's effects. A lingering effect is preferred, since it outlasts the card."""
    found = applying_to(duel, "negated", stay) if stay.face_up else []
    return next((applied for applied in found if applied.card is not None), found[0]) if found else None


def beyond_negation(link: Use, what: str) -> bool:
    """Whether the link's activation, or its effect, cannot be negated."""
    if "unnegatable" in link.effect and what in listed(link.effect["unnegatable"]):
        return True
    for applied in in_force(link.duel, "unnegatable"):
        if what in listed(applied.spec["unnegatable"]) and sources.fits(applied.use, applied.spec["effects"], link):
            return True
    return False


def barred(applied: Applied, word: str, deed: str | None = None, card: Stay | None = None) -> Reason:
    """The reason that quotes what a static says."""
    kept = {key: value for key, value in applied.spec.items() if key in (word, *_SCOPE_KEYS)}
    static: dict[str, Any] = {**kept, "cannot": deed} if deed else kept
    holder = applied.card or (card if "to" in static and isinstance(static["to"], str) else None)
    use = applied.use
    named = references.snapshot(use)
    return because(
        "effect.cannot", "static", source=use.source, card=holder, static=static, you=use.player, on=holder, named=named
    )


_SCOPE_KEYS = ("to", "player", "cards", "by", "effects", "how", "except_for", "except_set")
