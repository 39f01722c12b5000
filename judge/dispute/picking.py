"""Puts the cards that a typed play targets, pays or chooses where they would have to be."""

from __future__ import annotations

from judge.cards.card import Spec
from judge.dispute import needs
from judge.dispute.guesses import Guesses
from judge.dispute.layout import Layout, Spot, other
from judge.dispute.mention import Mention
from judge.dispute.zones import FIELD, HIDDEN


class Picking:
    def __init__(self, layout: Layout, guesses: Guesses) -> None:
        self.layout = layout
        self._guess = guesses.take

    def picks(
        self, cards: list[Mention], key: str, specs: list[Spec], player: str, source: Spot, attacked: bool = False
    ) -> list[Spot]:
        picked: list[Spot] = []
        for index, mention in enumerate(cards):
            about = f"{key} {index}"
            ordered = [*specs[index:], *specs[:index]]
            spec = self._guess(f"{about} use", ordered or [{}])
            places = needs.places(mention.card, spec)
            if attacked and any(effect["kind"] == "flip" for effect in mention.card.effects):
                places.insert(0, ("monsters", "set"))
            elif attacked and "Link" not in mention.card.types:
                places.append(("monsters", "set"))
            sides = [mention.side] if mention.side else _sides(spec, key, places[0][0], player, source)
            excluded = [*picked, *([source] if source.card.kind != "monster" or attacked else [])]
            spot = self._placed(about, mention, sides, [zone for zone, _ in places], excluded)
            if spot is None:
                side, place = self._guess(f"{about} side", sides), self._guess(f"{about} place", places)
                spot = self.layout.add(mention, side, *place)
                spot.needed = (side, place) != (sides[0], places[0])
                spot.either_side = len(sides) > 1 and not spot.needed
            spot.mentioned = True
            picked.append(spot)
        return picked

    def _placed(
        self, about: str, mention: Mention, sides: list[str], zones: list[str], excluded: list[Spot]
    ) -> Spot | None:
        """The copy that a pick means, if it is on the board already."""
        in_view = not set(zones) <= set(HIDDEN)
        fitting = [
            spot
            for spot in self.layout.copies(mention)
            if spot not in excluded
            and (spot.zone in zones or (spot.mentioned and in_view))
            # An earlier play may have brought the card across the table.
            and (spot.player in sides or spot.either_side or (spot.mentioned and not spot.played and not mention.side))
        ]
        if not fitting:
            return None
        as_said = [spot for spot in fitting if all(item in spot.details.items() for item in mention.details.items())]
        ranked = sorted(as_said or fitting, key=lambda spot: [*sides, spot.player].index(spot.player))
        spot = self._guess(f"{about} copy", ranked)
        if spot.either_side and len(sides) == 1 and spot.zone in zones:
            spot.player, spot.either_side = sides[0], False
        return self.layout.note(spot, mention)


def _sides(spec: Spec, key: str, zone: str, player: str, source: Spot) -> list[str]:
    """Whose a picked card could be, the likelier first."""
    whose = spec.get("of", "you" if key == "cost" else "either")
    if whose in ("you", "opponent"):
        return [player if whose == "you" else other(player)]
    friendly = zone not in FIELD or "Equip" in source.card.types
    return [player, other(player)] if friendly else [other(player), player]
