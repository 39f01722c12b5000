"""Conditions about what happened earlier: "if this card was sent to the GY this turn"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import CONDITION, holds, this_card
from judge.reader.grammar.events import pattern
from judge.reader.grammar.fates import by_effect
from judge.reader.grammar.lead_ins import TIMING
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, without

_SELF: Piece = {"among": "self"}
_BATTLED: Piece = {"happened": [{"battled": "self"}]}
_STILL_SO = ["arrived this turn", "never turned face-down"]
_RESTING_PLACES = {"sent": "graveyard", "discarded": "graveyard", "banished": "banished", "summoned": "field"}


def _patterns(subject: Piece, fates: list[Piece]) -> list[Any] | None:
    patterns = [pattern(subject, fate) for fate in fates]
    return None if None in patterns else patterns


def came_by(fates: list[Piece], ago: int | None, place: Any = None, subject: Piece = _SELF) -> Piece | None:
    places = {each for fate in fates for each in listed(fate.get("to")) or [_RESTING_PLACES.get(fate["event"])]}
    place = place or (places.pop() if len(places) == 1 else None)
    patterns = _patterns(subject, fates)
    if patterns is None or place is None or any(fate["event"] == "flipped" for fate in fates):
        return None
    return {**holds({"came_by": patterns, **given(turns_ago=ago)}), "from": place, "about": ["self"]}


def _summoned_this_turn(how: Piece) -> Piece | None:
    ways = listed(how.get("how"))
    return None if not ways or "flip" in ways else this_card(summoned=how["how"], is_=_STILL_SO)


def happened(subject: Piece, fates: list[Piece]) -> Piece | None:
    patterns = None if subject.get("among") == "self" else _patterns(subject, fates)
    return holds({"happened": patterns}) if patterns else None


def _of_this_card(condition: Piece) -> Piece:
    return {**holds(condition), "about": ["self"]}


def _by_a_source(fates: list[Piece]) -> bool:
    return all(fate["event"] == "summoned" and fate.keys() - {"event", "how"} for fate in fates)


_JUST_ARRIVED: Piece = {**this_card(is_=["sent this turn"]), "from": "graveyard"}
Part("past fate").add("<fate>", same)
Part("this turn").add("[previously|during] this turn", True)
Part("former place").add_all({"you controlled": {"in": "field", "of": "you"}, "<own place>": same})
Part("in the gy").add("this card is in {the|your} gy", True)
CONDITION.add_all(
    {
        "<in the gy> because it was sent there this turn": _JUST_ARRIVED,
        "this card was sent to {the|your} gy this turn": _JUST_ARRIVED,
        "<in the gy> because it was sent there <origin> this turn": lambda _, origin: came_by(
            [{"event": "sent", **origin}], 0
        ),
        "<in the gy> because it was sent there <cause> this turn": lambda _, causes: came_by(
            [{"event": "sent", **cause} for cause in causes], 0
        ),
        "<in the gy> because it was sent there <spent> this turn": lambda _, spent: came_by(
            [{"event": "sent", **spent}], 0
        ),
        "<in the gy> because it was sent there last turn": lambda _: came_by([{"event": "sent"}], 1),
        "<in the gy> and was sent there <origin>": lambda _, origin: came_by([{"event": "sent", **origin}], None),
        "<in the gy> because this <own state> card was <fate> and sent there this turn": lambda _, state, fates: (
            came_by(fates, 0, "graveyard", {**_SELF, **state})
        ),
        "this <own state*> card <former place> was <fate> this turn": lambda states, place, fates: (
            (cards := merged(_SELF, *(without(each, "in") for each in states), place))
            and came_by(fates, 0, None, cards)
        ),
        "this card was <fate> this turn": lambda fates: (
            came_by(fates, 0) if all(fate.keys() - {"event", "how", "to"} for fate in fates) else None
        ),
        "{a|an} <sort> {you controlled|under your control} was <fates> this turn": lambda kind, fates: happened(
            {**kind, "in": "field", "of": "you"}, fates
        ),
        "<n> or more <description> were <fates> this turn": lambda n, cards, fates: (
            (found := happened(cards, fates)) and holds({**found["if"][0], "min": n})
        ),
        "{a|an} <activation> was activated <this turn>": lambda source, _: holds({"happened": [{"activated": source}]}),
        "<one player> <summon method> summoned this turn": lambda player, how: holds(
            {"happened": [{"summoned": "any", "how": how, "by": player}]}
        ),
        "you did not take <damage> this turn": lambda cause: holds(
            {"not": {"happened": [{"damaged": "you", **cause}]}}
        ),
        "you took damage by battle or <effect cause> this turn": lambda source: holds(
            {"happened": [{"damaged": "you", "cause": "battle"}, {"damaged": "you", **by_effect(source)}]}
        ),
        "<in the gy> because it was <fate> [and sent there] this turn": lambda _, fates: came_by(fates, 0, "graveyard"),
        "this card is currently banished , and was banished this turn": {
            **this_card(is_=["arrived this turn"]),
            "from": "banished",
        },
        "this card was <summoned> this turn": _summoned_this_turn,
        "{this card|you control this card that} was <fate>": lambda fates: (
            came_by(fates, None) if _by_a_source(fates) else None
        ),
        "<subject> {was|were} <fates> this turn": happened,
        "this card {battled this turn|has battled this turn|battled this battle phase}": _of_this_card(_BATTLED),
        "this card has not {attacked|declared an attack} [this turn]": _of_this_card(
            {"not": {"happened": [{"attack": "self"}]}}
        ),
        "this card was flipped face-up this turn": _of_this_card({"happened": [{"flipped": "self"}]}),
        "this card {attacked|has attacked} this turn": this_card(is_=["has battled as attacker"]),
        "this card [has] destroyed {a|an opponent's} monster by battle this turn": _of_this_card(
            {"happened": [{"destroyed": "any", "cause": "battle", "dealt_by": "self"}]}
        ),
        "this card was activated this turn": holds(
            {"happened": [{"activated": {"card": "self", "card_activation": True}}]}
        ),
        "<one player> [have|has] activated {a|an} <activation> <this turn>": lambda player, source, _: (
            holds({"happened": [{"activated": {**source, "by": player}}]}) if "by" not in source else None
        ),
        "<one player> [have|has] <summoned> {a|an} <description> this turn": lambda player, how, cards: happened(
            cards, [{"event": "summoned", "by": player, **how}]
        ),
        "<one player> [have|has] <summoned> <n> or more monsters this turn": lambda player, how, n: holds(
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


@TIMING.phrase("during the standby phase of the [next] turn after <subject> was <past fate>")
def _next_standby(subject: Piece, fates: list[Piece]) -> Piece | None:
    state = came_by(fates, 1, subject=subject) if subject.get("among") == "self" else None
    return state and merged({"phase": "standby"}, state)


@TIMING.phrase("during the next standby phase after <subject> was <past fate>")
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


@TIMING.phrase("during your next standby phase after <subject> was <past fate>")
def _your_next_standby(subject: Piece, fates: list[Piece]) -> Piece | None:
    """That was in the opponent's turn, or in your own before it."""
    last, before = (came_by(fates, ago, subject=subject) for ago in (1, 2))
    if last is None or before is None or subject.get("among") != "self":
        return None
    return {**last, "phase": "standby", "whose": "you", **holds({"any": last["if"] + before["if"]})}


