"""Checks a card's entry against the vocabulary, so that the engine only meets what it can run."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from judge.cards import vocabulary
from judge.cards.card import Spec
from judge.cards.vocabulary import NUMBER_RANGES, PLAIN_SHAPES, Shape
from judge.spelling import did_you_mean

Path = tuple[str | int, ...]

_MOST_LISTED = 12
_LONGEST_QUOTE = 60
_PLAIN_NAMES = {"text": "text", "flag": "true or false", "true": "true", "description": "a word such as monster"}
_BECOMES_TEXT = ("attribute_becomes", "type_becomes", "name_becomes")

_READ_BY = {
    "negated": "negatable",
    "mark": "marked",
    "original_atk_becomes": "original_atk",
    "original_def_becomes": "original_def",
}


class Problem(NamedTuple):
    cause: str
    path: Path

    @property
    def place(self) -> str:
        """The path as a judge would count it: `effects 2 > do 1 > destroy`."""
        return "".join(f" {each + 1}" if isinstance(each, int) else f" > {_clean(each)}" for each in self.path)[3:]


def problems(entry: Spec) -> list[Problem]:
    """Everything that is wrong with an entry of a cards file, with paths that start inside the entry."""
    names = {value for key, value, _ in _every_key(entry, ()) if key == "as" and isinstance(value, str)}
    return list(_Checker(names).check(entry, "card", ())) or [*_undeclared(entry), *_circular(entry)]


def _clean(value: object) -> str:
    text = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return "nothing" if value is None else str(value).lower()
    if isinstance(value, list | Mapping):
        return "a list" if isinstance(value, list) else "keys and values"
    return f'"{_clean(value)}"'


def _hint(typed: object, words: list[str]) -> str:
    listing = f" Use one of: {', '.join(words)}." if len(words) <= _MOST_LISTED else " docs/cards.md lists the words."
    return did_you_mean(str(typed), words) or listing


def _every_key(value: Any, path: Path) -> Iterator[tuple[Any, Any, Path]]:
    items = value.items() if isinstance(value, Mapping) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        yield key, item, (*path, key)
        yield from _every_key(item, (*path, key))


def _undeclared(entry: Spec) -> Iterator[Problem]:
    """`declared` needs a declaration of the right sort in its own effect."""
    for key, value, path in _every_key(entry, ()):
        becomes = value == "declared" and str(key).endswith("_becomes")
        if not becomes and key != "declared":
            continue
        effect: Any = entry if "effects" in path[:3] else {}
        for step in path[: path.index("effects") + 2] if effect else ():
            effect = effect[step]
        declared = next((what for word, what, _ in _every_key(effect, ()) if word == "declare"), None)
        if declared is None or effect["kind"] == "continuous":
            yield Problem("`declared` needs a `declare` in the same activated effect.", path)
        elif becomes and key not in _BECOMES_TEXT and not all(isinstance(each, int) for each in declared):
            yield Problem(f"`{key}: declared` needs `declare` to list numbers.", path)


def _circular(entry: Spec) -> Iterator[Problem]:
    """A static that is worked out afresh from the board cannot depend on its own result."""
    for key, _, path in _every_key(entry, ()):
        if key not in _READ_BY or not {"apply", "impose"}.intersection(path[-3:-1]):
            continue
        static: Any = entry
        for step in path[:-1]:
            static = static[step]
        reader = _READ_BY[key]
        if any(
            inner == reader or (key == "negated" and isinstance(value, str) and reader in value.lower())
            for inner, value, _ in _every_key(static, ())
        ):
            yield Problem(f"`{key}` cannot depend on `{reader}`, which it changes.", path)


def _singles(takes: str, lists: list[str]) -> list[str]:
    """The shapes that one value may have. Those that a list's items may have are added to `lists`."""
    names = []
    for choice in vocabulary.choices(takes):
        if choice.listed:
            lists.append(choice.name)
        if choice.single:
            alias = choice.name not in PLAIN_SHAPES and vocabulary.shape(choice.name).alias
            names += _singles(alias, lists) if alias else [choice.name]
    return names


def _suits(value: object, name: str) -> bool:
    """Whether the value is of the right sort for the shape, whatever it holds."""
    if name in NUMBER_RANGES:
        return type(value) is int
    if name in PLAIN_SHAPES:
        return {"flag": isinstance(value, bool), "true": value is True, "anything": True}.get(
            name, isinstance(value, str) and bool(value.strip())
        )
    return isinstance(value, str if vocabulary.shape(name).words else Mapping)


def _expected(name: str) -> str:
    if name in PLAIN_SHAPES:
        return _PLAIN_NAMES.get(name, "a whole number")
    shape = vocabulary.shape(name)
    if shape.words:
        return f"a word such as {next(iter(shape.words))}"
    return f"keys such as `{next(iter({**shape.leads, **shape.keys}))}`" if not shape.values else "keys and values"


def _known_keys(shape: Shape) -> list[str]:
    return [*shape.leads, *shape.keys, *shape.beside]


