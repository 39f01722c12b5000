"""Wording from before July 2011, whose punctuation does not mark costs and targets."""

from __future__ import annotations

import re
from typing import Any

from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import STATIC
from judge.reader.specs import Piece, action_of, listed, places_of
from judge.reader.tokens import masked

_MODERN = re.compile(r"(?<!FLIP):|;|\bGY\b|\bLP\b|and if you do|\b[Bb]anish|Spell/Trap(?! Card)")
_PUBLIC = frozenset({"field", "graveyard", "banished"})
_COST_LIKE = ("discard", "tribute", "pay_lp", "send", "banish", "to_deck", "to_hand", "reveal", "remove_counters")


def is_old(text: str) -> bool:
    return not _MODERN.search(masked(text))


def may_hide_cost_or_target(steps: list[Piece]) -> bool:
    """Whether old text that reads as these actions could have meant a cost or a target without saying so."""
    actions = [action_of(step) for step in steps]
    if len(actions) > 1 and any(verb in actions[0] for verb in _COST_LIKE):
        return True
    return any(_picks_in_public(each) for action in actions for each in _objects(action))


def _objects(action: Piece) -> list[Any]:
    verb = next(iter(action))
    if verb == "later":
        return [each for later in action["do"] for each in _objects(later)]
    if verb in ("impose", "token", "discard", "damage", "gain_lp", "lose_lp", "draw"):
        return []
    return listed(action["to" if verb == "give" else verb])


def _picks_in_public(cards: Any) -> bool:
    return isinstance(cards, dict) and cards.get("count") != "all" and not _PUBLIC.isdisjoint(places_of(cards))


ACTION.add(
    "increase your lp by <n> [points] [<for each>]",
    lambda n, tally: {"gain_lp": scaled(n, tally)},
)
ACTION.add(
    "inflict <n> points of [direct] damage to your opponent's lp [<for each>]",
    lambda n, tally: {"damage": scaled(n, tally)},
)
STATIC.add(
    "increase the <stats> of <bearer> by <n> [points] [<for each>]",
    lambda stats, cards, n, tally: {**dict.fromkeys(stats, scaled(n, tally)), "to": cards},
)
STATIC.add(
    "decrease the <stats> of <bearer> by <n> [points] [<for each>]",
    lambda stats, cards, n, tally: {**dict.fromkeys(stats, scaled(-n, tally)), "to": cards},
)
