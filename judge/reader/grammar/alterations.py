"""Resolutions that leave something lingering on cards: new values, negation, protections and prohibitions.

An `alteration` is a `give` or an `impose` that has no duration yet.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.durations import UNSTATED, lasting
from judge.reader.grammar.numbers import scaled, times
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import IMPLIED
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, has_key, merged, placed, places_of, without

# These reach only the cards that are there on resolution, and need their faces.
_AT_ONCE = frozenset(
    {"atk", "def", "level", "negated", "counts_as"}
    | {
        f"{word}_becomes"
        for word in ("atk", "def", "original_atk", "original_def", "level", "attribute", "type", "name")
    }
)
_NOT_LINGERING = ("each_time", "instead_of_destruction", "wins", "control", "must_be", "lapses", "tributes_needed")


def give(static: Piece | None, cards: Any) -> Piece | None:
    if static is None or cards is None or None in static.values() or has_key(static, *_NOT_LINGERING):
        return None
    if isinstance(cards, list):
        return {"give": static, "to": cards} if all(give(static, each) for each in cards) else None
    if isinstance(cards, dict) and "among" not in cards:
        if places_of(cards) not in (["field"], ["monsters"], ["spells"]):
            return None
        wanted = ["face-up"] * (not _AT_ONCE.isdisjoint(static)) + ["negatable"] * (static == {"negated": True})
        cards = {**cards, "is": list(dict.fromkeys([*cards.get("is", ()), *wanted]))} if wanted else cards
    elif isinstance(cards, str) and cards.startswith("self@") and cards != "self@field":
        return None
    return {"give": static, "to": cards}


def _every(cards: Piece | None) -> Piece | None:
    return cards and placed(merged(cards, {"count": "all"}))


def _impose(static: Piece) -> Piece | None:
    """Something for the whole field, which also reaches the cards that come later."""
    if not _AT_ONCE.isdisjoint(static) or has_key(static, *_NOT_LINGERING):
        return None
    return {"impose": static, "until": UNSTATED}


Part("cards there now").add_all(
    {
        "[all|all the|each|the] <kind> <present place> <tail*>": lambda kind, where, tails: _every(
            merged(kind, where, *tails)
        )
    }
)
Part("affected").add_all(
    {
        "<recipient>": same,
        "<cards there now>": same,
        "this face-up card|this card {you control|on the field}": "self@field",
        "that face-up card": {"among": "?that", "is": ["face-up"]},
        "that monster your opponent controls": "?opponent's",
        "that {face-up monster your opponent controls|opponent's face-up monster}": {
            "among": "?opponent's",
            "is": ["face-up"],
        },
        "the monster that destroyed {it|this card}": "destroyer",
        "that target on the field": "?that target",
        "both {those targets|those monsters|monsters|targets}": "?target",
        "<n> <description>": lambda n, cards: placed(merged(cards, {"count": n} if n != 1 else None)),
        "{the|your} opponent's battling monster": "opposing monster",
    }
)
Part("altered cards").add_all(
    {
        "<affected>": same,
        "<cards>": same,
        "each <description>": _every,
        "[both] {<referent> and this card|this card and <referent>}": lambda cards: [cards, "self"],
        "as many <description> as possible": _every,
    }
)

Part("quantities").add_all(
    {
        "[current] <stats>": same,
        "original <stats>": lambda stats: [f"original_{stat}" for stat in stats],
        "{level|levels|level(s)}": ["level"],
    }
)
Part("quantities of").add_all(
    {
        "<possessor> <quantities>": lambda cards, stats: (cards, stats),
        "the <quantities> of <altered cards>": lambda stats, cards: (cards, stats),
    }
)

# In a new value, "@" stands for the quantity that is being changed.
_HALF, _DOUBLE = {"@": "holder", "divided_by": 2}, {"@": "holder", "times": 2}
Part("own quantity").add_all(
    {
        "{its|their} [own] [current] atk/def": "",
        "{its|their} original atk/def": "original_",
    }
)
Part("new value").add_all(
    {
        "<n>": same,
        "[equal to|the same as] <value>": same,
        "[equal to|the same as] <possessor>": lambda cards: None if cards == "?it" else {"@": cards},
        "[equal to|the same as] <both stats>": same,
        "half [of] <own quantity>": lambda prefix: {f"{prefix}@": "holder", "divided_by": 2},
        "{double|twice} <own quantity>": lambda prefix: {f"{prefix}@": "holder", "times": 2},
        "{that|the declared} level": "declared",
        "{halved|half}": _HALF,
        "{doubled|double}": _DOUBLE,
    }
)


def _becomes(subject: tuple[Any, list[str]], value: Any) -> Piece | None:
    cards, stats = subject
    if value == "declared" and stats != ["level"]:
        return None
    if isinstance(cards, list) and isinstance(value, dict) and "?that" in value.values():
        # "Those monsters" are then both of them, and not just the target.
        return None
    return give({f"{stat}_becomes": _for_quantity(value, stat) for stat in stats}, cards)


def _for_quantity(value: Any, stat: str) -> Any:
    if not isinstance(value, dict):
        return value
    return {key.replace("@", stat).replace("original_original", "original"): each for key, each in value.items()}


def shifts(sign: int, subject: tuple[Any, list[str]], amount: Any) -> Piece | None:
    cards, stats = subject
    if amount is None or stats[0].startswith("original"):
        return None
    return give(dict.fromkeys(stats, times(amount, sign)), cards)


def _loses_exactly(cards: Any, amount: int, stats: list[str]) -> Piece | None:
    """It must have that much to lose."""
    enough = {stat: {"min": amount + (stat == "level")} for stat in stats}
    return give(dict.fromkeys(stats, -amount), {"among": cards, "is": ["face-up"], **enough})


def _copy(trait: str, cards: Any, original: bool | None = None) -> Piece:
    return {f"{trait}_becomes": {"that_of": cards, **given(original=original)}}


def _renamed(cards: Any, trait: str, new: Piece) -> Piece | None:
    return give(new, cards) if new.keys() == {f"{trait}_becomes"} else None


Part("copied trait").add_all({word: word for word in ("name", "attribute", "type")})
Part("shift").add_all({"increase": 1, "{reduce|decrease}": -1})
Part("shifted").add_all({"increased": 1, "{reduced|decreased}": -1})
Part("shift amount").add_all({"<n> [points] [<for each>]": scaled, "<value>": same})
Part("new identity").add_all(
    {
        "<attribute>": lambda word: {"attribute_becomes": word},
        "<type>": lambda word: {"type_becomes": word},
        "level <n>": lambda n: {"level_becomes": n},
        "{that|the declared} level": {"level_becomes": "declared"},
        "{that|the declared} [card] name": {"name_becomes": "declared"},
        "{that|the declared} attribute": {"attribute_becomes": "declared"},
        "{that|the declared} [monster] type": {"type_becomes": "declared"},
        "{the same level as|the level of} <referent>": lambda cards: {"level_becomes": {"level": cards}},
        "the same <copied trait> as <referent>|the <copied trait> of <referent>": _copy,
        "<possessor> [=original] <copied trait>": lambda cards, original, trait: _copy(trait, cards, original),
        "<possessor> [current] level": lambda cards: {"level_becomes": {"level": cards}},
    }
)
Part("both stats").add_all(
    {
        "<possessor> [current] atk/def|the [current] atk/def of <measured>": lambda cards: {"@": cards},
        "<possessor> original atk/def|the original atk/def of <measured>": lambda cards: {"original_@": cards},
    }
)
Part("acquired").add_all(
    {
        "<predicate>": same,
        "{become|becomes} <new identity>": same,
        "will <predicate>": same,
        "<gains> atk/def equal to <both stats>": lambda sign, value: {
            stat: times(_for_quantity(value, stat), sign) for stat in ("atk", "def")
        },
        "cannot be destroyed": {"cannot": ["be destroyed by battle", "be destroyed by effects"]},
        "{become|becomes} {a tuner|tuners}": {"counts_as": "Tuner"},
        "can {make a second attack|attack twice} [during the battle phase [of]]": {"extra_attacks": 1},
    }
)

ALTERATION = Part("alteration")
ALTERATION.add_all(
    {
        "<affected> <acquired>": lambda cards, static: give(static, cards),
        "{make|have} <altered cards> <acquired>": lambda cards, static: give(static, cards),
        "[both] {<referent> and this card|this card and <referent>} <acquired>": lambda cards, static: give(
            static, [cards, "self"]
        ),
        "[make] <quantities of> [each] {become|becomes} <new value>": _becomes,
        "{change|make} <quantities of> [to] <new value>": _becomes,
        "halve <quantities of>|<quantities of> {is|are} halved": lambda subject: _becomes(subject, _HALF),
        "double <quantities of>|<quantities of> {is|are} doubled": lambda subject: _becomes(subject, _DOUBLE),
        "<shift> <quantities of> by <shift amount>": shifts,
        "<quantities of> {is|are} <shifted> by <shift amount>": lambda subject, sign, n: shifts(sign, subject, n),
        "[make|have] <referent> {lose|loses} exactly <n> <stats>": _loses_exactly,
        "reduce <possessor> level by exactly <n>": lambda cards, n: _loses_exactly(cards, n, ["level"]),
        "{switch|swap} <possessor> [current] atk/def|{switch|swap} the [current] atk/def of <altered cards>": (
            lambda cards: give({"atk_becomes": {"def": "holder"}, "def_becomes": {"atk": "holder"}}, cards)
        ),
        "negate <possessor> effects|<possessor> {effects are|effect(s) is} negated": lambda cards: give(
            {"negated": True}, cards
        ),
        "negate that face-up {monster's|card's} effects": {
            "give": {"negated": True},
            "to": {"among": "?that", "is": ["face-up"]},
        },
        "negate the effects of <altered cards>": lambda cards: give({"negated": True}, cards),
        "{switch|swap} the original atk/def of <altered cards>": lambda cards: give(
            {"original_atk_becomes": {"original_def": "holder"}, "original_def_becomes": {"original_atk": "holder"}},
            cards,
        ),
        "treat <referent> as a tuner [monster]": lambda cards: give({"counts_as": "Tuner"}, cards),
        "[make] <possessor> name {become|becomes} <name>": lambda cards, name: give({"name_becomes": name}, cards),
        "[make] <possessor> <copied trait> {become|becomes} <new identity>": _renamed,
        "change <possessor> <copied trait> to <new identity>": _renamed,
        "[make] <possessor> <copied trait> {become|becomes} [the same as] <possessor>": lambda cards, trait, model: (
            give(_copy(trait, model), cards)
        ),
        "<possessor> battle {position|positions} cannot be changed": lambda cards: give(
            {"cannot": "change position"}, cards
        ),
        "the levels of [both] <referent> and this card become the combined <card value> of those [2] monsters": (
            lambda cards, stat: (
                give({"level_becomes": {stat: cards, "plus": {stat: "self"}}}, [cards, "self"])
                if stat.endswith("level")
                else None
            )
        ),
        "<possessor> <copied trait> and level become the same as <possessor>": lambda cards, trait, model: give(
            {**_copy(trait, model), "level_becomes": {"level": model}}, cards
        ),
        "make <altered cards> level <n>": lambda cards, n: give({"level_becomes": n}, cards),
        "if <referent> {attacks|attack} a defense position monster , inflict piercing battle damage"
        " [to your opponent]": lambda cards: give({"piercing": True}, cards),
    }
)


@ALTERATION.phrase("your opponent cannot target <referent> with <effect cause>")
def _untargetable(cards: Any, source: Piece) -> Piece | None:
    return give({"cannot": "be targeted", "by": merged(source, {"by": "opponent"})}, cards)


class _ToAll(dict[str, Any]):
    """A change to all such cards, without the word "currently"."""


def _to_later_cards_too(action: Piece) -> Piece | None:
    """Opened by "for the rest of this turn", it also reaches the cards that come later."""
    static = action["give"]
    if not all(word in ("atk", "def") and isinstance(amount, int) for word, amount in static.items()):
        return None
    return {"impose": {**static, "to": without(action["to"], "count")}, "until": UNSTATED}


@ALTERATION.phrase("[all|each] <description> <acquired>")
def _change_all(cards: Piece, static: Piece) -> Piece | None:
    if _AT_ONCE.issuperset(static):
        action = give(static, _every(cards))
        return action and _ToAll(action)
    return _impose({**static, "to": placed(cards)}) if cards.get("in") == "field" else None


@ALTERATION.phrase("<static>")
def _lingering(static: Piece) -> Piece | None:
    """What a continuous effect could say. Its subject may go unspoken, so "this card" is left to the phrases above."""
    cards = static.get("to")
    if cards in ("self", IMPLIED) or static.keys() & {"span", "effect"}:
        return None
    if cards == "?that" and static.get("cannot") != "be attacked":
        return None
    if isinstance(cards, str):
        return None if "player" in static else give(without(static, "to"), cards)
    return _impose(static)


@ACTION.phrase("[<lifetime> ,] <alteration> [<closing duration>] [( even if this card leaves the field )]")
def _alter(before: str | None, action: Piece, after: str | None) -> Piece | None:
    if "extra_attacks" in action.get("give", ()) and not (before or after):
        return None
    if isinstance(action, _ToAll) and before == "end of turn":
        return lasting(_to_later_cards_too(action), before, after)
    return lasting(action, before, after)


ACTION.add(
    "<alteration> {( permanently )|while [it is|they are] [face-up] on the field}",
    lambda action: action if "give" in action else None,
)
