"""The readable conditions of an unread sentence. While one is false, the sentence does nothing."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.cards.card import Card
from judge.patterns import regex
from judge.reader.binding import Binder
from judge.reader.phrases import UnreadError, read
from judge.reader.specs import Piece, has_key
from judge.reader.tokens import masked

_POSITION = regex(r"(?:while in )?(attack|defense) position: ")
# With any of these, a condition may be longer than it looks, or may govern only part of the sentence.
_OPEN_ENDED = regex(
    r", (and/)?or |\botherwise\b|\. |[,;] (also|and|but),? (if|while|when|during|each|once|at)\b"
    r"|\b(only\b.*|except |even )(while|as long as|unless)"
)
_STATE = regex(
    r"(while|as long as) |if (you (control|have)|there (is|are)|this card (has|was)"
    r"|your (opponent (controls|has)|lp)|\")"
)
_OPENER = regex(r"(once per turn|while|as long as|if|when|each time|during)\b")
_GOES_ON = regex(r"except|other than|unless|even|including|instead|but|nor|that|which|with|whose|and")
_TRAILING = regex(r"(?:(?!\b(?:and|also|or|but|that|until|for|to)\b).)*?,? ((?:while|as long as|unless) [^,]*)")
_NAMED_SUBJECT = regex(
    r"([^,]*\"[^,]*? (?:you control|on the field)) (?:gains?|loses?|cannot|can|are|is|becomes?|must) "
    r"(?!.*\b(also|and|but) (?!they|it|cannot|can|are|is|def)\b)"
)
_MOMENTARY = ("just_happened", "phase_just_began", "battle_at", "this_effect", "set_off_by", "at_activation", "may")


def gate(card: Card, sentence: str) -> list[Piece]:
    """Conditions without which the sentence cannot apply while its card is on the field."""
    text = masked(sentence).lower().removesuffix(".")
    if len(text) != len(sentence.removesuffix(".")):
        return []
    if card.kind == "monster" and (label := _POSITION.match(text)):
        return [{"exists": {"among": "self", "is": [f"{label[1]} position"]}}]
    if _OPEN_ENDED.search(text):
        return []
    found = [each for start, end in _provisos(text) for each in _conditions(card, sentence[start:end])]
    if subject := _NAMED_SUBJECT.match(text):
        found += _present(card, sentence[: subject.end(1)])
    return [each for at, each in enumerate(found) if each not in found[:at]]


def _provisos(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for comma in re.finditer(", ", text):
        if not _OPENER.match(text, start):
            break
        if _STATE.match(text, start) and not _GOES_ON.match(text, comma.end()):
            yield start, comma.start()
        start = comma.end()
    if not start and ":" not in text and (trailing := _TRAILING.fullmatch(text)):
        yield trailing.span(1)


def _conditions(card: Card, words: str) -> list[Piece]:
    binder = Binder(card, [])
    try:
        frame = read(words, "proviso")
        conditions: list[Piece] = binder.plain(frame.get("if", []))
    except UnreadError:
        return []
    on_the_field = frame.keys() <= {"if", "about"} and not binder.places
    return conditions if on_the_field and not has_key(conditions, *_MOMENTARY) else []


def _present(card: Card, words: str) -> list[Piece]:
    try:
        cards = Binder(card, []).plain(read(words, "bearer"))
    except UnreadError:
        return []
    return [{"exists": cards}] if isinstance(cards, dict) and has_key(cards, "name", "archetype") else []
