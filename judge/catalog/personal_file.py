"""Reads the YAML of the judge's own `cards.yaml`, forgivingly, and knows the line of each part of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import yaml

from judge.cards.card import ATTRIBUTES
from judge.errors import InputError
from judge.mending import readings, unmasked
from judge.textfile import read_text

VERSION = 1
_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LONGEST_FILE = 1_000_000
_DEEPEST = 40
_ANY_CASE = frozenset(("version", "cards", "name", "text", "effects", "stats", "kind", "types"))
_KEYS = _ANY_CASE | {"attribute", "level", "rank", "arrows", "atk", "def", "scale"}
_SPELLINGS = {
    "kind": {kind: kind for kind in ("monster", "spell", "trap")},
    "attribute": {attribute.lower(): attribute for attribute in ATTRIBUTES},
}
_QUOTE_IT = "Check the indentation and the brackets, and put a name or text that holds `:` in single quotes."
_SHAPE = f"The file holds `version: {VERSION}`, and then `cards:` with a list of cards."


class PersonalFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.text = re.sub(r"(?m)^```\w* *$", "", read_text(path))

    def entries(self) -> list[Any]:
        data = self._parsed()
        if data is None:
            return []
        if not isinstance(data, dict) or "version" not in data:
            raise self.error(f"the version is missing. {_SHAPE}")
        if str(data["version"]) != str(VERSION):
            raise self.error(
                f"version {data['version']} is not one that this judge reads. It reads {VERSION}.", "version"
            )
        for key in data.keys() - {"version", "cards"}:
            raise self.error(f'unknown key "{key}". {_SHAPE}', key)
        if not isinstance(data.get("cards") or [], list):
            raise self.error(f"`cards` takes a list. {_SHAPE}", "cards")
        return data.get("cards") or []

    def _parsed(self) -> Any:
        if len(self.text) > _LONGEST_FILE:
            raise InputError(f"is longer than the limit of {_LONGEST_FILE:,} characters.", self.path)
        failures = []
        for reading in readings(self.text, _KEYS.__contains__):
            self.text = reading
            try:
                self._check_size()
                return self._value(yaml.compose(self.text, _LOADER))
            except yaml.MarkedYAMLError as error:
                line = error.problem_mark.line + 1 if error.problem_mark else None
                failures.append(InputError(f"broken YAML: {error.problem}. {_QUOTE_IT}", self.path, line))
            except (yaml.YAMLError, ValueError):
                failures.append(InputError(f"broken YAML, or a control character. {_SHAPE}", self.path))
        raise max(failures, key=lambda failure: failure.line or 0)

    def _check_size(self) -> None:
        depth = 0
        for event in yaml.parse(self.text, _LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else None
            if depth > _DEEPEST:
                raise InputError(f"this is nested deeper than the limit of {_DEEPEST} levels.", self.path, line)
            if isinstance(event, yaml.AliasEvent):
                raise InputError("YAML aliases (`*name`) cannot be used here. Write the value out.", self.path, line)

    def _value(self, node: Any, key: str = "") -> Any:
        if node is None:
            return None
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, key) for item in node.value]
        if isinstance(node, yaml.ScalarNode):
            text, kind = unmasked(node.value), node.tag.rpartition(":")[2]
            if key in ("atk", "def") and re.fullmatch(r"\?|\d{1,3}([,.]\d{3})", text):
                return None if text == "?" else int(re.sub("[,.]", "", text))
            if kind in ("null", "bool", "int", "float") and (key != "name" or kind == "null"):
                return yaml.safe_load(text)
            return _SPELLINGS.get(key, {}).get(text.lower(), text)
        mapping = {}
        for name_node, value in node.value:
            name = self._value(name_node)
            name = name.lower() if isinstance(name, str) and name.lower() in _ANY_CASE else name
            line = name_node.start_mark.line + 1
            if isinstance(name, list | dict):
                raise InputError("a key must be a plain word. Check the brackets here.", self.path, line)
            if name in mapping:
                raise InputError(f'the key "{name}" is repeated. Keep one of them.', self.path, line)
            mapping[name] = self._value(value, name)
        return mapping

    def error(self, cause: str, *place: object) -> InputError:
        return InputError(cause, self.path, self._line_of(place))

    def _line_of(self, place: Sequence[object]) -> int:
        node: Any = yaml.compose(self.text, _LOADER)
        line = node.start_mark.line
        for step in place:
            if isinstance(node, yaml.MappingNode):
                marked = [(key, value) for key, value in node.value if str(key.value).lower() == str(step).lower()]
            else:
                is_item = isinstance(node, yaml.SequenceNode) and isinstance(step, int)
                marked = [(item, item) for index, item in enumerate(node.value) if index == step] if is_item else []
            if not marked:
                break
            line, node = marked[0][0].start_mark.line, marked[0][1]
        return int(line) + 1
