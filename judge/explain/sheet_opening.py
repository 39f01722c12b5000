"""The one or two sentences that open a printout, and what the players do next."""

from __future__ import annotations

from judge.dispute.schema import UNNAMED, Dispute, Step
from judge.engine import events
from judge.engine.record import Record
from judge.explain.sheet_secrets import card_name, shows_its_card, stopped_at
from judge.explain.sheet_wording import SheetWording, sheet_words
from judge.explain.story import Line, ToldChain
from judge.explain.walkthrough import Walkthrough
from judge.explain.wording import Wording, join, message

_MOST_NAMED = 3


def opening(told: Walkthrough, wording: SheetWording) -> Line:
    record = told.record
    if record.stop is None:
        return Line(" ".join(filter(None, (_legal(told, wording), _life_points(record, wording)))), ())
    step = stopped_at(told.dispute, record)
    first = sheet_words("opening")[record.verdict]
    if record.verdict == "illegal" and step and step.by:
        first = wording.player_sentence("refused", _kind_of_play(step), **_play(told.dispute, step, wording))
    why = wording.reason(record.stop.reason)
    if ". " in why:
        # The opening is two sentences at most, and this reason takes both.
        first = first.removesuffix(".") + ":"
    return Line(f"{first} {why}", (record.stop.reason.rule,))


def _kind_of_play(step: Step) -> str:
    return step.verb if step.verb in sheet_words("refused") else "other"


def _play(dispute: Dispute, step: Step, wording: SheetWording) -> dict[str, str | None]:
    name = card_name(dispute, step.subject) if shows_its_card(step) or not wording.for_players else None
    return {"player": step.by, "name": message("words", "unnamed") if name == UNNAMED else name}


def _legal(told: Walkthrough, wording: SheetWording) -> str:
    links = [link for passage in told.story if isinstance(passage, ToldChain) for link in passage.links]
    clauses = []
    for outcome in ("resolved", "negated", "no-effect"):
        cards = [link.seen._replace(public=True) for link in links if link.outcome == outcome]
        if len(cards) > _MOST_NAMED:
            clauses.append(wording.words("opening", f"many-{outcome}", number=len(cards)))
        elif cards:
            clauses.append(wording.words("opening", outcome, cards=cards))
    happened = [(entry.event, entry.rules) for entry in told.record.entries]
    missed = [
        event.reason.facts["card"]
        for event, rules in happened
        if isinstance(event, events.Remark) and rules == ("trigger.missed-timing",) and "card" in event.reason.facts
    ]
    battles = [event for event, _ in happened if isinstance(event, events.DamageCalculated) and event.target]
    clauses += [wording.words("opening", "missed", cards=missed)] if missed else []
    if destroyed := [card for battle in battles for card in battle.destroyed]:
        clauses.append(wording.words("opening", "destroyed", cards=destroyed))
    elif battles:
        clauses.append(sheet_words("opening")["survives"])
    start = sheet_words("opening")["legal-provided" if told.provided else "legal"]
    return f"{start}: {'; '.join(clauses)}." if clauses else f"{start}."


def _life_points(record: Record, wording: SheetWording) -> str:
    changes = [
        wording.words("opening", "lp", player=player, before=was, after=side.lp)
        for player, side in record.after.sides.items()
        if side.lp != (was := record.before.sides[player].lp)
    ]
    clauses = [join(changes)] if changes else []
    if record.winner:
        clauses.append(wording.words("opening", "draw" if record.winner == "draw" else "wins", player=record.winner))
    text = "; ".join(clauses)
    return text and (text.capitalize() if not changes and record.winner == "draw" else text) + "."


def next_steps(record: Record, wording: SheetWording) -> list[Line]:
    """What happens now, without a word on what could have been played instead."""
    words = sheet_words("remedy")
    if record.verdict != "illegal":
        return [Line(words["undecided"], ())] if record.stop else []
    told = [words["rewind"]]
    if record.window == "chain":
        told.append(wording.say("remedy", "resume-chain", card=record.chains[-1][-1].card._replace(public=True)))
    elif not record.winner:
        told.append(wording.say("remedy", "resume", timing=record.window))
    return [Line(" ".join(told), ("policy.rewind",))]


def play_text(dispute: Dispute, step: Step, wording: Wording) -> str:
    """A step as it was asked for, with every card named."""
    words = sheet_words("play")
    if step.verb == "phase":
        return wording.fill(words["next-turn" if step.subject == "next-turn" else "phase"], {"phase": step.subject})

    def names(subjects: list[str]) -> str:
        found = [card_name(dispute, subject) for subject in subjects]
        return join([message("words", "unnamed") if name == UNNAMED else name for name in found])

    parts = [wording.fill(words[step.verb], {"player": step.by, "name": names([step.subject])})]
    for key in ("tribute", "materials", "cost", "target", "choose"):
        parts += [wording.fill(words[key], {"name": names(getattr(step, key))})] if getattr(step, key) else []
    parts += [wording.phrase("window", step.at)] if step.at else []
    return ", ".join(parts) + "."
