"""Finds the effects that have triggered, and puts them on a chain in the right order."""

from __future__ import annotations

from itertools import takewhile

from judge.cards.card import TRIGGER_KINDS, Spec, events_of, listed
from judge.dispute.schema import Step
from judge.engine import activation, conditions, happenings, naming, open_points, parts, references
from judge.engine.board import FIELD, Stay
from judge.engine.duel import Duel
from judge.engine.events import Reason, because
from judge.engine.happenings import Happening
from judge.engine.stops import Illegal
from judge.engine.use import Use
from judge.memo import per_object

_WATCHING_ZONES = (*FIELD, "hand", "graveyard", "banished")
_FLIPPED: Spec = {"flipped": "self"}


def _patterns(effect: Spec) -> tuple[list[Spec], list[Spec]]:
    """Those that must be the last thing to happen, and those that need not."""
    if effect["kind"] == "flip":
        return [], [_FLIPPED]
    when, after = listed(effect.get("when")), listed(effect.get("after"))
    return (when, after) if effect.get("optional") else ([], when + after)


@per_object
def _kinds_awaited(effect: Spec) -> frozenset[str]:
    when, after = _patterns(effect)
    return frozenset(map(happenings.kind_of, when + after))


def _arrived_with(stay: Stay, happening: Happening, own: list[Happening]) -> bool:
    """A card was not yet in its place for what was moved or Summoned together with it."""
    if not own or happening.card is stay or stay.zone == "hand" or happening.kind not in ("moved", "summoned"):
        return False
    if happening.kind == "summoned" and "flip" in happening.how:
        return False
    return any((each.kind, each.group) == (happening.kind, happening.group) for each in own)


def _witnessed(stay: Stay, effect: Spec, happening: Happening, own: list[Happening]) -> bool:
    """A card sees what happens to itself (`own`), and what happens while it is where the effect works."""
    if happening.card is stay and happening.kind == "moved":
        patterns = events_of(effect)
        watches_others = not parts.mentions(patterns, {"self"})
        if stay.on_field and not watches_others and any("moved" in each for each in patterns):
            return stay.face_up and stay.works_from_here(effect)
        if watches_others and "from" in effect and stay.zone in ("graveyard", "banished"):
            return False
        return not stay.on_field and ("from" not in effect or stay.zone in listed(effect["from"]))
    if stay.gone and happening.card is not stay:
        return False
    if effect["kind"] == "flip" and happening.silent_flip:
        return False
    arrived_in_time = stay.zone == "hand" or happening.card is stay or stay.since < happening.time
    return (
        arrived_in_time
        and not _arrived_with(stay, happening, own)
        and stay.works_from_here(effect)
        and not stay.activating
        and (stay.position != "set" or happening.card is stay)
    )


def find(duel: Duel) -> None:
    """Fills the window with the triggers that are offered, and with those that met their condition in vain."""
    window = duel.window
    if duel.partial and not duel.history:
        _suppose_triggered(duel)
    if not window.fresh:
        return
    subjects: dict[Stay, list[Happening]] = {}
    kinds = set()
    for happening in window.fresh:
        kinds.add(happening.kind)
        if happening.card and happening.kind not in happenings.LINK_EVENTS:
            subjects.setdefault(happening.card, []).append(happening)
    onlookers = [stay for stay in duel.stays(_WATCHING_ZONES) if stay.zone in stay.digest.triggers_from]
    for stay in dict.fromkeys([*subjects, *onlookers]):
        own = subjects.get(stay, [])
        for effect in stay.digest.triggers if own else stay.digest.triggers_from[stay.zone]:
            awaited = _kinds_awaited(effect)
            if awaited.isdisjoint(kinds):
                continue
            seen = [each for each in window.fresh if each.kind in awaited and _witnessed(stay, effect, each, own)]
            if not seen:
                continue
            use = Use(duel, stay, effect)
            when, after = _patterns(effect)
            in_time = happenings.matching(use, when, [each for each in seen if each.group == duel.group])
            use.happenings = in_time + happenings.matching(use, after, seen)
            if use.happenings:
                reason = _lost(use)
            elif late := happenings.matching(use, when, seen):
                use.happenings = late
                reason = conditions.stated(
                    use, because("trigger.missed-timing", "missed", patterns=when, last=duel.last_thing)
                )
            else:
                _explain_wrong_origin(use, when + after, seen)
                continue
            reasons = [reason] if reason else [activation.why_not(each) for each in naming.variants(use, None, None)]
            if all(reasons):
                window.refused += [(use, each) for each in reasons[:1] if each]
            else:
                window.offered += _one_for_each_event(use) if "each" in effect else [use]


