"""Parser combinators that return every reading.

A `Part` of the grammar is a set of phrases, each with a function that builds its meaning. In a phrase:

    word            that token, in lower case
    {a b|c}         either wording
    [a b|c]         either wording, or nothing
    [=a b]          the same, passing True or None
    <part>          another part, passing its meaning (None where it stands in brackets that were left out)
    <part*>         any number of them, passing a list

A builder returns None to refuse a reading, and never changes its arguments. No phrase may begin with its own part.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from judge.reader.tokens import Tokens

Builder = TypeVar("Builder", bound=Callable[..., Any])
Readings = list[tuple[int, Any]]
"""Each is where the reading ends, and what it means."""

PARTS: dict[str, Part] = {}
_SYMBOL = re.compile(r"<[^>]+>|\[=|[\[\]{}|]|[^\s\[\]{}|<]+")


class _Use(NamedTuple):
    part: str
    repeated: bool


class _Choice(NamedTuple):
    wordings: list[list[_Element]]
    optional: bool
    flag: bool


_Element = str | _Use | _Choice
_Phrase = tuple[list[_Element], Any]


class Part:
    def __init__(self, name: str, token: Callable[[str], Any] | None = None) -> None:
        """`token` reads a single token of an open class, such as a number."""
        assert name not in PARTS, name
        PARTS[name] = self
        self.name, self.token = name, token
        self.phrases: list[tuple[str, Any]] = []
        self._by_first_word: dict[str | None, list[_Phrase]] | None = None

    def add(self, phrase: str, meaning: Any) -> None:
        """`meaning` is the meaning itself, or a function of the phrase's parts."""
        self.phrases.append((phrase, meaning))
        self._by_first_word = None

    def add_all(self, phrases: Mapping[str, Any]) -> Part:
        for phrase, meaning in phrases.items():
            self.add(phrase, meaning)
        return self

    def phrase(self, phrase: str) -> Callable[[Builder], Builder]:
        def register(builder: Builder) -> Builder:
            self.add(phrase, builder)
            return builder

        return register

    def starting_with(self, word: str) -> list[_Phrase]:
        if self._by_first_word is None:
            index: dict[str | None, list[_Phrase]] = {None: []}
            for phrase, meaning in self.phrases:
                for elements in _compile(iter(_SYMBOL.findall(phrase))):
                    first = _first_words(elements)
                    for key in {None} if None in first else first:
                        index.setdefault(key, []).append((elements, meaning))
            self._by_first_word = index
        return self._by_first_word.get(word, []) + self._by_first_word[None]


def _compile(symbols: Iterator[str]) -> list[list[_Element]]:
    wordings: list[list[_Element]] = [[]]
    for symbol in symbols:
        if symbol in ("]", "}"):
            break
        if symbol == "|":
            wordings.append([])
        elif symbol in ("[", "[=", "{"):
            wordings[-1].append(_Choice(_compile(symbols), symbol != "{", symbol == "[="))
        elif symbol[0] == "<":
            wordings[-1].append(_Use(symbol.strip("<*>"), symbol.endswith("*>")))
        else:
            wordings[-1].append(symbol)
    return wordings


def _first_words(elements: list[_Element]) -> set[str | None]:
    """None stands for any word."""
    if not elements or isinstance(first := elements[0], _Use):
        return {None}
    if isinstance(first, str):
        return {first}
    words = {word for wording in first.wordings for word in _first_words(wording)}
    return words | _first_words(elements[1:]) if first.optional else words


def _width(elements: list[_Element]) -> int:
    """How many meanings these elements pass on."""
    return sum(
        1 if isinstance(each, _Use) else each.flag + _width(each.wordings[0])
        for each in elements
        if not isinstance(each, str)
    )


class Parse:
    """One stretch of text being read."""

    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.reached = 0
        """The first token that no phrase could get past."""
        self._words = (*tokens, "")
        self._memo: dict[tuple[str, int], Readings] = {}

    def whole(self, part: str) -> list[Any]:
        """The distinct meanings of all the tokens as this part."""
        return [meaning for end, meaning in self._read(part, 0) if end == len(self.tokens)]

    def _read(self, name: str, start: int) -> Readings:
        if (known := self._memo.get((name, start))) is not None:
            return known
        part, word = PARTS[name], self._words[start]
        found: Readings = []
        if part.token and word and (meaning := part.token(word)) is not None:
            found.append((start + 1, meaning))
            self.reached = max(self.reached, start + 1)
        for elements, build in part.starting_with(word):
            for end, passed in self._match(elements, start):
                meaning = build(*passed) if callable(build) else build
                if meaning is not None and (end, meaning) not in found:
                    found.append((end, meaning))
        self._memo[name, start] = found
        return found

    def _match(self, elements: list[_Element], start: int) -> Readings:
        states: Readings = [(start, ())]
        for element in elements:
            if isinstance(element, str):
                states = [(at + 1, passed) for at, passed in states if self._words[at] == element]
                for at, _ in states:
                    self.reached = max(self.reached, at)
            else:
                states = [(end, passed + more) for at, passed in states for end, more in self._step(element, at)]
            if not states:
                break
        return states

    def _step(self, element: _Use | _Choice, start: int) -> Readings:
        if isinstance(element, _Choice):
            flag = (True,) if element.flag else ()
            found = [(end, flag + more) for each in element.wordings for end, more in self._match(each, start)]
            return [*found, (start, (None,) * _width([element]))] if element.optional else found
        if not element.repeated:
            return [(end, (meaning,)) for end, meaning in self._read(element.part, start)]
        runs: Readings = [(start, [])]
        for at, meanings in runs:
            runs.extend((end, [*meanings, each]) for end, each in self._read(element.part, at) if end > at)
        return [(end, (meanings,)) for end, meanings in runs]


def same(meaning: Any) -> Any:
    """The builder of a phrase that means what its one part means."""
    return meaning
