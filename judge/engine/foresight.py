"""Whether a list of actions could be carried out, asked before any of them is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import Spec, listed
from judge.engine import bans, conditions, numbers, parts, references, selectors, zones
from judge.engine.actions import registry
from judge.engine.board import opponent
from judge.engine.events import Reason, because
from judge.engine.use import Use
from judge.memo import per_object

RESULTS = {"them", "last", "atk change", "result", *references.TARGETS}
_ADDS_A_MONSTER = {"special_summon", "normal_summon", "token", "summon", "take_control"}
_FILLS_BACK_ROW = {"set", "put_face_up", "equip"}
_THEIR_HAND = {"in": "hand", "of": "opponent"}
_FILLS_HAND = ("draw", "to_hand")


def is_for_its_player(use: Use, action: Spec) -> bool:
    return "player" not in action and "damage" not in action and use.acting == use.player


def each_player(use: Use, action: Spec) -> Iterator[str]:
    default = "opponent" if "damage" in action else "you"
    try:
        for player in references.players(use, action.get("player", default)):
            use.acting = player
            yield player
    finally:
        use.acting = use.player


def tally(use: Use, action: Spec) -> tuple[object, ...]:
    return "part", use.player, use.source.name, action["once_a_turn"], use.duel.turn


def cannot_do(use: Use, action: Spec) -> Reason | None:
    """Why this one action could not be done now. One for both players can be done if either can do it."""
    verb = registry.verb_of(action)
    if "once_a_turn" in action and use.duel.used[tally(use, action)]:
        facts = {"card": use.source, "player": use.player, "limit": "each option per turn by name"}
        return because("once.per-copy", "used-up", **facts).under("once.per-name")
    if is_for_its_player(use, action):
        return verb.check(use, action)
    reasons = [verb.check(use, action) for _ in each_player(use, action)]
    if "draw" in action and not use.number:
        return next(filter(None, reasons), None)  # Nobody is made to draw from a Deck that is too small.
    return reasons[0] if reasons and all(reasons) else None


def _check_branches(use: Use, action: Spec) -> Reason | None:
    if "if" in action and conditions.all_hold(use, action["if"]) is False:
        return impossible(use, action.get("else"))
    if "averts" in action:
        return impossible(use, action.get("else"))
    if action.get("optional"):
        return None if "else" not in action or not cannot_do(use, action) else impossible(use, action["else"])
    return cannot_do(use, action)


def impossible(use: Use, do: Any) -> Reason | None:
    """Why these actions could not all be done now. A part that hangs on an earlier part's result is not asked."""
    results, hand_grows, listing = RESULTS, False, listed(do)
    if listing and "asked_first" in listing[0]:
        return _no_bullet_applies(use, listing)
    lone = len(listing) == 1 and "if" in listing[0] and "else" not in listing[0]
    if lone and not _stays_anyway(use) and (reason := _unmet(use, listing[0])):
        return reason
    try:
        for index, part in enumerate(listing):
            joint, action = parts.split(part)
            if index == 1 and not parts.mentions(plainer := _without_exceptions(action), results):
                action = plainer
            unknowable = parts.mentions(action, results) or (
                index
                and (_hangs_on_earlier(use, joint, action, hand_grows) or _follows_a_change(listing[:index], action))
            )
            if not unknowable and (reason := _check_branches(use, action)):
                return reason
            if unknowable and index and (reason := _foreseen(use, parts.split(listing[index - 1])[1], joint, action)):
                return reason
            if index + 1 < len(listing):
                results = results | {action.get("as", "them")}
                hand_grows |= any(verb in action for verb in _FILLS_HAND)
                use.room_freed |= frees_a_zone(use, action, following_action(listing, index))
    finally:
        use.room_freed = False
    if use.number or not listing:
        return None
    if len(listing) == 1 and (reason := _comes_to_nothing(use, listing[0])):
        return reason
    if "special_summon" in listing[0]:
        return _overcrowds(use, listing)
    return _overdraws(use, listing) if len(listing) > 1 and "draw" in listing[0] else None


@per_object
def _without_exceptions(action: Spec) -> Spec:
    """A card other than the one just moved must be there already."""
    verb, cards = next(iter(action.items()))
    if not isinstance(cards, dict) or cards.get("except") != "them":
        return action
    return {**action, verb: {key: value for key, value in cards.items() if key != "except"}}


