"""What a card does, in plain words, as the engine will rule it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import Card, Spec
from judge.cards.ruleset import rule_sets
from judge.explain.language import Voice
from judge.render.terminal import wrap

_KINDS = {
    "activation": "Card activation",
    "ignition": "Ignition Effect",
    "quick": "Quick Effect",
    "trigger": "Trigger Effect",
    "flip": "Flip Effect",
    "continuous": "Continuous Effect",
    "procedure": "Summoning procedure",
    "maintenance": "Maintenance cost",
    "unread": "Unread text",
}
_NOT_ACTIVATED = ("continuous", "procedure", "maintenance", "unread")


def behaviour(card: Card) -> dict[str, Any] | None:
    """None when the card's behaviour is not known. Each erratum holds the whole card as those rule sets play it."""
    if card.origin == "unknown":
        return None
    errata = [
        {"rules": list(erratum["rules"]), **_version(card, {**card.behaviour, **erratum})}
        for erratum in card.behaviour.get("errata", ())
    ]
    return {"origin": card.origin, **_version(card, card.behaviour), "errata": errata}


def _version(card: Card, spec: Spec) -> dict[str, Any]:
    voice, effects, number = Voice(), [], 0
    for effect in spec.get("effects", ()):
        activated = effect["kind"] not in _NOT_ACTIVATED
        certain = "kind" not in effect.get("unread_in", ())
        number += activated
        effects.append(
            {
                "number": number if activated else None,
                "kind": effect["kind"],
                "spell_speed": _spell_speed(card, effect) if activated and certain else None,
                "text": voice.effect(effect),
            }
        )
    return {
        "materials": voice.materials(spec["materials"]) if "materials" in spec else None,
        "notes": voice.card_notes({key: value for key, value in spec.items() if key != "rules"}),
        "effects": effects,
    }


def _spell_speed(card: Card, effect: Spec) -> int:
    if effect["kind"] == "activation":
        return 3 if "Counter" in card.types else 2 if card.kind == "trap" or "Quick-Play" in card.types else 1
    return 2 if effect["kind"] == "quick" else 1


def lines(card: Card) -> Iterator[tuple[str, str | None]]:
    known = behaviour(card)
    yield "", None
    if known is None:
        yield wrap("Its effects are not known to the engine. State them under `cards` in a dispute."), "dim"
        return
    yield "As the engine reads its text" if card.origin == "read" else "As the engine rules it", "bold"
    yield from _version_lines(known)
    for erratum in known["errata"]:
        titles = [rule_sets()[name].title for name in erratum["rules"]]
        yield "", None
        yield wrap(f"Under {' and '.join(titles)} rules"), "bold"
        yield from _version_lines(erratum)


def _version_lines(version: dict[str, Any]) -> Iterator[tuple[str, str | None]]:
    if version["materials"]:
        yield wrap(version["materials"], "Materials: "), None
    for note in version["notes"]:
        yield wrap(note), None
    for effect in version["effects"]:
        speed = f", Spell Speed {effect['spell_speed']}" if effect["spell_speed"] else ""
        marker = f"{effect['number']}. " if effect["number"] else "-  "
        yield wrap(f"{_KINDS.get(effect['kind'], effect['kind'])}{speed}. {effect['text']}", marker), None
    if not version["effects"]:
        yield "No effects.", None
