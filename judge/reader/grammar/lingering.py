"""Alterations that come with a choice, a price or an exception, and sentences that give earlier ones their duration."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.alterations import ALTERATION, give, shifts
from judge.reader.grammar.durations import Leading, lasting
from judge.reader.grammar.resolutions import ACTION, RESOLUTION, sequence
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, nested, placed, without

_MOST_BRANCHES = 4


def _one_of(actions: list[Piece | None], until: str | None) -> Piece | None:
    timed = [lasting(each, None, until) for each in actions]
    return None if None in timed or len(timed) > _MOST_BRANCHES else {"one_of": [[each] for each in timed]}


Part("some levels").add_all(
    {"<n> or <n>": lambda one, other: [one, other], "up to <n>": lambda n: list(range(1, n + 1))}
)
ACTION.add_all(
    {
        "increase or {decrease|reduce} <quantities of> by <n> [<closing duration>]": lambda subject, n, until: _one_of(
            [shifts(1, subject, n), shifts(-1, subject, n)], until
        ),
        "<shift> <quantities of> by <some levels> [<closing duration>]": lambda sign, subject, amounts, until: _one_of(
            [shifts(sign, subject, n) for n in amounts], until
        ),
        "change <possessor> level to <n> or <n> [<closing duration>]": lambda cards, one, other, until: _one_of(
            [give({"level_becomes": n}, cards) for n in (one, other)], until
        ),
        "change <referent> to face-up attack [position] or <position>": lambda cards, other: _one_of(
            [{"change_position": cards, "position": each} for each in ("attack", other)] if other == "set" else [None],
            None,
        ),
    }
)


@ALTERATION.phrase("<shift> <possessor> level by <n> and [its] <stats> by <n>")
def _level_and_stats(sign: int, cards: Any, levels: int, stats: list[str], amount: int) -> Piece | None:
    return give({"level": sign * levels, **dict.fromkeys(stats, sign * amount)}, cards)


def _unaffected(cards: Any, source: Piece, spared: Any) -> Piece | None:
    effects = merged(source, {"not": {"card": spared["among"] if isinstance(spared, dict) else spared}})
    return effects and give({"unaffected_by": effects}, cards)


ALTERATION.add(
    "<recipient> {is|are} unaffected by the effects of other {spell/traps|spell/trap cards}",
    lambda cards: _unaffected(cards, {"is": "spell/trap"}, "self"),
)


@ACTION.phrase("[<duration> ,] <recipient> is unaffected by <effect cause> [<duration>] , except its own")
def _unaffected_but_by_itself(before: str | None, cards: Any, source: Piece, after: str | None) -> Piece | None:
    return lasting(_unaffected(cards, source, cards), before, after)


Part("next change").add(", <action>", lambda action: {"also": action} if action.keys() & {"give", "impose"} else None)


@RESOLUTION.phrase("<action> <next change> <next change*> <next clause> <next clause*>")
def _listed(first: Piece, second: Piece, more: list[Piece], last: Piece, rest: list[Piece]) -> list[Piece] | None:
    """In "A, B, also C", the commas stand for the last conjunction."""
    if not first.keys() & {"give", "impose"} or not last.keys() & {"also", "and"}:
        return None
    return sequence(first, [second, *more, last, *rest])


@ACTION.phrase("if <referent> {attacks|attack} a defense position monster this turn , <piercing>")
def _pierces(cards: Any, _: bool) -> Piece | None:
    return lasting(give({"piercing": True}, cards), None, "end of turn")


Part("once").add_all({"once {during this turn|this turn}": "end of turn", "once , <duration>": same})


@ACTION.phrase("<once> , <referent> cannot <deed>")
def _survives_once(until: str, cards: Any, deed: Piece) -> Piece | None:
    destruction = "be destroyed" in str(deed["cannot"])
    # The engine counts afresh each turn.
    once = give({**deed, "times_a_turn": 1}, cards) if destruction and until == "end of turn" else None
    return lasting(once, until, None)


@ACTION.phrase("[all] <description> cannot <deed> <duration> <sparing>")
def _all_but(cards: Piece, deed: Piece, until: str, spared: Piece) -> Piece | None:
    covered = placed(merged(cards, {"not": spared})) if cards.get("in") == "field" and "in" not in spared else None
    return covered and {"impose": {**deed, "to": covered}, "until": until}


Part("price").add_all(
    {
        "<action>": same,
        "<acquired> [<closing duration>]": lambda static, until: lasting(give(static, "?it"), None, until),
    }
)


@RESOLUTION.phrase("<clause> , but <price> <next clause*>")
def _at_a_price(first: Piece, price: Piece, rest: list[Piece]) -> list[Piece] | None:
    verb, until = next(iter(first)), first.get("until")
    if "give" not in price or verb not in ("give", "take_control", "change_position", "set", "equip"):
        return None
    if verb == "set" and price["give"] != {"cannot": "be activated"}:
        return None
    if until and "until" not in price and not isinstance(until, Leading):
        if verb != "take_control":
            return None
        price = {**price, "until": str(until)}
    return sequence(first, [{"and_if_you_do": price}, *rest])


RESOLUTION.add(
    "{these|those} {effects|changes} last <duration>|this {effect|change} lasts <duration>",
    lambda until: [{"amends": {"until": until}}],
)


@ACTION.phrase("<duration> , <continuous>")
def _reacts(until: str, effect: Piece) -> Piece | None:
    """A reaction without a chain, which no longer needs its card."""
    first, *others = effect.get("apply") or [{}]
    if others or "each_time" not in first or not effect.keys() <= {"kind", "apply", "about"}:
        return None
    if any(isinstance(each, str) and each.startswith(("?", "self")) for each in nested(first["do"])):
        return None
    return lasting({"impose": without(first, "if")}, until, None) if first.get("if") == [{"exists": "self"}] else None


# Only an effect that copies this one resolves it without the card having been activated.
RESOLUTION.add("if you activated this card , <clause> <next clause*>", sequence)
