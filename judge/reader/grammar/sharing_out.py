"""Several cards that are picked together and then part ways: "add 1 of them to your hand, and banish the other"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import CARDS
from judge.reader.grammar.resolutions import ACTION, RESOLUTION, STEP, sequence
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, places_of

_GROUP: Piece = {"among": "?group"}
_THE_REST: Piece = {**_GROUP, "count": "all", "rest": True}

Part("some of them").add_all(
    {
        "<n> of {them|the 2|the 3}": lambda n: {**_GROUP, "count": n},
        "1": {**_GROUP, "count": 1},
        "<quantity> <kinds> among them": lambda count, kind: merged(_GROUP, {"count": 1} | count, kind),
        "1 of them that is [a|an] <kinds>": lambda kind: merged(_GROUP, {"count": 1}, kind),
        "as many <kinds> among them as possible": lambda kind: merged(_GROUP, {"count": "all"}, kind),
        "the {rest|other|remaining}|{the|any} {remaining|other} [excavated] {card|cards}": _THE_REST,
        "the remaining {monster|monsters}": _THE_REST,
        "either {that|the revealed} monster or this card": {"among": "?revealed pair", "count": 1},
    }
)
CARDS.add_all(
    {
        "<some of them>": same,
        "them both|both [those] monsters|all three targets": "?all targets",
        "them all|all of them": "?it",
    }
)
ACTION.add("reveal <some of them>", lambda cards: {"reveal": cards})
STEP.add("you <action>", lambda action: action if action.get("to_deck") == _THE_REST else None)


@RESOLUTION.phrase("[<leading up>] [=you can] {take|choose} <cards> {,|[,] and} <step> <next clause*>")
def _take_several(lead: Any, may: bool | None, cards: Any, step: Piece, rest: list[Piece]) -> list[Piece] | None:
    picks = listed(cards)
    if not all(isinstance(each, dict) and "among" not in each and "field" not in places_of(each) for each in picks):
        return None
    if "?group" not in nested(step):
        return None
    take = {"choose": cards, **given(optional=may)}
    steps = [*lead[0], {lead[1]: take}] if lead else [take]
    return sequence(steps[0], [*steps[1:], {"and_if_you_do": step}, *rest])


Part("their pick").add_all(
    {
        "{your opponent|have your opponent|they} [=randomly] {pick|picks|choose|chooses|selects} 1 [of them]": (
            lambda random: {**_GROUP, **({"random": True} if random else {"count": 1})}
        ),
    }
)
Part("deed for you").add_all(
    {
        "add to your hand": {"to_hand": "?it"},
        "special summon <arrival*>": lambda arrivals: merged({"special_summon": "?it"}, *arrivals),
        "set [<set where>]": lambda _: {"set": "?it", "needs_spell": True},
    }
)


def _done_to(cards: Piece, action: Piece) -> Piece | None:
    verb = next(iter(action))
    return {**action, verb: cards} if action[verb] == "?it" else None


ACTION.add_all(
    {
        "<their pick> for you to <deed for you>": _done_to,
        "<their pick> {, you|[,] and you} <action>": _done_to,
        "your opponent randomly adds 1 of them to your hand": {"to_hand": {**_GROUP, "random": True}},
    }
)


@ACTION.phrase("your opponent [=randomly] {chooses|picks} <pick>")
def _they_choose(random: bool | None, cards: Piece) -> Piece | None:
    """From hidden cards of yours, they can only pick blind."""
    blind = random or cards.get("random")
    if cards.get("of") != "you" or cards.get("in") not in (("hand",) if blind else ("graveyard", "banished")):
        return None
    return {"choose": {**cards, **given(random=blind)}}