def _one_for_each_event(use: Use) -> list[Use]:
    uses: dict[int, Use] = {}
    for happening in use.happenings:
        uses.setdefault(happening.group, Use(use.duel, use.source, use.effect)).happenings.append(happening)
    return [use] if len(uses) == 1 else list(uses.values())


def _explain_wrong_origin(use: Use, patterns: list[Spec], seen: list[Happening]) -> None:
    """Players expect "sent from the field" to work for a detached material, or after a negation."""
    stay = use.source
    for happening in seen:
        before = happening.before
        if happening.card is stay and before and (before.never_arrived or before.zone == "materials"):
            anywhere = [{key: value for key, value in each.items() if key != "from"} for each in patterns]
            if happenings.matching(use, anywhere, [happening]) or any("left_field" in each for each in patterns):
                case = "never-arrived" if before.never_arrived else "was-material"
                rule = (
                    "xyz.materials"
                    if before.zone == "materials"
                    else "summon.negated"
                    if before.zone == "monsters"
                    else "negate.activation"
                )
                use.duel.window.refused.append((use, because("trigger.leaves-field", case, card=stay).under(rule)))
                use.happenings = [happening]


def _suppose_triggered(duel: Duel) -> None:
    """A partial board may open with triggers, whose events came before the judge was told anything."""
    for step in takewhile(lambda step: step.verb == "trigger", duel.script.steps):
        for stay in naming.named_cards(duel, step)[:1]:
            uses = [Use(duel, stay, effect) for effect in stay.card.effects if effect["kind"] in TRIGGER_KINDS]
            for use in uses:
                left_field = any(
                    happenings.word_of(pattern) in happenings.DEPARTURES
                    for pattern in listed(use.effect.get("when", use.effect.get("after")))
                )
                placed = (
                    stay.works_from_here(use.effect) if "from" in use.effect or not left_field else not stay.on_field
                )
                needs_details = parts.mentions(use.part("do") + use.part("target"), references.OF_THE_EVENT)
                if "during" not in use.effect and placed and not needs_details and naming.is_meant(use, step):
                    use.supposed.append(
                        because("trigger.wait", "has-triggered", card=stay, effects=[use.effect], you=use.player)
                    )
                    duel.window.offered.append(use)


def _lost(use: Use) -> Reason | None:
    """Why a trigger that met its condition cannot be activated from where its card is now."""
    duel, stay = use.duel, use.source
    if stay.zone in ("extra", "deck") and not stay.face_up:
        allowed = duel.switch("leaves_field_to_extra") if stay.zone == "extra" else duel.switch("leaves_field_to_deck")
        marked = "triggers from the deck" in listed(use.effect.get("marks"))
        if allowed not in (True, "always") and not (allowed == "marked cards" and marked):
            return because("trigger.leaves-field", "to-deck", card=stay)
    if stay.zone == "materials":
        return because("trigger.leaves-field", "as-material", card=stay)
    if stay.zone == "banished" and stay.position == "set":
        return because("trigger.wait", "banished-face-down", card=stay)
    if (stay.gone or (stay.on_field and not stay.face_up)) and not duel.switch("moved_trigger_activates"):
        return because("trigger.moved", "moved" if stay.gone else "face-down", card=stay)
    return None


