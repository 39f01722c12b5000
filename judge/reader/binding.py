"""Works out what "it", "that monster" and "other" point at, and refuses where more than one thing could be meant."""

from __future__ import annotations

from typing import Any

from judge.cards.card import Card
from judge.reader.phrases import UnreadError
from judge.reader.specs import Piece, action_of, listed, nested, without

_CARD_VERBS = (
    "destroy", "send", "banish", "to_hand", "to_deck", "special_summon", "discard", "tribute", "set", "reveal",
    "change_position", "take_control", "attach", "equip", "add_counters",
)  # fmt: skip
_MAKES_CARDS = ("draw", "token", "summon")
_NAMES = ("name", "archetype", "counter", "token", "name_becomes")


class Binder:
    """Goes through one effect in reading order."""

    def __init__(self, card: Card, about: list[str]) -> None:
        self.card = card
        self.places: list[list[str]] = []
        """Where the words so far say that this card is."""
        self._earlier = list(dict.fromkeys(about))
        """What the condition and the cost spoke of."""
        self._recent: list[str] = []
        """What the target and the resolution spoke of, which comes first."""
        self._targets: list[Piece] = []
        self._done: list[Piece] = []
        self._paid: list[Piece] = []
        self._makers: dict[str, Piece] = {}
        self._subject: Any = None

    def plain(self, value: Any) -> Any:
        """A copy of the value, with its back-references replaced."""
        if isinstance(value, dict):
            return {key: each if key in _NAMES else self.plain(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.plain(each) for each in value]
        if isinstance(value, str) and value.startswith("self@"):
            self.places.append(value.removeprefix("self@").split("/"))
            return "self"
        return self._referent(value[1:]) if isinstance(value, str) and value.startswith("?") else value

    def static(self, static: Piece) -> Piece:
        scope = self.plain(static.get("to"))
        self._subject = scope and (scope if isinstance(scope, str) else "holder")
        bound: Piece = self.plain(static)
        self._subject = None
        return bound

    def cost(self, action: Piece) -> Piece:
        bound = self._action(action)
        for cards in _objects(bound):
            self._mention(self._earlier, cards if isinstance(cards, str) else "paid")
            self._paid.append(bound)
        return bound

    def targets(self, selectors: list[Piece]) -> list[Piece]:
        self._targets = [self.plain(each) for each in selectors]
        self._recent = ["target"] if selectors else []
        return self._targets

    def step(self, step: Piece) -> Piece:
        action = action_of(step)
        # "If you control X, it gains ..." could mean X.
        if "if" in action and "?it" in nested(without(action, "if")) and "target" not in self._recent:
            raise UnreadError("back-reference", "after an if")
        bound = self._action(action)
        for cards in _objects(bound):
            word = cards if isinstance(cards, str) else cards.get("among")
            self._mention(self._recent, "target" if word == "that target" else word or self._name_for(bound))
        if any(verb in bound for verb in _MAKES_CARDS):
            self._mention(self._recent, self._name_for(bound))
        if "negate" in bound and not (bound["negate"] == "attack" and self._targets):
            self._mention(self._recent, "attacker" if bound["negate"] == "attack" else "that card")
        self._done.append(bound)
        return bound if action is step else {next(iter(step)): bound}

    def _name_for(self, action: Piece) -> str:
        name = f"picked {len(self._done) + 1}"
        self._makers[name] = action
        return name

    def _mention(self, among: list[str], word: str) -> None:
        if word not in among and word != "them" and not (word == "chosen" and self._makers):
            among.append(word)

    def _action(self, action: Piece) -> Piece:
        bound: Piece
        if "later" in action:
            return {**action, "do": [self._action(each) for each in action["do"]]}
        if "give" in action:
            bound = self.plain(without(action, "give"))
            bound = {"give": self._given(action["give"], bound["to"]), **bound}
        else:
            bound = self.plain(without(action, "needs_own", "needs_spell"))
        if "that card" in (bound.get("to_hand"), bound.get("to_deck")):
            raise UnreadError("action", "the engine cannot return a card that is on the chain")
        for cards in _objects(bound):
            if action.get("needs_own") and not self._is_own(cards):
                raise UnreadError("back-reference", "another player's card to your hand or Deck")
            if action.get("needs_spell") and not self._is_spell_or_trap(cards):
                raise UnreadError("action", "Setting what may be a monster")
        return bound

    def _given(self, static: Piece, cards: Any) -> Any:
        """In "it gains ATK equal to its DEF", "its" is the recipient, unless another card is in play."""
        if "?it" in nested(static) and {*self._recent, *self._earlier} - {"self"} and cards == "self":
            return self.plain(static)
        self._subject = cards if isinstance(cards, str) else "holder"
        bound = self.plain(static)
        self._subject = None
        return bound

    def _described(self, cards: Any) -> list[Piece]:
        return self._targets if cards in ("target", "that target") else [cards] if isinstance(cards, dict) else []

    def _is_own(self, cards: Any) -> bool:
        described = self._described(cards)
        return cards == "self" or (bool(described) and all(each.get("of") == "you" for each in described))

    def _is_spell_or_trap(self, cards: Any) -> bool:
        if cards == "self":
            return self.card.kind != "monster"
        described = self._described(cards)
        return bool(described) and all(
            each.get("of") == "you" and {"spell", "trap", "spell/trap"} & set(each.get("is", ())) for each in described
        )

    def _referent(self, word: str) -> str:
        if word == "other":
            if {*self._recent, *self._earlier} - {"self"}:
                raise UnreadError("back-reference", "other than what")
            return "self"
        if word in ("target", "that target"):
            return self._only([word] if self._targets else [], word)
        if word == "its materials":
            return self._only([word] if self._referent("it") == "self" else [], word)
        if word == "tributed":
            return self._only(["paid" for each in self._paid if "tribute" in each and len(self._paid) == 1], word)
        if word == "destroyed":
            if self._done and "destroy" in self._done[-1]:
                return "them"
            return self._only(["those cards"] if "those cards" in self._earlier and not self._recent else [], word)
        if word == "opponent's":
            theirs = [each for each in self._targets if each.get("of") == "opponent"]
            if self._targets:
                return self._only(["target"] if len(theirs) == len(self._targets) == 1 else [], word)
            return self._only([each for each in self._earlier if each in ("opposing monster", "attacker")], word)
        if word == "it" and self._subject:
            return str(self._subject)
        spoken = (self._recent, self._earlier)
        tiers = spoken if word == "it" else [[each for each in tier if each != "self"] for tier in spoken]
        return self._named(self._only(tiers[0] or tiers[1], word))

    def _named(self, word: str) -> str:
        if (maker := self._makers.get(word)) is None:
            return word
        if maker is self._done[-1]:
            return "them"
        if "draw" in maker or any("as" in each and each is not maker for each in self._done):
            raise UnreadError("back-reference", "too far back")
        maker["as"] = "chosen"
        return "chosen"

    def _only(self, candidates: list[str], word: str) -> str:
        if len(candidates) != 1:
            raise UnreadError("back-reference", f"{word}: {' or '.join(candidates) or 'nothing'}")
        return candidates[0]


def _objects(action: Piece) -> list[Any]:
    if "give" in action:
        return listed(action["to"])
    return [each for verb in _CARD_VERBS for each in listed(action.get(verb))]
