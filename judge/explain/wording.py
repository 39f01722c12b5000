"""Fills the message catalogue's templates with the facts of one dispute."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from judge import knowledge
from judge.dispute.schema import UNNAMED
from judge.engine.events import Reason, Seen
from judge.explain.language import Voice

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_PLAYER_FACTS = frozenset({"player", "you", "holder"})
_LOOKED_UP = {"phase": "phase", "other_phase": "phase", "place": "place", "origin": "place", "timing": "window"}
_LOOKED_UP |= {"position": "position", "change": "change"}


@cache
def message(group: str, key: str) -> Any:
    return knowledge.load("messages")["walkthrough"][group][key]


@cache
def has_message(group: str, key: str) -> bool:
    return key in knowledge.load("messages")["walkthrough"][group]


def sentence(text: str) -> str:
    """The product's own name stays in lower case."""
    return text if text.startswith("judge ") else text[:1].upper() + text[1:]


def join(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) == 1:
        return items[0]
    # Some card names hold commas, and a list of them needs a stronger mark.
    mark = "; " if len(items) > 2 and any(", " in item for item in items) else ", "
    return f" {message('words', conjunction)} ".join(filter(None, (mark.join(items[:-1]), *items[-1:])))


@lru_cache(2048)
def _pieces(template: str) -> tuple[str, tuple[tuple[str, str, str], ...]]:
    """The text up to the first placeholder, then each one's name and form with the text that follows it."""
    opening, *rest = _PLACEHOLDER.split(template)
    return opening, tuple(
        (name, form or "", text) for name, form, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )


class Wording:
    def __init__(
        self, players: Mapping[str, str], on_both_sides: Iterable[str] = (), for_players: bool = False
    ) -> None:
        """`for_players` withholds the name of every card that is not public at the moment spoken of."""
        self.players = players
        self.on_both_sides = frozenset(on_both_sides)
        self.for_players = for_players

    def knows(self, seen: Seen) -> bool:
        return seen.public or not self.for_players

    def card(self, seen: Seen, bare: bool = False) -> str:
        if self.for_players and not self.knows(seen):
            kind = {"monsters": "hidden-monster", "spells": "hidden-set", "field": "hidden-set"}.get(
                seen.zone, "hidden"
            )
            return str(message("words", kind))
        if seen.name == UNNAMED:
            return str(message("words", "unnamed"))
        if seen.name in self.on_both_sides and not bare:
            return self.fill(message("words", "owned"), {"player": seen.player, "name": seen.name})
        return seen.name

    def cards(self, cards: Iterable[Seen], conjunction: str = "and") -> str:
        named = [self.card(seen) for seen in cards]
        if len(named) == 1:
            return named[0]
        names = []
        for name, number in Counter(named).items():
            if number > 1 and conjunction == "and":
                unnamed = (f"several-{key}" for key in ("unnamed", "hidden") if name == message("words", key))
                name = self.fill(message("words", next(unnamed, "copies")), {"number": number, "name": name})
            names.append(name)
        return join(names, conjunction)

    def where(self, seen: Seen) -> str:
        place = self.fill(message("where", seen.zone), {"player": seen.player})
        return self.phrase("where", "face-down", name=place) if seen.position == "set" else place

    def say(self, group: str, key: str, **facts: Any) -> str:
        return sentence(self.fill(message(group, key), facts))

    def phrase(self, group: str, key: str, **facts: Any) -> str:
        return self.fill(message(group, key), facts)

    def clause(self, reason: Reason) -> str:
        rule, case = reason.case.split("/")
        return self.fill(knowledge.load("messages")["reasons"][rule][case], reason.facts)

    def reason(self, reason: Reason) -> str:
        return sentence(self.clause(reason))

    def voice(self, you: str | None, named: Mapping[str, Any] | None, card: Seen | None = None) -> Voice:
        names = {
            word: value if isinstance(value, str) else self.cards(value)
            for word, value in (named or {}).items()
            if value
        }
        if card is not None:
            names.setdefault("self", self.card(card))
        if "target" in names:
            names |= dict.fromkeys(("that target", "all targets"), names["target"])
        if you is None:
            return Voice(named=names)
        return Voice(self.players[you], self.players["B" if you == "A" else "A"], names)

    def fill(self, template: str, facts: Mapping[str, Any]) -> str:
        # One pass over the template, so that braces in a user's names are never read as placeholders.
        told, placeholders = _pieces(template)
        for name, form, text in placeholders:
            fact = self._fact(name, form, facts)
            told += (sentence(fact) if name == "why" and told.endswith(". ") else fact) + text
        return told

    def _fact(self, name: str, form: str, facts: Mapping[str, Any]) -> str:
        value = facts.get(name)
        if "|" in form:
            number = value if isinstance(value, int) else len(value or ())
            return form.split("|")[number != 1]
        if value is None:
            return str(message("words", "nothing"))
        if type(value) is Seen:
            return self._one_card(value, form, facts) if form else self.card(value)
        if type(value) is Reason:
            return self.clause(value)
        if name in _PLAYER_FACTS:
            return self.players[value]
        if name in _LOOKED_UP:
            return str(message(_LOOKED_UP[name], value))
        if name in _QUOTED:
            if form == "it":
                facts = {**facts, "named": {**facts.get("named", {}), "self": message("words", "it")}}
            return _QUOTED[name](
                self.voice(
                    facts.get("you"), facts.get("named"), facts.get("source") if "on" in facts else facts.get("card")
                ),
                value,
                self,
                facts,
            )
        if name == "switch":
            return str(knowledge.load("switches")["switches"][value]["says"])
        if name == "cards" and form == "object" and [seen.uid for seen in value] == [facts["source"].uid]:
            return str(message("words", "itself"))
        if isinstance(value, (tuple, list)):
            return self._several(name, value, form)
        return str(value)

    def _one_card(self, seen: Seen, form: str, facts: Mapping[str, Any]) -> str:
        if form == "where":
            return self.where(seen)
        if form == "own" and facts.get("card") and seen.uid == facts["card"].uid:
            return str(message("words", "own-text"))
        return self.card(seen, bare=form == "bare")

    def _several(self, name: str, values: Sequence[Any], form: str) -> str:
        if values and isinstance(values[0], Seen):
            return self.cards(values, "or" if form == "or" else "and")
        group = {"places": "in-place", "timings": "window"}.get(name)
        return join(
            [message(group, value) if group else str(value) for value in values], "and" if name == "facts" else "or"
        )


