"""Destroying cards, and what prevents or replaces it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.engine import effects, moving, statics
from judge.engine.board import Stay
from judge.engine.events import because
from judge.engine.moving import Place
from judge.engine.use import Use, listed

if TYPE_CHECKING:
    from judge.engine.duel import Duel


def by_effect(use: Use, stays: list[Stay], place: Place) -> list[Stay]:
    duel = use.duel
    doomed = []
    for stay in stays:
        shield = statics.forbidding(duel, "be destroyed by effects", card=stay, source=use) if stay.on_field else None
        if shield:
            duel.remark(because("effect.indestructible", "by-effect", card=stay, shield=shield.use.source))
        elif not replaced(duel, stay, "effect"):
            doomed.append(stay)
    doomed = [stay for stay in doomed if not stay.gone]
    if place.zone == "banished" and statics.forbidding(duel, "banish", use.player, source=use):
        place = moving.GRAVEYARD
    lingering = [stay for stay in doomed if stay.spent and not stay.activating]
    moving.move(duel, doomed, place, "destroy", "effect", use)
    if lingering:
        duel.remark(because("chain.cards-stay", "still-there", cards=lingering))
    if place.zone == "banished" and doomed:
        duel.remark(because("chain.resolution", "banished-too", cards=[stay.next for stay in doomed]))
    return doomed


def replaced(duel: Duel, stay: Stay, cause: str) -> bool:
    """Carries out what happens instead of the card's destruction, if anything does."""
    for applied in statics.applying_to(duel, "instead_of_destruction", stay):
        spec = applied.spec
        instead = applied.use.offshoot()
        instead.holder = stay
        if cause not in listed(spec.get("cause", cause)) or effects.impossible(
            instead, spec["instead_of_destruction"][:1]
        ):
            continue
        duel.script.lend_apply_step(instead)
        if spec.get("optional") and instead.step and instead.step.decline:
            continue
        if spec.get("optional") and not instead.step:
            duel.assume(because("effect.replacement", "taken-as-used", card=instead.source))
        duel.remark(because("effect.replacement", "instead", card=stay, source=instead.source))
        effects.carry_out(instead, spec["instead_of_destruction"])
        return True
    return False
