"""Continuous effects that send cards somewhere else than they were going."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.continuous import provided
from judge.reader.grammar.statics import STATIC
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, listed, merged, without

_BANISHED: Piece = {"goes_to": "banished"}
_TO_THE_LAST: Piece = {"effect": {"while_destroyed": True}}
# A material is no monster.
_WHERE_MONSTERS_ARE = ["field", "hand", "deck", "extra"]

Part("whose gy").add_all({"the gy": {}, "your gy": {"owned_by": "you"}, "your opponent's gy": {"owned_by": "opponent"}})
Part("cards on their way").add_all(
    {
        "[any|all] {card|cards|card(s)}": {},
        "[any|all] {monster|monsters|monster(s)}": {"is": ["monster"]},
        "[any|all] {spells and traps|spell/traps|spell/trap cards}": {"is": ["spell/trap"]},
    }
)
Part("in place of the gy").add("instead [of {going|being sent} to the gy]", True)


@STATIC.phrase(
    "<cards on their way> [that would be] sent [from the <zones>] to <whose gy> [<while of turn>] {is|are} <diverted>"
    " <in place of the gy>"
)
def _sent(cards: Piece, zones: list[str] | None, owner: Piece, when: Piece | None, place: Piece, _: bool) -> Any:
    if cards.get("is") == ["spell/trap"] and zones != ["field"]:
        return None
    zones = zones or (_WHERE_MONSTERS_ARE if cards else None)
    if zones:
        where = {} if zones == ["field"] else {"in": zones}
        scope: Piece = {"to": {**cards, **where, "of": "either", **owner}}
    else:
        scope = {"player": "both", **given(while_it=owner or None)}
    return provided({**place, "instead_of": "graveyard", **scope}, when or {})


Part("own detour").add_all(
    {
        "banish it [instead]": _BANISHED,
        "place {it|this card} on the bottom of the deck [instead]": {"goes_to": "deck", "place": "bottom"},
        "return it to the bottom of the deck": {"goes_to": "deck", "place": "bottom"},
        "shuffle it into the deck instead": {"goes_to": "deck"},
    }
)


@STATIC.phrase("if <event> , <own detour>")
def _on_leaving(event: Piece, place: Piece) -> Piece | None:
    """Without a colon, the card goes there at once and never reaches the Graveyard."""
    (word, cards), *more = event["events"][0].items()
    how = without(dict(more), "from", "was")
    if event["events"][1:] or event.get("about") != ["self"] or word not in ("left_field", "used_as_material"):
        return None
    if dict(more).get("from", "field") != "field" or not how.keys() <= {"for_summon", "cause", "by", "source"}:
        return None
    if (word == "used_as_material") != ("for_summon" in how) or ("by" in how and how.get("cause") != "effect"):
        return None
    # An Xyz Material is attached, and a replacement never sees it go.
    if "xyz" in listed(how.get("for_summon")) or (not how and cards == "self"):
        return None
    source = merged(how.get("source"), given(by=how.get("by")))
    keys = without(how, "by", "source") | given(by=source or None)
    return {**place, "instead_of": "anywhere", **keys, "to": cards, **_TO_THE_LAST}


@STATIC.phrase("if {a|an} <kind> would be returned from the field to the hand [by <effect cause>] , <own detour>")
def _on_returning(cards: Piece, source: Piece | None, place: Piece) -> Piece:
    keys = {} if source is None else {"cause": "effect", **given(by=source or None)}
    return {**place, "instead_of": "hand", **keys, "to": {**cards, "of": "either"}}


STATIC.add_all(
    {
        "if this [face-up] card would leave the field , banish it instead|banish this card when it leaves the field"
        "|if this face-up card [in the monster zone] leaves the field , banish it": {
            **_BANISHED,
            "instead_of": "anywhere",
            "to": "self",
            **_TO_THE_LAST,
        },
        "if this face-up card would be sent from the field to the gy , place it on top of the deck [,] instead": {
            "goes_to": "deck",
            "instead_of": "graveyard",
            "to": "self",
            **_TO_THE_LAST,
            "place": "top",
        },
        "{any monster|monsters} destroyed by battle {is|are} <diverted> <in place of the gy>": lambda place, _: {
            **place,
            "instead_of": "graveyard",
            "to": {"is": ["destroyed by battle"]},
        },
        "<bearer> {is|are} banished when {it leaves|they leave} the field": lambda cards: (
            {**_BANISHED, "instead_of": "anywhere", "to": cards} if isinstance(cards, dict) else None
        ),
        "any {card|cards} that {would be returned|returns|return} {to the <zone> from the gy|from the gy to the <zone>}"
        " {is|are} banished instead": lambda zone: (
            {**_BANISHED, "instead_of": zone, "to": {"in": "graveyard", "of": "either"}}
            if zone in ("hand", "deck")
            else None
        ),
    }
)
