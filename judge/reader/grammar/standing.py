"""Other things that hold without a chain: replacements, reactions, names, upkeep, and cards that cannot stay."""

from __future__ import annotations

from typing import Any

from judge.cards.card import ATTRIBUTES
from judge.reader.grammar.conditions import this_card
from judge.reader.grammar.continuous import CONTINUOUS, continuous
from judge.reader.grammar.predicates import BY_BATTLE, BY_EFFECTS
from judge.reader.grammar.statics import STATIC, on_field
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, given, has_key, merged, nested, single, without

_IN_PLACE_OF_DESTRUCTION = (
    "destroy", "banish", "send", "detach", "remove_counters", "discard", "pay_lp", "reveal",
    "to_hand", "tribute", "to_deck",
)  # fmt: skip
_REACTIONS = ("gain_lp", "damage", "lose_lp", "add_counters", "draw", "give")
_UNTIL_SUMMONED_AGAIN = [{"not": {"summoned_again": "self"}}]
_TO_THE_LAST = {"while_destroyed": True}

Part("dwelling").add_all(
    {
        "[face-up] {on|in} the field|[face-up] in {the|a|your} monster zone|field": "field",
        "[in] [the|your] gy": "graveyard",
        "[in] [the|your] hand": "hand",
        "[in] [the|your] deck": "deck",
        "in {the|your} spell & trap zone": "spells",
        "in {the|a|your} field zone": "field zone",
        "banished": "banished",
    }
)
Part("next dwelling").add(", <dwelling>", same)
Part("dwellings").add_all(
    {
        "while [it is] <dwelling>": lambda place: [place],
        "while [it is] <dwelling> <next dwelling*> <or> <dwelling>": lambda first, more, _, last: [first, *more, last],
    }
)


def _while_in(places: list[str], static: Piece) -> Piece:
    # A Field Spell is nowhere else on the field.
    zones = ["field" if each == "field zone" else each for each in places]
    where = {} if zones == ["field"] else {"from": single(zones)}
    return {"kind": "continuous", **where, "while_destroyed": True, "apply": [{**static, "to": "self"}]}


Part("second nature").add_all(
    {
        **{f"{word.lower()}-attribute": word for word in ATTRIBUTES},
        "<attribute>": same,
        "{a|an} <attribute> monster": same,
        "{a|an} <type> monster": same,
    }
)
CONTINUOUS.add_all(
    {
        "this card's name {becomes|is treated as} <name> <dwellings>": lambda name, places: _while_in(
            places, {"name_becomes": name}
        ),
        "<dwellings> , this card's name {becomes|is treated as} <name>": lambda places, name: _while_in(
            places, {"name_becomes": name}
        ),
        "this card is treated as a normal monster <dwellings>": lambda places: _while_in(
            places, {"counts_as": "Normal", **given(if_=_UNTIL_SUMMONED_AGAIN if "field" in places else None)}
        ),
    }
)
STATIC.add("this card is also [treated as] <second nature>", lambda word: {"counts_as": word, "to": "self"})

Part("endangered").add_all(
    {
        "<bearer>": lambda cards: {"to": cards} if isinstance(cards, str) or "among" in cards else None,
        "{a|an} <description>": lambda cards: _endangered(cards, "all at once"),
        "another <description>": lambda cards: _endangered(merged(cards, {"except": "self"}), "all at once"),
        "your <kind>": lambda kind: _endangered(merged(kind, {"of": "you"}), "all at once"),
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
            (found := on_field(cards)) and {"destroy": merged(found, {"except": "holder"})}
        ),
        "destroy that equipped monster": {"destroy": {"among": "cards it equipped", "count": 1}, "needs_self": True},
        "detach <n> {material|materials} from it": lambda n: {"detach": n, "needs_self": True},
    }
)


@STATIC.phrase(
    "[=once per turn ,] {if|when} <endangered> would be destroyed [<destroyer>] , [=you can] <substitute> [,] instead"
)
def _instead(once: bool | None, cards: Piece, how: Piece | None, optional: bool | None, action: Piece) -> Piece | None:
    if action.get("destroy") == "equipped monster":
        return None
    if next(iter(action)) not in _IN_PLACE_OF_DESTRUCTION or "against" in (how or {}):
        return None
    if (action.get("needs_self") and cards["to"] != "self") or any(each in ("?it", "?that") for each in nested(action)):
        return None
    cause = {BY_BATTLE: "battle", BY_EFFECTS: "effect"}.get(str((how or {}).get("cannot")))
    return {
        "instead_of_destruction": [without(action, "needs_self")],
        **cards,
        **given(cause=cause, by=(how or {}).get("by"), optional=optional, effect=once and {"limit": ["per turn"]}),
    }


@STATIC.phrase(
    "if <endangered> would be destroyed [<destroyer>] , you can <substitute> instead of destroying 1 of those <kind>"
)
def _instead_of_one(cards: Piece, how: Piece | None, action: Piece, _: Piece) -> Piece | None:
    return _instead(None, {**cards, "saves": "one of them"}, how, True, action) if "saves" in cards else None


def _diverted(cards: Any, instead_of: str, **more: Any) -> Piece:
    return {"goes_to": "banished", "instead_of": instead_of, **given(to=cards), **more}


STATIC.add_all(
    {
        "any card sent to the gy is banished instead": _diverted(None, "graveyard", player="both"),
        "any card sent from the field to the gy is banished instead": _diverted({"of": "either"}, "graveyard"),
        "any monster sent from the <zones> to the gy is banished instead": lambda zones: _diverted(
            {"is": ["monster"], "in": zones, "of": "either"}, "graveyard"
        ),
        "if this [face-up] card would leave the field , banish it instead|banish this card when it leaves the field": (
            _diverted("self", "anywhere", effect=_TO_THE_LAST)
        ),
    }
)

