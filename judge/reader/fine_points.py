"""Rulings that hold for every effect of a certain shape, though no card prints them."""

from __future__ import annotations

from itertools import pairwise

from judge.patterns import any_case, regex
from judge.reader.specs import (
    WHOLE_TARGET,
    Piece,
    action_of,
    among,
    has_key,
    listed,
    nested,
    pieces_in,
    single,
    subject_of,
    verb_of,
    without,
)

_UNBROKEN = "face-up ever since"
_ON_THIS_FACE_UP_CARD = any_case(r"\w+ (both )?this face-up card")
_THE_TIED = regex(r"\bthe [^,;]*monster(s|\(s\)) [^,;]*the (highest|lowest)")
_EACH_RETURNED = regex(r"for each (card|monster) returned\.")
_ATK_GAP = {"difference": {"atk": "target"}, "against": {"original_atk": "target"}}
_BATTLERS = ("opposing monster", "attacker")
_REMOVING = ("destroy", "banish", "send", "to_hand", "to_deck")
_ATTACKING = {"exists": {"among": "self", "is": ["attacking"]}}
_NO_BATTLE_DAMAGE = {"damage_taken": "none", "cause": "battle", "player": "you"}


def apply(spec: Piece, part: Piece) -> None:
    """`part` is the effect `spec` itself, or one of its options."""
    if "face-down" not in nested(spec.get("when")):
        _leave_set_monsters(part)
    if len(part.get("target", ())) == 1 and part.get("do"):
        _require_something_to_change(part)
        _require_a_level(part)
        _require_the_model(part)
    _banish_at_once(spec, part)
    if spec["kind"] == "activation":
        _leave_out_of_the_hand(part)
    actions = [action_of(step) for step in part.get("do", ())]
    if not actions:
        return
    words = spec.get("text", {}).get("resolution", "")
    for action in actions:
        _allow_monsters_set_as_spells(action)
        _take_all_that_are_tied(action, words)
        _add_from_elsewhere(action)
    for before, action in pairwise(actions):
        _spare_the_turned_over(before, action)
        if "to_hand" in before and _EACH_RETURNED.search(words):
            before["or_extra"] = True  # One that went to the Extra Deck was returned too.
        if "on the field" not in words:
            _take_printed_values(before, action)
    _require_face_up(spec, actions[0], words)
    _let_either_half_suffice(spec, part)
    if part is spec and words.lower().startswith("negate the next attack"):
        _add_condition(spec, "if", {"phase": ["draw", "standby", "main1", "battle"]})
    if spec["kind"] == "trigger":
        _spare_the_destroyed(spec, actions)
        if spec.get("if") == [_ATTACKING] and "attack target" in nested(actions[0]):
            spec["if"].append({"exists": {"among": "attack target"}})
    if part is spec and (spec["kind"] in ("quick", "activation") or spec.get("optional")):
        _require_a_use_in_battle(spec, actions)


def _add_condition(spec: Piece, key: str, condition: Piece) -> None:
    """It takes the place of one that only asks for the same monster to be there."""
    cards = condition.get("exists", {}).get("among")
    weaker = (condition, {"exists": {"among": cards, "is": ["monster"]}})
    spec[key] = [*(each for each in spec.get(key, ()) if each not in weaker), condition]


def _leave_out_of_the_hand(part: Piece) -> None:
    """A card that is being activated does not make up the cards that its player must hold."""
    for condition in part.get("if", ()):
        cards = condition.get("number", {}).get("count") if isinstance(condition.get("number"), dict) else None
        if cards == {"in": "hand", "of": "you"} and condition.keys() == {"number", "min"}:
            condition["number"] = {"count": {**cards, "except": "self"}}


def _banish_at_once(spec: Piece, part: Piece) -> None:
    """A card that is destroyed "and if you do, banished" never reaches the Graveyard."""
    steps = part.get("do", [])
    for at, (before, step) in enumerate(pairwise(steps)):
        action, banishing = action_of(before), step.get("and_if_you_do", {})
        if "destroy" not in action or banishing.keys() != {"banish"} or not isinstance(banishing["banish"], str):
            continue
        named = among(action["destroy"])
        if banishing["banish"] in ("them", action.get("as"), named, "target" if named == "that target" else None):
            action["then_to"] = "banished"
            del steps[at + 1]
            if not at and (spec["kind"] not in ("trigger", "flip") or spec.get("optional")):
                part["if"] = [*part.get("if", ()), {"may": "banish"}]
            return