_TURNED_UP = _of_this_card(
    {"any": [*this_card(summoned="normal", is_=["arrived this turn"])["if"], {"happened": [{"flipped": "self"}]}]}
)
CONDITION.add("this card was normal summoned or flipped face-up this turn", _TURNED_UP)
TIMING.add(
    "during the end phase of the turn this card {is|was} normal summoned or flipped face-up",
    {**_TURNED_UP, "phase": "end"},
)


def _at_the_end(whose: Piece, past: Piece) -> Piece:
    return {"phase": "battle", "point": "end", **whose, **_of_this_card(past)}


Part("fought").add_all(
    {
        "{battled|attacked or was attacked}": _BATTLED,
        "attacked": {"exists": {"among": "self", "is": ["has battled as attacker"]}},
        "declared an attack": {"happened": [{"attack": "self"}]},
        "destroyed {a monster|a monster(s)} by battle and sent it to the gy [this turn|this battle phase]": {
            "happened": [{"destroyed": "any", "cause": "battle", "dealt_by": "self", "to": "graveyard"}]
        },
        "inflicted battle damage to your opponent": {
            "happened": [{"damaged": "opponent", "cause": "battle", "dealt_by": "self"}]
        },
        "destroyed {a monster|an opponent's monster|any monster(s)} by battle [this battle phase]": {
            "happened": [{"destroyed": "any", "cause": "battle", "dealt_by": "self"}]
        },
    }
)
TIMING.add("at the end of <whose> battle phase , if this card <fought>", _at_the_end)
TIMING.add("during {the|a} turn [in which] <subject> {was|were} <fates>", happened)
TIMING.add_all(
    {
        "if this card <fought> , at the end of <whose> battle phase": lambda past, whose: _at_the_end(whose, past),
        "at the end of <whose> battle phase , if your <sort> battled [this turn]": lambda whose, kind: {
            **_at_the_end(whose, {"happened": [{"battled": {**kind, "of": "you"}}]}),
            "about": [],
        },
        "at the end of <whose> battle phase , if the equipped monster battled": lambda whose: {
            **_at_the_end(whose, {"happened": [{"battled": "equipped monster"}]}),
            "about": ["equipped monster"],
        },
        "during the end phase of a turn this card attacked or was attacked": {
            "phase": "end",
            **_of_this_card(_BATTLED),
        },
    }
)
