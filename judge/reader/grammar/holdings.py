"""Conditions that compare, list or cover all of what the players have."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import CONDITION, compared, holds, there_are, this_card
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, nested, placed, without

_MONSTERS: Piece = {"is": ["monster"]}
_OWN_KINDS = [{"of": "you", "different": trait} for trait in ("type", "attribute")]
_OTHER_PLAYER = {"you": "opponent", "opponent": "you"}


def _of(player: str, zone: Any = "field") -> Piece:
    return {"in": zone, "of": player}


def ahead(player: str, kind: Piece, margin: int, zone: str = "field") -> Piece | None:
    """The player has at least `margin` more such cards than the other."""
    own, other = (placed(merged(kind, _of(each, zone))) for each in (player, _OTHER_PLAYER[player]))
    return own and compared({"count": own}, {"min": {"count": other, **given(plus=margin or None)}})


def _only(player: str, cards: Piece) -> Piece | None:
    own = there_are(("exists", {}), cards, _of(player))
    return own and merged(own, there_are(("none", {}), cards, _of(_OTHER_PLAYER[player])))


Part("all alike").add_all(
    {
        "<attribute>|<type>": lambda word: {"is": [word]},
        "<kind> <quality> <quality*>": lambda kind, first, more: merged(kind, first, *more),
        "level <grade>": lambda bounds: {"level": bounds},
        "in attack position": {"is": ["attack position"]},
        "in defense position": {"is": ["defense position"]},
    }
)


def _all_of(cards: Piece, wanted: Piece, least: int | None = None) -> Piece | None:
    """There must be some."""
    if "in" in wanted or (found := placed(cards)) is None or "not" in found:
        return None
    enough = {"number": {"count": found}, "min": least} if (least or 1) > 1 else {"exists": found}
    return holds(enough, {"none": {**found, "not": wanted}})


def _sharing(player: str, least: int, kind: Piece, trait: str) -> Piece | None:
    cards = merged(kind, {"of": player}, {"level": {"min": 1}} if trait == "level" else None)
    if cards is None or "in" in cards:
        return None
    alike = {"number": {"count": {**cards, f"same_{trait}_as": "holder"}}, "min": least}
    shown = merged(cards, None if "face-up" in cards.get("is", ()) else {"is": ["face-up"]})
    return holds({"exists": {**(shown or {}), "such_that": alike}})


def _totalled(value: Any, bounds: Any) -> Piece | None:
    """Only a sum over cards that the words describe, since other phrases read LP and single cards."""
    cards = next(iter(value.values())) if isinstance(value, dict) else None
    described = isinstance(cards, dict) and "among" not in cards and "count" not in value
    return compared(value, bounds) if described and "?it" not in nested(bounds) else None


def _measured(comparison: tuple[str, int], value: Any) -> Piece | None:
    bound, margin = comparison
    shifted = value + margin if isinstance(value, int) else merged(value, given(plus=margin or None))
    return None if shifted is None else {bound: shifted}


def _made_so(making: Piece) -> Piece | None:
    """`history` reads a Summon that used one such card, or only such cards."""
    return None if "made_with" in making or "only" in making.get("made_of", ()) else this_card(**making)


Part("reaches").add_all({"<bounds>": same, "<comparison> {<n>|<plain value>}": _measured})
Part("at least more").add("at least <n> more|<n> or more", same)
CONDITION.add_all(
    {
        "<controller> <at least more> <kind> than {you|your opponent} [do|does]": lambda player, n, kind: ahead(
            player, kind, n
        ),
        "your opponent controls more <adjective> <noun> than you [do]": lambda word, noun: ahead(
            "opponent", merged(word, noun) or {}, 1
        ),
        "your opponent has <at least more> cards in their <zone> than you [do]": lambda n, zone: ahead(
            "opponent", {}, n, zone
        ),
        "your opponent has more cards in their gy than you [do]": ahead("opponent", {}, 1, "graveyard"),
        "you have more cards in your <zone> than your opponent [does]": lambda zone: (
            None if zone == "graveyard" else ahead("you", {}, 1, zone)
        ),
        "your opponent controls {a|an} <description> [,] and you do not": lambda cards: _only("opponent", cards),
        "only you control {a|an} <description>": lambda cards: _only("you", cards),
        "only your opponent controls {a|an} <description>": lambda cards: (
            None if cards == _MONSTERS else _only("opponent", cards)
        ),
        "neither player controls {a|an} <description>": lambda cards: there_are(("none", {}), cards, {"in": "field"}),
        "your opponent does not control {a|an|any} <description>": lambda cards: there_are(
            ("none", {}), cards, _of("opponent")
        ),
        "both players have the same lp": compared(
            {"lp": "you"}, {"min": {"lp": "opponent"}, "max": {"lp": "opponent"}}
        ),
        "your lp {is|are} {less|lower} than or equal to your opponent's": compared(
            {"lp": "you"}, {"max": {"lp": "opponent"}}
        ),
        "your opponent has <how many> <kind> {in|on} their field or [in their] gy": lambda n, kind: there_are(
            n, kind, _of("opponent", ["field", "graveyard"])
        ),
        "{a|an} <sort> is face-up <location>|<named> is face-up <location>": lambda cards, where: there_are(
            ("exists", {"is": ["face-up"]}), cards, where
        ),
        "{a|an} <sort> is not <location>": lambda cards, where: there_are(("none", {}), cards, where),
        "all [the] <description> are <all alike> [( min . <n> )]": _all_of,
        "all [the] <description> ( min . <n> ) are <all alike>": lambda cards, least, wanted: _all_of(
            cards, wanted, least
        ),
        "the only <description> are <all alike>": _all_of,
        "the only <kind> your opponent controls are <kind>": lambda kind, wanted: _all_of(
            {**kind, **_of("opponent")}, wanted
        ),
        "<controller> <n> or more <kind> {with|of} the same <shared trait>": _sharing,
        "you control {a|an} <kind> with a different name": lambda kind: there_are(
            ("exists", {"is": ["face-up"], "not": {"same_name_as": "self"}}), kind, _of("you")
        ),
        "you have <bounds> <tally>": lambda bounds, tally: (
            compared(tally, bounds) if _is_of_kinds(tally) or tally.get("counters") == {"of": "you"} else None
        ),
        "you control <kind> with <n> or more different <traits>": lambda kind, n, trait: there_are(
            ({"min": n}, {"is": ["face-up"], "different": trait}), kind, _of("you")
        ),
        "<plain value> {is|are} <reaches>": _totalled,
        "you control this [face-up] card that was <making>": _made_so,
        "this card was <making>": _made_so,
        "<controller> <n> or more <kind> [,] including {a|an} <sort>": lambda player, n, kind, one: merged(
            there_are(({"min": n}, {}), kind, _of(player)), there_are(("exists", {}), one, _of(player))
        ),
        "{a|an} <sort> battled this turn": lambda kind: holds({"happened": [{"battled": kind}]}),
        "<n> or more <kind> {with|of} the same <shared trait> are on the field": lambda n, kind, trait: _sharing(
            "either", n, kind, trait
        ),
    }
)
Part("named").add("<names>", lambda names: {"name": names})


def _is_of_kinds(tally: Piece) -> bool:
    cards = tally.get("count")
    return isinstance(cards, dict) and without(cards, "is", "in") in _OWN_KINDS


def _and_none(player: str, how_many: Any, some: Piece, none: Piece) -> Piece | None:
    both = there_are(how_many, some, _of(player)), there_are(("none", {}), none, _of(player))
    return None if None in both else merged(*both)


PARTS["conditions"].add_all(
    {
        "<controller> <how many> <description> [,] and no <description>": _and_none,
        "<you have some> [,] and <yours too>": merged,
    }
)
Part("you have some").add(
    "you have <how many> <description>", lambda n, cards: there_are(n, cards) if cards.get("of") == "you" else None
)
