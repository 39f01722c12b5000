"""What stands before the semicolon: costs and targets."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, listed, merged, placed

_PAYABLE = ("discard", "tribute", "banish", "send", "pay_lp", "detach", "to_deck", "to_hand", "reveal",
            "remove_counters", "change_position")  # fmt: skip

PAYMENT = Part("payment")


@PAYMENT.phrase("<action>")
def _payment(action: Piece) -> Piece | None:
    return {"cost": [action]} if next(iter(action)) in _PAYABLE and "player" not in action else None


def _target(cards: Any) -> Piece | None:
    selectors = listed(cards)
    if cards is None or any(not isinstance(each, dict) or "top" in each or "random" in each for each in selectors):
        return None
    return {"target": [each or {"count": 1} for each in selectors]}


def _two_targets(one: Piece, other: Piece) -> Piece | None:
    return _target([placed(one), placed(other)])


Part("targeted").add_all(
    {
        "<cards>": _target,
        "<pick> and <pick>": _two_targets,
        "{the|that} attacking monster": {"target": [{"among": "attacker", "is": ["attacking"]}]},
        "that monster": {"target": [{"among": "?that"}]},
    }
)

Part("payments").add_all({"<payment>": same, "<payment> {and|, and|, then} <payment>": merged})
Part("costs").add_all(
    {
        "<payments>": same,
        "target <targeted>": same,
        "<payments> {, then|and} target <targeted>": merged,
    }
)
