"""The plays that start no chain: Summoning, Setting and changing position."""

from __future__ import annotations

from collections.abc import Callable

from judge.dispute.schema import Step
from judge.engine import (
    arrival,
    bans,
    changes,
    choices,
    doubts,
    extra_summons,
    happenings,
    lasting,
    moving,
    naming,
    offers,
    statics,
    stats,
    traits,
    tributes,
    windows,
    zones,
)  # fmt: skip
from judge.engine.board import Stay
from judge.engine.duel import Duel
from judge.engine.events import Reason, because
from judge.engine.happenings import Happening
from judge.engine.moving import Place
from judge.engine.stops import Illegal, Question, Undecided
from judge.engine.use import Use


def require(reason: Reason | None) -> None:
    if reason:
        raise Illegal(reason)


def begin(
    duel: Duel, step: Step, places: tuple[str, ...], refusal: Callable[[Stay], Reason | None] | None = None
) -> Use:
    """Finds the step's card, preferring a copy for which the play is legal."""
    stays = naming.subject(duel, step, places)
    if step.by != duel.turn_player:
        raise Illegal(because("timing.open-state", "not-turn-player", player=step.by))
    if not duel.phase.startswith("main"):
        raise Illegal(because("timing.open-state", "main-phase-only", phase=duel.phase))
    stay = next((stay for stay in stays if not refusal or not refusal(stay)), stays[0])
    require(refusal(stay) if refusal else None)
    if stay.unidentified and not stay.unnamed and step.verb != "switch":
        raise doubts.unidentified(stay)
    use = Use(duel, stay, {})
    use.take_step(step, duel.script.taken)
    use.live, use.cause = True, "cost"
    duel.phase_untouched = False
    return use


def normal_summon(duel: Duel, step: Step) -> None:
    named = naming.named_cards(duel, step, ("hand", "monsters"))
    if named and all(stay.on_field and stay.face_up and "Gemini" in stay.card.types for stay in named):
        _summon_again(begin(duel, step, ("monsters",), _already_summoned_again))
    else:
        _summon_or_set(begin(duel, step, ("hand",)), setting=False)


def _already_summoned_again(stay: Stay) -> Reason | None:
    return because("summon.normal", "already-again", card=stay) if stay.summoned_again else None


def _summon_again(use: Use) -> None:
    duel, stay = use.duel, use.source
    _require_normal_summon(use, setting=False)
    duel.sides[use.player].normal_summons += 1
    duel.record("normal summon", use.player, stay)
    duel.new_group(because("trigger.missed-timing", "summon", card=stay))
    duel.remark(because("summon.normal", "again", card=stay))
    stay.summoned, stay.summoned_again, stay.arriving = frozenset({"normal"}), True, True
    duel.touch()
    attempt_summon(use, stay, stay)


def set_card(duel: Duel, step: Step) -> None:
    use = begin(duel, step, ("hand",))
    stay = use.source
    as_spell = stay.card.behaviour.get("set_as_spell") and step.position != "defense" and not step.tribute
    if stay.card.kind == "monster" and not as_spell:
        _summon_or_set(use, setting=True)
        return
    require(bans.prohibition(duel, "set spell or trap", use.player, stay))
    if "Field" not in stay.card.types and zones.spell_room(duel, use.player) <= 0:
        raise Illegal(because("zone.limits", "spells-full", player=use.player))
    require(zones.slot_refusal(duel, use.player, "spells", step.zone, stay))
    place = Place(moving.clear_place_for(duel, stay, use.player), use.player, "set", slot=step.zone)
    moving.move(duel, [stay], place, "set", "rule", player=use.player, rule="set.spell-trap")
    duel.record("set spell or trap", use.player, stay)
    windows.respond(duel)


