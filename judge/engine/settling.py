"""What the game does by itself between plays and between links, without a chain."""

from __future__ import annotations

from itertools import combinations

from judge.cards.card import listed
from judge.engine import (
    bans,
    changes,
    choices,
    conditions,
    destruction,
    effects,
    gifts,
    happenings,
    lasting,
    moving,
    offers,
    parts,
    references,
    selectors,
    statics,
    stats,
    zones,
)
from judge.engine.board import Stay
from judge.engine.duel import Duel
from judge.engine.events import StatsChanged, because
from judge.engine.stops import Undecided
from judge.engine.use import Use

_MAX_ROUNDS = 60


def settle(duel: Duel) -> None:
    if duel.derived is duel.settled is not None and not duel.reactions and not duel.decked_out:
        return
    for _ in range(_MAX_ROUNDS):
        changes.check_winner(duel, by_card_too=True)
        if not _adjust(duel):
            if "negated" in statics.derived(duel).by_word:
                _forestall_immunities(duel)
            report_stats(duel)
            duel.settled = duel.derived
            return
    raise Undecided(
        because("policy.loop", "endless", cards=[stay for stay in duel.stays() if stay.face_up and stay.card.effects])
    )


def _adjust(duel: Duel) -> bool:
    """Makes the first change that is called for, and says whether there was one."""
    if gifts.refresh(duel) or _react(duel) or _drop_equips(duel):
        return True
    words, monsters = statics.derived(duel).by_word, duel.row("monsters")
    return (
        ("lapses" in words and _remove_lapsed(duel))
        or _revert_traps(duel, monsters)
        or _move_control(duel, monsters, "control" in words)
        or ("must_be" in words and _force_positions(duel, monsters))
        or _thin_out(duel, "monsters_share" in words or "monsters_differ_in" in words)
        or ("negated" in words and (_end_own_boosts(duel) or _end_own_holdings(duel)))
    )


def _react(duel: Duel) -> bool:
    if not duel.reactions:
        return False
    applied, reaction = duel.reactions.pop(0)
    if applied.spec.get("once"):
        lasting.end(duel, [applied])
    mark = len(duel.entries)
    reason = because("effect.continuous", "reacts", patterns=listed(applied.spec["each_time"]))
    duel.remark(conditions.stated(reaction, reason).under(applied.rule))
    duel.script.lend_apply_step(reaction)
    if not effects.carry_out(reaction, applied.spec["do"]) and not _shielded(duel, mark):
        del duel.entries[mark:]
    return True


def _shielded(duel: Duel, mark: int) -> bool:
    """A reaction that came to nothing is only worth telling when something stood in its way."""
    return any(rule.startswith("effect.") for entry in duel.entries[mark + 1 :] for rule in entry.rules)


def _drop_equips(duel: Duel) -> bool:
    loose = []
    for stay in duel.row("spells"):
        if stay.host is not None and (stay.host.gone or not stay.host.face_up):
            if stay.equipped:
                loose.append(stay)
            else:
                stay.host = None
    if loose:
        moving.move(duel, loose, moving.GRAVEYARD, "destroy", "lost monster", rule="equip.rules")
    return bool(loose)


def _remove_lapsed(duel: Duel) -> bool:
    """Cards whose own text does not let them stay as things stand."""
    for applied in statics.in_force(duel, "lapses"):
        use, destroying = applied.use.offshoot(), applied.spec["lapses"] == "destroyed"
        stays = [stay for stay in duel.stays() if statics.covers(applied, stay) and not stay.doomed]
        if _was_just_flipped_in_battle(duel, use.source):
            stays = [each for each in stays if each is not use.source]
        if destroying:
            stays = [each for each in stays if not bans.forbidding(duel, "be destroyed by effects", None, each, use)]
        if not stays:
            continue
        duel.remark(statics.barred(applied, "lapses", card=stays[0]))
        if destroying:
            destruction.by_effect(use, stays, moving.GRAVEYARD)
        else:
            moving.move(duel, stays, moving.GRAVEYARD, "send", "effect", use)
        return True
    return False


