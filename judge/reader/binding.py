"""Works out what "it", "that monster" and "other" point at, and refuses where more than one thing could be meant."""

from __future__ import annotations

import json
from typing import Any

from judge.cards.card import Card
from judge.reader.phrases import UnreadError
from judge.reader.specs import Piece, action_of, has_key, listed, nested, without

_CARD_VERBS = (
    "destroy", "send", "banish", "to_hand", "to_deck", "special_summon", "discard", "tribute", "set", "reveal",
    "put_face_up", "normal_summon", "choose", "change_position", "take_control", "attach", "equip", "add_counters",
)  # fmt: skip
_MAKES_CARDS = ("draw", "token", "summon")
_REMOVING = ("destroy", "send", "banish", "to_hand", "to_deck", "discard", "tribute", "attach")
_PLACING = ("special_summon", "token", "summon", "set", "put_face_up", "normal_summon")
_FOR_THE_FIELD = ("give", "change_position", "destroy", "banish", "add_counters")
_TARGETS = ("target", "that target", "first target", "second target")
_NAMES = ("mentions", "name", "archetype", "counter", "token", "name_becomes")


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
        self._removed: set[str] = set()
        """What the resolution has taken off the field."""
        self._wants_field = False

    def for_an_option(self) -> Binder:
        """A binder that knows what the words before the bullets spoke of."""
        binder = Binder(self.card, self._earlier)
        binder._recent, binder._targets, binder._paid = list(self._recent), self._targets, list(self._paid)
        return binder

    def plain(self, value: Any) -> Any:
        """A copy of the value, with its back-references replaced."""
        if isinstance(value, dict):
            monsters = self.card.kind != "monster" and "monster" in listed(value.get("is"))
            if monsters and value.get("except") == "?other" and (self._recent or set(self._earlier) - {"self"}):
                # A Spell or Trap is no monster, so "other monsters" are those beside the one just spoken of.
                value = {**value, "except": "?that"}
            return {key: each if key in _NAMES else self.plain(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.plain(each) for each in value]
        if isinstance(value, str):
            value = str(value)  # A duration sheds the note of where it stood.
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
        bound = [self.plain(each) for each in selectors]
        if bound:
            self._targets, self._recent = bound, ["target"]
        return bound

    def step(self, step: Piece) -> Piece:
        action = without(action_of(step), "after_showing", "after_set")
        if self._done and has_key(self._done[-1].get("impose"), "to") and "?it" in nested(action):
            raise UnreadError("back-reference", "it: the cards that a lingering effect covers")
        # "If you control X, it gains ..." could mean X.
        if "?it" in nested(without(action, "if")) and "target" not in self._recent and _names_a_card(action.get("if")):
            raise UnreadError("back-reference", "after an if")
        self._wants_field = next(iter(action)) in _FOR_THE_FIELD
        bound = self._action(action)
        self._wants_field = False
        for cards in _objects(bound):
            word = self._word_for(cards, bound)
            self._mention(self._recent, word)
            if next(iter(bound)) in _REMOVING and not (bound.get("optional") or "if" in bound):
                self._removed.add(word)
            elif next(iter(bound)) in _PLACING:
                self._removed.discard(word)
        picks = any(isinstance(each, dict) and "among" not in each for each in _objects_within(bound))
        if any(verb in bound for verb in _MAKES_CARDS) or ("one_of" in bound and picks):
            self._mention(self._recent, self._name_for(bound))
        if "negate" in bound and not (bound["negate"] == "attack" and self._targets):
            self._mention(self._recent, "attacker" if bound["negate"] == "attack" else "that card")
        joint = next(iter(step))
        # The engine checks both halves of an "and" beforehand, which cannot be done for a half that needs the other.
        if joint == "and" and self._done and self._needs_the_last(bound):
            joint = "and_if_you_do"
        self._done.append(bound)
        return bound if action_of(step) is step else {joint: bound}

    def amend(self, words: Piece) -> None:
        """Takes in a sentence that only says more about the last action."""
        if "else" in words:
            self._otherwise(words["else"])
            return
        if "until" in words:
            lasting = [each for each in self._done if "give" in each]
            if not lasting or any("until" in each for each in lasting):
                raise UnreadError("back-reference", "which effects")
            for each in lasting:
                each.update(words)
            return
        summons = [each for each in self._done if "special_summon" in each]
        if len(summons) > 1:
            summons = [each for each in summons if "on_top_of" in each]
        if len(summons) != 1 or summons[0].get("treated_as", words["treated_as"]) != words["treated_as"]:
            raise UnreadError("back-reference", "which Summon")
        summons[0].update(words)

    def _otherwise(self, steps: list[Piece]) -> None:
        if not self._done or "if" not in self._done[-1] or self._done[-1].keys() & {"else", "optional"}:
            raise UnreadError("back-reference", "otherwise than what")
        last = self._done.pop()
        if self._recent and self._makers.get(self._recent[-1]) is last:
            self._recent.pop()
        last["else"] = self._aside(steps)
        self._done.append(last)

    def _aside(self, steps: list[Piece]) -> list[Piece]:
        """Steps that may not be reached, or not yet, so that later words cannot point into them."""
        recent, done, removed = list(self._recent), list(self._done), set(self._removed)
        bound = [self.step(step) for step in steps]
        self._recent, self._done, self._removed = recent, done, removed
        return bound

    def _needs_the_last(self, bound: Piece) -> bool:
        last = self._done[-1]
        words = {each for each in nested(bound) if isinstance(each, str)}
        placed = next(iter(last)) in _PLACING and any(each in words for each in _objects(last) if isinstance(each, str))
        return placed or "them" in words or last.get("as") in words

    def _word_for(self, cards: Any, action: Piece) -> str:
        """How later words would point at the object of this action."""
        whole = isinstance(cards, dict) and cards.get("in") != "deck" and cards.get("count", "all") == "all"
        word = cards if isinstance(cards, str) else cards.get("among") if whole else None
        if word is None:
            return self._name_for(action)
        for name, maker in self._makers.items():
            if maker.get("as") == word or (word == "them" and self._done and maker is self._done[-1]):
                return name
        return "target" if word in _TARGETS else word

    def _name_for(self, action: Piece) -> str:
        known = (name for name, maker in self._makers.items() if maker is action)
        name = next(known, f"picked {len(self._makers) + 1}")
        self._makers[name] = action
        return name

    def _mention(self, among: list[str], word: str) -> None:
        if word not in among and word != "them":
            among.append(word)

    def _action(self, action: Piece) -> Piece:
        bound: Piece
        if "later" in action:
            return {**self.plain(without(action, "do")), "do": self._aside(action["do"])}
        if "one_of" in action:
            return {
                "one_of": [self._aside(each) for each in action["one_of"]],
                **self.plain(without(action, "one_of", "bulleted")),
            }
        if "else" in action:
            return {**self._action(without(action, "else")), "else": self._aside(action["else"])}
        if "give" in action:
            bound = self.plain(without(action, "give"))
            bound = {"give": self._given(action["give"], bound["to"]), **bound}
        else:
            bound = self.plain(without(action, "needs_own", "needs_spell", "needs_extra", "needs_banished"))
        for cards in _objects(bound):
            if action.get("needs_own") and not self._is_own(cards):
                raise UnreadError("back-reference", "another player's card to your hand or Deck")
            if action.get("needs_banished") and {str(each.get("in")) for each in self._described(cards)} != {
                "banished"
            }:
                raise UnreadError("action", "returning to the GY what is not banished")
            if action.get("needs_extra") and not self._is_from_extra_deck(cards):
                raise UnreadError("action", "returning to the Extra Deck what may not belong there")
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
        """The selectors that say what these cards are."""
        if isinstance(cards, dict):
            return (
                [{**each, **cards} for each in self._described(cards["among"]) or [{}]] if "among" in cards else [cards]
            )
        if cards in _TARGETS:
            return {"first target": self._targets[:1], "second target": self._targets[1:2]}.get(cards, self._targets)
        if cards == "paid":
            return [each for action in self._paid for each in _objects(action) if isinstance(each, dict)]
        makers = [each for each in self._done if each.get("as") == cards] or self._done[-1:] * (cards == "them")
        return [
            described
            for maker in ([self._makers[cards]] if cards in self._makers else makers)
            for each in _objects(maker)
            if each != "them"
            for described in self._described(each)
        ]

    def _is_from_extra_deck(self, cards: Any) -> bool:
        if cards == "self":
            return self.card.in_extra_deck
        described = self._described(cards)
        kinds = {"Fusion", "Synchro", "Xyz", "Link"}
        return bool(described) and all(
            any(kinds.issuperset(word.split("/")) for word in each.get("is", ())) for each in described
        )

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
        head, _, rest = word.partition(" ")
        if head == "done":
            return self._done_with(rest.split("/"))
        if head == "such":
            return self._such(json.loads(rest))
        if word in ("host", "base"):
            # In "attach this card to it", "it" is not this card.
            self._wants_field = True
            return self._referent("that")
        if word == "their":
            spoken_of = "opponent" in nested(self._done) or has_key(self._done, "damage")
            return self._only(["opponent"] if spoken_of and "both" not in nested(self._done) else [], word)
        if word == "other target":
            groups = ["first target", "second target"] if len(self._targets) == 2 else []
            return self._only([each for each in groups if each not in nested(self._done)], word)
        if word == "last":
            return self._last()
        if word in ("first target", "second target"):
            return self._only([word] if len(self._targets) == 2 else [], word)
        if word == "all targets":
            several = len(self._targets) > 1 or any(isinstance(each.get("count"), int) for each in self._targets)
            return self._only([word] if several else [], word)
        if word == "excavated":
            return self._only([word for each in self._done if each.get("as") == word], word)
        if word == "doer":
            return self._only([each["player"] for each in self._done[-1:] if isinstance(each.get("player"), str)], word)
        if word == "outsider":
            return self._only(["self"] if self.card.kind != "monster" or self._subject == "self" else [], word)
        if word == "span":
            raise UnreadError("duration", "a lock with no duration")
        if word == "damage":
            dealt = [each for each in self._done if each.keys() & {"damage", "gain_lp", "lose_lp", "pay_lp"}]
            return self._only(["last"] * ("damage" in dealt[-1]) if dealt else ["that damage"], word)
        if word == "other":
            if {*self._recent, *self._earlier} - {"self", *(["that card"] if not self._done else [])}:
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
        if word == "yours":
            if self._targets:
                return self._such({"of": "you", "in": "field"})
            return self._only([each for each in self._earlier if each == "your battler"], word)
        if word == "opponent's":
            theirs = [each for each in self._targets if each.get("of") == "opponent"]
            if len(self._targets) == 2:
                return self._such({"of": "opponent"})
            if self._targets:
                return self._only(["target"] if len(theirs) == len(self._targets) == 1 else [], word)
            return self._only([each for each in self._earlier if each in ("opposing monster", "attacker")], word)
        if word == "it" and self._subject:
            return str(self._subject)
        spoken = (self._recent, self._earlier)
        tiers = spoken if word == "it" else [[each for each in tier if each != "self"] for tier in spoken]
        candidates = tiers[0] or tiers[1]
        if len(candidates) > 1 and self._wants_field:
            # What has just been destroyed gains no ATK: the words mean the card that came in its place.
            candidates = [each for each in candidates if each not in self._removed]
        return self._named(self._only(candidates, word))

    def _last(self) -> str:
        """The cards that the effect has just put somewhere."""
        last = next((each for each in reversed(self._done) if not each.keys() & {"impose", "give", "later"}), None)
        if last is None or not (_objects(last) or last.keys() & {"token", "summon"}):
            raise UnreadError("back-reference", "nothing was just done")
        return self._named(self._name_for(last))

    def _done_with(self, verbs: list[str]) -> str:
        """ "The banished monster": the one action, cost or not, that did so."""
        done = [each for each in self._done if next(iter(each)) in verbs]
        paid = [each for each in self._paid if next(iter(each)) in verbs and _objects(each) != ["self"]]
        if len(done) == 1 and not paid:
            return self._named(self._name_for(done[0]))
        return self._only(["paid"] if paid and not done and len(self._paid) == 1 else [], "/".join(verbs))

    def _such(self, kind: Piece) -> str:
        """ "That Insect monster": the one earlier mention that was described so."""
        groups = ["first target", "second target"] if len(self._targets) == 2 else ["target"] * len(self._targets)
        spoken = [*groups, *(each for each in self._recent + self._earlier if each not in ("target", "self"))]
        fitting = [word for word in spoken if any(_says(each, kind) for each in self._described(word))]
        # An event's subject is not on record, so it is meant only when nothing else was spoken of.
        return self._named(
            self._only(
                fitting or (spoken if spoken == ["those cards"] and not kind.keys() & {"in", "of"} else []),
                "such a card",
            )
        )

    def _named(self, word: str) -> str:
        if (maker := self._makers.get(word)) is None:
            return word
        if "as" in maker:
            return str(maker["as"])
        # After a part that was left out, "them" would still be the cards of the part before it.
        if maker is self._done[-1] and ("draw" in maker or not maker.keys() & {"optional", "if"}):
            return "them"
        if "draw" in maker:
            raise UnreadError("back-reference", "too far back")
        taken = sum("as" in each for each in self._makers.values())
        maker["as"] = f"chosen {taken + 1}" if taken else "chosen"
        return str(maker["as"])

    def _only(self, candidates: list[str], word: str) -> str:
        if len(candidates) != 1:
            raise UnreadError("back-reference", f"{word}: {' or '.join(candidates) or 'nothing'}")
        return candidates[0]


def _objects(action: Piece) -> list[Any]:
    if action.get("equip") == "self":
        # Once this card is equipped, "it" is the monster.
        return [action["to"]]
    if "give" in action:
        return listed(action["to"])
    return [each for verb in _CARD_VERBS for each in listed(action.get(verb))]


def _objects_within(action: Piece) -> list[Any]:
    return [each for branch in action.get("one_of", ()) for step in branch for each in _objects(action_of(step))]


def _names_a_card(conditions: Any) -> bool:
    """Whether a condition speaks of cards of its own, which a later "it" could mean."""
    return any(isinstance(each, dict) and "exists" in each and "?it" not in nested(each) for each in nested(conditions))


def _says(selector: Piece, kind: Piece) -> bool:
    """Whether the selector has every word of the kind."""
    # "That monster in the GY" may be one that was targeted "in your GY".
    kind = without(kind, "of") if kind.get("of") == "either" else kind
    return all(
        set(value) <= set(selector.get("is", ())) if key == "is" else ({"in": "field"} | selector).get(key) == value
        for key, value in kind.items()
    )
