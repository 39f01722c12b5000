"""Replaces an effect's back-references in reading order, and refuses where more than one thing could be meant."""

from __future__ import annotations

import json
from typing import Any

from judge.reader.grammar.back_references import PICKED
from judge.reader.kinds import LEAVING
from judge.reader.phrases import UnreadError
from judge.reader.referents import BEFORE_THE_BATTLE, REMOVING
from judge.reader.replacing import Replacing
from judge.reader.specs import (
    TARGETS,
    Piece,
    action_of,
    has_key,
    is_this_card,
    nested,
    objects_of,
    pieces_in,
    subject_of,
    verb_of,
    without,
    words_in,
)

_DOUBLED = [{"atk_becomes": {stat: "?it", "times": 2}} for stat in ("atk", "original_atk")]
_MAKES_CARDS = ("draw", "token", "summon")
_PLACING = ("special_summon", "token", "summon", "set", "put_face_up", "normal_summon")
_FOR_THE_FIELD = ("give", "change_position", "destroy", "add_counters", "attack_again")


class Binder(Replacing):
    """Goes through one effect in reading order."""

    def for_an_option(self) -> Binder:
        """A binder that knows what the words before the bullets spoke of."""
        binder = Binder(self.card, self._earlier, self._events)
        binder._recent, binder._targets, binder._paid = list(self._recent), self._targets, list(self._paid)
        binder.moment, binder._detached = self.moment, self._detached
        return binder

    def static(self, static: Piece) -> Piece:
        scope = self.plain(static.get("to"))
        self._subject = scope and (scope if isinstance(scope, str) else "holder")
        bound: Piece = self.plain(static)
        self._subject = None
        return bound

    def cost(self, action: Piece) -> Piece:
        bound = self._action(action)
        for cards in objects_of(bound):
            self._mention(self._earlier, cards if isinstance(cards, str) else "paid")
            self._paid.append(bound)
        self._detached |= "detach" in bound
        if "detach" in bound and "host" not in bound and not self._earlier:
            self._earlier.append("self")
        return bound

    def targets(self, selectors: list[Piece]) -> list[Piece]:
        self._wants_field = True
        bound = [self.plain(each) for each in selectors]
        self._wants_field = False
        if bound:
            self._targets, self._recent = bound, ["target"]
        return bound

    def step(self, step: Piece) -> Piece:
        action = without(action_of(step), "after_showing", "after_set")
        if "said_bullet" in action:
            # One bullet does not point into another.
            self._heading = self._heading if action["said_bullet"] else list(self._recent)
            self._recent = list(self._heading)
        elif self._done and has_key(self._done[-1].get("impose"), "to") and "?it" in nested(action):
            action = _for_the_same_cards(action, self._done[-1])
        action = self._settled_by_condition(action)
        self._check_step(step, action)
        bound = self._bound(action)
        self._note_cards(bound)
        joint = verb_of(step)
        if joint == "and" and self._done and self._waits_on_the_last(bound):
            joint = "and_if_you_do"
        self._done.append(bound)
        return bound if action_of(step) is step else {joint: bound}

    def _check_step(self, step: Piece, action: Piece) -> None:
        if not self._done and action_of(step) is not step and verb_of(step) != "also":
            raise UnreadError("back-reference", "nothing was just done")
        if has_key(action.get("if"), "was_done") and len(self._done) != 1 and "asked_first" not in action:
            raise UnreadError("back-reference", "what was not done")
        if "?last" in nested(action) and _names_a_card(action.get("if")) and "impose" not in action:
            raise UnreadError("back-reference", "after an if")
        if "and_if_you_do" in step and self._done and "normal_summon" in self._done[-1] and "?that" in nested(action):
            raise UnreadError("back-reference", "a monster that is yet to be Summoned")
        # "If you control X, it gains ..." could mean X.
        leads = _names_a_card(action.get("if")) and not action.get("said_last")
        if leads and "?it" in nested(without(action, "if")) and "target" not in self._recent:
            raise UnreadError("back-reference", "after an if")
        equipped = any(each.get("equip") == "self" for each in self._done)
        if equipped and "until" not in action and has_key(action.get("give"), "count", "counters", "lp"):
            raise UnreadError("action", "an Equip Card's count, which goes on changing")
        if action.get("said_in_battle") and not self._is_before_the_battle():
            raise UnreadError("action", "no battle that is yet to be fought")

    def _bound(self, action: Piece) -> Piece:
        """The action, once what its place in the effect says of "it" has been taken into account."""
        verb, cards = verb_of(action), objects_of(action)
        for_the_target = verb == "special_summon" and cards in (["?that"], ["?it"]) and self._target_is_unused()
        if verb in REMOVING and cards == ["?it"] and self._target_is_unused() and self._only_summoned_itself():
            # A card is not Summoned only to be removed at once.
            action = {**action, verb: "?target"}
        if verb == "add_counters" and cards == ["?it"] and not (self._recent or self._earlier or self._paid):
            action = {**action, verb: "self"}
        is_pronoun = (cards or [action[verb]]) in (["?it"], ["?that"])
        if "?it" in nested(action) and (nearest := self._nearest(action)):
            self._it = nearest
        # In "target 1 card; discard 1 card, and if you do, banish it", nothing else is left for the target to do.
        after_discard = self._target_is_unused() and bool(self._done) and all("discard" in each for each in self._done)
        self._wants_field = for_the_target or (is_pronoun and (verb in _FOR_THE_FIELD or after_discard))
        self._outlasts = "impose" in action
        bound = self._after_choosing(action) if _picks_in(action) else self._action(action)
        self._wants_field = self._outlasts = False
        self._kept = (bound, self._it) if self._it and "give" in bound and action["to"] == "?it" else None
        self._it = None
        return bound

    def _note_cards(self, bound: Piece) -> None:
        """Keeps what later words may point back at."""
        for cards in objects_of(bound):
            word = self._word_for(cards, bound)
            self._mention(self._recent, word)
            if verb_of(bound) in REMOVING and not (bound.get("optional") or "if" in bound):
                self._removed.add(word)
            elif verb_of(bound) in _PLACING:
                self._removed.discard(word)
        picks = any(isinstance(each, dict) and "among" not in each for each in _objects_of_branches(bound))
        if any(verb in bound for verb in _MAKES_CARDS) or ("one_of" in bound and picks):
            self._mention(self._recent, self._name_for(bound))
        if "draw" in bound:
            self._removed.add(self._name_for(bound))
        if "negate" in bound and not (bound["negate"] == "attack" and self._targets):
            self._mention(self._recent, "attacker" if bound["negate"] == "attack" else "that card")

    def _waits_on_the_last(self, bound: Piece) -> bool:
        """The engine checks both halves of an "and" beforehand, which cannot be done if one needs the other."""
        # A monster pays its own price even if the battle is called off.
        own_price = self._done[-1].get("to") == "self" and "battling" in nested(bound)
        return own_price or self._needs_the_last(bound) or bool(bound.keys() & {"if", "optional"})

    def _is_before_the_battle(self) -> bool:
        attacked = self._all_events(lambda each: "attack" in each or "attacked" in each)
        return attacked or self.moment in BEFORE_THE_BATTLE

    def _may_have_left(self) -> bool:
        paid = any("self" in objects_of(each) and verb_of(each) in REMOVING for each in self._paid)
        return paid or any(_happens_to_this_card(each) and verb_of(each) in LEAVING for each in self._events)

    def _after_choosing(self, action: Piece) -> Piece:
        """In "equip it to 1 monster" and "the ATK of 1 monster", the monster is chosen first."""
        (pick, *more), whole = _picks_in(action), {key: action[key] for key in ("if", "optional") if key in action}
        if more or "else" in action or any(_picks_cards(each) for each in objects_of(action)):
            raise UnreadError("back-reference", "two choices in one action")
        chosen = {"choose": self.plain(json.loads(pick.removeprefix(PICKED))), "as": "model", "makes_player": True}
        rest = json.loads(json.dumps(without(action, *whole)).replace(json.dumps(pick), '"model"'))
        if "equip" in rest:
            # A target is tried against the action before any monster has been chosen.
            rest["if"] = [{"exists": "model"}]
        return {"one_of": [[chosen, {"and_if_you_do": self._action(rest)}]], **self.plain(whole)}

    def _settled_by_condition(self, action: Piece) -> Piece:
        """In "if this card is in Attack Position, change it", "it" is the one card that the condition is about."""
        if has_key(action.get("if"), "set_off_by") and not self._all_events(_happens_to_this_card):
            raise UnreadError("back-reference", "no event of this card")
        if _asks_its_summon(action.get("if")) and self._may_have_left():
            raise UnreadError("back-reference", "the Summon of a card that has left")
        asked = [each.get("exists") for each in action.get("if", ())]
        subjects = [each.get("among") if isinstance(each, dict) else None for each in asked]
        key = "to" if "give" in action else verb_of(action)
        if len(subjects) != 1 or action[key] != "?it" or not subjects[0] or self._target_is_unused():
            return action
        if subjects == ["self"] and key != "change_position" and not all(map(self._has_left, self._recent)):
            return action
        return {**action, key: subjects[0]}

    def _only_summoned_itself(self) -> bool:
        return [each.get("special_summon") for each in self._done] == ["self"]

    def amend(self, words: Piece) -> None:
        """Takes in a sentence that only says more about the last action."""
        if "else" in words:
            self._otherwise(words["else"])
        elif "instead" in words:
            self._instead(words["instead"])
        elif "beside" in words:
            self._beside(*words["beside"])
        elif "until" in words:
            self._last_until(words)
        elif words:
            self._treat_as(words)

    def _last_until(self, words: Piece) -> None:
        lasting = [each for each in self._done if "give" in each]
        if not lasting or any("until" in each for each in lasting):
            raise UnreadError("back-reference", "which effects")
        for each in lasting:
            each.update(words)

    def _treat_as(self, words: Piece) -> None:
        summons = [each for each in self._done if "special_summon" in each]
        if len(summons) > 1:
            summons = [each for each in summons if "on_top_of" in each]
        if len(summons) != 1 or summons[0].get("treated_as", words["treated_as"]) != words["treated_as"]:
            raise UnreadError("back-reference", "which Summon")
        summons[0].update(words)

    def _beside(self, verb: str, keys: Piece) -> None:
        actions = [each for each in self._done if verb in each]
        if not actions or (not keys and has_key(self._done, "equip")):
            raise UnreadError("back-reference", "which action")
        for each in actions:
            each.update(keys)

    def _instead(self, action: Piece) -> None:
        """The only action so far becomes what is done if the condition fails."""
        alike = [each for each in self._done if verb_of(each) == verb_of(action)]
        draws = "draw" in action and "?" not in str(action) and alike == self._done[-1:]
        if not alike or (len(self._done) != 1 and not draws) or alike[0].keys() & {"if", "optional", "as"}:
            raise UnreadError("back-reference", "instead of what")
        last = self._done.pop()
        if verb_of(last) != verb_of(action) or last.get("until") != action.get("until"):
            raise UnreadError("back-reference", "instead of what")
        self._recent, self._removed = ["target"] * bool(self._targets), set()
        (other,), usual = self._aside([action]), dict(last)
        last.clear()
        if "optional" in other:
            last["one_of"] = [[usual], [without(other, "optional")]]
        else:
            last |= {**other, "else": [usual]}
        self._done.append(last)

    def _otherwise(self, steps: list[Piece]) -> None:
        if not self._done or "if" not in self._done[-1] or "else" in self._done[-1]:
            raise UnreadError("back-reference", "otherwise than what")
        last = self._done.pop()
        if self._recent and self._makers.get(self._recent[-1]) is last:
            self._recent.pop()
        if "optional" in last:
            # Declining the action is not what "otherwise" means.
            whole = {"one_of": [[without(last, "if")]], "if": last["if"]}
            last.clear()
            last.update(whole)
        last["else"] = self._aside(steps)
        self._done.append(last)

    def _aside(self, steps: list[Piece]) -> list[Piece]:
        """Steps that may not be reached, or not yet, so that later words cannot point into them."""
        recent, done, removed = list(self._recent), list(self._done), set(self._removed)
        nearest, self._it = self._it, None
        bound = [self.step(step) for step in steps]
        self._it = nearest
        self._recent, self._done, self._removed = recent, done, removed
        return bound

    def _needs_the_last(self, bound: Piece) -> bool:
        last = self._done[-1]
        words = words_in(bound)
        placed = verb_of(last) in _PLACING and any(each in words for each in objects_of(last) if isinstance(each, str))
        return placed or "reveal" in last or "them" in words or last.get("as") in words

    def _word_for(self, cards: Any, action: Piece) -> str:
        """How later words would point at the object of this action."""
        whole = isinstance(cards, dict) and cards.get("in") != "deck" and cards.get("count", "all") == "all"
        word = cards if isinstance(cards, str) else cards.get("among") if whole else None
        if word is None:
            return self._name_for(action)
        for name, maker in self._makers.items():
            if maker.get("as") == word or (word == "them" and self._done and maker is self._done[-1]):
                return name
        return "target" if word in TARGETS else word

    def _mention(self, spoken: list[str], word: str) -> None:
        if word not in spoken and word != "them":
            spoken.append(word)

    def _action(self, action: Piece) -> Piece:
        bound: Piece
        if action.get("needs_unpaid") and "paid" in nested(self.plain(action["if"])):
            raise UnreadError("back-reference", "what can be paid depends on the bullets")
        if "later" in action:
            return {**self.plain(without(action, "do", "needs_unpaid")), "do": self._aside(action["do"])}
        if "else" in action:
            return {**self._action(without(action, "else")), "else": self._aside(action["else"])}
        if "one_of" in action:
            return {
                "one_of": [self._aside(each) for each in action["one_of"]],
                **self.plain(without(action, "one_of", "bulleted", "needs_unpaid")),
            }
        if "give" in action:
            bound = self.plain(without(action, "give", "needs_unpaid"))
            self._wants_field = False
            bound = {"give": self._given(action["give"], bound["to"]), **bound}
        else:
            bound = self.plain(without(action, "with", *(key for key in action if key.startswith("needs_"))))
            if "with" in action:
                bound["with"] = self._given(action["with"], {})
        self._check_needs(action, bound)
        return bound

    def _given(self, static: Piece, cards: Any) -> Any:
        """In "it gains ATK equal to its DEF", "its" is the recipient, unless another card is in play."""
        doubled = not self._recent and static in _DOUBLED
        if "?it" in nested(static) and {*self._recent, *self._earlier} - {"self"} and cards == "self" and not doubled:
            return self.plain(static)
        self._subject = cards if isinstance(cards, str) else "holder"
        bound = self.plain(static)
        self._subject = None
        return bound


