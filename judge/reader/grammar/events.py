"""Things that happen: "this card is sent to the GY". Each means `events` (patterns), and what it is `about`."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, single, without

_ON_FIELD: Piece = {"in": "field"}
Part("own state").add_all(
    {
        "face-up": {**_ON_FIELD, "was": "face-up"},
        "{set|face-down}": {**_ON_FIELD, "was": "face-down"},
        "attack position": {**_ON_FIELD, "is": ["attack position"]},
        "defense position": {**_ON_FIELD, "is": ["defense position"]},
        "attacking": {**_ON_FIELD, "is": ["attacking"]},
        "<summon method> summoned": lambda how: {**_ON_FIELD, "summoned": how},
        "normal summoned/set": {**_ON_FIELD, "summoned": "normal"},
    }
)
# A card that has left the field answers to its owner, so "yours" is "its owner's".
Part("own place").add_all(
    {
        "on the field": _ON_FIELD,
        "you control|in its owner's control|in your control": {**_ON_FIELD, "of": "you"},
        "in {your|its owner's} possession": {"of": "you"},
        "in {the|a} <zone>": lambda zone: {"in": zone},
        "in {your|its owner's} <zone>": lambda zone: {"in": zone, "of": "you"},
    }
)


def _this(states: list[Piece], place: Piece | None) -> Piece | None:
    narrower = [without(each, "in") for each in states] if place and "in" in place else states
    return merged({"among": "self"}, *narrower, place)


Part("subject").add_all(
    {
        "this <own state*> {card|monster} [<own place>]": _this,
        "the equipped monster|a monster equipped with this card": {"among": "equipped monster"},
        "{a|an|1 or more} <description>": lambda cards: None if "equipped_with" in cards else cards,
        "{a|an} <sort> in your possession <tail*>": lambda kind, tails: merged(kind, {"of": "you"}, *tails),
        "another <description>": lambda cards: merged(cards, {"except": "self"}),
        "{an|your} opponent's <sort>": lambda kind: merged(kind, {"in": "field", "of": "opponent"}),
        "{your|1 of your} <kinds>": lambda kind: merged(kind, {"in": "field", "of": "you"}),
        "<names> [=you control]": lambda names, yours: {"name": names, **({**_ON_FIELD, "of": "you"} if yours else {})},
    }
)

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


def _by_effect(source: Piece) -> Piece:
    return {"cause": "effect", **given(by=source.get("by"), source=without(source, "by") or None)}


Part("cause").add_all(
    {
        "{by|as a result of} battle": [{"cause": "battle"}],
        "by battle with an opponent's monster": [{"cause": "battle", "dealt_by": {"of": "opponent"}}],
        "by battle with an opponent's attacking monster": [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}}
        ],
        "by battle with <subject>": lambda cards: (
            [{"cause": "battle", "dealt_by": _dealer(cards)}] if "among" in cards and _dealer(cards) else None
        ),
        "by {an|your} opponent's card [( [either] by battle or [by] card effect )]|by your opponent": [
            {"by": "opponent"}
        ],
        "by {an|your} opponent's attack or card effect": [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}},
            {"cause": "effect", "by": "opponent"},
        ],
        "by <effect cause> or [by] battle": lambda source: [_by_effect(source), {"cause": "battle"}],
        "to activate {a|an} <effect kind>": lambda source: [{"cause": "cost", **given(source=source or None)}],
        "by <effect cause>": lambda source: [_by_effect(source)],
        "by battle or [by] <effect cause>": lambda source: (
            [{"cause": "battle"}, _by_effect(source)] if source else [{"cause": ["battle", "effect"]}]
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


def _each(word: str, causes: list[Piece] | None, *more: Piece | None) -> list[Piece] | None:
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
        "for {the|a} summon of <one such>": lambda cards: {"for_monster": cards},
        "for {a|an} <sort>": lambda cards: {"for_monster": cards},
    }
)


def _spent(*words: Piece | None) -> Piece | None:
    spent = merged(*words)
    # The engine does not count an Xyz Material as spent.
    return spent if spent and spent.get("for_summon") not in (None, "xyz") else None


Part("spent").add_all({"as <used as> [<purpose>]": _spent, "<purpose>": _spent})
Part("to the hand").add_all(
    {"to the hand": {}, "to your hand": {"owner": "you"}, "to your opponent's hand": {"owner": "opponent"}}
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
        "<summoned> [<origin>]": lambda how, origin: _each("summoned", None, how, origin),
        "<summoned> [<origin>] <summon detail>": lambda how, origin, where: _each("summoned", None, how, origin, where),
        "<summoned> [<origin>] by <effect cause>": lambda how, origin, source: _each(
            "summoned", None, how, origin, {"source": source}
        ),
        "<summoned> using <one such> as [a|its] material": lambda how, cards: _each(
            "summoned", None, how, {"being": {"made_with": cards}}
        ),
        "tribute summoned by tributing <one such>": lambda cards: [
            {"event": "summoned", "how": "tribute", "being": {"made_with": cards}}
        ],
        "sent [<origin>] <to the gy> <spent>": lambda origin, whose, spent: _each("sent", None, origin, whose, spent),
        "used <spent> and sent <to the gy>": lambda spent, whose: _each("sent", None, whose, spent),
        "used <spent>": lambda spent: _each(
            "tributed" if spent["for_summon"] == "ritual" else "used_as_material", None, spent
        ),
        "banished <spent>": lambda spent: _each("banished", None, spent),
        "tributed <spent>": lambda spent: _each("tributed", None, spent),
        "tributed <cause>": lambda causes: _each("tributed", causes),
        "tributed [<origin>] and sent <to the gy>": lambda origin, whose: _each(
            "tributed", None, origin, whose, {"to": "graveyard"}
        ),
        "tributed <origin>": lambda origin: _each("tributed", None, origin),
        "destroyed in {the|a} <zone> [<cause>]": lambda zone, causes: _each("destroyed", causes, {"from": zone}),
        "destroyed <cause> while {in the|in a|on the} <zone>": lambda causes, zone: _each(
            "destroyed", causes, {"from": zone}
        ),
        "destroyed on the field [<cause>] and sent <to the gy>": lambda causes, whose: _each(
            "destroyed", causes, whose, {"from": "field", "to": "graveyard"}
        ),
        "destroyed and sent <to the gy> <cause>": lambda whose, causes: _each(
            "destroyed", causes, whose, {"to": "graveyard"}
        ),
        "added [<origin>] <to the hand> [<cause>]": lambda origin, whose, causes: _each("added", causes, origin, whose),
        "returned <origin> <to the hand> [<cause>]": lambda origin, whose, causes: _each(
            "added", causes, origin, whose
        ),
        "detached from an xyz monster [=and sent to the gy] to activate that monster's effect": lambda sent: [
            {"event": "detached", "cause": "cost", **given(to=sent and "graveyard")}
        ],
        "flipped [face-up]": [{"event": "flipped"}],
        "destroyed [<cause>]": lambda causes: _each("destroyed", causes),
        "destroyed on the field [<cause>]": lambda causes: _each("destroyed", causes, {"from": "field"}),
        "destroyed [<cause>] and sent <to the gy>": lambda causes, whose: _each(
            "destroyed", causes, whose, {"to": "graveyard"}
        ),
        "sent [<origin>] <to the gy> [<cause>]": lambda origin, whose, causes: _each("sent", causes, origin, whose),
        "discarded [from your hand|from the hand] [<cause>]": lambda causes: _each("discarded", causes),
        "discarded [from your hand|from the hand] <to the gy> [<cause>]": lambda whose, causes: _each(
            "discarded", causes, whose, {"to": "graveyard"}
        ),
        "banished [<origin>] [<cause>]": lambda origin, causes: _each("banished", causes, origin),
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
        "it has <name> as material": lambda name: {"being": {"has_material": {"name": name}}},
        "in its owner's monster zone": {"from": "monsters", "whose": "you"},
        "its owner controls it": {"from": "field", "whose": "you"},
    }
)


def _departures(fates: list[Piece], state: Piece) -> list[Any] | None:
    found = [None if fate["event"] in _IN_PLACE else merged(fate, state) for fate in fates]
    return None if None in found else found


def _caused(fates: list[Piece], causes: list[Piece]) -> list[Any] | None:
    found = [None if fate["event"] in _IN_PLACE else merged(fate, cause) for fate in fates for cause in causes]
    return None if None in found or any("cause" in fate for fate in fates) else found


def _alternatives(one: list[Piece], other: list[Piece]) -> list[Piece] | None:
    """In "destroyed or banished by an effect", the cause could go with both."""
    return None if any("cause" in each for each in other) and not any("cause" in each for each in one) else one + other


_IN_PLACE = ("summoned", "would_summon", "flipped", "attack", "attacked", "position_changed")


def _face_matters(subject: Piece, word: str) -> bool:
    """A card's effects only see an attack while it is face-up."""
    return "was" in subject and (subject["was"], word) != ("face-up", "attacked")


