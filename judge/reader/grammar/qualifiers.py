"""Sentences that qualify a card's effects, or the card itself.

A qualifier has a `scope` (`previous`, `all`, `following` or `activation`) and the keys that it `adds` to those
effects. `named` must be the card's own name. A `card fact` is keys of the card's behaviour.
"""

from __future__ import annotations

from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, listed, without


def _limit(scope: str, limit: str, name: str | None = None) -> Piece:
    return {"scope": scope, "adds": {"limit": [limit]}, **given(named=name)}


Part("per").add_all({"once per turn": "per turn by name", "once per duel": "per duel"})
Part("limited effects").add_all(
    {
        "{this|the previous} effect": "previous",
        "{each|the} effect": "all",
        "each of the following effects|the following effect|each of these effects": "following",
    }
)
Part("one of").add("{1|one} of the following effects|1 of these effects", "following")

QUALIFIER = Part("qualifier")
QUALIFIER.add_all(
    {
        "you can only use <limited effects> of <name> <per>": lambda scope, name, per: _limit(scope, per, name),
        "you can only use 1 <name> effect per turn , and only once that turn": lambda name: _limit(
            "all", "one effect per turn by name", name
        ),
        "you can only use <one of> of <name> per turn , and only once that turn": lambda scope, name: _limit(
            scope, "one effect per turn by name", name
        ),
        "you can only activate 1 <name> per turn": lambda name: _limit("activation", "one activation per turn", name),
        "you can only special summon <name> once per turn this way": lambda name: _limit(
            "procedure", "per turn by name", name
        ),
        "this card cannot attack [during] the turn you activate this effect": {
            "scope": "previous",
            "adds": {"oath": [{"cannot": "attack", "to": "self"}]},
        },
    }
)


@QUALIFIER.phrase("<restriction>")
def _oath(static: Piece) -> Piece | None:
    return {"scope": "oath", "adds": {"oath": [without(static, "span")]}} if static.get("span") == "oath" else None


Part("card fact").add_all(
    {
        "( this card is always treated as {a|an} <names> card [.] )": lambda names: {"archetypes": listed(names)},
        "( this card is not treated as {a|an} <name> card [.] )": lambda name: {"not_archetypes": [name]},
        "( this card's name is always treated as <name> [.] )": lambda name: {"treated_as": name},
        "you can only control 1 [face-up] <name>": lambda name: {"only_one": {"name": name}, "named": name},
        "you can only special summon <name> [( s )] once per turn": lambda name: {
            "summoned_once_per_turn": True,
            "named": name,
        },
        "[this card] cannot be normal {summoned/set|summoned or set}": {"normal_summon": False},
        "[this card] cannot be special summoned": {"special_summon": "never"},
        "must be special summoned by a card effect": {"special_summon": "by effect only"},
        "must first be <extra method> summoned": lambda _: {"special_summon": "properly first"},
        "must be <extra method> summoned [, and cannot be special summoned by other ways]": lambda _: {
            "special_summon": "properly only"
        },
        # The Ritual Spell's own text says what it Summons, so this is a reminder.
        "you can ritual summon this card with {<name>|{a|any} <name> {card|ritual spell|ritual spell card}}": (
            lambda _: {}
        ),
    }
)
Part("extra method").add("{fusion|synchro|xyz|link|ritual}", True)
