"""Reads `cards`: the cards whose behaviour the judge states in the dispute."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.card import ARROWS, ATTRIBUTES
from judge.catalog.personal import stated_card, text_fault
from judge.dispute import values
from judge.dispute.fault import Fault, shown
from judge.dispute.limits import TOO_DEEP, too_deep
from judge.dispute.loaded import Path
from judge.dispute.naming import Naming
from judge.dispute.words import Words, read_keys

_CARD_KEYS = Words("a stated card", ("name", "text", "effects", "stats", "ids"))
_STATS_KEYS = Words("`stats`", ("kind", "types", "attribute", "level", "rank", "arrows", "atk", "def", "scale"))
_IDS_KEYS = Words("`ids`", ("passcode", "konami"))
_KIND = Words("a kind of card", ("monster", "spell", "trap"))
_ATTRIBUTE = Words("an Attribute", ATTRIBUTES)
_ARROW = Words("a Link Arrow", ARROWS)


def read_stated(value: object, naming: Naming) -> list[dict[str, Any]]:
    """Defines each card in `naming`, and gives the entries with their official names."""
    entries = []
    for index, written in enumerate(values.items(value, ("cards",))):
        path = ("cards", index)
        entry = _entry(written, path)
        real = naming.real(entry["name"])
        if real:
            entry["name"] = real.name
        if naming.defines(entry["name"]):
            raise Fault(f"{shown(entry['name'])} is stated twice. Keep one entry.", path)
        if fault := text_fault(entry, real):
            raise Fault(f"{shown(entry['name'])}: {fault}", (*path, "text"))
        naming.define(stated_card(entry, real))
        entries.append(entry)
    return entries


def _entry(written: object, path: Path) -> dict[str, Any]:
    entry: dict[str, Any] = {}
    for typed, item in written.items() if isinstance(written, Mapping) else ():
        key = _CARD_KEYS.get(typed) or str(typed)
        if key in entry:
            raise Fault(f"{shown(typed)} repeats the key `{key}`. Keep one of them.", (*path, typed))
        if item is not None:
            entry[key] = item
    if "name" not in entry:
        raise Fault("each entry under `cards` needs a `name`, and then its `text` or its `effects`.", path)
    if too_deep(entry):
        raise Fault(TOO_DEEP, path)
    entry["name"] = values.label(entry["name"], (*path, "name"))
    if "stats" in entry:
        stats = read_keys(entry["stats"], _STATS_KEYS, (*path, "stats"))
        entry["stats"] = {key: _stat(key, item, (*path, "stats", key)) for key, item in stats.items()}
    if "ids" in entry:
        ids = read_keys(entry["ids"], _IDS_KEYS, (*path, "ids"))
        entry["ids"] = {key: values.number(item, (*path, "ids", key)) for key, item in ids.items()}
    effects = entry.get("effects", [])
    if not isinstance(effects, list) or not all(isinstance(effect, Mapping) for effect in effects):
        raise Fault("`effects` takes a list, with the keys of one effect in each item.", (*path, "effects"))
    _check_behaviour(entry, path)
    return entry


def _check_behaviour(entry: Mapping[str, Any], path: Path) -> None:
    from judge.cards import validation

    behaviour = {key: item for key, item in entry.items() if key not in ("stats", "ids", "text")}
    for problem in validation.problems(behaviour):
        raise Fault(f"{shown(entry['name'])}, {problem.place}: {problem.cause}", (*path, *problem.path))


def _stat(key: str, value: object, path: Path) -> object:
    if key == "kind":
        return _KIND.read(value, path)
    if key == "types":
        return [values.label(item, path) for item in values.items(value, path)]
    if key == "arrows":
        return [_ARROW.read(item, path) for item in values.items(value, path)]
    if value is None or value == "?":
        return None
    return _ATTRIBUTE.read(value, path) if key == "attribute" else values.number(value, path)
