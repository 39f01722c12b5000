"""Resolutions that leave words out, or put them in another order."""

from __future__ import annotations

from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.filters import either
from judge.reader.grammar.objects import CARDS, PICK, acting
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.restrictions import while_it_stays
from judge.reader.parsing import PARTS
from judge.reader.specs import Piece, merged, placed, without

_SUMMONED = "?done special_summon/summon/token"


@ACTION.phrase("set 1 <sort> or 1 <sort> directly from <place>")
def _set_either(one: Piece, other: Piece, where: Piece) -> Piece | None:
    return acting("set", placed(merged(either(one, other), where, {"is": ["spell/trap"]})), needs_spell=True)


@ACTION.phrase("special summon this card and <pick>")
def _both_from_the_hand(cards: Piece) -> Piece | None:
    if cards.get("in") != "hand" or cards.keys() & {"count", "except"}:
        return None
    return {"special_summon": ["self@hand", {**cards, "except": "self"}]}


PICK.add(
    "1 <sort> or 1 <sort> from the deck",
    lambda one, other: merged(either(one, other), {"in": "deck", "of": "you"}),
)
ACTION.add_all(
    {
        "return <cards> to {the|its|their} owner's gy": lambda cards: {"send": cards, "needs_banished": True},
        "destroy both battling monsters": {"destroy": ["attacker", "attack target"]},
    }
)
ALTERATION.add(
    "monsters cannot target that face-up monster for attacks",
    give({"cannot": "be attacked"}, {"among": "?that", "is": ["face-up"]}),
)
PICK.add(
    "1 <sort> , <location>", lambda kind, where: merged(kind, where) if isinstance(kind.get("name"), list) else None
)
PICK.add("up to <n> <description> ( min . 1 )", lambda n, cards: merged(cards, {"count": {"up_to": n}}))
CARDS.add("that face-down {monster|card}", {"among": "?that", "is": ["face-down"]})
PARTS["while it stays"].add_all(
    {
        "while you control that face-up monster": {"among": _SUMMONED, "of": "you"},
        "while the monster special summoned by this effect is face-up on the field": {"among": _SUMMONED},
    }
)
ACTION.add(
    "<restriction> ( even if this card leaves the field )",
    lambda lock: (
        {"impose": without(lock, "span"), "until": lock["span"]} if lock.get("span", "").startswith("end") else None
    ),
)
ACTION.add("<restriction> [,] <while it stays>", lambda lock, where: while_it_stays(where, lock))


@ACTION.phrase("choose 1 <sort> from your deck and place it on top of {your|the} deck")
def _to_the_top(kind: Piece) -> Piece | None:
    return acting("to_deck", merged(kind, {"in": "deck", "of": "you"}), place="top")


PARTS["player deed"].add(
    "special summon monsters from {the gys|either gy}", {"cannot": "special summon", "cards": {"in": "graveyard"}}
)
ACTION.add(
    "for the rest of this duel [after you activate this card|after this card resolves] , <restriction>",
    lambda lock: None if "span" in lock else {"impose": lock},
)


@ACTION.phrase("tribute this card and 1 <sort> on either field [,]")
def _tribute_from_either_side(kind: Piece) -> Piece:
    return {"tribute": ["self", {**kind, "of": "either", "except": "self"}]}
