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
    }
)
Part("moment").add_all(
    {
        "at the start of the damage step": "damage-step-start",
        "before damage calculation": "before-damage-calculation",
        "during damage calculation": "damage-calculation",
        "after damage calculation": "after-damage-calculation",
        "at the end of the damage step": "damage-step-end",
    }
)
Part("if or when").add_all({"when": "when", "{if|each time}": "after"})


def _triggered(word: str, event: Piece, state: Piece | None) -> Piece | None:
    return merged({word: event["events"], **given(about=event.get("about"))}, state)


def _either_event(word: str, one: Piece, other_word: str, other: Piece) -> Piece | None:
    if word != other_word:
        return None
    about = list(dict.fromkeys(one.get("about", []) + other.get("about", [])))
    return {word: one["events"] + other["events"], "about": about}


Part("timing").add_all(
    {
        "once per turn": {"limit": ["per turn"]},
        "once per chain": {"limit": ["per chain"]},
        "once per battle": {"limit": ["per battle"]},
        "once while [this card is] face-up on the field": {"limit": ["while face-up"]},
        "during <whose> <phase>": lambda whose, phase: {"phase": phase, **whose},
        "during <whose> main [phase] or battle phase": lambda whose: {"phase": ["main", "battle"], **whose},
        "during your turn": {"whose": "you"},
        "during your opponent's turn": {"whose": "opponent"},
        "during either player's turn": {"quick": True},
        "<moment>": lambda moment: {"moment": moment},
        "<if or when> <event> [[,] {while|and} <conditions>]": _triggered,
        "<if or when> <event> [,] or <if or when> <event>": _either_event,
        "{if|while} <conditions>": same,
        "when this card is activated": {"card_activation": True},
    }
)
Part("aside").add_all(
    {
        "( quick effect )": {"quick": True},
        "( except during the damage step )|, except during the damage step": {"damage_step": False},
        "( even during the damage step )|, even during the damage step": {"damage_step": True},
        ", except the turn {this card|it} was sent to the gy": {
            "if": [{"none": {"among": "self", "is": ["arrived this turn"]}}],
            "from": "graveyard",
        },
    }
)
Part("next timing").add_all({", <timing>": same, "<aside>": same})
Part("lead-in").add_all(
    {
        "<timing> <next timing*>": lambda first, rest: merged(first, *rest),
        "( quick effect )": {"quick": True},
        "flip": {"flip": True, "about": ["self"]},
    }
)
