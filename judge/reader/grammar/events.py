"""Things that happen: "this card is sent to the GY". Each means `events` (patterns), and what it is `about`."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, single, without

Part("subject").add_all(
    {
        "this card": {"among": "self"},
        "this face-up card [on the field]": {"among": "self", "in": "field", "was": "face-up"},
        "this set card": {"among": "self", "in": "field", "was": "face-down"},
        "this card on the field": {"among": "self", "in": "field"},
        "this card you control": {"among": "self", "in": "field", "of": "you"},
        "this <summon method> summoned card": lambda how: {"among": "self", "in": "field", "summoned": how},
        "the equipped monster": {"among": "equipped monster"},
        "{a|an} <description>": same,
        "another <description>": lambda cards: merged(cards, {"except": "self"}),
        "{an|your} opponent's <kind>": lambda kind: merged(kind, {"in": "field", "of": "opponent"}),
        "your <kind>": lambda kind: merged(kind, {"in": "field", "of": "you"}),
    }
)

Part("summoned").add_all(
    {
        "summoned": {},
        "<summon method> summoned": lambda how: {"how": how},
        "<summon method> [summoned] or <summon method> summoned": lambda one, other: {"how": [one, other]},
        "normal summoned , flip summoned , or special summoned": {},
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
        "by <effect cause>": lambda source: [_by_effect(source)],
        "by battle or [by] <effect cause>": lambda source: (
            [{"cause": "battle"}, _by_effect(source)] if source else [{"cause": ["battle", "effect"]}]
        ),
    }
)
Part("origin").add_all(
    {
        "from the <zone>": lambda zone: {"from": zone},
        "from the <zone> or <zone>": lambda one, other: {"from": [one, other]},
        "from your <zones>": lambda zones: {"from": single(zones), "whose": "you"},
    }
)
Part("to the gy").add_all(
    {"to the gy": {}, "to your gy": {"owner": "you"}, "to your opponent's gy": {"owner": "opponent"}}
)


def _each(word: str, causes: list[Piece] | None, *more: Piece | None) -> list[Piece] | None:
    found = [merged({"event": word}, cause, *more) for cause in causes or [{}]]
    return None if None in found else [each for each in found if each]


FATE = Part("fate")
"""What is done to a card, as a list of alternatives."""
FATE.add_all(
    {
        "<summoned> [<origin>]": lambda how, origin: _each("summoned", None, how, origin),
        "<summoned> to your field": lambda how: _each("summoned", None, how, {"side": "you"}),
        "<summoned> to your opponent's field": lambda how: _each("summoned", None, how, {"side": "opponent"}),
        "<summoned> by <effect cause>": lambda how, source: _each("summoned", None, how, {"source": source}),
        "flipped face-up": [{"event": "flipped"}],
        "destroyed [<cause>]": lambda causes: _each("destroyed", causes),
        "destroyed on the field [<cause>]": lambda causes: _each("destroyed", causes, {"from": "field"}),
        "destroyed [<cause>] and sent <to the gy>": lambda causes, whose: _each(
            "destroyed", causes, whose, {"to": "graveyard"}
        ),
        "sent [<origin>] <to the gy> [<cause>]": lambda origin, whose, causes: _each("sent", causes, origin, whose),
        "discarded [<cause>]": lambda causes: _each("discarded", causes),
        "discarded to the gy [<cause>]": lambda causes: _each("discarded", causes, {"to": "graveyard"}),
        "banished [<origin>] [<cause>]": lambda origin, causes: _each("banished", causes, origin),
        "tributed": [{"event": "tributed"}],
        "targeted for an attack": [{"event": "attacked"}],
    }
)
Part("fates").add_all({"<fate>": same, "<fate> [,] or <fate>": lambda one, other: _alternatives(one, other)})


def _alternatives(one: list[Piece], other: list[Piece]) -> list[Piece] | None:
    """In "destroyed or banished by an effect", the cause could go with both."""
    return None if any("cause" in each for each in other) and not any("cause" in each for each in one) else one + other


_IN_PLACE = ("summoned", "would_summon", "flipped", "attack", "attacked")


def pattern(subject: Piece, fate: Piece) -> Piece | None:
    """The engine asks where a card came from of the event, and not of the card."""
    word, where = fate["event"], subject.get("in")
    cards = merged(
        without(subject, "in", "was"),
        given(of=fate.get("side")),
        given(of=fate.get("whose")),
        given(owned_by=fate.get("owner")),
    )
    if cards is None or (word in _IN_PLACE and (where not in (None, "field") or "was" in subject)):
        return None
    moved = {} if word in _IN_PLACE else given(from_=where, was=subject.get("was"))
    about = cards["among"] if cards.keys() == {"among"} else cards or "any"
    return merged({word: about}, without(fate, "event", "side", "whose", "owner"), moved)


def _happens(subject: Piece, fates: list[Piece] | None, about: str | None = None) -> Piece | None:
    patterns = [pattern(subject, fate) for fate in fates or ()]
    if not patterns or None in patterns:
        return None
    return {"events": patterns, "about": [subject.get("among") or about or "those cards"]}


def _activated(*filters: Piece | None) -> Piece | None:
    wanted = merged(*filters)
    return None if wanted is None else {"events": [{"activated": wanted}], "about": ["that card"]}


def _dealer(subject: Piece) -> Any:
    if "was" in subject or subject.get("in", "field") != "field":
        return None
    return subject["among"] if subject.keys() == {"among"} else without(subject, "in")


EVENT = Part("event")
EVENT.add_all(
    {
        "<subject> {is|are} <fates>": _happens,
        "<subject> leaves the field {by|because of} <effect cause>": lambda subject, source: _happens(
            subject, _each("left_field", [_by_effect(source)])
        ),
        "<subject> leaves the field": lambda subject: _happens(subject, [{"event": "left_field"}]),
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
        "an attack is declared": {"events": [{"attack": "any"}]},
        "{a|an} <effect kind> is activated [<effect clause>]": _activated,
        "{an|your} opponent's <effect kind> is activated [<effect clause>]": lambda kind, clause: _activated(
            kind, clause, {"by": "opponent"}
        ),
        "<player> {activate|activates} {a|an} <effect kind> [<effect clause>]": lambda player, kind, clause: _activated(
            kind, clause, {"by": player}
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


@EVENT.phrase("<subject> destroys <subject> by battle [=and sends it to the gy]")
def _destroys_in_battle(winner: Piece, loser: Piece, sent: bool | None) -> Piece | None:
    dealer = _dealer(winner)
    found = pattern(loser, {"event": "destroyed", "cause": "battle", "dealt_by": dealer})
    if dealer is None or found is None:
        return None
    found = without(found, "from") | given(to=sent and "graveyard")
    return {"events": [found], "about": [winner.get("among", "your battler"), "those cards"]}


@EVENT.phrase("<subject> inflicts battle damage to your opponent [=by a direct attack]")
def _inflicts(subject: Piece, direct: bool | None) -> Piece | None:
    if (dealer := _dealer(subject)) is None:
        return None
    event = {"damaged": "opponent", "cause": "battle", "dealt_by": dealer, **given(direct=direct)}
    return {"events": [event], "about": [subject.get("among", "your battler")]}
