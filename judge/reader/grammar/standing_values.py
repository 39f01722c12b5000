"""Continuous changes of values that reach past the field, or that depend on a comparison."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import battle_statics  # noqa: F401
from judge.reader.grammar.continuous import CONTINUOUS, continuous
from judge.reader.grammar.numbers import LP_GAP, times
from judge.reader.grammar.predicates import changed
from judge.reader.grammar.static_counts import so_many_attacks
from judge.reader.grammar.statics import CONTINUOUS_ONLY, STATIC, narrowed
from judge.reader.parsing import Part
from judge.reader.specs import Piece, listed, nested, without


def _switched(cards: Any) -> Piece | None:
    """A Link Monster has no DEF to switch."""
    swap = {"original_atk_becomes": {"printed_def": "holder"}, "original_def_becomes": {"printed_atk": "holder"}}
    return {**swap, "to": narrowed(cards, {"is": ["non-Link"]}), **CONTINUOUS_ONLY} if isinstance(cards, dict) else None


def _in_graveyards(cards: Piece, static: Piece) -> Piece | None:
    places = set(listed(cards.get("in")))
    if "graveyard" not in places or not places <= {"field", "graveyard"} or "of" not in cards:
        return None
    return (
        {**static, "to": cards, **CONTINUOUS_ONLY} if static.keys() <= {"type_becomes", "attribute_becomes"} else None
    )


Part("hands and fields").add_all(
    {"in both players' hands and {on the field|fields}": "either", "in your hand and on your field": "you"}
)
STATIC.add_all(
    {
        "switch the original atk/def of <bearer>|the original atk/def of <bearer> are switched": _switched,
        "[all] <description> <one predicate>": _in_graveyards,
        "<shift> the {level|levels} of [all] <kind> <hands and fields> by <n>": lambda sign, kind, whose, n: {
            "level": sign * n,
            "to": {**kind, "in": ["hand", "monsters"], "of": whose},
            **CONTINUOUS_ONLY,
        },
        "[this card] gains atk equal to the original atk of {the|any} monster this card points to": {
            "atk": {"original_atk": {"is": ["monster", "face-up"], "pointed_to_by": "self"}},
            "to": "self",
        },
        "[this card] gains <stats> equal to that equipped monster's": lambda stats: {
            **{stat: {f"printed_{stat}": {"among": "cards it equipped", "is": ["face-up"]}} for stat in stats},
            "to": "self",
        },
    }
)


@STATIC.phrase(
    "<bearer> can attack [=monsters|your opponent's monsters] a number of times <each battle phase> ,"
    " up to <plain value>"
)
def _attacks(cards: Any, on_monsters: bool | None, each_phase: bool, most: Piece) -> Piece | None:
    static = so_many_attacks(on_monsters, each_phase, most) if cards in ("?it", "equipped monster") else None
    return static and {**static, "to": cards, **CONTINUOUS_ONLY}


@CONTINUOUS.phrase("<for each> , <statics>")
def _each_scaled(tally: Piece, statics: list[Piece]) -> Piece | None:
    """The count that opens the sentence goes with each of its amounts."""
    amounts = [without(each, "to") for each in statics]
    if not all(each and each.keys() <= {"atk", "def", "extra_attacks"} for each in amounts) or "?last" in nested(tally):
        return None
    if not all(isinstance(value, int) for each in amounts for value in each.values()):
        return None
    return continuous(
        {"about": ["self"]} if "self" in nested(tally) else None,
        [each | {key: times(tally, n) for key, n in without(each, "to").items()} for each in statics],
    )


def _compares_lp(condition: Piece) -> bool:
    sides = [each.get("lp") for each in condition.values() if isinstance(each, dict)]
    return "number" in condition and sorted(map(str, sides)) == ["opponent", "you"]


@CONTINUOUS.phrase("<proviso> , <bearer> <gains> <stats> equal to the difference [in lp] [<at most>]")
def _by_the_gap(frame: Piece, cards: Any, sign: int, stats: list[str], most: int | None) -> Piece | None:
    comparisons = [each for each in frame.get("if", ()) if "number" in each]
    change = changed(sign, stats, {"lower": LP_GAP, "against": most} if most else LP_GAP)
    if change is None or len(comparisons) != 1 or not _compares_lp(comparisons[0]):
        return None
    return continuous(frame, [{**change, "to": cards}])


@CONTINUOUS.phrase(
    "if <battler> attacks a monster {with|that has} [a] higher atk , the attacking monster gains <n> atk"
    " during damage calculation only"
)
def _against_the_odds(cards: Any, n: int) -> Piece | None:
    """The values are compared once, since the gain would undo the comparison."""
    stronger = {"among": "attack target", "atk": {"min": {"atk": "attacker", "plus": 1}}}
    holds = [{"exists": narrowed(cards, {"is": ["attacking"]})}, {"exists": stronger}]
    give = {"give": {"atk": n}, "to": "attacker", "until": "end of damage calculation"}
    return continuous({"if": holds}, [{"each_time": {"battle": "damage-calculation"}, "do": [give]}])
