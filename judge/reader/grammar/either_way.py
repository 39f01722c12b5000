"""Resolutions with two outcomes: one that the opponent can avert, or a better one under some condition."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.resolutions import CLAUSE, RESOLUTION, sequence
from judge.reader.grammar.step_conditions import LASTING_WORDS
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, action_of, given, has_key, merged, nested, objects_of, placed

Part("way out").add_all(
    {
        "<their deed>": same,
        "discard <n> <sort>": lambda n, kind: None if "in" in kind else {"discard": {"count": n, **kind}},
        "reveal <cards of theirs>": lambda cards: {"reveal": cards} if cards.get("in") == "hand" else None,
    }
)


@RESOLUTION.phrase(
    "{your opponent|they} can <way out> to negate {this effect|this card's effect} ,"
    " otherwise [,] <clause> <next clause*>"
)
def _unless_averted(deed: Piece, first: Piece, rest: list[Piece]) -> list[Piece] | None:
    steps = sequence(first, rest)
    if steps is None or has_key(steps, "negate", "until") or "?it" in nested(first) or "optional" in first:
        return None
    # A card that the step names is taken for the opponent's, so there must be no other to pick.
    if any(
        isinstance(cards, dict) and cards.get("count") != "all"
        for each in steps
        for cards in objects_of(action_of(each))
    ):
        return None
    return [{**deed, "player": "opponent", "optional": True, "averts": True, "else": steps}]


def _only_if(conditions: list[Piece], step: Piece, other: Piece) -> Piece | None:
    """Declining the step is not what leads to the other."""
    if "if" in step or "later" in step:
        return None
    return {**({"one_of": [[step]]} if "optional" in step else step), "if": conditions, "else": [other]}


def _kind_asked(conditions: list[Piece]) -> tuple[Any, Any] | None:
    cards = conditions[0].get("exists") if len(conditions) == 1 else None
    return (cards["among"], cards.get("is")) if isinstance(cards, dict) and cards.keys() == {"among", "is"} else None


@CLAUSE.phrase("[,] if <proviso of a step> , <step> , or [,] if <proviso of a step> , <step>")
def _by_kind(one: list[Piece], step: Piece, other: list[Piece], instead: Piece) -> Piece | None:
    """No card is two of monster, Spell and Trap."""
    asked = [each for each in map(_kind_asked, (one, other)) if each]
    if len(asked) != 2 or asked[0][0] != asked[1][0] or "if" in instead:
        return None
    kinds = [{word for each in words for word in each.split("/")} & {"monster", "spell", "trap"} for _, words in asked]
    return _only_if(one, step, instead | {"if": other}) if all(kinds) and kinds[0].isdisjoint(kinds[1]) else None


@CLAUSE.phrase("[,] if <proviso of a step> , <step> , {otherwise [,]|or if it was not ,|or if it is not ,} <step>")
def _or_else(conditions: list[Piece], step: Piece, other: Piece) -> Piece | None:
    return _only_if(conditions, step, other) if "optional" in step | other else None


def _better(usual: Piece, conditions: list[Piece], optional: bool | None, other: Piece | None) -> Piece | None:
    if other is None or "?it" in nested(conditions):
        return None
    better = {**other, "if": conditions}
    return {"one_of": [[usual], [better]]} if optional else {**better, "else": [usual]}


Part("or if").add("[,] or [,] if <proviso of a step> ,", same)


Part("fetching").add_all({"add": "to_hand", "special summon": "special_summon", "send": "send"})


@CLAUSE.phrase("<action> , or [,] if <proviso of a step> , you can <fetching> 1 <sort> [<location>] instead")
def _another_card(usual: Piece, conditions: list[Piece], verb: str, kind: Piece, where: Piece | None) -> Piece | None:
    """The other card goes the same way, and comes from the same place if no other is named."""
    cards = usual.get(verb)
    if (where and verb == "special_summon") or usual.keys() - {verb, "needs_own"}:
        return None
    if not isinstance(cards, dict) or "in" not in cards or cards.keys() & {"not", "count"} or "in" in kind:
        return None
    where = where or {"in": cards["in"], "of": cards.get("of", "you")}
    other = {**usual, verb: placed({**kind, **where}), "if": conditions}
    return {"one_of": [[usual], [other]]}


@CLAUSE.phrase("<action> <or if> [=you can] <fetching> [it|1 such monster|1 such card] <location> instead")
def _from_elsewhere(usual: Piece, conditions: list[Piece], optional: bool | None, verb: str, where: Piece) -> Any:
    cards = usual.get(verb)
    if not isinstance(cards, dict) or "in" not in cards or "count" in cards or where.keys() != {"in", "of"}:
        return None
    return _better(usual, conditions, optional, {**usual, verb: placed({**cards, **where})})


@CLAUSE.phrase("<action> <or if> [=you can] <action> {, instead|instead , <exception>}")
def _with_its_own_exception(
    usual: Piece, conditions: list[Piece], optional: bool | None, other: Piece, *but: Any
) -> Any:
    """An exception at the very end is the second card's where the first has its own, or is named outright."""
    verb, cards = next(iter(other.items()))
    first = next(iter(usual.values()))
    if "give" in usual | other or not isinstance(cards, dict):
        return None
    if but and not (isinstance(first, dict) and first.keys() & {"not", "name"}):
        return None
    narrowed = merged(cards, *but)
    return _better(usual, conditions, optional, narrowed and {**other, verb: narrowed})


