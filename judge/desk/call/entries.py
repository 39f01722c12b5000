"""What one typed line does to the notes of a call."""

from __future__ import annotations

import re

from judge.api.quick import mentions_for
from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.desk.call.notes import Notes
from judge.desk.call.words import say
from judge.dispute import facts
from judge.dispute.layout import Layout
from judge.dispute.load import load_dispute
from judge.dispute.words import PHASE, PLAYER
from judge.errors import InputError

_SETTING = re.compile(r"(lp|turn|phase|rules)\b[\s:=]*(.*)", re.IGNORECASE)
_OWN_LP = re.compile(r"([AB])(?:['’]s)?\s+lp\b[\s:=]*(.*)", re.IGNORECASE)
_LP = re.compile(r"([AB])[\s:=]*(.+)", re.IGNORECASE)


def with_setting(notes: Notes, text: str, catalog: Catalog) -> Notes | None:
    """The notes with this fact or setting in them, or None if the line is a play."""
    setting = _SETTING.fullmatch(text)
    word, value = (setting[1].lower(), setting[2]) if setting else ("", "")
    if (lp := _OWN_LP.fullmatch(text)) or word == "lp":
        if not (lp := lp or _LP.fullmatch(value)):
            raise InputError(say("bad-lp"))
        changed = notes._replace(lp={**notes.lp, lp[1].upper(): lp[2]})
    elif word == "turn" and PLAYER.get(value):
        changed = notes._replace(turn=PLAYER.get(value))
    elif word == "phase" and not notes.plays:
        if not PHASE.get(value):
            raise InputError(f'"{value}" is not a phase.{PHASE.advice(value)}')
        changed = notes._replace(phase=PHASE.get(value))
    elif word == "rules":
        changed = notes._replace(rules=rule_set(value).name)
    elif facts.is_fact(text):
        changed = notes.with_fact(text)
    else:
        return None
    check(changed, catalog)
    return changed


def check(notes: Notes, catalog: Catalog) -> None:
    """Raises `InputError` if the notes cannot be read, with or without a play."""
    if notes.plays:
        notes.read(catalog)
        return
    layout, mentions = Layout(), mentions_for(notes.table, catalog)
    for fact in notes.board:
        facts.state(fact, layout, mentions)
    players = layout.players()
    for player, lp in notes.lp.items():
        players[player]["lp"] = lp
    load_dispute({"players": players, "cards": list(notes.cards)}, catalog)


def from_lines(text: str, file: str, notes: Notes, catalog: Catalog) -> Notes:
    """A whole call from a pipe: one entry on each line, and no questions."""
    history: list[Notes] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("# "):
            continue
        if line.lower() in ("done", "quit"):
            break
        if line.lower() == "undo":
            notes = history.pop() if history else notes
            continue
        history.append(notes)
        try:
            changed = with_setting(notes, line, catalog)
            notes = changed or notes._replace(plays=(*notes.plays, line))
            if not changed:
                check(notes, catalog)
        except InputError as error:
            raise InputError(error.cause, file, number) from None
    if not notes.plays:
        raise InputError(say("no-plays"), file)
    return notes
