"""Verbs that Summon with materials or Tributes."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from judge.cards.card import Spec
from judge.engine import (
    arrival,
    bans,
    choices,
    conditions,
    materials,
    moving,
    offers,
    parts,
    references,
    selectors,
    stats,
    traits,
    tributes,
    zones,
)
from judge.engine.actions import unlisted
from judge.engine.actions.registry import (
    CardVerb,
    Verb,
    earlier_actions,
)
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.stops import Illegal, Undecided
from judge.engine.use import Use


class SummonWithMaterials(Verb, word="summon"):
    """A Fusion, Ritual, Synchro, Xyz or Link Summon made by an effect."""

    def _monsters(self, use: Use, action: Spec) -> offers.Offer:
        kind = action["summon"]
        wanted = action.get("monster", {})
        spec = {"in": "hand" if kind == "Ritual" else "extra", "is": [kind, "monster"]}
        spec |= {"any": [wanted]} if wanted else {}
        spec |= {"in": wanted["in"]} if "in" in wanted else {}

        def refusal(monster: Stay) -> Reason | None:
            offer = materials.offer(use, kind, monster, action, "choose")
            if next(offers.possible_sets(offer), None) is not None:
                return None
            with moving.set_aside(use.duel, offer.cards):
                barred = arrival.special_refusal(use, monster, kind.lower())
            if barred or offer.found.complete:
                return barred or because("summon.special", "no-materials", card=monster)
            use.suppose(because("summon.special", "has-materials", card=monster, player=use.acting))
            return None

        choice = offers.offer(use, "choose", spec, refusal)
        return unlisted.vetted(choice, lambda stay: bans.prohibition(use.duel, "special summon", use.acting, stay, use))

    def check(self, use: Use, action: Spec) -> Reason | None:
        if not use.number and _materials_come_later(use, action):
            return None
        return offers.shortfall(use, self._monsters(use, action))

    def _was_it_legal(self, use: Use, action: Spec, choice: offers.Offer) -> None:
        """A Summon that could not be tried on activation, and now fails, may show that the activation was illegal."""
        if use.mandatory or not use.number or action.keys() & {"optional", "if"}:
            return
        if use.number == len(use.duel.chain):
            reason = because("activation.possible", "no-summon-after", selector=choice.spec)
            raise Illegal(conditions.stated(use, reason), use.step_number)
        if len(selectors.find(use, action["using"]).cards) >= action["using"].get("count", 0):
            raise Undecided(because("activation.possible", "summon-after-unsure", card=use.source), use.step_number)

    def run(self, use: Use, action: Spec) -> bool:
        kind, choice = action["summon"], self._monsters(use, action)
        picked = choices.pick(use, choice)
        if not picked:
            if _materials_come_later(use, action):
                self._was_it_legal(use, action, choice)
            nothing = conditions.stated(use, because("chain.resolution", "none-left", selector=choice.spec))
            use.duel.remark(next(iter(choice.refused.values()), nothing))
            return False
        stays = choices.pick(use, materials.offer(use, kind, picked[0], action, "choose"))
        monster = materials.summon(use, kind, picked[0], stays, action)
        arrival.with_statics(use, action, [monster])
        if kind in ("Fusion", "Ritual"):
            arrival.announce(use, [monster], picked, use)
        else:
            _announce_after_effect(use, monster, picked[0])
        use.named["them"] = use.named[action.get("as", "them")] = picked
        return True


def _materials_come_later(use: Use, action: Spec) -> bool:
    """Whether a Summon right after the effect goes by its targets, or by monsters that it has yet to bring."""
    if action["summon"] in ("Fusion", "Ritual"):
        return False
    brought = any(each.keys() & {"special_summon", "token", "take_control"} for each in earlier_actions(use, action))
    return brought or parts.mentions(action, references.TARGETS)


def _announce_after_effect(use: Use, monster: Stay, before: Stay) -> None:
    """A Summon made right after Chain Link 1 is outside the chain, so it can be negated."""
    duel, step = use.duel, use.duel.script.peek()
    if use.number == 1 and step is not None and step.at == "summon-attempt":
        monster.arriving = True
        duel.summon_after_chain = use, monster, before
    else:
        arrival.announce(use, [monster], [before], None)


class NormalSummon(CardVerb, word="normal_summon"):
    defaults: ClassVar[Mapping[str, Any]] = {"in": "hand"}

    def _sets(self, use: Use, action: Spec) -> bool:
        return "or_set" in action and use.step is not None and use.step.position == "defense"

    def _tributes(self, use: Use, stay: Stay) -> offers.Offer:
        def refusal(tribute: Stay) -> Reason | None:
            deeds = ("be tributed", "be tributed for a summon")
            return bans.kept_from_summon(use.duel, deeds, tribute, stay, "tribute", use)

        wanted = {"is": "monster", "of": "player", "count": tributes.needed_for(use.duel, stay)}
        return tributes.offer(use, wanted, refusal, False, stay)._replace(key="choose")

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        duel, needed = use.duel, tributes.needed_for(use.duel, stay)
        if stay.zone != "hand" or not (stay.unnamed or traits.normal_summonable(stay)):
            return because("summon.normal", "cannot-be", card=stay)
        level = stats.current(duel, stay).level or 0
        if action.get("tributing") and not needed and not stay.unnamed:
            return because("summon.tribute", "wrong-number", card=stay, level=level, number=0, given=1)
        if self._sets(use, action):
            barred = bans.prohibition(duel, "set monster", use.acting, stay)
        else:
            barred = bans.prohibition(duel, "normal summon", use.acting, stay)
            barred = barred or arrival.over_limit(duel, use.acting, "normal")
        if barred:
            return barred
        if needed:
            choice = self._tributes(use, stay)
            if choice.found.complete and next(offers.possible_sets(choice), None) is None:
                return because("summon.tribute", "too-few", card=stay, level=level, number=needed, player=use.acting)
            return None
        if not use.room_freed and zones.main_room(duel, use.acting) <= 0:
            return because("zone.limits", "monsters-full", player=use.acting)
        return arrival.crowded_out(duel, stay, use.acting)

    def run(self, use: Use, action: Spec) -> bool:
        # The Summon is the player's, so being unaffected does not stop it.
        return super().run(use, {**action, "makes_player": True})

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        duel, stay = use.duel, stays[0]
        given = choices.pick(use, self._tributes(use, stay))
        moving.move(
            duel, given, moving.GRAVEYARD, "tribute", "summon", player=use.acting, rule="summon.tribute",
            purpose=("tribute", stay),
        )  # fmt: skip
        duel.new_group(because("trigger.missed-timing", "summon", card=stay))
        ways, rule = ({"normal", "tribute"}, "summon.tribute") if given else ({"normal"}, "summon.normal")
        spent = tuple(each.next or each for each in given)
        if self._sets(use, action):
            where = moving.Place("monsters", use.acting, "set")
            monster = moving.move(duel, [stay], where, "set monster", "rule", use, rule="summon.normal")[0]
            monster.summoned, monster.materials_used = frozenset(ways), spent
            duel.record("set monster", use.acting, stay)
            return [stay]
        monster = arrival.place(use, [stay], use.acting, "attack", ways, "", rule)[0]
        monster.materials_used = spent
        _announce_after_effect(use, monster, stay)
        return [stay]
