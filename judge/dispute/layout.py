"""The partial board of a call: the cards that the judge stated, and those that were put where they had to be."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import Card
from judge.dispute.mention import Mention
from judge.dispute.schema import UNNAMED

Assumption = tuple[str, dict[str, Any]]
"""A key under `placed` in the walkthrough's messages, and its facts. `needed` makes it a proviso of the verdict."""

_USUAL_POSITIONS = {"monsters": "attack", "spells": "set", "field": "face-up"}


def other(player: str) -> str:
    return "B" if player == "A" else "A"


def field_zone(card: Card) -> str:
    return "field" if "Field" in card.types else "spells" if card.kind in ("spell", "trap") else "monsters"


class Spot:
    """One card, and where it is when the dispute starts."""

    def __init__(self, card: Card, player: str, zone: str, position: str | None = None) -> None:
        self.card, self.player, self.zone, self.position = card, player, zone, position
        self.details: dict[str, Any] = {}
        """What the judge said of it."""
        self.supplied: dict[str, Any] = {}
        """The materials, counters or ATK that its play needs."""
        self.stated = False
        self.sided = False
        """Whether the judge said whose it is, as in "B's Sangan"."""
        self.needed = False
        """Whether the likeliest place for it made a play illegal."""
        self.either_side = False
        self.mentioned = False
        """Whether a play names it, and so may have moved it."""
        self.played = False
        self.label: str | None = None

    def entry(self) -> dict[str, Any]:
        given = {"position": self.position, "id": self.label} | self.supplied | self.details
        if self.zone not in _USUAL_POSITIONS and self.zone != "banished":
            # What was said of a card that is about to be Summoned cannot hold while it is in the hand.
            given = {key: value for key, value in given.items() if key in ("id", "atk", "def")}
        return {"card": self.card.name} | {key: value for key, value in given.items() if value is not None}

    def assumptions(self) -> Iterator[Assumption]:
        facts = {"name": self.card.name, "player": self.player}
        position = self.details.get("position") or self.position or _USUAL_POSITIONS.get(self.zone, "")
        told = "position" in self.details or self.zone not in _USUAL_POSITIONS
        if self.card.name != UNNAMED and not (self.stated and told):
            on_field = self.zone in _USUAL_POSITIONS
            yield f"{self.zone} {position}" if on_field else self.zone, facts | {"needed": self.needed}
        for key, value in self.supplied.items():
            if key == "counters":
                for counter, number in value.items():
                    yield key, facts | {"needed": True, "number": number, "counter": counter}
            else:
                yield key, facts | {"needed": True, "number": value if key == "atk" else len(value)}


class Layout:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.closed: set[tuple[str, str]] = set()
        """The zones that hold nothing beside the cards named."""
        self.earlier: dict[str, dict[str, Any]] = {"A": {}, "B": {}}
        self.resolved: dict[str, str] = {}

    def name(self, mention: Mention) -> str:
        if mention.typed and mention.typed != mention.card.name:
            self.resolved[mention.typed] = mention.card.name
        return mention.card.name

    def add(self, mention: Mention, player: str, zone: str, position: str | None = None) -> Spot:
        self.spots.append(Spot(mention.card, player, zone, position))
        return self.note(self.spots[-1], mention)

    def note(self, spot: Spot, mention: Mention) -> Spot:
        self.name(mention)
        spot.details |= mention.details
        spot.sided |= mention.side is not None
        return spot

    def copies(self, mention: Mention) -> list[Spot]:
        return [
            spot
            for spot in self.spots
            if spot.card.name == mention.card.name and (mention.side in (None, spot.player) or spot.either_side)
        ]

    def called(self, spot: Spot) -> str:
        """The name by which a step can pick out this very card. Ask once every card is placed."""
        twins = [each for each in self.spots if each.card.name == spot.card.name]
        # A bare name that does not fit its step would be taken for a further copy that nobody listed.
        described = spot.stated or spot.sided or spot.details
        pointed_at = described and spot.zone in _USUAL_POSITIONS and spot.card.name != UNNAMED
        if pointed_at or len({(each.player, each.zone, each.position, str(each.details)) for each in twins}) > 1:
            own = [each for each in twins if each.player == spot.player]
            number = f" {own.index(spot) + 1}" if len(own) > 1 else ""
            spot.label = f"{spot.player}'s {'card' if spot.card.name == UNNAMED else spot.card.name}{number}"
        return spot.label or spot.card.name

    def players(self) -> dict[str, dict[str, Any]]:
        players: dict[str, dict[str, Any]] = {
            player: {"earlier": dict(earlier)} if earlier else {} for player, earlier in self.earlier.items()
        }
        for player, zone in sorted(self.closed):
            players[player][zone] = []
        for spot in self.spots:
            side = players[spot.player]
            if spot.zone not in side and spot.zone != "field":
                side.setdefault("more", []).append(spot.zone)
            side.setdefault(spot.zone, []).append(spot.entry())
        return players
