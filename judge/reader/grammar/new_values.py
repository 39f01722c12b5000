"""Alterations of a card's values: ATK, DEF, Level, name, Type and Attribute."""

from __future__ import annotations

from itertools import chain
from typing import Any

from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.numbers import scaled, times
from judge.reader.grammar.predicates import changed
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged

Part("quantities").add_all(
    {
        "[current] <stats>": same,
        "original <stats>": lambda stats: [f"original_{stat}" for stat in stats],
        "{level|levels|level(s)}": ["level"],
        "atk's": ["atk"],
        "{rank|ranks}": ["rank"],
        "{level/rank|levels/ranks}": ["level", "rank"],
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
        "[equal to|the same as] that of <referent>": lambda cards: {"@": cards},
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
    if (value == "declared" and stats != ["level"]) or ("rank" in stats and "@" in str(value)):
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


def _raised_up_to(subject: tuple[Any, list[str]], amount: int, most: int) -> Piece | None:
    cards, stats = subject
    room = {"level": "holder", "times": -1, "plus": most}
    return give({"level": {"lower": amount, "against": room}}, cards) if stats == ["level"] and most >= 12 else None


def _gains_anothers(
    cards: Any, sign: int, half: bool | None, model: Any, original: bool | None, stats: list[str]
) -> Piece | None:
    prefix, share = "original_" if original else "", given(divided_by=half and 2)
    return give({stat: times({prefix + stat: model, **share}, sign) for stat in stats}, cards)


def _copies(cards: Any, traits: list[str], model: Any) -> Piece | None:
    words = [{f"{each}_becomes": {each: model}} if each in _NUMBERED else _copy(each, model) for each in traits]
    return None if model == "?it" else give(merged(*words), cards)


_NUMBERED = ("level", "atk", "def")
Part("any trait").add_all({"<copied trait>": lambda trait: [trait], "level": ["level"], "<stats>": same})
Part("next trait").add(", <any trait>", same)
Part("several traits").add(
    "<any trait> <next trait*> [,] and <any trait>", lambda first, more, last: [*first, *chain(*more), *last]
)
Part("model of traits").add_all({"<possessor>": same, "<referent>": same})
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
PARTS["acquired"].add_all(
    {
        "{become|becomes} <new identity>": same,
        "<gains> atk/def equal to <both stats>": lambda sign, value: {
            stat: times(_for_quantity(value, stat), sign) for stat in ("atk", "def")
        },
    }
)
ALTERATION.add_all(
    {
        "[make] <quantities of> [each] {become|becomes} <new value>": _becomes,
        "{change|make} <quantities of> [to] <new value>": _becomes,
        "change <quantities of> to level <n>|reduce <quantities of> to <n>": _becomes,
        "increase <quantities of> by <n> ( max . <n> )": _raised_up_to,
        "<affected> <gains> [=half] <possessor> [=original] <stats>": _gains_anothers,
        "<affected> <gains> <stats> equal to <possessor>": lambda cards, sign, stats, model: _gains_anothers(
            cards, sign, None, model, None, stats
        ),
        "<shift> both <possessor> level and <possessor> by <n>": lambda sign, one, other, n: give(
            {"level": sign * n}, [one, other]
        ),
        "[make] <possessor> <several traits> become [the same as] <model of traits>": _copies,
        "the <several traits> of <referent> become the same as <model of traits>": lambda traits, cards, model: _copies(
            cards, traits, model
        ),
        "[make] <affected> {become|becomes} the same <several traits> as <referent>": _copies,
        "halve <quantities of>|<quantities of> {is|are} halved": lambda subject: _becomes(subject, _HALF),
        "double <quantities of>|<quantities of> {is|are} doubled": lambda subject: _becomes(subject, _DOUBLE),
        "<shift> <quantities of> by <shift amount>": shifts,
        "<quantities of> {is|are} <shifted> by <shift amount>": lambda subject, sign, n: shifts(sign, subject, n),
        "[make|have] <referent> {lose|loses} exactly <n> <stats>": _loses_exactly,
        "reduce <possessor> level by exactly <n>": lambda cards, n: _loses_exactly(cards, n, ["level"]),
        "{switch|swap} <possessor> [current] atk/def|{switch|swap} the [current] atk/def of <altered cards>": (
            lambda cards: give({"atk_becomes": {"def": "holder"}, "def_becomes": {"atk": "holder"}}, cards)
        ),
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
        "the levels of [both] <referent> and this card become the combined <card value> of those [2] monsters": (
            lambda cards, stat: (
                give({"level_becomes": {stat: cards, "plus": {stat: "self"}}}, [cards, "self"])
                if stat.endswith("level")
                else None
            )
        ),
        "make <altered cards> level <n>": lambda cards, n: give({"level_becomes": n}, cards),
    }
)
PARTS["new identity"].add("<possessor> original level", lambda cards: {"level_becomes": {"printed_level": cards}})
PARTS["acquired"].add("permanently <gains> <n> <stats>", lambda sign, n, stats: dict.fromkeys(stats, sign * n))
Part("that amount").add("that {much|same amount of|amount of}|the same amount of", {"amount": "?amount"})
PARTS["acquired"].add_all(
    {
        "<gains> <that amount> <stats>": lambda sign, amount, stats: changed(sign, stats, amount),
        "<gains> that lost atk": lambda sign: changed(sign, ["atk"], {"amount": "?atk change"}),
    }
)
PARTS["plain value"].add(
    "{the|that} [amount of] {atk lost|lost atk} [by this effect]|the atk gained", {"amount": "?atk change"}
)
