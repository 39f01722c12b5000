"""Conditions and timings about the monsters in a battle."""

from __future__ import annotations

from judge.reader.grammar.conditions import CONDITION, holds
from judge.reader.grammar.lead_ins import TIMING
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, merged, nested, without


def _own(cards: Piece | None) -> Piece | None:
    if cards is None or (cards.get("in"), cards.get("of")) != ("field", "you"):
        return None
    return {"among": "your battler", **without(cards, "in", "of")}


def _opposing(cards: Piece | None, owner: str | None = None) -> Piece | None:
    if cards is None or cards.get("in", "field") != "field" or cards.get("of", owner) != owner:
        return None
    return {"among": "opposing monster", **without(cards, "in", "of")}


def _theirs(cards: Piece | None) -> Piece | None:
    return cards and {**cards, "theirs": True}


def _measured_against_yours(kind: Piece, how: tuple[str, int], stat: str) -> Piece | None:
    bound, margin = how
    return _opposing(merged(kind, {stat: {bound: {stat: "your battler", **given(plus=margin or None)}}}))


_YOURS: Piece = {"in": "field", "of": "you"}
Part("fighter").add_all(
    {
        "this {card|monster}": {"among": "self"},
        "this <summon method> summoned card": lambda how: {"among": "self", "summoned": how},
        "this card <own past>": lambda past: {"among": "self", **past},
        "this {card|monster} that is not co-linked": {"among": "self", "not": {"is": ["co-linked"]}},
        "this co-linked card": {"among": "self", "is": ["co-linked"]},
        "this [face-up] attack position card": {"among": "self", "is": ["attack position"]},
        "this defense position card": {"among": "self", "is": ["defense position"]},
        "the equipped monster|{a|the} monster equipped with this card|the monster this card is equipped to": {
            "among": "equipped monster"
        },
        "{your|1 of your} <sort>": lambda kind: _own(merged(kind, _YOURS)),
        "your <alternatives>": lambda kind: _own(merged(kind, _YOURS)),
        "{a|an} <description>": _own,
        "another <description>": lambda cards: _own(merged(cards, {"except": "self"})),
    }
)
Part("adversary").add_all(
    {
        "{an|your} opponent's <sort>": lambda kind: _theirs(_opposing(kind)),
        "a <kind> with [a|an] <less or more> <measure>": _measured_against_yours,
        "an opponent's <kind> with [a|an] <less or more> <measure>": lambda *words: _theirs(
            _measured_against_yours(*words)
        ),
        "{a|an|another} <description>": lambda cards: (
            _theirs(_opposing(cards, "opponent")) if cards.get("of") else _opposing(cards)
        ),
    }
)
Part("fights").add_all(
    {
        "{battles|battled|is battling|attacks or is attacked|attacked or was attacked"
        "|is attacking or being attacked}": "battling",
        "{attacks|attacked|is attacking}": "attacking",
    }
)


def _state(fighter: Piece | None, state: str, adversary: Piece | None) -> Piece | None:
    if fighter is None or (own := merged(fighter, {"is": [state]})) is None:
        return None
    # The Equip Card's monster may be the opponent's, and then "your battler" is the other one.
    if fighter["among"] == "equipped monster" and adversary:
        if "theirs" not in adversary:
            return _with_either_side(own, state, adversary)
        own = {**own, "of": "you"}
    both = [own, *([without(adversary, "theirs")] if adversary else [])]
    return {**holds(*({"exists": each} for each in both)), "about": [each["among"] for each in both]}


def _with_either_side(own: Piece, state: str, adversary: Piece) -> Piece | None:
    """The other monster can only be named by its part in the attack."""
    other = {"attacking": "attack target", "attacked": "attacker"}.get(state)
    if other is None or "your battler" in nested(adversary):
        return None
    return {**holds({"exists": own}, {"exists": {**adversary, "among": other}}), "about": [own["among"], other]}


