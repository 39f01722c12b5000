"""Whether the matter of an unread sentence has come up. Each test errs towards saying that it has."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from judge.engine.board import FIELD, Stay

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.happenings import Happening
    from judge.engine.use import Use

_SUMMONING = ("special_summon", "summon", "token")
_NEGATING = ("negate", "negated", "negates")
_PERMITTING = frozenset({
    "activation", "cost", "equip", "its effect", "monster effect", "other effects", "position", "spell effect",
    "trap effect",
})  # fmt: skip
_PERMITTING_A_SUMMON = frozenset({"being material", "material", "special summon", "summon"})
_IN_BATTLE = frozenset({"attack", "battle", "its battle"})


def _holds(value: Any, keys: tuple[str, ...]) -> bool:
    if isinstance(value, Mapping):
        return any(key in keys or (key != "text" and _holds(each, keys)) for key, each in value.items())
    return isinstance(value, list | tuple) and any(_holds(each, keys) for each in value)


def _chained(duel: Duel, *keys: str) -> bool:
    """Whether a link does any of these. One that is not read whole may do anything."""
    return any(_holds(link.effect, (*keys, "unread")) for link in duel.chain)


def _happened(duel: Duel, *words: str) -> bool:
    return any(each.kind in words or (each.kind == "moved" and not each.how.isdisjoint(words)) for each in duel.history)


def _battle(duel: Duel, _: Stay) -> bool:
    return duel.phase == "battle" or any(stay.attacks for stay in duel.row("monsters"))


def _attack(duel: Duel, _: Stay) -> bool:
    return bool(duel.battle) or _happened(duel, "attack") or any(stay.attacks for stay in duel.row("monsters"))


def _its_battle(duel: Duel, stay: Stay) -> bool:
    fighters = [each.card for each in duel.history if each.kind in ("attack", "attacked", "battled")]
    fighters += [duel.battle.attacker, duel.battle.target] if duel.battle else []
    # What a material, an Equip Card or a card off the field calls "this card" may be another one.
    if stay.zone != "monsters":
        return _attack(duel, stay)
    return bool(stay.attacks) or any(each and each.uid == stay.uid for each in fighters)


def _special_summon(duel: Duel, _: Stay) -> bool:
    summons = (each for each in duel.history if each.kind in ("summoned", "would_summon"))
    return any(each.how.isdisjoint(("normal", "flip")) for each in summons) or _chained(duel, *_SUMMONING)


def _moves(duel: Duel) -> list[Happening]:
    return [each for each in duel.history if each.kind == "moved"]


def _its_move(duel: Duel, stay: Stay) -> bool:
    own = (each for each in _moves(duel) if each.card and each.card.uid == stay.uid)
    return any(each.from_zone in FIELD or each.to_zone not in FIELD for each in own)


def _departure(duel: Duel, stay: Stay) -> bool:
    return _its_move(duel, stay) or any(each.left_field and "spent" not in each.how for each in _moves(duel))


def _banishing(duel: Duel, _: Stay) -> bool:
    return any(each.to_zone == "banished" for each in _moves(duel)) or _chained(duel, "banish")


def _links(duel: Duel, stay: Stay) -> list[Use]:
    links = (link for chain in duel.chains for link in chain)
    return [link for link in links if not (link.card_activation and link.source.uid == stay.uid)]


def _effect_of(kind: str) -> Callable[[Duel, Stay], bool]:
    def is_such(source: Stay) -> bool:
        in_disguise = source.printed_trap or (source.card.kind == "monster" and source.zone in ("spells", "field"))
        return source.card.kind in (kind, "", None) or bool(in_disguise or source.equipped)

    return lambda duel, stay: any(is_such(link.source) for link in _links(duel, stay))


def _its_effect(duel: Duel, stay: Stay) -> bool:
    """Any effect counts for a card that may lend its own to a monster, or that is not a monster."""
    used = [link.source for chain in duel.chains for link in chain]
    used += [each.card for each in duel.history if each.kind == "activated" and each.card]
    return any(stay.zone != "monsters" or each.card.name == stay.card.name for each in used)


def _cost(duel: Duel, _: Stay) -> bool:
    return any(each.cause == "cost" for each in _moves(duel)) or _chained(duel, "cost")


def _equip(duel: Duel, stay: Stay) -> bool:
    return stay.zone != "monsters" or any(each.host is stay for each in duel.stays()) or _chained(duel, "equip")


def _effect_destruction(duel: Duel, _: Stay) -> bool:
    by_effect = any("destroy" in each.how and each.cause != "battle" for each in _moves(duel))
    return by_effect or _chained(duel, "destroy")


def _its_destruction(duel: Duel, stay: Stay) -> bool:
    # Another effect may save the card first, at a price that would not have been due.
    if stay.zone != "monsters" or _other_effects(duel, stay):
        return _destruction(duel, stay)
    destroyed = any("destroy" in each.how and each.card and each.card.uid == stay.uid for each in _moves(duel))
    return destroyed or _its_battle(duel, stay) or (_is_shielded(stay) and _chained(duel, "destroy"))


def _is_shielded(stay: Stay) -> bool:
    return any(effect["kind"] == "continuous" for effect in stay.card.effects)


def _being_targeted(duel: Duel, stay: Stay) -> bool:
    if stay.zone != "monsters":
        return _chained(duel, "target")
    unread = any("unread" in link.effect for link in duel.chain)
    return unread or any(each.uid == stay.uid for link in duel.chain for each in link.all_targets)


def _negation(duel: Duel, stay: Stay) -> bool:
    return _chained(duel, *_NEGATING) or _other_effects(duel, stay)


def _summon(duel: Duel, _: Stay) -> bool:
    return _happened(duel, "summoned", "would_summon") or _chained(duel, *_SUMMONING)


def _its_summon(duel: Duel, stay: Stay) -> bool:
    return any(each.kind == "summoned" and each.card and each.card.uid == stay.uid for each in duel.history)


def _material(duel: Duel, stay: Stay) -> bool:
    return stay.zone == "materials" or _happened(duel, "material", "tribute") or _chained(duel, "summon", "tribute")


def _being_material(duel: Duel, stay: Stay) -> bool:
    own = (each for each in _moves(duel) if each.card and each.card.uid == stay.uid)
    spent = any(each.purpose or not each.how.isdisjoint(("material", "tribute")) for each in own)
    return spent or stay.zone == "materials"


def _activation(duel: Duel, stay: Stay) -> bool:
    return bool(_links(duel, stay))


def _other_effects(duel: Duel, stay: Stay) -> bool:
    others = (each for each in duel.stays() if each is not stay and each.face_up)
    lasting = any(effect["kind"] == "continuous" for each in others for effect in each.card.effects)
    return lasting or bool(duel.lingering or duel.delayed)


def _destruction(duel: Duel, stay: Stay) -> bool:
    return _attack(duel, stay) or _happened(duel, "destroy") or _chained(duel, "destroy")


TESTS: dict[str, Callable[[Duel, Stay], bool]] = {
    "battle": _battle,
    "attack": _attack,
    "its battle": _its_battle,
    "special summon": _special_summon,
    "its move": _its_move,
    "departure": _departure,
    "banishing": _banishing,
    "discard": lambda duel, _: _happened(duel, "discard") or _chained(duel, "discard"),
    "monster effect": _effect_of("monster"),
    "spell effect": _effect_of("spell"),
    "trap effect": _effect_of("trap"),
    "its effect": _its_effect,
    "its destruction": _its_destruction,
    "being targeted": _being_targeted,
    "negation": _negation,
    "being material": _being_material,
    "cost": _cost,
    "equip": _equip,
    "effect destruction": _effect_destruction,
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
    "damage": lambda duel, stay: _attack(duel, stay) or _happened(duel, "damaged") or _chained(duel, "damage"),
    "position": lambda duel, _: _happened(duel, "flipped", "position_changed") or _chained(duel, "change_position"),
    "movement": lambda duel, _: _happened(duel, "moved"),
}


def have_come_up(duel: Duel, stay: Stay, words: list[str]) -> bool:
    return any(TESTS[word](duel, stay) for word in words)


def could_allow(words: list[str], verb: str | None, may_summon: bool) -> bool:
    """Whether a sentence whose matter has not come up could still allow a step that the engine refuses."""
    in_battle = not _IN_BATTLE.isdisjoint(words) and verb in ("attack", "phase", None)
    return in_battle or not _PERMITTING.isdisjoint(words) or (may_summon and not _PERMITTING_A_SUMMON.isdisjoint(words))
