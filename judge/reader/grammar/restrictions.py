"""What a player cannot do, and what else lingers on a player.

A restriction's `span` is its duration, or one of `OATHS` for "the turn you activate this".
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.durations import lasting
from judge.reader.grammar.qualifiers import QUALIFIER
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import on_field
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, has_key, listed, merged, points_back, single, without

OATHS = ("oath", "oath of every effect")
_SUMMONS = ["normal summon", "special summon"]
_ANY_SUMMON = [*_SUMMONS, "flip summon"]
_NAMED_WAYS = ("tribute", "fusion", "ritual", "synchro", "xyz", "link")
_WITH_CARDS = (
    *_ANY_SUMMON,
    *(f"{way} summon" for way in _NAMED_WAYS),
    "attack",
    "declare an attack",
    "attack directly",
    "set monster",
    "add from deck",
    *(f"be {kind} material" for kind in ("fusion", "synchro", "xyz", "link")),
)
_ATTACKS = ("attack", "declare an attack", "attack directly")

Part("barred player").add_all({"you cannot": "you", "your opponent cannot": "opponent", "neither player can": "both"})
Part("oath span").add_all(
    {
        "[during|in] the [same] turn [that] {you activate this {card|effect}|this {card|effect} is activated}": "oath",
        "[during] the turn you activate {either of this card's effects|either effect|any of this card's effects}": (
            "oath of every effect"
        ),
    }
)
Part("span").add_all({"<duration>": same, "<oath span> [( even if this card leaves the field )]": same})

Part("barred summon").add_all(
    {
        "special summon": "special summon",
        "normal summon": "normal summon",
        "flip or special summon": ["flip summon", "special summon"],
        "flip summon": "flip summon",
        **{f"{way} summon": f"{way} summon" for way in _NAMED_WAYS},
        "normal [summon] or special summon": _SUMMONS,
        "summon|normal summon , flip summon [,] or special summon|normal , flip , or special summon": _ANY_SUMMON,
        "normal summon/set|normal summon or set": ["normal summon", "set monster"],
        "normal summon/set or special summon": [*_SUMMONS, "set monster"],
    }
)


def _monsters(cards: Piece | None) -> Piece | None:
    """Which monsters a Summon lock is about. An effect never bars its own Summon, so "other" adds nothing."""
    if cards is None:
        return {}
    if "in" in cards or "of" in cards or cards.get("except", "?other") != "?other":
        return None
    return without(cards, "except", *(["is"] if cards.get("is") == ["monster"] else []))


def _summon_lock(deed: Any, cards: Piece | None, zones: list[str] | None) -> Piece | None:
    kind = _monsters(cards)
    if kind is None or (zones and deed != "special summon"):
        return None
    return {"cannot": deed, **given(cards={**kind, **given(in_=zones and single(zones))} or None)}


def _activation_lock(kind: Piece | None, zones: list[str] | None = None) -> Piece | None:
    if kind is None:
        return None
    return {"cannot": "activate", **given(effects={**kind, **given(from_=zones and single(zones))} or None)}


Part("player deed").add_all(
    {
        "<barred summon> [[any] <description>] [from {the|your|their} <zones>]": _summon_lock,
        "conduct {your|their|the} battle phase": {"cannot": "conduct the battle phase"},
        "declare {an attack|attacks|any attacks}": {"cannot": "declare an attack"},
        "attack": {"cannot": "attack"},
        "attack directly": {"cannot": "attack directly"},
        "activate [any] <effect kind> [[that activate] in {the|your|their} <zones>]": _activation_lock,
        "activate [any] <adjective> monster effects": lambda kind: _activation_lock({"is": "monster", "card": kind}),
        "activate [the] effects of [any] <kind> [in {the|your|their} <zones>]": lambda kind, zones: _activation_lock(
            {"card": kind} if kind else {}, zones
        ),
        "activate the effects of [any] <kind> on the field [<quality>]": lambda kind, more: _activation_lock(
            merged({"from": "field"}, given(card=merged(kind, more) or None))
        ),
        "activate the effects of [any] <kind> <quality>": lambda kind, more: _activation_lock(
            None
            if "in" in more or ("summoned_from" in more and kind == {"is": ["monster"]})
            else {"card": merged(kind, more)}
        ),
        "banish cards": {"cannot": "banish"},
        "set [any] {spell/traps|spell/trap cards}": {"cannot": "set spell or trap"},
        "set [any] cards": {"cannot": ["set monster", "set spell or trap"]},
        "draw [any] cards by card effects": {"cannot": "draw by an effect"},
        "add cards from {the|your|their} deck to {the|your|their} hand , except by drawing them": {
            "cannot": "add from deck"
        },
    }
)

PARTS["deed"].add("activate its effects", {"cannot": "activate"})

Part("spared cards").add_all(
    {
        "<description>": same,
        "<kind> {or|and|and/or} <kind>": lambda one, other: (
            None if one.keys() == {"name"} and "archetype" in other else {"any": [one, other]}
        ),
        "<adjective> <adjective*> monsters'": lambda first, more: merged(first, *more, {"is": ["monster"]}),
        "<adjective> <adjective*> cards {and|or} effects": lambda first, more: merged(first, *more),
        "in face-down defense position": {"except_set": True},
        "this card": {"among": "self"},
        "that monster": {"among": "?that"},
        "from {the|your} <zone>": lambda zone: {"in": zone},
    }
)
Part("sparing").add_all({", except [with|for] <spared cards>": same, "( except <spared cards> )": same})

RESTRICTION = Part("restriction")


def _spare(deed: Piece, spared: Piece | None) -> Piece | None:
    if spared is None:
        return deed
    if "except_set" in spared:
        return {**deed, **spared} if deed["cannot"] == "special summon" else None
    if ("in" in spared and (len(spared) > 1 or deed["cannot"] != "special summon")) or "except" in spared:
        return None
    if deed["cannot"] == "activate":
        return {**deed, "effects": merged(deed.get("effects"), {"not": {"card": spared}})}
    if any(each not in _WITH_CARDS for each in listed(deed["cannot"])):
        return None
    return {**deed, "cards": merged(deed.get("cards"), {"not": spared})}


@RESTRICTION.phrase("<barred player> <player deed> [<span>] [<sparing>]")
def restriction(player: str, deed: Piece, span: str | None, spared: Piece | None) -> Piece | None:
    narrowed = _spare(deed, spared)
    return narrowed and {**narrowed, "player": player, **given(span=span)}


RESTRICTION.add_all(
    {
        "<barred player> <player deed> [<sparing>] ( but you can [normal] set )": lambda player, deed, spared: (
            restriction(player, deed, None, spared) if "normal summon" in listed(deed["cannot"]) else None
        ),
        "cards cannot be added from the deck to your opponent's hand except by drawing them": {
            "cannot": "add from deck",
            "player": "opponent",
        },
        "monsters cannot be special summoned from the <zones>": lambda zones: restriction(
            "both", {"cannot": "special summon", "cards": {"in": single(zones)}}, None, None
        ),
        "you cannot add cards from {the|your} deck to {the|your} hand <span> , except by drawing them": lambda span: (
            restriction("you", {"cannot": "add from deck"}, span, None)
        ),
        "<barred player> <player deed> [,] {or|nor} <player deed> [,] <span>": lambda player, one, other, span: (
            restriction(player, merged(one, other) or {}, span, None)
            if one.keys() == other.keys() == {"cannot"}
            else None
        ),
        "<barred player> <player deed> <sparing> [,] <span>": lambda player, deed, spared, span: restriction(
            player, deed, span, spared
        ),
        "<oath span> , <barred player> <player deed> [<sparing>]": lambda span, player, deed, spared: restriction(
            player, deed, span, spared
        ),
        "you can only declare {an attack|attacks} with <spared cards> [<span>]": lambda kind, span: restriction(
            "you", {"cannot": "declare an attack"}, span, kind
        ),
        "you can only attack [=directly] with <kind> [<span>]": lambda directly, kind, span: restriction(
            "you", {"cannot": "attack directly" if directly else "attack"}, span, kind
        ),
    }
)

Part("spared player").add_all(
    {
        "<player> {take|takes} no [further]|<player> do not take any": same,
        "neither player takes [any]": "both",
        "players take no": "both",
    }
)
Part("that battle").add("{from|for|during|in} {that|this} battle", True)


def _damage_taken(change: str, player: str, cause: Piece, span: str | None) -> Piece:
    return {"damage_taken": change, **cause, "player": player, **given(span=span)}


def _in_that_battle(change: str, player: str, cause: Piece) -> Piece | None:
    if cause.get("cause", "battle") != "battle":
        return None
    return _damage_taken(change, player, {"cause": "battle"}, "end of damage step")


Part("damage change").add_all(
    {"{is|becomes} halved": "half", "{is|becomes} doubled": "double", "{becomes|is reduced to} 0": "none"}
)
RESTRICTION.add_all(
    {
        "<spared player> <damage> [<duration>]": lambda player, cause, span: _damage_taken("none", player, cause, span),
        "<spared player> <damage> <that battle>": lambda player, cause, _: _in_that_battle("none", player, cause),
        "{any|all} <damage> <player> {take|takes} [<duration>] <damage change>": (
            lambda cause, player, span, change: _damage_taken(change, player, cause, span)
        ),
        "{any|all|the} <damage> <player> {take|takes} <that battle> <damage change>": (
            lambda cause, player, _, change: _in_that_battle(change, player, cause)
        ),
        "halve {any|all|the} <damage> <player> {take|takes} <duration>": lambda cause, player, span: _damage_taken(
            "half", player, cause, span
        ),
    }
)


@ACTION.phrase("<restriction>")
def _impose(static: Piece) -> Piece | None:
    """One that names no span is an `alteration`."""
    if static.get("span", "oath") in OATHS:
        return None
    return {"impose": without(static, "span"), "until": static["span"]}


@ACTION.phrase("<referent> cannot be destroyed {by|in} {that|this} battle")
def _survives(cards: Any) -> Piece:
    return {"give": {"cannot": "be destroyed by battle"}, "to": cards, "until": "end of damage step"}


ACTION.add(
    "<period> <barred player> <player deed> [<sparing>]",
    lambda until, player, deed, spared: (
        (lock := restriction(player, deed, None, spared)) and lasting({"impose": lock}, until, None)
    ),
)
ACTION.add(
    "you can conduct up to 2 normal summons/sets this turn , not just 1",
    {"impose": {"extra_normal_summons": 1, "player": "you"}, "until": "end of turn"},
)


Part("while it stays").add_all(
    {
        "while {it is|that monster is|that token is} [face-up] {on the field|in the monster zone}": {},
        "while {it is|that monster is} face-up on your field|while you control {it|that monster|that token}": {
            "of": "you"
        },
    }
)


@ACTION.phrase("<while it stays> , <restriction>")
def while_it_stays(where: Piece, static: Piece) -> Piece | None:
    """A lock that lasts as long as the monster that the effect has just Summoned."""
    if "span" in static or "if" in static:
        return None
    # It does not come back when a monster that was Set is turned up again.
    stays = {"among": "?last", "is": ["face-up", "never turned face-down"], "in": "monsters", **where}
    return {"impose": {**static, "if": [{"exists": stays}]}}


def _oath(static: Piece, span: str) -> Piece | None:
    if points_back(static):
        return None
    return {"scope": "oath" if span == "oath" else "all", "adds": {"oath": [static]}}


@QUALIFIER.phrase("<restriction>")
def _oath_of_every_effect(static: Piece) -> Piece | None:
    return _oath(without(static, "span"), OATHS[1]) if static.get("span") == OATHS[1] else None


Part("attackers").add_all(
    {
        "this card": "self",
        "[your] other monsters [you control]|monsters other than this card": {
            "is": ["monster"],
            "of": "you",
            "except": "self",
        },
        "your monsters": {"is": ["monster"], "of": "you"},
        "<description>": lambda cards: on_field(cards) if cards.get("of") == "you" and "except" not in cards else None,
    }
)


@QUALIFIER.phrase("[<attackers>] cannot <deed> <oath span>")
def _attack_oath(cards: Any, deed: Piece, span: str) -> Piece | None:
    cards = cards or "self"
    if deed.keys() != {"cannot"} or deed["cannot"] not in _ATTACKS:
        return None
    oath = _oath({**deed, "to": cards}, span)
    return oath and oath | ({"scope": "previous"} if cards == "self" and span == "oath" else {})


@QUALIFIER.phrase("<barred player> <player deed> [<sparing>] [,] {or|nor} <player deed> [,] <oath span>")
def _two_oaths(player: str, one: Piece, spared: Piece | None, other: Piece, span: str) -> Piece | None:
    """Deeds that fit one static are a plain `restriction`."""
    if other.keys() != {"cannot"} or (one.keys() == {"cannot"} and not spared):
        return None
    first, second = restriction(player, one, None, spared), restriction(player, other, None, None)
    oath = first and second and _oath(first, span)
    return oath and {**oath, "adds": {"oath": [first, second]}}


QUALIFIER.add(
    "only this card can attack <oath span>|<oath span> , no other monsters can attack , except this card",
    lambda span: _oath({"cannot": "attack", "to": {"is": ["monster"], "of": "you", "except": "self"}}, span),
)
QUALIFIER.add(
    "if you activate this effect , this card cannot attack [during] this turn",
    {"scope": "previous", "adds": {"oath": [{"cannot": "attack", "to": "self"}]}},
)


def extra_summon(cards: Piece, tail: Piece | None = None) -> Piece | None:
    whole = merged(cards, tail)
    if whole is None or has_key(whole, "in", "of", "except"):
        return None
    static = {"extra_normal_summons": 1, "player": "you", "cards": without(whole, "tributing")}
    return static | given(tributing=whole.get("tributing"))