def _require_normal_summon(use: Use, setting: bool, tributing: bool = False) -> None:
    duel, stay, player = use.duel, use.source, use.player
    side = duel.sides[player]
    if side.normal_summons > extra_summons.granted(use, setting, tributing):
        raise Illegal(because("summon.normal", "already-used", player=player, card=stay))
    if "normal_summon" in side.unknown_past and not side.normal_summons:
        use.suppose(because("summon.normal", "not-used-yet", player=player))
    require(bans.prohibition(duel, "set monster" if setting else "normal summon", player, stay))
    require(None if setting else arrival.over_limit(duel, player, "normal"))


def _summon_or_set(use: Use, setting: bool) -> None:
    duel, stay, player = use.duel, use.source, use.player
    side = duel.sides[player]
    if not stay.unnamed and (stay.card.kind != "monster" or not traits.normal_summonable(stay)):
        raise Illegal(because("summon.normal", "cannot-be", card=stay))
    _require_normal_summon(use, setting, tributing=True)
    if doubts.is_unknown(stay):
        raise Undecided(because("card.unknown", "summoned", card=stay), question=Question("cards"))
    way = tributes.other_way(use, setting, tributes.needed_for(duel, stay))
    given = _tributes(use, setting, way)
    if not given and side.normal_summons:
        _require_normal_summon(use, setting)
    if given and not setting:
        require(bans.prohibition(duel, "tribute summon", player, stay))
    purpose = ("tribute", stay)
    moving.move(
        duel, given, moving.GRAVEYARD, "tribute", "summon", player=player, rule="summon.tribute", purpose=purpose
    )
    side.normal_summons += 1
    duel.new_group(because("trigger.missed-timing", "summon", card=stay))
    ways = {"set"} if setting else {"normal", "tribute"} if given else {"normal"}
    rule = "summon.tribute" if given else "summon.normal"
    monster = arrival.place(use, [stay], player, "set" if setting else "attack", ways, "", rule)[0]
    monster.materials_used = tuple(each.next or each for each in given)
    if way and "gives" in way.spec:
        lasting.begin(Use(duel, monster, {"kind": "continuous"}), way.spec["gives"], [monster], None)
    if setting:
        monster.summoned = frozenset({"normal", "tribute"} if given else {"normal"})
        duel.record("set monster", player, stay)
        windows.respond(duel)
    else:
        attempt_summon(use, monster, stay)


def _tributes(use: Use, setting: bool, way: statics.Applied | None) -> list[Stay]:
    duel, stay = use.duel, use.source
    assert use.step is not None
    level, named = stats.current(duel, stay).level or 0, len(use.step.tribute)
    needed = named if stay.unnamed else way.spec["tributes_needed"] if way else tributes.needed_for(duel, stay)
    wanted = {"is": "monster", "of": "you", "count": needed}
    usable = tributes.usable_tributes(way) if way and "using" in way.spec else None
    wrong_number = because("summon.tribute", "wrong-number", card=stay, level=level, number=needed, given=named)
    if named and named != needed:
        raise Illegal(wrong_number)

    def refusal(tribute: Stay) -> Reason | None:
        if way and usable is not None and tribute not in usable and not tribute.unnamed:
            return because("summon.tribute", "not-such", card=tribute, source=way.use.source)
        return bans.kept_from_summon(duel, ("be tributed", "be tributed for a summon"), tribute, stay, "tribute", use)

    def no_place(given: list[Stay]) -> Reason | None:
        with moving.set_aside(use.duel, given):
            if zones.main_room(duel, use.player) <= 0:
                return because("zone.limits", "monsters-full", player=use.player)
            crowded = None if setting else arrival.crowded_out(duel, stay, use.player)
            return crowded or zones.slot_refusal(
                duel, use.player, "monsters", use.step.zone if use.step else None, stay
            )

    given: list[Stay] = []
    if needed:
        choice = tributes.offer(use, wanted, refusal, setting)
        if reason := offers.shortfall(use, choice):
            too_few = because("summon.tribute", "too-few", card=stay, level=level, number=needed, player=use.player)
            raise Illegal(reason if choice.refused else too_few)
        given = choices.pick(use, choice)
        choices.account_for(use, "cost", wanted=True)
    require(no_place(given))
    return given


