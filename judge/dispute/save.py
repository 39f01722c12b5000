"""Writes a dispute in the file's shape, as a person would."""

from __future__ import annotations

import sys
from copy import deepcopy
from typing import Any

import yaml
from pydantic import BaseModel

from judge.dispute.schema import ZONES, Dispute, PastEffect, Placed, Player, Step

_SINGLE_WHEN_ALONE = ("target", "result")
_SMART_QUOTES = frozenset("“”„‘’")


def to_data(dispute: Dispute) -> dict[str, Any]:
    """Plain data that `load_dispute` reads back equal. Defaults are left out."""
    data = _changed(dispute, "title", "notes", "rules", "partial")
    if turn := _changed(dispute.turn):
        data["turn"] = turn
    data["players"] = {key: side for key in ("A", "B") if (side := _player(dispute.players.get(key, Player())))}
    data["play"] = [_step(step) for step in dispute.play]
    return data | _changed(dispute, "cards")


def to_yaml(dispute: Dispute) -> str:
    """The text of a file that holds this dispute."""
    data = to_data(dispute)
    if "turn" in data:
        data["turn"] = _OneLine(data["turn"])
    for side in data["players"].values():
        for key, value in side.items():
            if key in ZONES and len(value) > 1 and any(isinstance(entry, dict) for entry in value):
                side[key] = [_OneLine(entry) if isinstance(entry, dict) else entry for entry in value]
            elif isinstance(value, list | dict):
                side[key] = _OneLine(value)
    data["play"] = [_OneLine(step) for step in data["play"]]
    text: str = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=sys.maxsize)
    return "".join(letter if letter.isprintable() or letter == "\n" else f"\\U{ord(letter):08X}" for letter in text)


def _changed(model: BaseModel, *names: str) -> dict[str, Any]:
    """The fields (all, unless some are named) that differ from their defaults, under the file's keys."""
    fields = type(model).model_fields
    return {
        fields[name].alias or name: deepcopy(getattr(model, name))
        for name in names or fields
        if getattr(model, name) != fields[name].get_default(call_default_factory=True)
    }


def _player(player: Player) -> dict[str, Any]:
    data = _changed(player)
    for zone in data.keys() & ZONES:
        data[zone] = [_entry(placed) for placed in data[zone]]
    if player.earlier is not None:
        data["earlier"] = earlier = _changed(player.earlier)
        for key in earlier.keys() & {"used", "in_force"}:
            earlier[key] = [_entry(effect) for effect in earlier[key]]
    return data


def _entry(entry: Placed | PastEffect) -> str | dict[str, Any]:
    data = _singled(_changed(entry))
    return data if len(data) > 1 else entry.card


def _step(step: Step) -> dict[str, Any]:
    details = {key: value for key, value in _changed(step).items() if key not in ("verb", "subject")}
    return _changed(step, "by") | {step.verb: step.subject} | _singled(details)


def _singled(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value[0] if key in _SINGLE_WHEN_ALONE and len(value) == 1 else value for key, value in data.items()}


class _OneLine:
    def __init__(self, content: Any) -> None:
        self.content = content


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_one_line(dumper: _Dumper, value: _OneLine) -> yaml.Node:
    node: Any = dumper.represent_data(value.content)
    node.flow_style = True
    return node  # type: ignore[no-any-return]


def _represent_text(dumper: _Dumper, text: str) -> yaml.Node:
    # Loading straightens smart quotes and odd spaces; double quotes shield the first, and escapes the second.
    style = '"' if not (text.isprintable() and _SMART_QUOTES.isdisjoint(text)) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(_OneLine, _represent_one_line)
_Dumper.add_representer(str, _represent_text)
