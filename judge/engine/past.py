"""Fills in what a player did earlier in the turn."""

from __future__ import annotations

from judge.cards.card import Card, Spec
from judge.dispute.schema import UNNAMED, ZONES, Earlier, PastEffect
from judge.engine import activation, doubts, effects, lasting, limits, parts
from judge.engine.board import NOWHERE, Stay
from judge.engine.duel import Duel
from judge.engine.events import because
from judge.engine.happenings import Happening
from judge.engine.stops import Misdescribed, Question, Undecided
from judge.engine.use import Use

_LASTING_VERBS = ("give", "impose", "later", "take_control")


def recall(duel: Duel, player: str, told: Earlier | None) -> None:
    side = duel.sides[player]
    if duel.partial:
        keys = ("normal_summon", "summons", "special_summons", "used")
        side.unknown_past = {"other", *(key for key in keys if told is None or getattr(told, key) is None)}
    if told is None:
        return
    side.normal_summons = int(bool(told.normal_summon))
    duel.phase_untouched &= player != duel.turn_player or not (
        told.normal_summon or told.summons or told.special_summons
    )
    total = told.summons if told.summons is not None else (told.special_summons or 0) + side.normal_summons
    special = told.special_summons if told.special_summons is not None else max(0, total - max(side.normal_summons, 0))
    for way in ["special"] * special + ["normal"] * (total - special):
        monster = Stay(duel.tick(), Card(UNNAMED), player, player, NOWHERE, "")
        _remember(duel, Happening("summoned", monster, player=player, how=[way]))
        duel.record(f"{way} summon", player, monster)
    in_force = {entry.card for entry in told.in_force}
    for entry in told.used or ():
        if entry.card not in in_force:
            _mark_used(_effect(duel, player, entry, lasting_only=False))
    for entry in told.in_force:
        _restore(_effect(duel, player, entry, lasting_only=True), entry)


def _remember(duel: Duel, happening: Happening) -> None:
    happening.turn, happening.time = duel.turn, duel.tick()
    happening.phase = duel.phase if duel.phase.startswith("main") else "main1"
    duel.history.append(happening)


def _lasts(effect: Spec) -> bool:
    actions = [action for part in (effect, *effect.get("options", ())) for action in parts.every_action(part.get("do"))]
    return "oath" in effect or any(verb in action for action in actions for verb in _LASTING_VERBS)


def _effect(duel: Duel, player: str, entry: PastEffect, lasting_only: bool) -> Use:
    stays = [stay for zone in ZONES for stay in duel.zone(player, zone) if stay.answers_to(entry.card)]
    stays.sort(key=lambda stay: (not stay.on_field, stay.zone != "graveyard"))
    card = stays[0].card if stays else duel.cards.get(entry.card, Card(entry.card))
    stay = stays[0] if stays and stays[0].face_up else Stay(duel.tick(), card, player, player, "graveyard", "")
    if doubts.is_unknown(stay):
        raise Undecided(because("card.unknown", "earlier", card=stay), question=Question("cards"))
    doubts.require_read(stay, entry.effect)
    numbered = list(enumerate(activation.printed_effects(card) or activation.activated_effects(card), 1))
    meant = [(number, effect) for number, effect in numbered if entry.effect in (None, number)]
    meant = [each for each in meant if (_lasts(each[1]) if lasting_only else "limit" in each[1])] or meant[:1]
    if not meant:
        raise Misdescribed(because("activation.condition", "no-effect", card=stay))
    shared = all("one " in str(effect.get("limit")) for _, effect in meant) and not lasting_only
    if len(meant) > 1 and not shared and not all(effect.get("do") == meant[0][1].get("do") for _, effect in meant):
        raise Undecided(
            because("choice.resolution", "earlier-effect", card=stay, words=[str(number) for number, _ in meant])
        )
    use = Use(duel, stay, meant[0][1], player)
    use.option, use.live = entry.option, True
    use.declared = None if entry.declare is None else str(entry.declare)
    return use


def _mark_used(use: Use) -> None:
    limits.use_up(use, announce=False)
    _remember(use.duel, Happening("activated", use.source, player=use.player, source=use))


def _restore(use: Use, entry: PastEffect) -> None:
    """Applies again only those parts of the effect that last."""
    duel = use.duel
    _mark_used(use)
    if "options" in use.effect and use.option is None:
        use.option = next((number for number, option in enumerate(use.effect["options"], 1) if _lasts(option)), 1)
    named = []
    for name in entry.target:
        stays = sorted(
            (stay for stay in duel.stays(ZONES) if stay.answers_to(name)), key=lambda stay: not stay.on_field
        )
        named.append(
            stays[0] if stays else Stay(duel.tick(), duel.cards.get(name, Card(name)), "A", "A", "banished", "face-up")
        )
    use.targets, use.answers = [named], {"choose": list(entry.target)}
    actions = [parts.split(part)[1] for part in use.part("do")]
    use.named = dict.fromkeys(("them", *(action["as"] for action in actions if "as" in action)), named)
    kept = [action for action in actions if any(verb in action for verb in _LASTING_VERBS)]
    if (use.part("target") or parts.mentions(kept, set(use.named))) and not named:
        raise Undecided(because("choice.resolution", "earlier-target", card=use.source, key="target"))
    if "declare" in use.effect and use.declared is None:
        raise Undecided(because("choice.resolution", "earlier-target", card=use.source, key="declare"))
    duel.remark(because("effect.lingering", "from-earlier", card=use.source))
    for action in kept:
        if "take_control" in action:
            held = [stay for stay in named if stay.controller == use.player]
            lasting.begin(use, {"control": "you"}, held, action.get("until"), announce=False)
        else:
            effects.run_parts(use, [action])
