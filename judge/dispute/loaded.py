"""A dispute that has been read, with its cards found."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from judge.cards.card import Card
from judge.dispute.schema import Dispute
from judge.errors import InputError

Path = tuple[str | int, ...]
"""A place in a dispute, such as `("play", 0, "target")`."""


class Loaded(NamedTuple):
    dispute: Dispute
    cards: Mapping[str, Card]
    """Every card that the dispute names, by the name that it now has there. Ids and "?" are not in it."""
    resolved: tuple[tuple[str, str], ...] = ()
    """Names that were not typed in full, each with the name that it was taken for."""
    file: str | None = None
    line_of: Callable[[Path], int | None] = lambda path: None
    assumed: tuple[tuple[str, Mapping[str, Any]], ...] = ()
    """What was filled in to build a dispute from typed plays: a message's key, and its facts."""


class Unreadable(NamedTuple):
    title: str
    error: InputError
    step: int | None = None
