"""What the engine asks of a card again and again, worked out once for all its copies and all disputes."""

from __future__ import annotations

from typing import NamedTuple

from judge.cards.card import ACTIVATED_KINDS, TRIGGER_KINDS, Card, Spec, listed
from judge.cards.ruleset import RuleSet
from judge.dispute.zones import FIELD, ZONES
from judge.memo import per_object


class Stats(NamedTuple):
    atk: int | None
    defense: int | None
    level: int | None


class Digest:
    def __init__(self, card: Card) -> None:
        effects = card.effects
        self.stats = _printed_stats(card)
        self.words = frozenset(word.lower() for word in (card.kind, *card.types, card.attribute) if word)
        self.activated = [effect for effect in effects if effect["kind"] in ACTIVATED_KINDS]
        self.unread = [effect for effect in effects if "unread" in effect]
        self.phased = [effect for effect in effects if "during" in effect]
        self.triggers = [each for each in effects if each["kind"] in TRIGGER_KINDS and "during" not in each]
        """The Trigger and Flip effects that wait for an event rather than for a phase."""
        self.triggers_from = _by_zone(card, self.triggers)
        self.mandatory_responses = [each for each in effects if each["kind"] == "quick" and each.get("mandatory")]
        self.continuous = _by_zone(card, [effect for effect in effects if effect["kind"] == "continuous"])
        self.applies_when_set = any(effect.get("not_an_effect") for effect in effects)
        versions = [card.behaviour, *card.behaviour.get("errata", ())]
        rare = {
            "unknown text": card.origin not in ("shipped", "plain"),
            "grants": any("grants" in each for each in versions),
            "only one": any("only_one" in each for each in versions),
            **{f"errata under {name}": True for erratum in versions[1:] for name in erratum["rules"]},
            "statics off the field": any(map(_has_statics_off_field, versions)),
        }
        self.rarities = tuple(name for name, holds in rare.items() if holds)
        """What a Duel need not look for, if none of its cards has it."""


digest_of = per_object(Digest)


def of_its_day(card: Card, rules: RuleSet) -> Card:
    """The card with the errata that this rule set plays it under."""
    return _versions(card).get(rules.name, card) if "errata" in card.behaviour else card


@per_object
def _versions(card: Card) -> dict[str, Card]:
    errata = reversed(card.behaviour["errata"])
    return {name: card._replace(behaviour={**card.behaviour, **each}) for each in errata for name in each["rules"]}


def works_from(card: Card, effect: Spec, zone: str) -> bool:
    """On the field, an effect works from the kind of zone that its card is made for."""
    for place in listed(effect.get("from", "field")):
        if place == "field":
            if zone in FIELD and (zone == "monsters") == (card.kind == "monster"):
                return True
        elif place == zone:
            return True
    return False


def _by_zone(card: Card, effects: list[Spec]) -> dict[str, list[Spec]]:
    """The effects that work from each zone, for the zones that have any."""
    found: dict[str, list[Spec]] = {}
    for effect in effects:
        for zone in ZONES:
            if works_from(card, effect, zone):
                found.setdefault(zone, []).append(effect)
    return found


def _has_statics_off_field(behaviour: Spec) -> bool:
    lasting = [effect for effect in behaviour.get("effects", ()) if effect["kind"] == "continuous"]
    return any(place not in FIELD for effect in lasting for place in listed(effect.get("from")))


def _printed_stats(card: Card) -> Stats:
    if card.kind != "monster" or not card.types:
        return Stats(card.atk, card.defense, card.level)
    # A printed "?" counts as 0 until an effect gives it a value.
    return Stats(card.atk or 0, None if card.arrows else card.defense or 0, card.level)
