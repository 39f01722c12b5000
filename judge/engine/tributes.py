"""Tributing a monster of the opponent's as if it were one's own."""

from __future__ import annotations

from judge.engine import choices, selectors, statics
from judge.engine.use import Use, listed


def with_borrowed(use: Use, choice: choices.Offer) -> choices.Offer:
    if choice.spec.get("of") not in ("player", "you") or "field" not in listed(choice.spec.get("in", "field")):
        return choice
    lent = [
        (applied.card, applied.spec["tributable"])
        for applied in statics.in_force(use.duel, "tributable")
        if applied.card and applied.use.player == use.acting and applied.card.controller != use.acting
    ]
    description = {key: value for key, value in choice.spec.items() if key != "of"}
    borrowed = [stay for stay, _ in lent if selectors.fits(use, description, stay)]
    required = [stay for stay, duty in lent if duty == "must"]
    return choice._replace(
        cards=choice.cards + borrowed,
        allows=lambda stays: choice.allows(stays) and (not required or any(stay in stays for stay in required)),
    )
