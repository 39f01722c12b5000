"""Descriptions of an effect or activation: "a Spell/Trap Card or monster effect that targets ..."."""

from __future__ import annotations

from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, has_key, merged, single, without

Part("spell or trap").add_all({"spell": "spell", "trap": "trap", "spell/trap": "spell/trap"})

_MONSTER: Piece = {"is": "monster"}


def _of_card(cards: Piece | None, source: Piece) -> Piece | None:
    # A Set card is face-up by the time that it is asked about.
    return None if cards is None or "face-down" in cards.get("is", ()) else {**source, "card": cards}


def effect_of(cards: Piece | None) -> Piece | None:
    """The effects of such cards. Their place is where the effect is activated."""
    if cards is None:
        return None
    by = cards.get("of") if cards.get("of") != "either" else None
    card = without(cards, "in", "of")
    return given(by=by, from_=cards.get("in"), card=card or None)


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
        "effect": {},
        "<spell or trap> {effect|card or effect} [,] or [a] monster effect [,]": lambda kind: {
            "any": [_MONSTER, {"is": kind}]
        },
        "<adjective> <adjective*> {monster's|monster} {effect|effects}": lambda first, more: _of_card(
            merged(first, *more), _MONSTER
        ),
        "<adjective> <adjective*> <spell or trap> card": lambda first, more, kind: _of_card(
            merged(first, *more), {"is": kind, "card_activation": True}
        ),
        "<adjective> <adjective*> <spell or trap> {card or effect|effect|card's effect}": lambda first, more, kind: (
            _of_card(merged(first, *more), {"is": kind})
        ),
        "<names> {card or effect|card's effect|card effect}": lambda names: {"card": {"archetype": names}},
        "<spell or trap> card or effect , or {a|an} <adjective> <adjective*> monster effect [,]": (
            lambda kind, first, more: {"any": [{"is": kind}, {**_MONSTER, "card": merged(first, *more)}]}
        ),
        "monster effect [,] or {a|an} <adjective> <spell or trap> card [,]": lambda word, kind: {
            "any": [_MONSTER, {"is": kind, "card_activation": True, "card": word}]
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
        "that targets [exactly] 1 <description> ( and no other cards )": lambda cards: {"targets_only": cards},
        "that targets this card ( and no other cards )": {"targets_only": "self"},
        "that targets your <sort>": lambda kind: _on_field("targets", {"in": "field", "of": "you", **kind}),
        "that targets <names> you control": lambda names: {"targets": {"name": names, "of": "you", "in": "field"}},
        "that targets {a|an} <kind>": lambda kind: {"targets": kind},
        "that would destroy this card": {"destroys": {"among": "self"}},
        "that would destroy <n> or more <description>": lambda n, cards: (
            {"destroys": {**cards, "count": n}} if "in" in cards else None
        ),
        "that would inflict damage": {"includes": "damage"},
        "that would inflict [effect] damage to you": {"damages": "you"},
        "that includes an effect that adds a card(s) from the deck to the hand": {"includes": "add from deck"},
        "that includes an effect that special summons a monster(s)": {"includes": "special summon"},
    }
)

Part("effect place").add_all(
    {
        "on the field": {"from": "field"},
        "on your opponent's field": {"from": "field", "by": "opponent"},
        "in {the|a} <zones>": lambda zones: {"from": single(zones)},
        "in this card's column": {"from": "field", "card": {"in_column_of": "self"}},
        "in their <zones>": lambda zones: {"from": single(zones)},
        "in your opponent's <zones>": lambda zones: {"from": single(zones), "by": "opponent"},
        "in response to {your|the activation of your} <effect kind> [activation]": lambda kind: {
            "responds_to": {**kind, "by": "you"}
        },
        "in response to the activation of {a|an} <effect kind>": lambda kind: {"responds_to": kind},
    }
)
Part("effect detail").add("[<effect place>] [<effect clause>]", merged)
Part("activation").add_all(
    {
        "<effect kind> <effect detail>": merged,
        "<effect kind> , except <names> [,]": lambda kind, names: merged(kind, {"not": {"card": {"name": names}}}),
        "effect of {a|an} <description>": effect_of,
    }
)

Part("owning noun").add_all(
    {
        "{monster's|monster}": {"is": ["monster"]},
        "{card's|card}": {},
        "<spell or trap> [card|card's]": lambda kind: {"is": [kind]},
    }
)
Part("effect cause").add_all(
    {
        "[a] {card effect|card effects|card's effect}|an effect": {},
        "another card's effect": {"not": {"card": "self"}},
        "{an|your} opponent's activated effect": {"by": "opponent", "activated": True},
        "{an|your} opponent's {card effect|card effects|card's effect|effect|effects}": {"by": "opponent"},
        "[a] monster {effect|effects}": _MONSTER,
        "{an|your} opponent's monster {effect|effects}": {**_MONSTER, "by": "opponent"},
        "[a] <spell or trap> [card] {effect|effects}": lambda kind: {"is": kind},
        "{an|your} opponent's <spell or trap> [card] {effect|effects}": lambda kind: {"is": kind, "by": "opponent"},
        "the {effect|effects} of {a|an} <description>": effect_of,
        "the effect of <names>": lambda names: {"card": {"name": names}},
        "{its|its own|this card's} effect": {"card": "self"},
        "your [own] {card effect|card's effect}": {"by": "you"},
        "{a|an} <adjective> <adjective*> <owning noun> effect": lambda first, more, noun: effect_of(
            merged(first, *more, noun)
        ),
        "your <adjective> <adjective*> <owning noun> effect": lambda first, more, noun: effect_of(
            merged(first, *more, noun, {"of": "you"})
        ),
    }
)
