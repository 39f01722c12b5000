"""A resolution: actions, and the conjunctions that join them. The `actions_*` modules add the actions."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, given, merged

ACTION = Part("action")

STEP = Part("step")
STEP.add("[=you can] <action>", lambda optional, action: merged(action, given(optional=optional)))
STEP.add("during <later> , <action>", lambda when, action: {"later": when, "do": [action]})
STEP.add("<action> during <later>", lambda action, when: {"later": when, "do": [action]})

CLAUSE = Part("clause")
CLAUSE.add("<step>", same)


@CLAUSE.phrase("[,] if <conditions> , <step>")
def _conditional(frame: Piece, step: Piece) -> Piece | None:
    return {**step, "if": frame["if"]} if "if" in frame and frame.keys() <= {"if", "about"} else None


Part("joint").add_all(
    {
        ", then": "then",
        "[,] and if {you do|it does|they do} ,": "and_if_you_do",
        ", also [,]": "also",
        ", also [,] after that ,": "also_after_that",
        "[,] and": "and",
    }
)
Part("next clause").add("<joint> <clause>", lambda joint, clause: {joint: clause})

RESOLUTION = Part("resolution")


@RESOLUTION.phrase("<clause> <next clause*>")
def _sequence(first: Piece, rest: list[Piece]) -> list[Piece] | None:
    steps = [first, *rest]
    for index, step in enumerate(steps[:-1]):
        # How far an "if" or a delay reaches is not written.
        if "later" in action_of(step) or (
            "if" in action_of(step) and any("also" in each or "also_after_that" in each for each in steps[index + 1 :])
        ):
            return None
    return None if "and" in steps[-1] and "later" in action_of(steps[-1]) else steps
