"""The rarer words of a selector: what a card was printed as, how it came to its place, and what stands around it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from judge.cards.card import Spec, listed
from judge.engine import conditions, happenings, provenance, references, selectors, statics, stats, traits, zones
from judge.engine.board import Stay
from judge.engine.events import because
from judge.engine.use import Use
from judge.patterns import regex

if TYPE_CHECKING:
    from judge.engine.duel import Duel

_NUMBER = regex(r"\bNumber [A-Za-z]*(\d+)")


def _originally(use: Use, words: Any, stay: Stay) -> bool:
    card = stay.printed_card or stay.card
    printed = {word.lower() for word in (card.kind, *card.types, card.attribute) if word}
    return all(
        printed.isdisjoint(word.lower().removeprefix("non-").split("/")) == word.startswith("non-")
        for word in listed(words)
    )


def _original_name(stay: Stay) -> str:
    return str(stay.card.behaviour.get("treated_as", stay.name))


def _material_lines(stay: Stay, key: str) -> list[str]:
    lines = [each for line in stay.card.behaviour.get("materials", ()) for each in (line, *line.get("any", ()))]
    return [name for line in lines for name in listed(line.get(key))]


def _mentions_archetype(use: Use, archetype: str, stay: Stay) -> bool:
    """Either the archetype's own name, or that of one of its cards."""
    return any(
        archetype in name
        for name in re.findall(r'"([^"]*)"', "" if "Normal" in stay.card.types[1:] else stay.card.text)
    )


def _lists_archetype(use: Use, archetype: str, stay: Stay) -> bool:
    return any(archetype in name for key in ("name", "archetype") for name in _material_lines(stay, key))


def _named_on(use: Use, word: str, stay: Stay) -> bool:
    name = stats.name(use.duel, stay)
    return any(provenance.mentions(use, name, other) for other in references.as_they_were(use, word))


def _material_of(use: Use, word: str, stay: Stay) -> bool:
    name = stats.name(use.duel, stay)
    return any(name in _material_lines(other, "name") for other in references.as_they_were(use, word))


def _mentions_card(use: Use, cards: Any, stay: Stay) -> bool:
    return any(provenance.mentions(use, _original_name(other), stay) for other in selectors.models_of(use, cards))


def _mentions_member(use: Use, archetype: str, stay: Stay) -> bool:
    names = [name for name in re.findall(r'"([^"]*)"', stay.card.text) if archetype in name and name != archetype]
    return provenance.mentions(use, names, stay)


def _lists_card(use: Use, cards: Any, stay: Stay) -> bool:
    return any(_original_name(other) in _material_lines(stay, "name") for other in selectors.models_of(use, cards))


def _same_class(use: Use, spec: Spec, stay: Stay) -> bool:
    own = [word for word in spec["words"] if word in stay.card.types]
    return any(word in other.card.types for other in selectors.models_of(use, spec["cards"]) for word in own)


def _text_has(pattern: str, stay: Stay) -> bool:
    shown = "Normal" not in stay.card.types[1:] and stay.position != "set"
    return shown and re.search(pattern, stay.card.text, re.IGNORECASE) is not None


def _needs_card(use: Use, name: str, stay: Stay) -> bool:
    return _text_has(rf'(Must be Special Summoned|Special Summoned,? except) (with|by) "{re.escape(name)}"', stay)


def _places_counter(use: Use, counter: str, stay: Stay) -> bool:
    return _text_has(rf"\b(place|put|distribute)\b[^.;:]*\b{re.escape(counter)}[ -]Counter", stay)


def _came_by(use: Use, patterns: Any, stay: Stay) -> bool | None:
    if stay.face_downs:
        return False
    if arrival := provenance.arrival_of(use.duel, stay):
        return bool(happenings.matching(use, patterns, arrival))
    taken_as = because("summon.special", "arrival-not-on-record", card=stay)
    return provenance.unrecorded(use, stay, {"came_by": patterns}, taken_as)


@contextmanager
def _holding(use: Use, stay: Stay) -> Iterator[None]:
    holder, use.holder = use.holder, stay
    try:
        yield
    finally:
        use.holder = holder


def _such_that(use: Use, condition: Spec, stay: Stay) -> bool | None:
    with _holding(use, stay):
        truth = conditions.holds(use, condition)
    return bool(truth) if use.kind == "continuous" or use.mandatory else truth


def _beside_first(use: Use, spec: Spec, stay: Stay) -> bool:
    """Until the first target is chosen, any card that could be it will do."""
    if len(use.targets) > 1 or not use.part("target"):
        return True
    for first in use.targets[0] if use.targets else selectors.find(use, use.part("target")[0]).cards:
        with _holding(use, first):
            if first is not stay and first.face_up and selectors.fits(use, spec, stay):
                return True
    return False


def _numbered(use: Use, bounds: Any, stay: Stay) -> bool:
    number = _NUMBER.search(stats.name(use.duel, stay))
    return number is not None and selectors.within(use, bounds, int(number[1]))


