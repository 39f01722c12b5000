"""What every Summon has in common: who may be Summoned, and how a monster arrives."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from judge.cards.card import Card, Spec, listed
from judge.engine import (
    bans,
    gifts,
    happenings,
    lasting,
    moving,
    selectors,
    sources,
    statics,
    traits,
    trap_monsters,
    zones,
)
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.happenings import Happening
from judge.engine.moving import Place
from judge.engine.use import Use

if TYPE_CHECKING:
    from judge.engine.duel import Duel

SUMMON_KINDS = ("Fusion", "Ritual", "Synchro", "Xyz", "Link")
BY_PROCEDURE = "procedure"
IGNORING_CONDITIONS = "ignoring conditions"
AS_A_RITUAL_MONSTER = "as a Ritual Monster"
"""The effect says in so many words that it Special Summons a Ritual Monster."""


def summon_kind(card: Card) -> str | None:
    return next((kind for kind in SUMMON_KINDS if kind in card.types), None)


def is_proper(card: Card, method: str) -> bool:
    """Whether this is the way that the monster is meant to be Special Summoned."""
    kind = summon_kind(card)
    own_procedure_only = card.in_extra_deck and "materials" not in card.behaviour
    return method == BY_PROCEDURE or (kind is not None and method == kind.lower() and not own_procedure_only)


def _counts_as_proper(use: Use, stay: Stay, method: str) -> bool:
    wanted = stay.card.behaviour.get("summoned_by")
    if wanted is None or method == BY_PROCEDURE:
        return is_proper(stay.card, method)
    return (
        wanted != BY_PROCEDURE
        and use.kind not in ("", BY_PROCEDURE)
        and sources.fits(Use(use.duel, stay, {}), wanted, use)
    )


def _improper(use: Use, stay: Stay, method: str) -> Reason | None:
    card = stay.card
    limit = card.behaviour.get("special_summon")
    from_hidden = stay.zone in ("hand", "deck", "extra")
    if method == IGNORING_CONDITIONS:
        # That does not lift the rule that a monster must be properly Summoned before it is revived.
        revivable = stay.proper or limit == "by effect only" or traits.normal_summonable(stay)
        return None if from_hidden or revivable else because("summon.proper", "not-yet", card=stay)
    if method == AS_A_RITUAL_MONSTER and from_hidden and limit is None:
        return None
    if limit == "never":
        return because("summon.proper", "never", card=stay)
    if limit == "by effect only" or _counts_as_proper(use, stay, method):
        return None
    if limit == "properly only":
        return because("summon.proper", "only-properly", card=stay)
    special_only = not (traits.normal_summonable(stay) or stay.token)
    unrestricted = stay.zone == "extra" and limit is None
    return (
        because("summon.proper", "not-yet", card=stay) if special_only and not (stay.proper or unrestricted) else None
    )


def crowded_out(duel: Duel, stay: Stay, side: str) -> Reason | None:
    """Why the player could not control this monster face-up beside their others, those to be spent on it included."""
    others = [each for each in duel.zone(side, "monsters") if each.face_up and each is not stay]
    for holder in (stay, *others):
        if unique := holder.card.behaviour.get("only_one"):
            use = Use(duel, holder, {})
            if selectors.fits(use, unique, stay, peek=True) and any(
                selectors.fits(use, unique, each) for each in others
            ):
                return because("effect.cannot", "only-one", card=holder, selector=unique, you=side)
    if unique := stay.card.behaviour.get("only_one_on_field"):
        rivals = [each for each in duel.row("monsters") if each.face_up and each is not stay]
        if any(selectors.fits(Use(duel, stay, {}), unique, each) for each in rivals):
            return because("effect.cannot", "only-one-on-field", card=stay, selector=unique, you=side)
    if not others:
        return None
    spent = [each for each in duel.row("spells") if each.set_aside and each.continuous]
    with _still_there(duel, spent) if spent else nullcontext():
        return _clash(duel, stay, side, others)


@contextmanager
def _still_there(duel: Duel, stays: list[Stay]) -> Iterator[None]:
    try:
        for stay in stays:
            stay.set_aside = False
        duel.touch()
        yield
    finally:
        for stay in stays:
            stay.set_aside = True
        duel.touch()


def _clash(duel: Duel, stay: Stay, side: str, others: list[Stay]) -> Reason | None:
    for word, clash_when_equal in (("monsters_differ_in", True), ("monsters_share", False)):
        for applied in statics.binding(duel, word, side):
            trait = selectors.trait(applied.use, applied.spec[word], stay)
            if any(
                (selectors.trait(applied.use, applied.spec[word], each) == trait) == clash_when_equal for each in others
            ):
                return statics.barred(applied, word)
    return None


def over_limit(duel: Duel, player: str, how: str, use: Use | None = None) -> Reason | None:
    """The Summons that one effect makes at one moment are one Summon."""
    for applied in statics.binding(duel, "summon_limit", player):
        if applied.spec.get("how", how) != how:
            continue
        start = applied.since if applied.spec.get("counted") == "while in force" else 0
        ways = {applied.spec.get("how", way) for way in ("normal", "flip", "special")}
        past = [each for each in duel.history if each.turn == duel.turn and each.player == player and each.time > start]
        past = [
            each for each in past if not each.how.isdisjoint(ways) and not (start and each.card is applied.use.source)
        ]
        resolving = use.root if use and use.number else None
        times = {
            each.group
            for each in past
            if each.kind == "summoned"
            and not (each.group == duel.group and each.source and each.source.root is resolving)
        }
        negated = {each.time for each in past if each.kind == "would_summon" and each.undone}
        if (
            len(times) + (len(negated) if negated and duel.switch("negated_summon_counts") else 0)
            >= applied.spec["summon_limit"]
        ):
            return statics.barred(applied, "summon_limit")
    return None


def special_refusal(
    use: Use, stay: Stay, method: str = "", side: str | None = None, face_up: bool = True
) -> Reason | None:
    """Why the acting player cannot Special Summon this monster."""
    stay = trap_monsters.preview(stay) if stay.uid == use.source.uid else stay
    duel, player, card = use.duel, use.acting, stay.card
    side = side or player
    if card.kind != "monster" and not stay.unidentified:
        return because("summon.special", "not-a-monster", card=stay)
    kind = summon_kind(card)
    if kind not in (None, "Fusion", "Ritual") and kind not in duel.switch("summons"):
        return because("summon.special", "not-in-this-game", card=stay, word=kind)
    once = card.behaviour.get("summoned_once_per_turn")
    if once == method:
        past = (each for each in duel.history if each.kind == "summoned" and each.turn == duel.turn)
        if any(
            each.player == player and method in each.how and each.card and each.card.name == stay.name for each in past
        ):
            return because("once.per-name", "summoned", card=stay, player=player)
    elif once is True:
        deeds = (deed for deed in duel.deeds if deed.deed == "special summon" and deed.player == player)
        if any(deed.card and deed.card.name == stay.name for deed in deeds):
            return because("once.per-name", "summoned", card=stay, player=player)
    reason = bans.prohibition(duel, "special summon", player, stay, use) or over_limit(duel, player, "special", use)
    if method.title() in SUMMON_KINDS:
        reason = reason or bans.prohibition(duel, f"{method} summon", player, stay, use)
    reason = reason or _improper(use, stay, method) or (crowded_out(duel, stay, side) if face_up else None)
    if reason or use.room_freed:
        return reason
    if stay.zone == "extra":
        return None if zones.room_from_extra(duel, side, stay) else because("zone.extra-monster", "no-zone", card=stay)
    return None if zones.main_room(duel, side) > 0 else because("zone.limits", "monsters-full", player=side)


def _slot(duel: Duel, stay: Stay, side: str, asked: int | str | None) -> int | str | None:
    if asked is not None or stay.zone != "extra" or "Link" not in duel.rules.switches["summons"]:
        return asked
    monsters = duel.zone(side, "monsters")
    if any(zones.in_extra_zone(each) for each in monsters):
        return None
    unpointed = stay.card.arrows and not any(
        zones.free_zone_pointed_to(duel, each, side) for each in duel.row("monsters")
    )
    return zones.SOME_EXTRA_ZONE if unpointed or len(monsters) >= zones.ZONES_A_ROW else None


def place(use: Use, stays: list[Stay], side: str, position: str, ways: set[str], method: str, rule: str) -> list[Stay]:
    """Puts monsters on the field. Their Summon has not been announced yet."""
    duel = use.duel
    position = "attack" if stays[0].card.arrows else position
    slot = _slot(
        duel, stays[0], side, use.step.zone if use.step and len(stays) == 1 and not use.card_activation else None
    )
    how = "set monster" if ways == {"set"} else f"{next((way for way in _NAMED_WAYS if way in ways), 'special')} summon"
    by_effect = use.kind not in ("", BY_PROCEDURE)
    where = Place("monsters", side, position, slot=slot)
    arrived = moving.move(
        duel,
        stays,
        where,
        how,
        "effect" if by_effect else "rule" if ways == {"set"} else "attempt",
        use,
        rule=rule,
        reveal=by_effect,
    )
    for stay, before in zip(arrived, stays, strict=True):
        stay.summoned, stay.materials_used = frozenset(ways), ()
        stay.proper = before.proper or _counts_as_proper(use, before, method)
        stay.position = "attack" if stay.card.arrows else stay.position
        for way in ways - {"set", "procedure"}:
            duel.record(f"{way} summon", use.acting, before)
    return arrived


_NAMED_WAYS = ("tribute", "normal", "fusion", "ritual", "synchro", "xyz", "link")


def inherit(use: Use, monster: Stay, materials: list[Stay]) -> None:
    """Records a Summon's materials, and gives the monster what they pass on."""
    monster.materials_used = tuple(use.follow(stay) if not stay.token else stay for stay in materials)
    gifts.inherit(use.duel, monster, materials)
    for stay in materials:
        gift = stay.card.behaviour.get("as_material")
        if gift and gift["kind"].lower() in monster.summoned:
            lasting.begin(
                Use(use.duel, stay, {"kind": "continuous"}, monster.controller), gift["gives"], [monster], None
            )


def announce(use: Use, monsters: list[Stay], befores: list[Stay], source: Use | None) -> None:
    news = [
        Happening("summoned", monster, before, use.acting, monster.summoned, source=source)
        for monster, before in zip(monsters, befores, strict=True)
    ]
    use.duel.touch()
    happenings.announce(use.duel, news)


def asked_position(use: Use, fixed: str | None) -> str:
    return fixed or (use.step.position if use.step else None) or "attack"


def with_statics(use: Use, action: Spec, monsters: list[Stay]) -> None:
    if given := listed(action.get("with")):
        lasting.begin(use, given, monsters, action.get("until"))
