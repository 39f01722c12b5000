"""What a resolution puts off until later, or leaves waiting for something to happen."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.durations import lasting
from judge.reader.grammar.resolutions import ACTION, STEP
from judge.reader.parsing import Part
from judge.reader.specs import Piece, action_of, given, has_key, nested, single, without

_REMOVING = ("destroy", "banish", "to_hand", "to_deck", "send")

STEP.add_all(
    {
        "<referent> {returns|return} to the hand during <later>": lambda cards, when: {
            "later": when,
            "do": [{"to_hand": cards}],
        },
        "during <later> , if <proviso of a step> , [=you can] <action>": lambda when, wanted, optional, action: (
            None
            if "if" in action or has_key(wanted, "at_activation", "came_up")
            else {"later": when, "do": [action | given(if_=wanted, optional=optional)], "open_ended": True}
        ),
        "during <later> , <other player> can <their deed>": lambda when, player, deed: (
            {"later": when, "do": [deed | {"player": player, "optional": True}], "open_ended": True}
            if player == "opponent"
            else None
        ),
    }
)


def _removes_known_cards(action: Piece) -> bool:
    verb, cards = next(iter(action.items()))
    return verb in _REMOVING and isinstance(cards, str) and len(action) == 1


@STEP.phrase("<action> during <later> {if it is still on the field|( even if this card leaves the field )}")
def _if_still_there(action: Piece, when: Piece) -> Piece | None:
    """A card that has left is out of reach anyway."""
    return {"later": when, "do": [action]} if _removes_known_cards(action) else None


@STEP.phrase("<action> at the end of {the|this|that} battle phase")
def _when_the_phase_ends(action: Piece) -> Piece | None:
    reaction = {"each_time": {"phase_ends": "battle"}, "once": True, "do": [action]}
    return {"impose": reaction, "until": "end of turn"} if _removes_known_cards(action) else None


REACTION = Part("lingering reaction")
"""What is done, without a chain, each time something happens to a monster that the effect has named."""
Part("feat").add_all(
    {
        "destroys {a|an opponent's|your opponent's} monster by battle": {"destroyed": "any", "cause": "battle"},
        "inflicts battle damage to your opponent": {"damaged": "opponent", "cause": "battle"},
    }
)


def _stands_alone(steps: list[Piece]) -> bool:
    """Later there is no step to name a choice, and no earlier card to point at."""
    words = [each for each in nested(steps) if isinstance(each, str) and each.startswith(("?", "self"))]
    simple = all(
        next(iter(action)) in ("draw", "damage", "gain_lp") or has_key(action.get("discard"), "random")
        for action in map(action_of, steps)
    )
    return simple and not words and not has_key(steps, "optional", "amends")


def _on_a_feat(cards: Any, feat: Piece, steps: list[Piece]) -> Piece | None:
    return {"each_time": {**feat, "dealt_by": cards}, "do": steps} if _stands_alone(steps) else None


REACTION.add_all(
    {
        "{each time|if} <referent> <feat> , <resolution>": _on_a_feat,
        "<each time>": lambda effect: (
            without(static, "if")
            if (static := effect["apply"][0]).get("if") == [{"exists": "self"}] and _stands_alone(static["do"])
            else None
        ),
    }
)
ACTION.add(
    "{each time|if|when} <referent> <feat> this turn , <action>"
    "|this turn , {each time|if} <referent> <feat> , <action>",
    lambda cards, feat, action: (
        (static := _on_a_feat(cards, feat, [action])) and {"impose": static, "until": "end of turn"}
    ),
)

Part("point of a battle").add_all(
    {
        "at the start of the damage step": "damage-step-start",
        "after damage calculation": "after-damage-calculation",
    }
)


@ACTION.phrase(
    "if <referent> <fighting> an opponent's monster this turn , <action> <point of a battle>"
    "|this turn , if <referent> <fighting> an opponent's monster , <action> <point of a battle>"
)
def _undoes_its_foe(cards: Any, state: str, action: Piece, point: str) -> Piece | None:
    verb, foe = next(iter(action.items()))
    if not _removes_known_cards(action) or foe != "?opponent's":
        return None
    fighting = [{"exists": {"among": cards, "is": [state], "of": "you"}}]
    reaction = {"each_time": {"battle": point}, "if": fighting, "do": [{verb: "opposing monster"}]}
    return lasting({"impose": reaction}, None, "end of turn")


_NEXT_ATTACK = {"each_time": {"attack": {"of": "opponent"}}, "once": True, "do": [{"negate": "attack"}]}
# An attack that is under way is the next one.
ACTION.add(
    "negate the next attack this turn from a monster your opponent controls",
    {
        "negate": "attack",
        "if": [{"exists": "attacker"}],
        "else": [
            {"impose": _NEXT_ATTACK, "until": "end of turn", "if": [{"phase": ["draw", "standby", "main1", "battle"]}]}
        ],
    },
)


@ACTION.phrase("<duration> , <continuous>")
def _in_its_battles(until: str, effect: Piece) -> Piece | None:
    """What a continuous effect could say of a monster's battles."""
    wanted, statics = effect.get("if", []), effect.get("apply", [])
    if not effect.keys() <= {"kind", "if", "apply", "about"} or "battling" not in nested(wanted):
        return None
    if not all(each.keys() & {"damage_taken", "cannot"} and "each_time" not in each for each in statics):
        return None
    imposed = [{**each, "if": [*wanted, *each.get("if", ())]} for each in statics]
    return None if "?it" in nested(statics) else lasting({"impose": single(imposed)}, until, None)


STEP.add(
    "<referent> {returns|return|is returned|are returned} to {the|your} extra deck during <later>",
    lambda cards, when: {"later": when, "do": [{"to_deck": cards, "needs_extra": True}]},
)
