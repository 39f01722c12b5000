"""Effects that a monster has from elsewhere: its materials, another effect, or a second Normal Summon."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from judge.cards.card import Spec
from judge.engine import doubts, references, selectors, statics, zones
from judge.engine.board import Stay
from judge.engine.events import because
from judge.engine.use import Use

if TYPE_CHECKING:
    from judge.engine.duel import Duel


def _grant(duel: Duel, material: Stay, monster: Stay) -> Spec | None:
    grant: Spec | None = material.card.behaviour.get("grants")
    return grant if grant and selectors.fits(Use(duel, material, {}), grant["to"], monster) else None


def inherit(duel: Duel, monster: Stay, materials: list[Stay]) -> None:
    """Notes what the materials of its Summon give the monster for as long as it stays face-up."""
    for stay in materials:
        grant = _grant(duel, stay, monster)
        if grant and grant["once"] != "attached" and (stay.on_field or grant["once"] == "used"):
            monster.givers += (stay,)
    refresh(duel)


def _is_near(duel: Duel, stay: Stay, giver: Stay) -> bool:
    one, other = zones.column_of(stay), zones.column_of(giver)
    if one is None or other is None:
        duel.assume(because("zone.columns", "taken-as-near", card=stay, other=giver))
        return True
    return abs(one - other) <= 1


def _given_by_statics(duel: Duel, stay: Stay) -> dict[int, tuple[Sequence[Spec], Spec | None]]:
    """The effects from each static, and the effect that they replace."""
    found: dict[int, tuple[Sequence[Spec], Spec | None]] = {}
    for applied in statics.applying_to(duel, "has_effects", stay) if stay.face_up else ():
        if "within_a_column" in applied.spec and not _is_near(duel, stay, applied.use.source):
            continue
        found[hash((applied.since, applied.use.source.uid, id(applied.spec)))] = applied.spec["has_effects"], None
    for applied in statics.applying_to(duel, "effects_of", stay):
        model = duel.cards.get(applied.spec["effects_of"])
        effects = (
            [each for each in model.effects if "about" not in each and each["kind"] != "activation"] if model else []
        )
        found[-applied.since] = effects, applied.use.effect if "replacing" in applied.spec else None
    return found


def refresh(duel: Duel) -> bool:
    """Makes each monster's card show the effects that it now has. Says whether any changed."""
    changed, in_force = False, statics.derived(duel).by_word
    by_statics = "has_effects" in in_force or "effects_of" in in_force
    duel.has_givers |= by_statics
    for stay in duel.stays() if duel.has_givers else ():
        if not (stay.materials or stay.givers or stay.printed_card or by_statics):
            continue
        attached = [each for each in stay.materials if (_grant(duel, each, stay) or {}).get("once") == "attached"]
        given = _given_by_statics(duel, stay) if by_statics else {}
        given |= {each.uid: (each.card.behaviour["grants"]["effects"], None) for each in (*stay.givers, *attached)}
        if list(given) == list(stay.gifts):
            continue
        # Each copy gives an effect of its own, with its own "once per turn".
        stay.gifts = {key: stay.gifts.get(key) or [dict(one) for one in gift] for key, (gift, _) in given.items()}
        card = stay.printed_card = stay.printed_card or stay.card
        own = [effect for effect in card.effects if not any(effect is replaced for _, replaced in given.values())]
        effects = [*own, *(effect for gift in stay.gifts.values() for effect in gift)]
        types = tuple(dict.fromkeys([*card.types, "Effect"])) if given and card.kind == "monster" else card.types
        stay.show(card._replace(types=types, behaviour={**card.behaviour, "effects": effects}))
        duel.touch()
        if not duel.all_known:
            doubts.notice_field(duel)
        changed = True
    return changed


def note_unrecorded(duel: Duel) -> None:
    """The opening board does not say what a monster was Summoned with, or whether a Gemini was Summoned again."""
    for stay in duel.row("monsters"):
        for each in stay.materials:
            if (_grant(duel, each, stay) or {"once": "attached"})["once"] != "attached":
                duel.assume(because("summon.special", "materials-not-on-record", card=stay))
        if stay.face_up and "Gemini" in stay.card.types:
            duel.assume(because("summon.normal", "not-summoned-again", card=stay))
    refresh(duel)


def summoned_again(use: Use, word: str, _: Spec) -> bool | None:
    """A player who uses the effect of a Gemini from the opening board is taken at their word."""
    stays = references.cards(use, word)
    if any(stay.summoned_again for stay in stays):
        return True
    chosen = use.kind in ("ignition", "quick") or use.effect.get("optional")
    return None if chosen and any(stay.since < 0 and stay.zone == "monsters" for stay in stays) else False
