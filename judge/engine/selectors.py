"""Selectors: descriptions of cards, such as `{is: [face-up, monster], of: opponent}`."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from judge.cards.card import Spec, listed
from judge.engine import numbers, provenance, references, statics, stats, traits, zones
from judge.engine.board import FIELD, Stay
from judge.engine.events import because, build
from judge.engine.stops import Undecided
from judge.engine.use import Use

Selector = Spec | str
Test = Callable[[Use, Any, Stay], bool | None]


class Found(NamedTuple):
    cards: list[Stay]
    maybe: list[Stay]
    """Unidentified cards, which might fit."""
    open_places: list[tuple[str, str]]
    """The players' zones, among those searched, that hold unknown cards."""

    @property
    def complete(self) -> bool:
        return not self.maybe and not self.open_places


def within(use: Use, bounds: Any, value: int | None) -> bool:
    if value is None:
        return False
    if not isinstance(bounds, dict) or not ("min" in bounds or "max" in bounds):
        return value == numbers.value(use, bounds) or numbers.awaits_cost(use, bounds)
    if use.looking_ahead and any(numbers.awaits_cost(use, each) for each in bounds.values()):
        return True
    above = "min" not in bounds or value >= numbers.value(use, bounds["min"])
    return above and ("max" not in bounds or value <= numbers.value(use, bounds["max"]))


@cache
def _archetype_pattern(archetype: str) -> re.Pattern[str]:
    return re.compile(re.escape(archetype), 0 if archetype.isupper() else re.IGNORECASE)


def _in_archetype(use: Use, archetypes: Any, stay: Stay) -> bool:
    for applied in statics.applying_to(use.duel, "also_archetype", stay):
        if applied.spec["also_archetype"] in listed(archetypes):
            return True
    return is_named_for(archetypes, stats.name(use.duel, stay), stay.card.behaviour)


def is_named_for(archetypes: Any, name: str, behaviour: Spec) -> bool:
    return any(
        each in behaviour.get("archetypes", ())
        or (_archetype_pattern(each).search(name) and each not in behaviour.get("not_archetypes", ()))
        for each in listed(archetypes)
    )


@cache
def _spelling(name: str) -> str:
    return name.casefold().replace("b. ", "black ").removesuffix("s")


def _is_called(use: Use, names: Any, stay: Stay) -> bool:
    """Old text has some names in the plural, in another case, or with "B." for "Black"."""
    name = stats.name(use.duel, stay)
    spelling = _spelling(name)
    for each in listed(names):
        if each == name or (_spelling(each) == spelling and len(each) + 1 != len(name) and each not in use.duel.cards):
            return True
    return False


def trait(use: Use, name: str, stay: Stay) -> object:
    """What `same` and `different` compare."""
    if name.startswith("original_"):
        card = stay.card
        printed = {"name": card.behaviour.get("treated_as", card.name), "attribute": card.attribute}
        printed["level"] = card.level
        return printed.get(name.removeprefix("original_"), next(iter(card.types), None))
    if name in ("rank", "rating", "atk", "def"):
        return numbers.stat(use, stay, name)
    if name == "type":
        return stats.monster_type(use.duel, stay)
    if name == "attribute":
        return stats.attribute(use.duel, stay)
    if name == "level":
        return stats.current(use.duel, stay).level
    return {"name": stats.name(use.duel, stay), "kind": stay.card.kind, "controller": stay.controller}[name]


def models_of(use: Use, cards: Selector) -> list[Stay]:
    return references.as_they_were(use, cards) if isinstance(cards, str) else find(use, cards).cards


def _shares(name: str) -> Test:
    def test(use: Use, cards: Selector, stay: Stay) -> bool:
        models, own = models_of(use, cards), trait(use, name, stay)
        return own is not None and any(trait(use, name, other) == own for other in models)

    return test


def _is_declared(use: Use, _: Any, stay: Stay) -> bool:
    # Before the declaration is made, any card could be the one.
    declared = use.declared
    if declared is None and (use.live or use.kind == "continuous"):
        raise Undecided(because("choice.resolution", "declare", card=use.source, words=[]), use.step_number)
    return declared is None or declared == stay.name or declared.lower() in traits.words(use.duel, stay)


def _lists_material(use: Use, name: str, stay: Stay) -> bool:
    return any(name in listed(each.get("name")) for each in stay.card.behaviour.get("materials", ()))


def _is_marked(use: Use, mark: str, stay: Stay) -> bool:
    return any(applied.spec["mark"] == mark for applied in statics.applying_to(use.duel, "mark", stay))


