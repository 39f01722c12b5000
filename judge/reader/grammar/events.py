"""Things that happen: "this card is sent to the GY". Each means `events` (patterns), and what it is `about`."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.grammar.fates import IN_PLACE, as_dealer, by_effect, caused_by
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, single, without

_ON_FIELD: Piece = {"in": "field"}
Part("own state").add_all(
    {
        "face-up": {**_ON_FIELD, "was": "face-up"},
        "{set|face-down}": {**_ON_FIELD, "was": "face-down"},
        "attack position": {**_ON_FIELD, "is": ["attack position"]},
        "defense position": {**_ON_FIELD, "is": ["defense position"]},
        "attacking": {**_ON_FIELD, "is": ["attacking"]},
        "<summon method> summoned": lambda how: {**_ON_FIELD, "summoned": how},
        "pendulum summoned": {**_ON_FIELD, "summoned": "pendulum"},
        "co-linked": {**_ON_FIELD, "is": ["co-linked"]},
        "linked": {**_ON_FIELD, "is": ["linked"]},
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
        "in {the|your} pendulum zone": {"in": "spells", "is": ["in a pendulum zone"]},
        "you own and control": {**_ON_FIELD, "of": "you", "owned_by": "you"},
        "in your hand or field": {"in": ["hand", "field"], "of": "you"},
        "in {your|its owner's} <zone>": lambda zone: {"in": zone, "of": "you"},
    }
)


def _this(states: list[Piece], place: Piece | None) -> Piece | None:
    narrower = [without(each, "in") for each in states] if place and "in" in place else states
    return merged({"among": "self"}, *narrower, place)


OWN_WAY: list[Piece] = [{"summoned": "any", "how": "procedure"}, {"summoned": "any", "source": {"card": "self"}}]
Part("own past").add_all(
    {
        "with {material|materials}": {"has_material": {}},
        "with [a|an] <counter>": lambda counter: {"has_counter": counter},
        "with <bounds> <stat>": lambda bounds, stat: {stat: bounds},
        "[that was] special summoned by <effect cause>": lambda source: {
            "came_by": OWN_WAY if source == {"card": "self"} else [{"summoned": "any", "source": source}]
        },
        "special summoned from the extra deck": {"summoned": "special", "summoned_from": "extra"},
        "[special] summoned this way": {"came_by": OWN_WAY},
        "that was tribute summoned by tributing <one such>": lambda cards: {"summoned": "tribute", "made_with": cards},
    }
)
Part("subject").add_all(
    {
        "this <own state*> {card|monster} [<own place>]": _this,
        "this <own state*> {card|monster} [,] <own past> [,] [<own place>]": lambda states, past, place: _this(
            [*states, {**_ON_FIELD, **past}], place
        ),
        "the equipped monster|a monster equipped with this card": {"among": "equipped monster"},
        "{a|an} <sort> in your opponent's possession <tail*>": lambda kind, tails: merged(
            kind, {"of": "opponent"}, *tails
        ),
        "another <sort> in your possession <tail*>": lambda kind, tails: merged(
            kind, {"of": "you", "except": "self"}, *tails
        ),
        "{a|an|1 or more} <description>": lambda cards: None if "equipped_with" in cards else cards,
        "{a|an} <sort> in your possession <tail*>": lambda kind, tails: merged(kind, {"of": "you"}, *tails),
        "another <description>": lambda cards: merged(cards, {"except": "self"}),
        "{an|your} opponent's <sort>": lambda kind: merged(kind, {"in": "field", "of": "opponent"}),
        "{your|1 of your} <kinds>": lambda kind: merged(kind, {"in": "field", "of": "you"}),
        "<names> [=you control]": lambda names, yours: {"name": names, **({**_ON_FIELD, "of": "you"} if yours else {})},
    }
)


def _face_matters(subject: Piece, word: str) -> bool:
    """A card's effects only see an attack while it is face-up."""
    return "was" in subject and (subject["was"], word) != ("face-up", "attacked")


