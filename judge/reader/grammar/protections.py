"""Continuous effects that do something else in place of a card's destruction."""

from __future__ import annotations

from judge.reader.grammar.bearers import either_kind
from judge.reader.grammar.continuous import provided
from judge.reader.grammar.predicates import BY_BATTLE, BY_EFFECTS
from judge.reader.grammar.statics import STATIC, on_field
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, nested, without

_IN_PLACE_OF_DESTRUCTION = (
    "destroy", "banish", "send", "detach", "remove_counters", "discard", "pay_lp", "reveal",
    "to_hand", "tribute", "to_deck",
)  # fmt: skip

Part("endangered").add_all(
    {
        "<bearer>": lambda cards: {"to": cards} if isinstance(cards, str) or "among" in cards else None,
        "{a|an} <description>": lambda cards: _endangered(cards, "all at once"),
        "another <description>": lambda cards: _endangered(merged(cards, {"except": "self"}), "all at once"),
        "<names> <location>": lambda names, where: _endangered({"name": names, **where}, "all at once"),
        "your <kind> <location>": lambda kind, where: _endangered(merged(kind, where, {"of": "you"}), "all at once"),
        "your <kind>": lambda kind: _endangered(merged(kind, {"of": "you"}), "all at once"),
        "<description>": lambda cards: _endangered(cards, "all at once") if cards.get("except") == "?other" else None,
        "{a|an} <kind> and/or {a|an} <description>": lambda one, other: _endangered(
            either_kind(one, other), "all at once"
        ),
        "exactly 1 <description>": lambda cards: _endangered(cards, "a single one"),
        "exactly 1 <description> ( and no other cards )": lambda cards: _endangered(cards, "a lone card"),
    }
)


def _endangered(cards: Piece | None, saves: str) -> Piece | None:
    found = on_field(cards)
    return None if found is None or found.get("equipped_with") == "self" else {"to": found, "saves": saves}


Part("substitute").add_all(
    {
        "<action>": same,
        "destroy another <description>": lambda cards: (
            (found := on_field(merged(cards, {"except": "holder"}))) and {"destroy": found}
        ),
        "destroy that equipped monster": {"destroy": {"among": "cards it equipped", "count": 1}, "needs_self": True},
        "destroy {a|an} <description>": lambda cards: (
            (found := on_field(cards)) and {"destroy": found} if cards.get("of") == "you" else None
        ),
        "destroy the monster equipped to {it|this card} {by|with} {this|its} effect": {
            "destroy": {"among": "cards it equipped", "count": 1},
            "needs_self": True,
        },
        "destroy all monsters equipped to {it|this card} {by|with} {this|its} effect": {
            "destroy": {"among": "cards it equipped", "count": "all"},
            "needs_self": True,
        },
        "detach <n> {material|materials} from that monster": lambda n: {
            "detach": n,
            "host": "holder",
            "needs_each": True,
        },
        "remove <n> <counter> from it": lambda n, counter: {
            "remove_counters": "self",
            "counter": counter,
            "number": n,
            "needs_self": True,
        },
        "detach <n> {material|materials} from it": lambda n: {"detach": n, "needs_self": True},
    }
)


Part("danger").add_all(
    {
        "[<destroyer>] [[,] <proviso>]": lambda how, frame: (how or {}, frame or {}, {}),
        "[<destroyer>] during the end phase": lambda how: (how or {}, {"if": [{"phase": "end"}]}, {}),
        "[<destroyer>] , except <names>": lambda how, names: (how or {}, {}, {"not": {"name": names}}),
    }
)
Part("how many it saves").add_all(
    {
        "[,] instead": "",
        "instead of [destroying] 1 of those <kind>": lambda _: "one of them",
        "[,] for each {of those <kind>|<kind> that would be destroyed} [,] instead"
        " [( you must protect all your monsters that would be destroyed , if you use this effect )]": (
            lambda _: "all or none"
        ),
    }
)
Part("substitutes").add_all(
    {
        "<substitute> <how many it saves>": lambda action, saves: ([action], saves),
        "<substitute> and <substitute> [,] instead": lambda one, other: ([one, other], "") if "pay_lp" in one else None,
        "<substitute> instead , <exception>": lambda action, but: (
            ([{**action, verb: cards}], "")
            if isinstance(action[verb := next(iter(action))], dict) and (cards := merged(action[verb], but))
            else None
        ),
    }
)


def _is_clear(action: Piece, cards: Piece) -> bool:
    if action.get("destroy") == "equipped monster" or next(iter(action)) not in _IN_PLACE_OF_DESTRUCTION:
        return False
    if action.get("needs_self") and cards["to"] != "self":
        return False
    return not any(each in ("?it", "?that") for each in nested(action))


@STATIC.phrase("[=once per turn ,] {if|when} <endangered> would be destroyed <danger> , [=you can] <substitutes>")
def _instead(
    once: bool | None, cards: Piece, danger: tuple[Piece, ...], optional: bool | None, done: tuple[list[Piece], str]
) -> Piece | None:
    (how, frame, spared), (actions, saves) = danger, done
    if "against" in how or not all(_is_clear(each, cards) for each in actions):
        return None
    if ((saves or spared) and "saves" not in cards) or (spared and "by" in how):
        return None
    if any("needs_each" in each for each in actions):
        cards = without(cards, "saves")
    cause = {BY_BATTLE: "battle", BY_EFFECTS: "effect"}.get(str(how.get("cannot")))
    first, *more = [without(each, "needs_self", "needs_each") for each in actions]
    static = {
        "instead_of_destruction": [first, *({"and": each} for each in more)],
        **cards,
        **given(to=merged(cards["to"], spared) if spared else None, saves=saves or None),
        **given(cause=cause, by=how.get("by"), optional=optional, effect=once and {"limit": ["per turn"]}),
    }
    return provided(static, frame)
