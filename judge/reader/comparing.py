"""A card's behaviour without the differences of spelling that the engine does not see."""

from __future__ import annotations

from typing import Any

from judge.cards.card import ATTRIBUTES, EXTRA_DECK_TYPES, MONSTER_TYPES, Spec
from judge.reader.specs import WHOLE_TARGET, Piece, action_of, events_of, listed, pieces_in, subject_of, without

_SETS = ("is", "in", "from", "how", "cause", "any", "cannot", "if", "limit", "apply")
_OF_MONSTERS = ("summoned", "would_summon", "attack", "including", "made_with")
_MONSTER_KEYS = ("level", "rank", "atk", "def", "summoned")
_MONSTER_REFERENCES = ("attacker", "attack target", "opposing monster", "your battler")
_MONSTER_WORDS = {word.lower() for word in (*ATTRIBUTES, *MONSTER_TYPES, "effect", "in a main monster zone")}
_MONSTER_WORDS |= {"co-linked", "ritual/fusion/synchro/xyz/link", *map(str.lower, EXTRA_DECK_TYPES)}
_SEEN_FACE_UP = {word.lower() for word in (*ATTRIBUTES, *MONSTER_TYPES, *EXTRA_DECK_TYPES, "effect")}
"""On the field, these are known only of a face-up card."""
_OWN_METHOD = ("procedure", {"card": "self"})
_LASTING_WORDS = {"monster", "spell", "trap", "spell/trap"}


def comparable(behaviour: Spec) -> Any:
    effects = [_effect(dict(effect)) for effect in behaviour.get("effects", ())]
    plain = [each for each in effects if without(each, "apply", "text") == {"kind": "continuous"}]
    statics = [static for each in plain for static in each["apply"]]
    others = [each for each in effects if each not in plain]
    if any(each["kind"] == "procedure" for each in others) and behaviour.get("summoned_by") in _OWN_METHOD:
        behaviour = without(dict(behaviour), "summoned_by", "materials")
    return _plain({**behaviour, "effects": others, **({"apply": statics} if statics else {})})


def _effect(effect: Piece) -> Piece:
    if effect.get("kind") == "trigger" and not effect.get("optional") and "when" in effect:
        effect = without(effect, "when") | {"after": effect["when"]}
    if effect.get("optional") is False:
        effect = without(effect, "optional")
    if effect.get("kind") in ("continuous", "ignition", "quick") and effect.get("from") == "field":
        effect = without(effect, "from")
    if effect.get("kind") == "continuous" and "if" in effect and "if" not in effect["apply"][0]:
        effect = without(effect, "if") | {"apply": [{**each, "if": effect["if"]} for each in effect["apply"]]}
    if "during" in effect and listed(effect.get("limit")) == ["per turn"]:
        effect = without(effect, "limit")
    events = events_of(effect)
    if effect.get("from") == "graveyard" and events and all(each.get("sent") == "self" for each in events):
        effect = without(effect, "from")
    if effect.get("kind") == "trigger" and _only_sees_others(effect, events):
        effect = without(effect, "from") | {
            key: _of_any_card(effect[key]) for key in ("when", "after") if key in effect
        }
    if "do" in effect:
        effect["do"] = _steps(listed(effect["do"]))
    if {"phase_just_began": True} in listed(effect.get("if")) and effect.get("kind") == "activation":
        effect["if"] = [each for each in effect["if"] if each != {"turn": "you"}]
    if "options" in effect:
        effect["options"] = [_effect(dict(option)) for option in effect["options"]]
    labels = [each["as"] for each in pieces_in(effect) if "as" in each]
    for number, label in enumerate(labels):
        effect = _renamed(effect, label, f"label {number}")
    targets = listed(effect.get("target"))
    if targets and not any(map(_can_lapse, targets)):
        effect = _renamed(effect, "that target", "target")
    return effect


def _only_sees_others(effect: Piece, events: list[Piece]) -> bool:
    """A card on the field does not answer its own departure, and cannot destroy itself by battle."""
    return effect.get("from") == "field" or any(each.get("except") == "self" for each in _subjects(events))


def _subjects(events: list[Piece]) -> list[Piece]:
    return [subject for event in events if isinstance(subject := subject_of(event), dict)]


def _of_any_card(events: Any) -> list[Piece]:
    return [
        {key: without(each, "except") if isinstance(each, dict) and each.get("except") == "self" else each
         for key, each in event.items()}
        for event in listed(events)
    ]  # fmt: skip


def _steps(steps: list[Piece]) -> list[Piece]:
    """ "Also" is what a step does without a conjunction, and "them" is the target that was just acted on."""
    found: list[Piece] = []
    for step in steps:
        on_target = found and subject_of(action_of(found[-1])) in WHOLE_TARGET
        if on_target and step.keys() & {"then", "and_if_you_do"}:
            step = _renamed(step, "them", "target")
        found.append(step.get("also", step))
    return found


def _can_lapse(target: Piece) -> bool:
    """Whether a card that stays where it is could stop fitting this description."""
    if "field" not in listed(target.get("in", "field")):
        return False
    return not (target.keys() <= {"is", "count"} and _LASTING_WORDS.issuperset(listed(target.get("is"))))


def _renamed(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(each, old, new) for key, each in value.items()}
    return [_renamed(each, old, new) for each in value] if isinstance(value, list) else new if value == old else value


def _plain(value: Any, key: str = "") -> Any:
    if isinstance(value, list):
        items = [_plain(each, key) for each in value]
        items = sorted({repr(each): each for each in items}.values(), key=repr) if key in _SETS else items
        return items[0] if len(items) == 1 else items
    if not isinstance(value, dict):
        return value.lower() if key == "is" else value
    value = _without_implied(without(value, "text", "errata", "marks", "as"), key)
    usual = (("count", 1), ("number", 1), ("from", "hand") if value.get("kind") == "procedure" else ("in", "field"))
    found = {name: _plain(each, name) for name, each in sorted(value.items()) if (name, each) not in usual}
    if found.keys() == {"among"}:
        return found["among"]
    return found or ("any" if key in _OF_MONSTERS else {})


def _without_implied(value: Piece, key: str) -> Piece:
    if value.get("of") == "you" and ("in" in value or key in ("tribute", "discard")):
        value = without(value, "of")
    if value.get("card_activation") and listed(value.get("is")) == ["spell/trap"]:
        value = without(value, "is")
    if "give" in value and value.get("to") == {"among": "target", "is": ["face-up"]}:
        value = value | {"to": "target"}
    if "left_field" in value or value.get("cause") == "battle":
        value = without(value, "from")
    if value.get("cause") == "battle" and isinstance(value.get("destroyed"), dict):
        value = value | {"destroyed": _without_word(value["destroyed"], "monster")}
    if "cannot" in value and _plain(value.get("to")) in [{"is": "monster", "of": side} for side in ("you", "opponent")]:
        value = without(value, "to") | {"player": value["to"]["of"]}
    if isinstance(value.get("is"), list) and not _SEEN_FACE_UP.isdisjoint(map(str.lower, value["is"])):
        value = _without_word(value, "face-up")
    words = {word.lower() for word in listed(value.get("is"))}
    if (
        key in _OF_MONSTERS
        or value.get("among") in _MONSTER_REFERENCES
        or any(each in value for each in _MONSTER_KEYS)
        or not _MONSTER_WORDS.isdisjoint(words)
    ):
        value = _without_word(value, "monster")
    return value


def _without_word(selector: Piece, word: str) -> Piece:
    rest = [each for each in listed(selector.get("is")) if each != word]
    return without(selector, "is") | ({"is": rest} if rest else {})
