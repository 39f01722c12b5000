"""How long something lasts, and when something is put off until."""

from __future__ import annotations

from judge.reader.parsing import Part

Part("duration").add_all(
    {
        "until the end of {this|the} turn|for the rest of {this|the} turn|[during] this turn": "end of turn",
        "until the end phase [of this turn]": "end phase",
        "until the end of the next turn": "end of next turn",
        "until the end of your next turn": "end of your next turn",
        "until the end of your opponent's turn": "end of opponent's turn",
        "until the end of your opponent's next turn": "end of opponent's next turn",
        "until the end of {the|this|that} damage step": "end of damage step",
        "during {that|this} damage calculation only": "end of damage calculation",
    }
)

Part("later").add_all(
    {
        "the end phase [of this turn]|this turn's end phase": {"phase": "end"},
        "the end phase of the next turn": {"phase": "end", "turn": "next"},
        "the next standby phase|the standby phase of the next turn": {"phase": "standby", "turn": "next"},
        "your next standby phase": {"phase": "standby", "whose": "you", "turn": "next"},
    }
)
