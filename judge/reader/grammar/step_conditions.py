"""The "if" inside a resolution: what a card is, what the effect has done so far, and how it was activated."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import resolutions  # noqa: F401
from judge.reader.grammar.events import pattern
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, has_key, listed, merged

PROVISO = PARTS["proviso of a step"]

# No effect changes these, so the card shows them wherever it has gone.
LASTING_WORDS = frozenset({"monster", "monster card", "spell", "trap", "spell/trap"}) | {
    *("Fusion", "Ritual", "Synchro", "Xyz", "Link", "Pendulum"),
    *("Continuous", "Counter", "Field", "Quick-Play"),
}


def _it_is(cards: str, kind: Piece) -> list[Piece] | None:
    """A card that has been moved no longer shows how it lay."""
    if cards != "?it" and any("face-" in word or "position" in word for word in kind.get("is", ())):
        return None
    return [{"exists": {**kind, "among": cards}}]


def _it_is_not(cards: str, kind: Piece) -> list[Piece] | None:
    return _it_is(cards, kind) and [{"exists": {"among": cards, "not": kind}}]


def _it_was(cards: str, kind: Piece) -> list[Piece] | None:
    words = {word for each in kind.get("is", ()) for word in ([each] if each == "spell/trap" else each.split("/"))}
    return _it_is(cards, kind) if kind.keys() <= {"is", "archetype", "name"} and words <= LASTING_WORDS else None


def _within(number: Piece, bounds: Any) -> list[Piece]:
    return [{"number": number, **(bounds if isinstance(bounds, dict) else {"min": bounds, "max": bounds})}]


def _so_many(cards: str, bounds: Piece, kind: Piece) -> list[Piece] | None:
    if kind == {}:
        return _within({"count": cards}, bounds)
    return _it_is(cards, kind) and _within({"count": {**kind, "among": cards}}, bounds)


Part("some kind").add_all({"{a|an|any} <sort>": same, "<names>": lambda names: {"name": names}})
Part("at least").add_all({"<n> or more|at least <n>": lambda n: {"min": n}})
PROVISO.add_all(
    {
        "{it|that card|that monster} is <some kind>": lambda kind: _it_is("?it", kind),
        "{it|that card|that monster} is not <some kind>": lambda kind: _it_is_not("?it", kind),
        "{it|that card|that monster} was <some kind>": lambda kind: _it_was("?it", kind),
        "<done card> {was|is} <some kind>": _it_is,
        "<done card> {was|is} not <some kind>": _it_is_not,
        "you <did> <some kind> [to the gy|to your hand] [<by this effect>]": lambda cards, kind, _: _it_is(cards, kind),
        "{any|a|an} <sort> {was|were|is} <did> [to the gy|to the hand] {by this effect|this way}": (
            lambda kind, cards: _it_is(cards, kind)
        ),
        "you <did> <at least> <kind> [to the gy] [<by this effect>]": lambda cards, n, kind, _: _so_many(
            cards, n, kind
        ),
        "<at least> <kind> {are|were} <did> [to the gy|to the hand] <by this effect>": lambda n, kind, cards, _: (
            _so_many(cards, n, kind)
        ),
        "{it is level|its level is} <grade>": lambda bounds: [{"exists": {"among": "?it", "level": bounds}}],
        "its original level is <n> or higher": lambda n: _within({"printed_level": "?it"}, {"min": n}),
        "its original level is <n> or lower": lambda n: _within({"printed_level": "?it"}, {"min": 1, "max": n}),
        "it has <bounds> <stat>": lambda bounds, stat: [{"exists": {"among": "?it", stat: bounds}}],
        "its <stat> is <bounds>": lambda stat, bounds: [{"exists": {"among": "?it", stat: bounds}}],
        "it is in [face-up] attack position": [{"exists": {"among": "?it", "is": ["attack position"]}}],
        "it is in defense position": [{"exists": {"among": "?it", "is": ["defense position"]}}],
        "<referent> is [still] [=face-up] on the field": lambda cards, up: (
            None if cards == "self" else [{"exists": {"among": cards, "in": "field", **given(is_=up and ["face-up"])}}]
        ),
        "you still control this [face-up] card|this card is still face-up on the field": [
            {"exists": {"among": "self", "in": "field", "of": "you", "is": ["face-up"]}}
        ],
    }
)


def _time(whose: Piece, phase: str | None = None) -> list[Piece] | None:
    turn = [{"turn": whose["whose"]}] if "whose" in whose else []
    return [*turn, *([{"phase": phase}] if phase else [])] or None


def _on_activation(conditions: list[Piece] | None) -> list[Piece] | None:
    return conditions and [{"at_activation": each} for each in conditions]


def _ahead(player: str, other: str) -> list[Piece]:
    return _within({"lp": player}, {"min": {"lp": other, "plus": 1}})


def _controlled(player: str, cards: Piece, test: str = "exists") -> list[Piece] | None:
    whole = merged(cards, {"of": player})
    return [{test: whole}] if whole and "in" not in whole else None


Part("some time").add_all({"<whose> turn": _time, "<whose> <phase>": _time})
Part("past state").add_all(
    {
        "<one player> controlled <some kind>": _controlled,
        "<one player> controlled no <kind>": lambda player, kind: _controlled(player, kind, "none"),
        "you did not control <some kind>": lambda kind: _controlled("you", kind, "none"),
        "your lp {was|were} higher than your opponent's": _ahead("you", "opponent"),
        "this card was co-linked": [{"exists": {"among": "self", "is": ["co-linked"]}}],
        "your lp {was|were} lower than your opponent's": _ahead("opponent", "you"),
        "your opponent had no <kind> in their gy": lambda kind: [
            {"none": {**kind, "in": "graveyard", "of": "opponent"}}
        ],
    }
)
PROVISO.add_all(
    {
        # No phase ends while a chain is open.
        "{you activated this {card|effect} during|this {card|effect} was activated during|it is} <some time>": same,
        "you activated this {card|effect} while <past state>": _on_activation,
        "<past state> when {this {card|effect} was activated|you activated this {card|effect}}": _on_activation,
        "<conditions> {when this {card|effect} resolves|at resolution}": lambda frame: (
            frame["if"] if frame.keys() == {"if"} else None
        ),
        "<conditions>": lambda frame: (
            _on_activation(frame["if"]) if frame.get("from") == "field" and _is_its_summon(frame) else None
        ),
    }
)


def _is_its_summon(frame: Piece) -> bool:
    return frame.keys() == {"if", "from", "about"} and all("came_by" in each for each in frame["if"])


@PROVISO.phrase("this card was <fate>")
def _set_off_so(fates: list[Piece]) -> list[Piece] | None:
    """It asks more of the event that set the effect off."""
    patterns = [pattern({"among": "self"}, fate) for fate in fates]
    if None in patterns or not all(fate["event"] in ("discarded", "destroyed", "sent") for fate in fates):
        return None
    return [{"set_off_by": listed(patterns)}] if has_key(patterns, "cause", "by", "for_summon", "from") else None


@PROVISO.phrase("it was <fate>")
def _it_was_set_off_so(fates: list[Piece]) -> list[Piece] | None:
    """No resolution does these things to another card, so "it" is this one."""
    return _set_off_so(fates) if all("for_summon" in each or each.get("by") == "opponent" for each in fates) else None
