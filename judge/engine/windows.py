"""Runs a window: triggers, then fast effects, chain after chain, until both players pass."""

from __future__ import annotations

from judge.dispute.schema import Step
from judge.dispute.zones import ZONES
from judge.engine import activation, doubts, naming, plays, resolution, settling, timing, triggers
from judge.engine.duel import Duel, Window
from judge.engine.events import Reason, because
from judge.engine.stops import Illegal, Question, Undecided
from judge.engine.use import Use

_REPEATS_OF_A_LOOP = 3
_MAX_UNASKED_CHAINS = 400


def respond(duel: Duel, name: str = "response", one_chain_of_triggers: bool = False) -> None:
    chains = 0
    while True:
        settling.settle(duel)
        duel.window = Window(name, duel.waiting, duel.group, chains)
        duel.waiting = []
        triggers.put_on_chain(duel)
        if not duel.chain and (one_chain_of_triggers or not start_chain(duel)):
            return
        finish_chain(duel)
        if one_chain_of_triggers:
            duel.waiting = []
            return
        _watch_for_loop(duel)
        chains += 1


def offer_to_negate_summon(duel: Duel) -> None:
    """Triggers wait through this window, and only an effect that would negate the Summon may start a chain."""
    assert duel.summoning is not None and duel.summoning.card is not None
    monster = duel.summoning.card
    duel.window = Window("summon-attempt")
    while not (monster.gone or monster.never_arrived):
        step = duel.script.peek()
        if step is None or step.verb not in ("activate", "chain") or step.at != "summon-attempt":
            break
        activate_next_step(duel)
        finish_chain(duel)


def start_chain(duel: Duel) -> bool:
    """Activates the next step as Chain Link 1, if it belongs in this window."""
    script, window = duel.script, duel.window
    script.offer_pause()
    step = script.peek()
    if step is None or step.verb not in ("activate", "chain") or not script.may_act:
        return False
    if step.at != window.name and (step.at is not None or _waits(duel, step)):
        return False
    activate_next_step(duel)
    return True


def _waits(duel: Duel, step: Step) -> bool:
    """Whether a step that names no window is for a later one."""
    uses = naming.meanings(duel, step, duel.script.taken + 1)
    # `chain` may be waiting for a mandatory trigger to answer, and a card with only triggers for its moment.
    slow = any(timing.speed(use) == 1 for use in uses)
    may_wait = slow or (duel.battle is not None and (step.verb == "chain" or not uses) and duel.script.refusal is None)
    return may_wait and all(map(activation.why_not, uses))


def activate_next_step(duel: Duel) -> None:
    script = duel.script
    refusal, logged = script.refusal, len(duel.entries)
    step = script.take()
    uses = naming.meanings(duel, step, script.taken)
    if all(map(activation.misplaced, uses)) and _has_trigger_here(duel, step):
        uses = []
    picked = naming.choose(uses, script.taken) if uses else refusal or no_such_effect(duel, step)
    if isinstance(picked, Reason):
        script.left_no_trace = not duel.partial and len(duel.entries) == logged
        raise Illegal(
            refusal
            if refusal and not any(naming.suits(use, step) and not activation.misplaced(use) for use in uses)
            else picked
        )
    if step.verb == "chain" and not duel.chain:
        duel.remark(because("chain.build", "starts-chain", card=picked.source))
    elif timing.speed(picked) == 1 and duel.window.name != "open":
        duel.remark(because("timing.ignition-priority", "goes-first", card=picked.source, player=picked.player))
    activation.activate(picked)


def _has_trigger_here(duel: Duel, step: Step) -> bool:
    stays = naming.named_cards(duel, step)
    uses = [Use(duel, stay, effect) for stay in stays for effect in activation.printed_effects(stay.card)]
    return any(timing.is_trigger(use) and naming.is_meant(use, step) and not activation.misplaced(use) for use in uses)


def no_such_effect(duel: Duel, step: Step) -> Reason:
    """Why a step that asks for a trigger, or for a card with nothing else to activate, never had its moment."""
    stays = naming.named_cards(duel, step)
    if not stays:
        raise naming.not_there(duel, step, ())
    stay = max(stays, key=lambda stay: (stay.since, stay.on_field))
    if doubts.is_unknown(stay):
        raise Undecided(because("card.unknown", "activated", card=stay), question=Question("cards"))
    uses = [Use(duel, stay, effect) for effect in activation.printed_effects(stay.card)]
    wanted = [use for use in uses if timing.is_trigger(use) and naming.is_meant(use, step)]
    if not wanted:
        return because("activation.condition", "no-trigger" if uses else "no-effect", card=stay)
    return because("trigger.wait", "never-offered", card=stay, effects=[use.effect for use in wanted], you=step.by)


def finish_chain(duel: Duel) -> None:
    script = duel.script
    while True:
        triggers.add_mandatory_responses(duel)
        script.offer_pause()
        step = script.peek()
        if step and step.verb in ("chain", "trigger") and duel.window.offered and triggers.add_from_hand(duel, step):
            continue
        if step is None or step.verb != "chain":
            break
        activate_next_step(duel)
    resolution.resolve_chain(duel)
    if begun := duel.summon_after_chain:
        duel.summon_after_chain = None
        plays.complete_summon(*begun)


def _watch_for_loop(duel: Duel) -> None:
    """Mandatory effects that bring back the same board, with no step in between, would go on for ever."""
    duel.positions_seen[duel.script.taken] += 1
    if duel.positions_seen[duel.script.taken] == 1:
        return
    board = tuple((stay.name, stay.controller, stay.zone, stay.position) for stay in duel.stays(ZONES))
    position = duel.script.taken, duel.turn, duel.phase, duel.sides["A"].lp, duel.sides["B"].lp, tuple(sorted(board))
    duel.positions_seen[position] += 1
    if (
        duel.positions_seen[position] >= _REPEATS_OF_A_LOOP
        or duel.positions_seen[duel.script.taken] > _MAX_UNASKED_CHAINS
    ):
        cards = list(
            {link.source.name: link.source for chain in duel.chains[-_REPEATS_OF_A_LOOP:] for link in chain}.values()
        )
        if duel.switch("loop_start_illegal"):
            raise Illegal(because("policy.loop", "may-not-start", cards=cards))
        raise Undecided(because("policy.loop", "endless", cards=cards))
