"""Replaces the back-references in one piece, with the rules that settle "other", "it" and a card left unnamed."""

from __future__ import annotations

import json
import re
from typing import Any

from judge.cards.card import Card
from judge.patterns import regex
from judge.reader.gathering import QUOTE
from judge.reader.kinds import is_after_leaving
from judge.reader.needs import Needs
from judge.reader.phrases import UnreadError
from judge.reader.specs import (
    TARGETS,
    Piece,
    has_key,
    listed,
    nested,
    objects_of,
    pieces_in,
    places_of,
    subject_of,
    verb_of,
    without,
)
from judge.reader.tokens import BULLET

_NAMES = ("mentions", "name", "archetype", "counter", "token", "name_becomes")
_FIELD = {"field", "monsters", "spells"}
_PLACED = {"special_summon", "token", "summon", "set"}
_TAKE_SELECTORS = regex(r"count|(printed_|original_)?(atk|def|level|rank|rating)|same_(?!kind)\w+_as")
_PLURAL = r"\b(them|they(?! control)|their(?! (hand|Deck|GY|Graveyard|Extra|field|LP|turn|next|card effects)))\b"
_SAID_AS = {"draw": "draw", "to_hand": "add|return", "set": "set", "negate": "negate"} | dict.fromkeys(
    ("special_summon", "token", "summon"), "summon"
)
_THEM_AT_ONCE = regex(r": (You can )?\w+( Summon)? them\b")
_OF_ONE_MODEL = ("same_", "material_of", "named_on", "apply_effect_of")
_OTHERS_PAID: Piece = {"among": "paid", "except": "self"}


