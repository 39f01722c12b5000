"""Continuous effects about attacks and battles."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.continuous import CONTINUOUS, STATIC_GROUP, continuous, replaced
from judge.reader.grammar.predicates import BY_BATTLE, cannot
from judge.reader.grammar.statics import IMPLIED, STATIC, narrowed, on_field
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, nested, without

_DAMAGE_STEP = [
    "damage-step-start", "before-damage-calculation", "damage-calculation", "after-damage-calculation",
    "damage-step-end",
]  # fmt: skip

Part("battler").add_all(
    {
        "<bearer>": lambda cards: cards if isinstance(cards, str) or "among" in cards or "of" in cards else None,
        "{a|an} <description>": lambda cards: None if cards.get("equipped_with") == "self" else on_field(cards),
        "an opponent's <kind>": lambda kind: merged(kind, {"of": "opponent"}),
    }
)


def _fighting(cards: Any, state: str = "battling") -> list[Piece]:
    return [{"exists": narrowed(cards, {"is": [state]})}]


def _is_yours(cards: Any) -> bool:
    return cards in ("self", "?it") or (
        isinstance(cards, dict) and (cards.get("of") == "you" or cards.get("among") == "self")
    )


Part("in battles of").add("from {attacks|battles|any battle|a battle} involving <battler>", same)
Part("damaged side").add_all(
    {
        "you {take no|do not take any}": "you",
        "your opponent {takes no|does not take any}": "opponent",
        "neither player takes [any]": "both",
    }
)
Part("scaled").add_all({"{is|are} doubled": "double", "{is|are} halved": "half", "becomes 0": "none"})


def _damage(change: str, player: str, fighter: Any = None, state: str = "battling") -> Piece:
    taken = {"damage_taken": change, "cause": "battle", "player": player}
    return taken | given(if_=fighter and _fighting(fighter, state))


def _passed(to: str, player: str, fighter: Any) -> Piece:
    return {"battle_damage_to": to, "player": player, "if": _fighting(fighter)}


def _untouchable(cards: Any, tail: Piece | None = None) -> Piece | None:
    """The opponent only ever attacks your monsters."""
    if isinstance(cards, dict) and "among" not in cards:
        cards = merged(cards, {"of": "you"}, tail)
    elif tail:
        return None
    return cards and {**cannot("be attacked"), "to": cards}


Part("their attackers").add(
    "your opponent|your opponent's monsters|monsters your opponent controls|their monsters", True
)
Part("piercing").add("inflict piercing [battle] damage [to your opponent]", True)
Part("other targets").add("<bearer> [,] for {attacks|an attack}", same)

STATIC.add_all(
    {
        "<damaged side> [battle] damage <in battles of>": lambda player, cards: _damage("none", player, cards),
        "{any|all} battle damage <battler> {inflicts|inflict} to your opponent <scaled>": lambda cards, change: (
            _damage(change, "opponent", cards) if _is_yours(cards) else None
        ),
        "{any|all} [battle] damage <player> {take|takes} <in battles of> <scaled>": lambda player, cards, change: (
            _damage(change, player, cards)
        ),
        "any battle damage <in battles of> <scaled>": lambda cards, change: _damage(change, "both", cards),
        "your opponent takes {any|all} battle damage you would have taken <in battles of> [instead]": lambda cards: (
            _passed("other player", "you", cards)
        ),
        "both players take {any|all} battle damage <in battles of>": lambda cards: _passed("both", "both", cards),
        "<their attackers> cannot {target|select} <other targets> [<tail>]": lambda _, cards, tail: _untouchable(
            cards, tail
        ),
        "<their attackers> cannot attack any monsters , except this one": lambda _: _untouchable(
            {"is": ["monster"], "except": "self"}
        ),
        "<their attackers> cannot attack <bearer>": lambda _, cards: _untouchable(cards),
        "<their attackers> cannot select <bearer> as {an attack target|attack targets}": lambda _, cards: _untouchable(
            cards
        ),
        "<their attackers> can only target <kind> for attacks": lambda _, kind: _untouchable(
            {"is": ["monster"], "not": kind}
        ),
        "if <battler> attacks a defense position monster , <piercing>": lambda cards, _: {
            "piercing": True,
            "to": cards,
        },
        "if <bearer> attack a defense position monster , <piercing>": lambda cards, _: {"piercing": True, "to": cards},
        "{banish any monster destroyed by battle with <battler>"
        "|any monster destroyed by battle with <battler> is banished}": lambda cards: (
            {
                "goes_to": "banished",
                "instead_of": "graveyard",
                "to": {"among": "opposing monster", "is": ["destroyed by battle"]},
                "if": _fighting(cards),
            }
            if isinstance(cards, dict) and cards.get("of") == "you"
            else None
        ),
        "if this card is destroyed by battle , banish it instead of sending it to the gy": {
            "goes_to": "banished",
            "instead_of": "graveyard",
            "to": {"among": "self", "is": ["destroyed by battle"]},
            "effect": {"while_destroyed": True},
        },
        "[this card] can attack while in face-up defense position . if it does , apply its <stats> for damage"
        " calculation": lambda stats: {"attacks_in_defense": stats[0], "to": "self"} if len(stats) == 1 else None,
        "banish any monster {destroyed by battle with this card|this card destroys by battle}"
        "|{any monster|monsters} destroyed by battle with this card {is|are} banished [instead of going to the gy]": {
            "goes_to": "banished",
            "instead_of": "graveyard",
            "to": {"among": "opposing monster", "is": ["destroyed by battle"]},
            "if": _fighting("self"),
            "effect": {"while_destroyed": True},
        },
    }
)

Part("battle span").add_all(
    {
        "during {the|that} damage step only|only during the damage step": _DAMAGE_STEP,
        "during [that] damage calculation only|only during damage calculation": "damage-calculation",
    }
)
PARTS["limited static"].add(
    "<static> [,] <battle span>", lambda static, timing: merged(static, {"if": [{"battle_at": timing}]})
)

IN_THAT_BATTLE = Part("in that battle")
"""What holds in a battle that the sentence has named."""
IN_THAT_BATTLE.add_all(
    {
        "<statics>": lambda statics: statics if all("battle_at" in str(each.get("if")) for each in statics) else None,
        "<restriction>": lambda static: (
            [without(static, "span")] if static.get("span") == "end of damage step" and "cannot" in static else None
        ),
        "your opponent's cards and effects cannot be activated until the end of the damage step": [
            {"cannot": "activate", "player": "opponent"}
        ],
        "<bearer> <predicate> until the end of the damage step": lambda cards, static: [{**static, "to": cards}],
        "neither [monster] can be destroyed by that battle": [
            {**cannot(BY_BATTLE), "to": {"is": ["battling", "monster"]}}
        ],
        "<bearer> {cannot be|is not} destroyed by that battle": lambda cards: [{**cannot(BY_BATTLE), "to": cards}],
        "<damaged side> [battle] damage from that battle": lambda player: [_damage("none", player)],
        "<damaged side> battle damage": lambda player: [_damage("none", player)],
        "any battle damage {it|this card} inflicts to your opponent <scaled>": lambda change: [
            _damage(change, "opponent")
        ],
        "any battle damage <player> {take|takes} from that battle <scaled>": lambda player, change: [
            _damage(change, player)
        ],
        "{that monster's|that opponent's monster's} <stats> {becomes|become} <n> <battle span>": (
            lambda stats, n, timing: [
                {**{f"{stat}_becomes": n for stat in stats}, "to": "?that", "if": [{"battle_at": timing}]}
            ]
        ),
    }
)
Part("foe").add_all(
    {
        "{a|an} <description>": on_field,
        "{an|your} opponent's <description>": lambda cards: on_field(merged(cards, {"of": "opponent"})),
    }
)
Part("takes part").add_all(
    {
        "attacks [<foe>]": lambda foe: ("attacking", foe),
        "battles [<foe>]|attacks or is attacked [by <foe>]": lambda foe: ("battling", foe),
        "is attacked [by <foe>]": lambda foe: ("attacked", foe),
    }
)


@CONTINUOUS.phrase("[<proviso> ,] if <battler> <takes part> , <in that battle>")
def _in_battle(frame: Piece | None, cards: Any, fight: tuple[str, Piece | None], statics: list[Piece]) -> Piece | None:
    state, foe = fight
    cards = "self" if cards == "?it" and (frame or {}).get("about") == ["self"] else cards
    fighter, words = narrowed(cards, {"is": [state]}), set(map(str, nested(statics)))
    other = {"attacking": "attack target", "attacked": "attacker"}.get(state, _is_yours(cards) and "opposing monster")
    if not other and foe == {"is": ["monster"]} and "?that" not in words:
        other = "attack target"
    if fighter is None or cards == "?it" or (foe is not None and not other):
        return None
    # With a monster on each side of the sentence, "it" is clear only as this card or its bearer.
    if (not isinstance(cards, str) and foe is not None and "?that" in words) or (foe is None and "?that" in words):
        return None
    holds = [{"exists": fighter}, *([{"exists": {**foe, "among": other}}] if foe is not None else [])]
    if any(
        each.get("to") == "?it" and not isinstance(cards, str) and "?it" in nested(without(each, "to"))
        for each in statics
    ):
        return None
    statics = replaced(statics, {"?it": cards if isinstance(cards, str) else fighter, "?that": other or "?that"})
    found = continuous(merged(frame, {"if": holds}), statics)
    # A lock lasts to the end of the Damage Step, whatever becomes of the monster.
    return found and found | ({"while_destroyed": True} if statics[0].get("cannot") == "activate" else {})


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
    return {"kind": "continuous", "if": _fighting("self", state), "apply": [{"each_time": moment, "do": do}]}


CONTINUOUS.add(
    "negate the {effects|effect} of {[an opponent's|your opponent's|opponent's] [effect] {monster|monsters}}"
    " destroyed by battle with this card [( including in the gy )]",
    {
        "kind": "continuous",
        "while_destroyed": True,
        "apply": [
            {
                "each_time": {"battled": "self"},
                "do": [
                    {
                        "give": {"negated": True, "follows_to": "graveyard"},
                        "to": {"among": "opposing monster", "is": ["destroyed by battle"]},
                    }
                ],
            }
        ],
    },
)
CONTINUOUS.add(
    "if this card is attacked , {it is changed|change it} to <kept position> at the end of the damage step",
    lambda position: {
        "kind": "continuous",
        "if": _fighting("self", "attacked"),
        "apply": [
            {"each_time": {"battle": "damage-step-end"}, "do": [{"change_position": "self", "position": position}]}
        ],
    },
)


@STATIC_GROUP.phrase(
    "[<bearer>] can attack [your opponent] directly , but when it does so using this effect , <halved>"
)
def _weak_direct_attack(cards: Any, _: bool) -> list[Piece] | None:
    if cards not in (None, "self", "?it", "equipped monster"):
        return None
    past_monsters = [{"none": "attack target"}, {"exists": {"is": ["monster"], "of": "opponent"}}]
    halved = merged(_damage("half", "opponent", cards or IMPLIED, "attacking"), {"if": past_monsters})
    return [{"attacks_directly": True, "to": cards or IMPLIED}, halved] if halved else None


Part("halved").add("{the|any} battle damage [it] {inflicts|inflicted} to your opponent is halved", True)
