"""Whether an effect may be activated, and activating it. `why_not` is the one check behind verdicts and options."""

from __future__ import annotations

from judge.cards.card import Card, Spec, listed
from judge.engine import (
    answering,
    bans,
    changes,
    choices,
    conditions,
    declaring,
    doubts,
    effects,
    feasibility,
    happenings,
    lasting,
    limits,
    moving,
    offers,
    open_points,
    parts,
    permissions,
    selectors,
    settling,
    statics,
    timing,
    zones,
)  # fmt: skip
from judge.engine.actions import registry
from judge.engine.digest import digest_of
from judge.engine.events import LinkAdded, LinkCompleted, Reason, because
from judge.engine.happenings import Happening
from judge.engine.moving import Place
from judge.engine.stops import Illegal
from judge.engine.use import Use

STAYING_TYPES = frozenset({"Continuous", "Field", "Equip"})
_PLAIN_ACTIVATION: Spec = {"kind": "activation"}
_UNKNOWN_ACTIVATION: Spec = {"kind": "activation", "unread": True}
_EQUIP_ACTIVATION: Spec = {
    "kind": "activation",
    "target": {"is": ["face-up", "monster"]},
    "do": [{"equip": "self", "to": "that target"}],
}


def printed_effects(card: Card) -> list[Spec]:
    """The activated effects, as a step's `effect: N` counts them."""
    return digest_of(card).activated


def activated_effects(card: Card) -> list[Spec]:
    """With the activation that every Spell or Trap Card has, even where its text has no words for it."""
    printed = printed_effects(card)
    if card.kind == "monster" or "activation" in [effect["kind"] for effect in printed]:
        return printed
    if card.origin == "unknown":
        return [_UNKNOWN_ACTIVATION, *printed]
    return [_EQUIP_ACTIVATION if "Equip" in card.types else _PLAIN_ACTIVATION, *printed]


def misplaced(use: Use) -> Reason | None:
    """Why the card is not where this effect can be used from."""
    stay = use.source
    if use.card_activation:
        if stay.zone == "hand" or (stay.on_field and stay.zone != "monsters" and stay.position == "set"):
            return None
        return because("activation.location", "already-active" if stay.on_field else "card-elsewhere", card=stay)
    if not stay.works_from_here(use.effect):
        return because("activation.location", "elsewhere", card=stay, places=listed(use.effect.get("from", "field")))
    if stay.position == "set" and use.mandatory and parts.mentions(use.effect.get("when"), {"face-down"}):
        return None
    if stay.position == "set" or stay.arriving or stay.activating:
        return because("activation.location", "face-down" if stay.position == "set" else "not-yet-there", card=stay)
    if stay.doomed and use.kind == "quick" and not use.mandatory and "at" not in use.effect:
        return because("damage-step.destroyed", "no-quick-effect", card=stay)
    return None


def _need_not_wait(use: Use) -> bool:
    if permissions.granted(use, "usable_when_set"):
        return True
    return "when_set" in use.effect and not conditions.first_unmet(use, use.effect["when_set"].get("if"))


def _card_refusal(use: Use) -> Reason | None:
    """The rules for activating a Spell or Trap Card from the hand, or after Setting it."""
    duel, stay, card = use.duel, use.source, use.source.card
    fast = card.kind == "trap" or "Quick-Play" in card.types
    if unique := card.behaviour.get("only_one"):
        others = [each for each in duel.zone(use.player, "spells") if each.face_up and each is not stay]
        if any(selectors.fits(use, unique, each) for each in others):
            return because("effect.cannot", "only-one", card=stay, selector=unique, you=use.player)
    if stay.zone != "hand":
        if fast and stay.set_turn == duel.turn and not _need_not_wait(use):
            return because("set.wait", "same-turn", card=stay)
        return bans.prohibition(duel, "be activated", card=stay)
    permitted = permissions.granted(use, "usable_from_hand")
    if card.kind == "trap" and not permitted:
        if "from_hand" not in use.effect:
            return because("trap.set-first", "from-hand", card=stay)
        if unmet := conditions.first_unmet(use, use.effect["from_hand"].get("if")):
            return conditions.stated(use, because("trap.set-first", "exception-unmet", condition=unmet))
    elif fast and use.player != duel.turn_player and not permitted:
        return because("spell.quick-play", "opponents-turn", card=stay)
    if "Field" not in card.types and zones.spell_room(duel, use.player) <= 0:
        return because("zone.limits", "spells-full", player=use.player)
    return zones.slot_refusal(duel, use.player, "spells", use.step.zone if use.step else None, stay)


def why_not(use: Use) -> Reason | None:
    """Why this effect cannot be activated now, whatever is chosen for it. Unstated facts go to `use.supposed`."""
    duel = use.duel
    if timing.is_trigger(use):
        reason = timing.trigger_refusal(use)
    else:
        reason = misplaced(use) or (_card_refusal(use) if use.card_activation else None) or timing.refusal(use)
        reason = reason or answering.refusal(use)
    reason = reason or bans.prohibition(duel, "activate", use.player, use.source, use) or limits.refusal(use)
    if not reason and "activation_limit" in statics.derived(duel).by_word:
        reason = limits.too_many_activations(use)
    if reason:
        return reason
    if unmet := conditions.first_unmet(use, use.part("if") + use.part("needs")):
        open_points.before_refusing(use, unmet)
        return conditions.stated(use, because("activation.condition", "unmet", condition=unmet))
    return feasibility.cannot_carry_out(use)


