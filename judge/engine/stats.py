"""A monster's current values, derived from the printed card and the effects in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.engine import numbers, statics
from judge.engine.board import Stats, Stay

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.statics import Applied

STAT_WORDS = frozenset({"atk", "def", "atk_becomes", "def_becomes", "original_atk_becomes", "original_def_becomes"})
LEVEL_WORDS = frozenset({"level", "level_becomes"})
_CHANGING_WORDS = STAT_WORDS | LEVEL_WORDS


def printed(stay: Stay) -> Stats:
    card = stay.card
    if card.kind != "monster" or stay.unidentified:
        return Stats(card.atk, card.defense, card.level)
    # A printed "?" counts as 0 until an effect gives it a value.
    return Stats(card.atk or 0, None if card.arrows else card.defense or 0, card.level)


def current(duel: Duel, stay: Stay) -> Stats:
    if stay.last_stats is not None:
        return stay.last_stats
    state = statics.derived(duel)
    if stay.zone != "monsters" or not stay.face_up or _CHANGING_WORDS.isdisjoint(state.by_word):
        return printed(stay)
    if stay not in state.stats:
        # A value that depends on itself sees the printed one.
        base = state.stats[stay] = printed(stay)
        level = _value(duel, stay, "level", base.level) if base.level is not None else None
        state.stats[stay] = base._replace(level=level and max(level, 1))
        defense = None if stay.card.arrows else _value(duel, stay, "def", base.defense)
        state.stats[stay] = Stats(_value(duel, stay, "atk", base.atk), defense, state.stats[stay].level)
    return state.stats[stay]


def original(duel: Duel, stay: Stay, stat: str) -> int | None:
    value = printed(stay)[0 if stat == "atk" else 1]
    if stay.zone == "monsters" and not stay.gone:
        for applied in statics.applying_to(duel, f"original_{stat}_becomes", stay):
            value = _amount(applied, f"original_{stat}_becomes", stay)
    return value


def _value(duel: Duel, stay: Stay, stat: str, base: int | None) -> int | None:
    value = base if stat == "level" else original(duel, stay, stat)
    fixed_at: int | None = None
    for applied in statics.applying_to(duel, f"{stat}_becomes", stay):
        if not applied.continuous:
            value, fixed_at = _amount(applied, f"{stat}_becomes", stay), applied.since
        elif fixed_at is None:
            value = _amount(applied, f"{stat}_becomes", stay)
    if value is None:
        return None
    changes = statics.applying_to(duel, stat, stay)
    return max(
        0,
        value
        + sum(_amount(applied, stat, stay) for applied in changes if fixed_at is None or applied.since > fixed_at),
    )


def _amount(applied: Applied, word: str, stay: Stay) -> int:
    applied.use.holder = stay
    fallback = printed(stay)[word.endswith("def_becomes")] if word.endswith("_becomes") else 0
    return applied.unless_circular((word, stay), lambda: numbers.value(applied.use, applied.spec[word]), fallback or 0)


def changed_trait(duel: Duel, stay: Stay, word: str) -> str | None:
    """The Attribute, Type or name that an effect has given the card."""
    found = statics.applying_to(duel, word, stay) if stay.face_up or not stay.on_field else []
    return str(found[-1].spec[word]) if found else None


def attribute(duel: Duel, stay: Stay) -> str | None:
    return changed_trait(duel, stay, "attribute_becomes") or stay.card.attribute


def monster_type(duel: Duel, stay: Stay) -> str | None:
    own = stay.card.types[0] if stay.card.kind == "monster" and stay.card.types else None
    return changed_trait(duel, stay, "type_becomes") or own


def name(duel: Duel, stay: Stay) -> str:
    return changed_trait(duel, stay, "name_becomes") or str(stay.card.behaviour.get("treated_as", stay.card.name))
