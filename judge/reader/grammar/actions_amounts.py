"""Actions whose number of cards, or amount, follows from the board or from an earlier part."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.durations import lasting
from judge.reader.grammar.new_values import shifts
from judge.reader.grammar.numbers import scaled
from judge.reader.grammar.objects import CARDS, acting
from judge.reader.grammar.predicates import changed
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, merged, placed


def _how_many(verb: str) -> Piece:
    return {"count": f"?done {verb}"}


PARTS["plain value"].add("the number <counted deed> [by this effect|to activate this {card|effect}]", _how_many)
PARTS["tally"].add("{material|materials} [you] detached [by this effect|to activate this effect]", _how_many("detach"))
PARTS["for each"].add("for every <n> <tally>", lambda n, tally: {**tally, "per": n} if n and len(tally) == 1 else None)
ACTION.add("draw the same number of cards [that|as] <counted deed>", lambda verb: {"draw": _how_many(verb)})
ACTION.add("{have|make} <other player> draw <n> {card|cards}", lambda player, n: {"draw": n, "player": player})


@CARDS.phrase("1 <sort> each from your <zone> <next zone*> [,] and <zone> [, <exception>]")
def _one_from_each(kind: Piece, first: str, more: list[str], last: str, exception: Piece | None) -> Any:
    groups = [placed(merged(kind, {"in": zone, "of": "you"}, exception)) for zone in (first, *more, last)]
    return None if None in groups else groups


@ACTION.phrase("<affected> <gains> <n> <stats> <duration> [,] <for each>")
def _gains_for_each(cards: Any, sign: int, n: int, stats: list[str], until: str, tally: Piece) -> Piece | None:
    return lasting(give(changed(sign, stats, scaled(n, tally)), cards), None, until)


ALTERATION.add(
    "<shift> <possessor> level by <possessor>",
    lambda sign, cards, model: shifts(sign, (cards, ["level"]), {"level": model}),
)


Part("so many").add_all(
    {
        "[,] up to <value>": lambda n: {"count": {"up_to": n}},
        "[,] equal to the number of <tally>": lambda n: {"count": n},
    }
)
Part("uncounted").add_all(
    {
        "<description>": placed,
        "<kind> <grouping> <modifier*>": lambda kind, group, more: placed(merged(kind, group, *more)),
    }
)


def _change_so_many(cards: Piece, position: str, count: Piece) -> Piece | None:
    return acting("change_position", merged(cards, count), position=position)


ACTION.add("change <uncounted> to <new position> <so many>", _change_so_many)
ACTION.add(
    "change <uncounted> <so many> , to <new position>", lambda cards, n, position: _change_so_many(cards, position, n)
)

PARTS["tally"].add(
    "<noun> {destroyed by this effect and sent to the gy|destroyed and sent to the gy {by this effect|this way}}",
    lambda noun: {"count": {"among": "?done destroy", "in": "graveyard", **noun}},
)


def _counted(kind: Piece, cards: str) -> Piece | None:
    """A card that has moved shows neither how it lay nor, as a Token, anything at all."""
    if kind == {}:
        return {"count": cards}
    lost = any("face-" in word or "position" in word or word == "token" for word in kind.get("is", ()))
    return None if lost or kind == {"is": ["monster"]} else {"count": merged({"among": cards}, kind)}


PARTS["tally"].add_all(
    {
        "<kind> [you] <did> [to the gy] [<by this effect>]": lambda kind, cards, _: _counted(kind, cards),
        "<done> <kind>": lambda cards, kind: None if cards == "?done banish" else _counted(kind, cards),
        "returned {monster|monsters}|{monster|monsters} returned": {"count": "?done to_hand/to_deck"},
        "of those <done> {cards|monsters}": lambda cards: {"count": cards},
        "<counter> that {was|were} on this card": lambda counter: {"counters": "self", "counter": counter},
        "{card|cards} placed": {"count": "?done to_deck"},
    }
)
Part("both atks").add("{original [atk] and current|current [atk] and original} atk", True)
PARTS["plain value"].add_all(
    {
        "the difference between <possessor> <both atks>": lambda cards, _: {
            "difference": {"atk": cards},
            "against": {"original_atk": cards},
        },
        "the {lp|amount of lp} [you] gained [by this effect]|the lp your opponent gained": {"amount": "?gain"},
        "your opponent's current lp|the opponent's lp": {"lp": "opponent"},
        "the <card value> <done card> had": lambda stat, cards: None if "/" in stat else {stat: cards},
        "your current lp": {"lp": "you"},
    }
)