def _follows_a_change(earlier: list[Spec], action: Spec) -> bool:
    """Whether an earlier part may put on the field the card that this one needs, or clear the zone."""
    wanted = [each for each in objects_of(action) if isinstance(each, dict) and "among" not in each]
    on_field = [each for each in wanted if "field" in listed(each.get("in", "field")) and each.get("of") != "opponent"]
    for before in (parts.split(part)[1] for part in earlier):
        if "take_control" in before and "opponent" in (action.get("side"), action.get("player")):
            return True
        clears = getattr(registry.verb_of(before), "removes", False) and parts.mentions(objects_of(before), {"spells"})
        if clears and action.keys() & _FILLS_BACK_ROW:
            return True
        monster, other = before.keys() & _ADDS_A_MONSTER, before.keys() & _FILLS_BACK_ROW
        for cards in on_field if monster or other else ():
            words = set(listed(cards.get("is")))
            if "except" in cards and cards["except"] == before.get("special_summon"):
                continue
            if words.isdisjoint(("spell", "trap", "spell/trap") if monster else ("monster",)):
                return True
    return False


def _foreseen(use: Use, before: Spec, joint: str, action: Spec) -> Reason | None:
    """Why a part that hangs on the one before could not be done, however that turns out."""
    first, then = sure_objects(before), sure_objects(action)
    if "draw" in action and joint in ("then", "and_if_you_do", "and") and not action.keys() & {"if", "optional"}:
        # However many it comes to, the player must be able to draw.
        number = action["draw"]
        more = isinstance(number, dict) and number.keys() == {"count", "plus"} and number["count"] == "them"
        least = number["plus"] if more and isinstance(number["plus"], int) else 0
        return cannot_do(use, {**action, "draw": least}) if isinstance(action.get("player", "you"), str) else None
    if len(first) != 1 or len(then) != 1 or joint not in ("then", "and_if_you_do", "and") or isinstance(first[0], str):
        return None
    if "to_hand" in action and "reveal" in before and first[0].get("top") and _is_any_of(then[0], before):
        return bans.prohibition(use.duel, "add from deck", use.acting, source=use)
    word = before.get("as", "them")
    if isinstance(then[0], str) or "among" in then[0] or not parts.mentions(then[0], {word}):
        return None
    if "player" in before or not first[0].keys().isdisjoint(("count", "among", "top", "random")):
        return None
    found, places = selectors.find(use, first[0]), listed(then[0].get("in", "field"))
    settled = {"deck", "extra", *["graveyard"] * ("to_hand" in before or then[0].get("except") == word)}
    if not found.complete or not settled.issuperset(places) or "to_deck" in before:
        return None
    if parts.mentions(before, RESULTS) or parts.mentions(action, RESULTS - {word}):
        return None
    earlier, reason = dict(use.named), None
    try:
        for stay in found.cards:
            use.named[word], supposed = [stay], len(use.supposed)
            if (reason := cannot_do(use, action)) is None:
                return None
            del use.supposed[supposed:]
    finally:
        use.named = earlier
    return reason


def _is_any_of(cards: selectors.Selector, shown: Spec) -> bool:
    word = shown.get("as", "them")
    return cards == word or (
        isinstance(cards, dict) and cards.get("among") == word and cards.keys() <= {"among", "count", "in"}
    )


def _stays_anyway(use: Use) -> bool:
    """A card that stays on the field is not activated in vain."""
    return use.card_activation and not {"Continuous", "Field"}.isdisjoint(use.source.card.types)


def _unmet(use: Use, action: Spec) -> Reason | None:
    """The action's condition, if it is false whatever is paid or targeted."""
    for condition in listed(action.get("if")):
        if not parts.mentions(condition, {*RESULTS, "paid"}) and conditions.holds(use, condition) is False:
            reason = because("chain.resolution", "condition-unmet", action=action, condition=condition)
            return conditions.stated(use, reason)
    return None


def _no_bullet_applies(use: Use, listing: list[Spec]) -> Reason | None:
    """Of parts that each have their own condition, one must be possible."""
    reasons = []
    for action in (parts.split(part)[1] for part in listing):
        if "asked_first" not in action:
            continue
        if reason := _unmet(use, action):
            reasons.append(reason)
        elif not parts.mentions(action, RESULTS) and (obstacle := cannot_do(use, action)):
            reasons.insert(0, obstacle)
        else:
            return None
    return reasons[0]


def _hangs_on_earlier(use: Use, joint: str, action: Spec, hand_grows: bool) -> bool:
    if "if" in action or action.get("destroy") == "that card":
        return True
    if hand_grows and ("discard" in action or parts.mentions(action, {"hand"})):
        return True
    # What is counted may change with the parts before.
    if any(isinstance(action.get(verb), dict) for verb in ("damage", "gain_lp", "lose_lp")):
        return True
    # A side effect on every monster of some kind does not need there to be one.
    if joint in ("also", "also_after_that") and "give" in action and parts.mentions(action, {"all"}):
        return True
    return parts.mentions(action, {"that card"}) and not selectors.find(use, "that card").cards


