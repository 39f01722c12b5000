"""Puts back the words that a lead-in leaves out, where only one thing can be meant."""

from __future__ import annotations

from judge.patterns import any_case, regex
from judge.reader.phrases import UnreadError, read
from judge.reader.specs import Piece
from judge.reader.tokens import masked

_THEY = {
    "they control": "your opponent controls",
    "they have": "your opponent has",
    "they would": "your opponent would",
    "their monster declares": "an opponent's monster declares",
    "an opponent activates": "your opponent activates",
    "to their hand": "to your opponent's hand",
}
_PRONOUN = regex("|".join(_THEY))
_YOU_TOO = regex(
    r"\byou (?:control|have|do not control)\b(?:(?!opponent|players?\b).)*?\b(?:and|or) (?=have |control )"
)
_IT = regex(r"(?<=\bwhile )it(?= (?:is|has) )|(?<=\bif )it(?= (?:is|has) )|(?<=\band )(?=(?:is|was|has|remains) )")
_OTHER_CARD = any_case(r"\b(?<!this )(card|monster|spell|trap|token)|\"|\b(you|opponent)\b(?!')")
_AN_OPPONENT = regex(r"\b(by )?an opponent's monster\b")
_HAS_LEFT = any_case(r"\b(sent|destroyed|banished|leaves|tributed|discarded|used|returned)\b")


def read_lead_in(lead_in: str) -> Piece:
    try:
        frame: Piece = read(lead_in, "lead-in") if lead_in else {}
    except UnreadError as error:
        if error.failure.why or (words := spelled_out(lead_in)) == lead_in:
            raise
        frame = read(words, "lead-in")
    return frame


def spelled_out(lead_in: str) -> str:
    text = masked(lead_in)
    changes: list[tuple[int, int, str]] = []
    for found in _PRONOUN.finditer(text):
        if "opponent" in text[: found.end()] and "player" not in text:
            changes.append((*found.span(), _THEY[found[0]]))
    changes += [(found.end(), found.end(), "you ") for found in _YOU_TOO.finditer(text)]
    for found in _IT.finditer(text):
        if _only_this_card(text[: found.start()], is_elided=not found[0]):
            changes.append((*found.span(), "this card" if found[0] else "this card "))
    for start, end, words in sorted(changes, reverse=True):
        lead_in = lead_in[:start] + words + lead_in[end:]
    return lead_in


def _only_this_card(before: str, is_elided: bool) -> bool:
    """A verb without a subject keeps that of the clause, whatever objects came between."""
    _, found, since = before.lower().rpartition("this card ")
    if not found or _HAS_LEFT.search(since):
        return False
    return not _OTHER_CARD.search(_AN_OPPONENT.sub("", since) if is_elided else since)
