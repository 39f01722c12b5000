"""Descriptions of an effect or activation: "a Spell/Trap Card or monster effect that targets ..."."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, has_key, merged, single, without

Part("spell or trap").add_all({"spell": "spell", "trap": "trap", "spell/trap": "spell/trap"})

_MONSTER: Piece = {"is": "monster"}


def _of_card(cards: Piece | None, source: Piece) -> Piece | None:
    if cards is None:
        return None
    if "face-down" in cards.get("is", ()):  # A Set card is face-up by the time that it is asked about.
        rest = [word for word in cards["is"] if word != "face-down"]
        card = {**without(cards, "is"), **given(is_=rest or None)}
        return {**source, "was_set": True, **given(card=card or None)} if source.get("card_activation") else None
    return {**source, "card": cards}


def effect_of(cards: Piece | None) -> Piece | None:
    """The effects of such cards. Their place is where the effect is activated."""
    if cards is None:
        return None
    by = cards.get("of") if cards.get("of") != "either" else None
    card = without(cards, "in", "of")
    return given(by=by, from_=cards.get("in"), card=card or None)


def _card_activation(kind: str) -> Piece:
    return {"is": kind, "card_activation": True}


Part("effect kind").add_all(
    {
        "card or effect|cards or effects|cards and effects|card effect|card effects|effect": {},
        "{monster|monster's} {effect|effects}": _MONSTER,
        "<spell or trap> [card|cards]": _card_activation,
        "<spell or trap> {card or effect|cards or effects|cards and effects|effect|effects}"
        "|<spell or trap> {card|cards} [,] {or|and} {its effect|their effects} [,]": lambda kind: {"is": kind},
        "<spell or trap> {card|cards} [,] or [a] monster {effect|effects} [,]"
        "|monster effect [,] or [a] <spell or trap> card [,]"
        "|<spell or trap> cards and monster effects": lambda kind: {"any": [_MONSTER, _card_activation(kind)]},
        "<spell or trap> {effect|card or effect} [,] or [a] monster effect [,]"
        "|monster effect , or [a] <spell or trap> card or effect [,]": lambda kind: {"any": [_MONSTER, {"is": kind}]},
        "<spell or trap> card [,] or another monster's effect [,]": lambda kind: {
            "any": [{**_MONSTER, "not": {"card": "self"}}, _card_activation(kind)]
        },
        "<adjective> <adjective*> {cards and effects|cards or effects}": lambda first, more: _of_card(
            merged(first, *more), {}
        ),
        "<adjective> <adjective*> {monster's|monster|monsters'} {effect|effects}": lambda first, more: _of_card(
            merged(first, *more), _MONSTER
        ),
        "<adjective> <adjective*> <spell or trap> {card|cards}": lambda first, more, kind: _of_card(
            merged(first, *more), _card_activation(kind)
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
        "spell card , trap card , or monster effect": {"any": [_MONSTER, _card_activation("spell/trap")]},
    }
)


def _on_field(key: str, cards: Piece) -> Piece | None:
    return {key: cards} if "in" in cards and not has_key(cards, "count") else None


def _targets_either(one: Piece, other: Piece) -> Piece | None:
    both = [_on_field("targets", each) for each in (one, other)]
    return None if None in both else {"any": both}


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
        "that targets another <description>": lambda cards: _on_field("targets", {**cards, "except": "self"}),
        "that targets {a|an} <description> or {a|an} <description>": _targets_either,
        "that targets the equipped monster": {"targets": "equipped monster"},
        "that targets this face-down {card|monster}": {"targets": {"among": "self", "is": ["face-down"]}},
        "that targets this face-down card ( and no other cards )": {
            "targets_only": {"among": "self", "is": ["face-down"]}
        },
        "that would destroy this card": {"destroys": {"among": "self"}},
        "that would destroy <n> or more <description>": lambda n, cards: (
            {"destroys": {**cards, "count": n}} if "in" in cards else None
        ),
        "that {would inflict|inflicts} damage|that will inflict damage when it resolves": {"includes": "damage"},
        "that {would inflict|inflicts} [effect] damage to your opponent": {"damages": "opponent"},
        "that would inflict [effect] damage to you": {"damages": "you"},
        "that includes an effect that adds a card(s) from the deck to the hand": {"includes": "add from deck"},
        "that includes an effect that special summons a monster(s)": {"includes": "special summon"},
    }
)

Part("effect place").add_all(
    {
        "on {the|their} field": {"from": "field"},
        "on your opponent's field": {"from": "field", "by": "opponent"},
        "in {the|a|their} <zones>": lambda zones: {"from": single(zones)},
        "in this card's column": {"from": "field", "card": {"in_column_of": "self"}},
        "on {the|their} field or [in] [the|their] <zone>": lambda zone: {"from": ["field", zone]},
        "in {the|their} <zone> or on {the|their} field": lambda zone: {"from": [zone, "field"]},
        "on your field": {"from": "field", "by": "you"},
        "in your opponent's <zones>": lambda zones: {"from": single(zones), "by": "opponent"},
        "in response to <answered effect>": lambda source: {"responds_to": source},
    }
)
Part("effect detail").add("[<effect place>] [<effect clause>]", merged)
Part("activation").add_all(
    {
        "<effect kind> <effect detail>": merged,
        "<effect kind> , except <names> [,]": lambda kind, names: merged(kind, {"not": {"card": {"name": names}}}),
        "effect of {a|an} <description>": effect_of,
        "effect of <names>": lambda names: {"card": {"name": names}},
    }
)

Part("answered effect").add_all(
    {
        "{your|the activation of your} <effect kind> [<effect clause>] [activation|activations]": lambda kind, clause: (
            merged(kind, clause, {"by": "you"})
        ),
        "the activation of [a|an] <effect kind>": same,
        "the activation of the equipped monster's effects": {"card": "equipped monster"},
        "the effect activations of your <sort>": lambda kind: {"by": "you", "card": kind},
    }
)
