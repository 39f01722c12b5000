"""What stands before the semicolon: costs and targets."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.actions_moving import apart
from judge.reader.grammar.continuous import replaced
from judge.reader.grammar.picks import THAT_MANY
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, placed, places_of, without

_PAYABLE = ("discard", "tribute", "banish", "send", "pay_lp", "detach", "to_deck", "to_hand", "reveal",
            "remove_counters", "change_position")  # fmt: skip
_PLAIN_KEYS = {"count", "in", "of", "is", "archetype", "name", "any", "level"}

PAYMENT = Part("payment")


@PAYMENT.phrase("<action>")
def _payment(action: Piece) -> Piece | None:
    return {"cost": [action]} if next(iter(action)) in _PAYABLE and "player" not in action else None


def _target(cards: Any) -> Piece | None:
    selectors = listed(cards)
    if cards is None or any(not isinstance(each, dict) or "top" in each or "random" in each for each in selectors):
        return None
    if any(THAT_MANY in nested(each.get("count")) for each in selectors):
        return None
    selectors = [without(each, "count") if "among" in each and each.get("count") == 1 else each for each in selectors]
    return {"target": [each or {"count": 1} for each in selectors]}


def _two_targets(one: Piece, other: Piece) -> Piece | None:
    """In "with a different Type from it", the second target is compared with the first."""
    compares = {key: value for key, value in other.items() if {"?it", "?that"} & {*map(str, nested(value))}}
    if not compares:
        return _target([placed(one), placed(other)])
    if "count" in one | other or "among" in compares:
        return None
    relation = replaced(compares, {"?it": "holder", "?that": "holder"})
    return _target([placed(one), placed({**without(other, *compares), "beside_first": relation})])


def _with_this_card(own: str | None, others: Piece) -> list[Any] | None:
    """In "this card and 1 monster from your GY", the place is that of both."""
    if others.get("count") == "all" or others.get("except", "?other") != "?other":
        return None
    places = places_of(others)
    if own is None and (others.get("of") != "you" or not set(places) <= {"hand", "field", "graveyard"}):
        return None
    selector = placed({**others, "except": "self"})
    return None if selector is None else [own or "self@" + "/".join(places), selector]


def _including_this_card(cards: Piece) -> list[Any] | None:
    """This card is taken to be what the words ask for, as it is when nothing has changed it."""
    count = cards.get("count")
    if count == "any" and isinstance(place := cards.get("in"), str) and cards.get("of") == "you":
        return [placed({**cards, "count": {"min": 1}, "including": {"among": f"self@{place}"}})]
    if not isinstance(count, int) or not cards.keys() <= _PLAIN_KEYS:
        return None
    return _with_this_card(None, without(cards, "count") | ({"count": count - 1} if count > 2 else {}))


def _paying(verb: str, cards: Any) -> Piece | None:
    return None if cards is None else {"cost": [{verb: cards}]}


def _from(place: str, cards: Piece) -> Piece:
    return {"in": place, "of": "you", **cards}


Part("this card and more").add_all(
    {
        "this card and <pick>": lambda others: _with_this_card(None, others),
        "<this card there> [,] and <pick>": _with_this_card,
        "<pick> and <this card there>": lambda others, own: _with_this_card(
            own, others if "in" in others else _from(own.removeprefix("self@"), others)
        ),
        "<pick> , including this card [,]": _including_this_card,
    }
)
PAYMENT.add_all(
    {
        "banish <this card and more>": lambda cards: _paying("banish", cards),
        "send <this card and more> to the gy": lambda cards: _paying("send", cards),
        "send <pick> to the gy , including this card": lambda cards: _paying("send", _including_this_card(cards)),
        "tribute {this card|this card you control} [,] and <pick>": lambda others: _paying(
            "tribute", _with_this_card("self@field", _from("field", others))
        ),
        "tribute <pick> and this card": lambda others: _paying(
            "tribute", _with_this_card("self@field", _from("field", others))
        ),
        "tribute <pick> , including this card": lambda cards: _paying(
            "tribute", _including_this_card(_from("field", cards))
        ),
        "discard [both] this card [,] and <pick>": lambda others: _paying(
            "discard", _with_this_card("self@hand", _from("hand", others))
        ),
        "tribute <counted> and <counted>": lambda one, other: _paying(
            "tribute", [placed(_from("field", each)) for each in (one, other)] if "in" not in one | other else None
        ),
        "tribute <counted> and <counted> <location>": lambda one, other, where: _paying(
            "tribute", None if "in" in one | other else [placed(merged(each, where)) for each in (one, other)]
        ),
        "reveal <counted> and <counted> in your hand": lambda one, other: _paying(
            "reveal", None if "in" in one | other else [_from("hand", each) for each in (one, other)]
        ),
        "discard <counted> and <counted>": lambda one, other: _paying(
            "discard", None if "in" in one | other else [one or {"count": 1}, other or {"count": 1}]
        ),
        "show your opponent <pick>": lambda cards: _paying("reveal", cards if cards.get("in") == "hand" else None),
        "discard the same type of card <card kinds>": lambda _: _paying("discard", {"same_kind_as": "?answered"}),
        "send the same type of card <card kinds> from your hand to the gy": lambda _: _paying(
            "send", _from("hand", {"same_kind_as": "?answered"})
        ),
        "reveal it": {"cost": [{"reveal": "?it"}]},
        "discard <pick> , including this card": lambda cards: _paying(
            "discard", _including_this_card(_from("hand", cards))
        ),
        "reveal this card": {"cost": [{"reveal": "self@hand"}]},
        "reveal this card and <pick>": lambda others: (
            _paying("reveal", _with_this_card(None, others)) if others.get("in") == "hand" else None
        ),
    }
)


_IN_THE_BACK_ROW = {"placed as a spell", "placed as a trap", "equipped"}


def _is_state_in_play(quality: Piece) -> bool:
    words = {*quality.get("is", ()), *quality.get("not", {}).get("is", ())}
    states = words & {*_IN_THE_BACK_ROW, "co-linked"}
    return bool(states or quality.keys() & {"summoned", "equipped_to", "equipped_with"})


Part("this card as it is").add_all(
    {
        "this <summon method> summoned {card|monster}": lambda how: {"exists": {"among": "self", "summoned": how}},
        "this normal summoned/set card": {"exists": {"among": "self", "summoned": "normal"}},
        "this [face-up] card <quality>": lambda quality: (
            {"exists": {"among": "self", **without(quality, "in")}} if _is_state_in_play(quality) else None
        ),
        "this co-linked card": {"exists": {"among": "self", "is": ["co-linked"]}},
        "this [face-up] card with <n> [or more] <counter> [on it]": lambda n, counter: {
            "number": {"counters": "self", "counter": counter},
            "min": n,
        },
    }
)


def _giving_itself_up(verb: str, state: Piece) -> Piece:
    cards = state.get("exists", {})
    behind = "equipped_to" in cards or {*cards.get("is", ())} & _IN_THE_BACK_ROW
    return {"cost": [{verb: "self@spells" if behind else "self@field"}], "if": [state]}


PAYMENT.add_all(
    {
        "tribute <this card as it is>": lambda state: _giving_itself_up("tribute", state),
        "banish <this card as it is>": lambda state: _giving_itself_up("banish", state),
        "send <this card as it is> to the gy": lambda state: _giving_itself_up("send", state),
        "return <this card as it is> to {the|your} hand": lambda state: _giving_itself_up("to_hand", state),
        "tribute another <description>": lambda cards: (
            _paying("tribute", placed(_from("field", {**cards, "except": "?other"}))) if "except" not in cards else None
        ),
        "tribute this card [you control] and 1 each of <name> <next name*> [,] and <name> <location>": (
            lambda first, more, last, where: _paying(
                "tribute", ["self@field", *({"name": name, **where} for name in (first, *more, last))]
            )
        ),
        "banish <name> <next name*> [,] and <name> <location>": lambda first, more, last, where: _paying(
            "banish", [placed({"name": name, **where}) for name in (first, *more, last)]
        ),
        "discard your entire hand ( min . 1 )": {
            "cost": [{"discard": {"count": "all"}}],
            # The card being activated may itself lie in the hand.
            "if": [{"number": {"count": {"in": "hand", "of": "you", "except": "self"}}, "min": 1}],
        },
        "banish this card from your gy , except the turn {it was sent there|this card was sent to the gy}": {
            "cost": [{"banish": "self@graveyard"}],
            "if": [{"none": {"among": "self", "is": ["sent this turn"]}}],
        },
        "tribute <one of each trait>": lambda kinds: _paying("tribute", [{**each, "of": "you"} for each in kinds]),
        "banish <origin of cards> , this card and <pick>": lambda where, others: _paying(
            "banish", (cards := merged(others, where)) and _with_this_card(None, cards)
        ),
        "send <pick> [,] and <pick> to the gy": lambda one, other: _paying("send", apart(one, other)),
        "banish <pick> [,] and <pick>": lambda one, other: _paying("banish", apart(one, other)),
    }
)


_FIELD_STATES = {"face-up", "face-down", "attack position", "defense position", "atk changed", "level changed"}


def _on_the_field(cards: Piece) -> Piece | None:
    """Some things are only said of cards on the field, and need no word on where they are."""
    on_field = _FIELD_STATES & set(cards.get("is", ())) or cards.keys() & {"summoned", "such_that", "came_by"}
    return _target(cards) if on_field and "in" not in cards and "among" not in cards else None


def _as_many(paying: Piece, cards: Piece) -> Piece | None:
    paid = {"count": {"among": "paid"}}
    if cards.get("count") not in (THAT_MANY, {"up_to": THAT_MANY}):
        return None
    targets = _target(placed({**cards, "count": paid if cards["count"] == THAT_MANY else {"up_to": paid}}))
    varied = [action for action in paying.get("cost", ()) if "count" in str(action) or "detach" in action]
    return merged(paying, targets) if targets and len(varied) == len(paying.get("cost", ())) == 1 else None


def _equally_many(one: Piece, other: Piece) -> Piece | None:
    if "in" not in one:
        one = {key: other[key] for key in ("in", "of") if key in other} | one
    as_many = {"higher": {"count": "first target"}, "against": 1}
    return _target([placed({**one, "count": {"min": 1}}), placed({**other, "count": as_many})])


Part("one spoken of").add_all(
    {
        "that destroyed monster": {"among": "?destroyed"},
        "the attack target": {"among": "attack target"},
        "that {xyz|synchro|fusion|link|ritual|set} monster": {"among": "?that"},
        "1 of those [=face-up] monsters": lambda shown: {"among": "?that", **given(is_=shown and ["face-up"])},
        "1 of those destroyed monsters in the gy": {"among": "?destroyed", "in": "graveyard"},
        "one of those monsters": {"among": "?that"},
        "that face-up {xyz|synchro|fusion|link|ritual} monster": {"among": "?that", "is": ["face-up"]},
    }
)
Part("targeted").add_all(
    {
        "<cards>": _target,
        "<pick> [,] and <pick>": _two_targets,
        "<pick>": _on_the_field,
        "<pick> , including this card": lambda cards: (
            _target(placed({**cards, "including": {"among": f"self@{cards['in']}"}}))
            if cards.get("in") == "graveyard" and "count" in cards
            else None
        ),
        "an equal number of <description> and <description>": _equally_many,
        "{the|that} attacking monster": {"target": [{"among": "attacker", "is": ["attacking"]}]},
        "it": {"target": [{"among": "?it"}]},
        "that monster": {"target": [{"among": "?that"}]},
        "<one spoken of>": lambda card: {"target": [card]},
        "<one spoken of> [,] and <pick>": lambda card, others: _target([card, placed(others)]),
        "another <description>": lambda card: _target(placed(merged(card, {"except": "?other"}))),
        "an opponent's monster": {"target": [{"is": ["monster"], "of": "opponent"}]},
        "{that|the} opponent's monster": {"target": [{"among": "?opponent's"}]},
        "that monster you control": {"target": [{"among": "?yours"}]},
    }
)


def _either_payment(*ways: Piece) -> Piece | None:
    """Only payments that leave the board as it is, since what the effect can then do is checked without them."""
    plain = all(
        way.keys() == {"cost"} and all(each.keys() & {"pay_lp", "reveal"} for each in way["cost"]) for way in ways
    )
    return {"cost": [{"one_of": [way["cost"] for way in ways]}]} if plain else None


Part("payments").add_all(
    {
        "<payment>": same,
        "choose a number from 1 to <n> , then send that many cards from the top of <deck> to the gy": (
            lambda most, deck: _paying("send", {**deck, "top": True, "count": {"up_to": most}})
        ),
        "<payment> {and|, and|, then} <payment>": merged,
        "<payment> , <payment> , {and|then} <payment>": merged,
        "<payment> , then <payment> and <payment>": merged,
    }
)
Part("costs").add_all(
    {
        "<payments>": same,
        "<payments> once per battle": lambda paying: {**paying, "limit": ["per battle"]},
        "either <payment> [,] or <payment>": _either_payment,
        "target <targeted>": same,
        "<payments> , then target <pick>": _as_many,
        "<payments> {, then|and|, and|to|, to} target <targeted>": merged,
        "[<payments> , then] target <targeted> {, then|and|, and} <declaring>": merged,
    }
)
