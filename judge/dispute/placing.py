"""Builds a partial dispute from one-line plays, putting each card where it would have to be."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from judge.cards.card import Card, Spec
from judge.catalog import Catalog
from judge.dispute import line
from judge.dispute.line import Named, Play
from judge.dispute.schema import UNNAMED
from judge.errors import InputError

_BOARD = re.compile(r"\s*([AB])(?:['’]s)?\s*([a-z &/]*?)\s*:\s*(only\s+)?(.*)", re.IGNORECASE | re.DOTALL)
_POSITION = re.compile(r"\s*\((attack|defen[sc]e|set|face[- ]up|face[- ]down)\)\s*$", re.IGNORECASE)
_ZONE_WORDS = {"gy": "graveyard", "grave": "graveyard", "monster": "monsters", "spell": "spells", "traps": "spells"}
_LINK_VERBS = (None, "activate", "chain", "trigger")
_LEAVES_FOR = {"sent": "graveyard", "destroyed": "graveyard", "left_field": "graveyard", "banished": "banished"}
_LEAVES_FOR |= {"discarded": "graveyard", "tributed": "graveyard", "used_as_material": "graveyard", "added": "hand"}


def _other(player: str) -> str:
    return "B" if player == "A" else "A"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _events(effect: Spec) -> list[Spec]:
    return _listed(effect.get("when")) + _listed(effect.get("after"))


def _field_zone(card: Card) -> str:
    return "field" if "Field" in card.types else "spells" if card.kind in ("spell", "trap") else "monsters"


class Layout:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.zones: dict[tuple[str, str], list[dict[str, Any]]] = {}
        self.closed: set[tuple[str, str]] = set()
        self.steps: list[dict[str, Any]] = []
        self.placed: list[tuple[str, str, str, str]] = []
        """What was assumed: card, player, zone and position."""
        self.resolved: dict[str, str] = {}
        self._used: set[int] = set()

    def state(self, text: str) -> None:
        """Takes a fact about the board, such as `B monsters: Sangan (set)` or `A hand: none`."""
        match = _BOARD.fullmatch(text)
        if not match:
            raise InputError(f'--board "{text}": start with the player, as in "B: Sangan (set)" or "A hand: none".')
        player, word, listing = match[1].upper(), match[2].lower(), match[4].strip()
        zone = _ZONE_WORDS.get(word, word)
        empty = listing.lower() in ("none", "empty", "nothing")
        if (empty or match[3]) and not zone:
            raise InputError(f'--board "{text}": say which zone, as in "A hand: none".')
        if empty or match[3]:
            self.closed.add((player, zone))
            self.zones.setdefault((player, zone), [])
        for piece in [] if empty else re.split(r"(?<=\))\s*[,+;]\s*", listing):
            position = _POSITION.search(piece)
            cards = line.named_list(piece[: position.start()] if position else piece, self.catalog)
            for each in cards:
                asked = position[1].lower().replace(" ", "-") if position and each is cards[-1] else None
                self._add(each, player, zone or _field_zone(each.card), "set" if asked == "face-down" else asked)

    def _add(self, named: Named, player: str, zone: str, position: str | None = None) -> dict[str, Any]:
        entry = {"card": self._name(named), **({"position": position} if position else {})}
        self.zones.setdefault((player, zone), []).append(entry)
        return entry

    def _name(self, named: Named) -> str:
        if named.typed and named.typed != named.card.name:
            self.resolved[named.typed] = named.card.name
        return named.card.name

    def _copies(self, named: Named, player: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
        for (side, zone), entries in self.zones.items():
            yield from (
                (zone, entry) for entry in entries if entry["card"] == named.card.name and player in (None, side)
            )

    def _assume(self, named: Named, player: str, zone: str, position: str | None = None) -> dict[str, Any]:
        self.placed.append((named.card.name, player, zone, position or ("set" if zone == "spells" else "")))
        return self._add(named, player, zone, position)

    def _ensure(self, named: Named, player: str, zone: str, position: str | None = None, anyones: bool = False) -> str:
        """Places the card unless it is on the board already, and gives the name by which a step can call it."""
        player = named.side or player
        entry = next((entry for _, entry in self._copies(named, None if anyones and not named.side else player)), None)
        entry = entry or self._assume(named, player, zone, position)
        if named.side:
            entry.setdefault("id", f"{player}'s {named.card.name}")
        self._name(named)
        return str(entry["id"] if named.side else named.card.name)

    def play(self, plays: Sequence[Play]) -> None:
        player = "B"
        for play in plays:
            player = play.by or _other(player)
            if play.verb in _LINK_VERBS:
                self._link(play, player)
            else:
                self._opening(play, player)

    def _opening(self, play: Play, player: str) -> None:
        card, verb = play.subject.card, play.verb
        special_only = card.in_extra_deck or card.behaviour.get("normal_summon") is False
        verb = "special" if verb == "summon" and special_only else verb
        zone = "monsters" if verb in ("attack", "flip", "switch") else "extra" if card.in_extra_deck else "hand"
        step = {"by": player, str(verb): self._ensure(play.subject, player, zone, "set" if verb == "flip" else None)}
        for key, cards in play.cards.items():
            side = _other(player) if key == "target" else player
            step[key] = [self._ensure(each, side, "monsters") for each in cards]
        self.steps.append(step | play.values)

    def _effect(self, play: Play) -> Spec:
        """The effect that the link most likely means."""
        card = play.subject.card
        effects = [
            effect
            for effect in card.effects
            if effect["kind"] in ("activation", "ignition", "quick", "trigger", "flip")
        ]
        number = str(play.values.get("effect", ""))
        if number.isdecimal() and 0 < int(number) <= len(effects):
            return effects[int(number) - 1]
        responding = bool(self.steps) and any(verb in self.steps[-1] for verb in ("activate", "chain", "trigger"))
        just_summoned = any(
            step.get(verb) == card.name for step in self.steps[-1:] for verb in ("summon", "special", "flip")
        )

        def unlikeliness(effect: Spec) -> tuple[bool, ...]:
            triggered = effect["kind"] in ("trigger", "flip")
            targets = "target" in effect or "options" in effect
            return (
                card.kind != "monster" and effect["kind"] != "activation",
                triggered != (play.verb == "trigger" or just_summoned),
                responding and effect["kind"] != "quick" and "quick_if" not in effect,
                not responding and any("activated" in event for event in _events(effect)),
                "target" in play.cards and not targets,
            )

        return min(effects, key=unlikeliness, default={"kind": "activation" if card.kind != "monster" else "quick"})

    def _home(self, card: Card, effect: Spec) -> tuple[str, str | None]:
        if card.kind != "monster" and effect["kind"] == "activation":
            return ("spells" if card.kind == "trap" or "Quick-Play" in card.types else "hand"), None
        for event in _events(effect) if "from" not in effect else ():
            word, subject = next(iter(event.items()))
            if word in _LEAVES_FOR and "self" in (subject, isinstance(subject, dict) and subject.get("among")):
                return _LEAVES_FOR[word], None
        place = _listed(effect.get("from", "field"))[0]
        return (_field_zone(card), None if card.kind == "monster" else "face-up") if place == "field" else (place, None)

    def _link(self, play: Play, player: str) -> None:
        effect = self._effect(play)
        events = {word for event in _events(effect) for word in event}
        if not self.steps and events & {"attack", "would_summon", "summoned"} and not _about_itself(effect):
            self._unnamed_opening("attack" if "attack" in events else "summon", _other(player))
        zone, position = self._home(play.subject.card, effect)
        zone = str(play.values.get("from", zone)).lower()
        copies = [entry for _, entry in self._copies(play.subject, player)]
        used_up = play.subject.card.kind != "monster" or zone == "hand"
        entry = next((each for each in copies if not (used_up and id(each) in self._used)), None)
        entry = entry or self._assume(play.subject, player, _ZONE_WORDS.get(zone, zone), position)
        self._used.add(id(entry))
        last = self.steps[-1] if self.steps else {}
        verb = "chain" if any(word in last for word in ("activate", "chain", "trigger")) else "activate"
        step = {
            "by": player,
            play.verb or ("trigger" if effect["kind"] in ("trigger", "flip") else verb): self._name(play.subject),
        }
        if (
            verb == "activate"
            and "would_summon" in events
            and any(word in last for word in ("summon", "special", "flip"))
        ):
            step["at"] = "summon-attempt"
        elif verb == "activate" and "at" in effect and "attack" in last:
            step["at"] = _listed(effect["at"])[-1]
        option = str(play.values.get("option", ""))
        options = effect.get("options", [])
        branches = [effect, *(options[int(option) - 1 : int(option)] if option.isdecimal() else options)]
        for key, cards in play.cards.items():
            key = "cost" if key == "tribute" else key
            step[key] = [self._place_pick(each, key, branches, player, entry) for each in cards]
        self.steps.append(step | play.values)

    def _unnamed_opening(self, verb: str, player: str) -> None:
        self.placed.append((verb, player, "", ""))
        self._add(Named(Card(UNNAMED), ""), player, "monsters" if verb == "attack" else "hand")
        self.steps.append({"by": player, verb: UNNAMED})

    def _place_pick(self, named: Named, key: str, branches: list[Spec], player: str, source: dict[str, Any]) -> str:
        actions = [action for branch in branches for action in _listed(branch.get("cost" if key == "cost" else "do"))]
        if key == "cost" and any("detach" in action for action in actions):
            source.setdefault("materials", []).append(self._name(named))
            return named.card.name
        specs = [spec for branch in branches for spec in _listed(branch.get("target"))] if key == "target" else []
        spec = next(iter(specs or _selectors(actions)), {})
        place = _listed(spec.get("in", "field"))[0]
        zone = _field_zone(named.card) if place == "field" else place
        own = spec.get("of") == "you" or ("of" not in spec and (key == "cost" or place != "field"))
        words = _listed(spec.get("is"))
        position = "set" if "face-down" in words else "face-up" if "face-up" in words and zone != "monsters" else None
        position = position if place == "field" else None
        anyones = key != "cost" and spec.get("of") not in ("you", "opponent")
        return self._ensure(named, player if own else _other(player), zone, position, anyones)

    def players(self) -> dict[str, dict[str, Any]]:
        players: dict[str, dict[str, Any]] = {"A": {}, "B": {}}
        for (player, zone), entries in self.zones.items():
            players[player][zone] = entries
            if (player, zone) not in self.closed and zone != "field":
                players[player].setdefault("more", []).append(zone)
        return players


def _about_itself(effect: Spec) -> bool:
    return any("self" in event.values() for event in _events(effect))


def _selectors(actions: list[Spec]) -> Iterator[Spec]:
    """The descriptions of the cards that these actions pick."""
    for action in actions:
        for word, value in action.items():
            if word in ("then", "also", "and", "and_if_you_do", "also_after_that"):
                yield from _selectors([value])
            elif word not in ("if", "give", "impose", "with", "later", "token"):
                specs = [spec for spec in _listed(value) if isinstance(spec, dict) and "among" not in spec]
                yield from ({"in": "hand", **spec} if word == "discard" else spec for spec in specs)
