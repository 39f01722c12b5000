"""Situations in which the ruling differs from card to card, or has no source. Each stops the run as undecided."""

from __future__ import annotations

from judge.cards.card import Spec, listed
from judge.engine import conditions, moving, parts, sources, statics
from judge.engine.duel import Duel
from judge.engine.events import because
from judge.engine.stops import Undecided
from judge.engine.use import Use


def before_resolving(link: Use) -> None:
    """Wording from before the colon does not show whether a condition must still hold on resolution."""
    if link.kind != "ignition" or "if" not in link.effect or link is link.duel.chain[-1]:
        return
    printed = link.effect.get("text", {}).get("printed", ":")
    if ":" in printed or ";" in printed:
        return
    for condition in link.part("if"):
        if not parts.mentions(condition, {"self"}) and conditions.holds(link, condition) is False:
            raise Undecided(conditions.stated(link, because("chain.resolution", "may-ask-again", condition=condition)))


def before_refusing(use: Use, unmet: Spec) -> None:
    """A card that asks for an empty hand may or may not count itself."""
    if use.card_activation and use.from_hand and "none" in unmet:
        with moving.set_aside(use.duel, [use.source]):
            met_without_it = conditions.all_hold(use, use.part("if")) is not False
        if met_without_it:
            raise Undecided(because("activation.condition", "may-count-itself", card=use.source), use.step_number)


def after_negated_equip(link: Use) -> None:
    """What negates the effects that target a monster may go on negating a card that is equipped to it."""
    for applied in statics.in_force(link.duel, "negates") if link.source.equipped else ():
        spec = applied.spec
        lasts = spec.keys().isdisjoint(("destroying", "do", "first", "optional", "times_a_turn"))
        if lasts and "targets" in spec["negates"] and sources.fits(applied.use, spec["negates"], link):
            raise Undecided(because("equip.rules", "may-stay-negated", card=link.source, source=applied.use.source))


def after_negated_flip_summon(duel: Duel, name: str) -> None:
    """Such a monster is no longer on the field, but may still count as one that was Special Summoned."""
    for happening in duel.window.fresh:
        before, stay = happening.before, happening.card
        if before and stay and before.never_arrived and before.face_downs and stay.answers_to(name):
            patterns = (each for effect in stay.digest.triggers for each in listed(effect.get("after")))
            subjects = (each.get("destroyed") for each in patterns)
            if any(isinstance(each, dict) and "summoned" in each for each in subjects):
                raise Undecided(because("trigger.leaves-field", "flip-summon-negated", card=stay))
