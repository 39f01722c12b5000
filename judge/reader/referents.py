"""What an effect has spoken of so far, and which of it a word such as "it" or "the sent monster" means.

`Binder` is built in layers: `Referents`, `Groups`, `Needs`, `Replacing`. Each one's `_referent` settles the words that
it knows, and hands the rest down.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from judge.cards.card import Card
from judge.patterns import any_case
from judge.reader.kinds import LEAVING
from judge.reader.phrases import UnreadError
from judge.reader.specs import (
    SPELLS_AND_TRAPS,
    TARGETS,
    Piece,
    has_key,
    listed,
    nested,
    objects_of,
    places_of,
    verb_of,
    without,
)

REMOVING = ("destroy", "send", "banish", "to_hand", "to_deck", "discard", "tribute", "attach")
BEFORE_THE_BATTLE = ("damage-step-start", "before-damage-calculation", "damage-calculation")
_ALL_TARGETS = any_case(r"\b(both|those|targets|targeted \w+s)\b")
_EVENT_OF = {
    "special_summon": "summoned", "banish": "banished", "send": "sent", "tribute": "tributed",
    "destroy": "destroyed", "discard": "discarded",
}  # fmt: skip


class Referents:
    def __init__(self, card: Card, about: list[str], events: list[Piece] | None = None) -> None:
        self.card = card
        self._events = events or []
        """What sets the effect off."""
        self.places: list[list[str]] = []
        """Where the words so far say that this card is."""
        self._earlier = list(dict.fromkeys(about))
        """What the condition and the cost spoke of."""
        self._recent: list[str] = []
        """What the target and the resolution spoke of, which comes first."""
        self._targets: list[Piece] = []
        self._done: list[Piece] = []
        self._paid: list[Piece] = []
        self._detached = False
        """Whether the cost detached materials."""
        self._makers: dict[str, Piece] = {}
        self._subject: Any = None
        self.moment: str | None = None
        """The point of a battle at which the effect is activated."""
        self._it: str | None = None
        """What "it" means in this step, where nearness settles that."""
        self._kept: tuple[Piece, str] | None = None
        """The last action, if nearness settled its "it", and what that was."""
        self._heading: list[str] = []
        """What was recent when the bullets began."""
        self._removed: set[str] = set()
        """What the resolution has taken off the field."""
        self._wants_field = False
        self._outlasts = False
        """Whether the words will be read after later parts have changed what "them" means."""

    def _name_for(self, action: Piece) -> str:
        known = (name for name, maker in self._makers.items() if maker is action)
        name = next(known, f"picked {len(self._makers) + 1}")
        self._makers[name] = action
        return name

    def _described(self, cards: Any) -> list[Piece]:
        """The selectors that say what these cards are."""
        if isinstance(cards, dict):
            return (
                [{**each, **cards} for each in self._described(cards["among"]) or [{}]] if "among" in cards else [cards]
            )
        if cards in TARGETS:
            return {"first target": self._targets[:1], "second target": self._targets[1:2]}.get(cards, self._targets)
        if cards == "paid":
            return [each for action in self._paid for each in objects_of(action) if isinstance(each, dict)]
        makers = [each for each in self._done if each.get("as") == cards] or self._done[-1:] * (cards == "them")
        return [
            described
            for maker in ([self._makers[cards]] if cards in self._makers else makers)
            for each in objects_of(maker)
            if "them" not in nested(each)
            for described in self._described(each)
        ]

    def _referent(self, word: str) -> str:
        head, _, rest = word.partition(" ")
        if head == "done":
            return self._done_with(rest.split("/"))
        if head in ("made", "left"):
            raise UnreadError("back-reference", "no event that names the monster")
        if head == "picked":
            raise UnreadError("back-reference", "a choice outside a resolution")
        if head == "described":
            deed, kind = json.loads(rest)
            cards = self._referent(deed[1:])
            return self._only([cards] * any(_says(each, kind) for each in self._described(cards)), "such a card")
        if head == "such":
            return self._such(json.loads(rest))
        if word in ("host", "base"):
            # In "attach this card to it", "it" is not this card.
            self._wants_field = True
            host = self._referent("that")
            if host == "target" and len(self._targets) == 2:
                # Of two targets, it is the one that the effect has just dealt with.
                last = [each for action in self._done[-1:] for each in objects_of(action)]
                return self._only([each for each in last if each in ("first target", "second target")], word)
            return host
        if word in ("their", "they", "only they", "doer"):
            return self._player(word)
        if word in ("amount", "atk change", "gain", "damage"):
            return self._amount(word)
        if word in (*TARGETS, "other target", "all targets"):
            return self._target(word)
        if word == "last":
            return self._last()
        if word == "excavated":
            return self._only([word for each in self._done if each.get("as") == word], word)
        if word == "span":
            raise UnreadError("duration", "a lock with no duration")
        if word == "summoned":
            summoned = self._all_events(lambda each: "summoned" in each) and not self._targets
            return self._only(["those cards"] * summoned, word)
        if word == "answered":
            return self._only(["that card"] * self._all_events(_answered), word)
        if word == "other":
            if {*self._recent, *self._earlier} - {"self", *(["that card"] if not self._done else [])}:
                raise UnreadError("back-reference", "other than what")
            return "self"
        if word == "its materials":
            return self._only([word] if self._referent("it") == "self" else [], word)
        if word == "tributed":
            return self._done_with(["tribute"])
        if word == "destroyed":
            if self._done and "destroy" in self._done[-1]:
                return "them"
            if not self._done and self._recent == ["target"] and self._targets[0].get("among") == "those cards":
                return "target"
            if self._recent:
                return self._done_with(["destroy"])
            return self._only(["those cards"] if "those cards" in self._earlier else [], word)
        if word == "yours":
            if self._targets:
                return self._such({"of": "you", "in": "field"})
            attacks = self._all_events(lambda each: _is_of(each.get("attack"), "you"))
            return self._only(["attacker"] if attacks else [e for e in self._earlier if e == "your battler"], word)
        if word == "opponent's":
            theirs = [each for each in self._targets if each.get("of") == "opponent"]
            if len(self._targets) == 2:
                return self._such({"of": "opponent"})
            if self._targets:
                return self._only(["target"] if len(theirs) == len(self._targets) == 1 else [], word)
            return self._only(self._their_monsters(), word)
        return self._pronoun(word)

    def _pronoun(self, word: str) -> str:
        """ "It" may be this card, and "that monster" is another."""
        if word == "it" and self._subject:
            return str(self._subject)
        if word == "it" and self._it:
            return self._named(self._it)
        spoken = (self._recent, self._earlier)
        tiers = spoken if word == "it" else [[each for each in tier if each != "self"] for tier in spoken]
        candidates = tiers[0] or tiers[1]
        if len(candidates) > 1 and self._wants_field:
            # What has just been destroyed gains no ATK: the words mean the card that came in its place.
            candidates = [each for each in candidates if not self._has_left(each)]
        return self._named(self._only(candidates, word))

    def _player(self, word: str) -> str:
        if word == "their":
            spoken_of = "opponent" in nested(self._done) or has_key(self._done, "damage")
            # A text that speaks of no other player can mean no other.
            text = self.card.text.lower()
            spoken_of |= "opponent" in text and not any(each in text for each in ("player", "controller", "owner"))
            return self._only(["opponent"] if spoken_of and "both" not in nested(self._done) else [], word)
        if word == "only they":
            return self._only([each for each in [self._player("they")] if each == "opponent"], word)
        if word == "they":
            doers = [each["player"] for each in self._done[-1:] if each.get("player") in ("opponent", "both")]
            return str(doers[0]) if doers else self._player("their")
        return self._only([each["player"] for each in self._done[-1:] if isinstance(each.get("player"), str)], word)

    def _target(self, word: str) -> str:
        if word == "other target":
            groups = ["first target", "second target"] if len(self._targets) == 2 else []
            return self._only([each for each in groups if each not in nested(self._done)], word)
        if word in ("first target", "second target"):
            return self._only([word] if len(self._targets) == 2 else [], word)
        if word == "all targets":
            several = len(self._targets) > 1 or any(isinstance(each.get("count"), int) for each in self._targets)
            if not self._targets and not self._done and self._revealed_with_this_card():
                return "paid"
            return self._only([word] if several else [], word)
        if len(self._targets) > 1 and not _ALL_TARGETS.search(self.card.text):
            raise UnreadError("back-reference", "which target")
        return self._only([word] if self._targets else [], word)

    def _amount(self, word: str) -> str:
        if word in ("amount", "atk change"):
            return self._only(self._last_amount(word), word)
        if word == "gain":
            return self._only(["last" for each in self._done[-1:] if "gain_lp" in each], word)
        dealt = [each for each in self._done if each.keys() & {"damage", "gain_lp", "lose_lp", "pay_lp"}]
        if dealt and dealt[-1].get("gain_lp") == {"amount": "that damage"}:
            return "that damage"
        return self._only(["last"] * ("damage" in dealt[-1]) if dealt else ["that damage"], word)

    def _last_amount(self, word: str) -> list[str]:
        """What "that much" is. The engine keeps the ATK that changed apart from LP."""
        last = (self._done or self._paid or [{}])[-1]
        if last.get("give", {}).keys() in ({"atk"}, {"atk_becomes"}):
            return ["atk change"]
        if word == "amount" and not last and self._all_events(lambda each: "damaged" in each):
            return ["that damage"]
        return ["last"] if word == "amount" and last.keys() & {"pay_lp", "damage", "gain_lp", "lose_lp"} else []

    def _all_events(self, test: Callable[[Piece], Any]) -> bool:
        return bool(self._events) and all(map(test, self._events))

    def _target_is_unused(self) -> bool:
        return bool(self._targets) and not any(each in TARGETS for each in nested(self._done))

    def _set_off_by_leaving(self) -> bool:
        return self._all_events(lambda each: verb_of(each) in LEAVING)

    def _has_left(self, word: str) -> bool:
        """Whether the words so far have taken these cards off the field."""
        if word == "paid":
            return all(verb_of(each) in REMOVING for each in self._paid)
        if word == "those cards" and word not in self._recent:
            return self._set_off_by_leaving()
        return word in self._removed

    def _their_monsters(self) -> list[str]:
        if found := [each for each in self._earlier if each in ("opposing monster", "attacker")]:
            return found
        if self._all_events(lambda each: "destroyed" in each and _is_of(each.get("dealt_by"), "opponent")):
            return ["opposing monster"]
        answered = self._all_events(lambda each: {"by": "opponent", "is": "monster"}.items() <= _answered(each).items())
        return ["that card"] if answered else []

    def _revealed_with_this_card(self) -> bool:
        """ "Reveal this card and 1 monster; Special Summon both"."""
        shown = [cards for each in self._paid[:1] for cards in listed(each.get("reveal"))]
        return len(self._paid) == len(shown) == 2 and shown[0] == "self" and "count" not in shown[1]

    def _could_be(self, word: str, selector: Piece) -> bool:
        """Whether the selector might pick the cards that were spoken of. If not, it has no need to leave them out."""
        places = set(places_of(selector))
        if self._has_left(word):
            return not places <= {"field", "monsters", "spells"}
        if word == "that card":
            return not (
                selector.get("of") == "you" and self._all_events(lambda e: _answered(e).get("by") == "opponent")
            )
        is_monster = "token" in self._makers.get(word, ()) or any(
            "monster" in listed(each.get("is")) for each in self._described(word)
        )
        return not (is_monster and SPELLS_AND_TRAPS & set(listed(selector.get("is"))))

    def _last(self) -> str:
        """The cards that the effect has just put somewhere."""
        if not self._done and not self._targets and len(self._paid) == 1 and _picks(self._paid[0]):
            return "paid"
        if not (self._done or self._targets or self._paid) and self._detached:
            return "paid"
        last = next((each for each in reversed(self._done) if not each.keys() & {"impose", "later"}), None)
        if last is None or not (objects_of(last) or last.keys() & {"token", "summon"}):
            raise UnreadError("back-reference", "nothing was just done")
        return self._named(self._name_for(last))

    def _done_with(self, verbs: list[str]) -> str:
        """ "The banished monster": the one action, cost or not, that did so."""
        done = [each for each in self._done if verb_of(each) in verbs]
        if len(done) > 1:
            done = [each for each in done if objects_of(each) not in (["self"], ["that card"])]
        paid = [each for each in self._paid if verb_of(each) in verbs and objects_of(each) != ["self"]]
        if verbs == ["detach"] and self._detached:
            return self._only([] if done or self._paid else ["paid"], "detach")
        if len(done) == 1 and not paid:
            return self._named(self._name_for(done[0]))
        if not done and not paid and "those cards" in self._earlier:
            happened = self._all_events(lambda each: verb_of(each) == _EVENT_OF.get(verbs[0]))
            targeted = any(each.get("among") == "those cards" for each in self._targets)
            return self._only(["those cards"] if happened and not targeted else [], "/".join(verbs))
        # The engine keeps one record of all that was paid.
        alone = len([each for each in self._paid if objects_of(each) or "detach" in each]) == 1 and not self._detached
        return self._only(["paid"] if paid and not done and alone else [], "/".join(verbs))

    def _such(self, kind: Piece) -> str:
        """ "That Insect monster": the one earlier mention that was described so."""
        groups = ["first target", "second target"] if len(self._targets) == 2 else ["target"] * len(self._targets)
        spoken = [*groups, *(each for each in self._recent + self._earlier if each not in ("target", "self"))]
        fitting = [word for word in spoken if any(_says(each, kind) for each in self._described(word))]
        if not fitting and set(kind) == {"is"} and set(kind["is"]) == {"attacking", "monster"}:
            return "attacker"
        # Words such as "that Insect monster" ask that the target still be one.
        if fitting == ["target"] and (
            set(kind.get("is", ())) - {"monster", "spell", "trap", "spell/trap"} or "archetype" in kind
        ):
            return "that target"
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
        if maker is self._done[-1] and not (self._outlasts or maker.keys() & {"optional", "if"}):
            return "them"
        if "draw" in maker and self._done[-2:] == [maker, {"reveal": "them"}] and not self._outlasts:
            return "them"
        taken = sum("as" in each for each in self._makers.values())
        maker["as"] = f"chosen {taken + 1}" if taken else "chosen"
        return str(maker["as"])

    def _only(self, candidates: list[str], word: str) -> str:
        if len(candidates) != 1:
            raise UnreadError("back-reference", f"{word}: {' or '.join(candidates) or 'nothing'}")
        return candidates[0]


def _is_of(cards: Any, player: str) -> bool:
    return isinstance(cards, dict) and cards.get("of") == player


def _answered(event: Piece) -> Piece:
    source: Piece = event.get("activated", {})
    return source


def _picks(action: Piece) -> bool:
    return any(isinstance(each, dict) for each in objects_of(action))


def _says(selector: Piece, kind: Piece) -> bool:
    """Whether the selector has every word of the kind."""
    # "That monster in the GY" may be one that was targeted "in your GY".
    kind = without(kind, "of") if kind.get("of") == "either" else kind
    return all(
        set(value) <= set(selector.get("is", ())) if key == "is" else ({"in": "field"} | selector).get(key) == value
        for key, value in kind.items()
    )
