"""Whether an effect's cost can be paid, and whether it would then have a target and something to do."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice, product

from judge.cards.card import Card, Spec, listed
from judge.dispute.schema import UNNAMED
from judge.engine import (
    bans,
    cost_changes,
    effects,
    fit_targets,
    foresight,
    moving,
    offers,
    parts,
    permissions,
    selectors,
)  # fmt: skip
from judge.engine.actions import registry
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.stops import Question, Undecided
from judge.engine.use import Use

_MAX_PAYMENTS_TRIED = 60


def costs(use: Use, paying: bool = False) -> list[Spec]:
    printed = use.part("cost")
    if use.from_hand and "from_hand" in use.effect:
        printed = printed + listed(use.effect["from_hand"].get("cost"))
    if "when_set" in use.effect and use.was_set and use.source.set_turn == use.duel.turn:
        permitted = permissions.granted(use, "usable_when_set")
        printed = printed + listed(None if permitted else use.effect["when_set"].get("cost"))
    return cost_changes.adjusted(use, printed, paying)


def cannot_pay(use: Use, cost: list[Spec] | None = None) -> Reason | None:
    with effects.as_cost(use):
        for action in cost or costs(use):
            if reason := registry.verb_of(action).check(use, action):
                return reason
    return None


def payments(use: Use) -> list[list[Stay]]:
    """The sets of cards that could pay the cost; only the named ones, if the step names a set that does."""
    with effects.as_cost(use):
        return list(islice(_payments(use), _MAX_PAYMENTS_TRIED)) or [[]]


def cannot_carry_out(use: Use) -> Reason | None:
    """Why the cost cannot be paid, or why, once it is, the effect would lack a target or something to do."""
    cost = costs(use)
    if cost and (reason := cannot_pay(use, cost)):
        return reason
    if use.mandatory or use.effect.get("always_possible"):
        return None
    if not cost:
        return _pointless(use, [])
    shown, reasons = any("reveal" in action for action in cost), []
    for paid in payments(use):
        with moving.set_aside(use.duel, [stay for stay in paid if not (shown and stay.zone in ("hand", "extra"))]):
            reason = _pointless(use, paid)
        if reason is None:
            return None
        reasons.append(reason)
    if len(reasons) == _MAX_PAYMENTS_TRIED and (
        parts.mentions(use.part("target") + use.part("do"), {"paid"}) or not _pointless(use, [])
    ):
        # A payment that was not tried may yet do.
        raise Undecided(because("choice.resolution", "too-many-ways", key="cost"), question=Question("cost"))
    return reasons[0]


def _pointless(use: Use, paid: list[Stay]) -> Reason | None:
    use.named["paid"], use.looking_ahead, supposed = paid, True, len(use.supposed)
    reason = lacks_targets(use) or foresight.impossible(use, use.part("do"))
    use.named, use.looking_ahead = {}, False
    if reason:
        del use.supposed[supposed:]
    return reason


def _payments(use: Use) -> Iterator[list[Stay]]:
    named = use.answers.get("cost", [])
    ways: list[list[list[Stay]]] = []
    for action in costs(use):
        verb = registry.verb_of(action)
        for selector in (
            verb.objects(action) if isinstance(verb, registry.CardVerb) and (verb.removes or "reveal" in action) else ()
        ):
            assert isinstance(verb, registry.CardVerb)
            if isinstance(selector, str):
                ways.append([selectors.find(use, selector).cards])
                continue
            choice = verb.offer(use, action, selector, [])
            chosen = choice._replace(cards=[stay for stay in choice.cards if any(map(stay.answers_to, named))])
            if selector.get("top"):
                # Nobody knows which cards lie on top, so the kindest order counts: any of them may be left.
                tops = [choice.cards[n:] + choice.cards[:n] for n in range(len(choice.cards) or 1)]
                sets = [cards[:size] for cards in tops for size in choice.sizes[:3]]
            else:
                sets = offers.some_sets(chosen, _MAX_PAYMENTS_TRIED)[::-1]
                if len(costs(use)) == 1:
                    # Where the number is the player's to choose, it is as many as the step names.
                    sets = [each for each in sets if len(each) == len(named)] or sets
                sets = sets or offers.some_sets(choice, _MAX_PAYMENTS_TRIED)
            unknown = Stay(0, Card(UNNAMED), use.player, use.player, "hand", "")
            ways.append(sets or [[unknown] * (choice.sizes[0] if choice.sizes else 0)])
    return ([stay for stays in combination for stay in stays] for combination in product(*ways))


def target_offer(use: Use, index: int, taken: list[Stay]) -> offers.Offer:
    def refusal(stay: Stay) -> Reason | None:
        if stay.doomed:
            return because("damage-step.destroyed", "no-target", card=stay)
        shielded = bans.prohibition(use.duel, "be targeted", card=stay, source=use) if stay.on_field else None
        if not shielded and "limit" in use.effect and "union" in listed(use.effect["limit"]):
            shielded = bans.prohibition(use.duel, "take another union", card=stay)
        # A mandatory effect targets what it can, even if it will then do nothing to it.
        return shielded or (
            None if use.mandatory and stay.on_field else fit_targets.refusal_as_target(use, index, stay)
        )

    wanted = use.part("target")
    if len(wanted) == 1 and not taken:
        return offers.named_or_all(use, wanted[0], refusal)
    return offers.offer(use, "target", wanted[index], refusal, taken)


def lacks_targets(use: Use) -> Reason | None:
    taken: list[Stay] = []
    for index in range(len(use.part("target"))):
        choice = target_offer(use, index, taken)
        if reason := offers.shortfall(use, choice):
            return reason
        taken += choice.cards if len(choice.cards) == choice.sizes[0] else []
    return None
