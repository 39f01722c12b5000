"""Works out which card and which of its effects a step means."""

from __future__ import annotations

from judge.cards.card import TRIGGER_KINDS, listed
from judge.dispute.schema import ZONES, Step
from judge.engine import activation, doubts, feasibility, moving, parts
from judge.engine.actions import registry
from judge.engine.board import Stay
from judge.engine.duel import Duel
from judge.engine.events import Reason, because
from judge.engine.stops import Illegal, Misdescribed, Question, Stop, Undecided
from judge.engine.use import Use


def named_cards(duel: Duel, step: Step, zones: tuple[str, ...] = ZONES) -> list[Stay]:
    places = (step.source_zone,) if step.source_zone else zones
    held, name = duel.sides[step.by or "A"].zones, step.subject
    return [stay for zone in places for stay in held[zone] if stay.card.name == name or stay.label == name]


def not_there(
    duel: Duel, step: Step, zones: tuple[str, ...], name: str | None = None, player: str | None = None
) -> Stop:
    """A card that play has taken away makes the step illegal; one that never stood there is a fault in the dispute."""
    name, player = name or step.subject, player or step.by or "A"
    elsewhere = [stay for stay in duel.stays(ZONES) if stay.answers_to(name)]
    elsewhere.sort(key=lambda stay: stay.controller != player)
    moved = [each.card for each in duel.history if each.kind == "moved" and each.card and each.card.answers_to(name)]
    if moved or any(stay.controller != stay.keeper for stay in elsewhere):
        card = next((stay for stay in elsewhere if stay.since > 0), moved[-1] if moved else elsewhere[0])
        return Illegal(because("activation.location", "has-moved", card=card, player=player, places=list(zones)))
    if elsewhere:
        return Misdescribed(
            because("activation.location", "not-in-zone", card=elsewhere[0], player=player, places=list(zones))
        )
    return Misdescribed(because("activation.location", "not-on-board", name=name, player=player, places=list(zones)))


def subject(duel: Duel, step: Step, zones: tuple[str, ...]) -> list[Stay]:
    """The copies that the step could mean. On a partial board, a card that was not listed is where it has to be."""
    places = (step.source_zone,) if step.source_zone else zones
    stays = named_cards(duel, step, zones) or unlisted(duel, step.by or "A", step.subject, places)
    if not stays:
        raise not_there(duel, step, places)
    return stays


def unlisted(duel: Duel, player: str, name: str, zones: tuple[str, ...]) -> list[Stay]:
    card = duel.cards.get(name)
    zone = next((zone for zone in zones if zone in duel.sides[player].open_zones), None)
    if not duel.partial or zone is None or card is None:
        return []
    stay = moving.conjure(duel, player, zone, card)
    duel.assume(because("activation.location", "taken-to-be", card=stay))
    doubts.notice_field(duel)
    return [stay]


def variants(use: Use, step: Step | None, number: int | None) -> list[Use]:
    """One use for each of the effect's options that the step leaves open."""
    count = len(use.effect.get("options", ()))
    options = (
        [option for option in range(1, count + 1) if step is None or step.option in (None, option)] if count else [None]
    )
    if not options:
        raise Misdescribed(because("choice.resolution", "no-such-option", card=use.source, number=count), number)
    found = []
    for option in options:
        variant = Use(use.duel, use.source, use.effect, use.player)
        variant.happenings, variant.answered, variant.option = use.happenings, use.answered, option
        variant.supposed, variant.card_activation = list(use.supposed), use.card_activation
        if step:
            variant.take_step(step, number)
        found.append(variant)
    return found


def is_meant(use: Use, step: Step) -> bool:
    if not use.source.answers_to(step.subject) or use.player != step.by:
        return False
    printed = activation.printed_effects(use.source.card)
    if step.effect and printed and not (step.effect <= len(printed) and printed[step.effect - 1] is use.effect):
        # A card that is not active yet can only be activated, whichever of its effects the step has in mind.
        return use.card_activation and not any(effect is use.effect for effect in printed)
    return True


def suits(use: Use, step: Step) -> bool:
    """Whether the step's keys are ones that this effect asks for."""
    if doubts.is_unread(use.effect, "cost"):
        return True
    if step.target and not use.part("target") and not registry.picks_cards(use.part("do")):
        return False
    detached = [action["detach"] for action in use.part("cost") if isinstance(action.get("detach"), int)]
    if step.cost and (not feasibility.costs(use) or detached not in ([], [len(step.cost)])):
        return False
    return (
        not step.option
        or "options" in use.effect
        or any("one_of" in each for each in parts.every_action(use.part("do")))
    )


