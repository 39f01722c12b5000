"""Effects that a monster has from elsewhere: from its materials, or from a Gemini monster's second Summon."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.cards.card import Spec
from judge.engine import references, selectors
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


def refresh(duel: Duel) -> bool:
    """Makes each monster's card show the effects that it now has. Says whether any changed."""
    changed = False
    for stay in duel.stays(("monsters",)):
        if not (stay.materials or stay.givers or stay.printed_card):
            continue
        attached = [each for each in stay.materials if (_grant(duel, each, stay) or {}).get("once") == "attached"]
        givers = [*stay.givers, *attached]
        if [each.uid for each in givers] == list(stay.gifts):
            continue
        # Each copy gives an effect of its own, with its own "once per turn".
        stay.gifts = {
            each.uid: stay.gifts.get(each.uid) or [dict(one) for one in each.card.behaviour["grants"]["effects"]]
            for each in givers
        }
        card = stay.printed_card = stay.printed_card or stay.card
        effects = [*card.effects, *(effect for gift in stay.gifts.values() for effect in gift)]
        types = tuple(dict.fromkeys([*card.types, "Effect"])) if givers else card.types
        stay.show(card._replace(types=types, behaviour={**card.behaviour, "effects": effects}))
        duel.touch()
        changed = True
    return changed


def note_unrecorded(duel: Duel) -> None:
    """The opening board does not say what a monster was Summoned with, or whether a Gemini was Summoned again."""
    for stay in duel.stays(("monsters",)):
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
