"""What an attack costs, and a second attack that must be on a monster."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import STATIC
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, points_back

ACTION.add(
    "<referent> can {attack an opponent's monster again|make {a second|another} attack on {an opponent's|a} monster}"
    " in a row",
    lambda cards: {"attack_again": cards, "on_monsters": True},
)


def _price(paying: Piece) -> Piece | None:
    """The attacker cannot be given up for its own attack."""
    if paying.keys() != {"cost"} or len(paying["cost"]) != 1:
        return None
    (verb, cards), *more = paying["cost"][0].items()
    if isinstance(cards, dict) and "in" not in cards and verb in ("tribute", "send", "to_hand", "banish"):
        cards = {**cards, "except": "holder"}
    if points_back(cards):
        return None
    return {"attack_cost": [{verb: cards, **{key: value for key, value in more if not key.startswith("needs_")}}]}


def _toll(amount: int, cards: Any) -> Piece:
    return {"attack_cost": [{"pay_lp": amount}], "to": cards}


PARTS["one predicate"].add("cannot declare an attack unless you <payment>", _price)
STATIC.add_all(
    {
        "you must pay <n> lp to declare an attack with this {card|monster}": lambda n: _toll(n, "self"),
        "<paying player> <toll> to declare an attack": lambda player, cost: {"attack_cost": [cost], "player": player},
    }
)
Part("toll").add_all(
    {
        "pay <n> lp": lambda n: {"pay_lp": n},
        "send 1 card from their hand to the gy": {"send": {"in": "hand"}},
        "send 1 card from the top of their deck to the gy": {"send": {"in": "deck", "top": True}},
    }
)
