"""Turns data in the file's shape, however it was typed, into the schema's shape with official names."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from judge.cards.ruleset import rule_sets
from judge.dispute import values, words
from judge.dispute.fault import Fault, shown
from judge.dispute.limits import MAX_CARDS, MAX_STEPS, MAX_SUMMONS
from judge.dispute.loaded import Path
from judge.dispute.naming import Naming
from judge.dispute.schema import VERBS, ZONES, named
from judge.dispute.stated import read_stated
from judge.dispute.steps import suited
from judge.dispute.words import Words, read_keys

Data = dict[str, Any]
Reader = Callable[[Any, Path], Any]


class Shaper:
    """Reads one dispute: first the board, which brings the cards in, then everything that mentions them."""

    def __init__(self, naming: Naming) -> None:
        self._naming = naming
        self._player_names: dict[str, str] = {}
        self._cards_left = MAX_CARDS

    def dispute(self, data: object) -> Data:
        written = read_keys(data, words.DISPUTE_KEYS, ())
        dispute = _read(written, (), _HEADING)
        dispute["cards"] = read_stated(written.get("cards"), self._naming)
        sides = _sides(written.get("players"))
        players = {key: _read(side, ("players", key), _PLAYER) for key, side in sides.items()}
        self._player_names = {key: player["name"] for key, player in players.items() if "name" in player}
        turn = read_keys(written.get("turn"), words.TURN_KEYS, ("turn",))
        dispute["turn"] = _read(turn, ("turn",), {**_TURN, "player": self._player})
        self._fill_zones(sides, players)
        for key, side in sides.items():
            if side.get("earlier") is not None:
                players[key]["earlier"] = self._earlier(side["earlier"], ("players", key, "earlier"))
        dispute["players"] = players
        dispute["play"] = self._play(written.get("play"))
        return dispute

    def _player(self, value: object, path: Path) -> str:
        if key := words.PLAYER.get(value):
            return key
        typed = values.label(value, path)
        named = [key for key, name in self._player_names.items() if name.casefold() == typed.casefold()]
        if len(named) == 1:
            return named[0]
        if named:
            raise Fault(f"both players are called {shown(typed)}. Write A or B.", path)
        advice = Words("", ["A", "B", *self._player_names.values()]).advice(typed)
        raise Fault(f"{shown(typed)} is not a player.{advice}", path)

    def _fill_zones(self, sides: Mapping[str, Mapping[str, Any]], players: Mapping[str, Data]) -> None:
        zones = {
            (key, zone): self._entries(side[zone], ("players", key, zone))
            for key, side in sides.items()
            for zone in ZONES
            if side.get(zone) is not None
        }
        tied = []
        for (key, zone), entries in zones.items():
            if self._naming.take_official(entries):
                players[key][zone] = list(map(named, entries))
                continue
            cards: list[object] = []
            players[key][zone] = cards
            names = [entry if isinstance(entry, str) else "" for entry in entries]
            if len(names) == 1 and isinstance(sides[key][zone], str):
                entries = names = self._naming.listed(names[0])
            for index, name in self._naming.regrouped(names):
                path = ("players", key, zone, index)
                if name:
                    cards.append(named(self._naming.in_zone(name, path)))
                    continue
                placed = entries[index]
                placed["card"] = self._naming.in_zone(placed["card"], (*path, "card"))
                if "materials" in placed:
                    placed["materials"] = self._names(placed["materials"], (*path, "materials"), self._naming.in_zone)
                if "equipped_to" in placed:
                    tied.append((placed, (*path, "equipped_to")))
                    if zone == "spells":
                        placed.setdefault("position", "face-up")
                cards.append(placed)
        for placed, place in tied:
            placed["equipped_to"] = self._naming.mentioned(placed["equipped_to"], place)

    def _entries(self, value: object, path: Path) -> list[Any]:
        """A zone's entries, each a name as typed or a mapping."""
        if isinstance(value, int) and not self._naming.real(str(value)):
            raise Fault(f'`{path[-1]}` lists cards, not how many. Write "?" for each unknown one: ["?", "?"].', path)
        written = values.items(value, path)
        self._count(len(written), path)
        return [
            entry
            if type(entry) is str and self._naming.is_official(entry)
            else (self._placed if _has_keys(entry) else values.label)(entry, (*path, index))
            for index, entry in enumerate(written)
        ]

    def _count(self, cards: int, path: Path) -> None:
        self._cards_left -= cards
        if self._cards_left < 0:
            raise Fault(f"the board holds more than the limit of {MAX_CARDS:,} cards.", path)

    def _placed(self, entry: object, path: Path) -> Data:
        written = read_keys(entry, words.PLACED_KEYS, path)
        placed = _read(written, path, _PLACED)
        if "card" not in placed:
            if not placed.get("token"):
                raise Fault("this entry needs `card`, the card's name.", path)
            placed["card"] = "Token"
        if written.get("owner") is not None:
            placed["owner"] = self._player(written["owner"], (*path, "owner"))
        if "materials" in placed:
            self._count(len(values.items(placed["materials"], (*path, "materials"))), path)
        if "id" in placed:
            self._naming.add_id(placed["id"], (*path, "id"))
        self._naming.describe(placed)
        return placed

    def _names(self, value: object, path: Path, resolve: Callable[[str, Path], Any]) -> list[Any]:
        if type(value) is str and self._naming.is_official(value):
            return [resolve(value, (*path, 0))]
        names = [values.label(item, (*path, index)) for index, item in enumerate(values.items(value, path))]
        if names and isinstance(value, str):
            names = self._naming.listed(names[0])
        return [resolve(name, (*path, index)) for index, name in self._naming.regrouped(names)]

    def _mention(self, value: object, path: Path) -> str:
        return self._naming.mentioned(values.label(value, path), path)

    def _mentions(self, value: object, path: Path) -> list[str]:
        return self._names(value, path, self._naming.mentioned)

    def _declared(self, value: object, path: Path) -> str | int:
        typed = values.label(value, path)
        if _is_number(typed) and not (isinstance(value, str) and len(typed) < 5 and self._naming.real(typed)):
            return values.number(value, path)
        return words.DECLARABLE.get(typed) or self._naming.mentioned(typed, path)

    def _results(self, value: object, path: Path) -> list[str | int]:
        def chance(typed: str, place: Path) -> str | int:
            if _is_number(typed) and typed not in self._naming.cards and not self._naming.is_id(typed):
                return values.number(typed, path)
            return words.COIN.get(typed) or self._naming.mentioned(typed, place)

        if isinstance(value, str) and all(
            words.COIN.get(part) or _is_number(part.strip()) for part in value.split(",")
        ):
            value = value.split(",")
        return self._names(value, path, chance)

    def _earlier(self, value: object, path: Path) -> Data:
        readers = {**_EARLIER, "used": self._past_effects, "in_force": self._past_effects}
        earlier = _read(read_keys(value, words.EARLIER_KEYS, path), path, readers)
        if earlier.get("special_summons", 0) > earlier.get("summons", MAX_SUMMONS):
            raise Fault("`summons` counts Special Summons too, so it cannot be less than `special_summons`.", path)
        return earlier

    def _past_effects(self, value: object, path: Path) -> list[Data]:
        entries = self._naming.listed(value) if isinstance(value, str) and "," in value else values.items(value, path)
        names = ["" if _has_keys(entry) else values.label(entry, (*path, index)) for index, entry in enumerate(entries)]
        readers = {"card": self._mention, "target": self._mentions, "declare": self._declared, **_COUNTED}
        effects = []
        for index, name in self._naming.regrouped(names):
            place = (*path, index)
            written = {"card": name} if name else read_keys(entries[index], words.PAST_EFFECT_KEYS, place)
            if written.get("card") is None:
                raise Fault("this entry needs `card`, the card's name.", place)
            effects.append(_read(written, place, readers))
        return effects

    def _play(self, value: object) -> list[Data]:
        if isinstance(value, list | tuple) and len(value) > MAX_STEPS:
            raise Fault(f"`play` has more than the limit of {MAX_STEPS:,} steps.", ("play",))
        readers = {
            **_STEP,
            **dict.fromkeys(("tribute", "materials", "cost", "target", "choose"), self._mentions),
            "by": self._player,
            "declare": self._declared,
            "result": self._results,
        }
        return [self._step(step, ("play", index), readers) for index, step in enumerate(values.items(value, ("play",)))]

    def _step(self, value: object, path: Path, readers: Mapping[str, Reader]) -> Data:
        written = read_keys(value, words.STEP_KEYS, path)
        verbs = [key for key in written if key in VERBS]
        if not verbs:
            raise Fault(f"this step has no verb. Give it one of: {', '.join(VERBS)}.", path)
        if len(verbs) > 1:
            cause = f"this step has two verbs, `{verbs[0]}` and `{verbs[1]}`. Make each a step of its own."
            raise Fault(cause, (*path, verbs[1]))
        verb = verbs[0]
        if verb != "phase" and written.get("by") is None:
            raise Fault("this step does not say who plays it. Add `by: A` or `by: B`.", path)
        subject = (words.NEXT_PHASE.read if verb == "phase" else self._mention)(written[verb], (*path, verb))
        if verb == "attack" and words.DIRECT.get(written.get("target")):
            written = {**written, "target": None}
        keys = suited(verb, _read(written, path, readers), self._naming.cards.get(subject), path)
        return {"verb": verb, "subject": subject, **keys}