class Replacing(Needs):
    def plain(self, value: Any) -> Any:
        """A copy of the value, with its back-references replaced. A key that starts with "said_" is only a note."""
        if isinstance(value, dict) and isinstance(value.get("name_becomes"), dict):
            return {**self.plain(without(value, "name_becomes")), "name_becomes": self.plain(value["name_becomes"])}
        if isinstance(value, dict):
            return {
                key: each if key in _NAMES and not has_key(each, "that_of") else self._value(key, each)
                for key, each in self._reworded(value).items()
                if not key.startswith("said_")
            }
        if isinstance(value, list):
            return [self.plain(each) for each in value]
        if value == "materials used" and self.card.kind != "monster":
            raise UnreadError("back-reference", "whose materials")
        if not isinstance(value, str):
            return value
        if value.startswith("self@"):
            self.places.append(value.removeprefix("self@").split("/"))
            return "self"
        # `str` makes a duration shed the note of where it stood.
        return self._referent(value[1:]) if value.startswith("?") else str(value)

    def _value(self, key: str, value: Any) -> Any:
        if key == "has_effects" and isinstance(value, str):
            return _gained(self.card, value)
        done = isinstance(value, str) and value.startswith("?done ") and _TAKE_SELECTORS.fullmatch(key)
        if done and self._paid_beside_itself(value[6:]):
            return dict(_OTHERS_PAID)
        bound = self.plain(value)
        if bound == "paid" and key.startswith(_OF_ONE_MODEL) and self._paid_itself_too():
            # The engine keeps one record of all that was paid.
            if not key.startswith("same_") or not _TAKE_SELECTORS.fullmatch(key):
                raise UnreadError("back-reference", "which of the cards paid")
            return dict(_OTHERS_PAID)
        return bound

    def _paid_itself_too(self) -> bool:
        cards = [each for action in self._paid for each in objects_of(action)]
        return "self" in cards and any(each != "self" for each in cards)

    def _paid_beside_itself(self, verb: str) -> bool:
        """After "banish this card and 1 monster from your GY", "the banished monster" is not this card."""
        # An action is on record once for each of its objects.
        cards = [each for action in {id(one): one for one in self._paid}.values() for each in objects_of(action)]
        if len(cards) != 2 or "self" not in cards or any(verb_of(each) == verb for each in self._done):
            return False
        other = cards[cards[0] == "self"]
        by_verb = any(verb in each and other in objects_of(each) for each in self._paid)
        # On the field a card had other values than it has now.
        return by_verb and isinstance(other, dict) and other.get("in") in ("graveyard", "hand", "extra", "deck")

    def _reworded(self, piece: Piece) -> Piece:
        if piece.get("except") == "?other":
            return {**piece, "except": self._other_than(piece)}
        if piece == {"card": "?other"} and self._subject == "self":
            return {"card": "self"}
        if piece.get("not") == {"card": "?other"} and self.card.kind != "monster" and _only_spells(piece):
            return {**piece, "not": {"card": "self"}}
        if {"card": "?other"} in piece.get("any", ()) and {"card": "holder"} in piece["any"]:
            # Beside "its own", "other" can only spare the card that gives the protection.
            return {"any": [{"card": "self"} if each == {"card": "?other"} else each for each in piece["any"]]}
        if piece == {"among": "?its materials"} and (host := self._referent("it")) != "self":
            return {"attached_to": host}
        if piece.get("same_name_as") == "?that" and self._only_declared_a_name():
            return {**without(piece, "same_name_as"), "declared": True}
        return piece

    def _only_declared_a_name(self) -> bool:
        declares = re.search(r"[Dd]eclare [^.;]*\bname\b", self.card.text)
        return bool(declares) and not {*self._recent, *self._earlier} - {"self"}

    def _other_than(self, selector: Piece) -> str:
        """The cards that "other" sets this selector's apart from."""
        monsters = "monster" in listed(selector.get("is"))
        if monsters and self.card.kind != "monster" and (self._recent or set(self._earlier) - {"self"}):
            # A Spell or Trap is no monster, so "other monsters" are those beside the one just spoken of.
            return "?that"
        spoken = dict.fromkeys([*self._recent, *self._earlier])
        rivals = [word for word in spoken if word != "self" and self._might_pick(word, selector)]
        if not rivals:
            return "self"
        on_field = set(places_of(selector)) & _FIELD
        last = self._done[-1] if self._done else {}
        if (
            has_key(last.get("give"), "attacks_directly", "extra_attacks")
            and rivals == ["target"]
            and last["to"] in TARGETS
        ):
            # One monster is let loose, and the others are held back.
            return "target"
        if "self" in self._earlier and not self._targets and set(rivals) <= {"that card", "those cards"}:
            # The condition has just said where this card is.
            unpaid = not any("self" in objects_of(each) for each in self._paid)
            return "self" if unpaid and _says_where_it_is(self.card.text) else "?other"
        gone = any("self" in objects_of(each) and "reveal" not in each for each in self._paid)
        alone = "self" not in spoken and not re.search(r"this card,? and \w+ other", self.card.text)
        absent = gone if on_field else alone and selector["in"] == "graveyard"
        if len(rivals) == 1 and absent and not self.places[gone:] and rivals[0] not in ("that card", "those cards"):
            return self._named(rivals[0])
        return "?other"

    def _might_pick(self, word: str, selector: Piece) -> bool:
        sides = {each.get("of") for each in self._described(word)}
        opposed = {selector.get("of"), *sides} == {"you", "opponent"} and len(sides) == 1 and "of" in selector
        stays = not has_key(self._done, "take_control", "special_summon", "swap_control")
        return not (opposed and stays) and self._could_be(word, selector)

    def _nearest(self, action: Piece) -> str | None:
        """ "It" is the one card of the action just before, once the earlier cards have had their use."""
        last = next((each for each in reversed(self._done) if "impose" not in each), None)
        if last is None or len(self._recent) < 2:
            return None
        if any(each in (*TARGETS, "self") or _is_another(each) for each in _objects_anywhere(action)):
            return None
        if self._kept and self._kept[0] is last:
            return self._kept[1]
        verb, cards = verb_of(last), objects_of(last)
        compares = "give" in action and any(each in ("?that", "?target", "?that target") for each in nested(action))
        # The grammar does not tell "it" from "them".
        plural = re.search(rf"({_SAID_AS.get(verb, '')})[^:]*{_PLURAL}", self.card.text, re.IGNORECASE)
        if plural or (self._target_is_unused() and not compares):
            return None
        if verb == "negate" and last[verb] != "attack":
            return "that card" if self._recent[-1] == "that card" else None
        if len(cards) > 1 or any(isinstance(each, dict) and "count" in each for each in cards):
            return None
        shown = has_key(action.get("if"), "exists") or action.keys() & {"special_summon", "reveal", "normal_summon"}
        if not (verb in _PLACED or (verb == "give" and "give" in action) or (verb in ("draw", "to_hand") and shown)):
            return None
        word = cards[0] if cards and isinstance(cards[0], str) else None
        if word is None:
            return next((name for name, maker in self._makers.items() if maker is last), None)
        if word == "self":
            # Beside a target, this card is "it" only when it is given something.
            return word if "give" in action and len(self._targets) < 2 else None
        return "target" if word in TARGETS and len(self._targets) < 2 else None

    def _referent(self, word: str) -> str:
        head, _, rest = word.partition(" ")
        if word == "namesake":
            # "With that name" may mean a declared one.
            return self._only([] if "declare 1" in self.card.text.lower() else [self._referent("that")], word)
        if word == "own atk change":
            # The engine keeps one sum for all the cards.
            cards = self._done[-1].get("to") if self._done else None
            one = cards in ("attacker", "opposing monster") or [
                "count" in each for each in self._described(cards or "")
            ] == [False]
            return self._only(self._last_amount("atk change") if one else [], word)
        if word == "that" and self._it in self._recent and {*self._recent} - {self._it} == {"target"}:
            # In "its Level becomes that monster's", the two are different monsters.
            return "target"
        if self._recent and head in ("it", "that") and {*self._recent} == {"target", "all targets"}:
            return "target"
        if word == "it" and not self._subject and not self._recent:
            if _THEM_AT_ONCE.search(self.card.text):
                return self._only([each for each in self._earlier if each != "self"], "them")
            if [each.get("reveal") for each in self._paid] == ["self"]:
                return "self"
        try:
            return super()._referent(word)
        except UnreadError:
            if unnamed := self._unnamed(head, rest):
                return unnamed
            raise

    def _unnamed(self, head: str, rest: str) -> str | None:
        """A card that the words take for granted."""
        others = {*self._recent, *self._earlier} - {"self"}
        kind = json.loads(rest) if head == "such" else {}
        ways = {way for each in self._events for way in listed(each.get("for_summon"))}
        spent = self._all_events(lambda each: subject_of(each) == "self" and "for_summon" in each)
        if head in ("that", "such", "made") and spent and (head == "made" or not others):
            words = {each.lower() for each in kind.get("is", ())} - {"monster"}
            fits = words <= ways and kind.keys() <= {"is", "archetype"} and {rest or "any"} <= {*ways, "any"}
            return "summoned with it" if fits or (head == "such" and words == ways) else None
        if head == "such" and not self._targets and kind in ({"of": "opponent"}, {"in": "field"}):
            by = {each.get("activated", {}).get("by") for each in self._events}
            answered = others == {"that card"} and ("in" in kind or by == {"opponent"})
            return "that card" if answered else None
        if (head, rest) == ("done", "banish") and not has_key([self._done, self._paid], "banish"):
            groups = ["first target", "second target"] if len(self._targets) == 2 else ["target"]
            found = [word for word, each in zip(groups, self._targets, strict=False) if each.get("in") == "banished"]
            return found[0] if len(found) == 1 else None
        if head == "left" and self._all_events(lambda each: "lost_monster" not in each and "self" in nested(each)):
            return "last equipped"
        return None


