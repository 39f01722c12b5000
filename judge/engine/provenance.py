"""What a card's text names, and how the card came to be where it is."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from judge.cards.card import Spec, listed
from judge.engine import happenings, selectors
from judge.engine.board import Stay
from judge.engine.events import because
from judge.engine.use import Use

_USE_LIMIT = re.compile(r'[^.\n]*\bcan only (?:use|activate|control|Special Summon)(?:"[^"]*"|[^.\n])*')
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


def _arrival(use: Use, stay: Stay) -> list[happenings.Happening]:
    return [each for each in use.duel.history if each.card is stay and each.kind in ("moved", "summoned")]


def summoned_from(use: Use, places: Any, stay: Stay) -> bool:
    if stay.zone != "monsters" or stay.token:
        return False
    if arrival := _arrival(use, stay):
        return arrival[0].from_zone in selectors.zones_of(places)
    origin = "extra" if stay.card.in_extra_deck else "hand"
    if "special" in stay.summoned:
        use.duel.assume(because("summon.special", "origin-not-on-record", card=stay))
    return origin in listed(places)


def came_by(use: Use, patterns: Any, spec: Spec) -> bool | None:
    """Whether such an event brought this card to its place. The opening board does not say how its cards came."""
    duel, stay, ago = use.duel, use.source, spec.get("turns_ago")
    if arrival := _arrival(use, stay):
        return ago in (None, duel.turn - stay.arrived_turn) and bool(happenings.matching(use, patterns, arrival))
    if ago is not None and not duel.partial and (stay.arrived_turn == duel.turn) != (ago == 0):
        return False
    if use.mandatory or use.kind == "continuous":
        duel.assume(because("summon.special", "arrival-not-on-record", card=stay))
        return False
    return None
