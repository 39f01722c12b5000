"""Cards that a resolution describes by comparison with others, and locks on a name."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import actions_players, back_references, restrictions  # noqa: F401
from judge.reader.grammar.numbers import as_it_was
from judge.reader.grammar.qualities import against, value_of
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged, placed

_MODEL = "?model"
_SHARED = ("name", "type", "attribute", "level", "original_name", "original_type", "original_attribute")

Part("likened trait").add_all(
    {word: word for word in ("attribute", "level", "rank", "atk", "def")}
    | {"[card] name": "name", "[monster] type": "type", "link rating": "rating"}
)
Part("next likened trait").add(", <likened trait>", same)
Part("plain likened traits").add_all(
    {
        "<likened trait>": lambda trait: [trait],
        "<likened trait> <next likened trait*> [,] and <likened trait>": lambda one, more, last: [one, *more, last],
        "<likened trait> <next likened trait*> , and atk/def": lambda one, more: [one, *more, "atk", "def"],
        "type/attribute": ["type", "attribute"],
    }
)
Part("likened traits").add_all(
    {
        "<plain likened traits>": same,
        # In "original Type and Attribute", both are original.
        "original <plain likened traits>": lambda traits: [
            trait if trait in ("rank", "rating") else f"original_{trait}" for trait in traits
        ],
        "original <likened trait> and original <likened trait>": lambda *traits: [
            f"original_{each}" for each in traits
        ],
    }
)


def _on_show(cards: Piece | None) -> Piece | None:
    """Only cards that both players can see are compared with."""
    if cards is None or cards["in"] not in ("field", "graveyard", ["field", "graveyard"]):
        return None
    if cards["in"] == "graveyard":
        return cards
    return placed(merged(cards, {"not": {"is": ["face-down"]}}))


Part("open places").add_all(
    {
        "<location>": same,
        "you control and in your gy|{in|on} your field and [in your] gy": {"in": ["field", "graveyard"], "of": "you"},
    }
)
Part("where it was").add("had [on the field|when it was on the field|in the hand|in your hand]", True)
Part("one model").add_all(
    {
        "<compared card>": same,
        "<referent> <where it was>": lambda cards, _: as_it_was(cards),
        "{the|that} {monster|card} [that was] sent to the gy": "?done send",
        "{the|that} [monster|card] [that was] returned to the hand": "?done to_hand",
        "that destroyed card|the destroyed {card|card(s)}": "?done destroy",
    }
)
Part("model").add_all(
    {
        "<one model>": same,
        "{the|any} cards <open places>": _on_show,
        "{the|any|every} <adjective*> {monster|monsters} <open places>": lambda words, where: _on_show(
            merged(*words, {"is": ["monster"]}, where)
        ),
    }
)


def _the_same(trait: str, model: Any = _MODEL) -> Piece:
    if trait in _SHARED:
        return {f"same_{trait}_as": model}
    return {trait: value_of(trait, model)}


def _alike(traits: list[str], model: Any = _MODEL) -> Piece:
    return {key: value for trait in traits for key, value in _the_same(trait, model).items()}


def _unlike(traits: list[str]) -> Piece | None:
    """Each of the traits differs, and a monster without a Level has no different one."""
    having = [{trait: {"min": 1}} for trait in traits if trait in ("level", "original_level", "rank", "rating")]
    return merged(*({"not": _the_same(trait)} for trait in traits), *having)


def _steps_off(steps: int, measure: str, directions: list[str]) -> Piece:
    ways = [{measure: {**value_of(measure, _MODEL), direction: steps}} for direction in directions]
    return ways[0] if len(ways) == 1 else {"any": ways}


def _against(relation: Any, model: Any) -> Any:
    """The relation, with its model filled in."""
    if isinstance(relation, dict):
        return {key: _against(value, model) for key, value in relation.items()}
    if isinstance(relation, list):
        return [_against(each, model) for each in relation]
    return model if relation == _MODEL else relation


def _compared(model: Any, *relations: Piece | None) -> Piece | None:
    """With several models, two traits could each match a different card."""
    relation = merged(*relations)
    if relation is None or isinstance(model, str):
        return relation and _against(relation, model)
    keys = [*relation.get("not", relation)]
    shares_one = len(keys) == 1 and keys[0].removeprefix("same_").removesuffix("_as") in _SHARED
    return _against(relation, model) if shares_one and relation.keys() - {"level"} <= {"not", keys[0]} else None


Part("up or down").add_all(
    {"higher": ["plus"], "lower": ["minus"], "higher or lower": ["plus", "minus"]}
    | {f"higher or {n} lower": ["plus", "minus", n] for n in (1, 2)}
)
Part("steps").add(
    "<n> [<graded>] <up or down>",
    lambda n, measure, ways: (n, measure, ways[:2]) if ways[2:] in ([], [n]) else None,
)
Part("graded").add_all({"{level|levels}": "level", "{rank|ranks}": "rank"})


def _of_another_class(relation: Piece) -> Piece:
    """It must still be one of those that are listed."""
    words = relation.get("same_class_as", {}).get("words")
    return {"not": relation} | ({"is": ["/".join(words)]} if words else {})


Part("card kinds").add("( monster , spell , {or|and/or} trap )|( monster/spell/trap )", True)
Part("card class").add_all(
    {
        "[original] [card] type <card kinds>|type of card <card kinds>": lambda _: {"same_kind_as": _MODEL},
        "[monster] card type ( <category> <next category*> <or> <category> )": lambda first, more, _, last: {
            "same_class_as": {"cards": _MODEL, "words": [first, *more, last]}
        },
    }
)
Part("sameness").add_all(
    {
        "[both] the same <likened traits>|same <likened traits>": _alike,
        "the same <card class>": same,
        "the same {type or attribute|attribute or type}": {"any": [_alike(["type"]), _alike(["attribute"])]},
    }
)
Part("relation").add_all(
    {
        "<sameness>": same,
        "a different <likened traits>": _unlike,
        "a different <card class>": _of_another_class,
        "[a|an] <less or more> <measure>": lambda how, stat: against(stat, how, value_of(stat, _MODEL)),
        "<steps>": lambda steps: _steps_off(*steps) if steps[1] else None,
    }
)
"""How a card compares with another, which is named apart."""
Part("second relation").add("{[,] but|and|, and} [with] <relation>", same)
Part("compared with").add_all(
    {
        "{as|than|from} <model>": same,
        "[that] <referent> <where it was>": lambda cards, _: as_it_was(cards),
    }
)
PARTS["stat test"].add_all(
    {
        "<relation> [<second relation>] <compared with>": lambda one, other, model: _compared(model, one, other),
        "<relation> <compared with> <second relation>": lambda one, model, other: _compared(model, one, other),
        "<sameness> as {a|an} <kinds> <location>": lambda relation, kind, where: (
            (model := _on_show(merged(kind, where))) and _compared(model, relation)
        ),
        "the same <measure> as <value>": lambda stat, value: {stat: value},
        "a name different from <model>": lambda model: _compared(model, _unlike(["name"])),
    }
)


def _of_that(traits: list[str]) -> Piece | None:
    """A number could as well be one that was rolled or chosen."""
    words = all(trait.removeprefix("original_") in ("name", "type", "attribute") for trait in traits)
    return _alike(traits, "?namesake") if words else None


PARTS["quality"].add_all(
    {
        "whose <measure> is <steps> than <one model>": lambda measure, steps, model: (
            None if steps[1] else _compared(model, _steps_off(steps[0], measure, steps[2]))
        ),
        "that {is|are} <steps> than <one model>": lambda steps, model: (
            steps[1] and _compared(model, _steps_off(*steps))
        ),
        "of <sameness> as <one model>": lambda relation, model: _compared(model, relation),
        "whose <likened trait> is the same as <one model>": lambda trait, model: (
            _alike([trait], model) if trait in ("name", "type", "attribute") else None
        ),
        "that {has|have} the same name it does": _alike(["name"], "?it"),
        "whose <likened trait> is different from <one model>": lambda trait, model: _compared(model, _unlike([trait])),
        "with that [same] <likened traits>": _of_that,
        "with its same <likened traits>": lambda traits: _alike(traits, "?that"),
        "with {that monster's|the target's|that target's} <likened trait>": lambda trait: _alike([trait], "?that"),
    }
)
Part("bare likeness").add("{with|of} <relation> [<second relation>]", lambda one, other: _compared("?that", one, other))
"""A comparison that names no model. One card can only be compared with the card spoken of before."""

Part("likeness to any").add_all(
    {
        "with <sameness> as 1 <kinds> <location>": lambda relation, kind, where: (
            (model := _on_show(merged(kind, where))) and _compared(model, relation)
        ),
        "with <sameness> as {1|one} of <referent>": lambda relation, cards: (
            _against(relation, cards) if len(relation) == 1 and next(iter(relation)).startswith("same_") else None
        ),
    }
)
"""Several cards would all have to be like the same one."""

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
        "with the same name": _alike(["name"], "?that"),
        "with that name": _alike(["name"], "?namesake"),
    }
)
PARTS["player deed"].add_all(
    {
        "activate <effect kind> in response to the activation of your <answered effects>": lambda kind, answered: {
            "cannot": "activate",
            "effects": {**kind, "responds_to": {**answered, "by": "you"}},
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
