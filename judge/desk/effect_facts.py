"""What a judge asks of one effect: its parts, its timing, its limit and what can negate it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

from judge import knowledge
from judge.cards.card import Card, Spec, card_from_entry, listed
from judge.cards.ruleset import RuleSet
from judge.catalog.names import shipped_entries
from judge.engine.doubts import is_unread
from judge.engine.inspection import Inspection
from judge.explain.language import Voice
from judge.render.terminal import wrap

_PARTS = ("condition", "cost", "target", "resolution")
_NOT_KNOWN = "not known"
_YES_OR_NO = {True: "yes", False: "no", None: _NOT_KNOWN}
_DAMAGE_STEP = {
    "only": "only there",
    "before calculation": "until damage calculation begins",
    "depends": "depends on the option",
    None: _NOT_KNOWN,
}
_LIMITS = {
    "per turn": "once a turn for each copy (soft)",
    "one effect per turn": "one of its effects a turn, for each copy (soft)",
    "per turn by name": "once a turn across all copies, even if negated (hard)",
    "one effect per turn by name": "one of its effects a turn across all copies, even if negated (hard)",
    "one activation per turn": "one activation a turn across all copies; a negated activation does not count (hard)",
    "one activation per duel": "one activation in the Duel; a negated activation does not count",
    "per duel": "once in the Duel",
    "per chain": "once in each chain",
    "per battle": "once in each battle",
    "while face-up": "once while this copy stays face-up",
}
_NEGATIONS = (("yes", "Negated by"), ("depends", "In some uses"), (None, "Not known for"), ("no", "Not by"))


@cache
def _negators() -> list[Card]:
    shipped = shipped_entries()
    return [card_from_entry(shipped[name], "shipped") for name in _short_names()]


def _short_names() -> dict[str, str]:
    return {each["card"]: each["short"] for each in knowledge.load("negations")["negations"]}


def facts(card: Card, effect: Spec, words: Spec, rules: RuleSet) -> dict[str, Any]:
    """Of an activated effect or a Summoning procedure. None stands where unread words could change the answer."""
    inspection = Inspection(card, effect, rules)
    negations = {negator.name: inspection.answered_by(negator) for negator in _negators()}
    limits = None if is_unread(effect, "condition") and "limit" not in effect else listed(effect.get("limit"))
    if effect["kind"] == "procedure":
        return {"limits": limits, "negations": negations}
    return {
        "spell_speed": inspection.spell_speed,
        "parts": {part: words[part] for part in _PARTS if part in words},
        "reworded": "printed" in words and words["printed"] != words.get("resolution"),
        "targets": inspection.targets,
        "can_miss_timing": inspection.can_miss_timing,
        "damage_step": inspection.damage_step,
        "limits": limits,
        "negations": negations,
    }


def lines(effect: dict[str, Any]) -> Iterator[str]:
    if effect.get("reworded"):
        yield wrap("Its text is old. In today's wording:", "   ")
    for label, text in _rows(effect):
        yield wrap(text, f"   {label + ':':<15}")


def _rows(effect: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "parts" in effect:
        yield from ((part.title(), words) for part, words in effect["parts"].items())
        if "target" not in effect["parts"]:
            yield "Targets", _YES_OR_NO[effect["targets"]]
        can = "it must answer its event directly" if (effect["spell_speed"] or 1) > 1 else "it can"
        yield "Misses timing", can if effect["can_miss_timing"] else _YES_OR_NO[effect["can_miss_timing"]]
        yield "Damage Step", _DAMAGE_STEP.get(effect["damage_step"], effect["damage_step"])
    if "negations" in effect:
        limits = [_LIMITS.get(limit) or Voice().limit(limit) for limit in effect["limits"] or ()]
        yield "How often", _NOT_KNOWN if effect["limits"] is None else "; ".join(limits) or "no limit"
        for answer, label in _NEGATIONS:
            if names := [_short_names()[name] for name, each in effect["negations"].items() if each == answer]:
                yield label, ", ".join(names)
