"""Several cards of different descriptions in one object: "this card and 1 ...", "1 each from your hand and Deck"."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import materials  # noqa: F401
from judge.reader.grammar.filters import either
from judge.reader.grammar.objects import CARDS
from judge.reader.grammar.picks import SIZE
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, listed, merged, placed, single

_OF_THE_EVENT_TOO = {"?done destroy": "?destroyed", "?done special_summon/summon/token": "?that"}


def one_each(members: list[Piece]) -> Piece:
    """Each picked card fits a different member, and so some member."""
    distinct = [each for n, each in enumerate(members) if each not in members[:n]]
    return {"one_each": members} | (either(*distinct) if len(distinct) > 1 else distinct[0])


def _one_from_each(places: list[Piece]) -> Piece | None:
    if any(each.keys() - {"in", "of"} for each in places):
        return None
    zones = list(dict.fromkeys(zone for each in places for zone in listed(each["in"])))
    owners = {each.get("of") for each in places}
    if len(owners) > 1 and "deck" in zones:
        return None
    narrower = {"any": places} if len(owners) > 1 and len(zones) > 1 else {}
    return {"in": single(zones), "of": places[0]["of"] if len(owners) == 1 else "either", "one_each": places} | narrower


Part("member").add_all({"<sort>": same, "<adjective> <adjective*>": lambda first, more: merged(first, *more)})
Part("next member").add("{,|+} 1 <member>", same)
Part("members").add(
    "1 <member> <next member*> [,] [and|+] 1 <member>",
    # A quoted name alone could be a card or an archetype, so it has two readings and only the card is kept.
    lambda first, more, last: (
        None if any(each.keys() == {"archetype"} for each in (first, *more, last)) else [first, *more, last]
    ),
)
Part("one place").add("<location>", lambda place: place if "of" in place else None)
Part("next place").add(", 1 <one place>", same)
Part("each place").add_all(
    {
        "from your <zone> <next zone*> [,] {and|and/or} <zone>": lambda first, more, last: [
            {"in": zone, "of": "you"} for zone in (first, *more, last)
        ],
        "from your gy and your opponent's gy": [{"in": "graveyard", "of": player} for player in ("you", "opponent")],
        "from [both] your opponent's field and gy": [{"in": zone, "of": "opponent"} for zone in ("field", "graveyard")],
    }
)
Part("places one by one").add_all(
    {
        "1 each <each place>": same,
        "1 <one place> <next place*> [,] and 1 <one place>": lambda first, more, last: [first, *more, last],
        "1 {from|on} each field": [{"in": "field", "of": player} for player in ("you", "opponent")],
    }
)


def _sized(cards: Piece | None) -> Piece | None:
    return cards and {**cards, SIZE: len(cards["one_each"])}


PARTS["particular"].add_all(
    {
        "( <members> )": lambda members: _sized(one_each(members)),
        "{( <places one by one> )|, <places one by one>}": lambda places: _sized(_one_from_each(places)),
        "( [up to] 1 each of monster , spell , and trap )": {
            "one_each": [{"is": [kind]} for kind in ("monster", "spell", "trap")]
        },
    }
)
PARTS["material rule"].add("( <members> )", one_each)


def _up_to_one_each(cards: Piece | None) -> Piece | None:
    return cards and {**cards, "count": {"up_to": len(cards["one_each"])}, "?draft": True}


Part("kinds one by one").add_all(
    {
        "<name> <next name*> [,] {and|and/or} <name> [=monsters|monster(s)]": lambda first, more, last, monsters: [
            {"archetype": name, "is": ["monster"]} if monsters else {"name": name} for name in (first, *more, last)
        ],
        "<attribute> <next attribute*> [,] {and|and/or} <attribute> monsters": lambda first, more, last: [
            {"is": [word, "monster"]} for word in (first, *more, last)
        ],
    }
)
PARTS["head"].add_all(
    {
        "up to 1 <sort> each <each place>": lambda kind, places: (
            (cards := _up_to_one_each(_one_from_each(places))) and merged(kind, cards)
        ),
        "up to 1 each [of] <kinds one by one>": lambda kinds: _up_to_one_each(one_each(kinds)),
    }
)
PARTS["head of several kinds"].add(
    "1 <option> [,] and/or 1 <sort>|up to 1 <option> [,] and up to 1 <sort>",
    lambda one, other: (
        None if "in" in one | other else merged(_up_to_one_each(one_each([one, other])), {"?counted apart": True})
    ),
)


def _groups(kinds: list[Piece], *words: Piece | None) -> list[Any] | None:
    groups = [(group := merged(each, *words)) and placed(group) for each in kinds]
    return None if any(each is None for each in groups) else [each or {"count": 1} for each in groups]


Part("bare trait").add("<attribute>|<type>", lambda word: {"is": [word, "monster"]})
Part("next bare trait").add(", 1 <bare trait>", same)
Part("one of each trait").add(
    "1 <bare trait> <next bare trait*> [,] and 1 <bare trait> {monster|monsters}",
    lambda first, more, last: [first, *more, last],
)
"""In "1 LIGHT and 1 DARK monster", the noun goes with each."""
CARDS.add_all(
    {
        "<one of each trait> <location> [, <exception>]": _groups,
        "both <counted> [,] and <counted> [,] <location>": lambda one, other, where: (
            None if "in" in one else _groups([one, other], where)
        ),
        "1 each of your banished <name> <next name*> [,] and <name>": lambda first, more, last: _groups(
            [{"name": name} for name in (first, *more, last)], {"in": "banished", "of": "you"}
        ),
        "1 <sort> {in|from} each gy <tail*>": lambda kind, tails: _groups(
            [{"in": "graveyard", "of": player} for player in ("you", "opponent")], kind, *tails
        ),
        "1 <sort> {{on|from} each [player's] field|on both players' fields} <tail*>": lambda kind, tails: _groups(
            [{"in": "field", "of": player} for player in ("you", "opponent")], kind, *tails
        ),
    }
)

Part("plain referent").add("<referent>", lambda cards: None if cards == "self" else cards)
Part("this card somewhere").add_all({"this card": "self", "<this card there>": same})


def _beside(card: str, others: Piece) -> list[Any] | None:
    """Nothing is done unless all of it can be, so "all" of a kind, which may be none, is left out."""
    if others.get("count") in ("all", "any") or not (cards := placed(others)):
        return None
    return [card, cards]


def _some_of(n: int, cards: str) -> Piece | None:
    """ "1 of them" is one of the excavated cards. "Those destroyed monsters" may be those of the event."""
    return None if cards == "?it" else {"among": _OF_THE_EVENT_TOO.get(cards, cards), "count": n}


CARDS.add_all(
    {
        "<this card somewhere> [,] and <plain referent>": lambda card, other: [card, other],
        "[both] <plain referent> [,] and <this card somewhere>": lambda other, card: [other, card],
        "both <this card somewhere> [,] and <plain referent>": lambda card, other: [card, other],
        "both <plain referent> [,] and <pick>": _beside,
        "<n> of <plain referent>": _some_of,
        "as many of <plain referent> as possible": lambda cards: {"among": cards, "count": "all"},
    }
)
