"""Descriptions of an effect or activation: "a Spell/Trap Card or monster effect that targets ..."."""

from __future__ import annotations

from judge.reader.parsing import Part
from judge.reader.specs import Piece, has_key

Part("spell or trap").add_all({"spell": "spell", "trap": "trap", "spell/trap": "spell/trap"})

_MONSTER: Piece = {"is": "monster"}
Part("effect kind").add_all(
    {
        "card or effect|cards or effects|cards and effects|card effect|card effects": {},
        "{monster|monster's} {effect|effects}": _MONSTER,
        "<spell or trap> {card|cards}": lambda kind: {"is": kind, "card_activation": True},
        "<spell or trap> {card or effect|cards or effects|effect|effects}": lambda kind: {"is": kind},
        "<spell or trap> {card|cards} [,] or [a] monster {effect|effects} [,]": lambda kind: {
            "any": [_MONSTER, {"is": kind, "card_activation": True}]
        },
        "monster effect [,] or [a] <spell or trap> card [,]": lambda kind: {
            "any": [_MONSTER, {"is": kind, "card_activation": True}]
        },
        "spell card , trap card , or monster effect": {
            "any": [_MONSTER, {"is": "spell/trap", "card_activation": True}]
        },
    }
)


def _on_field(key: str, cards: Piece) -> Piece | None:
    return {key: cards} if "in" in cards and not has_key(cards, "count") else None


Part("effect clause").add_all(
    {
        "that targets this [face-up] card [on the field]": {"targets": "self"},
        "that targets {a|an} <description>": lambda cards: _on_field("targets", cards),
        "that would destroy {a|an} <description>": lambda cards: _on_field("destroys", cards),
        "that would inflict damage": {"includes": "damage"},
        "that includes an effect that special summons a monster(s)": {"includes": "special summon"},
    }
)

Part("effect cause").add_all(
    {
        "[a] {card effect|card effects|card's effect}": {},
        "{an|your} opponent's {card effect|card effects|card's effect|effect|effects}": {"by": "opponent"},
        "[a] monster {effect|effects}": _MONSTER,
        "{an|your} opponent's monster {effect|effects}": {**_MONSTER, "by": "opponent"},
        "[a] <spell or trap> [card] {effect|effects}": lambda kind: {"is": kind},
        "{an|your} opponent's <spell or trap> [card] {effect|effects}": lambda kind: {"is": kind, "by": "opponent"},
        "the {effect|effects} of {a|an} <kind>": lambda kind: {"card": kind},
    }
)
