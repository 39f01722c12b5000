"""Whether the matter of an unread sentence has come up. Each test errs towards saying that it has."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from judge.engine.board import Stay

if TYPE_CHECKING:
    from judge.engine.duel import Duel

_SUMMONING = ("special_summon", "summon", "token")
_PERMITTING = frozenset({"activation", "material", "other effects", "position", "summon"})


def _holds(value: Any, keys: tuple[str, ...]) -> bool:
    if isinstance(value, Mapping):
        return any(key in keys or (key != "text" and _holds(each, keys)) for key, each in value.items())
    return isinstance(value, list | tuple) and any(_holds(each, keys) for each in value)


def _chained(duel: Duel, *keys: str) -> bool:
    return any(_holds(link.effect, keys) for link in duel.chain)


def _happened(duel: Duel, *words: str) -> bool:
    return any(each.kind in words or (each.kind == "moved" and not each.how.isdisjoint(words)) for each in duel.history)


def _battle(duel: Duel, _: Stay) -> bool:
    return duel.phase == "battle" or any(stay.attacks for stay in duel.stays(("monsters",)))


def _summon(duel: Duel, _: Stay) -> bool:
    return _happened(duel, "summoned", "would_summon") or _chained(duel, *_SUMMONING)


def _its_summon(duel: Duel, stay: Stay) -> bool:
    return any(each.kind == "summoned" and each.card and each.card.uid == stay.uid for each in duel.history)


def _material(duel: Duel, stay: Stay) -> bool:
    return stay.zone == "materials" or _happened(duel, "material", "tribute") or _chained(duel, "summon", "tribute")


def _activation(duel: Duel, stay: Stay) -> bool:
    return any(not (link.card_activation and link.source.uid == stay.uid) for chain in duel.chains for link in chain)


def _other_effects(duel: Duel, stay: Stay) -> bool:
    others = (each for each in duel.stays() if each is not stay and each.face_up)
    lasting = any(effect["kind"] == "continuous" for each in others for effect in each.card.effects)
    return lasting or bool(duel.lingering or duel.delayed)


def _destruction(duel: Duel, stay: Stay) -> bool:
    return _battle(duel, stay) or _happened(duel, "destroy") or _chained(duel, "destroy")


TESTS: dict[str, Callable[[Duel, Stay], bool]] = {
    "battle": _battle,
    "draw phase": lambda duel, _: duel.phase == "draw",
    "standby phase": lambda duel, _: duel.phase == "standby",
    "end phase": lambda duel, _: duel.phase == "end",
    "summon": _summon,
    "its summon": _its_summon,
    "material": _material,
    "activation": _activation,
    "other effects": _other_effects,
    "targeting": lambda duel, _: _chained(duel, "target"),
    "destruction": _destruction,
    "damage": lambda duel, stay: _battle(duel, stay) or _happened(duel, "damaged") or _chained(duel, "damage"),
    "position": lambda duel, _: _happened(duel, "flipped", "position_changed") or _chained(duel, "change_position"),
    "movement": lambda duel, _: _happened(duel, "moved"),
}


def have_come_up(duel: Duel, stay: Stay, words: list[str]) -> bool:
    return any(TESTS[word](duel, stay) for word in words)


def could_allow(words: list[str], verb: str | None) -> bool:
    """Whether a sentence whose matter has not come up could still allow a step that the engine refuses."""
    return not _PERMITTING.isdisjoint(words) or ("battle" in words and verb in ("attack", "phase", None))
