"""The ways in which a run of the engine stops early."""

from __future__ import annotations

from typing import NamedTuple

from judge.engine.events import Reason


class Question(NamedTuple):
    """What the judge must add to a step for the ruling to go on."""

    key: str
    """The step's key that takes the answer, such as `target`."""
    options: tuple[str, ...] = ()
    least: int = 1
    most: int = 1
    needs_step: tuple[str, str, str] | None = None
    """The player, verb and card of a step to add, when the choice belongs to no step yet."""


class Stop(Exception):
    verdict = ""

    def __init__(self, reason: Reason, step: int | None = None, question: Question | None = None) -> None:
        self.reason = reason
        self.step = step
        self.question = question


class Illegal(Stop):
    verdict = "illegal"


class Undecided(Stop):
    verdict = "undecided"


class Misdescribed(Stop):
    """The dispute contradicts itself, as when a step names a card that is not on the board."""

    verdict = "error"


class Paused(Exception):
    """The run reached the point at which it was asked to stop."""


class DuelOver(Exception):
    pass
