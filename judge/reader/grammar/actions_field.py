"""Actions on cards on the field: positions, control, and putting Spells and Traps there."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import qualifiers  # noqa: F401
from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.continuous import CONTINUOUS
from judge.reader.grammar.durations import lasting
from judge.reader.grammar.objects import acting
from judge.reader.grammar.resolutions import ACTION, CLAUSE, STEP
from judge.reader.grammar.statics import STATIC
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, given, merged, placed

Part("new position").add_all(
    {
        "[face-up] attack position": "attack",
        "defense position": "defense",
        "face-up defense position": "face-up defense",
        "face-down defense position": "set",
    }
)
ACTION.add_all(
    {
        "{change|switch|flip} <altered cards> {to|into} <new position>": lambda cards, position: acting(
            "change_position", cards, position=position
        ),
        "change to <new position> <altered cards>": lambda position, cards: acting(
            "change_position", cards, position=position
        ),
        "change <altered cards> to face-up or face-down defense position": lambda cards: {
            "one_of": [[{"change_position": cards, "position": each}] for each in ("face-up defense", "set")]
        },
        "place <altered cards> in a zone this card points to and take control of it [<closing duration>]": (
            lambda cards, after: lasting({"take_control": cards, "pointed_to_by": "self"}, None, after)
        ),
        "<referent> {is|are} changed to <new position>": lambda cards, position: acting(
            "change_position", cards, position=position
        ),
        "flip <altered cards> face-up": lambda cards: acting("change_position", cards, position="face-up"),
        "change <possessor> battle {position|positions|position(s)}": lambda cards: {
            "change_position": "?that target" if cards == "?target" else cards,
            "position": "other",
        },
        "change the {battle|attack or defense} {position|positions|position(s)} of <altered cards>": lambda cards: {
            "change_position": cards,
            "position": "other",
        },
        "[<lifetime> ,] {take|gain} control of <altered cards> [<closing duration>]": lambda before, cards, after: (
            lasting(acting("take_control", cards), before, after)
        ),
        "give control of <cards> to your opponent [<closing duration>]": lambda cards, after: lasting(
            acting("take_control", cards, player="opponent"), None, after
        ),
        "return control of all monsters on the field to their owners": {
            "take_control": {"is": ["monster"], "owned_by": "player", "not": {"of": "player"}, "count": "all"},
            "player": "both",
        },
        "switch control of <swapped> [<closing duration>]": lambda cards, after: lasting(
            {"swap_control": cards}, None, after
        ),
    }
)


@ACTION.phrase("change this <adjective> <adjective*> card [=you control] to <new position>")
def _change_this_card(first: Piece, more: list[Piece], own: bool | None, position: str) -> Piece | None:
    return acting(
        "change_position", merged({"among": "self"}, first, *more, given(of=own and "you")), position=position
    )


Part("swapped").add_all(
    {
        "{both|those|those 2|the 2|both those} {monsters|targets}": "?target",
        "<referent> {with|and} this card|this card {with|and} <referent>": lambda cards: [cards, "self"],
    }
)

Part("back row").add_all({"your": "you", "{its|their} owner's|their owners'": "owner"})
Part("continuous kind").add_all({"{spell|spells}": "spell", "{trap|traps}": "trap"})


@ACTION.phrase(
    "place <cards> [,] [face-up] {in|to} <back row> spell & trap {zone|zones} as [a] [face-up] continuous"
    " <continuous kind> [card|cards]"
)
def _put_as_continuous(cards: Any, whose: str, kind: str) -> Piece:
    return {"put_face_up": cards, "as_continuous": kind, **given(needs_own=whose == "you" or None)}


@ACTION.phrase("set <cards> [face-down] [<set where>] [<tail>]")
def _set(cards: Any, here: bool | None, tail: Piece | None) -> Piece | None:
    own = isinstance(cards, dict) and cards.get("of") == "you"
    return None if cards == "self@spells" else acting("set", cards, tail, needs_spell="here" if here or own else True)


ACTION.add(
    "set {the|that} destroyed <spell or trap> [card] <set where>",
    lambda kind, _: {"set": {"among": "?done destroy", "is": [kind], "in": ["graveyard", "banished"], "count": 1}},
)


Part("set card").add_all(
    {"{it|they}": "?it", "{that|the} set card|that card|those set cards": "?that", "that target": "?that target"}
)
ALTERATION.add_all(
    {
        "<set card> can be activated": lambda cards: give({"usable_when_set": True}, cards),
        "<set card> cannot be activated unless <conditions>": lambda cards, frame: (
            give({"cannot": "be activated", "if": [{"not": {"all": frame["if"]}}]}, cards)
            if frame.keys() == {"if"}
            else None
        ),
        "<set card> cannot be activated": lambda cards: give({"cannot": "be activated"}, cards),
    }
)


Part("tied").add("that {monster|target}|the [special] summoned monster|the targeted monster", "tied monster")
STATIC.add_all(
    {
        "when this card {leaves|is removed from} the field , destroy <tied>": lambda monster: {
            "each_time": {"left_field": "self"},
            "do": [{"destroy": monster}],
        },
        "when this card leaves the field , banish <tied>": lambda monster: {
            "each_time": {"left_field": "self"},
            "do": [{"banish": monster}],
        },
        "{when <tied>|if <tied>|when <it tied>} <tied fate> , destroy this card": lambda monster, event: {
            "each_time": {event: monster},
            "do": [{"destroy": "self"}],
        },
    }
)
CONTINUOUS.add(
    "( {a|1} monster can only be equipped with 1 union monster at a time ."
    " if the equipped monster {would be|is} destroyed [=by battle|as a result of battle] ,"
    " destroy this card instead [.] )",
    lambda in_battle: {
        "kind": "continuous",
        "sole_union": True,
        "apply": [
            {
                "instead_of_destruction": [{"destroy": "self"}],
                "to": "equipped monster",
                **given(cause=in_battle and "battle"),
            },
            {"cannot": "take another union", "to": "equipped monster"},
        ],
    },
)
Part("it tied").add("it|the monster", "tied monster")
Part("tied fate").add_all({"is destroyed": "destroyed", "{leaves|is removed from} the field": "left_field"})


Part("trap monster class").add_all({"normal": {"normal": True}, "effect": {}})


@ACTION.phrase(
    "special summon this card [in <position>] as {a|an} <trap monster class> monster [card]"
    " ( <type> / [=tuner /] <attribute> / level <n> / atk <n> / def <n> ) [in <position>] [<still a trap>]"
)
def _trap_monster(first: str | None, kind: Piece, *rest: Any) -> Piece | None:
    *values, last, still = rest
    stats = given(**dict(zip(("type", "tuner", "attribute", "level", "atk", "def"), values, strict=True)))
    monster = stats | (still or {}) | kind
    return merged({"special_summon": "self"}, given(position=first), given(position=last), {"as_monster": monster})


Part("still a trap").add_all(
    {
        "( this card is [also] still [treated as] a trap [card] [.] )": {"still": "Trap"},
        "( this card is not treated as a trap [card] [.] )": {},
    }
)
PARTS["card fact"].add("<still a trap>", lambda still: {"as_monster": still})
ACTION.add_all(
    {
        "set this card face-down instead of sending it to the gy": {"set": "self", "needs_spell": True},
        "change this card [=you control] from [face-up] attack position to [face-up] defense position": lambda own: {
            "change_position": {"among": "self", "is": ["attack position"], **given(of=own and "you")},
            "position": "defense",
        },
        "[all] <description> {is|are} changed to <new position>": lambda cards, position: acting(
            "change_position", placed(merged(cards, {"count": "all"})), position=position
        ),
    }
)

# Any other Spell could be activated that turn in any case.
CLAUSE.add(
    "if you set a trap or quick-play spell , it can be activated this turn",
    {"give": {"usable_when_set": True}, "to": "?done set", "until": "end of turn"},
)
STEP.add(
    "<action> ( {flip effects|flip monsters' effects} are not activated [at this time] )",
    lambda action: {**action, "no_flip_effects": True} if "change_position" in action else None,
)
