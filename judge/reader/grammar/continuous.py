"""Continuous effects: statics joined into a sentence, with the provisos that limit them."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.statics import IMPLIED, narrowed
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, without

Part("its state").add_all(
    {
        "has [a|an|any] {material|materials} [attached]": {"has_material": {}},
        "has no {material|materials}": {"not": {"has_material": {}}},
        "has [a|an] <kind> as [a|an] material": lambda kind: {"has_material": kind},
        "has {a|an} <counter> [on it]": lambda counter: {"has_counter": counter},
        "is in [face-up] attack position": {"is": ["attack position"]},
        "is in [face-up] defense position": {"is": ["defense position"]},
        "was <summon method> summoned": lambda how: {"summoned": how},
        "is co-linked": {"is": ["co-linked"]},
    }
)
Part("proviso").add_all(
    {
        "{while|if|as long as} <conditions>": same,
        "unless <conditions>": lambda frame: (
            {**frame, "if": [{"not": {"all": frame["if"]} if frame["if"][1:] else frame["if"][0]}]}
            if "if" in frame and "from" not in frame
            else None
        ),
        "while [it is] face-up on the field|while [it is] on the field|while [it is] in the monster zone": {},
        "while this <adjective> card is [face-up] {on the field|in {the|your} monster zone}": lambda word: (
            None if word == {"is": ["face-up"]} else {"if": [{"exists": {"among": "self", **word}}], "about": ["self"]}
        ),
        "[only] during your turn [only]": {"if": [{"turn": "you"}]},
        "[only] during your opponent's turn [only]": {"if": [{"turn": "opponent"}]},
        "[only] during <whose> <phase> [only]": lambda whose, phase: _during(whose, phase),
        "except during the <phase>": lambda phase: {"if": [{"not": {"phase": phase}}]},
    }
)


def _during(whose: Piece, phase: str) -> Piece | None:
    """In the other phases, "during" starts something that happens once."""
    turn = [{"turn": whose["whose"]}] if whose else []
    return {"if": [*turn, {"phase": phase}]} if phase not in ("draw", "standby", "end") else None


def provided(static: Piece, frame: Piece) -> Piece | None:
    """The static, limited by a proviso that follows it."""
    if not frame.keys() <= {"if", "from", "about"} or "each_time" in static:
        return None
    return merged(static, given(if_=frame.get("if"), effect={"from": frame["from"]} if "from" in frame else None))


def _while_it(static: Piece, state: Piece) -> Piece | None:
    if not isinstance(static.get("to"), str):
        return None
    return merged(static, {"if": [{"exists": narrowed(static["to"], state)}]})


def _turn_summoned(static: Piece, how: Piece) -> Piece | None:
    if "to" not in static:
        return None
    if not how and static["to"] in ("self", IMPLIED, "?it"):
        arrived = {"exists": {"among": static["to"], "is": ["arrived this turn"]}}
        return merged(static, {"if": [{"any": [arrived, {"happened": {"summoned": static["to"]}}]}]})
    # A Flip Summon is not on a monster's record.
    if not how or "flip" in listed(how["how"]):
        return None
    return {**static, "to": narrowed(static["to"], {"is": ["arrived this turn"], "summoned": how["how"]})}


Part("limited static").add_all(
    {
        "<static>": same,
        "<static> [,] <proviso>": provided,
        "<static> [,] {while|if} it <its state>": _while_it,
        "<static> [,] unless they are co-linked": lambda static: (
            {**static, "to": narrowed(static["to"], {"not": {"is": ["co-linked"]}})} if "to" in static else None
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
Part("next statics").add_all(
    {
        ", also [,] <static group>": same,
        ", <static group>": lambda more: more if more[0].get("to") == "?it" else None,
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


def _joined(first: list[Piece], rest: list[list[Piece]]) -> list[Piece] | None:
    """After "also", "it" and a predicate without a subject mean the bearer before."""
    statics: list[Piece] = replaced(first, {IMPLIED: "self"})
    for group in rest:
        bearers = [each["to"] for each in statics if "to" in each]
        if bearers and any(each != bearers[0] for each in bearers):
            statics += replaced(group, {IMPLIED: "?unclear", "?it": "?unclear"})
        elif bearers:
            own = [each for each in group if each.get("to") in ("?it", IMPLIED) or "to" not in each]
            statics += [
                replaced(each, {IMPLIED: bearers[0], "?it": bearers[0]}) if each in own else each for each in group
            ]
        else:
            statics += replaced(group, {IMPLIED: "self"})
    return None if any(each in ("?unclear", IMPLIED) for each in nested(statics)) else statics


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
    wholes = [each.get("effect", {}) for each in statics]
    # A key of the whole effect would reach the other statics too.
    if any(each != wholes[0] for each in wholes) or wholes[0].get("in_battle"):
        return None
    # "Other cards" is clear only where this card is the one that is spared.
    if any(
        "?other" in nested(each.get("unaffected_by")) and not _is_this_card(each.get("to"), frame) for each in statics
    ):
        return None
    apply = [_fixed_on_summon(without(each, "effect")) for each in statics]
    return merged({"kind": "continuous"}, frame, wholes[0], {"apply": apply})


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
    "while {this card is equipped to a monster by this effect|equipped [to a monster] by this effect"
    "|this card is [treated as] an equip {card|spell|spell card}|equipped to a monster}",
    True,
)


@CONTINUOUS.phrase("<as an equip card> , <statics>")
def _equipped(_: bool, statics: list[Piece]) -> Piece | None:
    return continuous({"from": "spells", "about": ["equipped monster"]}, statics)


Part("gaining").add_all(
    {
        "[<proviso> ,] {it|this card} gains {this effect|these effects|the following effect|the following effects}": (
            lambda frame: frame if frame and "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "while <conditions> , apply {these|the following} effects": lambda frame: (
            frame if "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "this card gains {this effect|these effects|the following effect|the following effects} [,] <proviso>": (
            lambda frame: frame if "if" in frame and frame.keys() <= {"if", "about"} else None
        ),
        "[this card] gains [these|the following] {effects|effect(s)} [,]"
        " {based|depending} on <plain value>": lambda number: {
            "based_on": number,
            "about": ["self"],
        },
        "while this card is {a normal monster|face-up} on the field , you can normal summon it {to have it become"
        "|and have it be treated as|to have it be treated as} an effect monster with {this effect|these effects}": {
            "if": [{"summoned_again": "self"}]
        },
    }
)
