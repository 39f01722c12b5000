"""Actions on a player: drawing, damage and LP."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, nested, placed

_SAME = "?doer"
"""The player of "..., then gains 500 LP": whoever did the part before."""

Part("named player").add_all(
    {
        "<player>": same,
        "<possessor> controller|the controller of <referent>": lambda cards: {"controller_of": cards},
        "the {turn|attacking} player": "turn player",
        "they": "?they",
        "the summoning player": "?summoner",
    }
)

# "Their" cards are those of the player whom the action is about.
Part("their cards").add_all(
    {
        "<kind> they control": lambda kind: placed(merged(kind, {"in": "field", "of": "player"})),
        "<kind> {in|on} their <zone>": lambda kind, zone: placed(merged(kind, {"in": zone, "of": "player"})),
    }
)
Part("player's tally").add_all({"<for each>": same, "for each <their cards>": lambda cards: {"count": cards}})
Part("player's value").add_all(
    {
        "<value>": same,
        "the number of <their cards> [x <n>]": lambda cards, n: scaled(n or 1, {"count": cards}),
    }
)
for _unit, _words in (
    ("damage", "[points of] damage"),
    ("lp", "lp"),
    ("cards", "[more|additional] {card|cards|card(s)}"),
):
    Part(f"amount of {_unit}").add_all(
        {f"<n> {_words} [<player's tally>]": scaled, f"[a number of] {_words} [,] equal to <player's value>": same}
    )


def _for(player: Any, verb: str, amount: Any) -> Piece | None:
    if amount is None or (player in (None, "you") and "player" in nested(amount)):
        return None
    if "?their" in nested(amount) and "player" not in nested(amount) and player in ("opponent", "both"):
        return None
    if player == "opponent" and isinstance(amount, dict) and isinstance(cards := amount.get("count"), dict):
        amount = {**amount, "count": {**cards, "of": "opponent"}} if cards.get("of") == "player" else amount
    usual = "opponent" if verb == "damage" else "you"
    return {verb: amount} if player in (None, usual) else {verb: amount, "player": player}


def _draw_up_to(player: str, size: int) -> Piece | None:
    held = {"in": "hand", "of": "player" if player == "both" else player}
    return _for(player, "draw", {"count": held, "times": -1, "plus": size})


Part("whose lp").add_all(
    {"your lp": "you", "your opponent's lp": "opponent", "their lp": "?their", "both players' lp": "both"}
)
ACTION.add_all(
    {
        "[<named player>] [immediately] draw <amount of cards>": lambda player, n: _for(player, "draw", n),
        "<named player> [immediately] draws <amount of cards>": lambda player, n: _for(player, "draw", n),
        "{they|your opponent} {draw|draws} the same number of cards"
        " [[that|as] they {shuffled into the deck|discarded}]": {
            "draw": {"count": "?last"},
            "player": "?only they",
        },
        "draw {the same number of|that same number of|that many} cards": {"draw": {"count": "?last"}},
        "draw [cards] until you have <n> cards in your hand": lambda size: _draw_up_to("you", size),
        "<player> {draw|draws} [cards] until they have <n> cards in their hand": _draw_up_to,
        "inflict <n> [points of] damage to <named player> [<player's tally>]": lambda n, player, tally: _for(
            player, "damage", scaled(n, tally)
        ),
        "inflict damage to <named player> [,] equal to <player's value>": lambda player, n: _for(player, "damage", n),
        "inflict damage equal to <value> to <named player>": lambda n, player: _for(player, "damage", n),
        "inflict the same amount of damage to <player>": lambda player: _for(player, "damage", {"amount": "?damage"}),
        "[<named player>] take <amount of damage>": lambda player, n: (
            None if player == "?they" else _for(player or "you", "damage", n)
        ),
        "[<named player>] takes <amount of damage>": lambda player, n: _for(player or _SAME, "damage", n),
        "[<named player>] gain <amount of lp>": lambda player, n: _for(player, "gain_lp", n),
        "[<named player>] gains <amount of lp>": lambda player, n: _for(player or _SAME, "gain_lp", n),
        "[<named player>] lose <amount of lp>": lambda player, n: _for(player, "lose_lp", n),
        "[<named player>] loses <amount of lp>": lambda player, n: _for(player or _SAME, "lose_lp", n),
        "inflict that much damage to <player>": lambda player: _for(player, "damage", {"amount": "?amount"}),
        "gain {that much|the same amount of} lp": {"gain_lp": {"amount": "?damage"}},
        "make your opponent lose <amount of lp>": lambda n: _for("opponent", "lose_lp", n),
        "halve your opponent's lp": {"lose_lp": {"lp": "opponent", "per": 2}, "player": "opponent"},
        "lose half [of] your lp|halve your lp": {"lose_lp": {"lp": "you", "per": 2}},
        "make <named player> take <amount of damage>": lambda player, n: _for(player, "damage", n),
        "make <named player> gain <amount of lp>": lambda player, n: _for(player, "gain_lp", n),
        "<named player> pays <amount of lp>": lambda player, n: _for(player, "pay_lp", n),
        "gain another <n> lp": lambda n: {"gain_lp": n},
        "make 1 player gain <n> lp": lambda n: {"one_of": [[_for(each, "gain_lp", n)] for each in ("you", "opponent")]},
        "increase your lp by <value>": lambda n: _for(None, "gain_lp", n),
        "{switch|exchange} your [current] lp with your opponent's [current] [lp|ones]": {"swap_lp": "players"},
        "switch your lp with your opponent": {"swap_lp": "players"},
        "gain lp equal to the damage inflicted to your opponent": {"gain_lp": {"amount": "?damage"}},
        "make <whose lp> [become] <n>|<whose lp> {become|becomes} <n>": lambda player, n: _for(player, "set_lp", n),
        "<whose lp> {become|becomes} [equal to] <value>": lambda player, n: _for(player, "set_lp", n),
        "pay <amount of lp>": lambda n: _for(None, "pay_lp", n),
        "pay half [of] your lp": {"pay_lp": {"lp": "you", "divided_by": 2}},
    }
)