def _in_battle(fighter: Piece, state: str, adversary: Piece | None) -> Piece | None:
    """These only say something at a timing of the Damage Step, which `in_battle` asks for."""
    state_of = _state(fighter, state, adversary)
    return state_of and {**state_of, "in_battle": True}


CONDITION.add_all(
    {
        "<fighter> <fights> [<adversary>]": _in_battle,
        "an attack is occurring": {**holds({"exists": {"among": "attacker", "is": ["attacking"]}}), "in_battle": True},
        "a monster battles {a monster|another monster}|2 monsters battle": {
            **holds({"exists": {"among": "attack target"}}),
            "in_battle": True,
        },
        "an attack involving <fighter> is occurring": lambda own: _in_battle(own, "battling", None),
        "you would take [any] battle damage": {
            **holds({"number": {"battle_damage": "you"}, "min": 1}),
            "moment": "damage-calculation",
        },
        "{an|your} opponent's monster attacks": {
            **holds({"exists": {"among": "attacker", "of": "opponent"}}),
            "about": ["attacker"],
            "in_battle": True,
        },
        "<adversary> attacks <fighter>": lambda other, own: _in_battle(own, "attacked", other),
        "<fighter> {is|was|is being} attacked [by <adversary>]": lambda own, other: _in_battle(own, "attacked", other),
        "<fighter> {attacks|attacked} directly": lambda own: merged(
            _in_battle(own, "attacking", None), holds({"none": {"among": "attack target"}})
        ),
    }
)


@CONDITION.phrase("<fighter> <fights> <adversary> [,] but <survived>")
def _survived(own: Piece, state: str, other: Piece, _: bool) -> Piece | None:
    battle = _in_battle(own, state, other)
    return battle and {**battle, "survived": True}


Part("survived").add(
    "{the opponent's monster|the attack target|that monster|that opponent's monster} was not destroyed"
    " [by the battle|by battle]"
    "|did not destroy it",
    True,
)


def _declared(word: str, state: Piece | None, event: str = "attack") -> Piece | None:
    return state and merged({word: [{event: "any"}]}, state)


TIMING.add_all(
    {
        "<if or when> an attack is declared involving <fighter> [and <adversary>]": lambda word, own, other: _declared(
            word, _state(own, "battling", other)
        ),
        "<if or when> an attack is declared involving {an|your} opponent's <sort>": lambda word, kind: _declared(
            word, {**holds({"exists": _opposing(kind)}), "about": ["opposing monster"]} if _opposing(kind) else None
        ),
        "<if or when> an attack is declared involving 2 <kind>": lambda word, kind: _declared(
            word, holds(*({"exists": {**kind, "among": each}} for each in ("attacker", "attack target")))
        ),
        "at attack declaration , if <fighter> <fights> <adversary>": lambda own, state, other: _declared(
            "after", _state(own, state, other)
        ),
        "<if or when> <fighter> declares an attack on <adversary>": lambda word, own, other: _declared(
            word, _state(own, "attacking", other)
        ),
        "<if or when> <adversary> declares an attack {on|targeting|that targets} <fighter>": lambda word, other, own: (
            _declared(word, _state(own, "attacked", other))
        ),
        "<if or when> <fighter> is targeted for an attack by <adversary>": lambda word, own, other: _declared(
            word, _state(own, "attacked", other), "attacked"
        ),
        "<if or when> <adversary> targets <fighter> for an attack": lambda word, other, own: _declared(
            word, _state(own, "attacked", other), "attacked"
        ),
    }
)


@TIMING.phrase(
    "after damage calculation , {if|when} <fighter> destroys <adversary> by battle"
    "|{if|when} <fighter> destroys <adversary> by battle , after damage calculation"
)
def _has_beaten(own: Piece, other: Piece) -> Piece | None:
    state = _state(own, "battling", merged(other, {"is": ["destroyed by battle"]}))
    return state and {**state, "moment": "after-damage-calculation"}


@TIMING.phrase("{when|each time} <condition>")
def _when_battling(condition: Piece) -> Piece | None:
    return condition if condition.get("in_battle") else None
