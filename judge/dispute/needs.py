"""What a card's effects say about the board that they need."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import ACTIVATED_KINDS, TRIGGER_KINDS, Card, Spec, events_of, listed
from judge.dispute.layout import field_zone

Place = tuple[str, str | None]
"""A zone, and a position if it is not the usual one."""

DAMAGE_STEP_PARTS = (
    "before-damage-calculation", "damage-step-start", "damage-calculation", "after-damage-calculation",
    "damage-step-end",
)  # fmt: skip
_JOINERS = ("then", "also", "and", "and_if_you_do", "also_after_that")
_PICKS_NOTHING = ("if", "give", "impose", "with", "later", "token")
_LEAVES_FOR = dict.fromkeys(
    ("sent", "destroyed", "left_field", "discarded", "tributed", "used_as_material"), "graveyard"
) | {"banished": "banished", "added": "hand"}


def printed(card: Card) -> list[Spec]:
    """The activated effects, as `effect: N` counts them."""
    return [effect for effect in card.effects if effect["kind"] in ACTIVATED_KINDS]


def playable(card: Card) -> list[Spec]:
    """What naming the card as a link could mean. Any Spell or Trap can be activated, even with no effect for that."""
    effects = printed(card)
    if card.kind == "monster":
        return effects or [{"kind": "quick"}]
    if any(effect["kind"] == "activation" for effect in effects):
        return effects
    target = {"target": {"is": ["face-up", "monster"]}} if "Equip" in card.types else {}
    return [{"kind": "activation", **target}, *effects]


def is_trigger(effect: Spec) -> bool:
    return effect["kind"] in TRIGGER_KINDS


def patterns(effect: Spec) -> list[Spec]:
    return [{"flipped": "self"}] if effect["kind"] == "flip" else events_of(effect)


def events(effect: Spec, own: bool = False) -> set[str]:
    """The words for what the effect answers: among other cards, or with `own`, what happens to its own card."""
    return {next(iter(pattern)) for pattern in patterns(effect) if _is_own(pattern) == own}


def _is_own(pattern: Spec) -> bool:
    subject = next(iter(pattern.values()))
    return "self" in (subject, isinstance(subject, dict) and subject.get("among"))


def branches(effect: Spec, option: object = None) -> list[Spec]:
    options = effect.get("options", [])
    return [effect, *(options[option - 1 : option] if isinstance(option, int) else options)]


def parts(effect: Spec, key: str, option: object = None) -> list[Any]:
    return [part for branch in branches(effect, option) for part in listed(branch.get(key))]


def homes(card: Card, effect: Spec, event_is_past: bool) -> list[Place]:
    """Where the card could be at the start, the likeliest first."""
    if not card.kind:
        return [("hand", None)]
    if effect["kind"] == "activation":
        set_card: Place = (field_zone(card), "set")
        if card.kind == "trap":
            return [set_card, *([("hand", None)] if "from_hand" in effect else [])]
        return [set_card, ("hand", None)] if "Quick-Play" in card.types else [("hand", None), set_card]
    on_field: Place = (field_zone(card), None if card.kind == "monster" else "face-up")
    if leaving := [_LEAVES_FOR[word] for word in sorted(events(effect, own=True)) if word in _LEAVES_FOR]:
        if event_is_past:
            return [(zone, None) for zone in listed(effect.get("from")) or leaving[:1] if zone != "field"] or [on_field]
        return [on_field, ("extra" if card.in_extra_deck else "hand", None)]
    if "flipped" in events(effect, own=True) and not event_is_past:
        return [("monsters", "set")]
    return [on_field if place == "field" else (place, None) for place in listed(effect.get("from", "field"))]


def holdings(card: Card, effect: Spec) -> dict[str, Any]:
    """The least that the card must hold to use the effect: `materials`, `counters`, or an unprinted `atk`."""
    needs: dict[str, Any] = {}
    for action in _nested([effect.get(key) for key in ("cost", "do", "options", "if", "needs")]):
        number = action.get("count", action.get("amount", 1))
        if "detach" in action and "Xyz" in card.types:
            needs["materials"] = action["detach"] if isinstance(action["detach"], int) else 1
        elif action.get("remove_counters") == "self":
            needs["counters"] = {action["counter"]: number if isinstance(number, int) else 1}
        elif action.get("among") == "self" and card.atk is None and isinstance(action.get("atk"), dict):
            needs |= {"atk": least} if isinstance(least := action["atk"].get("min"), int) else {}
    return needs


def _nested(value: object) -> Iterator[Spec]:
    if isinstance(value, dict):
        yield value
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nested(item)


def selectors(actions: list[Spec]) -> Iterator[Spec]:
    """The descriptions of the cards that these actions pick."""
    for action in actions:
        for word, value in action.items():
            if word in _JOINERS:
                yield from selectors(listed(value))
            elif word not in _PICKS_NOTHING:
                specs = [spec for spec in listed(value) if isinstance(spec, dict) and "among" not in spec]
                yield from ({"in": "hand", **spec} if word == "discard" else spec for spec in specs)


def places(card: Card, spec: Spec) -> list[Place]:
    """Where a card could be to fit the description, the likeliest first."""
    words = listed(spec.get("is"))
    found: list[Place] = []
    for place in listed(spec.get("in", "field")):
        if place != "field":
            found.append(("extra" if card.in_extra_deck and place in ("hand", "deck") else place, None))
            continue
        zone = field_zone(card) if card.kind or "monster" in words else "spells" if words else "monsters"
        if "face-down" in words or "set" in words:
            found.append((zone, "set"))
        elif zone == "monsters":
            # A monster that the judge can name is face-up.
            found += [(zone, None), *([] if "Link" in card.types else [(zone, "defense")])]
        else:
            found.append((zone, "face-up" if "face-up" in words else None))
    return found
