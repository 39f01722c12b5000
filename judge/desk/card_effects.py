"""What a card does, in plain words, as the engine will rule it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import ACTIVATED_KINDS, Card, Spec
from judge.cards.ruleset import DEFAULT_RULE_SET, RuleSet, rule_set, rule_sets
from judge.desk import effect_facts
from judge.explain.language import Voice
from judge.reader.marks import marked_sentences
from judge.render import Styled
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


def behaviour(card: Card) -> dict[str, Any] | None:
    """None when the card's behaviour is not known. Each erratum holds the whole card as those rule sets play it."""
    if card.origin == "unknown":
        return None
    errata = []
    for erratum in card.behaviour.get("errata", ()):
        # The installed text is today's, so it is not quoted for an older version.
        older = card._replace(behaviour={**card.behaviour, **erratum}, text="")
        errata.append({"rules": list(erratum["rules"]), **_version(older, rule_set(erratum["rules"][0]))})
    return {"origin": card.origin, **_version(card, rule_set(DEFAULT_RULE_SET)), "errata": errata}


def _version(card: Card, rules: RuleSet) -> dict[str, Any]:
    voice, spec, effects, number = Voice(), card.behaviour, [], 0
    printed = iter(_printed_words(card))
    for effect in card.effects:
        activated = effect["kind"] in ACTIVATED_KINDS
        number += activated
        entry = {
            "number": number if activated else None,
            "kind": effect["kind"],
            "spell_speed": None,
            "text": voice.effect(effect),
            "unread": effect["unread"] if isinstance(effect.get("unread"), str) else None,
        }
        if activated or effect["kind"] == "procedure":
            entry |= effect_facts.facts(card, effect, next(printed) if activated else {}, rules)
        effects.append(entry)
    return {
        "materials": voice.materials(spec["materials"]) if "materials" in spec else None,
        "notes": voice.card_notes({key: value for key, value in spec.items() if key != "rules"}),
        "effects": effects,
    }


def _printed_words(card: Card) -> list[Spec]:
    """The words of each activated effect. A shipped card's are cut at the punctuation, where that matches up."""
    activated = [effect for effect in card.effects if effect["kind"] in ACTIVATED_KINDS]
    if card.origin != "shipped":
        return [effect["text"] if isinstance(effect.get("text"), dict) else {} for effect in activated]
    marked = marked_sentences(card.text)
    matched = len(marked) == len(activated) and all(
        ("target" in words) == ("target" in effect) for words, effect in zip(marked, activated, strict=True)
    )
    return [*marked] if matched else [{}] * len(activated)


def lines(card: Card) -> Iterator[Styled]:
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


def _version_lines(version: dict[str, Any]) -> Iterator[Styled]:
    if version["materials"]:
        yield wrap(version["materials"], "Materials: "), None
    for note in version["notes"]:
        yield wrap(note), None
    for effect in version["effects"]:
        speed = f", Spell Speed {effect['spell_speed']}" if effect["spell_speed"] else ""
        marker = f"{effect['number']}. " if effect["number"] else "-  "
        yield wrap(f"{_KINDS.get(effect['kind'], effect['kind'])}{speed}. {effect['text']}", marker), None
        yield from ((line, None) for line in effect_facts.lines(effect))
    if not version["effects"]:
        yield "No effects.", None
