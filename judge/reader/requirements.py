"""Sentences that put a condition on an effect: "You must control no monsters to activate this effect"."""

from __future__ import annotations

import re

from judge.cards.card import Card
from judge.patterns import regex
from judge.reader.ellipses import read_lead_in
from judge.reader.kinds import timing_of
from judge.reader.phrases import UnreadError
from judge.reader.specs import Piece, given, has_key, listed, points_back, without

_TO_ACTIVATE = regex(
    r"(?P<need>.*\bmust\b.*?),? (?:for you )?to activate(?P<resolve> and (?:to )?resolve)? this (?P<what>effect|card)\."
)
_ONLY = regex(
    r"(?:Activate this (?P<card>card)(?: only)?|You can only (?:activate|use) this (?P<what>effect|card)"
    r"|This (?P<subject>effect|card) can only be (?:activated|used)) (?P<when>(?:if|while|during|at the start) .*)\."
)
_AS_FACTS = (
    (r"^You must (also )?not ", "you do not "),
    (r"^You must (also )?", "you "),
    (r"^Your opponent must control", "your opponent controls"),
    (r"^Your opponent must have", "your opponent has"),
    (r"^(All [^,]*?|Your LP) must be ", r"\1 are "),
    (r" must be ", " is "),
    (r" must have ", " has "),
    (r"\bhave (\d+) LP or (less|more)", r"have \1 or \2 LP"),
)


def qualifier_in(card: Card, sentence: str) -> Piece | None:
    if found := _TO_ACTIVATE.fullmatch(sentence):
        words = found["need"]
        for old, new in _AS_FACTS:
            words = re.sub(old, new, words)
        return _qualifier(card, f"If {words}", found["what"], "needs" if found["resolve"] else "if")
    if found := _ONLY.fullmatch(sentence):
        return _qualifier(card, found["when"], found["card"] or found["what"] or found["subject"], "if")
    return None


def _qualifier(card: Card, lead_in: str, what: str, key: str) -> Piece | None:
    try:
        frame = read_lead_in(lead_in)
    except UnreadError:
        return None
    place = frame.get("from", "field")
    if not frame.keys() <= {"if", "about", "phase", "whose", "from"} or not isinstance(place, str):
        return None
    if "phase" in frame and what == "effect":
        return None  # The phase may decide what kind of effect it is.
    conditions = listed(timing_of(card, without(frame, "from"), False, True).get("if"))
    if "from" in frame:
        face_up = given(is_=["face-up"] if place == "field" else None)
        conditions.append({"exists": {"among": "self", "in": place, **face_up}})
    if points_back(conditions) or (what == "card" and (has_key(conditions, "among") or card.kind == "monster")):
        return None
    return {
        "scope": "activation" if what == "card" else "previous",
        "adds": {key: conditions},
        **given(sets={"from": place} if place != "field" else None),
        "only_if_chosen": True,
    }