def any_fits(use: Use, spec: Spec, stays: Iterable[Stay]) -> bool:
    return any(fits(use, spec, stay, peek=True) for stay in stays)


PRINTED_TESTS: dict[str, Test] = {
    "name": _is_called,
    "archetype": _in_archetype,
    "level": lambda use, bounds, stay: within(use, bounds, stats.current(use.duel, stay).level),
    "rank": lambda use, bounds, stay: within(use, bounds, stats.rank(use.duel, stay)),
    "rating": lambda use, bounds, stay: within(use, bounds, len(stay.card.arrows) or None),
    "atk": lambda use, bounds, stay: within(use, bounds, _stat(use, stay, 0)),
    "def": lambda use, bounds, stay: within(use, bounds, _stat(use, stay, 1)),
    "original_atk": lambda use, bounds, stay: within(use, bounds, stats.original(use.duel, stay, "atk")),
    "original_def": lambda use, bounds, stay: within(use, bounds, stats.original(use.duel, stay, "def")),
    "atk_equals_def": lambda use, _, stay: (
        _stat(use, stay, 0) is not None and _stat(use, stay, 0) == _stat(use, stay, 1)
    ),
    "mentions": lambda use, names, stay: provenance.mentions(use, names, stay),
    "same_name_as": _shares("name"),
    "same_type_as": _shares("type"),
    "same_attribute_as": _shares("attribute"),
    "same_original_name_as": _shares("original_name"),
    "same_original_type_as": _shares("original_type"),
    "same_original_attribute_as": _shares("original_attribute"),
    "same_level_as": _shares("level"),
    "same_kind_as": _shares("kind"),
    "declared": _is_declared,
    "lists_material": _lists_material,
    "holds": lambda use, counter, stay: (
        counter in stay.card.behaviour.get("holds", ()) and not (stay.on_field and statics.negation(use.duel, stay))
    ),
}
"""Tests that need the card's face."""

STATE_TESTS: dict[str, Test] = {
    "of": lambda use, word, stay: stay.controller in references.players(use, word),
    "owned_by": lambda use, word, stay: stay.owner in references.players(use, word),
    "summoned": lambda use, ways, stay: not stay.summoned.isdisjoint(listed(ways)),
    "summoned_from": lambda use, places, stay: provenance.summoned_from(use, places, stay),
    "marked": _is_marked,
    "equipped_to": lambda use, cards, stay: stay.equipped and bool(stay.host and describes(use, cards, stay.host)),
    "equipped_with": lambda use, cards, stay: any(
        each.host is stay and each.equipped and describes(use, cards, each) for each in use.duel.stays()
    ),
    "has_counter": lambda use, counter, stay: bool(stay.counters.get(counter)),
    "attached_to": lambda use, hosts, stay: any(stay in host.materials for host in find(use, hosts).cards),
    "has_material": lambda use, spec, stay: any_fits(use, spec, stay.materials or stay.last_materials),
    "in_column_of": lambda use, cards, stay: zones.share_column(use, models_of(use, cards), stay),
}


def _stat(use: Use, stay: Stay, index: int) -> int | None:
    if stay.zone == "spells" or (stay.zone != "monsters" and (stay.card.atk, stay.card.defense)[index] is None):
        return None
    return stats.current(use.duel, stay)[index]


def _is_shown(use: Use, spec: Spec, stay: Stay) -> bool:
    """Words that ask for a player's own face-down card let them look at it."""
    sought = stay.controller == use.acting and "face-down" in listed(spec.get("is"))
    return sought or stay in use.named.get("turned over", ())


def fits(use: Use, spec: Spec, stay: Stay, peek: bool = False) -> bool | None:
    """Whether the card meets the description, wherever it is; None when that is unknown. `peek` sees Set cards."""
    if stay.fits is spec:
        return True
    hidden = stay.position == "set" and not (peek or _is_shown(use, spec, stay))
    answer: bool | None = True
    for key, wanted in spec.items():
        result: bool | None = True
        if key == "is":
            for word in wanted if type(wanted) is list else (wanted,):
                has = traits.has(use.duel, stay, word, hidden)
                if has is None:
                    result = None
                elif not has:
                    return False
        elif key in _NO_TEST:
            continue
        elif key in STATE_TESTS:
            result = STATE_TESTS[key](use, wanted, stay)
        elif key in PRINTED_TESTS:
            result = not hidden and PRINTED_TESTS[key](use, wanted, stay)
            if not result and not hidden and (stay.unnamed or (stay.unidentified and key not in _BY_NAME)):
                result = None
        elif key in ("among", "except"):
            result = _is_among(use, wanted, stay) == (key == "among")
        elif key == "any":
            results = [_fits_there(use, each, stay, peek) for each in wanted]
            result = True if True in results else None if None in results else False
        elif key == "not":
            opposite = _fits_there(use, wanted, stay, peek)
            result = None if opposite is None else not opposite
        if result is False:
            return False
        if result is None:
            answer = None
    return answer


