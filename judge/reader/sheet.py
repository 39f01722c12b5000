"""A card as far as it has been read, and what its next sentence may lean on."""

from __future__ import annotations

from judge.cards.card import ACTIVATED_KINDS, Card
from judge.reader import guesses
from judge.reader.activated import Draft
from judge.reader.old import dating
from judge.reader.old.respelling import respelled
from judge.reader.phrases import Failure, reads
from judge.reader.qualifying import Qualifiers
from judge.reader.specs import Piece

STANDALONE = ("continuous", "qualifiers", "card fact", "procedure")
"""The parts of the grammar that a sentence without a colon or semicolon can be."""


class Sheet:
    def __init__(self, card: Card) -> None:
        self.card = card
        self.drafts: list[Draft] = []
        self.facts: Piece = {}
        self.failures: list[Failure] = []
        self.open: Draft | None = None
        """The activated effect that the next sentence may go on with."""
        self.header: Piece = {}
        """The last sentence, if it was unread and starts no chain."""
        self.gaining: Piece | None = None
        """What the last sentence made the coming bullets depend on."""
        self.qualifiers = Qualifiers(card, self.drafts, self.failures)
        self.old = dating.may_be_old(card)
        self.one_shot = not guesses.stays_on_field(card)

    def add(self, spec: Piece) -> Draft:
        self.drafts.append(Draft(self.card, self.failures, spec))
        return self.drafts[-1]

    def activated(self) -> list[Draft]:
        return [each for each in self.drafts if each.spec["kind"] in ACTIVATED_KINDS]

    def card_activation(self) -> Draft | None:
        return next((draft for draft in self.drafts if draft.spec["kind"] == "activation"), None)

    def respelled(self, sentence: str, *parts: str) -> str:
        """The sentence in today's words, unless it reads as it stands."""
        return respelled(sentence) if self.old and not reads(sentence, *parts) else sentence
