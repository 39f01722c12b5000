"""What card effects change about Tributes and Normal Summons."""

from __future__ import annotations

from judge.cards.card import Card, Spec, listed
from judge.engine import conditions, offers, selectors, statics, stats
from judge.engine.board import Stay
from judge.engine.duel import Duel
from judge.engine.events import Reason, because
from judge.engine.use import Use

_LEVELS_OF_A_FURTHER_TRIBUTE = (5, 7)


def with_borrowed(use: Use, choice: offers.Offer) -> offers.Offer:
    if choice.spec.get("of") not in ("player", "you") or "field" not in listed(choice.spec.get("in", "field")):
        return choice
    lent = [
        (applied.card, applied.spec["tributable"])
        for applied in statics.in_force(use.duel, "tributable")
        if applied.card and applied.use.player == use.acting and applied.card.controller != use.acting
    ]
    description = {key: value for key, value in choice.spec.items() if key != "of"}
    borrowed = [stay for stay, _ in lent if selectors.fits(use, description, stay)]
    required = [stay for stay, duty in lent if duty == "must"]

    def objection(stays: list[Stay]) -> Reason | None:
        if not required or any(stay in stays for stay in required):
            return None
        return because("effect.lingering", "must-tribute", card=required[0], player=use.acting)

    return choice._replace(
        cards=choice.cards + borrowed,
        allows=lambda stays: choice.allows(stays) and not objection(stays),
        objection=objection,
    )


def offer(use: Use, wanted: Spec, refusal: offers.Refusal, setting: bool, summoned: Stay | None = None) -> offers.Offer:
    """The choice of Tributes for a Normal Summon or Set, of the effect's own card by default."""
    duel, monster = use.duel, summoned or use.source
    limits = statics.applying_to(duel, "tributes_only", monster)

    def unfit(stay: Stay) -> Reason | None:
        for applied in limits:
            binds = not setting or applied.spec.get("or_set")
            if binds and selectors.fits(applied.use, applied.spec["tributes_only"], stay, peek=True) is False:
                return because("summon.tribute", "not-such", card=stay, source=applied.use.source)
        return refusal(stay)

    for applied in () if setting else statics.applying_to(duel, "also_tributes", monster):
        kinds = wanted.get("any", [{"is": "monster"}])
        wanted = {"of": wanted["of"], "count": wanted["count"], "any": [*kinds, applied.spec["also_tributes"]]}
    return with_borrowed(use, offers.offer(use, "cost", wanted, unfit))


def usual_number(level: int | None, card: Card) -> int:
    """How many Tributes a Normal Summon takes."""
    return int(card.behaviour.get("tributes", sum((level or 0) >= least for least in _LEVELS_OF_A_FURTHER_TRIBUTE)))


def needed_for(duel: Duel, stay: Stay) -> int:
    return usual_number(stats.current(duel, stay).level, stay.card)


def other_way(use: Use, setting: bool, usual: int) -> statics.Applied | None:
    """The effect that lets the monster be Normal Summoned with as many Tributes as the step names."""
    named = len(use.step.tribute) if use.step else 0
    ways = [
        applied
        for applied in statics.derived(use.duel).by_word.get("tributes_needed", ())
        if statics.covers(applied, use.source) and (not setting or applied.spec.get("or_set"))
        if applied.spec.get("in_place_of", usual) == usual
        if use.duel.used[applied.tally(applied.use.source)] < applied.spec.get("times_a_turn", 1)
        if applied.spec["tributes_needed"] != usual
        and conditions.all_hold(applied.use, applied.conditions) is not False
    ]
    fitting = [each for each in ways if each.spec["tributes_needed"] == named]
    if not fitting and not named and len(use.duel.zone(use.player, "monsters")) < usual:
        fitting = [each for each in ways if each.spec["tributes_needed"] < usual]
    fitting.sort(key=lambda each: not _has_tributes(use, each))
    for applied in fitting[:1]:
        for condition in applied.conditions:
            if conditions.holds(applied.use, condition) is None:
                use.suppose(
                    conditions.stated(applied.use, because("activation.condition", "holds", condition=condition))
                )
        use.duel.used[applied.tally(applied.use.source)] += "times_a_turn" in applied.spec
        use.duel.remark(statics.barred(applied, "tributes_needed", card=use.source))
        return applied
    return None


def usable_tributes(way: statics.Applied) -> list[Stay]:
    """Found in the words of the card that allows them, which need not be the one that is Summoned."""
    return selectors.find(way.use, {"is": "monster", "of": "you", **way.spec.get("using", {})}, peek=True).cards


def _has_tributes(use: Use, way: statics.Applied) -> bool:
    usable = usable_tributes(way)
    return all(any(stay.answers_to(name) for stay in usable) for name in (use.step.tribute if use.step else ()))
