"""Turns the meaning of a sentence without a colon or semicolon into an effect of this card."""

from __future__ import annotations

from typing import Any

from judge.cards.card import Card
from judge.reader.activated import Draft
from judge.reader.binding import Binder
from judge.reader.grammar.procedures import ABOVE
from judge.reader.old import dating
from judge.reader.phrases import UnreadError, read
from judge.reader.specs import Piece, action_of, has_key, is_this_card, listed, single, verb_of, without

_ACTIONS = ("do", "instead_of_destruction")
_MONSTER_WORDS = ("atk", "def", "level", "piercing", "attacks_directly", "extra_attacks")


def effect_of(card: Card, meaning: Piece, about: list[str], materials: list[Piece]) -> Piece:
    """`about` is what "it" means where the sentence itself names nothing."""
    about = meaning.get("about") or about
    binder = Binder(card, about)
    spec: Piece = binder.plain(without(meaning, "about", "card", "apply", "named"))
    if spec["kind"] == "procedure":
        spec.setdefault("from", "extra" if card.in_extra_deck else "hand")
        if "cost" in spec:
            spec["cost"] = [_with_materials(action, materials) for action in spec["cost"]]
        return spec
    if "apply" in meaning:
        spec["apply"] = [_static(card, binder, about, static) for static in meaning["apply"]]
    for places in binder.places:
        if listed(spec.setdefault("from", single(places))) != places:
            raise UnreadError("assembly", "two places")
    _check(card, spec)
    if spec.get("apply") and all(_limits_material(each) for each in spec["apply"]) and "if" not in spec:
        spec |= {"not_an_effect": True, "from": ["field", "hand", "deck", "extra", "graveyard", "banished"]}
    if card.kind == "monster" and spec.get("apply"):
        _settle_negation(spec)
    return spec


def _settle_negation(spec: Piece) -> None:
    """Where a monster goes on leaving the field cannot be negated."""
    statics = spec["apply"]
    if all("goes_to" in each and is_this_card(each.get("to")) for each in statics) and "from" not in spec:
        face_up = {"exists": {"among": "self", "is": ["face-up"]}}
        spec |= {"not_an_effect": True, "if": [face_up, *(each for each in spec.get("if", ()) if each != face_up)]}


def note_number(spec: Piece, sentence: str) -> None:
    """Only "a monster(s)" lets one replacement save several. The grammar does not keep the "(s)"."""
    for static in spec.get("apply", ()):
        if static.get("saves") == "all at once" and "(s)" not in sentence.partition("would be destroyed")[0]:
            static["saves"] = "one of them"


def facts_of(card: Card, meaning: Piece) -> Piece:
    """What the sentence says of the card as a whole."""
    facts: Piece = meaning.get("card", {})
    has_a_usual_summon = card.in_extra_deck or "Ritual" in card.types
    return facts if has_a_usual_summon else without(facts, "summoned_by")


def go_on_summoning(drafts: list[Draft], sentence: str) -> bool:
    """Adds "If Summoned this way, ..." to the procedure or effect before it. Says whether that could be done."""
    draft = drafts[-1] if drafts else None
    if draft is None or "unread" in draft.spec:
        return False
    binder = Binder(draft.card, ["self"])
    try:
        steps = [binder.step(step) for step in read(sentence, "summoned this way")]
    except UnreadError:
        return False
    actions = [action_of(step) for step in steps]
    # Anything else may be a Trigger effect, or a value that goes on changing.
    if any(verb_of(each) not in ("give", "impose") or each.keys() & {"optional", "if"} for each in actions):
        return False
    if has_key([each.get("give") for each in actions], "count", "counters", "lp"):
        return False
    if draft.spec["kind"] == "procedure":
        draft.add({"do": steps})
    elif not _give_with_summon(draft.spec, actions):
        return False
    draft.quote("resolution", sentence)
    return True


def _give_with_summon(spec: Piece, actions: list[Piece]) -> bool:
    summons = [each for each in map(action_of, spec.get("do", ())) if "special_summon" in each]
    if len(summons) != 1 or summons[0]["special_summon"] != "self" or summons[0].keys() & {"with", "until"}:
        return False
    if any(each.keys() != {"give", "to"} or each["to"] != "self" for each in actions):
        return False
    summons[0]["with"] = [static for each in actions for static in listed(each["give"])]
    return True


def of_trap_monster(card: Card, sentence: str) -> Piece | None:
    """A continuous effect that a Trap has while it is a monster."""
    rest = sentence.removeprefix("If Summoned this way, ")
    if card.kind != "trap" or rest == sentence or "Special Summon this card" not in card.text:
        return None
    spec = effect_of(card._replace(kind="monster"), read(rest, "continuous"), ["self"], [])
    if spec["kind"] != "continuous" or "from" in spec:
        raise UnreadError("assembly", "a Trap Monster elsewhere")
    as_monster = {"exists": {"among": "self", "in": "monsters"}}
    return {**spec, "if": [as_monster, *spec.get("if", ())], "text": {"resolution": sentence}}


def equip_condition(wanted: Piece, sentence: str) -> Piece:
    """An Equip Card is destroyed once its monster stops fitting."""
    unfit = {"exists": {"among": "equipped monster", "is": ["face-up"], "not": wanted}}
    static = {"lapses": "destroyed", "to": "self", "if": [unfit]}
    return {"kind": "continuous", "not_an_effect": True, "apply": [static], "text": {"resolution": sentence}}


def _static(card: Card, binder: Binder, about: list[str], static: Piece) -> Piece:
    bound = binder.static(without(static, *_ACTIONS))
    for key in _ACTIONS:
        if key in static:
            acting = Binder(card, about)
            bound[key] = [acting.step(step) for step in static[key]]
            binder.places += acting.places
    return {key: bound[key] for key in static}


def _limits_material(static: Piece) -> bool:
    return (
        is_this_card(static.get("to"))
        and "cannot" in static
        and all(deed.endswith("material") for deed in listed(static["cannot"]))
    )


def _with_materials(action: Piece, materials: list[Piece]) -> Piece:
    verb, cards = next(iter(action.items()))
    if not has_key(cards, ABOVE):
        return action
    if not materials or materials == [{"count": "any"}]:
        raise UnreadError("assembly", "no materials above")
    lines = [line if "name" in line else {**line, "is": [*line.get("is", ()), "monster"]} for line in materials]
    return {verb: [{**line, **without(cards, ABOVE)} for line in lines]}


def _check(card: Card, spec: Piece) -> None:
    statics: list[Any] = spec.get("apply", [])
    if card.kind != "monster" and any(each.get("to") == "self" and has_key(each, *_MONSTER_WORDS) for each in statics):
        raise UnreadError("assembly", "a Spell or Trap as a monster")
    if card.kind != "monster" and has_key(statics, "tributes_needed") and spec.get("from") == "hand":
        raise UnreadError("assembly", "a Spell or Trap as a monster")
    reactions = [
        action_of(step) for each in statics if each.get("if") == [{"exists": "self"}] for step in each.get("do", ())
    ]
    if dating.may_be_old(card) and any("add_counters" not in each for each in reactions):
        raise UnreadError("old wording", "may be a Trigger effect")
