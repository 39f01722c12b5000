"""Checks and carries out a list of actions, with the conjunctions between them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from judge.cards.card import Spec, listed
from judge.engine import changes, choices, conditions, parts, references, selectors
from judge.engine.actions import registry
from judge.engine.board import FIELD, Stay
from judge.engine.events import Reason, because
from judge.engine.use import Use

_RESULTS = {"them", "last", "result", *references.TARGETS}
_FILLS_HAND = ("draw", "to_hand")


def _each_player(use: Use, action: Spec) -> Iterator[str]:
    default = "opponent" if "damage" in action else "you"
    try:
        for player in references.players(use, action.get("player", default)):
            use.acting = player
            yield player
    finally:
        use.acting = use.player


def _check(use: Use, action: Spec) -> Reason | None:
    """An action for both players can be done if either can do it."""
    verb = registry.verb_of(action)
    reasons = [verb.check(use, action) for _ in _each_player(use, action)]
    return reasons[0] if reasons and all(reasons) else None


def cannot_do(use: Use, action: Spec) -> Reason | None:
    """Why this one action could not be done now."""
    return _check(use, action)


def _check_branches(use: Use, action: Spec) -> Reason | None:
    if conditions.all_hold(use, action.get("if")) is False:
        return impossible(use, action.get("else"))
    if action.get("optional"):
        return None if "else" not in action or not _check(use, action) else impossible(use, action["else"])
    return _check(use, action)


def impossible(use: Use, do: Any) -> Reason | None:
    """Why these actions could not all be done now. A part that hangs on an earlier part's result is not asked."""
    results, hand_grows = set(_RESULTS), False
    try:
        for index, part in enumerate(listed(do)):
            joint, action = parts.split(part)
            unknowable = parts.mentions(action, results | ({"hand"} if hand_grows else set()))
            unknowable |= index > 0 and ("if" in action or action.get("destroy") == "that card")
            unknowable |= hand_grows and "discard" in action
            # What is counted may change with the parts before.
            unknowable |= index > 0 and any(
                isinstance(action.get(verb), dict) for verb in ("damage", "gain_lp", "lose_lp")
            )
            # A side effect on every monster of some kind does not need there to be one.
            side_effect = index > 0 and joint in ("also", "also_after_that")
            unknowable |= side_effect and "give" in action and parts.mentions(action, {"all"})
            if index > 0 and parts.mentions(action, {"that card"}) and not selectors.find(use, "that card").cards:
                unknowable = True
            if not unknowable and (reason := _check_branches(use, action)):
                return reason
            results.add(action.get("as", "them"))
            hand_grows |= any(verb in action for verb in _FILLS_HAND)
            use.room_freed |= _frees_a_zone(use, action)
    finally:
        use.room_freed = False
    return None


def _frees_a_zone(use: Use, action: Spec) -> bool:
    verb = registry.verb_of(action)
    if not isinstance(verb, registry.CardVerb) or not verb.removes:
        return False
    selectors_ = [
        spec for each in verb.objects(action) for spec in (use.part("target") if each == "target" else [each])
    ]
    return any(
        stay.zone in FIELD and stay.controller == use.player
        for selector in selectors_
        for stay in selectors.find(use, selector).cards
    )


def _nothing_to_go_with(use: Use, stay: Stay) -> Reason | None:
    """Where the first action picks a card by the one target, as in "with the same Level", there must be such a card."""
    wanted, actions = use.part("target"), use.part("do")[:1]
    if len(wanted) != 1 or "count" in wanted[0] or not actions or use.targets or stay.unidentified:
        return None
    action = parts.split(actions[0])[1]
    verb = registry.verb_of(action)
    if not isinstance(verb, registry.CardVerb) or "if" in action or action.get("optional"):
        return None
    picks = all(isinstance(each, dict) and "among" not in each for each in verb.objects(action))
    if not picks or not parts.mentions(action, {"target", "that target"}):
        return None
    live, supposed = use.live, len(use.supposed)
    use.targets, use.live = [[stay]], False
    try:
        return _check(use, action)
    finally:
        use.targets, use.live = [], live
        del use.supposed[supposed:]


