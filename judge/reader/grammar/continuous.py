"""Continuous effects: statics joined into a sentence, with the provisos that limit them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.predicates import both
from judge.reader.grammar.statics import IMPLIED, narrowed
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, without


def _in_phase(whose: Piece, phase: str) -> Piece:
    return {"all": [{"turn": whose["whose"]}, {"phase": phase}]} if "whose" in whose else {"phase": phase}


def _during(whose: Piece, phase: str) -> Piece | None:
    """In the other phases, "during" starts something that happens once."""
    turn = [{"turn": whose["whose"]}] if "whose" in whose else []
    return {"if": [*turn, {"phase": phase}]} if phase not in ("draw", "standby", "end") else None


Part("proviso").add_all(
    {
        "{while|if|as long as} <conditions>": same,
        "unless <conditions>": lambda frame: (
            {**frame, "if": [{"not": {"all": frame["if"]} if frame["if"][1:] else frame["if"][0]}]}
            if "if" in frame and "from" not in frame
            else None
        ),
        "while [it is] face-up in the monster zone|while {it|this card} remains [face-up] on the field": {},
        "while [it is] face-up on the field|while [it is] on the field|while [it is] in the monster zone": {},
        "<while of turn>": same,
    }
)
Part("while of turn").add_all(
    {
        "[only] during your {turn|turns} [only]": {"if": [{"turn": "you"}]},
        "[only] during your opponent's turn [only]": {"if": [{"turn": "opponent"}]},
        "[only] during <whose> <phase> [only]": _during,
        "during main phase 1": {"if": [{"phase": "main1"}]},
        "during main phase 2": {"if": [{"phase": "main2"}]},
        "during the <phase> and <phase> [[,] only]": lambda one, other: (
            {"if": [{"phase": [one, other]}]} if _during({}, one) and _during({}, other) else None
        ),
        "except during <whose> <phase>": lambda whose, phase: {"if": [{"not": _in_phase(whose, phase)}]},
    }
)


def provided(static: Piece, frame: Piece) -> Piece | None:
    """The static, limited by a proviso that follows it."""
    if not frame.keys() <= {"if", "from", "about"} or "each_time" in static:
        return None
    return merged(static, given(if_=frame.get("if"), effect={"from": frame["from"]} if "from" in frame else None))


def _while_it(static: Piece, state: Piece) -> Piece | None:
    if "to" not in static and "self" in nested(static.get("if")) and "cause" in static:
        return merged(static, {"if": [{"exists": narrowed("self", state)}]})  # The damage of this card's battles.
    if not isinstance(static.get("to"), str):
        return _while_they(static, state) if "among" in static.get("to", ()) else None
    return merged(static, {"if": [{"exists": narrowed(static["to"], state)}]})


def _while_they(static: Piece, state: Piece) -> Piece | None:
    cards = narrowed(static["to"], state) if "to" in static else None
    return cards and {**static, "to": cards}


def while_this_card(static: Piece, frame: Piece) -> Piece | None:
    return provided(static, without(frame, "about")) if static.get("to") in ("self", IMPLIED) else None


def _turn_summoned(static: Piece, how: Piece) -> Piece | None:
    if "to" not in static:
        return None
    if not how and static["to"] in ("self", IMPLIED, "?it"):
        arrived = {"exists": {"among": static["to"], "is": ["arrived this turn"]}}
        return merged(static, {"if": [{"any": [arrived, {"happened": {"summoned": static["to"]}}]}]})
    if not how and isinstance(static["to"], dict):
        fresh = {"is": ["arrived this turn"], "not": {"is": ["flipped face-up"]}}
        cards = narrowed(static["to"], {"any": [fresh, {"such_that": {"happened": {"summoned": "holder"}}}]})
        return cards and {**static, "to": cards}
    # When a monster was Flip Summoned is not on its record.
    if not how or "flip" in listed(how["how"]):
        return None
    return {**static, "to": narrowed(static["to"], {"is": ["arrived this turn"], "summoned": how["how"]})}


Part("limited static").add_all(
    {
        "<static>": same,
        "<static> [,] <proviso>": provided,
        "<static> [,] {while|if} it <its state>": _while_it,
        "<static> [,] {while|if} it <self count>": while_this_card,
        "<static> [,] while <elided state>": lambda static, state: (
            _while_it(static, state) or _while_they(static, state)
        ),
        "<static> <while of turn> [,] {while|if} <conditions>": lambda static, when, frame: (
            (timed := provided(static, when)) and provided(timed, frame)
        ),
        "<static> [,] {while|if} they are <standing state>": _while_they,
        "<static> [,] unless they are <standing state>": lambda static, state: _while_they(static, {"not": state}),
        "<static> during their <phase> only": lambda static, phase: (
            (when := _during({"whose": "opponent"}, phase)) and provided(static, when)
            if isinstance(static.get("to"), dict) and static["to"].get("of") == "opponent"
            else None
        ),
        "<static> [,] unless it <its state>": lambda static, state: _while_it(static, {"not": state}),
        "<static> [,] [during] the turn [that] {it is|they are|it was} <summoned>": _turn_summoned,
        "<static> [during] the turn this card is <summoned>": lambda static, how: (
            _turn_summoned(static, how) if static.get("to") in ("self", IMPLIED) else None
        ),
    }
)
STATIC_GROUP = Part("static group")
STATIC_GROUP.add("<limited static>", lambda static: [static])


@STATIC_GROUP.phrase("[<bearer>] <one predicate> [,] and <one predicate>")
def _apart(cards: Any, one: Piece, other: Piece) -> list[Piece] | None:
    """Two predicates that cannot share one static."""
    return None if both(one, other) else [{**each, "to": cards or IMPLIED} for each in (one, other)]


@STATIC_GROUP.phrase("[<bearer>] <one predicate> , <one predicate> , and <one predicate>")
def _three(cards: Any, first: Piece, second: Piece, last: Piece) -> list[Piece] | None:
    """Where the last two can share a static, they are a `predicate` after a comma."""
    return None if both(second, last) else [{**each, "to": cards or IMPLIED} for each in (first, second, last)]


Part("next statics").add_all(
    {
        ", also [,] <static group>": same,
        ", <static group>": lambda more: (
            more if more[0].get("to") == "?it" or (more[0].get("to") == IMPLIED and "if" not in more[0]) else None
        ),
        ", nor can players activate their effects": [{"cannot": "activate", "player": "both", "effects": "?theirs"}],
        ", but <static group>": lambda more: more if more[0].get("to") in ("?it", IMPLIED) else None,
        "[,] and <static group>": lambda more: None if more[0].get("to") == IMPLIED else more,
    }
)


def replaced(value: Any, words: dict[str, Any]) -> Any:
    """The value with these back-references filled in. Only `to` can take a selector."""
    if isinstance(value, list):
        return [replaced(each, words) for each in value]
    if not isinstance(value, dict):
        return words[value] if isinstance(value, str) and isinstance(words.get(value), str) else value
    found = {key: replaced(each, words) for key, each in value.items()}
    return found | {"to": words[found["to"]]} if isinstance(found.get("to"), str) and found["to"] in words else found


def _of_their_effects(static: Piece, cards: Any) -> Piece:
    """ "?theirs" stands for the effects that the bearer activates on the field."""
    theirs = {"from": "field", "card": cards}
    return {key: theirs if value == "?theirs" and cards != "?it" else value for key, value in static.items()}


def _of_those(value: Any, cards: Any) -> Any:
    """In "if they battle", "they" are the cards that were described."""
    if isinstance(value, list):
        return [_of_those(each, cards) for each in value]
    if not isinstance(value, dict) or not isinstance(cards, dict):
        return value
    if value.get("among") == "?it":
        return merged(cards, without(value, "among")) or "?unclear"
    return {key: _of_those(each, cards) for key, each in value.items()}


def _joined(first: list[Piece], rest: list[list[Piece]]) -> list[Piece] | None:
    """After "also", "it" and a predicate without a subject mean the bearer before."""
    statics: list[Piece] = replaced(first, {IMPLIED: "self"})
    for group in rest:
        bearers = [each["to"] for each in statics if "to" in each]
        if bearers and any(each != bearers[0] for each in bearers):
            statics += replaced(group, {IMPLIED: "?unclear", "?it": "?unclear"})
        elif bearers:
            group = [_of_their_effects(each, bearers[0]) for each in group]
            group = [_of_those(each, bearers[0]) if "to" not in each else each for each in group]
            own = [each for each in group if each.get("to") in ("?it", IMPLIED) or "to" not in each]
            statics += [
                replaced(each, {IMPLIED: bearers[0], "?it": bearers[0]}) if each in own else each for each in group
            ]
        else:
            statics += replaced(group, {IMPLIED: "self"})
    return None if any(each in ("?unclear", "?theirs", IMPLIED) for each in nested(statics)) else statics


Part("statics").add("<static group> <next statics*>", _joined)

CONTINUOUS = Part("continuous")


@CONTINUOUS.phrase("[<proviso> ,] <statics>")
def continuous(frame: Piece | None, statics: list[Piece]) -> Piece | None:
    if frame and frame.get("equipped"):
        frame = {**without(frame, "equipped"), "about": ["equipped monster"]}
    if frame and not frame.keys() <= {"if", "from", "about"}:
        return None
    # Nothing was done before, and a monster's own "equipped monster" is one that it equipped to itself.
    if any(str(each).startswith("?done") for each in nested(statics)):
        return None
    if any(
        each.get("to") == "self" and "equipped monster" in nested([each.get("atk"), each.get("def")])
        for each in statics
    ):
        return None
    # What is equipped "to it" is on record only for this card.
    others = [each for each in statics if isinstance(each.get("to"), dict) and not _is_this_card(each["to"], frame)]
    if "cards it equipped" in nested([[each.get("atk"), each.get("def")] for each in others]):
        return None
    wholes = [each.get("effect", {}) for each in statics]
    # A key of the whole effect would reach the other statics too.
    if any(each != wholes[0] for each in wholes) or wholes[0].get("in_battle"):
        return None
    # "Other cards" is clear only where this card is the one that is spared.
    sparing = [each for each in statics if "?other" in nested([each.get("unaffected_by"), each.get("by")])]
    if any(not _is_this_card(each.get("to"), frame) for each in sparing):
        return None
    apply = [_fixed_on_summon(_of_each_holder(without(each, "effect"))) for each in statics]
    return merged({"kind": "continuous"}, frame, wholes[0], {"apply": apply})


def _of_each_holder(static: Piece) -> Piece:
    """In "each Xyz Monster gains 100 ATK for each material attached to it", "it" is each of them."""
    if not isinstance(static.get("to"), dict) or "among" in static["to"]:
        return static
    return {
        key: {"materials": "holder", **without(value, "count")}
        if isinstance(value, dict) and value.get("count") == {"among": "?its materials"}
        else value
        for key, value in static.items()
    }


def _fixed_on_summon(static: Piece) -> Piece:
    """An original value that comes from the materials is set once, and is lost for good if it is negated."""
    from_materials = any(key.startswith("original_") and "materials used" in nested(static[key]) for key in static)
    if not from_materials or static.get("to") != "self" or "if" in static:
        return static
    return {"each_time": {"summoned": "self"}, "do": [{"give": without(static, "to"), "to": "self"}]}


def _is_this_card(cards: Any, frame: Piece | None) -> bool:
    word = cards.get("among") if isinstance(cards, dict) else cards
    return word == "self" or (word == "?it" and (frame or {}).get("about") == ["self"])


Part("as an equip card").add(
    "while {equipped [to a monster] by this effect"
    "|{this card is equipped|equipped} to a monster by this card's effect"
    "|this card is [treated as] an equip {card|spell|spell card}|equipped to a monster}"
    "|when equipped to a monster by this card's effect",
    True,
)


@CONTINUOUS.phrase("<as an equip card> , <statics>")
def _equipped(_: bool, statics: list[Piece]) -> Piece | None:
    return continuous({"from": "spells", "about": ["equipped monster"]}, statics)


Part("coming effects").add("{this effect|these effects|the following {effect|effects|effect(s)}} [:]", True)
Part("gaining").add_all(
    {
        "[<proviso> ,] {it|this card|this face-up card} gains <coming effects>": (
            lambda frame, _: frame if frame and "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "this <own state> card gains {this effect|these effects}": lambda state: {
            "if": [{"exists": {"among": "self", **without(state, "in", "was")}}],
            "about": ["self"],
        },
        "while <conditions> , apply {these|the following} effects": lambda frame: (
            frame if "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "[this card] gains <coming effects> [,] <proviso>": (
            lambda _, frame: frame if "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "[this card] gains [these|the following] {effects|effect(s)|effect} [,]"
        " {based|depending} on <plain value>": lambda number: {
            "based_on": number,
            "about": ["self"],
        },
        "while this card is {a normal monster|face-up} on the field , you can normal summon it {to have it become"
        "|and have it be treated as|to have it be treated as} an effect monster with {this effect|these effects} [:]": {
            "if": [{"summoned_again": "self"}]
        },
    }
)