def _read(written: Mapping[str, Any], path: Path, readers: Mapping[str, Reader]) -> Data:
    """The keys that have a reader, read. A key with no value counts as left out."""
    read = {}
    for key, value in written.items():
        if value is not None and key in readers:
            read[key] = readers[key](value, (*path, key))
    return read


def _has_keys(entry: object) -> bool:
    return not isinstance(entry, str) and isinstance(entry, (dict, Mapping)) and not values.is_split_name(entry)


def _is_number(typed: str) -> bool:
    return typed.isascii() and typed.replace(",", "").isdigit()


def _sides(value: Any) -> dict[str, Mapping[str, Any]]:
    """Both players' keys. Players who are listed under their names are A and B in that order."""
    if value is not None and not isinstance(value, Mapping):
        raise Fault(f"`players` takes the keys A and B, but here is {shown(value)}.", ("players",))
    written = value or {}
    free = [key for key in "AB" if key not in map(words.PLAYER.get, written)]
    sides: dict[str, Mapping[str, Any]] = {}
    for typed, side in written.items():
        path = ("players", typed)
        key = words.PLAYER.get(typed)
        if key in sides:
            raise Fault(f"{shown(typed)} repeats player {key}. Keep one of them.", path)
        if key:
            sides[key] = read_keys(side, words.PLAYER_KEYS, path)
        elif words.is_key(typed):
            raise Fault(f"{shown(typed)} is not a player. Check its indentation: `players` holds A and B.", path)
        elif free and len(str(typed)) > 1 and isinstance(side, Mapping):
            sides[free.pop(0)] = {"name": typed, **read_keys(side, words.PLAYER_KEYS, path)}
        else:
            raise Fault(f"{shown(typed)} is not a player: `players` holds A and B.", path)
    return {key: sides.get(key, {}) for key in "AB"}