def _asks_for(duel: Duel, step: Step, use: Use) -> bool:
    if not naming.is_meant(use, step):
        return False
    if step.verb == "trigger":
        return True
    if step.verb not in ("activate", "chain") or step.at not in (None, duel.window.name) or not duel.script.may_act:
        return False
    if not any(naming.suits(variant, step) for variant in naming.variants(use, None, None)):
        return False
    others = [
        each
        for each in naming.meanings(duel, step, duel.script.taken + 1)
        if activation.misplaced(each) is None and naming.suits(each, step)
    ]
    return not any(each.kind != "quick" or activation.why_not(each) is None for each in others)


def _group(use: Use) -> tuple[int, ...]:
    duel = use.duel
    from_hand = use.source.zone == "hand" and not use.mandatory and duel.switch("hand_triggers_last")
    return int(from_hand), int(not use.mandatory), int(use.player != duel.turn_player)


def put_on_chain(duel: Duel) -> None:
    window, script = duel.window, duel.script
    find(duel)
    upcoming = script.peek()
    if upcoming and upcoming.verb == "trigger" and not window.offered:
        open_points.after_negated_flip_summon(duel, upcoming.subject)
    for use in window.offered:
        if use.mandatory or (upcoming and use.source.answers_to(upcoming.subject)):
            _note_change_of_sides(use)
    if not window.offered and not window.refused:
        return
    unasked = list(window.offered)
    asked: list[list[Use]] = []
    while (step := script.peek()) and (meant := [use for use in unasked if _asks_for(duel, step, use)]):
        script.take()
        uses = [variant for use in meant for variant in naming.variants(use, step, script.taken)]
        uses = [use for use in uses if naming.suits(use, step)] or uses
        picked = naming.choose(uses, script.taken) if len(uses) > 1 else uses[0]
        chosen = uses[0] if isinstance(picked, Reason) else picked
        unasked.remove(next(use for use in meant if (use.source, use.effect) == (chosen.source, chosen.effect)))
        asked.append([use for use in uses if use.source is chosen.source and use.effect is chosen.effect])
    window.offered = [use for use in unasked if not use.mandatory]
    _explain_unused(duel, script.peek())
    lineup = asked + [naming.variants(use, None, None) for use in unasked if use.mandatory]
    for uses in _ordered(duel, lineup, asked):
        _add(uses)


def _note_change_of_sides(use: Use) -> None:
    """A trigger that is waiting goes with its card to the other player."""
    for each in use.duel.window.fresh:
        crossed = each.kind == "control_changed" and each.card is use.source
        if crossed and any(met.time < each.time and met.kind != each.kind for met in use.happenings):
            use.duel.assume(because("trigger.wait", "changed-sides", card=use.source, player=use.player))


def _explain_unused(duel: Duel, step: Step | None) -> None:
    for use, reason in duel.window.refused:
        if step and step.verb in ("trigger", "activate", "chain") and naming.is_meant(use, step):
            duel.script.refusal = duel.script.refusal or reason
        own = any(happening.card is use.source for happening in use.happenings)
        timed = reason.rule.startswith("trigger.") or reason.rule.startswith("once.") or reason.rule == "effect.cannot"
        if use.source.seen().public and (timed or (own and reason.rule != "activation.condition")):
            wrapped = because("trigger.wait", "not-activated", card=use.source, why=reason).under(reason.rule)
            duel.remark(reason if reason.case.startswith("trigger.") else wrapped)
    for use in duel.window.offered:
        if use.source.seen().public:
            duel.remark(because("trigger.optional", "not-used", card=use.source, player=use.player))