def _was_just_flipped_in_battle(duel: Duel, stay: Stay) -> bool:
    """Such a monster does not remove itself until after damage calculation."""
    battle = duel.battle
    flipped = battle is not None and battle.target is stay and battle.target_was_set
    return flipped and battle is not None and battle.timing in ("before-damage-calculation", "damage-calculation")


def _move_control(duel: Duel, monsters: list[Stay], any_held: bool) -> bool:
    for stay in monsters:
        holds = statics.applying_to(duel, "control", stay) if any_held else None
        rightful = references.players(holds[-1].use, holds[-1].spec["control"])[0] if holds else stay.keeper
        if rightful == stay.controller:
            continue
        if zones.main_room(duel, rightful) <= 0:
            moving.move(duel, [stay], moving.GRAVEYARD, "destroy", "no room", rule="control.return")
        else:
            changes.hand_over(duel, [stay], "effect" if holds else "rule", holds[-1].use if holds else None)
        return True
    return False


def _revert_traps(duel: Duel, monsters: list[Stay]) -> bool:
    """A Trap Monster that is turned face-down is a Set Trap again."""
    for stay in monsters:
        if stay.printed_trap is None or "Trap" not in stay.card.types:
            continue
        if stay.face_up:
            for applied in statics.applying_to(duel, "negated", stay):
                if parts.mentions(applied.spec, {"trap", "spell/trap"}):
                    raise Undecided(because("zone.trap-monster", "negated", card=stay, source=applied.use.source))
            continue
        room = zones.takes_spell_zone(duel, stay) or zones.spell_room(duel, stay.controller) > 0
        duel.remark(because("zone.trap-monster", "set-again" if room else "no-room", card=stay))
        place = moving.Place("spells", stay.controller, "set") if room else moving.GRAVEYARD
        moving.move(
            duel, [stay], place, "set" if room else "send", "rule", player=stay.controller, rule="zone.trap-monster"
        )
        return True
    return False


def _force_positions(duel: Duel, monsters: list[Stay]) -> bool:
    """The latest effect that dictates a monster's position wins."""
    for stay in monsters:
        forcing = (
            [] if stay.arriving or stay.card.arrows or not stay.face_up else statics.applying_to(duel, "must_be", stay)
        )
        if forcing and stay.position != forcing[-1].spec["must_be"]:
            positions = {stay: forcing[-1].spec["must_be"]}
            happenings.announce(duel, changes.turn(duel, positions, "effect", forcing[-1].use, "effect.continuous"))
            return True
    return False


def _thin_out(duel: Duel, any_limit: bool) -> bool:
    """Enforces limits on which monsters a player may control together."""
    for player in duel.turn_order if any_limit or duel.has_unique_cards else ():
        monsters = [stay for stay in duel.zone(player, "monsters") if stay.face_up and not stay.arriving]
        if len(monsters) < 2:
            continue
        for holder in monsters:
            if unique := holder.card.behaviour.get("only_one"):
                copies = [stay for stay in monsters if selectors.fits(Use(duel, holder, {}), unique, stay)]
                if len(copies) > 1 and not statics.negation(duel, holder):
                    moving.move(duel, copies[1:], moving.GRAVEYARD, "destroy", "only one", rule="effect.cannot")
                    return True
        for word in ("monsters_share", "monsters_differ_in"):
            for applied in statics.binding(duel, word, player):
                if excess := _excess(applied, word, player, monsters):
                    duel.remark(statics.barred(applied, word))
                    moving.move(duel, excess, moving.GRAVEYARD, "send", "rule", player=player, rule="effect.continuous")
                    return True
    return False


