"""Effects as the cause of something: "your opponent's activated Spell or monster effects". Each means a source."""

from __future__ import annotations

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, without

_NOUNS = [{"is": [noun]} for noun in ("monster", "spell", "trap", "spell/trap")]
_OTHERS: Piece = {"not": {"card": "?other"}}

Part("owning noun").add_all(
    {
        "{monster's|monster|monsters'}": {"is": ["monster"]},
        "{card's|card|cards'}": {},
        "<spell or trap> [card|card's|cards']": lambda kind: {"is": [kind]},
    }
)
Part("plain owner").add("<owning noun>", lambda noun: {"is": noun["is"][0]} if noun else {})


def _described_owner(first: Piece, more: list[Piece], noun: Piece) -> Piece | None:
    cards = merged(first, *more, noun)
    return None if cards is None or "except" in cards or "face-down" in cards.get("is", ()) else effect_of(cards)


Part("effect owner").add_all(
    {
        "<plain owner>": same,
        "<plain owner> {or|and} <plain owner>": lambda one, other: {"any": [one, other]} if one and other else None,
        "<adjective> <adjective*> <owning noun>": _described_owner,
    }
)
Part("effect's player").add_all(
    {"{an|your|the} opponent's|opponent's": {"by": "opponent"}, "your [own]": {"by": "you"}, "{a|an|any|all}": {}}
)


def _effects(player: Piece | None, first: bool | None, owner: Piece | None, second: bool | None) -> Piece | None:
    return None if first and second else merged(player, owner, given(activated=first or second))


def _of_cards(activated: bool | None, player: Piece | None, cards: Piece) -> Piece | None:
    # In "that were Special Summoned from the GY", the GY is not where the effect is used.
    if "summoned" in cards and cards.get("in", "field") != "field":
        return None
    others = cards.get("except") == "?other"
    source = effect_of(without(cards, "except") if others else cards)
    if source and source.get("card") in _NOUNS:
        source = {**without(source, "card"), "is": source["card"]["is"][0]}
    return merged(player, source, _OTHERS if others else None, given(activated=activated))


EFFECT_CAUSE = Part("effect cause")
EFFECT_CAUSE.add_all(
    {
        "[<effect's player>] [=activated] [<effect owner>] [=activated] {effect|effects}": _effects,
        "[the|an] [=activated] {effect|effects} {of|from} [<effect's player>] <description>": (
            lambda activated, player, cards: (
                None if "name" in cards and not player and len(cards) == 1 else _of_cards(activated, player, cards)
            )
        ),
        "[a|an] [card] {effect|effects} activated by your opponent": {"by": "opponent", "activated": True},
        "an effect activated by {a|an} <description>": lambda cards: _of_cards(True, None, cards),
        "another <plain owner> effect": lambda owner: {**owner, "not": {"card": "self"}},
        "the {effect|effects} of <names>": lambda names: {"card": {"name": names}},
        "{its|its own|this card's} effect": {"card": "self"},
        "<effect's player> <spell or trap> {cards or effects|card or effect}": lambda player, kind: {
            **player,
            "is": kind,
        },
    }
)


def _others(first: bool | None, owner: Piece, second: bool | None) -> Piece | None:
    return merged(owner, _OTHERS, given(activated=first or second))


Part("harm").add_all(
    {
        "<effect cause>": same,
        "[all] other [=activated] <effect owner> [=activated] effects": _others,
        "<spell or trap> {cards or effects|cards and effects|cards}": lambda kind: {"is": kind},
        "any <spell or trap> cards": lambda kind: {"is": kind},
        "your opponent's <spell or trap> cards": lambda kind: {"by": "opponent", "is": kind},
        "any of your opponent's <effect owner> effects": lambda owner: {**owner, "by": "opponent"},
        "cards or effects": {},
        "other cards and their effects": _OTHERS,
        "<effect cause> activated <effect place>": lambda source, place: merged(source, place, {"activated": True}),
    }
)
Part("spared effects").add_all(
    {
        "[for] <adjective> <adjective*> {cards|cards'} [effects]": lambda first, more: (
            None if first == {"is": ["Equip"]} else merged(first, *more)
        ),
        "[for] <adjective> <adjective*> {monsters|monsters'} [effects]": lambda first, more: merged(
            first, *more, {"is": ["monster"]}
        ),
        "those of <kind>": same,
        "their <adjective> <adjective*> monsters": lambda first, more: merged(first, *more, {"is": ["monster"]}),
    }
)


def either_source(one: Piece, other: Piece) -> Piece | None:
    """A word of the first, such as "your opponent's", may or may not go with the second too."""
    if not one or not other or any(key in one and key not in other for key in ("by", "activated", "not")):
        return None
    return {"any": [one, other]}


Part("harms").add_all(
    {
        "<harm>": same,
        "<harm> {and|or} [by] <harm>": either_source,
        "<harm> , except <spared effects> [,]": lambda source, cards: merged(source, {"not": {"card": cards}}),
        "<harm> {, except its own|( except its own )}": lambda source: merged(source, {"not": {"card": "holder"}}),
        "<harm> {that do not target|, unless they target} this card": lambda source: merged(
            source, {"not": {"targets": "self"}}
        ),
    }
)
