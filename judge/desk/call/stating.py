"""Turns what the judge says of a card into an entry for the dispute's `cards`."""

from __future__ import annotations

import re
from typing import Any

from judge.cards import type_line
from judge.cards.card import ATTRIBUTES, EXTRA_DECK_TYPES, MONSTER_TYPES
from judge.desk.call.words import say
from judge.dispute import tree
from judge.dispute.fault import Fault
from judge.dispute.words import NO_CARDS, Words
from judge.errors import InputError

_PROPERTIES = {kind.title(): words for kind, words in type_line.PROPERTIES.items()}
_ABILITIES = (*sorted(EXTRA_DECK_TYPES), "Effect", "Tuner", "Flip", "Spirit", "Union", "Gemini", "Toon")
_SPELLS_AND_TRAPS = dict.fromkeys([*_PROPERTIES, *_PROPERTIES["Spell"], *_PROPERTIES["Trap"]])
_WORDS = Words("a word for a card", ("Monster", "Card", *_SPELLS_AND_TRAPS, *_ABILITIES, *ATTRIBUTES, *MONSTER_TYPES))
_VALUES = re.compile(r"(?:atk\s*)?(\d+|\?)\s*/\s*(?:def\s*)?(\d+|\?|-)", re.IGNORECASE)
_STARS = re.compile(r"\b(level|rank)\s*(\d+)", re.IGNORECASE)


def stats_from(text: str) -> dict[str, Any]:
    """Reads "Counter Trap" or "Level 4 DARK Warrior Tuner 1800/1000". A word that does not fit is refused."""
    values, stars = _VALUES.search(text), _STARS.search(text)
    words = _known_words(_STARS.sub(" ", _VALUES.sub(" ", text, count=1), count=1))
    if kind := next((word for word in words if word in _PROPERTIES), None):
        types = [word for word in words if word in _PROPERTIES[kind]][:1]
        _refuse_others([*words, *(found[0] for found in (values, stars) if found)], [kind, *types], kind)
        return {"kind": kind.lower(), "types": types or ["Normal"]}
    if not values:
        raise InputError(say("no-kind"))
    types = [word for word in words if word in (*MONSTER_TYPES, *_ABILITIES, "Normal", "Ritual")]
    attribute = [word for word in words if word in ATTRIBUTES][:1]
    _refuse_others(words, ["Monster", *types, *attribute], "monster")
    if cause := type_line.impossibility("monster", types):
        raise InputError(cause)
    stats: dict[str, Any] = {"kind": "monster", "types": types + ["Effect"] * {"Normal", "Effect"}.isdisjoint(types)}
    stats |= {"attribute": attribute[0]} if attribute else {}
    stats |= {stars[1].lower(): int(stars[2])} if stars else {}
    return stats | {
        key: int(value) for key, value in zip(("atk", "def"), values.groups(), strict=True) if value.isdecimal()
    }


def _known_words(text: str) -> list[str]:
    typed = re.findall(r"[^\s,/\[\]]+", text)
    words = []
    while typed:
        length = 2 if len(typed) > 1 and _WORDS.get(typed[0] + typed[1]) else 1
        word, typed = "".join(typed[:length]), typed[length:]
        if not (known := _WORDS.get(word)):
            near = _WORDS.near(word)
            raise InputError(say("bad-kind", word=word, advice=f' Did you mean "{near}"?' if near else ""))
        words.append(known)
    return words


def _refuse_others(words: list[str], used: list[str], kind: str) -> None:
    for word in words:
        if word not in (*used, "Card"):
            raise InputError(f'"{word}" does not go with the rest of this {kind}\'s description.')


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