def frees_a_zone(use: Use, action: Spec, following: Spec | None = None) -> bool:
    """Whether it empties a zone on the side that the action after it fills."""
    verb = registry.verb_of(action)
    if not isinstance(verb, registry.CardVerb) or not verb.removes:
        return False
    given_away = following is not None and "take_control" in following and following.get("player") == "opponent"
    side, targets = opponent(use.player) if given_away else use.player, use.part("target")
    groups = {"target": targets, "first target": targets[:1], "second target": targets[1:2]}
    described = [
        spec
        for each in verb.objects(action)
        for spec in (groups.get(each, [each]) if isinstance(each, str) else [each])
    ]
    return any(
        stay.zone == "monsters" and stay.controller == side
        for selector in described
        for stay in selectors.find(use, selector).cards
    )


def following_action(listing: list[Spec], index: int) -> Spec | None:
    return parts.split(listing[index + 1])[1] if index + 1 < len(listing) else None


def zones_needed(use: Use, action: Spec) -> int:
    """How many Main Monster Zones of its own player an action is sure to need."""
    if "special_summon" not in action or action.keys() & {"player", "side", "to_owner", "on_top_of"}:
        return 0
    described = [
        spec
        for each in sure_objects(action)
        for spec in (use.part("target") if each in ("target", "that target", "all targets") else [each])
    ]
    counts = [
        1 if isinstance(each, str) else each.get("count", 1)
        for each in described
        if each == "self" or (isinstance(each, dict) and "among" not in each and "extra" not in listed(each.get("in")))
    ]
    return sum(count for count in counts if isinstance(count, int))


def _overcrowds(use: Use, listing: list[Spec]) -> Reason | None:
    """Each monster that must be Summoned needs a zone."""
    needed = 0
    for index, (joint, action) in enumerate(map(parts.split, listing)):
        if "special_summon" not in action or (index and joint not in ("then", "and_if_you_do", "and")):
            break
        needed += zones_needed(use, action)
    if needed < 2 or use.source.zone == "extra" or needed <= zones.main_room(use.duel, use.player):
        return None
    return because("zone.limits", "monsters-full", player=use.player)


def _comes_to_nothing(use: Use, action: Spec) -> Reason | None:
    """An effect that only draws, or only changes ATK, by a count of counters or of a hand that is 0."""
    amount = action.get("draw") or action.get("give", {})
    amounts = [amount] if "draw" in action or not isinstance(amount, dict) else list(amount.values())
    if not amounts or action.keys() & {"if", "optional", "player"} or parts.mentions(amounts, RESULTS):
        return None
    for each in amounts:
        plain = isinstance(each, dict) and each.keys() - {"times"} in ({"counters", "counter"}, {"count"})
        if not plain or each.get("count", _THEIR_HAND) != _THEIR_HAND:
            return None
        if numbers.value(use, each) or not numbers.is_certain(use, each):
            return None
    if "give" in action and not amount.keys() <= {"atk", "def"}:
        return None
    return conditions.stated(use, because("activation.possible", "nothing-to-count", amount_of=amounts[0]))


def _overdraws(use: Use, listing: list[Spec]) -> Reason | None:
    """Drawing and then milling need enough cards for both."""
    needed = 0
    for joint, action in map(parts.split, listing):
        if action.keys() & {"if", "optional", "player"} or (needed and joint not in ("then", "and_if_you_do", "and")):
            break
        milled = [each for each in objects_of(action) if isinstance(each, dict) and each.get("top")]
        amounts = [action["draw"]] if "draw" in action else [each.get("count", 1) for each in milled]
        if not amounts or not isinstance(amounts[0], int) or "reveal" in action:
            break
        if any(each.get("of", "you") != "you" for each in milled):
            break
        needed += amounts[0]
    side = use.duel.sides[use.player]
    if "deck" in side.open_zones or needed <= sum(not stay.set_aside for stay in side.zones["deck"]):
        return None
    return because("activation.possible", "deck-too-small", player=use.player, number=needed)


def objects_of(action: Spec) -> list[selectors.Selector]:
    verb = registry.verb_of(action)
    return verb.objects(action) if isinstance(verb, registry.CardVerb) else []


def sure_objects(action: Spec) -> list[selectors.Selector]:
    """The cards that the action is done to, unless it may not be done at all."""
    return objects_of(action) if "if" not in action and not action.get("optional") else []
