"""Works out an effect's kind, and when it can be activated, from what stands before its colon."""

from __future__ import annotations

from typing import Any

from judge.cards.card import Card
from judge.reader.phrases import UnreadError
from judge.reader.specs import Piece, events_of, given, is_this_card, listed, merged, nested, without

LEAVING = ("destroyed", "sent", "banished", "tributed", "discarded", "left_field", "returned_to_deck")
_MOVES = (*LEAVING, "used_as_material", "detached", "added", "drawn")
_AS_READ = ("when", "after", "if", "from", "limit", "times", "damage_step")
_PHASE_TRIGGERS = ("draw", "standby", "end")


def timing_of(card: Card, frame: Piece, optional: bool, card_activation: bool) -> Piece:
    """The effect's kind, and the keys that say when it can be activated."""
    keys: Piece = {key: frame[key] for key in _AS_READ if key in frame}
    phase, whose, moment, point = (frame.get(key) for key in ("phase", "whose", "moment", "point"))
    events = events_of(frame)
    kind = _kind(card, frame, events, optional, card_activation)
    _check_timing(frame, events, kind, optional)
    if frame.get("equipped") and card.kind == "monster":
        keys["from"] = "spells"
    if events and all(is_this_card(each.get("added", each.get("drawn"))) for each in events):
        keys["from"] = "hand"
    if moment == "damage-step-end" and not frame.get("survived") and "if" in keys:
        keys["if"] = [_even_if_gone(each) for each in keys["if"]]
    if moment:
        keys |= {"when": [{"battle": moment}]} if kind == "trigger" else {"at": moment}
    elif frame.get("in_damage_step"):
        keys["at"] = ["damage-step-start", "before-damage-calculation"]
    if kind == "trigger" and not events and not moment:
        keys["during"] = given(phase=phase, whose=whose, point=point)
    else:
        turn = [{"turn": whose}] if whose and kind != "ignition" else []
        when = [{"phase": phase}] if phase and (kind, phase) != ("ignition", "main") else []
        when += [{"not": {"happened": [{"attack": "any"}]}}] if point == "start" else []
        keys = merged(given(if_=turn + when or None, at="end-of-phase" if point == "end" else None), keys) or {}
    keys |= given(mandatory=(kind == "quick" and not optional) or None)
    return {"kind": kind, **given(optional=(optional and kind in ("trigger", "flip")) or None), **keys}


def _even_if_gone(condition: Piece) -> Piece:
    cards = condition.get("exists")
    opposing = isinstance(cards, dict) and cards.get("among") == "opposing monster"
    return {"fought": without(condition["exists"], "among")} if opposing else condition


def _kind(card: Card, frame: Piece, events: list[Piece], optional: bool, card_activation: bool) -> str:
    phase = frame.get("phase")
    if card_activation:
        if "from" in frame or "limit" in frame or about_leaving(events):
            raise UnreadError("kind", "not the card's activation")
        return "activation"
    if frame.get("card_activation"):
        raise UnreadError("kind", "no timing")
    if frame.get("flip"):
        return "flip"
    if frame.get("quick") or (card.kind == "trap" and optional and _is_fast(frame, events)):
        answers = bool(events) and "after" not in frame and all("activated" in each for each in events)
        if not (optional or answers) or card.kind == "spell":
            raise UnreadError("kind", "a Quick Effect that is mandatory, or a Spell's")
        return "quick"
    if card.kind == "trap" and not optional and "graveyard" in listed(frame.get("from")) and _is_fast(frame, events):
        raise UnreadError("kind", "a Trap's answer from the Graveyard may be optional")
    if events or "moment" in frame or "point" in frame or phase in _PHASE_TRIGGERS:
        return "trigger"
    if optional and phase in (None, "main", "main1", "main2") and frame.get("whose") != "opponent":
        return "ignition"
    if optional and card.kind == "monster" and frame.get("whose") == "opponent":
        return "quick"  # Nothing slower can be used at will in the opponent's turn.
    if optional and card.kind == "monster" and ("battle" in listed(phase) or frame.get("in_damage_step")):
        return "quick"  # Nor in a Battle Phase.
    raise UnreadError("kind", "neither a trigger nor an Ignition effect")


def _check_timing(frame: Piece, events: list[Piece], kind: str, optional: bool) -> None:
    moment, step, point = frame.get("moment"), frame.get("in_damage_step"), frame.get("point")
    if step and not moment and kind not in ("quick", "activation"):
        raise UnreadError("kind", "no timing")
    if frame.get("in_battle") and not (moment or step or frame.get("in_battle_step")):
        raise UnreadError("kind", "no timing")
    if (
        moment == "damage-step-end"
        and "opposing monster" in frame.get("about", ())
        and not (optional or frame.get("survived"))
    ):
        raise UnreadError("kind", "may apply though the monsters have left")
    if events and (moment or step or point):
        raise UnreadError("kind", "two timings")
    if point == "start" and kind == "trigger" and not optional:
        raise UnreadError("kind", "a board may open after the start of the Battle Phase")
    if "times" in frame and len({*frame["limit"]} - {"per chain"}) > 1:
        raise UnreadError("kind", "two limits")


def _is_fast(frame: Piece, events: list[Piece]) -> bool:
    """A Trap's effect is Spell Speed 2, but one that waits for something to happen goes on a chain as a trigger."""
    if "when" in frame and any(word in each for each in events for word in ("activated", "would_summon", "attack")):
        return True
    return not events and frame.get("phase") not in _PHASE_TRIGGERS


def _moved(events: list[Piece]) -> list[Any]:
    return [each[word] for each in events for word in _MOVES if word in each]


def about_leaving(events: list[Piece]) -> bool:
    return any(map(is_this_card, _moved(events)))


def is_after_leaving(spec: Piece) -> bool:
    """Whether the effect may be used off the field, where what the card had there can no longer be asked."""
    return "self" in nested(_moved(events_of(spec))) or spec.get("from", "field") != "field"


def sees_departures(events: list[Piece]) -> bool:
    return any(word in each for each in events for word in (*_MOVES, "moved"))
