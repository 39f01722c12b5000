"""What an action's words take for granted about its cards, which shows only once they are known."""

from __future__ import annotations

from typing import Any

from judge.cards.card import EXTRA_DECK_TYPES
from judge.reader.groups import Groups, size_of
from judge.reader.phrases import UnreadError
from judge.reader.referents import BEFORE_THE_BATTLE
from judge.reader.specs import (
    SPELLS_AND_TRAPS,
    TARGETS,
    WHOLE_TARGET,
    Piece,
    has_key,
    listed,
    objects_of,
    pieces_in,
    places_of,
    words_in,
)

_THE_DIE = "the die"


class Needs(Groups):
    def _referent(self, word: str) -> str:
        if word == "last" and self._done and "roll_die" in self._done[-1]:
            return _THE_DIE
        if word == "seen":
            return self._only([each["of"] for each in self._places_seen()], word)
        if word == "given":
            # In "each player discards ..., then draws the same number", it is each player's own.
            last = self._done[-1] if self._done else {}
            from_hand = "discard" in last or ("to_deck" in last and self._places(last["to_deck"]) == {"hand"})
            return self._only(["them"] * (from_hand and not last.keys() & {"if", "optional"}), word)
        if word == "summoner":
            return self._only(["that player"] * self._all_events(lambda each: "summoned" in each), word)
        return super()._referent(word)

    def _check_needs(self, action: Piece, bound: Piece) -> None:
        words = words_in(action)
        if not words.isdisjoint({"?group", "?revealed pair"}):
            self._share_out(action, bound)
        if "?seen" in words:
            self._take_from_the_seen(action, bound)
        if "?last" in words:
            _count_the_die(bound)
        if "token" in action:
            bound["token"] = {key: self._bound_value(each) for key, each in action["token"].items()}
        if "return_to_field" in action and not self._was_banished_from_the_field(bound["return_to_field"]):
            raise UnreadError("action", "returning to the field what this effect did not banish from it")
        if "remove_counters" in action and action["counter"] == "Plain" and bound["remove_counters"] != "self":
            raise UnreadError("action", "counters of any kind")
        spent = self.card.kind != "monster" and {"Normal", "Quick-Play", "Counter"}.issuperset(self.card.types)
        if (bound.pop("needs_spent", None) or "needs_spent" in action) and not spent:
            raise UnreadError("action", "a card that does not go to the GY after it resolves")
        if "needs_together" in action:
            bound["using"] = self._summoned_together(action["needs_together"])
        if "one_each" in bound.get("using", ()):
            self._lend_the_target(bound["using"])
        if "needs_answered" in action and not self._answers_only(action["needs_answered"]):
            raise UnreadError("action", "negating less than the condition names")
        if action.get("needs_battle") and not self._all_events(_is_early_in_a_battle):
            raise UnreadError("action", "no battle that is yet to be fought")
        for cards in objects_of(bound):
            if "in_order" in action and "excavated" not in words_in(cards):
                raise UnreadError("action", "the same order as what")
            if action.get("needs_own") and not self._is_own(cards) and not self._may_take(bound, cards):
                raise UnreadError("back-reference", "another player's card to your hand or Deck")
            if action.get("needs_banished") and self._places(cards) != {"banished"}:
                raise UnreadError("action", "returning to the GY what is not banished")
            if action.get("needs_extra") and not self._is_from_extra_deck(cards):
                raise UnreadError("action", "returning to the Extra Deck what may not belong there")
            if action.get("needs_spell") and not self._can_be_set(action, bound, cards):
                raise UnreadError("action", "Setting what may be a monster")

    def _described(self, cards: Any) -> list[Piece]:
        return super()._described("target" if cards == "all targets" else cards)

    def _bound_value(self, value: Any) -> Any:
        """A Token's name is left as it is, but its values may be read off a card."""
        if not isinstance(value, dict):
            return value
        pointing = {key: each[1:] for key, each in value.items() if isinstance(each, str) and each.startswith("?")}
        return {
            key: self._referent(pointing[key]) if key in pointing else self._bound_value(value[key]) for key in value
        }

    def _was_banished_from_the_field(self, word: str) -> bool:
        banishings = [each for each in (*self._paid, *self._done) if "banish" in each and "returns" not in each]
        if word == "self":
            own = any("self" in objects_of(each) for each in banishings)
            return own and self.card.kind == "monster" and all(each == ["field"] for each in self.places)
        return bool(banishings) and self._places(word) <= {"field", "monsters"} and not self._set_off_by_leaving()

    def _places_seen(self) -> list[Piece]:
        shown = [each.get("reveal") for each in self._done]
        return [each for each in shown if isinstance(each, dict) and each.keys() == {"in", "of", "count"}]

    def _take_from_the_seen(self, action: Piece, bound: Piece) -> None:
        """In "1 monster from it", "it" is the place that was looked at."""
        verb, cards = next(iter(action.items()))
        if not isinstance(cards, dict) or cards.get("of") != "?seen":
            raise UnreadError("back-reference", "from it, but not as the object")
        bound[verb]["in"] = self._places_seen()[0]["in"]

    def _places(self, cards: Any) -> set[str]:
        return {place for each in self._described(cards) for place in places_of(each)}

    def _may_take(self, bound: Piece, cards: Any) -> bool:
        """A card of the opponent's that the words plainly put into your hand."""
        described = self._described(cards)
        if "to_hand" not in bound or not described or "field" in self._places(cards):
            return False
        bound["side"] = "you"
        return all(each.get("of") == "opponent" for each in described)

    def _answers_only(self, wanted: Piece) -> bool:
        sources = [each.get("activated") for each in self._events]
        fitting = all(isinstance(each, dict) and wanted.items() <= each.items() for each in sources)
        return bool(sources) and fitting and not self._targets

    def _summoned_together(self, stated: Any) -> Piece:
        """In "using only those 2 monsters", they are all that the effect has Summoned."""
        summons = [each for each in self._done if "special_summon" in each]
        sizes = [self._size(cards) for each in summons for cards in objects_of(each)]
        size = sum(each or 0 for each in sizes)
        unsure = any(each.keys() & {"if", "optional", "side"} for each in summons)
        if None in sizes or unsure or size < 2 or stated not in (True, size):
            raise UnreadError("back-reference", "which materials")
        names = [each.setdefault("as", f"summoned {number}") for number, each in enumerate(summons, 1)]
        return {"any": [{"among": name} for name in names], "of": "you", "count": size}

    def _lend_the_target(self, using: Piece) -> None:
        """A material that may be targeted on either field is used from there."""
        if self._targets and all(each.keys().isdisjoint(("in", "of")) for each in self._targets):
            for each in (*using["any"], *using["one_each"]):
                if each.get("among") in TARGETS:
                    each.pop("of", None)

    def _size(self, cards: Any) -> int | None:
        if isinstance(cards, dict) or cards == "self":
            return size_of([cards])
        return size_of(self._described(cards)) or None

    def _can_be_set(self, action: Piece, bound: Piece, cards: Any) -> bool:
        """A card that is Set where it lies stays on its side, and any other goes to the player's."""
        if cards == "self":
            return self.card.kind != "monster"
        if cards == "that card":
            is_card = self._all_events(lambda each: _is_card_activation(each.get("activated")))
            return is_card and ("that card" in self._removed) == (action["needs_spell"] == "here")
        described, places = self._described(cards), self._places(cards)
        asked = [each["exists"] for each in bound.get("if", ()) if "exists" in each]
        known = any(isinstance(each, dict) and each.get("among") == cards and _is_settable(each) for each in asked)
        own = all(each.get("of") == "you" for each in described)
        if not described or not (own or (action["needs_spell"] == "here" and places.isdisjoint(("field", "spells")))):
            return False
        if known or all(_is_settable(each, each.get("in") not in (None, "hand")) for each in described):
            return True
        bound["or_monster"] = True
        return "set" in bound and cards in WHOLE_TARGET and places <= {"graveyard", "banished"}

    def _is_from_extra_deck(self, cards: Any) -> bool:
        if cards == "self":
            return self.card.in_extra_deck
        described = self._described(cards)
        return bool(described) and all(
            each.keys() & {"rating", "rank"}
            or any(EXTRA_DECK_TYPES.issuperset(word.split("/")) for word in each.get("is", ()))
            for each in described
        )

    def _is_own(self, cards: Any) -> bool:
        described = self._described(cards)
        return cards == "self" or (bool(described) and all(each.get("of") == "you" for each in described))


def _is_early_in_a_battle(event: Piece) -> bool:
    return "attack" in event or "attacked" in event or event.get("battle") in BEFORE_THE_BATTLE


def _is_settable(cards: Piece, by_name: bool = False) -> bool:
    """Off the field and out of the hand, only a Spell or Trap is said to be Set by its name alone."""
    if SPELLS_AND_TRAPS & set(listed(cards.get("is"))) or (by_name and "name" in cards and "is" not in cards):
        return True
    return "any" in cards and all(_is_settable(each, by_name) for each in cards["any"])


def _is_card_activation(source: Any) -> bool:
    return isinstance(source, dict) and bool(source.get("card_activation")) and not has_key(source, "any")


def _count_the_die(bound: Piece) -> None:
    """After a die is rolled, "that many" is its number."""
    for each in pieces_in(bound):
        if each.get("count") == _THE_DIE:
            del each["count"]
            each["amount"] = "result"
    if _THE_DIE in words_in(bound):
        raise UnreadError("back-reference", "nothing was just done")