_NO_TEST = frozenset({"in", "count"})
_PLACES = {"field": FIELD, "field zone": ("field",)}
_EXTREMES = (("lowest", min), ("highest", max))
_BY_NAME = ("name", "archetype", "same_name_as", "same_original_name_as")


def _is_among(use: Use, word: str, stay: Stay) -> bool:
    for each in references.as_they_were(use, word):
        if each is stay or (each.next and use.follow(each) is stay):
            return True
    return False


def _fits_there(use: Use, spec: Spec, stay: Stay, peek: bool) -> bool | None:
    return ("in" not in spec or stay.zone in zones_of(spec["in"])) and fits(use, spec, stay, peek)


def zones_of(places: Any) -> tuple[str, ...]:
    if isinstance(places, str):
        return _PLACES.get(places) or (places,)
    return tuple([zone for place in listed(places) for zone in _PLACES.get(place, (place,))])


def _holders(use: Use, spec: Spec, zone: str) -> tuple[str, ...]:
    """Unless told whose, the field means both sides, and any other place the acting player's own."""
    if "of" in spec:
        return references.players(use, spec["of"])
    return use.duel.turn_order if zone in FIELD else (use.acting,)


def describes(use: Use, selector: Selector, stay: Stay, anywhere: bool = False, still: bool = False) -> bool:
    """Whether this is one of the selector's cards, place included. `still` asks it again of a target."""
    if isinstance(selector, str):
        return _is_among(use, selector, stay)
    if "in" in selector or not (anywhere or "among" in selector):
        if not (stay.zone in zones_of(selector["in"]) if "in" in selector else stay.on_field):
            return False
        anyone = anywhere or ("of" not in selector and (stay.on_field or "among" in selector))
        if not anyone and stay.controller not in _holders(use, selector, stay.zone):
            return False
    result = fits(use, selector, stay)
    return result is not False if still else bool(result)


def find(use: Use, selector: Selector, peek: bool = False, name: str | None = None) -> Found:
    """The selector's cards, or just those with this name. `peek` lets the acting player see their own Set cards."""
    if isinstance(selector, str):
        return Found([stay for stay in references.cards(use, selector) if not stay.set_aside], [], [])
    found = build(Found, ([], [], []))
    for stay in _searched(use, selector, found.open_places):
        if name and not stay.answers_to(name):
            continue
        result = fits(use, selector, stay, peek and stay.on_field and stay.controller == use.acting)
        if result is not False:
            (found.cards if result else found.maybe).append(stay)
    for key, best in _EXTREMES:
        if key in selector and found.cards:
            values = [numbers.stat(use, stay, selector[key]) for stay in found.cards]
            found.cards[:] = [stay for stay, value in zip(found.cards, values, strict=True) if value == best(values)]
    return found


def _searched(use: Use, spec: Spec, open_places: list[tuple[str, str]]) -> list[Stay]:
    if "attached_to" in spec:
        return [each for host in find(use, spec["attached_to"]).cards for each in host.materials if not each.set_aside]
    if "among" in spec:
        recorded = spec["among"] in references.RECORDS
        stays = references.cards(use, spec["among"], gone_too=recorded and "in" not in spec)
        return [
            s for s in stays if (recorded or not s.set_aside) and ("in" not in spec or s.zone in zones_of(spec["in"]))
        ]
    stays = []
    for zone in zones_of(spec.get("in", "field")):
        for player in _holders(use, spec, zone):
            side = use.duel.sides[player]
            for stay in side.zones[zone]:
                if not (stay.arriving or stay.set_aside):
                    stays.append(stay)
            if zone in side.open_zones and _could_hold(spec, zone):
                open_places.append((player, zone))
    return stays


def _could_hold(spec: Spec, zone: str) -> bool:
    kinds = {word.lower() for word in listed(spec.get("is"))}
    if zone == "monsters":
        return kinds.isdisjoint(("spell", "trap", "spell/trap"))
    return zone not in FIELD or "monster" not in kinds
