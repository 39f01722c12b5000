"""Verbs that change cards on the field, or put Spells and Traps there."""

from __future__ import annotations

from judge.cards.card import Spec, listed
from judge.engine import (
    bans,
    changes,
    happenings,
    lasting,
    moving,
    numbers,
    offers,
    parts,
    references,
    selectors,
    stats,
    zones,
)
from judge.engine.actions import futile, summoning
from judge.engine.actions.registry import CardVerb, unaffected, zones_spoken_for
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.moving import Place
from judge.engine.stops import Question, Undecided
from judge.engine.use import Use

_NEEDS_FACE = stats.STAT_WORDS | stats.LEVEL_WORDS | {"negated", "attribute_becomes", "type_becomes", "name_becomes"}


def _not_a_monster_there(stay: Stay) -> Reason | None:
    return None if stay.zone == "monsters" else because("chain.resolution", "not-on-field", card=stay)


class ChangePosition(CardVerb, word="change_position"):
    def _new_position(self, action: Spec, stay: Stay) -> str:
        if action["position"] == "other":
            return "defense" if stay.position == "attack" else "attack"
        if action["position"] == "face-up":
            return "defense" if stay.position == "set" else stay.position
        if action["position"] == "face-up defense":
            return "defense"
        # A monster that is changed to Defense Position while face-down stays as it is.
        return "set" if (action["position"], stay.position) == ("defense", "set") else str(action["position"])

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        position = self._new_position(action, stay)
        if position == stay.position:
            return because("chain.resolution", "already-there", card=stay)
        if stay.card.arrows:
            return because("position.link", "never", card=stay)
        if stay.token and position == "set":
            return because("token.rules", "never-face-down", card=stay)
        if position == "set" and (ban := bans.ban_on_setting(use, stay)):
            return ban
        return _not_a_monster_there(stay)

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        positions = {stay: self._new_position(action, stay) for stay in stays}
        news = changes.turn(use.duel, positions, use.cause, use, "chain.resolution")
        for happening in news:
            happening.silent_flip = bool(action.get("no_flip_effects"))
        happenings.announce(use.duel, news)
        return stays


class Give(CardVerb, word="give"):
    def objects(self, action: Spec) -> list[selectors.Selector]:
        return listed(action["to"])

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        if all(_NEEDS_FACE.isdisjoint(static) for static in listed(action["give"])):
            return futile.too_late(use, action)
        if stay is use.source and stay.zone == "graveyard" and action["give"] == {"attribute_becomes": "declared"}:
            return None
        if not stay.on_field:
            return because("chain.resolution", "not-on-field", card=stay)
        if not stay.face_up:
            return because("position.face-down", "cannot-apply", card=stay, source=use.source)
        given = listed(action["give"])
        if all(stats.LEVEL_WORDS.issuperset(each) for each in given) and (stay.card.rank or stay.card.arrows):
            return because("chain.resolution", "no-level", card=stay)
        if stay.card.arrows and any(each.get("atk_becomes") == {"def": "holder"} for each in given):
            return because("position.link", "no-def", card=stay)
        return self._nothing_to_read(use, given) or futile.refusal(use, action, stay)

    def _nothing_to_read(self, use: Use, given: list[Spec]) -> Reason | None:
        """A value that is read off a target cannot be worked out once that has gone or is face-down."""
        for word in sorted(references.TARGETS) if parts.mentions(given, references.TARGETS) else ():
            chosen = references.as_they_were(use, "target" if word == "that target" else word)
            if chosen and parts.mentions(given, {word}) and not numbers.readable(use, word):
                return self.absent(use, word)
        return None

    def check(self, use: Use, action: Spec) -> Reason | None:
        # A mark is only a note for the card's other effects, so it never stands in the way of an activation.
        if all(static.keys() == {"mark"} for static in listed(action["give"])):
            return None
        return super().check(use, action) or futile.nothing_to_gain(use, action)

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        asked = parts.mentions(use.part("do"), {"atk change"})
        before = sum(numbers.stat(use, stay, "atk") for stay in stays) if asked else 0
        lasting.begin(use, action["give"], stays, action.get("until"))
        if asked:
            use.atk_change = abs(sum(numbers.stat(use, stay, "atk") for stay in stays) - before) or use.atk_change
        return stays


