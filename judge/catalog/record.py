"""What the importers hand to the store, and what the store gives back."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from judge.cards.card import Card

REGIONS = ("tcg", "ocg")
MAX_PASSCODE = 2**32 - 1
FIRST_UNOFFICIAL_ID = 100_000_000
"""A printed passcode has eight digits; simulators number prereleases and old versions from here on."""
MAX_NAME_LENGTH = 500


class Printing(NamedTuple):
    """A card as printed, without behaviour."""

    card: Card
    pendulum_text: str = ""
    limits: Mapping[str, str] = {}


class CardRecord(NamedTuple):
    printing: Printing
    source: Literal["yaml-yugi", "cdb"]
    other_names: Mapping[str, str] = {}
    other_passcodes: tuple[int, ...] = ()


class PasscodeRecord(NamedTuple):
    """A passcode that is no card of its own. `card` is the passcode that it stands for; a Token has none."""

    passcode: int
    role: Literal["artwork", "old version", "token"]
    card: int | None


class Skipped(NamedTuple):
    reason: str


Record = CardRecord | PasscodeRecord | Skipped
