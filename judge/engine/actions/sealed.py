"""A Graveyard that effects cannot take cards from.

An effect that is sure to is negated as a whole. One that only might resolves, and must leave those cards alone.
"""

from __future__ import annotations

from judge.engine import offers, statics
from judge.engine.events import Reason
from judge.engine.use import Use


def seal(use: Use) -> Reason | None:
    for applied in statics.in_force(use.duel, "negates") if use.cause == "effect" else ():
        if applied.spec["negates"] == {"moves_from": "graveyard"} and not statics.immunity(use.source, applied.use):
            return statics.barred(applied, "negates")
    return None


def without_the_graveyard(use: Use, choice: offers.Offer) -> offers.Offer:
    buried = [stay for stay in choice.cards if stay.zone == "graveyard"]
    elsewhere = [place for place in choice.found.open_places if place[1] != "graveyard"]
    if (not buried and elsewhere == choice.found.open_places) or not (reason := seal(use)):
        return choice
    return choice._replace(
        cards=[stay for stay in choice.cards if stay not in buried],
        refused=dict.fromkeys(buried, reason) | choice.refused,
        found=choice.found._replace(open_places=elsewhere),
    )