def attempt_summon(use: Use, monster: Stay, before: Stay, flip: list[Happening] | None = None) -> None:
    complete_summon(use, monster, before, flip)
    windows.respond(use.duel)


def complete_summon(use: Use, monster: Stay, before: Stay, flip: list[Happening] | None = None) -> None:
    """A Summon that starts no chain can be negated before it succeeds."""
    duel = use.duel
    ways = {"flip"} if flip is not None else monster.summoned
    attempt = duel.summoning = Happening("would_summon", monster, before, use.player, ways)
    attempt.time, attempt.turn = duel.tick(), duel.turn
    duel.history.append(attempt)
    group = duel.group
    windows.offer_to_negate_summon(duel)
    duel.summoning = None
    if monster.gone or monster.never_arrived:
        _after_negation(use, attempt, flip is not None)
    else:
        monster.arriving, monster.since = False, duel.tick()
        duel.touch()
        if duel.group != group:
            duel.new_group(because("trigger.missed-timing", "summon", card=monster))
        happenings.announce(duel, [Happening("summoned", monster, before, use.player, ways), *(flip or ())])
        doubts.notice_field(duel)


def _after_negation(use: Use, attempt: Happening, flipped: bool) -> None:
    duel, monster = use.duel, attempt.card
    assert monster is not None
    attempt.undone = True
    if not monster.gone:
        moving.move(duel, [monster], moving.GRAVEYARD, "send", "rule", rule="summon.negated")
    if flipped:
        duel.assume(because("summon.negated", "flip-unsure", card=monster))
        return
    if monster.next:
        monster.next.proper = False
    if any(deed.card is attempt.before for deed in duel.deeds) and not duel.switch("negated_summon_counts"):
        duel.deeds = [deed for deed in duel.deeds if deed.card is not attempt.before]


def position_refusal(duel: Duel, stay: Stay, flipping: bool) -> Reason | None:
    if flipping and stay.position != "set":
        return because("summon.flip", "not-face-down", card=stay)
    if not flipping and stay.position == "set":
        return because("summon.flip", "is-face-down", card=stay)
    if stay.card.arrows:
        return because("position.link", "never", card=stay)
    if stay.arrived_turn == duel.turn:
        return because("position.change", "just-arrived", card=stay)
    if stay.switched_turn == duel.turn:
        return because("position.change", "already-changed", card=stay)
    if stay.attacks:
        return because("position.change", "has-attacked", card=stay)
    if reason := bans.prohibition(duel, "change position", card=stay):
        return reason
    if not flipping:
        return None
    reason = bans.prohibition(duel, "flip summon", stay.controller, stay) or arrival.over_limit(
        duel, stay.controller, "flip"
    )
    return reason or arrival.crowded_out(duel, stay, stay.controller)


def flip_summon(duel: Duel, step: Step) -> None:
    use = begin(duel, step, ("monsters",), lambda stay: position_refusal(duel, stay, flipping=True))
    stay = use.source
    stay.switched_turn, stay.arriving = duel.turn, True
    duel.new_group(because("trigger.missed-timing", "summon", card=stay))
    duel.record("flip summon", use.player, stay)
    stay.summoned |= {"flip"}
    attempt_summon(use, stay, stay, changes.turn(duel, {stay: "attack"}, "flip summon", None, "summon.flip"))


def switch(duel: Duel, step: Step) -> None:
    stay = begin(duel, step, ("monsters",), lambda stay: position_refusal(duel, stay, flipping=False)).source
    stay.switched_turn = duel.turn
    duel.new_group(because("trigger.missed-timing", "switch", card=stay))
    position = "defense" if stay.position == "attack" else "attack"
    happenings.announce(duel, changes.turn(duel, {stay: position}, "switch", None, "position.change"))
    windows.respond(duel)