def activate(use: Use) -> None:
    """Puts the effect on the chain. It has passed `why_not`, but the step's own choices may still be illegal."""
    duel = use.duel
    if not duel.chain:
        duel.chains.append(duel.chain)
    use.speed, before = timing.speed(use), len(duel.history)
    for action in parts.every_action(use.part("do")):
        if "if" in action:
            conditions.all_hold(use, [each for each in listed(action["if"]) if "at_activation" in each])
    use.source.revealed = True
    if negation := statics.negation(duel, use.source):
        use.negated_at_first = negation.use.source
    duel.log(
        LinkAdded(
            len(duel.chain) + 1, use.player, use.source.seen(), use.speed, use.kind, use.mandatory, duel.window.name
        ),
        "chain.build",
    )
    use.go_live()
    if use.card_activation:
        permissions.use_up(use)
        _put_face_up(use)
    if use.waived:
        duel.assume(because("activation.condition", "waived", card=use.source))
    limits.use_up(use)
    duel.chain.append(use)
    use.number = len(duel.chain)
    if use.from_hand and (lasting_ones := use.effect.get("from_hand", {}).get("for_the_duel")):
        for applied in lasting.begin(use, lasting_ones, None, "end of duel"):
            applied.oath = True
    if not doubts.is_unread(use.effect, "cost"):
        effects.pay(use, feasibility.costs(use, paying=True))
        _choose_targets(use)
        declaring.declare(use)
        _note_idle_keys(use)
    duel.log(LinkCompleted(tuple(stay.seen() for stay in use.targeted), use.declared, use.option), "chain.build")
    use.activation = Happening("activated", use.source, player=use.player, source=use)
    happenings.announce(duel, [use.activation])
    doubts.notice_activation(use)
    if use.source.gifts or any(each.left_field for each in duel.history[before:]):
        settling.settle(duel)  # What a card that was paid had kept in force ends at once.


def _note_idle_keys(use: Use) -> None:
    """A choice that this effect does not offer is reported, never dropped."""
    step = use.step
    if step is None or "unread" in use.effect or not (step.option or step.declare or step.decline):
        return
    keys = {key for action in parts.every_action(use.part("do")) for key in action} | set(use.effect)
    # Either key may also give the number of cards for a cost.
    asking = {
        "option": {"options", "one_of", "cost"},
        "declare": {"declare", "cost"},
        "decline": {"optional", "one_of"},
    }
    for key, words in asking.items():
        if getattr(step, key) and keys.isdisjoint(words):
            use.duel.assume(because("choice.resolution", "unused-key", card=use.source, key=key))


def _put_face_up(use: Use) -> None:
    duel, stay = use.duel, use.source
    if stay.zone == "hand":
        replaces = "Field" in stay.card.types and bool(duel.zone(use.player, "field"))
        zone = moving.clear_place_for(duel, stay, use.player)
        if replaces:
            settling.settle(duel)  # For a moment there is no Field Spell.
        place = Place(zone, use.player, "face-up", slot=use.step.zone if use.step and zone == "spells" else None)
        use.source = moving.move(duel, [stay], place, "activate", "rule", player=use.player, rule="chain.build")[0]
    else:
        stay.activating = True
        changes.turn(duel, {stay: "face-up"}, "activate", use, "chain.build")
    card = use.source.card
    use.source.spent = STAYING_TYPES.isdisjoint(card.types) and not card.behaviour.get("stays")
    duel.touch()


def _choose_targets(use: Use) -> None:
    names = use.answers.setdefault("target", [])
    if not use.part("target"):
        _copy_targets(use)
        # Older text does not say "target", so a step may name its picks under either key.
        use.answers["choose"] = names + use.answers.get("choose", [])
        use.answers["target"] = []
        return
    if not names and not registry.picks_cards(use.part("do")):
        use.answers["target"], use.answers["choose"] = use.answers.get("choose", []), []
    for index in range(len(use.part("target"))):
        choice = feasibility.target_offer(use, index, use.all_targets)
        use.targets.append(choices.pick(use, choice))
        if not use.targets[-1] and not use.mandatory and choice.sizes[0] > 0:
            raise Illegal(
                use.near_misses[0]
                if use.near_misses
                else offers.shortfall(use, choice) or because("target.chosen", "none", card=use.source),
                use.step_number,
            )
    _copy_targets(use)
    choices.account_for(use, "target")


def _copy_targets(use: Use) -> None:
    for part in use.part("do"):
        action = parts.split(part)[1]
        if "apply_effect_of" in action and (reason := registry.verb_of(action).on_activation(use, action)):
            raise Illegal(reason, use.step_number)
