"""A resolution: actions, and the conjunctions that join them. The `actions_*` modules add the actions."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, given, has_key, merged

ACTION = Part("action")

STEP = Part("step")


@STEP.phrase("[=you can] <action>")
def _step(optional: bool | None, action: Piece) -> Piece | None:
    # Before an extra Normal Summon, "you can" is the permission itself and leaves nothing to decline.
    permission = "impose" in action and has_key(action["impose"], "extra_normal_summons")
    return merged(action, given(optional=None if permission else optional))


STEP.add(
    "during <later> , [=you can] <action>",
    lambda when, optional, action: {"later": when, "do": [action | given(optional=optional)], "open_ended": True},
)
STEP.add("<action> [,] during <later>", lambda action, when: {"later": when, "do": [action]})

STEP.add(
    "<referent> {is|are} destroyed during <later>", lambda cards, when: {"later": when, "do": [{"destroy": cards}]}
)

CLAUSE = Part("clause")
CLAUSE.add("<step>", same)


@CLAUSE.phrase("[,] if <proviso of a step> , <step>")
def conditional(conditions: list[Piece], step: Piece) -> Piece | None:
    return None if "if" in step else {**step, "if": conditions}


Part("proviso of a step").add(
    "<conditions>", lambda frame: frame["if"] if "if" in frame and frame.keys() <= {"if", "about"} else None
)

Part("joint").add_all(
    {
        ", [and] then": "then",
        "[,] and if {you do|it does|they do} [that] ,": "and_if_you_do",
        ", also [,] [in either case ,]": "also",
        ", also [,] after that ,": "also_after_that",
        "[,] and": "and",
    }
)
NEXT = Part("next clause")
NEXT.add("<joint> <clause>", lambda joint, clause: {joint: clause})
NEXT.add(", then , <step>", lambda step: {"then": step})

ASIDE = Part("after but")
"""What follows "but": it happens only if the action before it did."""
ASIDE.add("<step>", lambda step: step if step.keys() & {"later", "impose"} and "optional" not in step else None)
NEXT.add(", but <after but>|( but <after but> )", lambda aside: {"and_if_you_do": _about_the_last(aside)})

RESOLUTION = Part("resolution")
_DEPENDENT = ("then", "and_if_you_do", "and")


def _about_the_last(step: Piece) -> Piece:
    """In "Special Summon ..., but destroy it during the End Phase", "it" is what was just Summoned."""
    if "later" not in step:
        return step
    return {**step, "do": [{key: "?last" if each == "?it" else each for key, each in step["do"][0].items()}]}


def _delayed(steps: list[Piece]) -> list[Piece] | None:
    """Puts into a delayed part the steps that hang on it."""
    for index, step in enumerate(steps):
        if "later" not in (action := action_of(step)):
            continue
        rest = steps[index + 1 :]
        count = next((n for n, each in enumerate(rest) if next(iter(each)) not in _DEPENDENT), len(rest))
        # Whether "during the End Phase, A, also B" delays B, or "A and B during the End Phase" A, is not written.
        if (action.get("open_ended") and rest[count:]) or any("later" in action_of(each) for each in rest[:count]):
            return None
        if "and" in step and not _makes_a_card(action_of(steps[index - 1])):
            return None
        whole = {key: value for key, value in action.items() if key != "open_ended"}
        whole["do"] = [*action["do"], *rest[:count]]
        after = _delayed(rest[count:])
        return (
            None if after is None else [*steps[:index], whole if action is step else {next(iter(step)): whole}, *after]
        )
    return steps


def _makes_a_card(action: Piece) -> bool:
    return bool(action.keys() & {"special_summon", "token", "summon"})


def _is_after_the_effect(action: Piece) -> bool:
    return "normal_summon" in action or action.get("summon") in ("Synchro", "Xyz", "Link")


@RESOLUTION.phrase("<clause> <next clause*>")
def sequence(first: Piece, rest: list[Piece]) -> list[Piece] | None:
    steps = [first, *rest]
    for index, step in enumerate(steps[:-1]):
        action, following = action_of(step), steps[index + 1 :]
        # In "your opponent discards 1 card, then gains 500 LP", the second verb has no subject of its own.
        if action.get("player") in ("opponent", "both") and _may_lack_subject(action_of(following[0])):
            return None
        # A bullet runs to the end of the sentence.
        if has_key(action, "bulleted"):
            return None
        # How far an "if" reaches is not written.
        if (
            "if" in action
            and "else" not in action
            and any(each.keys() & {"also", "also_after_that"} for each in following)
        ):
            return None
        if action_of(following[0]).get("after_set") and not action.keys() & {"set", "put_face_up"}:
            return None
        if action_of(following[0]).get("after_showing") and "reveal" not in action:
            return None
        # What is printed after such a Summon happens before it.
        if _is_after_the_effect(action) and not all(_spares(action, action_of(each)) for each in following):
            return None
    return _delayed(steps)


def _may_lack_subject(action: Piece) -> bool:
    return next(iter(action)) in ("gain_lp", "lose_lp", "damage") and action.get(
        "player", "damage" in action and "opponent"
    ) in ("you", False)


def _spares(summon: Piece, action: Piece) -> bool:
    locks = action.get("impose", {})
    return "normal_summon" in summon and isinstance(locks, dict) and locks.get("cannot") == "special summon"


def _opening(joint: str, first: Piece, rest: list[Piece]) -> list[Piece] | None:
    steps = sequence(first, rest)
    return steps and [{joint: steps[0]}, *steps[1:]]


# Sentences that go on from the one before.
RESOLUTION.add("then [,] <step> <next clause*>", lambda first, rest: _opening("then", first, rest))
RESOLUTION.add(
    "then [,] if <proviso of a step> , <step> <next clause*>",
    lambda wanted, step, rest: (first := conditional(wanted, step)) and _opening("then", first, rest),
)
RESOLUTION.add("also , <clause> <next clause*>", sequence)
RESOLUTION.add(
    "{otherwise [,]|if not ,|if it is not ,} <clause> <next clause*>",
    lambda first, rest: (steps := sequence(first, rest)) and [{"amends": {"else": steps}}],
)


@CLAUSE.phrase("if <proviso of a step> , <action> , otherwise [,] <action>")
def _either_way(conditions: list[Piece], action: Piece, other: Piece) -> Piece:
    return {**action, "if": conditions, "else": [other]}
