"""Actions on a player: drawing, damage and LP."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.resolutions import ACTION
from judge.reader.specs import Piece


def _for(player: str | None, verb: str, amount: Any) -> Piece | None:
    if amount is None:
        return None
    usual = "opponent" if verb == "damage" else "you"
    return {verb: amount} if player in (None, usual) else {verb: amount, "player": player}


ACTION.add_all(
    {
        "[<player>] {draw|draws} <n> <card word> [<for each>]": lambda player, n, _, tally: _for(
            player, "draw", scaled(n, tally)
        ),
        "draw cards equal to <value>": lambda value: {"draw": value},
        "inflict <n> [points of] damage to <player> [<for each>]": lambda n, player, tally: _for(
            player, "damage", scaled(n, tally)
        ),
        "inflict damage to <player> equal to <value>": lambda player, value: _for(player, "damage", value),
        "[<player>] {take|takes} <n> damage [<for each>]": lambda player, n, tally: _for(
            player or "you", "damage", scaled(n, tally)
        ),
        "[<player>] {take|takes} damage equal to <value>": lambda player, value: _for(player or "you", "damage", value),
        "[<player>] {gain|gains} <n> lp [<for each>]": lambda player, n, tally: _for(
            player, "gain_lp", scaled(n, tally)
        ),
        "[<player>] {gain|gains} lp equal to <value>": lambda player, value: _for(player, "gain_lp", value),
        "[<player>] {lose|loses} <n> lp [<for each>]": lambda player, n, tally: _for(
            player, "lose_lp", scaled(n, tally)
        ),
        "[<player>] {lose|loses} lp equal to <value>": lambda player, value: _for(player, "lose_lp", value),
        "pay <n> lp": lambda n: {"pay_lp": n},
        "pay half [of] your lp": {"pay_lp": {"lp": "you", "divided_by": 2}},
    }
)