class _Checker:
    def __init__(self, names: set[str]) -> None:
        self._names = sorted(names)

    def check(self, value: Any, takes: str, path: Path) -> Iterator[Problem]:
        lists: list[str] = []
        singles = _singles(takes, lists)
        if isinstance(value, list) and lists:
            if not value and path[-1] != "effects":
                yield Problem("this list is empty. Fill it or leave it out.", path)
            for index, item in enumerate(value):
                yield from self.check(item, " | ".join(lists), (*path, index))
            return
        suiting = [name for name in singles if _suits(value, name)]
        if not suiting:
            expected = dict.fromkeys([*map(_expected, singles), *(["a list"] if lists and not singles else [])])
            yield Problem(f"expected {' or '.join(expected)}, but found {_shown(value)}.", path)
        elif isinstance(value, Mapping) and suiting != ["anything"]:
            shapes = {name: vocabulary.shape(name) for name in suiting}
            name, shape = max(shapes.items(), key=lambda each: _likeness(value, each[1]))
            yield from self._free_keys(value, shape, path) if shape.values else self._keys(value, name, shapes, path)
        elif cause := self._scalar(value, suiting):
            yield Problem(cause, path)

    def _scalar(self, value: Any, names: list[str]) -> str | None:
        if names[0] in NUMBER_RANGES:
            least, most = NUMBER_RANGES[names[0]]
            return None if least <= value <= most else f"the number must be from {least} to {most}."
        if names == ["description"]:
            return _description(value)
        if any(name in PLAIN_SHAPES for name in names):
            return None
        shapes = [vocabulary.shape(name) for name in names]
        words = [word for shape in shapes for word in (*shape.words, *(self._names if shape.open else ()))]
        return None if value in words else f"{_shown(value)} is not a word that can stand here.{_hint(value, words)}"

    def _free_keys(self, spec: Spec, shape: Shape, path: Path) -> Iterator[Problem]:
        for key, value in spec.items():
            if re.fullmatch(shape.key_pattern, str(key)):
                yield from self.check(value, shape.values, (*path, str(key)))
            else:
                yield Problem(f"{_shown(key)} is not a possible result.", (*path, str(key)))

    def _keys(self, spec: Spec, name: str, shapes: Mapping[str, Shape], path: Path) -> Iterator[Problem]:
        """Checks the mapping as the shape `name`. Spellings are offered from every shape that could stand here."""
        shape = shapes[name]
        leads = [key for key in spec if key in shape.leads]
        known = _known_keys(shape)
        for key in (strangers := [key for key in spec if key not in known]):
            spellings = [each for other in shapes.values() for each in _known_keys(other) if each != key]
            yield Problem(f"{_shown(key)} is not a key of {_a(name)}.{_hint(key, spellings)}", (*path, str(key)))
        if strangers:
            return
        if shape.leads and not leads:
            yield Problem(f"{_a(name)} needs a leading word, such as `{next(iter(shape.leads))}`.", path)
            return
        if len(leads) > 1 and not shape.several:
            yield Problem(f"`{leads[0]}` and `{leads[1]}` each need an item of their own.", (*path, leads[1]))
            return
        if shape.filled and not spec:
            yield Problem(f"{_a(name)} needs {' or '.join(f'`{key}`' for key in shape.keys)}.", path)
        allowed = shape.keys_with(leads)
        for key, value in spec.items():
            if key in allowed:
                yield from self.check(value, allowed[key], (*path, key))
            else:
                yield Problem(f"`{key}` does not go with `{leads[0]}`.", (*path, key))
        for owner, group in _needs(spec, name, shape, leads):
            if not any(key in spec for key in group):
                wanted = " or ".join(f"`{key}`" for key in group if key != "unread")
                yield Problem(f"{owner} needs {wanted}.", path)


def _likeness(spec: Spec, shape: Shape) -> int:
    known = _known_keys(shape)
    return sum(key in known for key in spec)


def _needs(spec: Spec, name: str, shape: Shape, leads: list[str]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each group of keys of which one must be present, with what asks for it."""
    yield from ((_a(name), (key,)) for key in shape.required)
    yield from ((f"`{lead}`", group) for lead in leads for group in shape.leads[lead].needs)
    for key, value in spec.items():
        named = vocabulary.shapes().get(shape.keys[key].takes) if key in shape.keys else None
        if named and isinstance(value, str) and value in named.words:
            yield from ((f"`{key}: {value}`", group) for group in named.words[value].needs)


def _a(name: str) -> str:
    return f"an {name}" if name[0] in "aeiou" else f"a {name}"


def _description(word: str) -> str | None:
    states, printed = list(vocabulary.shape("state").words), vocabulary.printed_words()
    alternatives = word.lower().removeprefix("non-").split("/")
    for each in alternatives:
        if each not in states and each not in map(str.lower, printed):
            return f"{_shown(each)} is not a word for a card.{_hint(each, states + printed)}"
    if len({each in states for each in alternatives}) > 1:
        return f"{_shown(word)} joins a state to a printed word. Write the alternatives under `any`."
    return None