class TakeControl(CardVerb, word="take_control"):
    def limit(self, use: Use, action: Spec) -> int:
        return zones.main_room(use.duel, use.acting)

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        duel = use.duel
        if stay.controller == use.acting:
            return because("control.change", "already-yours", card=stay, player=use.acting)
        links = selectors.find(use, action["pointed_to_by"]).cards if "pointed_to_by" in action else None
        pointed_to = links is None or any(zones.free_zone_pointed_to(duel, link, use.acting) for link in links)
        taken = zones_spoken_for(use, action) if use.acting == use.player else 0
        if not use.room_freed and (self.limit(use, action) <= taken or not pointed_to):
            return because("control.change", "no-room", card=stay, player=use.acting)
        return _not_a_monster_there(stay) or bans.prohibition(duel, "change control", card=stay, source=use)

    def run(self, use: Use, action: Spec) -> bool:
        """A monster that was singled out, and has no zone to go to, is destroyed where it is."""
        word = action[self.word]
        if not isinstance(word, str) or "pointed_to_by" in action or self.limit(use, action) > 0:
            return super().run(use, action)
        stays = [stay for stay in references.cards(use, word) if stay.zone == "monsters"]
        stays = [stay for stay in stays if stay.controller != use.acting and not unaffected(use, stay)]
        stays = [each for each in stays if not bans.prohibition(use.duel, "change control", card=each, source=use)]
        if not stays:
            return super().run(use, action)
        moving.move(use.duel, stays, moving.GRAVEYARD, "destroy", "no room", rule="control.change")
        use.named["them"] = []
        return False

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        stays = self.as_many_as_fit(use, action, stays)
        lasting.begin(
            use,
            {"control": "you" if use.acting == use.player else "opponent"},
            stays,
            action.get("until"),
            announce=False,
        )
        changes.hand_over(use.duel, stays, "effect", use)
        if "until" in action:
            use.duel.remark(because("control.return", "until", cards=stays, until=action["until"], you=use.player))
        return stays


class SwapControl(CardVerb, word="swap_control"):
    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        return _not_a_monster_there(stay) or bans.prohibition(use.duel, "change control", card=stay, source=use)

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        if sorted(stay.controller for stay in stays) != ["A", "B"]:
            return []
        for stay in stays:
            word = "opponent" if stay.controller == use.player else "you"
            lasting.begin(use, {"control": word}, [stay], action.get("until"), announce=False)
        changes.hand_over(use.duel, stays, "effect", use)
        return stays


class Tie(CardVerb, word="tie"):
    """Makes a monster "that monster" to this card's continuous effects."""

    def run(self, use: Use, action: Spec) -> bool:
        # An unaffected monster is still tied, and feels the effects once its protection ends.
        return super().run(use, {**action, "makes_player": True})

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        source = use.follow(use.source)
        source.host = stays[0]
        use.duel.touch()
        use.duel.remark(because("effect.continuous", "tied", card=source, host=stays[0]))
        return stays[:1]


class Set(CardVerb, word="set"):
    def _summon(self, action: Spec, stay: Stay) -> tuple[CardVerb, Spec] | None:
        if "or_monster" not in action or stay.card.kind != "monster" or stay.on_field:
            return None
        return summoning.SpecialSummon(), {"special_summon": action["set"], "position": "set"}

    def limit(self, use: Use, action: Spec) -> int:
        found = (stay for each in self.objects(action) for stay in selectors.find(use, each).cards)
        if use.room_freed or any("Field" in stay.card.types or stay.card.kind == "monster" for stay in found):
            return offers.MANY
        return max(1, zones.spell_room(use.duel, use.acting))

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        if summon := self._summon(action, stay):
            return summon[0].refuses(use, summon[1], stay)
        needs_room = not (stay.on_field or use.room_freed or "Field" in stay.card.types)
        if needs_room and zones.spell_room(use.duel, use.acting) <= 0:
            return because("zone.limits", "spells-full", player=use.acting)
        return bans.prohibition(use.duel, "set spell or trap", use.acting, stay, use)

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        duel = use.duel
        for stay in stays:
            if summon := self._summon(action, stay):
                summon[0].apply(use, summon[1], [stay])
                continue
            if stay.on_field:
                changes.turn(duel, {stay: "set"}, "effect", use, "set.spell-trap")
                stay.spent = stay.activating = stay.never_arrived = False
                stay.set_turn = duel.turn
                continue
            if stay.unnamed and zones.spell_room(duel, use.acting) <= 0:
                reason = because("zone.limits", "field-spell-only", player=use.acting)
                raise Undecided(reason, use.step_number, Question("choose"))
            zone = moving.clear_place_for(duel, stay, use.acting)
            moving.move(duel, [stay], Place(zone, use.acting, "set"), "set", "effect", use, reveal=stay.zone == "deck")
        return stays