Part("going").add_all(
    {
        "destroy {this card|this monster}": ("destroyed", "self"),
        "destroy it": ("destroyed", "?it"),
        "this card is destroyed": ("destroyed", "self"),
        "send {this card|this monster} to the gy": ("sent", "self"),
    }
)


@CONTINUOUS.phrase("if <conditions> , <going>")
def _lapses(frame: Piece, going: tuple[str, str]) -> Piece | None:
    if "if" not in frame or has_key(frame, "happened", "came_by"):
        return None
    return continuous(frame, [{"lapses": going[0], "to": going[1]}])


@CONTINUOUS.phrase(
    "if this card is <summon method> summoned using {a|an} <kind> as [a] [synchro|fusion|link] material , <statics>"
)
def _made_with(how: str, kind: Piece, statics: list[Piece]) -> Piece | None:
    return continuous(this_card(summoned=how, made_with=kind), statics)


@CONTINUOUS.phrase("if <conditions> , you win the duel")
def _wins(frame: Piece) -> Piece | None:
    return continuous(frame, [{"wins": True, "player": "you"}]) if "if" in frame else None


def _witnessed(pattern: Piece, resolved: bool) -> Piece | None:
    """The event as a card sees it that was there before."""
    word, subject = next(iter(pattern.items()))
    if (word == "activated") != resolved or word == "would_summon":
        return None
    if word == "activated":
        return {"resolved": subject} if len(pattern) == 1 else None
    if word == "summoned" and not isinstance(subject, str) and "among" not in subject:
        return {**pattern, word: {**subject, "except": "self"}}
    return {**pattern, word: {"except": "self"}} if (word, subject) == ("summoned", "any") else pattern


def _each_time(event: Piece, resolved: bool, steps: list[Piece], most: int | None = None) -> Piece | None:
    patterns = [_witnessed(each, resolved) for each in event["events"]]
    actions = [action_of(step) for step in steps]
    if None in patterns or not event.keys() <= {"events", "about"} or "self" in event.get("about", ()):
        return None
    if any(next(iter(each)) not in _REACTIONS or "optional" in each for each in actions):
        return None
    if most is not None:
        if len(steps) != 1 or "add_counters" not in steps[0] or "most" in steps[0]:
            return None
        steps = [{**steps[0], "most": most}]
    static = {"each_time": patterns, "if": [{"exists": "self"}], "do": steps}
    return {"kind": "continuous", "apply": [static], **given(about=event.get("about"))}


Part("on resolving").add(
    "{when|immediately after|after}"
    " {that spell [card]|that card|that effect|it|the spell|that card or effect} resolves",
    True,
)
Part("at most").add("( max . <n> )", same)
CONTINUOUS.add_all(
    {
        "each time <event> , [immediately] <resolution>": lambda event, steps: _each_time(event, False, steps),
        "each time <event> , <resolution> [,] <on resolving> [<at most>]": lambda event, steps, _, most: _each_time(
            event, True, steps, most
        ),
        "each time <event> , <on resolving> , <resolution>": lambda event, _, steps: _each_time(event, True, steps),
    }
)


@CONTINUOUS.phrase("each time <event> , {inflict <n> damage to them|they take <n> damage} <on resolving>")
def _toll(event: Piece, amount: int, _: bool) -> Piece | None:
    sources = [each.get("activated") for each in event["events"]]
    if not all(isinstance(each, dict) and each.get("by") == "opponent" for each in sources):
        return None
    return _each_time(event, True, [{"damage": amount, "of": "opponent"}])


Part("upkeep time").add_all(
    {"[once per turn ,] during <whose> <phase>": lambda whose, phase: {"phase": phase, **whose}}
)


def _upkeep(when: Piece, costs: Piece, optional: bool) -> Piece | None:
    if when["phase"] not in ("standby", "end") or costs.keys() != {"cost"}:
        return None
    return {"kind": "maintenance", "during": when, "optional": optional, "cost": costs["cost"]}


CONTINUOUS.add_all(
    {
        "<upkeep time> , <payment> [,] or destroy this card": lambda when, costs: _upkeep(when, costs, True),
        "<upkeep time> , {destroy this card|this card is destroyed} unless you <payment>": lambda when, costs: _upkeep(
            when, costs, True
        ),
        "<upkeep time> , you must <payment> ( this is not optional ) , or this card is destroyed": (
            lambda when, costs: _upkeep(when, costs, False)
        ),
    }
)


Part("how it goes").add_all({"{leaves|is removed from} the field": "left_field", "is destroyed": "destroyed"})
CONTINUOUS.add_all(
    {
        "{when|if} this card <how it goes> , destroy the equipped monster": lambda event: {
            "kind": "continuous",
            "apply": [{"each_time": {event: "self"}, "do": [{"destroy": "equipped monster"}]}],
        },
        "when this card leaves the field , banish the equipped monster": {
            "kind": "continuous",
            "apply": [{"each_time": {"left_field": "self"}, "do": [{"banish": "equipped monster"}]}],
        },
        "{when|if} <name> [on the field] is destroyed , destroy this card": lambda name: {
            "kind": "continuous",
            "apply": [{"each_time": {"destroyed": {"name": name}, "from": "field"}, "do": [{"destroy": "self"}]}],
        },
        "{if|while} <conditions> , each time <event> , <resolution>": lambda frame, event, steps: (
            (found := _each_time(event, False, steps)) and merged(found, {"if": frame["if"]})
            if frame.keys() <= {"if", "about"} and "if" in frame
            else None
        ),
    }
)
