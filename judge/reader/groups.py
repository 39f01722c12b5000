"""Cards that an effect deals with one at a time: "1 of them", "the other", "the rest"."""

from __future__ import annotations

from typing import Any

from judge.reader.phrases import UnreadError
from judge.reader.referents import REMOVING, Referents
from judge.reader.specs import TARGETS, Piece, has_key, listed, objects_of, places_of, single, verb_of, words_in

_MOVING = {*REMOVING, "special_summon", "set", "put_face_up", "equip"}


def size_of(cards: list[Any]) -> int | None:
    """How many cards the selectors pick; None if the number is open."""
    counts = [each.get("count", 1) if isinstance(each, dict) else 1 for each in cards]
    return sum(counts) if all(isinstance(each, int) for each in counts) else None


class Groups(Referents):
    def _referent(self, word: str) -> str:
        if word == "group":
            return self._group()
        if word == "excavated" and has_key(self._done, "digging"):
            return word
        if word == "the excavated":
            shown = [each for each in self._done if each.get("as") == "excavated" or "digging" in each]
            return self._only([each["as"] for each in shown if size_of(objects_of(each)) == 1], word)
        if word == "revealed pair":
            return self._only(["paid"] * (self._revealed_with_this_card() and not self._done), word)
        return super()._referent(word)

    def _described(self, cards: Any) -> list[Piece]:
        if cards == "excavated" and has_key(self._done, "digging"):
            return [{"in": "deck", "of": "you"}]
        return super()._described(cards)

    def _members(self, word: str) -> list[Any]:
        """The selectors that picked the group."""
        if word == "paid":
            return [cards for each in self._paid[:1] for cards in objects_of(each)]
        return self._described(word)

    def _group(self) -> str:
        if has_key(self._done, "digging") or any(each.get("as") == "excavated" for each in self._done):
            return self._referent("excavated")
        shown = [each for each in self._done if each.keys() & {"choose", "reveal"} and size_of(objects_of(each)) != 1]
        words = [each.setdefault("as", "shown") for each in shown if not _is_a_whole_place(each)]
        words += ["target"] * (bool(self._targets) and size_of(self._targets) != 1)
        if self._paid and all("reveal" in each for each in self._paid) and size_of(self._members("paid")) != 1:
            words.append("paid")
        if not (self._done or self._targets or words) and not any(map(objects_of, self._paid)):
            in_one_place = all(isinstance(each.get("to", ""), str) for each in self._events)
            words = [each for each in self._earlier if each == "those cards" and in_one_place]
        return self._only(words, "group")

    def _share_out(self, action: Piece, bound: Piece) -> None:
        """Says where the group lies, and keeps the action off the cards that the effect has dealt with."""
        verb = verb_of(bound)
        cards = bound[verb]
        if not isinstance(cards, dict) or words_in(action[verb]).isdisjoint({"?group", "?revealed pair"}):
            raise UnreadError("back-reference", "some of them, but not as the object")
        word, is_rest = cards["among"], cards.pop("rest", False)
        if not is_rest and _speaks_of_some(bound.get("if")):
            raise UnreadError("back-reference", "them: the group or those that the condition names")
        members = self._members(word)
        places = [place for each in members if isinstance(each, dict) for place in places_of(each)]
        earlier = [each for each in self._done if _acts_on(each, word)]
        if not places or any(_MOVING.isdisjoint(each) and "one_of" not in each for each in earlier):
            raise UnreadError("back-reference", "which of them are left")
        cards["in"] = single(list(dict.fromkeys(places)))
        if earlier and (word != "excavated" or any("to_deck" in each for each in earlier)):
            bound["left_over"] = True
        if word == "excavated":
            return
        if is_rest and not earlier:
            raise UnreadError("back-reference", "other than what")
        if is_rest and size_of(members) == 2:
            cards["count"] = 1
        makers = {name for name, maker in self._makers.items() if maker.get("as") == word}
        self._recent = [each for each in self._recent if each != word and each not in makers]


def _is_a_whole_place(action: Piece) -> bool:
    return any(isinstance(each, dict) and each.get("count") == "all" for each in objects_of(action))


def _acts_on(action: Piece, word: str) -> bool:
    words = TARGETS if word == "target" else (word,)
    inner = [step for branch in action.get("one_of", ()) for step in branch if isinstance(step, dict)]
    objects = [cards for each in (action, *inner) for cards in objects_of(each)]
    return any(isinstance(each, dict) and each.get("among") in words for each in objects)


def _speaks_of_some(conditions: Any) -> bool:
    return any(has_key(each, "exists", "count") for each in listed(conditions))
