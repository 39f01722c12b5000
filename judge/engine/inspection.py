"""What the engine's own checks say of one effect, apart from any dispute. None stands for "not known"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import Literal

from judge.cards.card import Card, Spec, events_of, listed
from judge.cards.ruleset import RuleSet
from judge.engine import doubts, happenings, parts, references, selectors, sources, timing
from judge.engine.board import PLAYERS, Side, Stay
from judge.engine.duel import DAMAGE_STEP, Duel
from judge.engine.happenings import Happening
from judge.engine.script import Script
from judge.engine.use import Use

Answer = Literal["yes", "no", "depends"]
DamageStep = Literal["yes", "no", "before calculation", "only", "depends"]

_LANDS_IN = {"banished": "banished", "added": "hand", "drawn": "hand", "returned_to_deck": "deck"}
_GOES_ANYWHERE = ("destroyed", "left_field", "tributed", "used_as_material")
_SHIELDS = re.compile(r"be negated|respon|unaffected", re.IGNORECASE)
_ABOUT_WHAT_IT_DOES = ("includes", "moves_from", "destroys", "targets")


class Inspection:
    def __init__(self, card: Card, effect: Spec, rules: RuleSet) -> None:
        self.card, self.effect = card, effect
        self.duel = Duel(rules, {}, {player: Side(8000) for player in PLAYERS}, partial=True)
        self.duel.script = Script([])
        self.use = Use(self.duel, _stay(1, card, "A", self._places()[0]), effect)

    def _unread(self, *of: str) -> bool:
        return doubts.is_unread(self.effect, *of)

    @property
    def _events(self) -> list[Spec]:
        return events_of(self.effect)

    @property
    def spell_speed(self) -> int | None:
        """Without the conditions under which it becomes a Quick Effect."""
        plain = {key: value for key, value in self.effect.items() if key != "quick_if"}
        return None if self._unread("kind") else timing.speed(Use(self.duel, self.use.source, plain))

    @property
    def targets(self) -> bool | None:
        if any(
            "target" in each for each in (self.effect, *self.effect.get("options", ()), self.effect.get("text", {}))
        ):
            return True
        return None if self._unread("kind", "cost") else False

    @property
    def can_miss_timing(self) -> bool | None:
        if self._unread("kind"):
            return None
        if self.use.kind in ("ignition", "flip") or self.use.mandatory:
            return False
        if self._unread("condition") and not self._events:
            return self.effect.get("may_miss_timing")
        return "when" in self.effect

    @property
    def damage_step(self) -> DamageStep | None:
        if self._unread("kind"):
            return None
        if self.spell_speed == 1 and not timing.is_trigger(self.use) and "quick_if" not in self.effect:
            return "no"
        if self._only_in_damage_step():
            return "only"
        if self._unread("condition"):
            return None
        if "during" in self.effect or self.effect.get("damage_step") is False:
            return "no"
        if self._events and all(
            "attack" in each or "attacked" in each or "phase_ends" in each for each in self._events
        ):
            return "no"
        if timing.is_trigger(self.use):
            own = self.use.kind == "flip" or any(map(_is_about_itself, self._events))
            return "yes" if timing.trigger_works_in_damage_step(self.use, own) else "no"
        return self._fast_in_damage_step()

    def _fast_in_damage_step(self) -> DamageStep | None:
        at = listed(self.effect.get("at"))
        phases = [each["phase"] for each in listed(self.effect.get("if")) if "phase" in each]
        if (at and set(at).isdisjoint(DAMAGE_STEP)) or any("battle" not in listed(each) for each in phases):
            return "no"
        found: set[DamageStep] = set()
        for link in self._links():
            early, late = (timing.usable_in_damage_step(link, each) for each in (False, True))
            found.add("yes" if late else "before calculation" if early else "no")
        if found != {"yes"} and "unread" in self.effect:
            return None
        return found.pop() if len(found) == 1 else "depends"

    def _only_in_damage_step(self) -> bool:
        at = listed(self.effect.get("at"))
        if at and set(at) <= set(DAMAGE_STEP):
            return True
        return bool(self._events) and all(
            not set(listed(each.get("battle"))).isdisjoint(DAMAGE_STEP)
            or "battled" in each
            or listed(each.get("cause")) == ["battle"]
            for each in self._events
        )

    def _places(self) -> list[str]:
        """The zones in which the card could be as the effect is activated."""
        home = "monsters" if self.card.kind == "monster" else "spells"
        if "from" in self.effect:
            return [home if place == "field" else place for place in listed(self.effect["from"])]
        places = []
        for event in self._events if self.effect["kind"] == "trigger" else ():
            word = happenings.word_of(event)
            if not _is_about_itself(event) or word not in (*happenings.DEPARTURES, *_LANDS_IN):
                places.append(home)
            else:
                usual = ["graveyard", "banished"] if word in _GOES_ANYWHERE else [_LANDS_IN.get(word, "graveyard")]
                places += listed(event.get("to", usual))
        return list(dict.fromkeys(places)) or [home]

    def _links(self) -> Iterator[Use]:
        """The effect as a chain link: from each place, with each option, and with targets in each place."""
        options = range(1, len(self.effect["options"]) + 1) if "options" in self.effect else [None]
        for place, option in product(self._places(), options):
            source = _stay(1, self.card, "A", place)
            wanted = listed(self.effect.get("target"))
            wanted = wanted + listed(self.effect["options"][option - 1].get("target")) if option else wanted
            for zones in product(*(_zones(selector) for selector in wanted)):
                link = Use(self.duel, source, self.effect)
                link.option, link.number = option, 1
                link.targets = [[_stay(2 + index, Card(""), "A", zone)] for index, zone in enumerate(zones)]
                link.speed = self.spell_speed or 1
                yield link

    def answered_by(self, negator: Card) -> Answer | None:
        """Whether the opponent's card could negate this effect, given that its own cost and timing allow it."""
        hidden = " ".join(str(each["unread"]) for each in self.card.effects if "unread" in each)
        if self._unread("kind") or _SHIELDS.search(hidden):
            return None
        holder = _stay(0, negator, "B", "hand" if negator.kind == "monster" else "spells")
        answers = [Use(self.duel, holder, each) for each in negator.effects if each["kind"] in ("quick", "activation")]
        if self.use.kind == "procedure":
            attempt = Happening("would_summon", self.use.source, player="A", how=["special", "procedure"])
            return (
                "yes" if any(happenings.matching(use, use.effect.get("when"), [attempt]) for use in answers) else "no"
            )
        found = {self._answers(use, link) for use in answers for link in self._links()}
        if None in found or (len(found) > 1 and self._unread("condition")):
            return None
        return "depends" if len(found) > 1 else "yes" if True in found else "no"

    def _answers(self, use: Use, link: Use) -> bool | None:
        barred = "no_response" in link.effect and sources.fits(link, link.effect["no_response"], use)
        if barred or timing.speed(use) < link.speed:
            return False
        if self._only_in_damage_step() and not timing.usable_in_damage_step(use, late=True):
            return False
        wanted = [each["activated"] for each in listed(use.effect.get("when")) if "activated" in each]
        if not wanted:
            return self._stays_to_be_negated(link) if "target" in use.effect else False
        if self._unread("condition") and not self._events and any("from" in each for each in wanted):
            return None
        if any(sources.fits(use, each, link) for each in wanted):
            return True
        unsure = "unread" in self.effect or parts.mentions(link.part("do"), {*references.OF_THE_EVENT, "paid"})
        others = ({key: each[key] for key in each if key not in _ABOUT_WHAT_IT_DOES} for each in wanted)
        return None if unsure and any(sources.fits(use, each, link) for each in others) else False

    def _stays_to_be_negated(self, link: Use) -> bool | None:
        """A card that negates a monster's effects needs it face-up on the field once the cost is paid."""
        if self.card.kind != "monster":
            return False
        if self._unread("condition") and not self._events:
            return None
        if link.source.zone != "monsters":
            return False
        if self._unread("cost"):
            return None
        if self._has_shield():
            return None
        leaving = ("tribute", "send", "banish", "to_hand", "to_deck", "destroy", "change_position")
        return not any("self" in listed(cost.get(verb)) for cost in link.part("cost") for verb in leaving)

    def _has_shield(self) -> bool:
        statics = (each for effect in self.card.effects for each in effect.get("apply", ()))
        return any("unaffected_by" in each or "be targeted" in listed(each.get("cannot")) for each in statics)


def _stay(uid: int, card: Card, player: str, zone: str) -> Stay:
    return Stay(uid, card, player, player, zone, "attack" if zone == "monsters" else "face-up")


def _zones(selector: Spec) -> list[str]:
    places = [place for each in selector.get("any", [selector]) for place in listed(each.get("in", selector.get("in")))]
    return [selectors.zones_of(place)[0] for place in dict.fromkeys(places or ["field"])]


def _is_about_itself(event: Spec) -> bool:
    subject = event[happenings.word_of(event)]
    return bool(subject == "self" or (isinstance(subject, dict) and subject.get("among") == "self"))