def _rules(value: object, path: Path) -> str:
    known = rule_sets()
    if isinstance(value, str) and value in known:
        return value
    return Words("a rule set", known, {name: f"{name} format, {name} rules" for name in known}).read(value, path)


def _counters(value: object, path: Path) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise Fault(f"`counters` takes a number for each type, as in {{Spell: 2}}, but here is {shown(value)}.", path)
    counters: dict[str, int] = {}
    for typed, count in value.items():
        name = values.label(typed, path)
        name = name.title() if name.islower() or (name.isupper() and len(name) > 3) else name
        name = re.sub(" [Cc]ounters?$", "", name)
        if name in counters:
            raise Fault(f"{shown(typed)} repeats a type of counter. Keep one of them.", (*path, typed))
        counters[name] = values.number(count, (*path, name))
    return counters


def _summons(value: object, path: Path) -> int:
    return values.number(value, path, most=MAX_SUMMONS)


def _zones(value: object, path: Path) -> list[str]:
    zones = value.split(",") if isinstance(value, str) and "," in value else values.items(value, path)
    return [words.ZONE.read(zone, (*path, index)) for index, zone in enumerate(zones)]


_HEADING: dict[str, Reader] = {"title": values.text, "notes": values.text, "rules": _rules, "partial": values.truth}
_TURN: dict[str, Reader] = {"number": values.ordinal, "phase": words.PHASE.read}
_PLAYER: dict[str, Reader] = {"name": values.label, "lp": values.number, "more": _zones}
_EARLIER: dict[str, Reader] = {"normal_summon": values.truth, "summons": _summons, "special_summons": _summons}
_COUNTED: dict[str, Reader] = {"effect": values.ordinal, "option": values.ordinal}
_PLACED: dict[str, Reader] = {
    **dict.fromkeys(("card", "id", "equipped_to"), values.label),
    **dict.fromkeys(("atk", "def", "level"), values.number),
    **dict.fromkeys(("this_turn", "token"), values.truth),
    "position": words.POSITION.read,
    "materials": lambda value, path: value,
    "counters": _counters,
    "zone": values.slot,
}
_STEP: dict[str, Reader] = {
    **_COUNTED,
    "decline": values.truth,
    "position": words.CHOSEN_POSITION.read,
    "from": words.ZONE.read,
    "at": words.WINDOW.read,
    "zone": values.slot,
}
