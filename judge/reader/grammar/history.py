"""Conditions about what happened earlier: "if this card was sent to the GY this turn"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import CONDITION, holds, this_card
from judge.reader.grammar.events import pattern
from judge.reader.grammar.lead_ins import TIMING
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, listed, merged

_SELF: Piece = {"among": "self"}
_RESTING_PLACES = {"sent": "graveyard", "discarded": "graveyard", "banished": "banished", "summoned": "field"}


def _patterns(subject: Piece, fates: list[Piece]) -> list[Any] | None:
    patterns = [pattern(subject, fate) for fate in fates]
    return None if None in patterns else patterns


def _came_by(fates: list[Piece], ago: int | None, place: Any = None, subject: Piece = _SELF) -> Piece | None:
    places = {fate.get("to") or _RESTING_PLACES.get(fate["event"]) for fate in fates}
    place = place or (places.pop() if len(places) == 1 else None)
    patterns = _patterns(subject, fates)
    if patterns is None or place is None or any(fate["event"] == "flipped" for fate in fates):
        return None
    return {**holds({"came_by": patterns, **given(turns_ago=ago)}), "from": place, "about": ["self"]}


def _summoned_this_turn(how: Piece) -> Piece | None:
    ways = listed(how.get("how"))
    return None if not ways or "flip" in ways else this_card(summoned=how["how"], is_=["arrived this turn"])


def _happened(subject: Piece, fates: list[Piece]) -> Piece | None:
    patterns = None if subject.get("among") == "self" else _patterns(subject, fates)
    return holds({"happened": patterns}) if patterns else None


def _by_a_source(fates: list[Piece]) -> bool:
    return all(fate["event"] == "summoned" and fate.keys() - {"event", "how"} for fate in fates)


_JUST_ARRIVED: Piece = {**this_card(is_=["arrived this turn"]), "from": "graveyard"}
Part("in the gy").add("this card is in {the|your} gy", True)
CONDITION.add_all(
    {
        "<in the gy> because it was sent there this turn": _JUST_ARRIVED,
        "this card was sent to {the|your} gy this turn": _JUST_ARRIVED,
        "<in the gy> because it was sent there <origin> this turn": lambda _, origin: _came_by(
            [{"event": "sent", **origin}], 0
        ),
        "<in the gy> because it was <fate> [and sent there] this turn": lambda _, fates: _came_by(
            fates, 0, "graveyard"
        ),
        "this card is currently banished , and was banished this turn": {**_JUST_ARRIVED, "from": "banished"},
        "this card was <summoned> this turn": _summoned_this_turn,
        "this card was <fate>": lambda fates: _came_by(fates, None) if _by_a_source(fates) else None,
        "you control this card that was <fate>": lambda fates: _came_by(fates, None) if _by_a_source(fates) else None,
        "<subject> {was|were} <fates> this turn": _happened,
        "this card {battled|has battled} this turn": {**holds({"happened": [{"battled": "self"}]}), "about": ["self"]},
        "this card has not {attacked|declared an attack} [this turn]": {
            **holds({"not": {"happened": [{"attack": "self"}]}}),
            "about": ["self"],
        },
        "this card battled this battle phase": {**holds({"happened": [{"battled": "self"}]}), "about": ["self"]},
        "this card {attacked|has attacked} this turn": this_card(is_=["has battled as attacker"]),
        "this card [has] destroyed {a|an opponent's} monster by battle this turn": {
            **holds({"happened": [{"destroyed": "any", "cause": "battle", "dealt_by": "self"}]}),
            "about": ["self"],
        },
        "this card was activated this turn": holds(
            {"happened": [{"activated": {"card": "self", "card_activation": True}}]}
        ),
        "<player> {have|has} activated {a|an} <activation> this turn": lambda player, source: (
            holds({"happened": [{"activated": {**source, "by": player}}]}) if "by" not in source else None
        ),
        "<player> [have|has] <summoned> {a|an} <description> this turn": lambda player, how, cards: _happened(
            cards, [{"event": "summoned", "by": player, **how}]
        ),
        "<player> [have|has] <summoned> <n> or more monsters this turn": lambda player, how, n: holds(
            {"happened": [{"summoned": "any", "by": player, **how}], "min": n}
        ),
        "<n> or more attacks have been declared this turn": lambda n: holds(
            {"happened": [{"attack": "any"}], "min": n}
        ),
        "you took [any] <damage> this turn": lambda cause: holds({"happened": [{"damaged": "you", **cause}]}),
        "you have not <summoned> [a monster|any monsters] this turn": lambda how: holds(
            {"not": {"happened": [{"summoned": "any", "by": "you", **how}]}}
        ),
    }
)


@TIMING.phrase("during the standby phase of the [next] turn after <subject> was <fate>")
def _next_standby(subject: Piece, fates: list[Piece]) -> Piece | None:
    state = _came_by(fates, 1, subject=subject) if subject.get("among") == "self" else None
    return state and merged({"phase": "standby"}, state)


@TIMING.phrase("during the next standby phase after <subject> was <fate>")
def _coming_standby(subject: Piece, fates: list[Piece]) -> Piece | None:
    """After the Draw Phase, that is the Standby Phase of the same turn."""
    last = _next_standby(subject, fates)
    if last is None:
        return None
    (arrival,) = last["if"]
    spans = ((1, ["standby", "main", "battle", "end"]), (0, ["draw"]))
    ways = [
        {"came_by": [{**each, "in_phase": phases} for each in arrival["came_by"]], "turns_ago": ago}
        for ago, phases in spans
    ]
    return {**last, **holds({"any": ways})}


@TIMING.phrase("during your next standby phase after <subject> was <fate>")
def _your_next_standby(subject: Piece, fates: list[Piece]) -> Piece | None:
    """That was in the opponent's turn, or in your own before it."""
    last, before = (_came_by(fates, ago, subject=subject) for ago in (1, 2))
    if last is None or before is None or subject.get("among") != "self":
        return None
    return {**last, "phase": "standby", "whose": "you", **holds({"any": last["if"] + before["if"]})}


_TURNED_UP: Piece = {
    **holds(
        {"any": [*this_card(summoned="normal", is_=["arrived this turn"])["if"], {"happened": [{"flipped": "self"}]}]}
    ),
    "about": ["self"],
}
CONDITION.add("this card was normal summoned or flipped face-up this turn", _TURNED_UP)
TIMING.add(
    "during the end phase of the turn this card {is|was} normal summoned or flipped face-up",
    {**_TURNED_UP, "phase": "end"},
)


def _at_the_end(whose: Piece, past: Piece) -> Piece:
    return {"phase": "battle", "point": "end", **whose, **holds(past), "about": ["self"]}


Part("fought").add_all(
    {
        "{battled|attacked or was attacked}": {"happened": [{"battled": "self"}]},
        "attacked": {"exists": {"among": "self", "is": ["has battled as attacker"]}},
        "destroyed {a monster|an opponent's monster|any monster(s)} by battle [this battle phase]": {
            "happened": [{"destroyed": "any", "cause": "battle", "dealt_by": "self"}]
        },
    }
)
TIMING.add("at the end of <whose> battle phase , if this card <fought>", _at_the_end)
CONDITION.add(
    "this card was flipped face-up this turn", {**holds({"happened": [{"flipped": "self"}]}), "about": ["self"]}
)
TIMING.add("during {the|a} turn [in which] <subject> {was|were} <fates>", _happened)