def _now(fate: Piece) -> list[str]:
    return listed(fate.get("now", {}).get("is"))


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
        word in IN_PLACE and (where not in (None, "field", "monsters") or _face_matters(subject, word))
    ):
        return None
    if cards.get("among") == "self" and word in ("returned_to_deck", "moved") and "face-up" not in _now(fate):
        return None  # Nothing is activated from inside a Deck.
    moved = {} if word in IN_PLACE else given(from_=where, was=subject.get("was"))
    about = cards["among"] if cards.keys() == {"among"} else cards or "any"
    return merged({word: about}, without(fate, "event", "side", "whose", "owner", "being"), moved)


def _is_one_way(fate: Piece) -> bool:
    """Two such fates mean the same as "Normal or Flip Summoned"."""
    return fate.keys() == {"event", "how"} and fate["event"] == "summoned" and isinstance(fate["how"], str)


def happens(subject: Piece, fates: list[Piece] | None, about: str | None = None) -> Piece | None:
    if fates and len(fates) == 2 and all(_is_one_way(fate) for fate in fates):
        fates = [{"event": "summoned", "how": [fate["how"] for fate in fates]}]
    patterns = [pattern(subject, fate) for fate in fates or ()]
    if not patterns or None in patterns:
        return None
    return {"events": patterns, "about": [subject.get("among") or about or "those cards"]}


def _activated(*filters: Piece | None) -> Piece | None:
    wanted = merged(*filters)
    return None if wanted is None else {"events": [{"activated": wanted}], "about": ["that card"]}


_ATTACKING: Piece = {"among": "self", "is": ["attack position"]}
_DEFENDING: Piece = {"among": "self", "is": ["face-up", "defense position"]}


def _with_its_monster(fates: list[Piece], monsters_fates: list[Piece]) -> Piece | None:
    causes = [pattern({}, fate) for fate in monsters_fates]
    if None in causes or any("cause" in fate for fate in fates):
        return None
    return happens({"among": "self"}, [{**fate, "lost_monster": causes} for fate in fates])


def _turned(before: Any, now: Piece) -> Piece:
    return {"events": [{"position_changed": now, "from_position": before}], "about": ["self"]}


Part("befalls").add_all(
    {
        "{is|are} <fates>": same,
        "leaves the field": [{"event": "left_field"}],
        "leaves the field {by|because of|due to} <effect cause>": lambda source: caused_by(
            "left_field", [by_effect(source)]
        ),
        "leaves the field {by|because of} <effect cause> while its owner controls it": lambda source: caused_by(
            "left_field", [by_effect(source)], {"whose": "you"}
        ),
        "leaves the field {by|because of} {an|your} opponent's card": [{"event": "left_field", "by": "opponent"}],
        "{returns|return} <to the hand> [<cause>]": lambda whose, causes: caused_by(
            "added", causes, whose, {"from": "field"}
        ),
    }
)

