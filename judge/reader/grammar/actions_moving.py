"""Actions that move cards from place to place."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import CARDS, acting
from judge.reader.grammar.picks import gathered
from judge.reader.grammar.resolutions import ACTION, NEXT, STEP
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, placed, places_of, without

ACTION.add_all(
    {
        "destroy <cards>": lambda cards: acting("destroy", cards),
        "detach <quantity> {material|materials} from <hosts>": lambda count, hosts: _detach(count, *hosts),
        "detach {all|all of its|all this card's} materials [from this card]": {"detach": "all"},
        "detach <quantity> {material|materials} from this card": lambda count: {"detach": count.get("count", 1)},
        "detach <quantity> {material|materials} you control": lambda count: _detach(count, {"of": "you"}, True),
        "discard this card [from your hand]": {"discard": "self@hand"},
        "discard this card to the gy": {"discard": "self@hand", "must_reach": "graveyard"},
        "discard <referent>": lambda cards: None if cards == "self" else {"discard": cards},
        "discard <some of them>": lambda cards: {"discard": cards},
        "discard all [the] cards in your hand [=to the gy]": lambda reach: {
            "discard": {"count": "all"},
            **given(must_reach=reach and "graveyard"),
        },
        "tribute both <this card there> and <pick>": lambda own, other: acting(
            "tribute", _with_a_tribute(other) if own == "self@field" else None
        ),
        "return <away> to the field [in the same battle {position|positions} [it was in|they were in]]": lambda cards: {
            "return_to_field": cards
        },
        "return <away> to {the|your} field in <position>": lambda cards, position: {
            "return_to_field": cards,
            "position": position,
        },
        "{reveal|show} your [entire] hand": {"reveal": {"in": "hand", "of": "you", "count": "all"}},
        "discard your [entire] hand": {"discard": {"count": "all"}},
        "tribute {<referent>|<this card there>}": lambda cards: {"tribute": cards},
        "reveal this card in your hand": {"reveal": "self@hand"},
    }
)


def _with_a_tribute(other: Piece) -> list[Any] | None:
    own = placed(merged({"in": "field", "of": "you"}, other, {"except": "self"}))
    return ["self@field", own] if own and "count" not in own else None


Part("away").add_all(
    {
        "<referent>": same,
        "this card banished by this effect": "self",
        "<referent> banished by this effect": lambda cards: "?done banish" if cards == "?that" else None,
    }
)
Part("instead of the gy").add("instead of sending it to the gy [after it resolves]", True)
Part("own fate").add_all(
    {
        "banish {this card|it}": {"goes_to": "banished"},
        "{shuffle {this card|it} into|return {this card|it} to} {the|your} deck": {"goes_to": "deck"},
        "{put|place} {this card|it} on the bottom of {the|your} deck": {"goes_to": "deck", "place": "bottom"},
    }
)
ACTION.add(
    "{after activation|{after|when} this card resolves} , <own fate> [<instead of the gy>]",
    lambda fate, _: {"give": {**fate, "instead_of": "graveyard"}, "to": "self", "needs_spent": True},
)
Part("material word").add("{material|materials|material(s)}", True)
Part("material holder").add_all({"<referent>": same, "this face-up card": "self"})


@ACTION.phrase("attach <moved> [,] to <material holder> [[,] as [a|an|additional] [face-up] <material word>] [<trail>]")
def _attach(cards: Any, host: str, _: bool | None, tail: Piece | None) -> Piece | None:
    if host in ("?it", "?that") and cards in ("?it", "?that"):
        return None
    return acting("attach", gathered(cards, tail), to="?host" if host == "?it" else host)


Part("hosts").add_all(
    {
        "{a|an|1} <description>": lambda monster: (placed(monster), False),
        "a monster(s) <location>": lambda where: (placed({"is": ["monster"], **where}), True),
        "your <kind>": lambda monster: ({**monster, "of": "you"}, False),
        "the equipped monster": ("equipped monster", False),
        "the targeted monster": ("?target", False),
        "<description>": lambda monsters: (placed(monsters), True),
        "your field": ({"of": "you"}, True),
        "{it|that monster|that target|that xyz monster}": ("?that", False),
        "a monster": ({"is": ["monster"]}, False),
    }
)


def _detach(count: Piece, hosts: Any, several: bool) -> Piece | None:
    """Several materials from one monster have a phrase of their own."""
    if hosts is None or (count and not several and isinstance(hosts, dict)):
        return None
    return {"detach": count.get("count", 1), "host": hosts}


@ACTION.phrase("detach <n> materials from {a|an|1} <adjective*> monster <location>")
def _detach_from_one(n: int, words: list[Piece], where: Piece) -> Piece | None:
    host = placed(merged(*words, {"is": ["monster"]}, where))
    return {"detach": n, "host": host, "one_host": True} if host and n > 1 else None


def _face_up(cards: Any, zone: str, tail: Piece | None) -> Piece | None:
    """Only a card that stays on the field, and in the zone where it belongs."""
    cards = gathered(cards, tail)
    if isinstance(cards, dict) and "among" not in cards and "monster" not in cards.get("is", ()):
        staying = {"field": "Field", "spells": "Continuous", "": "Continuous/Field"}[zone]
        stated = any(set(word.split("/")) <= set(staying.split("/")) for word in cards.get("is", ()))
        if not stated and not cards.keys() & {"name", "archetype"} and zone != "field":
            return None
        cards = cards if stated else merged(cards, {"is": [staying]})
        return {"put_face_up": cards} if cards and cards.get("of") == "you" else None
    return {"put_face_up": cards, "needs_spell": True} if isinstance(cards, str) else None


Part("spell zone").add_all(
    {"in your field zone": "field", "in your spell & trap zone": "spells", "{on|to} your field|on the field": ""}
)
ACTION.add("place <moved> [,] face-up <spell zone> [<trail>]", _face_up)
ACTION.add("place <moved> [,] <spell zone> [,] face-up [<trail>]", _face_up)
ACTION.add("place face-up <spell zone> , <moved>", lambda zone, cards: _face_up(cards, zone, None))


ACTION.add(
    "( if it is a pendulum monster ) place it in your pendulum zone", {"put_face_up": "?it", "as_pendulum": True}
)


@ACTION.phrase("place <moved> [,] {in|to} your pendulum {zone|zones} [<trail>]")
def _in_pendulum_zone(cards: Any, trail: Piece | None) -> Piece | None:
    cards = gathered(cards, trail)
    picked = [each for each in listed(cards) if isinstance(each, dict) and "among" not in each]
    if any("Pendulum" not in each.get("is", ()) and "name" not in each for each in picked):
        return None
    return acting("put_face_up", cards, as_pendulum=True)


Part("set where").add("[,] {to|on} your field|{to|in} your spell & trap [card] zone", True)
ACTION.add_all(
    {
        "set <closed draft> <set where> [<trail>]": lambda cards, _, trail: _set(gathered(cards, trail)),
        "set <set where> , <closed draft>": lambda _, cards: _set(gathered(cards)),
        "set [,] <origin of cards> , <closed draft>": lambda where, cards: _set(gathered(cards, where)),
        "set <draft> [,] directly <origin of cards> [<set where>] [<trail>]": lambda cards, where, _, trail: (
            _set_directly(gathered(cards, where, trail))
        ),
    }
)


def _set(cards: Piece | None) -> Piece | None:
    known = cards and {"spell", "trap", "spell/trap"} & set(cards.get("is", ()))
    return acting("set", cards, needs_spell="here") if known else None


def _set_directly(cards: Piece | None) -> Piece | None:
    """ "Directly" is only ever said of Spells and Traps."""
    stated = cards and {"spell", "trap", "spell/trap", "monster"} & set(cards.get("is", ()))
    if cards and not stated and "any" in cards:
        return acting("set", merged(cards, {"is": ["spell/trap"]}), needs_spell=True)
    return _set(cards if stated else cards and merged(cards, {"is": ["spell/trap"]}))


@ACTION.phrase("set <moved> <set where> as {a spell|spells} [card|cards] [<trail>]")
def _set_as_a_spell(cards: Any, _: bool, trail: Piece | None) -> Piece | None:
    cards = gathered(cards, trail)
    if isinstance(cards, dict):
        return acting("set", merged(cards, {"is": ["settable"]}))
    return {"set": {"among": cards, "is": ["settable"], "count": "all"}} if cards in ("?it", "?that target") else None


Part("banished on leaving").add("banish {it when it leaves|them when they leave} the field", True)
NEXT.add(
    "{, but <banished on leaving>|( but <banished on leaving> )}",
    lambda _: {
        "and_if_you_do": {"give": {"goes_to": "banished", "instead_of": "anywhere"}, "to": "?last", "after_set": True}
    },
)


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
    return {"reveal": cards} if {*places_of(cards)} <= {"hand", "extra"} and cards.get("of") == "you" else None


@ACTION.phrase("attach <cards> [,] to {a|an} <description> [as [a|an] {material|materials}]")
@ACTION.phrase("attach <cards> [,] to <pick> [as [a|an] {material|materials}]")
def _attach_to_any(cards: Any, host: Piece) -> Piece | None:
    if "count" in host or host.get("in") != "field" or not (isinstance(cards, dict) or str(cards).startswith("self")):
        return None
    return {"one_of": [[{"choose": placed(host)}, {"and_if_you_do": {"attach": cards, "to": "?last"}}]]}


ACTION.add(
    "attach <moved> [,] to <picked> [as [a|an] <material word>]",
    lambda cards, host, _: (
        {"attach": cards, "to": host} if cards in ("?it", "?that", "?that target") and '"in"' not in host else None
    ),
)


def apart(*groups: Piece | None) -> Any:
    """Each group says for itself where it is. "All" of one may be none, which would stop the others."""
    found = [each if each != {} else {"count": 1} for each in map(placed, groups)]
    return None if any(not each or each.get("count") in ("all", "any") or "among" in each for each in found) else found


def _and_all(one: Any, others: Piece) -> list[Any] | None:
    """The engine lets "all" be none where other cards go with it."""
    every = placed(others) if others.get("count") == "all" and "among" not in others else None
    return [one, every] if every else None


Part("as many").add(
    "as many <description> as possible [<location>]",
    lambda cards, where: placed(merged({"count": "all"}, cards, where)),
)
Part("card and all").add_all(
    {
        "<referent> [,] and <pick>": _and_all,
        "<pick> and this card": lambda others: _and_all("self", others),
        "this card [,] and <as many>": lambda others: ["self", {"except": "self", **others}],
    }
)
ACTION.add_all(
    {
        "destroy <card and all>": lambda cards: {"destroy": cards},
        "banish <card and all>": lambda cards: {"banish": cards},
        "send <card and all> to the gy": lambda cards: {"send": cards},
        "return <card and all> to the hand": lambda cards: {"to_hand": cards},
        "shuffle <card and all> into the {deck|deck(s)}": lambda cards: {"to_deck": cards},
    }
)


CARDS.add("both <pick> [,] and <pick>", apart)
ACTION.add("destroy <pick> [,] and <pick>", lambda one, other: acting("destroy", apart(one, other)))
ACTION.add(
    "destroy all [=face-up] spells and traps <location>",
    lambda up, where: acting(
        "destroy", placed({"count": "all", "is": ["face-up"] * bool(up) + ["spell/trap"], **where})
    ),
)
ACTION.add(
    "destroy all <sort>",
    lambda kind: (
        None
        if kind.keys() & {"in", "of"} or "monster" not in kind.get("is", ())
        else {"destroy": {"count": "all", **kind}}
    ),
)


def _materials(count: Piece, kind: Piece, hosts: tuple[Any, bool]) -> Piece | None:
    host, several = hosts
    if host is None or (count and not several and isinstance(host, dict)) or "in" in kind:
        return None
    return merged(count, kind, {"attached_to": host})


Part("material source").add_all({"<hosts>": same, "this card": ("self", False)})
CARDS.add_all(
    {
        "<quantity> {material|materials} from <material source>": lambda count, hosts: _materials(count, {}, hosts),
        "<quantity> <sort> [that is] attached to <hosts>": _materials,
    }
)

Part("seen place").add_all({"[their|from their] field": "field", "[their] gy": "graveyard"})
Part("next seen place").add(", <seen place>", same)


@Part("blind or seen").phrase(
    "1 card {from|in} your opponent's hand ( [at] random ) <next seen place*> [,] or <seen place>"
)
def _blind_or_seen(places: list[str], last: str) -> list[Any]:
    seen = [placed({"in": each, "of": "opponent"}) for each in (*places, last)]
    return [{"in": "hand", "of": "opponent", "random": True}, *seen]


for _verb, _phrase in (
    ("banish", "banish <blind or seen>"),
    ("destroy", "destroy <blind or seen>"),
    ("send", "send <blind or seen> to the gy"),
    ("to_deck", "shuffle <blind or seen> into the deck"),
):
    ACTION.add(_phrase, lambda picks, verb=_verb: {"one_of": [[{verb: each}] for each in picks]})


@CARDS.phrase("that <adjective> <adjective*> monster")
def _that_one_as_it_lies(first: Piece, more: list[Piece]) -> Piece | None:
    """Such words ask something of the monster now."""
    kind = merged(first, *more) or {}
    lies = any("position" in word for word in kind.get("is", ()))
    return {"among": "?that", **kind} if lies and kind.keys() == {"is"} else None


CARDS.add("{that|the} target from the gy", {"among": "?target", "in": "graveyard", "count": "all"})
ACTION.add_all(
    {
        "attach this card and its equip cards to <material holder> as <material word>": lambda host, _: {
            "attach": ["self", {"among": "its equip cards", "count": "all"}],
            "to": "?host" if host == "?it" else host,
        },
        "discard your opponent's entire hand": {"discard": {"of": "opponent", "count": "all"}},
    }
)
STEP.add(
    "[=you can] <action> <their choice>",
    lambda may, action, _: {**action, **given(optional=may)} if _is_from_their_hidden_cards(action) else None,
)


def _is_from_their_hidden_cards(action: Piece) -> bool:
    cards = next(iter(action.values()))
    return isinstance(cards, dict) and cards.get("of") == "opponent" and cards.get("in") in ("hand", "extra")
