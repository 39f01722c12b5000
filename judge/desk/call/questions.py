"""Works out what, if anything, is worth asking the judge next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from judge.api.quick import Reading
from judge.cards.card import listed
from judge.catalog import Catalog
from judge.desk.call.notes import Notes
from judge.desk.call.words import say
from judge.dispute import needs
from judge.dispute.line import LINK_VERBS
from judge.dispute.schema import UNNAMED, Step
from judge.dispute.words import DIRECT, NO_CARDS, TRUTH
from judge.engine import events
from judge.engine.stops import Question
from judge.errors import InputError
from judge.explain.language import Voice

_MARKS = {"target": "->"}
_ANSWERED_IN_A_PLAY = ("target", "cost", "choose", "option", "effect", "declare", "result", "tribute", "materials")
_AT_ACTIVATION = ("target", "cost", "option", "effect", "declare")
_COST_KEYS = {"summon": "tribute", "set": "tribute", "special": "materials"}
_UNNAMED_PICKS = ("only-one-named", "has-target", "can-pay")


class Ask(NamedTuple):
    topic: str
    text: str
    answer: Callable[[Notes, str], Notes]
    options: tuple[tuple[str, str], ...] = ()
    """Each as it is shown, and as an answer."""
    default: str = ""
    enter: str = "enter-unknown"
    takes_cards: bool = False


def next_question(notes: Notes, reading: Reading, finishing: bool) -> Ask | None:
    """Choices made at resolution and facts about the board wait for the last play, which may make them moot."""
    if reading.ruling.verdict == "illegal":
        return None
    asks = [*_missing_choice(notes, reading, finishing), *_unnamed_picks(notes, reading, finishing)]
    if finishing and reading.ruling.verdict == "legal":
        asks += _board_facts(notes, reading)
    return next((ask for ask in asks if ask.topic not in notes.asked), None)


def if_meant_otherwise(notes: Notes, reading: Reading, catalog: Catalog) -> str | None:
    """Advice for an illegal play that the judge may have meant in another sense."""
    stop = reading.ruling.record.stop
    if stop and stop.reason.case == "summon.special/no-procedure":
        return say("by-an-effect")
    return _if_not_chained(notes, reading, catalog)


def _if_not_chained(notes: Notes, reading: Reading, catalog: Catalog) -> str | None:
    """Advice for an illegal link that may have been meant to follow the chain, since it answers what that does."""
    stop, number = reading.ruling.record.stop, reading.stopped_at
    if not (stop and stop.step and number and stop.verdict == "illegal" and stop.reason.rule == "activation.condition"):
        return None
    step = reading.ruling.walkthrough.dispute.play[stop.step - 1]
    if step.verb != "chain":
        return None
    play = f"{step.by}: activate {step.subject}"
    try:
        later = notes._replace(plays=(*notes.plays[: number - 1], play)).read(catalog)
    except InputError:
        return None
    return say("afterwards", play=play) if later.ruling.verdict == "legal" else None


def how_to_go_on(notes: Notes, reading: Reading, catalog: Catalog) -> str | None:
    """What to type next, where nothing can be asked."""
    if reading.ruling.verdict == "illegal":
        return if_meant_otherwise(notes, reading, catalog)
    stop = reading.ruling.record.stop
    question = stop.question if stop else None
    if question is None or question.key not in _ANSWERED_IN_A_PLAY:
        return say("add-card") if question and question.key == "cards" else None
    blank = "N" if question.key in ("option", "effect") else "..."
    number = reading.stopped_at
    if question.needs_step:
        return say("add-play", number=number, play=_with_key(_new_play(question), question.key, blank))
    return say("add-key", play=_with_key(notes.plays[number - 1], question.key, blank)) if number else None


def _with_key(play: str, key: str, answer: str) -> str:
    return f"{play} {_MARKS.get(key, key)} {answer}"


def _new_play(question: Question) -> str:
    assert question.needs_step
    player, verb, card = question.needs_step
    return f"{player}: {verb} {card}"


def _adding(number: int, key: str) -> Callable[[Notes, str], Notes]:
    return lambda notes, answer: notes.with_play(number, _with_key(notes.plays[number - 1], key, answer))


def _inserting(number: int, question: Question) -> Callable[[Notes, str], Notes]:
    def answer(notes: Notes, text: str) -> Notes:
        play = _with_key(_new_play(question), question.key, text)
        return notes._replace(plays=(*notes.plays[:number], play, *notes.plays[number:]))

    return answer


def _missing_choice(notes: Notes, reading: Reading, finishing: bool) -> Iterator[Ask]:
    record, dispute = reading.ruling.record, reading.ruling.walkthrough.dispute
    question = record.stop.question if record.stop else None
    if record.stop is None or question is None or question.key not in _ANSWERED_IN_A_PLAY:
        return
    key, number = question.key, reading.stopped_at
    made = Counter((link.player, link.card.name) for chain in record.chains for link in chain)
    holds_up_a_play = Counter((str(step.by), step.subject) for step in dispute.play if step.verb in LINK_VERBS) - made
    if not (finishing or holds_up_a_play or (key in _AT_ACTIVATION and not question.needs_step)):
        return
    if question.needs_step:
        card, answer = question.needs_step[2], _inserting(number, question)
    elif number and record.stop.step:
        step = dispute.play[record.stop.step - 1]
        card, answer = step.subject, _adding(number, _COST_KEYS.get(step.verb, key) if key == "cost" else key)
    else:
        return
    options = tuple((_described(reading, card, key, each), each) for each in dict.fromkeys(question.options))
    text = " ".join([say(key, card=card), *([say("several")] if question.most > 1 else [])])
    takes_cards = key in ("target", "cost", "choose")
    yield Ask(f"missing {number} {key} {card}", text, answer, options, "", "enter-undecided", takes_cards)


def _described(reading: Reading, name: str, key: str, option: str) -> str:
    card = reading.ruling.walkthrough.loaded.cards.get(name)
    if card is None or key not in ("option", "effect"):
        return option
    effects = needs.printed(card)
    if key == "effect":
        return Voice().effect(effects[int(option) - 1])
    offering = [effect["options"] for effect in effects if len(effect.get("options", ())) >= int(option)]
    actions = offering[0][int(option) - 1].get("do") if len(offering) == 1 else None
    return Voice().actions(actions) if actions else f"option {option}"


def _notes_of(reading: Reading) -> list[events.Reason]:
    entries = reading.ruling.record.entries
    return [entry.event.reason for entry in entries if isinstance(entry.event, events.Assumed | events.Provided)]


def _typed_steps(reading: Reading) -> Iterator[tuple[int, Step]]:
    steps = zip(reading.placing.origins, reading.ruling.walkthrough.dispute.play, strict=True)
    return ((number, step) for number, step in steps if number)


def _unnamed_picks(notes: Notes, reading: Reading, finishing: bool) -> Iterator[Ask]:
    """The engine can do without these names, but a card in plain view may well change the ruling."""
    steps = list(_typed_steps(reading))
    for number, step in steps:
        if step.verb == "attack":
            yield from _about_attack(notes, number, step)
    for reason in _notes_of(reading):
        facts = reason.facts
        if reason.case.split("/")[1] not in _UNNAMED_PICKS or facts["key"] not in ("target", "cost"):
            continue
        if set(listed(facts.get("selector", {}).get("in", "field"))) <= {"hand", "deck", "extra"}:
            continue
        key, card, player = facts["key"], facts["card"].name, facts["you"]
        own = [(number, step) for number, step in steps if (step.subject, step.by) == (card, player)]
        takers = [each for each in own if each[1].verb in LINK_VERBS or (key == "cost" and each[1].verb in _COST_KEYS)]
        if takers:
            number, step = takers[-1]
            key = _COST_KEYS.get(step.verb, key)
            if getattr(step, key):
                continue
            answer = _adding(number, key)
        else:
            # A mandatory effect that nobody typed. The next play may yet stop the Summon that sets it off.
            number = next((number for number, step in own if step.verb != "attack"), len(notes.plays))
            if key != "target" or not (finishing or number < len(notes.plays)):
                continue
            answer = _inserting(number, Question(key, needs_step=(player, "trigger", card)))
        named = [each for each in facts.get("cards", ()) if each.name != UNNAMED]
        default = " + ".join(_called(reading, each) for each in named)
        yield Ask(f"{number} {key} {card}", say(key, card=card), answer, default=default, takes_cards=True)


def _called(reading: Reading, card: events.Seen) -> str:
    both_sides = reading.ruling.walkthrough.wording.on_both_sides
    return f"{card.player}'s {card.name}" if card.name in both_sides else card.name


def _about_attack(notes: Notes, number: int, step: Step) -> Iterator[Ask]:
    play = notes.plays[number - 1]
    if step.subject == UNNAMED and play.lower().rstrip("s").endswith("attack"):

        def name(notes: Notes, text: str) -> Notes:
            return notes.with_play(number, f"{play} {text}")

        yield Ask(f"{number} attacker", say("attacker"), name, takes_cards=True)
    if step.target in ([], [UNNAMED]) and not DIRECT.get(play.split()[-1]):

        def aim(notes: Notes, text: str) -> Notes:
            return notes.with_play(number, f"{play} directly" if DIRECT.get(text) else _with_key(play, "target", text))

        card = "it" if step.subject == UNNAMED else step.subject
        yield Ask(f"{number} attacked", say("attacked", card=card), aim, takes_cards=True)


def _board_facts(notes: Notes, reading: Reading) -> Iterator[Ask]:
    record = reading.ruling.record
    for player in "AB":
        own = [reason for reason in _notes_of(reading) if reason.facts.get("player") == player]
        cases = {reason.case for reason in own}
        if "summon.normal/not-used-yet" in cases:
            yield _yes_or_no(
                "normal-summon", player, f"{player} normal summon: used", f"{player} normal summon: unused"
            )
        if any(each.case.endswith("/can-pay") and each.facts["selector"].get("in") == "hand" for each in own):
            yield _yes_or_no("hand", player, None, f"{player} hand: none")
        if used := [reason.facts["card"].name for reason in own if reason.case == "once.per-name/not-used-yet"]:
            options = tuple((name, name) for name in dict.fromkeys(used))
            yield Ask(f"used {player}", say("used", player=player), _using(player, used), options)
        if player not in notes.lp and record.before.sides[player].lp != record.after.sides[player].lp:
            yield Ask(f"lp {player}", say("lp", player=player), _setting_lp(player), default="8000")


def _setting_lp(player: str) -> Callable[[Notes, str], Notes]:
    return lambda notes, text: notes._replace(lp={**notes.lp, player: text})


def _using(player: str, cards: list[str]) -> Callable[[Notes, str], Notes]:
    def answer(notes: Notes, text: str) -> Notes:
        if TRUTH.get(text) == "true" and len(set(cards)) == 1:
            text = cards[0]
        elif TRUTH.get(text) == "true":
            raise InputError(say("bad-choice", most=len(set(cards))))
        return notes.with_fact(f"{player} used: {'none' if TRUTH.get(text) or NO_CARDS.get(text) else text}")

    return answer


def _yes_or_no(key: str, player: str, if_yes: str | None, if_no: str) -> Ask:
    def answer(notes: Notes, text: str) -> Notes:
        if not TRUTH.get(text):
            raise InputError(say("yes-or-no"))
        fact = if_yes if TRUTH.get(text) == "true" else if_no
        return notes.with_fact(fact) if fact else notes

    return Ask(f"{key} {player}", say(key, player=player), answer)