@CLAUSE.phrase("<action> <or if> [=you can] special summon <n> instead")
def _more_tokens(usual: Piece, conditions: list[Piece], optional: bool | None, n: int) -> Piece | None:
    return _better(usual, conditions, optional, {**usual, "number": n}) if "token" in usual else None


CLAUSE.add(
    "<action> , or <action> instead [,] if <proviso of a step>",
    lambda usual, other, conditions: (
        _better(usual, conditions, None, other) if "draw" in usual and "draw" in other else None
    ),
)


def _lasting_words(cards: Piece) -> list[Piece] | None:
    """What a target was on activation can be asked later only if no effect changes it."""
    unchanging = cards.keys() == {"is"} and LASTING_WORDS.issuperset(cards["is"])
    return [{"exists": {**cards, "among": "?target"}}] if unchanging else None


PARTS["proviso of a step"].add_all(
    {
        "both {monsters|cards|targets} are still [=face-up] on the field": lambda up: [
            {"number": {"count": {"among": "?all targets", "in": "field", **given(is_=up and ["face-up"])}}, "min": 2}
        ],
        "you special summoned [it] from {the|your} <zone>": lambda zone: [
            {"exists": {"among": "?done special_summon", "summoned_from": zone}}
        ],
        "[it was] set from {the|your} <zone>": lambda zone: [
            {"exists": {"among": "?done set", "came_by": [{"set": "any", "from": zone}]}}
        ],
        "you targeted {a|an} <description>": _lasting_words,
        "you activated this {card|effect} by targeting {a|an} <description>": _lasting_words,
        "this card was set before activation": [{"this_effect": {"card_activation": True, "was_set": True}}],
        "this effect was activated <effect place>": lambda where: (
            [{"this_effect": where}] if where.keys() == {"from"} else None
        ),
        "its atk {has been|is|was} {reduced to|changed to} 0 {as a result|by this effect}"
        "|its atk {becomes|became} 0 {as a result|by this effect}": [
            {"exists": {"among": "?it", "is": ["face-up"], "atk": 0}},
            {"number": {"amount": "?own atk change"}, "min": 1},
        ],
        "only your opponent controlled a monster when this {card|effect} was activated": [
            {"at_activation": {"exists": {"is": ["monster"], "of": "opponent"}}},
            {"at_activation": {"none": {"is": ["monster"], "of": "you"}}},
        ],
    }
)
