"""How long something lasts, and when something is put off until."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, nested, rejoined

UNSTATED = "?span"
"""The duration of a lock that names none. It must come from an earlier part of the sentence."""


class Leading(str):
    """A duration that opens its clause, and so covers the clauses after it too."""


class Trailing(str):
    """A duration after a comma, which may reach back over the clauses before it."""


Part("period").add_all(
    {
        "until the end of {this|the|that} turn|for the rest of {this|the} turn|[during] this turn": "end of turn",
        "until [the] end of turn|for the remainder of {this|the} turn|for this turn|this turn only": "end of turn",
        "until the end phase [of this turn]|until this turn's end phase": "end phase",
        "until the end [phase] of the next turn": "end of next turn",
        "until the end [phase] of your next turn": "end of your next turn",
        "until your [next] end phase|until the end [phase] of your turn": "end of your turn",
        "until the end [phase] of {your|the} opponent's turn": "end of opponent's turn",
        "until {your|the} opponent's [next] end phase": "end of opponent's turn",
        "until the end [phase] of {your|the} opponent's next turn": "end of opponent's next turn",
        "{until the end of {the|this|that} damage step|during {the|that} damage step only}": "end of damage step",
        "{for|during} {that|this} battle [only]": "end of damage step",
        "during [that|this|the] damage calculation only": "end of damage calculation",
        "during {that|this} damage calculation": "end of damage calculation",
        "until the end of {the|this|that} battle phase|for the rest of {this|the} battle phase": "end of battle phase",
        "during this battle phase": "end of battle phase",
        "until the next standby phase|until the standby phase of the next turn": "next standby phase",
        "until your next standby phase": "your next standby phase",
    }
)
Part("duration").add(
    "<period> [after this {card|effect} {resolves|is activated}] [( even if this card leaves the field )]",
    same,
)
Part("lifetime").add_all(
    {
        "<duration>": same,
        "{while|as long as} this card {is|remains} [face-up] on the field": "source leaves",
        "{while|as long as} this monster {is|remains} face-up on the field": "source leaves",
    }
)
Part("closing duration").add_all({"<lifetime>": same, ", <lifetime>": Trailing, "( <lifetime> )": same})

Part("later").add_all(
    {
        "the end phase [[of] this turn]|{this turn's|this} end phase": {"phase": "end"},
        "your [next] end phase": {"phase": "end", "whose": "you"},
        "your opponent's [next] end phase": {"phase": "end", "whose": "opponent"},
        "the end phase of the turn {this card was activated|you activated this card}": {"phase": "end"},
        "the end phase of your next turn|your next turn's end phase": {"phase": "end", "whose": "you", "turn": "next"},
        "the end phase of your opponent's next turn": {"phase": "end", "whose": "opponent", "turn": "next"},
        "your <ordinal> end phase after activation": lambda n: {"phase": "end", "whose": "you", "nth": n},
        "your opponent's <ordinal> end phase": lambda n: {"phase": "end", "whose": "opponent", "nth": n},
        "the end phase of the next turn|the next turn's end phase": {"phase": "end", "turn": "next"},
        "the next standby phase|the standby phase of the next turn": {"phase": "standby", "turn": "next"},
        "your opponent's next standby phase": {"phase": "standby", "whose": "opponent", "turn": "next"},
        "your <ordinal> standby phase after {activation|this effect's activation|this card's activation}": lambda n: {
            "phase": "standby",
            "whose": "you",
            "nth": n,
        },
        "your next standby phase|the standby phase of your next turn": {
            "phase": "standby",
            "whose": "you",
            "turn": "next",
        },
    }
)


def lasting(action: Piece | None, before: str | None, after: str | None) -> Piece | None:
    """The action with the duration that stands before or after it."""
    if action is None or not (before or after):
        return action
    if (before and after) or action.get("until", UNSTATED) != UNSTATED:
        return None
    return {**action, "until": Leading(before) if before else after}


def _is_open(action: Piece) -> bool:
    lingers = ("give" in action or "impose" in action) and "said_for_good" not in action
    return lingers and action.get("until", UNSTATED) == UNSTATED


def _may_end_too(action: Piece, done: list[Piece], covering: str | None) -> bool:
    """Whether a gift with no end of its own may share that of the one before it."""
    if "said_for_good" in action:
        return covering == "source leaves"
    before = action_of(done[-1]) if done else {}
    bans_material = any(str(each).endswith(" material") for each in nested(action["give"]))
    return bans_material and not covering and "give" in before and "until" in before


def spread(steps: list[Piece]) -> list[Piece] | None:
    """Gives each clause the duration that covers it; None where the words leave that in doubt."""
    done: list[Piece] = []
    covering, previous_open = None, False
    for step in steps:
        action = action_of(step)
        until = action.get("until")
        if (
            previous_open
            and until
            and not isinstance(until, Leading)
            and (isinstance(until, Trailing) or "and" in step)
        ):
            return None
        if not until and "give" in action and _may_end_too(action, done, covering):
            return None
        if isinstance(until, Leading):
            covering = until
        elif covering and _is_open(action):
            until = covering
        elif covering and not until and any(_is_open(action_of(each)) for each in steps[len(done) :]):
            return None
        if until:
            step = rejoined(step, {**action, "until": str(until)})
        done.append(step)
        previous_open = _is_open(action_of(step))
    return done
