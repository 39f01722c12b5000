"""What a card's text names, and how the card came to be where it is."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from judge.cards.card import Spec, listed
from judge.engine import conditions, happenings, selectors
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.use import Use
from judge.patterns import regex

if TYPE_CHECKING:
    from judge.engine.duel import Duel

_USE_LIMIT = regex(r'[^.\n]*\bcan only (?:use|activate|control|Special Summon)(?:"[^"]*"|[^.\n])*')
_OF_AN_ARCHETYPE = r'(?:(?:,| or|, or| and/or) "[^"]*")* (?:[A-Z][\w-]* )*(?:[Mm]onster|[Cc]ard|Spell|Trap|Tuner)'


@cache
def _names(text: str, name: str) -> bool:
    """A name that stands for an archetype, or only in a limit on the card's own use, is not mentioned."""
    quoted = rf'"{re.escape(name)}(?:\(s\))?"'
    return bool(re.search(f"{quoted}(?!{_OF_AN_ARCHETYPE})", _USE_LIMIT.sub("", text)))


def mentions(use: Use, names: Any, stay: Stay) -> bool:
    card = stay.card
    if card.kind == "monster" and "Normal" in card.types:
        return False
    if not card.text:
        return any(repr(name) in repr(card.effects) for name in listed(names))
    return any(_names(card.text, name) for name in listed(names))


def arrival_of(duel: Duel, stay: Stay) -> list[happenings.Happening]:
    arrival = [each for each in duel.history if each.card is stay and each.kind in ("moved", "summoned")]
    if arrival and "come back" in arrival[0].how and (away := arrival[0].before):
        # A monster that was banished for a while is still known by how it first came.
        left = next((each.before for each in duel.history if each.card is away and each.kind == "moved"), None)
        return arrival_of(duel, left) if left and not left.face_downs else arrival
    return arrival


def unrecorded(use: Use, stay: Stay, asked: Spec, taken_as: Reason) -> bool | None:
    """What to make of a question about a card's past that the opening board does not answer."""
    if use.kind != "continuous" and not use.mandatory:
        names = [name for each in use.answers.values() for name in each]
        to_be_targeted = stay.on_field and bool(use.part("target")) and not use.targets
        if to_be_targeted or stay in use.all_targets or any(map(stay.answers_to, names)):
            fact = {"exists": {"name": stay.name, "in": stay.zone, "of": "either", **asked}}
            use.suppose(conditions.stated(use, because("activation.condition", "holds", condition=fact)))
            return True
        if stay.on_field:
            return None
    use.duel.assume(taken_as)
    return False


def of_materials(key: str, test: Callable[[Use, Any, tuple[Stay, ...]], bool]) -> selectors.Test:
    """A test of the cards that a monster was Summoned with."""

    def asked(use: Use, spec: Any, stay: Stay) -> bool | None:
        if stay.face_downs:
            return False
        if stay.materials_used is None and stay.zone == "monsters":
            return unrecorded(use, stay, {key: spec}, because("summon.special", "materials-not-on-record", card=stay))
        return test(use, spec, stay.materials_used or ())

    return asked


def summoned_from(use: Use, places: Any, stay: Stay) -> bool:
    """A monster that has been turned face-down no longer shows where it came from."""
    if stay.zone != "monsters" or stay.token or stay.face_downs:
        return False
    if arrival := arrival_of(use.duel, stay):
        return arrival[0].from_zone in selectors.zones_of(places)
    origin = "extra" if stay.card.in_extra_deck else "spells" if stay.printed_trap else "hand"
    if "special" in stay.summoned:
        use.duel.assume(because("summon.special", "origin-not-on-record", card=stay))
    return origin in listed(places)


def came_by(use: Use, patterns: Any, spec: Spec) -> bool | None:
    """Whether such an event brought this card to its place. The opening board does not say how its cards came."""
    duel, stay, ago = use.duel, use.source, spec.get("turns_ago")
    if stay.face_downs:
        return False
    if arrival := arrival_of(use.duel, stay):
        return ago in (None, duel.turn - stay.arrived_turn) and bool(happenings.matching(use, patterns, arrival))
    if ago is not None and not duel.partial and (stay.arrived_turn == duel.turn) != (ago == 0):
        return False
    if use.mandatory or use.kind == "continuous":
        duel.assume(because("summon.special", "arrival-not-on-record", card=stay))
        return False
    return None
