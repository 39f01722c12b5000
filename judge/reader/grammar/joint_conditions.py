"""Conditions on several cards at once: "you control X and no other monsters", "X or Y is on the field"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import CONDITION, compared, differing, holds, there_are, this_card
from judge.reader.grammar.holdings import ahead
from judge.reader.grammar.numbers import LP_GAP
from judge.reader.grammar.own_states import equipped_monster
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged, placed, single

_SOME: tuple[str, Piece] = ("exists", {})


def _field_of(player: str) -> Piece:
    return {"in": "field", "of": player}


def _each_of(where: Piece, *kinds: Piece) -> Piece | None:
    found = [there_are(_SOME, kind, where) for kind in kinds]
    return None if None in found else merged(*found)


def _card_list(first: Piece, more: list[Piece], last: Piece) -> list[Piece] | None:
    """A place after one of the cards could go with the others too."""
    cards = [first, *more, last]
    return None if any("in" in each for each in cards) else cards


def _are_there(cards: list[Piece], face_up: bool | None, where: Piece) -> Piece | None:
    shown = merged(where, {"is": ["face-up"]}) if face_up else where
    return shown and _each_of(shown, *cards)


def _any_of(where: Piece, *kinds: Piece) -> Piece | None:
    found = _each_of(where, *kinds)
    return found and holds({"any": found["if"]})


def _and_no_others(player: str, how_many: tuple[Any, Piece], kind: Piece, noun: Piece) -> Piece | None:
    some = there_are(how_many, kind, _field_of(player))
    return some and merged(some, holds({"none": {**noun, "of": player, "not": kind}}))


def _with_this_card(how_many: tuple[Any, Piece], kind: Piece, zones: list[str]) -> Piece | None:
    others = there_are(how_many, {**kind, "except": "self"}, {"in": single(zones), "of": "you"})
    return merged(others, {"from": zones[0], "about": ["self"]}) if others and len(zones) == 1 else None


def _the_only_one(first: Piece, more: list[Piece], noun: Piece, where: Piece) -> Piece | None:
    others = placed(merged(first, *more, noun, where))
    if others is None or where["in"] != "field":
        return None
    return {**holds({"none": {**others, "except": "self"}}), "from": "field", "about": ["self"]}


def _for_each_player(how_many: tuple[Any, Piece], cards: Piece, where: Piece) -> Piece | None:
    both = [there_are(how_many, cards, {**where, "of": each}) for each in ("you", "opponent")]
    return None if None in both else merged(*both)


Part("next such").add(", <one such>", same)
Part("card list").add("[both|all of] <one such> <next such*> [,] and <one such>", _card_list)
Part("zones of both").add_all({"<zone>": same, "gys": "graveyard", "hands": "hand"})
Part("one of several").add("{a|an} <sort> , {a|an} <sort> , or {a|an} <sort>", lambda *kinds: kinds)
Part("trait word").add("<attribute>|<type>", same)
Part("next trait word").add(", <trait word>", same)
CONDITION.add_all(
    {
        "<controller> <how many> <kind> [,] and no other <noun>": _and_no_others,
        "<controller> <n> <description> <grouping>": lambda player, n, cards, group: differing(
            ({"min": n}, {}), cards, group, _field_of(player)
        ),
        "you have <n> <description> <grouping> [<location>]": lambda n, *words: differing(({"min": n}, {}), *words),
        "<controller> <one of several>": lambda player, kinds: _any_of(_field_of(player), *kinds),
        "<controller> {a|an} <sort> , <name> , or <name>": lambda player, kind, *names: (
            None if "name" in kind else _any_of(_field_of(player), kind, {"name": list(names)})
        ),
        "<controller> <name> , {a|an} <kind> <mentioning it> , or {a|an} <sort>": lambda player, name, kind, _, last: (
            _any_of(_field_of(player), {"name": name}, {**kind, "mentions": name}, last)
        ),
        "<controller> <name> and {a|an} <kind> <mentioning it>": lambda player, name, kind, _: _each_of(
            _field_of(player), {"name": name}, {**kind, "mentions": name}
        ),
        "<controller> <card list>": lambda player, cards: _each_of(_field_of(player), *cards) if cards[2:] else None,
        "you have <card list> <location>": lambda cards, where: _each_of(where, *cards),
        "<controller> {both|at least 1 each of} <trait word> <next trait word*> [,] and <trait word> <noun>": (
            lambda player, first, more, last, noun: _each_of(
                _field_of(player), *(merged({"is": [word]}, noun) or {} for word in (first, *more, last))
            )
        ),
        "<card list> are [both|all] [=face-up] <location>": _are_there,
        "<one such> [,] or {a|an} <sort> is <location>": lambda one, other, where: _any_of(where, one, other),
        "you have this card [,] and <how many> <sort> [,] in your <zones>": _with_this_card,
        "this card and <how many> <sort> are in your <zones>": _with_this_card,
        "you have all <n> of <name> <next name*> [,] and <name> <location>": lambda _, first, more, last, where: (
            _each_of(where, *({"name": each} for each in (first, *more, last)))
        ),
        "you control this pendulum summoned card": {**this_card(summoned="pendulum"), "from": "field"},
        "you control as many or fewer monsters": ahead("opponent", {"is": ["monster"]}, 0),
        "{both players|each player} {control|controls} <how many> <description>": lambda n, cards: (
            None
            if n == _SOME and cards.keys() <= {"is", "archetype", "level", "rank"}
            else _for_each_player(n, cards, {"in": "field"})
        ),
        "{both players have|each player has} <how many> <kind> in their <zones of both>": lambda n, cards, zone: (
            _for_each_player(n, cards, {"in": zone})
        ),
        "the difference between {both|the} players' lp is <n> or more": lambda n: compared(LP_GAP, {"min": n}),
        "your opponent controls a card in their field zone and you do not": holds(
            {"exists": {"in": "field zone", "of": "opponent"}}, {"none": {"in": "field zone", "of": "you"}}
        ),
        "your opponent controls monsters in all of their main monster zones": compared(
            {"count": {"is": ["in a main monster zone"], "of": "opponent"}}, {"min": 5}
        ),
        "your opponent controls a card in each of their spell & trap zones": compared(
            {"count": {"in": "spells", "of": "opponent"}}, {"min": 5}
        ),
        "there are {less|fewer} than <n> <counter> on this card": lambda n, counter: {
            **compared({"counters": "self", "counter": counter}, {"max": n - 1}),
            "about": ["self"],
        },
        "{this|this card} is the only card in your spell & trap zone": holds(
            {"none": {"in": "spells", "of": "you", "except": "self"}}
        ),
        "{this|this card} is the only <adjective> <adjective*> <noun> <location>": _the_only_one,
        "this card is currently equipped to a monster": {**equipped_monster({}), "equipped": True},
        "the equipped monster's {level/rank|level or rank} is <grade>": lambda bounds: equipped_monster(
            {"any": [{"level": bounds}, {"rank": bounds}]}
        ),
    }
)
PARTS["self count"].add(
    "points to <n> monsters",
    lambda n: compared({"count": {"is": ["monster"], "pointed_to_by": "self"}}, {"min": n}),
)
