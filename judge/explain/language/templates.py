"""Fills the templates of `rulings/messages/language/`, whose README explains their notation."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from judge import knowledge
from judge.cards.card import Spec
from judge.cards.card import without as without


class Singular(str):
    """A noun phrase that takes a singular verb."""


class Plural(str):
    """A noun phrase that takes a plural verb."""


class Scope(NamedTuple):
    """Whom and what the words stand for."""

    you: str | None
    opponent: str | None
    named: Mapping[str, str]
    acting: Any = "you"


Filter = TypeVar("Filter", bound=Callable[..., str])
FILTERS: dict[str, Callable[..., str]] = {}

_OPTIONAL = re.compile(r"\[([^\]]*)\]")
_SLOT = re.compile(r"\{(\w+)(?:=([^:}]*))?(?::(\w+) ?([^}]*))?\}")
_PIECE = re.compile(_SLOT.pattern + r"|<([^|>]*)\|([^>]*)>")
_VOWEL_SOUND = re.compile(r'"?(?:(?!Uni|Ut|U\.)[AEIOUaeiou]|Xyz|XYZ|[FHLMNRSX][-.])')


def register(function: Filter) -> Filter:
    """Lets templates name the function after a colon."""
    FILTERS[function.__name__] = function
    return function


@cache
def section(name: str) -> dict[Any, Any]:
    wording: dict[Any, Any] = ChainMap(*knowledge.load("messages/language").values())[name]
    return wording


def listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, (list, tuple)) else [value]


def noun(text: str, plural: bool) -> str:
    return Plural(text) if plural else Singular(text)


def join(texts: Iterable[str], conjunction: str = "and") -> str:
    items = [text for text in texts if text]
    if len(items) < 2:
        return items[0] if items else ""
    return f"{', '.join(items[:-1])} {section('grammar')[conjunction]} {items[-1]}"


def literal(value: Any) -> str:
    if isinstance(value, (str, int)):
        return str(value)
    if isinstance(value, Mapping):
        return "(" + ", ".join(f"{key}: {literal(item)}" for key, item in value.items()) + ")"
    return ", ".join(map(literal, value)) if isinstance(value, (list, tuple)) else str(value)


def say(phrase: str, plural: bool = False, **slots: Any) -> str:
    """A phrase of the `grammar` section, around text that is already worded."""
    return Piece(Scope(None, None, {}), slots).fill(section("grammar")[phrase], plural=plural)


def article(text: str) -> str:
    return say("an" if _VOWEL_SOUND.match(text) else "a", noun=text)


@lru_cache(2048)
def _slots(template: str) -> tuple[str, list[list[Any]]]:
    """The text up to the first slot, then each slot's groups with the text that follows it."""
    opening, *rest = _PIECE.split(template)
    return opening, [rest[start : start + _PIECE.groups + 1] for start in range(0, len(rest), _PIECE.groups + 1)]


@lru_cache(2048)
def _keys_needed(template: str) -> list[str]:
    slots = _SLOT.finditer(_OPTIONAL.sub("", template))
    return [slot[1] for slot in slots if slot[1] != "value" and slot[2] is None]


class Piece:
    """One mapping being worded. It tracks the keys that were said, so that none is silently dropped."""

    def __init__(self, scope: Scope, spec: Spec) -> None:
        self.scope = scope
        self.spec = spec
        self.extra: dict[str, Any] = {}
        """Slots that were worded beforehand."""
        self.said: set[str] = set()

    def take(self, key: str, default: Any = None) -> Any:
        self.said.add(key)
        return self.spec.get(key, default)

    def unsaid(self) -> list[str]:
        return [key for key in self.spec if key not in self.said]

    def head(self, name: str) -> str | None:
        """The first key that the section has wording for."""
        return next((key for key in self.spec if key in section(name)), None)

    def word(self, name: str, key: str, plural: bool = False) -> str:
        """The section's wording of one key, or else the key as written."""
        value = self.take(key)
        template = self.choose(section(name).get(key), value)
        return literal({key: value}) if template is None else self.fill(template, value, plural)

    def rest(self, text: str, name: str | None = None, plural: bool = False) -> str:
        """The text, followed by every key that has not been said."""
        for key in [*(section(name) if name else ()), *self.spec]:
            if key in self.spec and key not in self.said:
                more = self.word(name, key, plural) if name else literal({key: self.take(key)})
                text += more if more[:1] in ("", ",", ";") else f" {more}"
        return text.strip()

    def fill(self, template: str, value: Any = None, plural: bool = False) -> str:
        if "[" in template:
            template = _OPTIONAL.sub(lambda part: part[1] if self._can_fill(part[1]) else "", template)
        told, slots = _slots(template)
        before = told
        for key, default, name, argument, one, many, text in slots:
            if key is None:
                told, before = told + (many if plural else one) + text, text
                continue
            item = value if key == "value" else self.extra[key] if key in self.extra else self.take(key)
            if item is None and default is not None:
                item = int(default) if default.isdigit() else default
            if name:
                item = FILTERS[name](self.scope, item, argument) if argument else FILTERS[name](self.scope, item)
            if isinstance(item, (Singular, Plural)):
                plural = isinstance(item, Plural)
            words = literal(item)
            if before[-3:] in ("a ", " a ") and _VOWEL_SOUND.match(words):
                told = f"{told[:-1]}n "
            told, before = told + words + text, text
        return told

    def _can_fill(self, template: str) -> bool:
        for key in _keys_needed(template):
            if key not in self.spec and key not in self.extra:
                return False
        return True

    def choose(self, entry: Any, value: Any) -> str | None:
        if isinstance(entry, list):
            return next((each for each in entry if self._can_fill(each)), None)
        if not isinstance(entry, dict):
            return entry if entry is not None and self._can_fill(entry) else None
        key = entry.get("_by")
        case = self.spec.get(key) if key else value
        if "_negative" in entry and _is_negative(case):
            return self.choose(entry["_negative"], value)
        if isinstance(case, (str, bool)) and case in entry and not str(case).startswith("_"):
            self.said.update(listed(key))
            return self.choose(entry[case], value)
        return self.choose(entry.get("_else"), value)


def _is_negative(number: Any) -> bool:
    if isinstance(number, Mapping):
        number = None if "plus" in number or "minus" in number else number.get("times")
    return isinstance(number, int) and number < 0


@register
def term(scope: Scope, words: Any, name: str) -> str:
    """Words as a section of fixed terms has them, joined by "or"."""
    terms = section(name)
    if words is True and any(key is True for key in terms):
        return str(terms[words])
    said = (
        terms.get(word, str(word)) if isinstance(word, str) or type(word) is int else literal(word)
        for word in listed(words)
    )
    return join(said, "or")


@register
def quoted(scope: Scope, names: Any) -> str:
    return join((say("quoted", text=name) for name in listed(names)), "or")


@register
def all_terms(scope: Scope, words: Any, name: str) -> str:
    return join(term(scope, word, name) for word in listed(words))