def _made_of(use: Use, tally: Spec, materials: tuple[Stay, ...]) -> bool:
    used = [each for each in materials if selectors.fits(use, tally.get("such", {}), each, peek=True)]
    if not all(selectors.fits(use, tally.get("only", {}), each, peek=True) for each in materials):
        return False
    counted = {selectors.trait(use, tally["different"], each) for each in used} if "different" in tally else used
    return bool(len(counted) >= tally["min"])


def _beside(relation: Callable[[Stay, Stay], bool]) -> Callable[[Use, Any, Stay], bool]:
    return lambda use, cards, stay: any(relation(other, stay) for other in selectors.find(use, cards).cards)


def _sent_this_turn(duel: Duel, stay: Stay) -> bool:
    """A card that is returned from banishment is not "sent"."""
    return stay.arrived_turn == duel.turn and all(
        each.from_zone != "banished" for each in provenance.arrival_of(duel, stay)
    )


def _was_flipped(duel: Duel, stay: Stay) -> bool:
    flipped = any(each.kind == "flipped" and each.card is stay for each in duel.history)
    if stay.face_up and stay.since < 0 and not flipped:
        duel.assume(because("summon.flip", "not-on-record", card=stay))
    return stay.face_up and flipped


def _summoned_this_turn(duel: Duel, stay: Stay) -> bool:
    summons = [each for each in duel.history if each.kind == "summoned" and each.card is stay]
    turn = summons[-1].turn if summons else stay.arrived_turn if stay.since < 0 else None
    return stay.zone == "monsters" and stay.face_up and turn == duel.turn


def _changed(index: int, stat: str) -> Callable[[Duel, Stay], bool]:
    return lambda duel, stay: (
        stay.zone == "monsters"
        and stay.face_up
        and stats.current(duel, stay)[index] != stats.original(duel, stay, stat)
    )


def _level_changed(duel: Duel, stay: Stay) -> bool:
    return stay.zone == "monsters" and stay.face_up and stats.current(duel, stay).level != stay.card.level


selectors.PRINTED_TESTS.update(
    {
        "originally": _originally,
        "original_name": lambda use, names, stay: _original_name(stay) in listed(names),
        "original_level": lambda use, bounds, stay: selectors.within(use, bounds, stay.card.level),
        "mentions_archetype": _mentions_archetype,
        "lists_archetype": _lists_archetype,
        "named_on": _named_on,
        "material_of": _material_of,
        "such_that": _such_that,
        "original_rank": lambda use, bounds, stay: selectors.within(use, bounds, stay.card.rank),
        "original_archetype": lambda use, names, stay: selectors.is_named_for(
            names, _original_name(stay), stay.card.behaviour
        ),
        "numbered": _numbered,
        "mentions_card": _mentions_card,
        "mentions_member": _mentions_member,
        "needs_card": _needs_card,
        "lists_card": _lists_card,
        "same_class_as": _same_class,
        "places_counter": _places_counter,
        "beside_first": _beside_first,
    }
)
selectors.STATE_TESTS.update(
    {
        "came_by": _came_by,
        "made_with": provenance.of_materials("made_with", selectors.any_fits),
        "made_of": provenance.of_materials("made_of", _made_of),
        "provided": lambda use, condition, stay: conditions.first_unmet(use, {"at_activation": condition}) is None,
        "pointed_to_by": _beside(zones.points_to),
        "points_to": _beside(lambda other, link: zones.points_to(link, other)),
        "linked_to": _beside(lambda one, other: zones.points_to(one, other) or zones.points_to(other, one)),
        "co_linked_to": _beside(lambda one, other: zones.points_to(one, other) and zones.points_to(other, one)),
    }
)
traits.STATES.update(
    {
        "sent this turn": _sent_this_turn,
        "flipped face-up": _was_flipped,
        "atk changed": _changed(0, "atk"),
        "def changed": _changed(1, "def"),
        "placed as a spell": lambda duel, stay: traits.placed_as(stay) == "spell",
        "placed as a trap": lambda duel, stay: traits.placed_as(stay) == "trap",
        "tosses a coin": lambda duel, stay: _text_has(r"\btoss(es)? (a|\d+|that many) coins?\b", stay),
        "rolls a die": lambda duel, stay: _text_has(r"\brolls? (a|\d+) (six-sided )?di(e|ce)\b", stay),
        "in an outer zone": lambda duel, stay: stay.zone == "monsters" and stay.slot in (1, zones.ZONES_A_ROW),
        "summoned this turn": _summoned_this_turn,
        "never turned face-down": lambda duel, stay: not stay.face_downs,
        "summoned again": lambda duel, stay: stay.summoned_again,
        "main deck card": lambda duel, stay: not (stay.token or stay.card.in_extra_deck),
        "level changed": _level_changed,
        "has attacked this turn": lambda duel, stay: stay.attacks > 0,
        "negated": lambda duel, stay: statics.negation(duel, stay) is not None,
        "in the center zone": lambda duel, stay: stay.zone == "monsters" and stay.slot == zones.CENTER,
    }
)
