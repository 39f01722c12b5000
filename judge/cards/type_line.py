"""A stated card's `types`. The engine goes by their exact words, so they are spelt as printed, and checked."""

from __future__ import annotations

import re
from collections.abc import Iterable

from judge.cards.card import ATTRIBUTES, EXTRA_DECK_TYPES, MONSTER_TYPES
from judge.spelling import did_you_mean

PROPERTIES = {
    "spell": ("Normal", "Quick-Play", "Continuous", "Equip", "Field", "Ritual"),
    "trap": ("Normal", "Continuous", "Counter"),
}
_FRAMES = ("Ritual", *sorted(EXTRA_DECK_TYPES))
# A Trap Monster is also a Trap, and judges write the Attribute beside the Type.
_BESIDE_THE_TYPE = (
    *_FRAMES, "Normal", "Effect", "Pendulum", "Tuner", "Flip", "Spirit", "Union", "Gemini", "Toon", "Token",
    "Special Summon", "Trap", *ATTRIBUTES,
)  # fmt: skip
_KINDS = ("Monster", "Spell", "Trap")
_KNOWN = (*MONSTER_TYPES, *_BESIDE_THE_TYPE, *PROPERTIES["spell"], *PROPERTIES["trap"], *_KINDS)
_SPELLINGS = {re.sub("[ -]", "", word.lower()): word for word in _KNOWN} | {
    "magic": "Spell", "quick": "Quick-Play", "equipment": "Equip", "card": "", "type": "", "attribute": "",
}  # fmt: skip


def as_printed(kind: str, typed: Iterable[str]) -> tuple[str, ...]:
    """`["counter trap"]` is `("Counter",)`, and `["tuner / warrior"]` is `("Warrior", "Tuner")`."""
    words = _words(typed)
    own = [word for word in words if word not in _KINDS or (word, kind) == ("Trap", "monster")] or words
    return tuple(sorted(own, key=lambda word: word in _BESIDE_THE_TYPE))


def impossibility(kind: str, typed: Iterable[str]) -> str | None:
    """Why no card of this kind could have these types."""
    words = _words(typed)
    if kind == "monster":
        return _of_a_monster([word for word in words if word != "Monster"])
    return _of_a_spell_or_trap(kind, [word for word in words if word != kind.title()]) if kind else None


def _words(typed: Iterable[str]) -> list[str]:
    words = []
    for item in typed:
        pieces = re.findall(r"[^\W_]+", item)
        if _SPELLINGS.keys().isdisjoint(piece.lower() for piece in ("".join(pieces), *pieces)):
            pieces = [" ".join(pieces)]
        while pieces:
            length = 2 if "".join(pieces[:2]).lower() in _SPELLINGS else 1
            word, pieces = "".join(pieces[:length]), pieces[length:]
            words.append(_SPELLINGS.get(word.lower(), word[:40]))
    return list(dict.fromkeys(filter(None, words)))


def _of_a_spell_or_trap(kind: str, words: list[str]) -> str | None:
    allowed = PROPERTIES[kind]
    for word in words:
        if word not in allowed:
            return f'no {kind.title()} is "{word}". Check `kind`, or use one of: {", ".join(allowed)}.'
    return f"a {kind.title()} cannot be both {words[0]} and {words[1]}. Keep one." if len(words) > 1 else None


def _of_a_monster(words: list[str]) -> str | None:
    own_types = [word for word in words if word not in _BESIDE_THE_TYPE]
    for word in own_types:
        if word in MONSTER_TYPES:
            continue
        if word in _KNOWN:
            return f'no monster is "{word}". Check `kind`.'
        # A word like no other may be a Type that is newer than this program.
        if (hint := did_you_mean(word, (*MONSTER_TYPES, *_BESIDE_THE_TYPE), 0.8)) or len(own_types) > 1:
            return f'"{word}" is not a word of a type line, such as [Warrior, Tuner, Effect].{hint}'
    exclusive = [own_types, _FRAMES, ATTRIBUTES, () if "Gemini" in words else ("Normal", "Effect")]
    for group in exclusive:
        if len(both := [word for word in words if word in group]) > 1:
            return f"a monster cannot be both {both[0]} and {both[1]}. Keep one."
    return None