def _let_either_half_suffice(spec: Piece, part: Piece) -> None:
    """In "if there is A or B: do this to A, also that for B", the condition says all that is needed."""
    steps, conditions = part["do"], spec.get("if", [])
    if part is not spec or len(steps) != 2 or "also" not in steps[1] or spec.keys() & {"cost", "target"}:
        return
    kinds = [each.get("exists") for each in conditions[0].get("any", ())] if len(conditions) == 1 else []
    counted = [without(each, "count") for each in pieces_in(steps)]
    if kinds and all(each in counted for each in kinds):
        spec["always_possible"] = True


def _allow_monsters_set_as_spells(action: Piece) -> None:
    cards = action.get("set")
    if isinstance(cards, dict) and without(cards, "of", "count") == {"is": ["spell/trap"], "in": "hand"}:
        action["set"] = {**cards, "is": ["settable"]}


def _take_all_that_are_tied(action: Piece, words: str) -> None:
    """ "The monster(s) with the highest Level" leaves no choice among them."""
    verb, cards = next(iter(action.items()))
    extreme = isinstance(cards, dict) and cards.keys() & {"highest", "lowest"}
    if extreme and _THE_TIED.search(words) and "if tied" not in words:
        action[verb] = {"count": "all", **cards}


def _add_from_elsewhere(action: Piece) -> None:
    """In "add to your hand or Special Summon ... from your hand or Deck", the hand goes with the Summon only."""
    for first, *_ in action.get("one_of", ()):
        cards = first.get("to_hand")
        places = listed(cards.get("in")) if isinstance(cards, dict) and "side" not in first else []
        if "hand" in places and len(places) > 1:
            first["to_hand"] = {**cards, "in": single([each for each in places if each != "hand"])}


def _spare_the_turned_over(before: Piece, action: Piece) -> None:
    """A monster that is Set sheds the fate that an effect has in store for it."""
    if "later" not in action or any("and_if_you_do" not in step for step in action["do"][1:]):
        return
    fate, *rest = action["do"]
    verb = verb_of(fate)
    targets = WHOLE_TARGET if before.get("special_summon") in WHOLE_TARGET else ()
    if verb not in _REMOVING or fate[verb] not in ("them", before.get("as", "them"), *targets):
        return
    if "special_summon" in before and "until" not in before and before.get("position") != "set":
        key = "with"
    elif "give" in before and before.get("until") == "end of turn" and action["later"] == {"phase": "end"}:
        key = "give"
    else:
        return
    statics = before.get(key, {})
    mark = {"mark": _UNBROKEN}
    before[key] = statics | mark if isinstance(statics, dict) and "if" not in statics else [*listed(statics), mark]
    action["do"] = [{**fate, verb: {"among": fate[verb], "marked": _UNBROKEN, "count": "all"}}, *rest]


def _take_printed_values(before: Piece, action: Piece) -> None:
    """What changed a monster's original ATK on the field does not follow it when it is destroyed."""
    for number in nested(action) if "destroy" in before else ():
        if isinstance(number, dict) and number.get("original_atk") == "them":
            rest = {key: number.pop(key) for key in list(number)}
            number |= {"printed_atk" if key == "original_atk" else key: value for key, value in rest.items()}


def _require_face_up(spec: Piece, first: Piece, words: str) -> None:
    """A card that has been Set in response is not "this face-up card", nor a Spirit that goes home."""
    spirit = "during" in spec and {"flipped": "self"} in nested(spec.get("if"))
    if first.get("to_hand") == "self" and (spirit or words.lower().startswith("return this face-up card")):
        first["to_hand"] = {"among": "self", "is": ["face-up"]}
    elif "self" in listed(subject_of(first)) and _ON_THIS_FACE_UP_CARD.match(words):
        first.setdefault("if", [{"exists": {"among": "self", "is": ["face-up"]}}])


