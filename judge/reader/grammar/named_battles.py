"""Continuous effects that name a battle and say what holds in it: "If this card attacks a DARK monster, ..."."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.battle_statics import battle_damage, is_yours
from judge.reader.grammar.continuous import CONTINUOUS, STATIC_GROUP, continuous, provided, replaced
from judge.reader.grammar.predicates import BY_BATTLE, BY_EFFECTS, cannot
from judge.reader.grammar.statics import IMPLIED, narrowed, on_field
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, nested, without

_DAMAGE_STEP = [
    "damage-step-start", "before-damage-calculation", "damage-calculation", "after-damage-calculation",
    "damage-step-end",
]  # fmt: skip

_DEFENDER = {"is": ["defense position", "monster"]}
_NOBODY: Piece = {"none": "attack target"}

Part("battle span").add_all(
    {
        "during {the|that} damage step only|[only] during the damage step": _DAMAGE_STEP,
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
        "<restriction> until after the damage step": lambda static: (
            [static] if static.get("cannot") == "activate" and "span" not in static else None
        ),
        "until the end of the damage step [,] <statics>": lambda statics: (
            None if any(each.get("to") == "self" or "each_time" in each for each in statics) else statics
        ),
        "<bearer> <predicate> until the end of the damage step": lambda cards, static: [{**static, "to": cards}],
        "neither [monster] can be destroyed by that battle": [
            {**cannot(BY_BATTLE), "to": {"is": ["battling", "monster"]}}
        ],
        "{<bearer>|<combatant>} {cannot be|is not} destroyed by that battle": lambda cards: [
            {**cannot(BY_BATTLE), "to": cards}
        ],
        "<damaged side> [battle] damage from that battle": lambda player: [battle_damage("none", player)],
        "<damaged side> battle damage": lambda player: [battle_damage("none", player)],
        "any battle damage {it inflicts|this card inflicts|they inflict} to your opponent <scaled>": lambda change: [
            battle_damage(change, "opponent")
        ],
        "any battle damage <player> {take|takes} from that battle <scaled>": lambda player, change: [
            battle_damage(change, player)
        ],
        "<combatant> <predicate> [,] <battle span>": lambda cards, static, timing: [
            {**static, "to": cards, "if": [{"battle_at": timing}]}
        ],
        "<combatant's> <own value> {becomes|become} <n> [,] <battle span>": lambda cards, stats, n, timing: [
            {**{f"{stat}_becomes": n for stat in stats}, "to": cards, "if": [{"battle_at": timing}]}
        ],
        "<piercing>": lambda how: [{"piercing": how, "to": "?fighter"}],
    }
)
Part("combatant").add_all(
    {
        "{that|the} opponent's monster": "?foe",
        "the attacking monster": "attacker",
        "your monster": "?fighter",
    }
)
Part("combatant's").add_all({"that monster's": "?that", "{that|the} opponent's monster's": "?foe"})
Part("also in that battle").add("{, also|, and} [,] <in that battle>", same)
Part("all in that battle").add_all(
    {
        "<in that battle>": same,
        "<in that battle> <also in that battle>": lambda one, other: one + other,
    }
)
Part("foe").add_all(
    {
        "{a|an|another} <description>": on_field,
        "{an|your} opponent's <description>": lambda cards: on_field(merged(cards, {"of": "opponent"})),
    }
)
Part("takes part").add_all(
    {
        "{attacks|attack} [<foe>]": lambda foe: ("attacking", foe),
        "attacks [your opponent] directly": ("attacking", _NOBODY),
        "{battles|battle} [<foe>]|attacks or is attacked [by <foe>]": lambda foe: ("battling", foe),
        "is [being] attacked [by <foe>]": lambda foe: ("attacked", foe),
    }
)


def _other_side(cards: Any, state: str) -> str | None:
    """The word for the monster that the cards are fighting."""
    if state != "battling":
        return "attack target" if state == "attacking" else "attacker"
    return "opposing monster" if is_yours(cards) else None


def _in_battle(cards: Any, fight: tuple[str, Piece | None], statics: list[Piece]) -> tuple[Piece, list[Piece]] | None:
    """When the battle is on, and what holds then."""
    state, foe = fight
    if isinstance(cards, dict) and cards.keys().isdisjoint(("of", "among")) and (foe or {}).get("of") == "opponent":
        cards = {**cards, "of": "you"}  # Only your monsters battle your opponent's.
    fighter, words = narrowed(cards, {"is": [state]}), set(map(str, nested(statics)))
    other, holds = _other_side(cards, state), [{"exists": fighter}]
    if foe is _NOBODY:
        foe, holds = None, [*holds, _NOBODY]
    if cards == "equipped monster" and not other and foe == {"is": ["monster"], "of": "opponent"}:
        other, holds = "opposing monster", [{"exists": {**(fighter or {}), "of": "you"}}]
    if not other and foe and foe.get("of") == "you" and isinstance(cards, dict) and cards.get("of") == "opponent":
        other = "your battler"
    if not other and foe == {"is": ["monster"]} and words.isdisjoint(("?that", "?foe")):
        other = "attack target"
    if fighter is None or (foe is not None and not other) or (foe is None and {"?that", "?foe"} & words):
        return None
    # With a monster on each side of the sentence, "it" is clear only as this card or its bearer.
    if not isinstance(cards, str) and foe is not None and "?that" in words:
        return None
    if not isinstance(cards, str) and any("?it" in nested(without(each, "to")) for each in statics):
        return None
    # Piercing needs a monster in Defense Position, and a simple sentence about it is a plain `static`.
    if any("piercing" in each for each in statics) and (fight != ("attacking", _DEFENDER) or len(statics) == 1):
        return None
    if "?foe" in words and (foe or {}).get("of") != "opponent":
        return None
    if cards == "?it" and other == "opposing monster":
        holds[0] = {"exists": {**fighter, "of": "you"}}  # It may be an Equip Card's monster.
    if foe is not None and "face-down" in foe.get("is", ()):
        words_left = [word for word in foe["is"] if word != "face-down"]
        foe = {**foe, "is": [*words_left, "face-down/attacked while face-down"]}
    holds += [{"exists": {**foe, "among": other}}] if foe is not None else []
    own = cards if isinstance(cards, str) else fighter
    names = {"?it": own, "?fighter": own, "?that": other or "?that", "?foe": other or "?foe"}
    return {"if": holds}, replaced(statics, names)


@CONTINUOUS.phrase("[<proviso> ,] {if|when} <battler> <takes part> [[,] <proviso>] , <all in that battle>")
def _named_battle(
    frame: Piece | None, cards: Any, fight: tuple[str, Piece | None], state: Piece | None, statics: list[Piece]
) -> Piece | None:
    cards = "self" if cards == "?it" and (frame or {}).get("about") == ["self"] else cards
    battle = None if state and state.get("about") and cards != "self" else _in_battle(cards, fight, statics)
    # A lock lasts to the end of the Damage Step, whatever becomes of the monster.
    locks = {each.get("cannot") == "activate" for each in statics if "each_time" not in each}
    if battle is None or (cards == "?it" and frame) or (len(locks) > 1 and cards == "self"):
        return None
    found = continuous(merged(frame, state, battle[0]), battle[1])
    return found and found | given(while_destroyed=locks == {True} or None)


@PARTS["next statics"].phrase("{, also|, and|and} [,] if <battler> <takes part> , <all in that battle>")
def _also_in_battle(cards: Any, fight: tuple[str, Piece | None], statics: list[Piece]) -> list[Piece] | None:
    battle = _in_battle(cards, fight, statics) if cards in ("self", "?it") else None
    if battle is None or any(each.get("cannot") == "activate" for each in statics):
        return None
    found = [provided(each, battle[0]) for each in battle[1]]
    return None if None in found else [each for each in found if each]


@STATIC_GROUP.phrase("<bearer> cannot be destroyed <destroyer> , also <damaged side> battle damage from that battle")
def _unharmed(cards: Any, how: Piece, player: str) -> list[Piece] | None:
    if how["cannot"] != BY_BATTLE or cards == "?it" or not is_yours(cards):
        return None
    fight = [{"exists": narrowed(cards, {"is": ["battling"]})}]
    fight += [{"exists": {**how["against"], "among": "opposing monster"}}] if "against" in how else []
    return [{**how, "to": cards}, {**battle_damage("none", player), "if": fight}]


@STATIC_GROUP.phrase("[<bearer>] cannot be destroyed <destroyer> , or by <harms>")
def _by_neither(cards: Any, how: Piece, source: Piece) -> list[Piece] | None:
    """A protection against some monsters, and one against some effects."""
    statics = [how, cannot(BY_EFFECTS, source)]
    return [{**each, "to": cards or IMPLIED} for each in statics] if "against" in how else None


@STATIC_GROUP.phrase("[<bearer>] can only {attack|declare an attack} if <conditions>")
def _attacks_only_if(cards: Any, frame: Piece) -> list[Piece] | None:
    if "if" not in frame or cards not in (None, "self"):
        return None
    return [{**cannot("declare an attack"), "to": "self", "if": [{"not": {"all": frame["if"]}}]}]
