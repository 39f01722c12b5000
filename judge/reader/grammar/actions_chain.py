"""Actions on a chain link, a Summon or a battle."""

from __future__ import annotations

from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part, same

Part("negated effect").add_all(
    {
        "{a|an|the|that} <effect kind>": same,
        "{an|your|that} opponent's <effect kind>": lambda kind: {**kind, "by": "opponent"},
    }
)

ACTION.add_all(
    {
        "negate {the|that|its|that card's|that effect's|the spell/trap} activation|{the|that} activation is negated": {
            "negate": "activation"
        },
        "negate {the|that|that opponent's|that activated|the activated|its|that monster's} effect"
        "|that effect is negated": {"negate": "effect"},
        "negate {the|that} [normal|special|flip] summon": {"negate": "summon"},
        "negate {the|that} {[special] summon or activation|activation or [special] summon}": {
            "negate": "summon or activation"
        },
        "negate {the|that|that monster's} attack|{the|that} attack is negated": {"negate": "attack"},
        "negate {its|that monster's|that card's} activated effect|negate that activated monster's effect": {
            "negate": "effect"
        },
        "it {becomes|is now} the end phase [of this turn]": {"end_phase": "turn"},
        "negate {the|that} activation and [its|the] effect": {"negate": "activation"},
        "negate the activation of <negated effect>": lambda source: {"negate": "activation", "needs_answered": source},
        "negate {the effect of that opponent's monster|that opponent's monster's effect}": {
            "negate": "effect",
            "needs_answered": {"is": "monster", "by": "opponent"},
        },
        "negate that card's effect": {"negate": "effect", "needs_answered": {}},
        "make {the|that|your opponent's} attack a direct attack instead": {"make_direct": "attack"},
        "end {the|this} battle phase": {"end_phase": "battle"},
        "<referent> can {make {a second|another} attack|attack [once] again} in a row": lambda cards: {
            "attack_again": cards
        },
        "{change|switch} the attack target to <referent> [=[,] and {perform|proceed to|conduct} damage calculation]": (
            lambda card, at_once: {"redirect_attack": card} | ({"to_calculation": True} if at_once else {})
        ),
    }
)
