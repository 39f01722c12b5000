"""What each player could activate at the point where a run paused, and why not the rest."""

from __future__ import annotations

from typing import NamedTuple

from judge.engine import activation, doubts, naming, phases, timing
from judge.engine.board import FIELD, Stay
from judge.engine.duel import Duel
from judge.engine.events import Reason, Seen, because
from judge.engine.stops import Stop
from judge.engine.use import Use


class Option(NamedTuple):
    card: Seen
    effect: int | None
    """Its number among the card's activated effects, where the card has several."""
    refusal: Reason | None
    provided: tuple[Reason, ...] = ()
    unknown: bool = False


def options(duel: Duel) -> list[Option]:
    found: list[Option] = []
    for stay in duel.stays(("hand", *FIELD, "graveyard", "banished")):
        if doubts.is_unknown(stay):
            found.append(Option(stay.seen(), None, because("card.unknown", "needed", card=stay), unknown=True))
        elif not stay.unnamed:
            found += _for_card(duel, stay)
    return found


def _for_card(duel: Duel, stay: Stay) -> list[Option]:
    printed = activation.printed_effects(stay.card)
    found: list[Option] = []
    elsewhere: list[Option] = []
    for effect in activation.activated_effects(stay.card):
        number = next((n for n, each in enumerate(printed, 1) if each is effect), None) if len(printed) > 1 else None
        use = Use(duel, stay, effect)
        try:
            option = (
                _trigger(use, number) if timing.is_trigger(use) else _best(naming.variants(use, None, None), number)
            )
        except Stop as stop:
            option = Option(stay.seen(), number, stop.reason, unknown=True)
        idle = option.refusal is not None and option.refusal.case.endswith("never-offered")
        (
            elsewhere
            if option.refusal and activation.misplaced(use) and (idle or not timing.is_trigger(use))
            else found
        ).append(option)
    if found or stay.zone in ("graveyard", "banished"):
        return found
    return elsewhere[:1] or [Option(stay.seen(), None, because("activation.condition", "no-effect", card=stay))]


def _best(uses: list[Use], number: int | None) -> Option:
    checked = [(activation.why_not(use), use) for use in uses]
    reason, use = next((each for each in checked if each[0] is None), checked[0])
    if "unread" in use.effect and not (reason and reason.rule == "chain.spell-speed"):
        return Option(use.source.seen(), number, doubts.unread("activated", use.source, use.effect), unknown=True)
    return Option(
        use.source.seen(), number, reason, () if reason else tuple({fact.case: fact for fact in use.supposed}.values())
    )


def _trigger(use: Use, number: int | None) -> Option:
    duel = use.duel
    offered = duel.window.offered + ([] if duel.chain else [item.use for item in phases.due(duel) if item.starts_chain])
    for other in offered:
        if other.source is use.source and other.effect is use.effect:
            return _best(naming.variants(other, None, None), number)
    refused = (
        reason for other, reason in duel.window.refused if other.source is use.source and other.effect is use.effect
    )
    if doubts.is_unread(use.effect, "kind", "condition"):
        return Option(use.source.seen(), number, doubts.unread("activated", use.source, use.effect), unknown=True)
    idle = because("trigger.wait", "never-offered", card=use.source, effects=[use.effect], you=use.player)
    return Option(use.source.seen(), number, next(refused, idle))
