"""Equipping cards to a monster."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import acting
from judge.reader.grammar.resolutions import ACTION, RESOLUTION, sequence
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, listed, merged, places_of, without

Part("equip card").add_all(
    {
        "<altered cards>": same,
        "this monster {you control|on the field}": "self@field",
        "this monster from your hand": "self@hand",
        "this {card|monster} from your hand or [your] field": "self@hand/field",
        "this monster from your hand or face-up field": "self@hand/field",
    }
)
Part("as equip").add("as an equip {spell|card|spell card}|as equip {spells|cards|spell cards}", True)


Part("equip host").add_all({"<referent>": same, "this face-up card": "self"})
Part("equip terms").add_all(
    {
        "<as equip> [card(s)]": lambda _: {},
        "<as equip> that gives {it|this card|that card|that monster} <n> <stats>": lambda _, amount, stats: {
            "grants": dict.fromkeys(stats, amount)
        },
        "( regardless of {its|their} type )": {},
    }
)


def _can_be_equipped(cards: Any) -> bool:
    """The engine asks whether an Equip Spell suits the monster, but does not move one from another monster."""
    if not isinstance(cards, dict) or "among" in cards or "monster" in cards.get("is", ()):
        return True
    equip_spell = {"Equip", "spell"} <= set(cards.get("is", ()))
    return (equip_spell or "name" in cards) and {*places_of(cards)} <= {"hand", "deck", "graveyard", "banished"}


@ACTION.phrase("equip <equip card> [,] to <equip host> [<equip terms>] [<tail>]")
def _equip(cards: Any, host: Any, terms: Piece | None, tail: Piece | None) -> Piece | None:
    if not isinstance(host, str) or not all(map(_can_be_equipped, listed(cards))):
        return None
    return acting("equip", cards, tail, to=host, **(terms or {}))


ACTION.add(
    "equip <equip host> with <equip card> [<equip terms>]", lambda host, cards, terms: _equip(cards, host, terms, None)
)


@ACTION.phrase("equip <equip card> to this card [<equip terms>] ( max . 1 ) [<equip terms>]")
def _equip_one(cards: Any, before: Piece | None, after: Piece | None) -> Piece | None:
    terms = merged(before, after)
    action = None if terms is None else _equip(cards, "self", terms, None)
    return action and {**action, "only_one_equipped": True}


@RESOLUTION.phrase("equip this card to {1|a|an} <description> [<as equip>] <next clause*>")
def _equip_to_a_choice(host: Piece, _: bool | None, rest: list[Piece]) -> list[Piece] | None:
    if host.get("in") != "field":
        return None
    face_up = {**without(host, "in"), "is": list(dict.fromkeys(["face-up", *host.get("is", ()), "monster"]))}
    return sequence({"choose": face_up}, [{"and_if_you_do": {"equip": "self", "to": "?last"}}, *rest])


@ACTION.phrase("equip <equip card> to <picked> [<equip terms>]")
def _equip_to_a_pick(cards: Any, host: str, terms: Piece | None) -> Piece | None:
    """A card that equips itself has a resolution of its own, which goes on with the monster."""
    monsters = all(
        not isinstance(each, dict) or "among" in each or "monster" in each.get("is", ()) for each in listed(cards)
    )
    return _equip(cards, host, terms, None) if monsters and cards != "self" and '"in"' not in host else None