def _gained(card: Card, bullets: str) -> list[Piece]:
    """The effects in the bullets, as those of a monster that has no others."""
    from judge.reader.assembly import read_text  # It imports this module.

    lines = [each.strip() for each in bullets.replace(QUOTE, '"').split(BULLET) if each.strip()]
    text = "\n".join(lines)
    heir = read_text(Card(card.name, "monster", ("Effect",), text=text)).behaviour
    effects: list[Piece] = heir["effects"]
    on_field = all(each.get("from", "field") == "field" and not is_after_leaving(each) for each in effects)
    if heir.keys() != {"effects"} or has_key(effects, "unread") or not on_field or "by name" in str(effects):
        raise UnreadError("options", "a gained effect")
    return effects


def _only_spells(source: Piece) -> bool:
    return source.get("is") in ("spell", "trap", "spell/trap")


def _says_where_it_is(text: str) -> bool:
    return bool(re.search(r"while this (card|monster) is (in|on|face-up)\b[^.:]*:[^.]*\bother\b", text))


def _is_another(cards: Any) -> bool:
    return isinstance(cards, str) and cards.startswith("?") and cards != "?it"


def _objects_anywhere(action: Piece) -> list[Any]:
    whole = [piece for piece in pieces_in(action) if "to" in piece or not piece.keys() & {"give", "equip"}]
    return [each for piece in whole for each in objects_of(piece)]
