"""Actions on a chain link, a Summon or a battle."""

from __future__ import annotations

from judge.reader.grammar.resolutions import ACTION

ACTION.add_all(
    {
        "negate {the|that|its} activation": {"negate": "activation"},
        "negate {the|that} effect": {"negate": "effect"},
        "negate {the|that} [special] summon": {"negate": "summon"},
        "negate the summon or activation": {"negate": "summon or activation"},
        "negate {the|that} attack": {"negate": "attack"},
        "end the battle phase": {"end_phase": "battle"},
    }
)