def _excess(applied: statics.Applied, word: str, player: str, monsters: list[Stay]) -> list[Stay]:
    """The monsters that must go. Those that stood there before a newcomer stay; otherwise their controller picks."""
    use, duel = applied.use.offshoot(), applied.use.duel
    traits = {stay: selectors.trait(use, applied.spec[word], stay) for stay in monsters}

    def allowed(kept: list[Stay]) -> bool:
        return len({traits[stay] for stay in kept}) == (1 if word == "monsters_share" else len(kept))

    if allowed(monsters):
        return []
    settled = [stay for stay in monsters if stay in duel.shown_stats and duel.shown_sides.get(stay) == player]
    if applied.since <= duel.settled_at and settled and allowed(settled):
        return [stay for stay in monsters if stay not in settled and not allowed([*settled, stay])] or monsters[-1:]
    keepable = [
        list(kept) for size in range(1, len(monsters)) for kept in combinations(monsters, size) if allowed(list(kept))
    ]
    fullest = [kept for kept in keepable if not any(allowed([*kept, other]) for other in monsters if other not in kept)]
    ways = [{stay for stay in monsters if stay not in kept} for kept in fullest]
    link = next((link for link in duel.chain if link.source is applied.use.source and link.step), None)
    if link:
        use.step, use.step_number, use.answers = link.step, link.step_number, link.answers
    duel.script.lend_apply_step(use)
    use.acting = player
    choice = offers.offer(use, "choose", {"is": ["face-up", "monster"], "of": "player", "count": "any"}, lambda _: None)
    sizes = sorted({len(way) for way in ways})
    return choices.pick(
        use,
        choice._replace(
            sizes=sizes, allows=lambda stays: set(stays) in ways, spec={**choice.spec, "count": {"one_of": sizes}}
        ),
    )


def _end_own_boosts(duel: Duel) -> bool:
    """A change that a monster gave itself ends once its effects are negated."""
    ended = [
        applied
        for applied in duel.lingering
        if applied.own_boost and applied.card and not applied.card.gone
        if statics.negation(duel, applied.card)
    ]
    lasting.end(duel, ended)
    return bool(ended)


def _end_own_holdings(duel: Duel) -> bool:
    """The counters and monsters that a card holds by its own effect go once it is negated."""
    for stay in duel.stays():
        for counter, number in stay.counters.items():
            own = counter == "Spell" or counter in stay.card.behaviour.get("holds", ())
            if own and statics.negation(duel, stay):
                duel.remark(because("counter.rules", "negated", card=stay, word=counter))
                changes.change_counters(duel, stay, counter, -number, "rule")
                return True
        host = stay.host if stay.equipped_by_host and stay.card.kind == "monster" else None
        if host and _equips_only_to_itself(host) and statics.negation(duel, host):
            duel.remark(because("equip.rules", "host-negated", card=stay, host=host))
            moving.move(duel, [stay], moving.GRAVEYARD, "destroy", "maintenance", rule="equip.rules")
            return True
    return False


def _equips_only_to_itself(host: Stay) -> bool:
    actions = [action for effect in host.card.effects for action in parts.every_action(effect.get("do"))]
    return {str(each.get("to")) for each in actions if each.get("equip", "self") != "self"} == {"self"}


def _forestall_immunities(duel: Duel) -> None:
    """A monster that is negated now does not shake that off when the condition of its immunity comes true."""
    for stay in duel.row("monsters"):
        for applied in stay.statics or ():
            if "unaffected_by" in applied.spec and applied.conditions:
                negation = statics.negation(duel, stay)
                applied.forestalled_by = negation.use if negation else None


def _explain_negated_arrival(duel: Duel, stay: Stay) -> None:
    negation = statics.negation(duel, stay) if stay.digest.continuous else None
    if negation and negation.card is None:
        duel.remark(because("negate.monster", "arrives-negated", card=stay, source=negation.use.source))


def report_stats(duel: Duel, silently: bool = False) -> None:
    shown, sides, earlier = {}, {}, duel.shown_stats
    for stay in duel.row("monsters"):
        if stay.position == "set" or stay.arriving:
            continue
        now = shown[stay] = stats.current(duel, stay)
        sides[stay] = stay.controller
        if silently or earlier.get(stay) is now:
            continue
        before = earlier.get(stay, stay.digest.stats)[:2]
        if now[:2] != before:
            duel.log(StatsChanged(stay.seen(), before, now[:2]), "stats.changes")
        if stay not in earlier:
            _explain_negated_arrival(duel, stay)
    duel.shown_stats, duel.shown_sides = shown, sides
    duel.settled_at = duel.tick()
