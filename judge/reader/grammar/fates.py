"""What can be done to a card: "destroyed by battle and sent to the GY". Each means a list of alternatives."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, single, without

IN_PLACE = ("summoned", "would_summon", "flipped", "attack", "attacked", "position_changed")


def as_dealer(subject: Piece) -> Any:
    if "was" in subject or subject.get("in", "field") not in ("field", "monsters"):
        return None
    return subject["among"] if subject.keys() == {"among"} else without(subject, "in")


Part("summoned").add_all(
    {
        "summoned": {},
        "<summon method> summoned": lambda how: {"how": how},
        "<summon method> [summoned] or <summon method> summoned": lambda one, other: {"how": [one, other]},
        "pendulum summoned": {"how": "pendulum"},
        "normal or pendulum summoned": {"how": ["normal", "pendulum"]},
        "normal/special summoned": {"how": ["normal", "special"]},
        "normal [summoned] , flip [summoned] , or special summoned": {},
    }
)
Part("summons").add_all(
    {
        "{summon|summons}": {},
        "<summon method> {summon|summons}": lambda how: {"how": how},
        "<summon method> or <summon method> {summon|summons}": lambda one, other: {"how": [one, other]},
    }
)


def by_effect(source: Piece) -> Piece:
    return {"cause": "effect", **given(by=source.get("by"), source=without(source, "by") or None)}


Part("cause").add_all(
    {
        "{by|as a result of} battle": [{"cause": "battle"}],
        "by battle with an opponent's monster": [{"cause": "battle", "dealt_by": {"of": "opponent"}}],
        "by battle with an opponent's attacking monster": [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}}
        ],
        "by battle with <subject>": lambda cards: (
            [{"cause": "battle", "dealt_by": as_dealer(cards)}] if "among" in cards and as_dealer(cards) else None
        ),
        "by {an|your} opponent's card [( [either] by battle or [by] card effect )]|by your opponent": [
            {"by": "opponent"}
        ],
        "by {an|your} opponent's attack or card effect": [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}},
            {"cause": "effect", "by": "opponent"},
        ],
        "by <effect cause> [,] or by being destroyed by battle": lambda source: [
            by_effect(source),
            {"cause": "battle"},
        ],
        "by <effect cause> [,] or [by] battle": lambda source: [by_effect(source), {"cause": "battle"}],
        "to activate {a|an} <effect kind>": lambda source: [{"cause": "cost", **given(source=source or None)}],
        "by <effect cause>": lambda source: [by_effect(source)],
        "by battle or [by] <effect cause>": lambda source: (
            [{"cause": "battle"}, by_effect(source)] if source else [{"cause": ["battle", "effect"]}]
        ),
    }
)
Part("origin").add_all(
    {
        "from the <zones>": lambda zones: {"from": single(zones)},
        "from {either|a} gy": {"from": "graveyard"},
        "from anywhere": {},
        "from your <zones>": lambda zones: {"from": single(zones), "whose": "you"},
        "from your opponent's <zones>": lambda zones: {"from": single(zones), "whose": "opponent"},
    }
)
Part("to the gy").add_all(
    {"to the gy": {}, "to your gy": {"owner": "you"}, "to your opponent's gy": {"owner": "opponent"}}
)


def caused_by(word: str, causes: list[Piece] | None, *more: Piece | None) -> list[Piece] | None:
    found = [merged({"event": word}, cause, *more) for cause in causes or [{}]]
    return None if None in found else [each for each in found if each]


Part("summon kind").add_all({word: word for word in ("fusion", "ritual", "synchro", "xyz", "link", "tribute")})
Part("used as").add("[a] [<summon kind>] material [monster]", lambda kind: given(for_summon=kind))
Part("purpose").add_all(
    {
        "for a <summon kind> summon": lambda kind: {"for_summon": kind},
        "for {the|a} <summon kind> summon of <one such>": lambda kind, cards: {
            "for_summon": kind,
            "for_monster": cards,
        },
        "for {the|a} <summon kind> or <summon kind> summon of <one such>": lambda one, other, cards: {
            "for_summon": [one, other],
            "for_monster": cards,
        },
        "for {the|a} summon of <one such>": lambda cards: {"for_monster": cards},
        "for {a|an} <sort>": lambda cards: {"for_monster": cards},
    }
)


def _spent(*words: Piece | None) -> Piece | None:
    spent = merged(*words)
    # The engine does not count an Xyz Material as spent.
    return spent if spent and "for_summon" in spent and "xyz" not in spent["for_summon"] else None


Part("spent").add_all({"as <used as> [<purpose>]": _spent, "<purpose>": _spent})
Part("to the hand").add_all(
    {"to the hand": {}, "to your hand": {"owner": "you"}, "to your opponent's hand": {"owner": "opponent"}}
)
Part("from the hand").add_all(
    {"from the hand": {}, "from your hand": {"owner": "you"}, "from your opponent's hand": {"owner": "opponent"}}
)
Part("exclusion").add_all(
    {
        "by drawing {it|them}": {"drawn": "any"},
        "by battle": {"destroyed": "any", "cause": "battle"},
        "from the field": {"left_field": "any"},
    }
)

Part("summon detail").add_all(
    {
        "to your field": {"side": "you"},
        "to your opponent's field": {"side": "opponent"},
        "to {a|the} {zone|zone(s)} this card points to": {"being": {"pointed_to_by": "self"}},
        "to your {zone|zone(s)} this card points to": {"side": "you", "being": {"pointed_to_by": "self"}},
        "face-up": {"being": {"is": ["face-up"]}},
        "in [face-up] attack position": {"being": {"is": ["attack position"]}},
        "in [face-up] defense position": {"being": {"is": ["defense position"]}},
    }
)

FATE = Part("fate")
"""What is done to a card, as a list of alternatives."""
FATE.add_all(
    {
        "<summoned> [<origin>]": lambda how, origin: caused_by("summoned", None, how, origin),
        "<summoned> [<origin>] <summon detail>": lambda how, origin, where: caused_by(
            "summoned", None, how, origin, where
        ),
        "<summoned> [<origin>] by <effect cause>": lambda how, origin, source: caused_by(
            "summoned", None, how, origin, {"source": source}
        ),
        "<summoned> [by] using <one such> as [a|its] material": lambda how, cards: caused_by(
            "summoned", None, how, {"being": {"made_with": cards}}
        ),
        "tribute summoned by tributing <one such>": lambda cards: [
            {"event": "summoned", "how": "tribute", "being": {"made_with": cards}}
        ],
        "sent [<origin>] <to the gy> <spent>": lambda origin, whose, spent: caused_by(
            "sent", None, origin, whose, spent
        ),
        "used <spent> [,] and sent <to the gy>": lambda spent, whose: caused_by("sent", None, whose, spent),
        "used <spent>": lambda spent: caused_by(
            "tributed" if spent["for_summon"] == "ritual" else "used_as_material", None, spent
        ),
        "used <spent> [,] and sent to the gy or banished": lambda spent: caused_by(
            "used_as_material", None, spent, {"to": ["graveyard", "banished"]}
        ),
        "banished <spent>": lambda spent: caused_by("banished", None, spent),
        "tributed <spent>": lambda spent: caused_by("tributed", None, spent),
        "tributed <cause>": lambda causes: caused_by("tributed", causes),
        "tributed [<origin>] and sent <to the gy>": lambda origin, whose: caused_by(
            "tributed", None, origin, whose, {"to": "graveyard"}
        ),
        "tributed <origin>": lambda origin: caused_by("tributed", None, origin),
        "destroyed in {the|a} <zone> [<cause>]": lambda zone, causes: caused_by("destroyed", causes, {"from": zone}),
        "destroyed <cause> while {in the|in a|on the} <zone>": lambda causes, zone: caused_by(
            "destroyed", causes, {"from": zone}
        ),
        "destroyed on the field [<cause>] and sent <to the gy>": lambda causes, whose: caused_by(
            "destroyed", causes, whose, {"from": "field", "to": "graveyard"}
        ),
        "destroyed and sent <origin> <to the gy>": lambda origin, whose: caused_by(
            "destroyed", None, origin, whose, {"to": "graveyard"}
        ),
        "destroyed and sent <to the gy> <cause>": lambda whose, causes: caused_by(
            "destroyed", causes, whose, {"to": "graveyard"}
        ),
        "added [<origin>] <to the hand> [<cause>]": lambda origin, whose, causes: caused_by(
            "added", causes, origin, whose
        ),
        "returned <origin> <to the hand> [<cause>]": lambda origin, whose, causes: caused_by(
            "added", causes, origin, whose
        ),
        "detached from an xyz monster [=and sent to the gy] to activate that monster's effect": lambda sent: [
            {"event": "detached", "cause": "cost", **given(to=sent and "graveyard")}
        ],
        "flipped [face-up]": [{"event": "flipped"}],
        "destroyed [<cause>]": lambda causes: caused_by("destroyed", causes),
        "destroyed on the field [<cause>]": lambda causes: caused_by("destroyed", causes, {"from": "field"}),
        "destroyed [<cause>] and sent <to the gy>": lambda causes, whose: caused_by(
            "destroyed", causes, whose, {"to": "graveyard"}
        ),
        "sent [<origin>] <to the gy> [<cause>]": lambda origin, whose, causes: caused_by("sent", causes, origin, whose),
        "discarded [<from the hand>] [<cause>]": lambda hand, causes: caused_by("discarded", causes, hand),
        "discarded [<from the hand>] <to the gy> [<cause>]": lambda hand, whose, causes: caused_by(
            "discarded", causes, hand, whose, {"to": "graveyard"}
        ),
        "banished [<origin>] [<cause>]": lambda origin, causes: caused_by("banished", causes, origin),
        "tributed": [{"event": "tributed"}],
        "targeted for an attack": [{"event": "attacked"}],
    }
)
Part("fates").add_all(
    {
        "<fate>": same,
        "<fate> or <fate>": lambda one, other: _alternatives(one, other),
        "<fate> , or <fate>": lambda one, other: one + other,
        "<fate> while <state before>": lambda fates, state: _departures(fates, state),
        "<fate> [,] or <fate> , <cause>": lambda one, other, causes: _caused(one + other, causes),
        "<fate> , except <exclusion>": lambda fates, other: [{**fate, "but_not": other} for fate in fates],
        "<fate> , except <excepted>": lambda fates, cards: (
            None
            if any("being" in fate or "source" in fate for fate in fates)
            else [{**fate, "being": {"not": cards}} for fate in fates]
        ),
    }
)


Part("state before").add_all(
    {
        "it has [xyz] {material|materials}": {"being": {"has_material": {}}},
        "it has no {material|materials}": {"being": {"not": {"has_material": {}}}},
        "equipped [to a monster]": {"being": {"is": ["equipped"]}, "cause": ["effect", "cost"]},
        "in your monster zone": {"from": "monsters", "whose": "you"},
        "it has <name> as material": lambda name: {"being": {"has_material": {"name": name}}},
        "in its owner's monster zone": {"from": "monsters", "whose": "you"},
        "its owner controls it": {"from": "field", "whose": "you"},
    }
)


def _departures(fates: list[Piece], state: Piece) -> list[Any] | None:
    # A cause that the fate names is narrower than any that the state allows.
    found = [
        None if fate["event"] in IN_PLACE else merged(fate, without(state, "cause") if "cause" in fate else state)
        for fate in fates
    ]
    return None if None in found else found


def _caused(fates: list[Piece], causes: list[Piece]) -> list[Any] | None:
    found = [None if fate["event"] in IN_PLACE else merged(fate, cause) for fate in fates for cause in causes]
    return None if None in found or any("cause" in fate for fate in fates) else found


def _alternatives(one: list[Piece], other: list[Piece]) -> list[Piece] | None:
    """In "destroyed or banished by an effect", the cause goes with both. With other pairs it is not sure to."""
    if any("for_summon" in each for each in one) and other == [{"event": "banished"}]:
        return None
    causes = [without(each, "event") for each in other]
    if not any("cause" in each or "by" in each for each in other) or any("cause" in each for each in one):
        return one + other
    if all(each["event"] in IN_PLACE for each in one):
        return one + other
    shared = {one[0]["event"], other[0]["event"]} in ({"destroyed", "banished"}, {"sent", "banished"})
    first = _caused(one, causes) if shared and not any("from" in each for each in causes) else None
    return first and first + other
