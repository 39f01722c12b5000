"""Actions that Summon."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.picks import gathered
from judge.reader.grammar.resolutions import ACTION, CLAUSE, RESOLUTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, placed

Part("position").add_all(
    {
        "[face-up] attack position": "attack",
        "[face-up] defense position": "defense",
        "face-down defense position": "set",
    }
)

Part("proper method").add_all({kind: kind for kind in ("fusion", "ritual", "synchro", "xyz", "link")})
Part("treated as").add(
    "( this [special summon] is treated as {a|an} <proper method> summon [.] )", lambda kind: {"treated_as": kind}
)
# A monster that is Xyz Summoned on top of another always takes over its materials.
PARTS["treated as"].add(
    "( this [special summon] is treated as an xyz summon {.|,} "
    "{transfer {its|this card's} materials [to the summoned monster|to it]"
    "|materials attached to {it|that target|that monster|this card} also become materials on the summoned monster}"
    " [.] )",
    {"treated_as": "xyz"},
)
Part("base").add_all(
    {
        "this [face-up] card [you control]": "self",
        "{it|that monster|that monster you control|that xyz monster you control}": "?base",
        "that target": "?that target",
    }
)


def _credit(method: Piece, source: Piece) -> Piece | None:
    card = source.get("card")
    known = isinstance(card, dict) and card.keys() - {"is"} in ({"name"}, {"archetype"})
    return {**method, "credited_to": card} if known and set(source["card"].get("is", ())) <= {"monster"} else None


Part("credited method").add_all({"special": {}, "<proper method>": lambda kind: {"treated_as": kind}})
Part("credit").add("( this [special summon] is treated as a <credited method> summon <summoner> [.] )", _credit)
RESOLUTION.add("<credit>", lambda keys: [{"amends": {"beside": ("special_summon", keys)}}])
RESOLUTION.add("<treated as>", lambda words: [{"amends": words}])

Part("arrival").add_all(
    {
        "[,] in <position>": lambda position: {"position": position},
        "[,] {to|on} your field|face-up": {},
        "[,] {to|on} {your|the} opponent's field": {"side": "opponent"},
        "[,] to your {zone|zones|zone(s)} this card points to": {"pointed_to_by": "self"},
        "to your {zone|zones|zone(s)} that {monster|target} points to": {"pointed_to_by": "?that"},
        "[,] to your {zone|zones|zone(s)} {that link monster|the target} points to": {"pointed_to_by": "?that"},
        "[,] to your zone <pointing monster> points to": lambda link: {"pointed_to_by": link},
        "[,] to your opponent's zone this card points to": {"side": "opponent", "pointed_to_by": "self"},
        "[,] to {its owner's field|their owners' fields|their owner's field(s)}": {"to_owner": True},
        "as a tuner": {"with": {"counts_as": "Tuner"}},
        "as a level <n> monster": lambda n: {"with": {"level_becomes": n}},
        "[,] ignoring {its|their|the} summoning conditions|( ignoring {its|their|the} summoning conditions )": {
            "ignoring_conditions": True
        },
        "[,] in [face-up] attack or defense position": {},
        "[,] to their [own] field": {"side": "?their"},
        "<treated as>": same,
        "<credit>": same,
        "[,] to its controller's field": {"side": {"controller_of": "?it"}},
        "[,] [by] using <base> [as [the|an] material]": lambda base: {"on_top_of": base, "treated_as": "xyz"},
    }
)

_NEGATED: Piece = {"with": {"negated": True}}
_BANISHED_ON_LEAVING: Piece = {"with": {"goes_to": "banished", "instead_of": "anywhere"}}
RIDER = Part("rider")
"""What comes with a Special Summon."""
RIDER.add_all(
    {
        "negate {its|their} effects [( if any )]|{its|their} effects [( if any )] are negated": _NEGATED,
        "{negate {its|their} effects|{its|their} effects are negated|it has its effects negated} <duration>": (
            lambda until: {**_NEGATED, "until": until}
        ),
        "banish {it when it leaves|this card when it leaves|them when they leave} the field": _BANISHED_ON_LEAVING,
        "{place|return} it {on|to} the bottom of the deck when it leaves the field": {
            "with": {"goes_to": "deck", "instead_of": "anywhere", "place": "bottom"}
        },
        "{shuffle it into|return it to} the [extra] deck when it leaves the field": {
            "with": {"goes_to": "deck", "instead_of": "anywhere"}
        },
        "{its|their} <stats> {becomes|become} <n>": lambda stats, n: {"with": {f"{each}_becomes": n for each in stats}},
        "{its|their} <stats> {is|are|becomes|become} halved": lambda stats: {
            "with": {f"{each}_becomes": {each: "holder", "divided_by": 2} for each in stats}
        },
        "{its level becomes|their levels become} <n>": lambda n: {"with": {"level_becomes": n}},
        "{it|they} <predicate> [<duration>]": lambda static, until: {"with": static, **given(until=until)},
    }
)
Part("next rider").add(", <rider>", same)


def _riders(first: Piece, more: list[Piece]) -> Piece | None:
    if any(each.get("until") != first.get("until") for each in more):
        return None
    return {**first, "with": [each["with"] for each in (first, *more)]} if more else first


Part("but").add_all({", but <rider> <next rider*>": _riders, "( but <rider> <rider in brackets*> )": _riders})


def _if_summoned_from(zone: str, rider: Piece) -> Piece | None:
    lasting = rider in (_NEGATED, _BANISHED_ON_LEAVING)
    return {"with": {**rider["with"], "while_it": {"summoned_from": zone}}} if lasting else None


PARTS["but"].add_all(
    {
        ", but <rider> if [it was] [special] summoned from the <zone>": lambda rider, zone: _if_summoned_from(
            zone, rider
        ),
        ", but if you [special] summon it from the <zone> , <rider>": _if_summoned_from,
    }
)
Part("rider in brackets").add(", also <rider>", same)


def _too_many_to_point_at(cards: Piece, action: Piece) -> bool:
    return cards.get("count") in ("all", "any") or ("count" in cards and isinstance(action["pointed_to_by"], dict))


def _special_summon(cards: Any, arrivals: list[Piece], rider: Piece | None = None) -> Piece | None:
    if cards is None:
        return None
    # "In Defense Position" is how the monster arrives, not which monster it is.
    if isinstance(cards, dict) and any("position" in word for word in cards.get("is", ())):
        return None
    action = merged({"special_summon": cards}, *arrivals, rider)
    if action and "pointed_to_by" in action and isinstance(cards, dict) and _too_many_to_point_at(cards, action):
        # The engine does not count the zones.
        return None
    if (
        action
        and "on_top_of" in action
        and not (isinstance(cards, dict) and cards.get("in") == "extra" and "count" not in cards)
    ):
        return None
    return action


Part("arrivals").add("<arrival> <arrival*>", lambda first, more: [first, *more])
ACTION.add_all(
    {
        "special summon <cards> [<but>]": lambda cards, rider: _special_summon(cards, [], rider),
        "special summon <moved> <arrivals> [<trail> <arrival*>] [<but>]": lambda cards, first, trail, more, rider: (
            _special_summon(gathered(cards, trail), first + (more or []), rider)
        ),
        "special summon [,] <origin of cards> <arrival*> [,] <moved> <arrival*> [<but>]": (
            lambda where, first, cards, more, rider: _special_summon(gathered(cards, where), first + more, rider)
        ),
        "special summon <arrivals> [,] <cards> <arrival*> [<but>]": lambda first, cards, more, rider: _special_summon(
            cards, first + more, rider
        ),
        "special summon <name> <origin of cards> <arrival*> [<but>]": lambda name, where, arrivals, rider: (
            _special_summon(placed({"name": name, **where}), arrivals, rider)
        ),
    }
)


Part("face-up way").add_all({"[face-up] attack position": "attack", "face-up [defense position]": "defense"})


@ACTION.phrase("special summon <moved> [,] in <face-up way> or face-down defense position [<trail>]")
def _up_or_down(cards: Any, position: str, tail: Piece | None) -> Piece | None:
    ways = [_special_summon(gathered(cards, tail), [{"position": each}]) for each in (position, "set")]
    return None if None in ways else {"one_of": [[each] for each in ways]}


@ACTION.phrase("special summon <draft> <arrival*> [<but>]")
def _as_many_as_differ(draft: Piece, arrivals: list[Piece], rider: Piece | None) -> Piece | None:
    """ "As many as possible with different names": one of each, while there is room."""
    if draft.get("count") != "all" or "different" not in draft or any("pointed_to_by" in each for each in arrivals):
        return None
    cards = gathered({**draft, "count": 2})
    return _special_summon(cards and {**cards, "count": "all"}, arrivals, rider)


@CLAUSE.phrase("<action> , or [,] if <proviso of a step> , you can <action>")
def _or_another_way(usual: Piece, conditions: list[Piece], other: Piece) -> Piece | None:
    """The same card, Summoned in another way."""
    if not all(str(each.get("special_summon")).startswith("self") for each in (usual, other)):
        return None
    return {"one_of": [[usual], [{**other, "if": conditions}]]}


@ACTION.phrase("special summon {<referent> to either player's|<cards> to either} field [in <position>]")
def _to_either_field(cards: Any, position: str | None) -> Piece | None:
    if isinstance(cards, list) or (isinstance(cards, dict) and "count" in cards):
        return None
    summon = {"special_summon": cards, **given(position=position)}
    return {"one_of": [[summon], [{**summon, "side": "opponent"}]]}
