"""What follows, without a chain, from the way that a card was Summoned."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import holds, this_card
from judge.reader.grammar.continuous import CONTINUOUS, continuous, replaced
from judge.reader.grammar.durations import spread
from judge.reader.grammar.restrictions import extra_summon, restriction
from judge.reader.grammar.statics import IMPLIED
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, has_key, merged, points_back

Part("summoned how").add_all(
    {
        "<summoned>": lambda how: {"summoned": how["how"]} if how else None,
        "normal summoned/set": {"summoned": "normal"},
        "normal summoned without tributing": {"summoned": "normal", "not": {"summoned": "tribute"}},
        "normal summoned without tributing , or is special summoned": {
            "any": [{"summoned": "normal", "not": {"summoned": "tribute"}}, {"summoned": "special"}]
        },
        "<making>": same,
    }
)
"""Each means a selector."""


@CONTINUOUS.phrase("if this card is <summoned how> , <statics>")
def _so_summoned(how: Piece, statics: list[Piece]) -> Piece | None:
    # What this does to other cards may be a Trigger effect in old wording.
    if not how.keys() & {"made_with", "made_of"} and any(each.get("to") not in ("self", "?it") for each in statics):
        return None
    return continuous({**holds({"exists": {"among": "self", **how}}), "about": ["self"]}, statics)


Part("own summon").add_all(
    {
        "this card {is|was} <summoned> [to your field]": same,
        "you <summons> this card": same,
    }
)


def _from_then_on(how: Piece, steps: list[Piece] | None) -> Piece | None:
    """Whatever is put in force by the Summon, until a stated time."""
    actions = [action_of(step) for step in steps or ()]
    if not actions or not all(_lingers(each) for each in actions):
        return None
    reaction = {"each_time": [{"summoned": "self", **how}], "do": steps}
    return {"kind": "continuous", "apply": [reaction], "about": ["self"]}


def _lingers(action: Piece) -> bool:
    to_itself = "give" in action and action["to"] in ("self", "?it")
    timed = str(action.get("until", "?")).startswith("end")
    return ("impose" in action or to_itself) and timed and not action.keys() & {"optional", "if"}


def _that_turn(how: Piece, statics: list[Piece]) -> Piece | None:
    statics = replaced(statics, {IMPLIED: "self", "?it": "self"})
    if has_key(statics, "effect", "each_time") or points_back(statics):
        return None
    if all(each.get("to") == "self" for each in statics) and how.get("how") != "flip" and how:
        fresh = {"among": "self", "summoned": how["how"], "is": ["arrived this turn"]}
        return continuous(holds({"exists": fresh}), statics)
    if any("player" not in each or "if" in each for each in statics):
        return None
    return _from_then_on(how, [{"impose": statics[0], "until": "end of turn"}]) if len(statics) == 1 else None


CONTINUOUS.add_all(
    {
        "after <own summon> , <resolution>": lambda how, steps: _from_then_on(how, spread(steps)),
        "after <own summon> , <restriction> for the rest of that turn": lambda how, static: (
            None if "span" in static else _that_turn(how, [static])
        ),
        "during the turn {this card {is|was} <summoned>|you <summoned> this card} , <statics>": lambda how, statics: (
            _that_turn(how, statics) if all(each.get("to") in ("self", "?it") for each in statics) else None
        ),
    }
)


@CONTINUOUS.phrase("during the turn <own summon> , you can normal summon 1 <description> <besides> [<tail>]")
@CONTINUOUS.phrase(
    "after <own summon> , you can normal summon 1 <description> during your main phase this turn <besides> [<tail>]"
)
def _another_summon(how: Piece, cards: Piece, _: bool, tail: Piece | None) -> Piece | None:
    static = extra_summon(cards, tail)
    return static and _that_turn(how, [static])


def _new_arrivals(how: Piece, statics: list[Piece]) -> Piece | None:
    """ "They" are the cards that the sentence goes on to name."""
    bearers: list[Any] = [each.get("to") for each in statics]
    if how.get("how") not in ("special", ["normal", "special"]) or not all(isinstance(each, dict) for each in bearers):
        return None
    fresh = {"is": ["arrived this turn"], "summoned": how["how"]}
    found = [{**each, "to": merged(each["to"], fresh)} for each in statics]
    return continuous(None, found) if all(each["to"] for each in found) else None


CONTINUOUS.add(
    "if this card is pendulum summoned or flipped face-up , <barred player> <player deed>"
    " while this card is face-up on the field [<sparing>]",
    lambda player, deed, spared: (
        (lock := restriction(player, deed, None, spared))
        and continuous(this_card(any=[{"summoned": "pendulum"}, {"is": ["flipped face-up"]}]), [lock])
    ),
)
CONTINUOUS.add("during the turn they {are|were} <summoned> , <statics>", _new_arrivals)
