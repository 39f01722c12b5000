"""Puts the effect language into English. The wording is in `rulings/messages/language/`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.card import Spec
from judge.explain.language import amounts, cards, clauses, doings, effects
from judge.explain.language.templates import Piece, Plural, Scope, Singular, noun, say, without

__all__ = ["Plural", "Singular", "Voice"]


class Voice:
    """Speaks of the players by name, or as "you" and "your opponent" where it has none.

    `named` gives the text for words such as `self` and `target`; wrap one in `Plural` when it names several cards.
    Only `effect` and `card_notes` end in a full stop.
    """

    def __init__(self, you: str | None = None, opponent: str | None = None, named: Mapping[str, str] = {}) -> None:
        self._scope = Scope(you, opponent, named)

    def selector(self, spec: Any, counted: bool = True, anywhere: bool = False) -> str:
        """Such as "1 monster on the field", or uncounted "a monster on the field". `anywhere` assumes no place."""
        if isinstance(spec, list | tuple):
            return cards.cards(self._scope, spec)
        if not counted and isinstance(spec, Mapping):
            spec = without(spec, "count")
        return cards.phrase(self._scope, spec, "counted" if counted else "one", anywhere)

    def materials(self, lines: Any) -> str:
        return cards.materials(self._scope, lines)

    def number(self, number: Any) -> str:
        return amounts.number(self._scope, number)

    def condition(self, condition: Any) -> str:
        return clauses.condition(self._scope, condition)

    def pattern(self, patterns: Any) -> str:
        return clauses.pattern(self._scope, patterns)

    def source(self, spec: Spec) -> str:
        return clauses.source(self._scope, spec)

    def action(self, action: Spec) -> str:
        return doings.action(self._scope, action)

    def actions(self, parts: Any) -> str:
        return doings.actions(self._scope, parts)

    def static(self, spec: Any, subject: str | None = None, plural: bool = False) -> str:
        """One static or several. `subject` names the cards that it was given to."""
        return doings.statics(self._scope, spec, None if subject is None else noun(subject, plural))

    def until(self, word: str) -> str:
        """With its preposition: "until the end of this turn", say."""
        return doings.until(self._scope, word)

    def later(self, when: Any) -> str:
        """With its preposition: "in the End Phase", say."""
        return say("in", place=clauses.moment(self._scope, when))

    def limit(self, word: Any) -> str:
        """An adverb phrase: "once per chain", say."""
        return effects.limits(self._scope, word)

    def trigger(self, effect: Spec) -> str:
        """With its conjunction: "when ...", "if ..." or "during ..."."""
        return effects.occasion(Piece(self._scope, effect))

    def effect(self, effect: Spec) -> str:
        return effects.effect(self._scope, effect)

    def card_notes(self, behaviour: Spec) -> list[str]:
        """A sentence for each Summoning limit or other property that the card has beside its effects."""
        return effects.card_notes(self._scope, behaviour)