def refusal_as_target(use: Use, index: int, stay: Stay, do: list[Spec] | None = None) -> Reason | None:
    """Why the effect could not do to this card what it does to its target."""
    if do is None and (reason := _nothing_to_go_with(use, stay)):
        return reason
    words = {"target", "that target", "all targets", ("first target", "second target", "")[min(index, 2)]}
    try:
        for part in do or use.part("do"):
            action = parts.split(part)[1]
            verb = registry.verb_of(action)
            if "one_of" in action and not action.get("optional") and "if" not in action:
                reasons = [refusal_as_target(use, index, stay, branch) for branch in action["one_of"]]
                if all(reasons):
                    return reasons[0]
            if not isinstance(verb, registry.CardVerb) or "if" in action or action.get("optional"):
                continue
            if any((each if isinstance(each, str) else each.get("among")) in words for each in verb.objects(action)):
                return next(filter(None, [verb.refusal(use, action, stay) for _ in _each_player(use, action)]), None)
            use.room_freed |= _frees_a_zone(use, action)
    finally:
        use.room_freed = False
    return None


def run_parts(use: Use, do: Any) -> bool:
    """Says whether anything was done."""
    duel, listing = use.duel, [parts.split(part) for part in listed(do)]
    anything, previous_done = False, True
    for index, (joint, action) in enumerate(listing):
        if joint in ("then", "and_if_you_do", "and") and not previous_done:
            if not (action.get("optional") or "if" in action or parts.mentions(action, {"them"})):
                duel.remark(
                    conditions.stated(use, because("text.then", "skipped", action=action)).under(parts.JOINTS[joint])
                )
            continue
        partners = [each for word, each in listing[index + 1 : index + 2] if word == "and"]
        if partners and (reason := _check(use, partners[0])):
            duel.remark(reason)
            previous_done = False
            continue
        later = joint in ("then", "also_after_that")
        before = duel.group, duel.last_thing
        if later:
            changes.check_winner(duel)
            duel.new_group(because("trigger.missed-timing", "then", card=use.source))
        previous_done = _perform(use, action)
        anything |= previous_done
        if later and not previous_done:
            duel.group, duel.last_thing = before
    return anything


def _perform(use: Use, action: Spec) -> bool:
    duel = use.duel
    if unmet := conditions.first_unmet(use, action.get("if")):
        if "else" not in action and not parts.mentions(unmet, set(use.named) - {"them", "paid"}):
            reason = because("chain.resolution", "condition-unmet", action=action, condition=unmet)
            duel.remark(conditions.stated(use, reason))
        return run_parts(use, action.get("else"))
    if action.get("optional") and not _taken_up(use, action):
        return run_parts(use, action.get("else"))
    verb = registry.verb_of(action)
    done, them = False, []
    earlier = use.named.get("them", [])
    for _ in _each_player(use, action):
        use.named["them"] = earlier
        done |= verb.run(use, action)
        them += use.named["them"] if use.named["them"] is not earlier else []
    use.named["them"] = them if them or isinstance(verb, registry.CardVerb) else earlier
    return done


def _taken_up(use: Use, action: Spec) -> bool:
    """An optional part is done by default, if it can be."""
    if use.step and use.step.decline:
        use.duel.remark(conditions.stated(use, because("choice.resolution", "declined", action=action)))
        return False
    use.live, supposed = False, len(use.supposed)
    reason = _check(use, action)
    use.live, unknown = True, len(use.supposed) > supposed
    if reason is None and unknown and not use.answers.get("choose"):
        use.duel.assume(conditions.stated(use, because("choice.resolution", "taken-as-declined", action=action)))
        return False
    if reason and use.answers.get("choose"):
        use.near_misses.append(reason)
    return reason is None


def carry_out(use: Use, do: Any) -> bool:
    done = run_parts(use, do)
    choices.account_for(use, "choose")
    choices.account_for(use, "result")
    return done


@contextmanager
def as_cost(use: Use) -> Iterator[None]:
    use.cause = "cost"
    try:
        yield
    finally:
        use.cause = "effect"


def pay(use: Use, cost: list[Spec]) -> None:
    with as_cost(use):
        for action in cost:
            for _ in _each_player(use, action):
                registry.verb_of(action).run(use, action)
        choices.account_for(use, "cost")
