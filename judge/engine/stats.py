"""A monster's current values, derived from the printed card and the effects in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.engine import numbers, statics
from judge.engine.board import Stats, Stay
from judge.engine.events import because
from judge.engine.stops import Undecided

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.statics import Applied
    from judge.engine.use import Use

_ATK_WORDS = frozenset({"atk", "atk_becomes", "original_atk_becomes", "atk_scaled"})
_DEF_WORDS = frozenset({"def", "def_becomes", "original_def_becomes", "def_scaled"})
_SCALING_WORDS = frozenset({"atk_scaled", "def_scaled"})
STAT_WORDS = (_ATK_WORDS | _DEF_WORDS) - _SCALING_WORDS
LEVEL_WORDS = frozenset({"level", "level_becomes"})
_CHANGING_WORDS = STAT_WORDS | LEVEL_WORDS | _SCALING_WORDS


def printed(stay: Stay) -> Stats:
    return stay.digest.stats


def current(duel: Duel, stay: Stay) -> Stats:
    if stay.last_stats is not None:
        return stay.last_stats
    state, base = duel.derived or statics.derived(duel), stay.digest.stats
    if _CHANGING_WORDS.isdisjoint(state.by_word):
        return base
    if stay.zone != "monsters" or stay.position == "set":
        return _in_hand(duel, stay, base) if stay.zone == "hand" and "level" in state.by_word else base
    if stay in state.stats:
        return state.stats[stay]
    # A value that depends on itself sees the printed one.
    values = state.stats[stay] = base
    atk, defense, level = base
    if level is not None and not LEVEL_WORDS.isdisjoint(state.by_word):
        level = max(_value(duel, stay, "level", level) or 0, min(level, 1))
        values = state.stats[stay] = Stats(atk, defense, level)
    if not stay.card.arrows and not _DEF_WORDS.isdisjoint(state.by_word):
        defense = _value(duel, stay, "def", defense)
    if not _ATK_WORDS.isdisjoint(state.by_word):
        atk = _value(duel, stay, "atk", atk)
    if (atk, defense, level) != values:
        values = state.stats[stay] = Stats(atk, defense, level)
    return values


def _in_hand(duel: Duel, stay: Stay, base: Stats) -> Stats:
    """Only a Level changes there."""
    changes = [_amount(each, "level", stay) for each in statics.applying_to(duel, "level", stay)]
    return base._replace(level=max(1, base.level + sum(changes))) if base.level and changes else base


def rank(duel: Duel, stay: Stay) -> int | None:
    if not stay.card.rank or stay.zone != "monsters" or stay.gone or not stay.face_up:
        return stay.card.rank
    return max(1, _value(duel, stay, "rank", stay.card.rank) or 1)


def original(duel: Duel, stay: Stay, stat: str) -> int | None:
    value = printed(stay)[0 if stat == "atk" else 1]
    if stay.zone == "monsters" and not stay.gone:
        for applied in statics.applying_to(duel, f"original_{stat}_becomes", stay):
            value = _amount(applied, f"original_{stat}_becomes", stay)
    return value


def _value(duel: Duel, stay: Stay, stat: str, base: int | None) -> int | None:
    words = (duel.derived or statics.derived(duel)).by_word
    value = original(duel, stay, stat) if f"original_{stat}_becomes" in words else base
    fixed_at: int | None = None
    fixer: Use | None = None
    for applied in statics.applying_to(duel, f"{stat}_becomes", stay) if f"{stat}_becomes" in words else ():
        if not applied.continuous:
            value, fixed_at, fixer = _amount(applied, f"{stat}_becomes", stay), applied.since, applied.use
        elif fixed_at is None:
            value = _amount(applied, f"{stat}_becomes", stay)
    if value is None:
        return None
    for applied in statics.applying_to(duel, stat, stay):
        if fixed_at is None or applied.since > fixed_at or (applied.continuous and summoned_by(fixer, stay)):
            value += _amount(applied, stat, stay)
    return _scaled(duel, stay, stat, max(0, value)) if f"{stat}_scaled" in words else max(0, value)


def summoned_by(use: Use | None, stay: Stay) -> bool:
    """A value that the Summoning effect sets is there first, and continuous changes count on top of it."""
    moves = (each for each in use.duel.history if each.card is stay and each.kind == "moved") if use else ()
    return any(each.source is not None and use is not None and each.source.root is use.root for each in moves)


def _scaled(duel: Duel, stay: Stay, stat: str, value: int) -> int:
    """Doubling and halving come last. How they combine with each other, or with a later change, is not settled."""
    found = statics.applying_to(duel, f"{stat}_scaled", stay)
    if not found:
        return value
    others = [each for word in (stat, f"{stat}_becomes") for each in statics.applying_to(duel, word, stay)]
    if rival := next((each for each in (*found[1:], *others) if each in found or not each.continuous), None):
        raise Undecided(because("stats.changes", "order", card=stay, cards=[found[0].use.source, rival.use.source]))
    return value * 2 if found[0].spec[f"{stat}_scaled"] == "double" else -(-value // 2)


def _amount(applied: Applied, word: str, stay: Stay) -> int:
    use, amount = applied.use, applied.spec[word]
    if type(amount) is int:
        return amount
    fallback = printed(stay)[word.endswith("def_becomes")] if word.endswith("_becomes") else 0
    # The card's other statics share this use, and one of them may be asking.
    holder, use.holder = use.holder, stay
    try:
        return applied.unless_circular((word, stay), fallback or 0, numbers.value, use, amount)
    finally:
        use.holder = holder


def changed_trait(duel: Duel, stay: Stay, word: str) -> str | None:
    """The Attribute, Type or name that an effect has given the card."""
    found = [] if stay.on_field and stay.position == "set" else statics.applying_to(duel, word, stay)
    return str(found[-1].spec[word]) if found else None


def attribute(duel: Duel, stay: Stay) -> str | None:
    return changed_trait(duel, stay, "attribute_becomes") or stay.card.attribute


def monster_type(duel: Duel, stay: Stay) -> str | None:
    own = stay.card.types[0] if stay.card.kind == "monster" and stay.card.types else None
    return changed_trait(duel, stay, "type_becomes") or own


def name(duel: Duel, stay: Stay) -> str:
    return changed_trait(duel, stay, "name_becomes") or str(stay.card.behaviour.get("treated_as", stay.card.name))