def pattern(subject: Piece, fate: Piece) -> Piece | None:
    """The engine asks where a card came from of the event, and not of the card."""
    word, where = fate["event"], subject.get("in")
    cards = merged(
        without(subject, "in", "was"),
        given(of=fate.get("side")),
        given(of=fate.get("whose")),
        given(owned_by=fate.get("owner")),
        fate.get("being"),
    )
    # A card that is Summoned has its new controller, and not the player whose zone it came from.
    if cards is not None and word == "summoned" and "whose" in fate:
        cards = merged(without(subject, "in"), given(of=fate.get("side"), owned_by=fate["whose"]), fate.get("being"))
    if cards is None or (
        word in _IN_PLACE and (where not in (None, "field", "monsters") or _face_matters(subject, word))
    ):
        return None
    moved = {} if word in _IN_PLACE else given(from_=where, was=subject.get("was"))
    about = cards["among"] if cards.keys() == {"among"} else cards or "any"
    return merged({word: about}, without(fate, "event", "side", "whose", "owner", "being"), moved)


def _happens(subject: Piece, fates: list[Piece] | None, about: str | None = None) -> Piece | None:
    patterns = [pattern(subject, fate) for fate in fates or ()]
    if not patterns or None in patterns:
        return None
    return {"events": patterns, "about": [subject.get("among") or about or "those cards"]}


