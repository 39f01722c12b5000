"""Actions that change cards on the field, or put Spells and Traps there."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import acting
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, merged, placed, places_of

_STATS = frozenset({"atk", "def", "atk_becomes", "def_becomes", "level", "level_becomes"})


def give(static: Piece, cards: Any, until: str | None) -> Piece | None:
    if cards is None or (isinstance(cards, dict) and "among" not in cards and places_of(cards) != ["field"]):
        return None
    return {"give": static, "to": cards, **given(until=until)}


def _negate(cards: Any, until: str | None) -> Piece | None:
    if isinstance(cards, dict) and "among" not in cards:
        cards = merged(cards, {"is": ["negatable"]})
    return give({"negated": True}, cards, until)


def _becomes(stats: list[str], cards: Any, value: Any, until: str | None) -> Piece | None:
    return give({f"{stat}_becomes": value for stat in stats}, cards, until)


def _halve(stats: list[str], cards: Any, until: str | None) -> Piece | None:
    return give({f"{stat}_becomes": {stat: "holder", "divided_by": 2} for stat in stats}, cards, until)


ACTION.add_all(
    {
        "change <cards> to <position>": lambda cards, position: acting("change_position", cards, position=position),
        "change <possessor> battle {position|positions}": lambda cards: {"change_position": cards, "position": "other"},
        "change the battle {position|positions} of <cards>": lambda cards: {
            "change_position": cards,
            "position": "other",
        },
        "{take|gain} control of <cards> [<duration>]": lambda cards, until: acting("take_control", cards, until=until),
        "negate <possessor> effects [<duration>]": _negate,
        "negate the effects of <cards> [<duration>]": _negate,
        "<referent> has its effects negated [<duration>]": _negate,
        "<possessor> <stats> {becomes|become} <n> [<duration>]": lambda cards, stats, n, until: _becomes(
            stats, cards, n, until
        ),
        "change <possessor> <stats> to <n> [<duration>]": lambda cards, stats, n, until: _becomes(
            stats, cards, n, until
        ),
        "change the <stats> of <cards> to <n> [<duration>]": _becomes,
        "halve <possessor> <stats> [<duration>]": lambda cards, stats, until: _halve(stats, cards, until),
        "halve the <stats> of <cards> [<duration>]": _halve,
        "increase <possessor> level by <n> [<duration>]": lambda cards, n, until: give({"level": n}, cards, until),
        "reduce <possessor> level by <n> [<duration>]": lambda cards, n, until: give({"level": -n}, cards, until),
        "<possessor> level becomes <n> [<duration>]": lambda cards, n, until: give({"level_becomes": n}, cards, until),
        "<recipient> <predicate> [[,] <duration>]": lambda cards, static, until: give(static, cards, until),
        "<duration> , <recipient> <predicate>": lambda until, cards, static: give(static, cards, until),
        "make <referent> <predicate> [<duration>]": lambda cards, static, until: give(static, cards, until),
        "place <n> <counter> on <referent>": lambda n, counter, cards: {
            "add_counters": cards,
            "counter": counter,
            "number": n,
        },
        "remove <n> <counter> from this card": lambda n, counter: {
            "remove_counters": "self",
            "counter": counter,
            "number": n,
        },
        "remove <n> <counter> from your field": lambda n, counter: {
            "remove_counters": {"of": "you"},
            "counter": counter,
            "number": n,
        },
    }
)


@ACTION.phrase("[all] <description> <predicate> [<duration>]")
def _give_to_all(cards: Piece, static: Piece, until: str | None) -> Piece | None:
    """A change of values reaches the monsters there now. Anything else also reaches those that come later."""
    if _STATS.issuperset(static):
        face_up = None if "face-up" in cards.get("is", ()) else {"is": ["face-up"]}
        return give(static, placed(merged(cards, face_up, {"count": "all"})), until)
    if until is None or cards.get("in") != "field" or not _STATS.isdisjoint(static):
        return None
    return {"impose": {**static, "to": placed(cards)}, "until": until}


@ACTION.phrase("set <cards> [to your field|to your spell & trap zone] [<tail>]")
def _set(cards: Any, tail: Piece | None) -> Piece | None:
    return acting("set", cards, tail, needs_spell=True)


@ACTION.phrase("set <quantity> <kind> directly from your deck [<tail>]")
def _set_directly(count: Piece, kind: Piece, tail: Piece | None) -> Piece | None:
    return _set(merged(count, kind, {"in": "deck", "of": "you"}), tail)


@ACTION.phrase("[all] <kind> <currently controlled> <predicate> [[,] <duration>]")
def _give_to_those_there(kind: Piece, player: str, static: Piece, until: str | None) -> Piece | None:
    face_up = None if _STATS.isdisjoint(static) or "face-up" in kind.get("is", ()) else {"is": ["face-up"]}
    return give(static, merged(kind, face_up, {"of": player, "count": "all"}), until)


Part("currently controlled").add_all({"you currently control": "you", "your opponent currently controls": "opponent"})