def meanings(duel: Duel, step: Step, number: int) -> list[Use]:
    """The effects, triggers apart, that an `activate` or `chain` step could mean, the likeliest first."""
    try:
        stays = named_cards(duel, step) or subject(duel, step, _home_zones(duel, step))
    except Stop as stop:
        stop.step = number
        raise
    uses = []
    for stay in _unlike(duel, stays) if len(stays) > 1 else stays:
        if stay.unidentified or (doubts.is_unknown(stay) and stay.card.kind == "monster"):
            raise Undecided(because("card.unknown", "activated", card=stay), number, Question("cards"))
        doubts.require_kind(stay, step, number)
        if "Pendulum" in stay.card.types and stay.zone in ("hand", "spells") and not stay.equipped:
            raise Undecided(because("summon.pendulum", "not-covered", card=stay), number)
        for effect in activation.activated_effects(stay.card):
            if effect["kind"] in TRIGGER_KINDS or not is_meant(use := Use(duel, stay, effect), step):
                continue
            use.card_activation |= _used_as_it_is_activated(use, step)
            if "options" in effect:
                uses += variants(use, step, number)
            else:
                use.take_step(step, number)
                uses.append(use)
    if len(uses) < 2:
        return uses
    if any(use.card_activation and use.kind == "quick" for use in uses):
        uses = [use for use in uses if use.kind != "activation"]
    placed = [use for use in uses if activation.misplaced(use) is None] or uses
    return [use for use in placed if suits(use, step)] or placed


def _unlike(duel: Duel, stays: list[Stay]) -> list[Stay]:
    """Copies that lie unused in one hand or Graveyard are all the same choice, so one stands for them."""
    marked = {link.source for chain in duel.chains for link in chain} | {applied.card for applied in duel.lingering}
    unlike: dict[object, Stay] = {}
    for stay in stays:
        distinct = stay.on_field or stay in marked
        unlike.setdefault(stay if distinct else (stay.zone, stay.position, stay.arrived_turn, stay.proper), stay)
    return list(unlike.values())


def _used_as_it_is_activated(use: Use, step: Step) -> bool:
    """A Set Continuous Trap can use one of its effects in the very link that activates it."""
    stay = use.source
    if use.kind != "quick" or stay.position != "set" or stay.card.kind != "trap" or "Continuous" not in stay.card.types:
        return False
    own_words = any(effect["kind"] == "activation" for effect in stay.card.effects)
    spends_itself = any(action.get(verb) == "self" for action in use.part("cost") for verb in ("send", "banish"))
    asked_for = step.target or step.cost or step.choose or step.option
    return bool(asked_for) and stay.works_from_here(use.effect) and not own_words and not spends_itself


def _home_zones(duel: Duel, step: Step) -> tuple[str, ...]:
    card = duel.cards.get(step.subject)
    if card is None or not card.kind:
        return ("hand", "monsters", "spells")
    if card.kind != "monster":
        return ("spells", "hand") if card.kind == "trap" or "Quick-Play" in card.types else ("hand", "spells")
    places = [place for effect in activation.printed_effects(card) for place in listed(effect.get("from", "field"))]
    return tuple(dict.fromkeys("monsters" if place == "field" else place for place in places)) or ("monsters",)


def choose(uses: list[Use], number: int | None) -> Use | Reason:
    """The one legal meaning, or why there is none."""
    if len(uses) == 1:
        return activation.why_not(uses[0]) or uses[0]
    refusals = [(use, activation.why_not(use)) for use in uses]
    legal = [use for use, reason in refusals if reason is None]
    if not legal:
        # The effect that got furthest through the checks is the one that the player had in mind.
        return max((reason for _, reason in refusals if reason), key=_depth)
    first = legal[0]
    rivals = [use for use in legal if (use.effect, use.option) != (first.effect, first.option)]
    if not rivals:
        return min(
            legal,
            key=lambda use: use.source.zone == "hand" and use.card_activation and use.player != use.duel.turn_player,
        )
    if all(use.effect is first.effect for use in rivals):
        options = tuple(str(use.option) for use in legal)
        asked = Question(
            "option", options, needs_step=None if first.step else (first.player, "trigger", first.source.name)
        )
        raise Undecided(because("choice.resolution", "option", card=first.source, words=list(options)), number, asked)
    printed = activation.printed_effects(first.source.card)
    options = tuple(str(index) for index, effect in enumerate(printed, 1) if any(use.effect is effect for use in legal))
    raise Undecided(
        because("choice.resolution", "effect", card=first.source, words=list(options)),
        number,
        Question("effect", options),
    )


_SHALLOW = ("activation.location", "chain.spell-speed", "spell.timing", "timing.open-state", "activation.condition")


def _depth(reason: Reason) -> int:
    return _SHALLOW.index(reason.rule) if reason.rule in _SHALLOW else len(_SHALLOW)
