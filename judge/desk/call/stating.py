"""Turns what the judge says of a card into an entry for the dispute's `cards`."""

from __future__ import annotations

import re
from typing import Any

from judge.cards.card import ATTRIBUTES, EXTRA_DECK_TYPES, MONSTER_TYPES
from judge.desk.call.words import say
from judge.dispute import tree
from judge.dispute.fault import Fault
from judge.dispute.words import NO_CARDS, Words
from judge.errors import InputError

_PROPERTIES = ("Normal", "Quick-Play", "Continuous", "Equip", "Field", "Ritual", "Counter")
_ABILITIES = (*sorted(EXTRA_DECK_TYPES), "Effect", "Tuner", "Flip", "Spirit", "Union", "Gemini", "Toon")
_WORDS = Words(
    "a word for a card", ("Spell", "Trap", "Monster", "Card", *_PROPERTIES, *_ABILITIES, *ATTRIBUTES, *MONSTER_TYPES)
)
_VALUES = re.compile(r"(?:atk\s*)?(\d+|\?)\s*/\s*(?:def\s*)?(\d+|\?|-)", re.IGNORECASE)
_STARS = re.compile(r"\b(level|rank)\s*(\d+)", re.IGNORECASE)


def stats_from(text: str) -> dict[str, Any]:
    """Reads "Counter Trap" or "Level 4 DARK Warrior Tuner 1800/1000"."""
    values, stars = _VALUES.search(text), _STARS.search(text)
    typed = re.findall(r"[^\s,/\[\]]+", _STARS.sub(" ", _VALUES.sub(" ", text)))
    words = []
    while typed:
        length = 2 if len(typed) > 1 and _WORDS.get(typed[0] + typed[1]) else 1
        word, typed = "".join(typed[:length]), typed[length:]
        if not (known := _WORDS.get(word)):
            near = _WORDS.near(word)
            raise InputError(say("bad-kind", word=word, advice=f' Did you mean "{near}"?' if near else ""))
        words.append(known)
    if kind := next((word.lower() for word in words if word in ("Spell", "Trap")), None):
        return {"kind": kind, "types": [word for word in words if word in _PROPERTIES][:1] or ["Normal"]}
    if not values:
        raise InputError(say("no-kind"))
    types = [word for word in words if word in (*MONSTER_TYPES, *_ABILITIES, "Normal", "Ritual")]
    stats: dict[str, Any] = {"kind": "monster", "types": types + ["Effect"] * {"Normal", "Effect"}.isdisjoint(types)}
    if attribute := next((word for word in words if word in ATTRIBUTES), None):
        stats["attribute"] = attribute
    stats |= {stars[1].lower(): int(stars[2])} if stars else {}
    return stats | {
        key: int(value) for key, value in zip(("atk", "def"), values.groups(), strict=True) if value.isdecimal()
    }


def behaviour_from(text: str) -> dict[str, Any]:
    """Card text, or the effect language as YAML on one line."""
    if NO_CARDS.get(text):
        return {"effects": []}
    if not text.startswith(("{", "[")):
        return {"text": text}
    try:
        data = tree.parse(text)[0]
    except Fault as fault:
        raise InputError(fault.cause) from None
    if isinstance(data, dict) and "effects" in data:
        return data
    return {"effects": data if isinstance(data, list) else [data]}