EVENT = Part("event")
EVENT.add_all(
    {
        "<subject> <befalls>": happens,
        "<subject> <befalls> [,] or <befalls>": lambda subject, one, other: happens(subject, one + other),
        "<player> {draw|draws} <subject>": lambda player, cards: happens(cards, [{"event": "drawn", "owner": player}]),
        "<player> {discard|discards} <subject>": lambda player, cards: happens(
            cards, [{"event": "discarded", "owner": player}]
        ),
        "the battle position of this [face-up] card [on the field] is changed": {
            "events": [{"position_changed": "self"}],
            "about": ["self"],
        },
        "<player> <summons> <subject> <origin>": lambda player, how, subject, origin: happens(
            subject, caused_by("summoned", None, how, origin, {"by": player})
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
            {"events": [{"damaged": "you", **by_effect(source)}]} if cause.get("cause") != "battle" else None
        ),
        "your opponent takes <damage> by <effect cause>": lambda cause, source: (
            {"events": [{"damaged": "opponent", **by_effect(source)}]} if cause.get("cause") != "battle" else None
        ),
        "you take battle damage from a direct attack": {
            "events": [{"damaged": "you", "cause": "battle", "direct": True}]
        },
        "you take damage from a card in your opponent's possession": {"events": [{"damaged": "you", "by": "opponent"}]},
        "<player> <summons> <subject>": lambda player, how, subject: happens(
            subject, caused_by("summoned", None, how, {"by": player})
        ),
        "<subject> would be <summoned>": lambda subject, how: happens(
            subject, caused_by("would_summon", None, how), "that card"
        ),
        "<player> would <summons> <subject>": lambda player, how, subject: happens(
            subject, caused_by("would_summon", None, how, {"by": player}), "that card"
        ),
        "<subject> declares an attack": lambda subject: happens(subject, [{"event": "attack"}], "attacker"),
        "<subject> declares a direct attack": lambda subject: happens(
            subject, [{"event": "attack", "direct": True}], "attacker"
        ),
        "this [face-up] attack position card is changed to face-up defense position": _turned("attack", _DEFENDING),
        "this [face-up] card is changed from attack position to [face-up] defense position": _turned(
            "attack", _DEFENDING
        ),
        "this defense position card [on the field|you control] is changed to [face-up] attack position": (
            _turned(["defense", "set"], _ATTACKING)
        ),
        "the battle position of <subject> is changed": lambda cards: (
            None if "among" in cards else happens(cards, [{"event": "position_changed"}])
        ),
        "<subject> is {flipped face-down|changed to face-down defense position}": lambda cards: (
            happens({**cards, "is": ["face-down"]}, [{"event": "position_changed"}])
            if cards.keys() <= {"is", "in", "of"} and {*cards.get("is", ())} <= {"face-up", "monster"}
            else None
        ),
        "your opponent <summons> <subject> from their <zones>": lambda how, cards, zones: happens(
            cards, caused_by("summoned", None, how, {"by": "opponent", "from": single(zones), "whose": "opponent"})
        ),
        "you tribute summon this card by tributing <one such>": lambda cards: happens(
            {"among": "self"}, [{"event": "summoned", "how": "tribute", "being": {"made_with": cards}}]
        ),
        "this [face-up] card is <fate> because the equipped monster <befalls>": _with_its_monster,
        "this [face-up] card is <fate> because the equipped monster was <fates>": _with_its_monster,
        "another card , or its effect , is activated": _activated({"not": {"card": "self"}}),
        "you take damage by battle or <effect cause>": lambda source: (
            {"events": [{"damaged": "you", "cause": "battle"}, {"damaged": "you", **by_effect(source)}]}
            if source
            else None
        ),
        "you take battle damage from an opponent's attacking monster": {
            "events": [{"damaged": "you", "cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}}],
            "about": ["attacker"],
        },
        "this card inflicts battle damage to your opponent by {battle with|battling} a monster": {
            "events": [{"damaged": "opponent", "cause": "battle", "dealt_by": "self", "direct": False}],
            "about": ["self"],
        },
        "any player's monster declares an attack": {"events": [{"attack": "any"}], "about": ["attacker"]},
        "effect damage is inflicted": {"events": [{"damaged": "both", "cause": "effect"}]},
        "a player gains lp": {"events": [{"gained_lp": "both"}]},
        "you take damage by battle or [by] [a] card effect": {"events": [{"damaged": "you"}]},
        "<names> is activated": lambda names: _activated({"card": {"name": names}, "card_activation": True}),
        "an attack is declared": {"events": [{"attack": "any"}]},
        "{a|an} <activation> is activated <effect detail>": _activated,
        "{an|your} opponent's <effect kind> is activated <effect detail>": lambda kind, details: _activated(
            kind, details, {"by": "opponent"}
        ),
        "{a|an} <effect kind> is activated , except <names>": lambda kind, names: _activated(
            kind, {"not": {"card": {"name": names}}}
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


@EVENT.phrase(
    "<subject> destroys <subject> by battle [=and sends it to the gy|and sends it to their gy|, and sends it to the gy]"
)
def _destroys_in_battle(winner: Piece, loser: Piece, sent: bool | None) -> Piece | None:
    dealer = as_dealer(winner)
    found = pattern(loser, {"event": "destroyed", "cause": "battle", "dealt_by": dealer})
    if dealer is None or found is None:
        return None
    found = without(found, "from") | given(to=sent and "graveyard")
    return {"events": [found], "about": [winner.get("among", "your battler"), "those cards"]}


@EVENT.phrase(
    "<subject> inflicts battle damage to your opponent [=by a direct attack|by direct attack|by attacking directly]"
)
def _inflicts(subject: Piece, direct: bool | None) -> Piece | None:
    if (dealer := as_dealer(subject)) is None:
        return None
    event = {"damaged": "opponent", "cause": "battle", "dealt_by": dealer, **given(direct=direct)}
    return {"events": [event], "about": [subject.get("among", "your battler")]}