def _for_the_same_cards(action: Piece, last: Piece) -> Piece:
    """After "your monsters cannot be targeted", "they" are those monsters, the later ones too."""
    covered = last["impose"].get("to") if isinstance(last["impose"], dict) else None
    static = action.get("give", {})
    if not covered or action.get("to") != "?it" or "cannot" not in static or not static.keys() <= {"cannot", "by"}:
        raise UnreadError("back-reference", "it: the cards that a lingering effect covers")
    if action.get("until") != last.get("until"):
        raise UnreadError("duration", "how far it reaches")
    return {"impose": {**static, "to": covered}, **without(action, "give", "to")}


def _asks_its_summon(conditions: Any) -> bool:
    states = [each for each in pieces_in(conditions) if each.get("among") == "self"]
    return has_key(conditions, "came_by") or has_key(states, "summoned", "made_with")


def _picks_in(action: Piece) -> list[str]:
    if action.keys() & {"one_of", "later"}:
        return []
    return [each for each in words_in(action) if each.startswith(PICKED)]


def _picks_cards(cards: Any) -> bool:
    return isinstance(cards, dict) and "among" not in cards and cards.get("count") != "all"


def _happens_to_this_card(event: Piece) -> bool:
    return is_this_card(subject_of(event))


def _objects_of_branches(action: Piece) -> list[Any]:
    return [each for branch in action.get("one_of", ()) for step in branch for each in objects_of(action_of(step))]


def _names_a_card(conditions: Any) -> bool:
    """Whether a condition speaks of cards of its own, which a later "it" could mean."""
    return any("exists" in each and "?it" not in nested(each) for each in pieces_in(conditions))
