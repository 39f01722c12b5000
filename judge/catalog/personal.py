"""Cards whose behaviour the judge states: in a dispute, or for every command in `cards.yaml` in the data folder."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from judge.cards.card import ATTRIBUTES, Card, Spec, card_from_entry
from judge.errors import InputError
from judge.home import data_folder
from judge.textfile import read_text

VERSION = 1
_FIELD_OF = {"def": "defense"}
_LONGEST_TEXT = 3000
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


def stated_card(entry: Spec, real: Card | None) -> Card:
    """The real card, if there is one, with whatever the entry states in place of its own."""
    card = card_from_entry({key: value for key, value in entry.items() if key != "text"}, "stated")
    if real is not None:
        fields = [_FIELD_OF.get(key, key) for key in entry.get("stats", {})] + ["behaviour", "origin"]
        card = real._replace(**{field: getattr(card, field) for field in fields})
    if "text" not in entry:
        return card
    from judge.reader import read_card

    # The reader takes a Normal Monster's text for flavour.
    types = tuple("Effect" if card.kind == "monster" and word == "Normal" else word for word in card.types)
    read = read_card(card._replace(text=entry["text"], types=types))
    return read._replace(behaviour={**read.behaviour, **card.behaviour}, origin="stated")


def text_fault(entry: Spec, real: Card | None) -> str | None:
    """What is wrong with an entry's `text`, or keeps it from being a card of a known kind."""
    has_kind = entry.get("stats", {}).get("kind") or (real and real.kind)
    if "text" not in entry:
        return "`stats` needs a `kind`: monster, spell or trap." if entry.get("stats") and not has_kind else None
    if not isinstance(entry["text"], str) or not entry["text"].strip():
        return "`text` takes the card's text, in quotes if it holds a colon."
    if len(entry["text"]) > _LONGEST_TEXT:
        return f"`text` is longer than the limit of {_LONGEST_TEXT} characters."
    if "effects" in entry:
        return "give `text` or `effects`, not both."
    if not has_kind:
        return "`text` needs the kind of card too, as in `stats: {kind: trap, types: [Normal]}`."
    return None


def personal_cards(real_card: Callable[[str], Card | None]) -> dict[str, tuple[Spec, Card | None]]:
    """Each entry of `cards.yaml` with the real card that it restates, by official name."""
    path = data_folder() / "cards.yaml"
    if not path.is_file():
        return {}
    file = _File(str(path))
    cards: dict[str, tuple[Spec, Card | None]] = {}
    for index, entry in enumerate(file.entries()):
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or not entry["name"].strip():
            raise file.error("each card needs a `name`, and then its `text` or its `effects`.", "cards", index)
        real = real_card(entry["name"])
        name = real.name if real else entry["name"].strip()
        if name in cards:
            raise file.error(f'"{name}" is stated twice. Keep one entry.', "cards", index)
        file.check(entry, index, real)
        cards[name] = {**entry, "name": name}, real
    return cards


def _loader() -> Any:
    import yaml

    return getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _File:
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
        import yaml

        from judge.mending import readings

        if len(self.text) > _LONGEST_FILE:
            raise InputError(f"is longer than the limit of {_LONGEST_FILE:,} characters.", self.path)
        failures = []
        for reading in readings(self.text, _KEYS.__contains__):
            self.text = reading
            try:
                self._check_size()
                return self._value(yaml.compose(self.text, _loader()))
            except yaml.MarkedYAMLError as error:
                line = error.problem_mark.line + 1 if error.problem_mark else None
                failures.append(InputError(f"broken YAML: {error.problem}. {_QUOTE_IT}", self.path, line))
            except (yaml.YAMLError, ValueError):
                failures.append(InputError(f"broken YAML, or a control character. {_SHAPE}", self.path))
        raise max(failures, key=lambda failure: failure.line or 0)

    def _check_size(self) -> None:
        import yaml

        depth = 0
        for event in yaml.parse(self.text, _loader()):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            line = event.start_mark.line + 1 if event.start_mark else None
            if depth > _DEEPEST:
                raise InputError(f"this is nested deeper than the limit of {_DEEPEST} levels.", self.path, line)
            if isinstance(event, yaml.AliasEvent):
                raise InputError("YAML aliases (`*name`) cannot be used here. Write the value out.", self.path, line)

    def _value(self, node: Any, key: str = "") -> Any:
        import yaml

        from judge.mending import unmasked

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

    def check(self, entry: Spec, index: int, real: Card | None) -> None:
        from judge.cards import validation

        name = entry["name"]
        for problem in validation.problems({key: value for key, value in entry.items() if key != "text"}):
            raise self.error(f'"{name}", {problem.place}: {problem.cause}', "cards", index, *problem.path)
        if "text" not in entry and "effects" not in entry:
            raise self.error(f'"{name}" needs its `text` or its `effects` (`effects: []` for none).', "cards", index)
        if fault := text_fault(entry, real):
            raise self.error(f'"{name}": {fault}', "cards", index, "text")

    def error(self, cause: str, *place: object) -> InputError:
        return InputError(cause, self.path, self._line_of(place))

    def _line_of(self, place: Sequence[object]) -> int:
        import yaml

        node: Any = yaml.compose(self.text, _loader())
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
