"""What stands before the colon: when an effect may be activated, and how often. `activated` makes sense of it."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged

Part("phase").add_all(
    {"draw phase": "draw", "standby {phase|phases}": "standby", "main phase": "main", "main phase 1": "main1",
     "main phase 2": "main2", "battle phase": "battle", "end {phase|phases}": "end"}
)  # fmt: skip
Part("whose").add_all(
    {
        "[each of] your": {"whose": "you"},
        "[each of] your opponent's": {"whose": "opponent"},
        "{the|each|each player's}": {},
        "either player's": {"quick": True},
    }
)
Part("moment").add_all(
    {
        "at the start of the damage step": "damage-step-start",
        "before damage calculation": "before-damage-calculation",
        "during damage calculation [only]": "damage-calculation",
        "after damage calculation": "after-damage-calculation",
        "at the end of the damage step": "damage-step-end",
    }
)
Part("if or when").add_all({"when": "when", "{if|each time}": "after"})


def triggered(word: str, event: Piece, *states: Piece | None) -> Piece | None:
    return merged({word: event["events"], **given(about=event.get("about"))}, *states)


def _either_event(word: str, one: Piece, other_word: str | None, other: Piece) -> Piece | None:
    about = list(dict.fromkeys(one.get("about", []) + other.get("about", [])))
    if other_word in (word, None):
        return {word: one["events"] + other["events"], "about": about}
    return {word: one["events"], str(other_word): other["events"], "about": about}


def _either_phase(whose: Piece, phase: str, other_whose: Piece, other_phase: str) -> Piece | None:
    if {phase, other_phase} != {"main", "battle"} or "quick" in whose | other_whose:
        return None
    each = [
        {"all": [{"phase": name}, {"turn": turn["whose"]}]} if turn else {"phase": name}
        for turn, name in ((whose, phase), (other_whose, other_phase))
    ]
    return {"phase": ["main", "battle"], "if": [{"any": each}]}


def _this_way(word: str) -> Piece:
    return {"about": ["self"], "this_way": word}


Part("time of turn").add_all(
    {
        "during <whose> <phase>": lambda whose, phase: {"phase": phase, **whose},
        "during <whose> main [phase] or battle phase": lambda whose: {"phase": ["main", "battle"], **whose},
        "during main phase 2": {"phase": "main2"},
        "during your turn": {"whose": "you"},
        "during your opponent's turn": {"whose": "opponent"},
    }
)
Part("so often").add_all({"twice": 2, "thrice|three times": 3})

TIMING = Part("timing")
TIMING.add_all(
    {
        "once per turn": {"limit": ["per turn"]},
        "once per chain": {"limit": ["per chain"]},
        "once per battle": {"limit": ["per battle"]},
        "once while [this card is] face-up on the field": {"limit": ["while face-up"]},
        "once per opponent's turn": {"limit": ["per turn"], "whose": "opponent"},
        "[up to] <so often> per turn": lambda times: {"limit": ["per turn"], "times": times},
        "once , while this card is face-up on the field": {"limit": ["while face-up"]},
        "<time of turn>": same,
        "during <whose> <phase> or <whose> <phase>": _either_phase,
        "during either player's turn": {"quick": True},
        "at the start of <whose> battle phase": lambda whose: {"phase": "battle", "point": "start", **whose},
        "at the end of <whose> battle phase": lambda whose: {"phase": "battle", "point": "end", **whose},
        "at the start of your main phase 1": {"phase": "main1", "whose": "you", "if": [{"phase_just_began": True}]},
        "during <whose> battle step": lambda whose: {
            "phase": "battle",
            "damage_step": False,
            "in_battle_step": True,
            **whose,
        },
        "at the start of your main phase 1 or 2": {"phase": "main", "whose": "you", "if": [{"phase_just_began": True}]},
        "during the damage step of either player's turn": {"in_damage_step": True, "quick": True},
        "in either player's turn": {"quick": True},
        "during <whose> damage step": lambda whose: {"in_damage_step": True, **whose},
        "<if or when> [this card is|this monster is] [special|normal|tribute] summoned this way": _this_way,
        "<if or when> <event> <time of turn>": triggered,
        "<if or when> <event> [,] while this card is banished": lambda word, event: triggered(
            word, event, {"from": "banished"}
        ),
        "<moment>": lambda moment: {"moment": moment},
        "<if or when> <event> [[,] {while|and} <conditions>]": triggered,
        "<if or when> <event> <time of turn> [,] {while|and} <conditions>": triggered,
        "<if or when> <event> [,] or [<if or when>] <event>": _either_event,
        "{if|while} <conditions>": same,
        "when this card is activated|when you activate this card": {"card_activation": True},
    }
)
Part("aside").add_all(
    {
        "( quick effect )|( in either player's turn )": {"quick": True},
        "( except during the damage step )|, except during the damage step": {"damage_step": False},
        "( except during the draw phase or [the] damage step )": {
            "damage_step": False,
            "if": [{"not": {"phase": "draw"}}],
        },
        "( even during the damage step )|, even during the damage step": {"damage_step": True},
        ", except the turn {this card|it} was sent {to the gy|there}": {
            "if": [{"none": {"among": "self", "is": ["sent this turn"]}}],
            "from": "graveyard",
        },
    }
)


def _lead_in(first: Piece, rest: list[Piece]) -> Piece | None:
    frame = merged(first, *rest)
    if frame is None or {"point", "in_battle"} <= frame.keys():
        return None
    # In "if this card is flipped, during the End Phase", the effect waits for the phase.
    if first.keys() & {"when", "after"} and any(each.get("phase") in ("draw", "standby", "end") for each in rest):
        return None
    # By the end of the Damage Step, a destroyed monster is no longer found by its part in the attack.
    by_its_part = "anyone" in frame or {"attack target", "attacker"} & {*frame.get("about", ())[1:]}
    if frame.get("moment") == "damage-step-end" and by_its_part:
        return None
    return None if "moment" in frame and frame.keys() & {"when", "after"} else frame


Part("next timing").add_all({", <timing>": same, "<aside>": same, "<aside> {while|, and|and} <conditions>": merged})
Part("lead-in").add_all(
    {
        "<timing> <next timing*>": _lead_in,
        "( quick effect )": {"quick": True},
        "flip": {"flip": True, "about": ["self"]},
    }
)