def _static(voice: Voice, static: Any, wording: Wording, facts: Mapping[str, Any]) -> str:
    holder = facts.get("on")
    return voice.static(static, wording.card(holder) if holder else None)


def _statics(voice: Voice, statics: Any, wording: Wording, facts: Mapping[str, Any]) -> str:
    cards = facts.get("cards") or ()
    return join([voice.static(static, wording.cards(cards) if cards else None, len(cards) > 1) for static in statics])


_QUOTED: dict[str, Callable[[Voice, Any, Wording, Mapping[str, Any]], str]] = {
    "selector": lambda voice, value, *_: voice.selector(value),
    "uncounted": lambda voice, value, *_: voice.selector(value, counted=False),
    "selectors": lambda voice, value, *_: voice.materials(list(value)),
    "amount_of": lambda voice, value, *_: voice.number(value),
    "condition": lambda voice, value, *_: voice.condition(value),
    "patterns": lambda voice, value, *_: voice.pattern(list(value)),
    "action": lambda voice, value, *_: voice.actions(value) if isinstance(value, list) else voice.action(_bare(value)),
    "effects": lambda voice, value, *_: join([voice.trigger(effect) for effect in value], "or"),
    "until": lambda voice, value, *_: voice.until(value),
    "later": lambda voice, value, *_: voice.later(value),
    "limit": lambda voice, value, *_: voice.limit(value),
    "static": _static,
    "statics": _statics,
}
"""Facts that are pieces of the effect language."""


def _bare(action: Mapping[str, Any]) -> dict[str, Any]:
    """The sentence around a quoted action already says whether, and on what condition, it is done."""
    return {key: value for key, value in action.items() if key not in ("if", "else", "optional")}