def _spare_the_destroyed(spec: Piece, actions: list[Piece]) -> None:
    """A monster that is destroyed by battle can no longer go to the hand or Deck."""
    cards = actions[0].get("to_hand", actions[0].get("to_deck"))
    if spec.get("when") == [{"battle": "after-damage-calculation"}] and len(actions) == 1 and cards in _BATTLERS:
        _add_condition(spec, "if", {"exists": {"among": cards, "is": ["non-destroyed by battle"]}})


def _require_a_use_in_battle(spec: Piece, actions: list[Piece]) -> None:
    """An effect that would change nothing cannot be activated."""
    if len(actions) != 1:
        return
    action = actions[0]
    if action.get("impose") == _NO_BATTLE_DAMAGE and spec.get("at") == "damage-calculation":
        if action.get("until") in ("end of damage step", "end of damage calculation"):
            _add_condition(spec, "if", {"number": {"battle_damage": "you"}, "min": 1})
    elif action.get("give") == {"atk_becomes": 0} and action["to"] == "attacker":
        _add_condition(spec, "if", {"exists": {"among": "attacker", "atk": {"min": 1}}})
    elif action.get("give") == {"atk": {"atk": "opposing monster"}} and "damage-step-start" in listed(spec.get("at")):
        _add_condition(spec, "needs", {"exists": {"among": "opposing monster", "is": ["face-up"]}})


def _leave_set_monsters(part: Piece) -> None:
    """A monster that was face-up when it was named is not turned up again if it has been Set since."""
    targets = part.get("target", ())
    shown = all({"face-up", "attack position"} & {*each.get("is", ())} for each in targets)
    for action in map(action_of, part.get("do", ())):
        named = among(action.get("change_position"))
        if action.get("position") == "face-up defense" and named and (shown or named not in WHOLE_TARGET):
            action["position"] = "defense"


def _require_the_model(part: Piece) -> None:
    """Nothing can be compared with a target on the field that has gone or been Set."""
    if "in" in part["target"][0] or "among" in part["target"][0] or "face-down" in part["target"][0].get("is", ()):
        return
    first, *rest = part["do"]
    selectors = [each for cards in first.values() if isinstance(cards, dict) for each in (cards, cards.get("not", {}))]
    models = [word for each in selectors for key, word in each.items() if key.startswith("same_")]
    if "if" not in first and any(word in WHOLE_TARGET for word in models):
        part["do"] = [{**first, "if": [{"exists": {"among": "target", "is": ["face-up"]}}]}, *rest]


def _require_a_level(part: Piece) -> None:
    """A monster without a Level cannot be targeted to have its Level changed or copied."""
    if has_key(part["target"], "level", "rank"):
        return
    first, *rest = part["do"]
    if first == {"special_summon": "self"} and rest and "and_if_you_do" in rest[0]:
        first, rest = action_of(rest[0]), rest[1:]
    given = first.get("give")
    if not isinstance(given, dict) or given.keys() not in ({"level"}, {"level_becomes"}):
        return
    changed = among(first.get("to")) in WHOLE_TARGET
    copied = any({"level": word} in given.values() for word in WHOLE_TARGET)
    if copied or (changed and not first.keys() & {"if", "optional"} and not any("also" in each for each in rest)):
        part["target"] = [{**part["target"][0], "level": {"min": 1}}]


def _require_something_to_change(part: Piece) -> None:
    """A card cannot be targeted just to negate effects that it does not have, or to take away ATK that it lacks."""
    target, (first, *rest) = part["target"][0], part["do"]
    if (
        first == {"special_summon": "self"}
        and len(rest) == 1
        and "and_if_you_do" in rest[0]
        and "if" not in action_of(rest[0])
    ):
        first, rest = action_of(rest[0]), []
    if not all("then" in step or "and_if_you_do" in step for step in rest):
        return
    if first == {"damage": _ATK_GAP}:
        part["target"] = [{**target, "is": list(dict.fromkeys([*target.get("is", ()), "atk changed"]))}]
    if among(first.get("to")) not in WHOLE_TARGET:
        return
    if first.get("give") == {"negated": True}:
        part["target"] = [{**target, "is": list(dict.fromkeys([*target.get("is", ()), "negatable"]))}]
    elif first.get("give") == {"atk_becomes": 0} and "atk" not in target:
        part["target"] = [{**target, "atk": {"min": 1}}]