def _ordered(duel: Duel, lineup: list[list[Use]], asked: list[list[Use]]) -> list[list[Use]]:
    if len(lineup) < 2:
        return lineup
    groups = [_group(uses[0]) for uses in lineup]
    rivals = [uses[0] for uses, group in zip(lineup, groups, strict=True) if groups.count(group) > 1]
    times = {id(uses): min((happening.group for happening in uses[0].happenings), default=0) for uses in lineup}
    by_time = bool(rivals) and len(set(times.values())) > 1 and duel.switch("earlier_triggers_first")
    ordered = sorted(lineup, key=lambda uses: (_group(uses[0]), times[id(uses)] if by_time else 0))
    corrected = [uses for uses in ordered if uses in asked] != asked
    duel.remark(
        because("trigger.order", "corrected" if corrected else "ordered", cards=[uses[0].source for uses in ordered])
    )
    if by_time:
        duel.remark(because("trigger.order", "earlier-first"))
    if any(group[0] for group in groups):
        duel.remark(because("trigger.order", "hand-last"))
    if not by_time and (unstated := [use.source for use in rivals if use.step is None]):
        duel.assume(because("trigger.order", "not-given", cards=unstated))
    return ordered


def _add(uses: list[Use]) -> None:
    """Each trigger is checked again, since the ones below it may have used up what it needs."""
    first, duel = uses[0], uses[0].duel
    picked = naming.choose(uses, first.step_number)
    if not isinstance(picked, Reason) and _second_summon_from_hand(picked):
        picked = because("trigger.hand-summon", "second", card=first.source)
    if not isinstance(picked, Reason):
        explanation = _explanation(picked)
        activation.activate(picked)
        if explanation:
            duel.remark(explanation)
    elif first.step and not first.mandatory:
        raise Illegal(picked, first.step_number)
    else:
        duel.remark(because("trigger.wait", "not-activated", card=first.source, why=picked).under(picked.rule))


def _explanation(use: Use) -> Reason | None:
    duel, (when, after) = use.duel, _patterns(use.effect)
    met = [pattern for pattern in when + after if happenings.matching(use, pattern, use.happenings)]
    if not met:
        return None
    waited = all(happening.group < duel.group for happening in use.happenings)
    case = ("mandatory" if use.mandatory else "optional") + ("-waited" if waited else "")
    rule = (
        "trigger.flip"
        if use.kind == "flip"
        else "trigger.wait"
        if waited
        else "trigger.mandatory"
        if use.mandatory
        else "trigger.optional"
    )
    return conditions.stated(use, because("trigger.wait", case, patterns=met)).under(rule)


def _summons_itself_from_hand(use: Use) -> bool:
    actions = parts.every_action(use.part("do"))
    return (
        use.from_hand
        and not use.mandatory
        and use.kind == "trigger"
        and any(action.get("special_summon") == "self" for action in actions)
    )


def _second_summon_from_hand(use: Use) -> bool:
    return _summons_itself_from_hand(use) and any(
        link.player == use.player and _summons_itself_from_hand(link) for link in use.duel.chain
    )


def add_from_hand(duel: Duel, step: Step) -> bool:
    """Where triggers in the hand go last, one may still join the chain that is being built."""
    late = [use for use in duel.window.offered if use.source.zone == "hand" and naming.is_meant(use, step)]
    if not late or late[0].source.gone or duel.chain[-1].speed > 2 or not duel.switch("hand_triggers_last"):
        return False
    if step.verb == "chain" and any(map(_is_usable, naming.meanings(duel, step, duel.script.taken + 1))):
        return False
    duel.window.offered.remove(late[0])
    _add(naming.variants(late[0], duel.script.take(), duel.script.taken))
    return True


def _is_usable(use: Use) -> bool:
    return activation.why_not(use) is None


def add_mandatory_responses(duel: Duel) -> None:
    """Mandatory Quick Effects answer the last link by themselves."""
    answered = duel.chain[-1]
    for stay in duel.stays():
        for effect in stay.digest.mandatory_responses:
            if stay.gone:
                continue
            use = Use(duel, stay, effect)
            use.answered = answered
            if answered.effect is effect or activation.why_not(use):
                continue
            step = duel.script.peek()
            if step and step.verb in ("chain", "trigger") and naming.is_meant(use, step):
                use.take_step(duel.script.take(), duel.script.taken)
            activation.activate(use)
