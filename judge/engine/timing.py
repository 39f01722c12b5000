"""When an effect may be activated: Spell Speed, the open game state, Set cards and the Damage Step."""

from __future__ import annotations

from judge.cards.card import TRIGGER_KINDS, Spec, events_of, listed
from judge.engine import conditions, happenings, parts, stats
from judge.engine.duel import DAMAGE_STEP
from judge.engine.events import Reason, because
from judge.engine.use import Use

_BATTLE_EVENTS = ("battle", "battled", "damaged")


def speed(use: Use) -> int:
    card = use.source.card
    if use.card_activation:
        return 3 if "Counter" in card.types else 2 if card.kind == "trap" or "Quick-Play" in card.types else 1
    if use.kind == "quick" or (
        "quick_if" in use.effect and conditions.all_hold(use, use.effect["quick_if"]) is not False
    ):
        return 2
    return 1


def is_trigger(use: Use) -> bool:
    return use.kind in TRIGGER_KINDS


def refusal(use: Use) -> Reason | None:
    """Why the effect, which is no trigger, cannot be activated at this point."""
    duel, window, own = use.duel, use.duel.window, speed(use)
    if duel.chain:
        last = duel.chain[-1]
        if own == 1 or own < last.speed:
            facts = {"card": use.source, "speed": own, "other": last.source, "other_speed": last.speed}
            return because("chain.spell-speed", "never-responds" if own == 1 else "too-slow", **facts)
    elif own == 1 and (reason := _slow_refusal(use)):
        return reason
    if "quick_if" in use.effect and (duel.chain or _slow_refusal(use)):
        conditions.first_unmet(use, use.effect["quick_if"])
    if window.name == "summon-attempt" and not duel.chain and not _answers_a_summon(use):
        return because("summon.negation-window", "only-negation", card=use.source)
    allowed = listed(use.effect.get("at"))
    if allowed and window.name not in allowed and not _may_wait_for_calculation(use):
        return because("activation.condition", "wrong-timing", card=use.source, timings=allowed)
    return _damage_step_refusal(use) if window.name in DAMAGE_STEP else None


def _answers_a_summon(use: Use) -> bool:
    return "would_summon" in map(happenings.word_of, listed(use.effect.get("when")))


def _slow_refusal(use: Use) -> Reason | None:
    duel = use.duel
    rule = "spell.timing" if use.card_activation else "timing.open-state"
    if use.player != duel.turn_player:
        return because("spell.timing", "not-your-turn", card=use.source, player=use.player).under(rule)
    if not duel.phase.startswith("main"):
        return because("spell.timing", "not-main-phase", card=use.source, phase=duel.phase).under(rule)
    if duel.window.name != "open" and not has_priority(use):
        return because("timing.open-state", "not-open", card=use.source)
    return None


def has_priority(use: Use) -> bool:
    """Whether the rule set lets the turn player's Ignition effect go before the opponent's response."""
    window = use.duel.window
    if use.kind != "ignition" or use.source.card.kind != "monster" or window.name != "response":
        return False
    priority = use.duel.switch("ignition_priority")
    after_summon = any(happening.kind == "summoned" for happening in window.latest)
    return bool(priority == "after a summon or chain" or (priority == "after a summon" and after_summon))


def _may_wait_for_calculation(use: Use) -> bool:
    """Whether an ATK or DEF changer may wait until damage calculation."""
    if use.duel.window.name != "damage-calculation" or not changes_stats(use):
        return False
    allowed = use.duel.switch("stat_changes_in_calculation")
    return bool(
        allowed == "all"
        or (allowed == "marked cards" and "usable in damage calculation" in listed(use.effect.get("marks")))
    )


def changes_stats(use: Use) -> bool:
    given: list[Spec] = []
    for action in parts.every_action(use.part("do"), later_too=False):
        given += listed(action.get("give")) + listed(action.get("impose"))
    if use.card_activation:
        given += [each for effect in use.source.card.effects for each in listed(effect.get("apply"))]
    return any(not stats.STAT_WORDS.isdisjoint(static) for static in given)


def _negates_activation(use: Use) -> bool:
    negated = {action.get("negate") for action in parts.every_action(use.part("do"), later_too=False)}
    return not negated.isdisjoint(("activation", "summon or activation"))


def _names_the_battle(pattern: Spec) -> bool:
    return happenings.word_of(pattern) in _BATTLE_EVENTS or "battle" in listed(pattern.get("cause"))


def _damage_step_refusal(use: Use) -> Reason | None:
    duel, window, card = use.duel, use.duel.window, use.source
    late = DAMAGE_STEP.index(window.name) >= DAMAGE_STEP.index("damage-calculation")
    if not usable_in_damage_step(use, late):
        if changes_stats(use):
            return because("damage-step.activation", "too-late", card=card)
        negates_effect = any(action.get("negate") == "effect" for action in parts.every_action(use.part("do")))
        return because("damage-step.activation", "negates-effect" if negates_effect else "not-allowed", card=card)
    new_event = bool(happenings.matching(use, events_of(use.effect), window.fresh))
    if window.chains and not duel.chain and not new_event and (late or duel.switch("one_chain_per_timing")):
        return because("damage-step.one-chain", "second-chain", card=card, timing=window.name)
    return None


def usable_in_damage_step(use: Use, late: bool) -> bool:
    effect = use.effect
    if "damage_step" in effect:
        return bool(effect["damage_step"])
    if "at" in effect or use.mandatory or speed(use) == 3:
        return True
    if any(_names_the_battle(pattern) for pattern in events_of(effect)):
        return True
    if _negates_activation(use):
        return use.source.card.kind == "monster" or bool(use.duel.switch("any_negation_in_damage_step"))
    return changes_stats(use) and (not late or _may_wait_for_calculation(use))


def trigger_refusal(use: Use) -> Reason | None:
    """An optional trigger works in the Damage Step only if it is about its own card, or about the battle."""
    if (
        use.duel.window.name == "hand-limit"
        and not use.mandatory
        and use.duel.switch("after_hand_limit") == "mandatory triggers"
    ):
        return because("turn.hand-limit", "mandatory-only", card=use.source)
    if use.duel.window.name not in DAMAGE_STEP:
        return None
    own = any(happening.card is not None and happening.card.uid == use.source.uid for happening in use.happenings)
    if trigger_works_in_damage_step(use, own):
        return None
    return because("damage-step.activation", "not-allowed", card=use.source)


def trigger_works_in_damage_step(use: Use, about_itself: bool) -> bool:
    patterns = events_of(use.effect)
    usable = use.mandatory or about_itself or any(_names_the_battle(pattern) for pattern in patterns)
    return bool(use.effect.get("damage_step", usable))
