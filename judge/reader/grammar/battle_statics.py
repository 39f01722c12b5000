"""Continuous effects about attacks and battles."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.continuous import CONTINUOUS, STATIC_GROUP, provided
from judge.reader.grammar.predicates import cannot
from judge.reader.grammar.statics import CONTINUOUS_ONLY, IMPLIED, STATIC, narrowed, on_field
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged

OFF_LIMITS: Piece = {**cannot("be attacked"), "binds_attackers": True}
_BY_ARROWS = ("points_to", "pointed_to_by")

Part("battler").add_all(
    {
        "<bearer>": lambda cards: cards if isinstance(cards, str) or "among" in cards or "of" in cards else None,
        "{a|an} <description>": lambda cards: None if cards.get("equipped_with") == "self" else on_field(cards),
        "an opponent's <kind>": lambda kind: merged(kind, {"of": "opponent"}),
    }
)


def fighting(cards: Any, state: str = "battling") -> list[Piece]:
    return [{"exists": narrowed(cards, {"is": [state]})}]


def is_yours(cards: Any) -> bool:
    return cards in ("self", "?it") or (
        isinstance(cards, dict) and (cards.get("of") == "you" or cards.get("among") == "self")
    )


Part("in battles of").add("from {attacks|battles|any battle|a battle|battle} involving <battler>", same)
PARTS["in battles of"].add(
    "from {attacks|battles} involving <description>",
    lambda cards: on_field(cards) if "of" not in cards and not cards.keys().isdisjoint(_BY_ARROWS) else None,
)
Part("damaged side").add_all(
    {
        "you {take no|do not take any}": "you",
        "your opponent {takes no|does not take any}": "opponent",
        "neither player takes [any]": "both",
    }
)
Part("scaled").add_all({"{is|are} doubled": "double", "{is|are} halved": "half", "becomes 0": "none"})


def battle_damage(change: str, player: str, fighter: Any = None, state: str = "battling") -> Piece:
    taken = {"damage_taken": change, "cause": "battle", "player": player}
    return taken | given(if_=fighter and fighting(fighter, state))


def _passed(to: str, player: str, fighter: Any) -> Piece:
    return {"battle_damage_to": to, "player": player, "if": fighting(fighter)}


def _untouchable(cards: Any, tail: Piece | None = None) -> Piece | None:
    """The opponent only ever attacks your monsters."""
    if isinstance(cards, dict) and "among" not in cards:
        cards = merged(cards, {"of": "you"}, tail)
    elif tail:
        return None
    return cards and {**OFF_LIMITS, "to": cards}


Part("their attackers").add(
    "your opponent|your opponent's monsters|monsters your opponent controls|their monsters", True
)
Part("piercing").add(
    "inflict [=double] piercing [battle] damage [to your opponent]", lambda double: "double" if double else True
)
Part("other targets").add("<bearer> [,] for {attacks|an attack}", same)

STATIC.add_all(
    {
        "<damaged side> [battle] damage <in battles of>": lambda player, cards: battle_damage("none", player, cards),
        "{any|all} battle damage <battler> {inflicts|inflict} to your opponent <scaled>": lambda cards, change: (
            battle_damage(change, "opponent", cards) if is_yours(cards) else None
        ),
        "{any|all} [battle] damage <player> {take|takes} <in battles of> <scaled>": lambda player, cards, change: (
            battle_damage(change, player, cards)
        ),
        "any battle damage <in battles of> <scaled>": lambda cards, change: battle_damage(change, "both", cards),
        "your opponent takes {any|all} battle damage you would have taken <in battles of> [[,] instead]": (
            lambda cards: _passed("other player", "you", cards)
        ),
        "your opponent takes any battle damage you would have taken from attacks on this card [, instead]": {
            **_passed("other player", "you", "self"),
            "if": fighting("self", "attacked"),
        },
        "you take {any|all} battle damage your opponent would have taken <in battles of> [, instead]": lambda cards: (
            _passed("other player", "opponent", cards)
        ),
        "{any|all} battle damage you take <in battles of> is also inflicted to your opponent": lambda cards: _passed(
            "both", "you", cards
        ),
        "if a player would take damage <in battles of> , they gain that much lp [,] instead": lambda cards: (
            battle_damage("gained", "both", cards)
        ),
        "your opponent takes any effect damage you would have taken from their card effects [, instead]": {
            "damage_taken": "reflected",
            "cause": "effect",
            "by": {"by": "opponent"},
            "player": "you",
        },
        "any effect that would inflict damage to you makes you gain that much lp , instead": {
            "damage_taken": "gained",
            "cause": "effect",
            "player": "you",
        },
        "your opponent takes any battle damage you would have taken [, instead]": {
            "battle_damage_to": "other player",
            "player": "you",
            **CONTINUOUS_ONLY,
        },
        "any battle damage a player takes <scaled>": lambda change: battle_damage(change, "both"),
        "both players take {any|all} battle damage <in battles of>": lambda cards: _passed("both", "both", cards),
        "<their attackers> cannot {target|select} <other targets> [<tail>]": lambda _, cards, tail: _untouchable(
            cards, tail
        ),
        "<their attackers> cannot target {a|an} <description> for attacks [<tail>]": lambda _, cards, tail: (
            _untouchable(on_field(cards), tail)
        ),
        "<their attackers> cannot attack <bearer>": lambda _, cards: _untouchable(cards),
        "<their attackers> cannot select <bearer> as {an attack target|attack targets}": lambda _, cards: _untouchable(
            cards
        ),
        "<their attackers> can only target <kind> for attacks": lambda _, kind: _untouchable(
            {"is": ["monster"], "not": kind}
        ),
        "if <battler> attacks a defense position monster , <piercing>": lambda cards, how: {
            "piercing": how,
            "to": cards,
        },
        "if <battler> attacks a defense position monster <proviso> , <piercing>": lambda cards, frame, how: (
            provided({"piercing": how, "to": cards}, frame) if cards == "self" else None
        ),
        "if <bearer> attack a defense position monster , <piercing>": lambda cards, how: {"piercing": how, "to": cards},
        "if this card is destroyed by battle , banish it instead of sending it to the gy": {
            "goes_to": "banished",
            "instead_of": "graveyard",
            "to": {"among": "self", "is": ["destroyed by battle"]},
            "effect": {"while_destroyed": True},
        },
        "[<bearer>] can attack while in face-up defense position . if {it does|they do} , apply {its|their} <stats>"
        " for damage calculation": lambda cards, stats: (
            {"attacks_in_defense": stats[0], "to": cards or "self"} if len(stats) == 1 else None
        ),
    }
)


Part("victims").add_all(
    {
        "{[any|a] monster|monsters|your opponent's monsters} destroyed by battle with <battler>": same,
        "{any|a} monster [that] this card destroys by battle": "self",
    }
)
Part("diverted").add_all(
    {
        "banished": {"goes_to": "banished"},
        "{shuffled into|returned to} the deck": {"goes_to": "deck"},
        "returned to the hand": {"goes_to": "hand"},
        "placed on the bottom of the deck": {"goes_to": "deck", "place": "bottom"},
    }
)


def _victims_go(cards: Any, place: Piece) -> Piece | None:
    if cards != "self" and not (isinstance(cards, dict) and cards.get("of") == "you" and "among" not in cards):
        return None
    victim = {"among": "opposing monster", "is": ["destroyed by battle"]}
    lasts = given(effect={"while_destroyed": True} if cards == "self" else None)
    return {**place, "instead_of": "graveyard", "to": victim, "if": fighting(cards), **lasts}


STATIC.add_all(
    {
        "banish <victims>|<victims> {is|are} banished": lambda cards: _victims_go(cards, {"goes_to": "banished"}),
        "<victims> {is|are} <diverted> instead of going to the gy": _victims_go,
    }
)


@STATIC_GROUP.phrase("your opponent cannot target <bearer> for attacks [,] or [target {them|it}] {with|by} <harms>")
@STATIC_GROUP.phrase("your opponent cannot target <bearer> with <harms> or for attacks")
def _out_of_reach(cards: Any, source: Piece) -> list[Piece] | None:
    unattackable, by = _untouchable(cards), merged(source, {"by": "opponent"})
    return [unattackable, {**cannot("be targeted", by), "to": cards}] if unattackable and by else None


Part("battle's end").add_all(
    {
        "at the end of the battle phase": {"phase_ends": "battle"},
        "at the end of the damage step": {"battle": "damage-step-end"},
    }
)


@CONTINUOUS.phrase(
    "if this card attacks , {it is changed|change it} to defense position <battle's end> [=, and its battle position"
    " cannot be changed until the end [phase] of your next turn [, except {with|by} a card effect]"
    "|. {this card's|its} battle position cannot be changed until the end [phase] of your next turn"
    " [, except {with|by} a card effect]]"
)
def _tires(moment: Piece, locked: bool | None) -> Piece:
    lock = {"also": {"give": cannot("change position"), "to": "self", "until": "end of your next turn"}}
    state = "attacking" if "battle" in moment else "has battled as attacker"
    do = [{"change_position": "self", "position": "defense"}, *([lock] if locked else [])]
    return {"kind": "continuous", "if": fighting("self", state), "apply": [{"each_time": moment, "do": do}]}


CONTINUOUS.add(
    "if this card is attacked , {it is changed|change it} to <kept position> at the end of the damage step",
    lambda position: {
        "kind": "continuous",
        "if": fighting("self", "attacked"),
        "apply": [
            {"each_time": {"battle": "damage-step-end"}, "do": [{"change_position": "self", "position": position}]}
        ],
    },
)


@STATIC_GROUP.phrase(
    "[<bearer>] can attack [your opponent] directly , but when {it does so using|it uses|they do so using}"
    " this effect , <halved>"
)
def _weak_direct_attack(cards: Any, _: bool) -> list[Piece] | None:
    if cards not in (None, "equipped monster", "?that") and not is_yours(cards):
        return None
    past_monsters = [{"none": "attack target"}, {"exists": {"is": ["monster"], "of": "opponent"}}]
    halved = merged(battle_damage("half", "opponent", cards or IMPLIED, "attacking"), {"if": past_monsters})
    return [{"attacks_directly": True, "to": cards or IMPLIED}, halved] if halved else None


Part("halved").add("{the|any} battle damage [it] {inflicts|inflicted} to your opponent is halved", True)
