"""Continuous effects that negate a link as it resolves, at a price or by chance, and monsters that a battle negates."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import named_battles, standing_negations  # noqa: F401
from judge.reader.grammar.battle_statics import is_yours
from judge.reader.grammar.continuous import CONTINUOUS, continuous, provided
from judge.reader.grammar.statics import STATIC, narrowed
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, points_back

_PRICES = ("detach", "discard", "send", "banish", "pay_lp", "remove_counters", "tribute", "destroy")


def _plain(action: Piece) -> list[Piece] | None:
    """An action that points back at nothing."""
    if next(iter(action)) not in _PRICES or points_back(action):
        return None
    return [{key: value for key, value in action.items() if not key.startswith("needs_")}]


PARTS["activating"].add("that was activated", True)
Part("as it resolves").add_all({"when <used effects> resolves": same, "when resolving <used effects>": same})
Part("after negating").add_all(
    {
        "<and destroy>": lambda _: {"destroying": True},
        ", {then|and if you do ,} <action>": lambda action: (do := _plain(action)) and {"do": do},
    }
)
Part("negating it").add_all(
    {
        "[=you can] negate that effect": lambda optional: given(optional=optional),
        "[=you can] <action> , and if you do , negate that effect": lambda optional, action: (
            (first := _plain(action)) and {"first": first, **given(optional=optional)}
        ),
        "roll a six-sided die [,] and negate that effect if you roll <pips>": lambda pips: {
            "first": [{"roll_die": {}}],
            "only_if": [{"came_up": pips}],
        },
    }
)


@STATIC.phrase("[=once per turn ,] <as it resolves> , [if <conditions> ,] <negating it> [<after negating>]")
def _when_it_resolves(once: bool | None, source: Piece, frame: Piece | None, how: Piece, after: Piece | None) -> Any:
    static = {"negates": {**source, "activated": True}, **how, **(after or {})}
    return provided(static | {"effect": {"limit": ["per turn"]} if once else {}}, frame or {})


Part("beaten kind").add_all(
    {
        "[an opponent's|your opponent's|opponent's] <kind>": lambda kind: (
            # Only an Effect Monster has effects, and the beaten monster is always the other player's.
            [word for word in kind["is"] if word not in ("monster", "Effect")]
            if kind.keys() == {"is"} and "monster" in kind["is"]
            else None
        )
    }
)
Part("beaten").add_all(
    {
        "<beaten kind> destroyed by battle with <battler>": lambda words, winner: (words, winner),
        "{an opponent's|your opponent's|opponent's} {monster|monsters} destroyed by battle with the equipped monster": (
            [],
            {"among": "equipped monster", "of": "you"},
        ),
        "<beaten kind> [that] this card destroys by battle": lambda words: (words, "self"),
    }
)


@CONTINUOUS.phrase(
    "[<proviso> ,] {negate the {effects|effect} of <beaten>|the effects of <beaten> are negated}"
    " [( including in the gy )]"
)
def _silences_the_beaten(frame: Piece | None, beaten: tuple[list[str], Any]) -> Piece | None:
    words, winner = beaten
    if winner == "?it" or not is_yours(winner):
        return None
    loser = {"among": "opposing monster", "is": [*words, "destroyed by battle"]}
    give = {"give": {"negated": True, "follows_to": "graveyard"}, "to": loser}
    found = continuous(frame, [{"each_time": {"battled": winner}, "do": [give]}])
    return found and {**found, "while_destroyed": True}


def _silenced(cards: str, until: str, while_it_stays: bool) -> list[Piece]:
    """It starts with the attack, or once a face-down monster has been flipped."""
    stays = [{"exists": narrowed("self", {"is": ["face-up"]})}] if while_it_stays else None
    to = {"among": cards, "is": ["face-up", "negatable"]}
    give = {"give": {"negated": True, **given(if_=stays)}, "to": to, "until": until}
    return [{"each_time": [{"attacked": "any"}, {"battle": "before-damage-calculation"}], "do": [give]}]


Part("its effects negated").add_all(
    {
        "{<combatant>|<that foe>} has its effects negated": same,
        "<combatant's> {effects are|effect is} negated": same,
    }
)
Part("that foe").add("that monster", "?that")
PARTS["in that battle"].add_all(
    {
        "<its effects negated> during {the|this|that} battle phase [only]"
        " [, as long as this card remains face-up on the field]": lambda cards: (
            _silenced(cards, "end of battle phase", True) if cards in ("?foe", "?that") else None
        ),
        "<its effects negated> until the end of this turn": lambda cards: (
            _silenced(cards, "end of turn", False) if cards in ("?foe", "?that") else None
        ),
    }
)
