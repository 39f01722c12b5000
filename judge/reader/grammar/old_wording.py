"""Phrases from before July 2011 that are more than a respelling. `judge.reader.old` handles the punctuation."""

from __future__ import annotations

from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.qualifiers import CARD_FACT
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import STATIC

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
# A Deck is shuffled whenever it has been searched or added to.
CARD_FACT.add("{the|your} deck is then shuffled|then [,] shuffle {the|your} deck", {})
