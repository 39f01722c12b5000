"""Cards that a resolution describes by comparison with others, and locks on a name."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import actions_players, back_references, restrictions  # noqa: F401
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged, placed

Part("likened trait").add_all(
    {word: word for word in ("name", "type", "attribute")}
    | {f"original {word}": f"original_{word}" for word in ("name", "type", "attribute")}
)
Part("likened traits").add_all(
    {
        "<likened trait>": lambda trait: [trait],
        "<likened trait> and <likened trait>": lambda one, other: (
            # In "original Type and Attribute", both are original.
            [one, f"original_{other.removeprefix('original_')}" if one.startswith("original") else other]
        ),
    }
)
Part("model").add_all(
    {
        "<compared card>": same,
        "the {monster|card} sent to the gy": "?done send",
        "that destroyed card|the destroyed card": "?done destroy",
        "{the|any} cards <location>": lambda where: _on_show(where),
        "{the|any} <adjective*> monsters <location>": lambda words, where: _on_show(
            merged(*words, {"is": ["monster"]}, where)
        ),
    }
)


def _on_show(cards: Piece | None) -> Piece | None:
    """Only cards that both players can see are compared with."""
    if cards is None or cards["in"] not in ("field", "graveyard", ["field", "graveyard"]):
        return None
    if cards["in"] == "graveyard":
        return cards
    return placed(merged(cards, {"not": {"is": ["face-down"]}}))


def _alike(traits: list[str], model: Any) -> Piece:
    return {f"same_{trait}_as": model for trait in traits}


def _level_off(steps: int, direction: str, cards: Any) -> Piece:
    return {"level": {"level": cards, direction: steps}}


Part("up or down").add_all({"higher": "plus", "lower": "minus"})
PARTS["stat test"].add_all(
    {
        "the same <likened traits> as <model>": _alike,
        "the same {type or attribute|attribute or type} as <model>": lambda model: {
            "any": [_alike(["type"], model), _alike(["attribute"], model)]
        },
        "a different <likened trait> {from|than} <model>": lambda trait, model: {"not": _alike([trait], model)},
    }
)
Part("level clause").add_all(
    {
        "whose level equals <value>": lambda value: {"level": value},
        "whose level is equal to <value>": lambda value: {"level": value},
        "whose level is <n> <up or down> than <compared card>": _level_off,
        "whose level is <n> <up or down> than <referent> had on the field": _level_off,
    }
)
PARTS["quality"].add_all(
    {
        "<level clause>": same,
        "whose atk equals {its|their} [own] def": {"atk_equals_def": True},
        "that is <name> or mentions it": lambda name: {"any": [{"name": name}, {"mentions": name}]},
        "[that was|that were] special summoned from the <zone> or <zone>": lambda *zones: {
            "summoned": "special",
            "summoned_from": list(zones),
        },
    }
)
PARTS["tail"].add_all(
    {
        ", with <stat test>": same,
        ", <level clause>": same,
        ", whose [current] <measure> is <bounds>": lambda stat, bounds: {stat: bounds},
        "( <type> <next type*> <or> <type> )": lambda first, more, _, last: {"is": ["/".join([first, *more, last])]},
    }
)
PARTS["referent"].add_all({"that tributed monster": "?tributed", "your targeted monster": "?yours"})
PARTS["possessor"].add_all({"that tributed monster's": "?tributed", "that targeted monster's": "?target"})
PARTS["referent"].add("that opponent's card", '?such {"of": "opponent"}')

Part("answered effects").add_all(
    {
        "<effect kind>": same,
        "<adjective> <adjective*> monsters' effects": lambda first, more: {
            "is": "monster",
            "card": merged(first, *more),
        },
    }
)
Part("namesakes").add_all(
    {
        "with the same name as <model>": lambda model: _alike(["name"], model),
        "with the same original name as <model>": lambda model: _alike(["original_name"], model),
        "with <possessor> name": lambda cards: _alike(["name"], cards),
        "with {that|the same} name": _alike(["name"], "?that"),
    }
)
PARTS["player deed"].add_all(
    {
        "activate <effect kind> in response to the activation of your <answered effects>": lambda kind, answered: {
            "cannot": "activate",
            "effects": {**kind, "responds_to": {**answered, "by": "you"}},
        },
        "activate cards , or the effects of cards , <namesakes>": lambda cards: {
            "cannot": "activate",
            "effects": {"card": cards},
        },
        "activate the effects of monsters special summoned from the <zones>": lambda zones: {
            "cannot": "activate",
            "effects": {"from": "monsters", "card": {"summoned": "special", "summoned_from": zones}},
        },
        "activate the effects of <kind> <namesakes>": lambda kind, cards: {
            "cannot": "activate",
            "effects": {"card": {**kind, **cards}},
        },
    }
)