def _activated(*filters: Piece | None) -> Piece | None:
    wanted = merged(*filters)
    return None if wanted is None else {"events": [{"activated": wanted}], "about": ["that card"]}


def _dealer(subject: Piece) -> Any:
    if "was" in subject or subject.get("in", "field") not in ("field", "monsters"):
        return None
    return subject["among"] if subject.keys() == {"among"} else without(subject, "in")


Part("befalls").add_all(
    {
        "{is|are} <fates>": same,
        "leaves the field": [{"event": "left_field"}],
        "leaves the field {by|because of|due to} <effect cause>": lambda source: _each(
            "left_field", [_by_effect(source)]
        ),
        "leaves the field {by|because of} <effect cause> while its owner controls it": lambda source: _each(
            "left_field", [_by_effect(source)], {"whose": "you"}
        ),
        "leaves the field {by|because of} {an|your} opponent's card": [{"event": "left_field", "by": "opponent"}],
        "{returns|return} <to the hand> [<cause>]": lambda whose, causes: _each(
            "added", causes, whose, {"from": "field"}
        ),
    }
)

EVENT = Part("event")
EVENT.add_all(
    {
        "<subject> <befalls>": _happens,
        "<subject> <befalls> [,] or <befalls>": lambda subject, one, other: _happens(subject, one + other),
        "<player> {draw|draws} <subject>": lambda player, cards: _happens(cards, [{"event": "drawn", "owner": player}]),
        "<player> {discard|discards} <subject>": lambda player, cards: _happens(
            cards, [{"event": "discarded", "owner": player}]
        ),
        "your opponent adds <subject> from {their|the} deck to their hand [, except <exclusion>]": lambda cards, but: (
            _happens(cards, [{"event": "added", "from": "deck", "owner": "opponent", **given(but_not=but)}])
        ),
        "the battle position of this card is changed": {"events": [{"position_changed": "self"}], "about": ["self"]},
        "<player> <summons> <subject> <origin>": lambda player, how, subject, origin: _happens(
            subject, _each("summoned", None, how, origin, {"by": player})
        ),
        "your opponent declares {an|a} [=direct] attack": lambda direct: {
            "events": [{"attack": {"of": "opponent"}, **given(direct=direct)}],
            "about": ["attacker"],
        },
        "<subject> activates its effect <effect detail>": lambda cards, details: (
            None if "among" in cards or not effect_of(cards) else _activated(effect_of(cards), details)
        ),
        "either player activates {a|an} <activation>": _activated,
        "you take <damage> {by|from} <effect cause>": lambda cause, source: (
            {"events": [{"damaged": "you", **_by_effect(source)}]} if cause.get("cause") != "battle" else None
        ),
        "your opponent takes <damage> by <effect cause>": lambda cause, source: (
            {"events": [{"damaged": "opponent", **_by_effect(source)}]} if cause.get("cause") != "battle" else None
        ),
        "you take battle damage from a direct attack": {
            "events": [{"damaged": "you", "cause": "battle", "direct": True}]
        },
        "you take damage from a card in your opponent's possession": {"events": [{"damaged": "you", "by": "opponent"}]},
        "<player> <summons> <subject>": lambda player, how, subject: _happens(
            subject, _each("summoned", None, how, {"by": player})
        ),
        "<subject> would be <summoned>": lambda subject, how: _happens(
            subject, _each("would_summon", None, how), "that card"
        ),
        "<player> would <summons> <subject>": lambda player, how, subject: _happens(
            subject, _each("would_summon", None, how, {"by": player}), "that card"
        ),
        "<subject> declares an attack": lambda subject: _happens(subject, [{"event": "attack"}], "attacker"),
        "<subject> declares a direct attack": lambda subject: _happens(
            subject, [{"event": "attack", "direct": True}], "attacker"
        ),
        "any player's monster declares an attack": {"events": [{"attack": "any"}], "about": ["attacker"]},
        "effect damage is inflicted": {"events": [{"damaged": "both", "cause": "effect"}]},
        "a player gains lp": {"events": [{"gained_lp": "both"}]},
        "you take damage by battle or [by] [a] card effect": {"events": [{"damaged": "you"}]},
        "<names> is activated": lambda names: _activated({"card": {"name": names}, "card_activation": True}),
        "an attack is declared": {"events": [{"attack": "any"}]},
        "{a|an} <activation> is activated <effect detail>": lambda kind, details: _activated(kind, details),
        "{an|your} opponent's <effect kind> is activated <effect detail>": lambda kind, details: _activated(
            kind, details, {"by": "opponent"}
        ),
        "your <effect kind> is activated": lambda kind: _activated(kind, {"by": "you"}),
        "another <effect kind> is activated <effect detail>": lambda kind, details: _activated(
            kind, details, {"not": {"card": "self"}}
        ),
        "<player> {activate|activates} {a|an|the} <activation>": lambda player, kind: _activated(kind, {"by": player}),
        "<player> {activate|activates} <names>": lambda player, names: _activated(
            {"by": player, "card": {"name": names}, "card_activation": True}
        ),
        "<player> {take|takes} <damage>": lambda player, cause: {"events": [{"damaged": player, **cause}]},
        "<player> {gain|gains} lp": lambda player: {"events": [{"gained_lp": player}]},
    }
)
Part("damage").add_all(
    {
        "damage|battle or effect damage": {},
        "battle damage": {"cause": "battle"},
        "effect damage": {"cause": "effect"},
    }
)


@EVENT.phrase("<subject> destroys <subject> by battle [=and sends it to the gy|, and sends it to the gy]")
def _destroys_in_battle(winner: Piece, loser: Piece, sent: bool | None) -> Piece | None:
    dealer = _dealer(winner)
    found = pattern(loser, {"event": "destroyed", "cause": "battle", "dealt_by": dealer})
    if dealer is None or found is None:
        return None
    found = without(found, "from") | given(to=sent and "graveyard")
    return {"events": [found], "about": [winner.get("among", "your battler"), "those cards"]}


@EVENT.phrase(
    "<subject> inflicts battle damage to your opponent [=by a direct attack|by direct attack|by attacking directly]"
)
def _inflicts(subject: Piece, direct: bool | None) -> Piece | None:
    if (dealer := _dealer(subject)) is None:
        return None
    event = {"damaged": "opponent", "cause": "battle", "dealt_by": dealer, **given(direct=direct)}
    return {"events": [event], "about": [subject.get("among", "your battler")]}
