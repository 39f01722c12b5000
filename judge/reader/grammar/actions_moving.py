"""Actions that move cards from place to place."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import acting
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, merged, placed, places_of, without

Part("owner's").add("{the|its owner's|their owner's|their owners'|the owner's}", True)

ACTION.add_all(
    {
        "destroy <cards>": lambda cards: acting("destroy", cards),
        "destroy both <referent> and this card": lambda cards: {"destroy": [cards, "self"]},
        "send <cards> to the gy [<tail>]": lambda cards, tail: acting("send", cards, tail),
        "banish <cards> [=face-down|, face-down|( face-down )]": lambda cards, down: acting(
            "banish", cards, face_down=down
        ),
        "banish <cards> until <later>": lambda cards, when: acting("banish", cards, returns=when),
        "{return|add} <cards> to <owner's> hand [<tail>]": lambda cards, _, tail: acting("to_hand", cards, tail),
        "shuffle <cards> into <owner's> deck [<tail>]": lambda cards, _, tail: acting("to_deck", cards, tail),
        "{place|return} <cards> {on|to} [the] top of <owner's> deck": lambda cards, _: _to_deck_end(cards, "top"),
        "{place|return} <cards> {on|to} the bottom of <owner's> deck": lambda cards, _: _to_deck_end(cards, "bottom"),
        "return this card to the extra deck": {"to_deck": "self"},
        "attach <cards> to this card as [a|an] {material|materials}": lambda cards: {"attach": cards, "to": "self"},
        "detach <n> {material|materials} from this card": lambda n: {"detach": n},
        "discard this card [from your hand]": {"discard": "self@hand"},
        "discard this card to the gy": {"discard": "self@hand", "must_reach": "graveyard"},
        "discard your [entire] hand": {"discard": {"count": "all"}},
        "tribute <referent>": lambda cards: {"tribute": cards},
        "tribute <this card there>": lambda cards: {"tribute": cards},
        "reveal this card in your hand": {"reveal": "self@hand"},
        "your opponent discards <n> [=random] <card word>": lambda n, random, _: {
            "discard": given(count=n, random=random),
            "player": "opponent",
        },
    }
)


def _to_deck_end(cards: Any, end: str) -> Piece | None:
    """Cards that are in the Deck already would need it shuffled first."""
    return None if isinstance(cards, dict) and "deck" in places_of(cards) else {"to_deck": cards, "place": end}


def _yours(cards: Any) -> bool:
    """The engine sends a card to its owner's hand or Deck, so "your" fits only cards that are surely yours."""
    return (
        all(isinstance(each, str) or each.get("of") == "you" for each in cards)
        if isinstance(cards, list)
        else _yours([cards])
    )


@ACTION.phrase("{add|return} <cards> to your hand [<tail>]")
def _add(cards: Any, tail: Piece | None) -> Piece | None:
    return acting("to_hand", cards, tail, needs_own=True) if _yours(cards) else None


@ACTION.phrase("shuffle <cards> into your deck [<tail>]")
def _shuffle_in(cards: Any, tail: Piece | None) -> Piece | None:
    return acting("to_deck", cards, tail, needs_own=True) if _yours(cards) else None


@ACTION.phrase("discard <pick> [=to the gy]")
def _discard(cards: Piece, must_reach: bool | None) -> Piece | None:
    if cards.get("in", "hand") != "hand" or (cards.get("of") == "opponent" and not cards.get("random")):
        return None
    cards = without(cards, "in", *(["of"] if cards.get("of") == "you" else []))
    return {"discard": cards or {"count": 1}, **given(must_reach=must_reach and "graveyard")}


@ACTION.phrase("tribute <pick>")
def _tribute(cards: Piece) -> Piece | None:
    return acting("tribute", placed(cards if "in" in cards else merged(cards, {"in": "field", "of": "you"})))


@ACTION.phrase("reveal <pick>")
def _reveal(cards: Piece) -> Piece | None:
    return {"reveal": cards} if cards.get("in") in ("hand", "extra") and cards.get("of") == "you" else None
