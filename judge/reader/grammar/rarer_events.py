"""More things that happen: cards that are equipped, Set, negated or targeted, and several cards at one moment."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.grammar.events import EVENT, happens
from judge.reader.grammar.fates import FATE, by_effect, caused_by
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, given, merged, single, without


def _with_keys(event: Piece | None, keys: Piece) -> Piece | None:
    return event and {**event, "events": [{**each, **keys} for each in event["events"]]}


def _alone(cards: Piece, said: bool | None, fates: list[Piece] | None) -> Piece | None:
    """ "Exactly 1" is only sure to rule out other cards in a Summon."""
    summons = all(fate["event"] in ("summoned", "would_summon") for fate in fates or ())
    return _with_keys(happens(cards, fates), {"alone": True}) if said or summons else None


def _together(least: int, cards: Piece, fates: list[Piece] | None) -> Piece | None:
    return _with_keys(happens(cards, fates), {"at_once": {"min": least}}) if len(fates or ()) == 1 else None


def _of_either(one: Piece, other: Piece, fates: list[Piece]) -> Piece | None:
    """A place after the second could go with the first too."""
    both = [happens(each, fates) for each in (one, other)]
    if "in" not in one and "pointed_to_by" not in other and other.keys() & {"in", "name"}:
        return None
    if not both[0] or not both[1]:
        return None
    return {"events": both[0]["events"] + both[1]["events"], "about": ["those cards"]}


def _as_card(subject: Piece) -> Any:
    cards = without(subject, "was") | given(is_=[*subject.get("is", ()), subject["was"]] if "was" in subject else None)
    return "self" if cards in ({"among": "self"}, {"among": "self", "in": "field"}) else cards


def _targeted(subject: Piece, source: Piece) -> Piece | None:
    if "among" not in subject and "in" not in subject:
        return None
    wanted = merged(source, {"targets": _as_card(subject)})
    return wanted and {"events": [{"activated": wanted}], "about": ["that card", subject.get("among", "those cards")]}


def _equipped(cards: Piece, host: Piece) -> Piece | None:
    # A monster that has become an Equip Card is no longer what its description says.
    if "in" in cards or "monster" in cards.get("is", ()) or ("among" not in host and "in" not in host):
        return None
    return _with_keys(happens(cards, [{"event": "equipped"}]), {"onto": _as_card(host)})


def _of_a_link(word: str, source: Piece | None, **keys: Any) -> Piece | None:
    return None if source is None else {"events": [{word: source, **given(**keys)}]}


def _leaving(cards: Piece, zone: str, **keys: Any) -> Piece | None:
    return happens(cards, [{"event": "moved", "from": zone, **keys}]) if "among" not in cards else None


Part("no others").add("( and no other cards )", True)
Part("summons or would").add_all(
    {
        "<summons>": lambda how: {"event": "summoned", **how},
        "would <summons>": lambda how: {"event": "would_summon", **how},
    }
)
EVENT.add_all(
    {
        "exactly 1 <description> [<no others>] <befalls>": _alone,
        "<player> <summons or would> exactly 1 <description> [<no others>]": lambda player, fate, cards, said: (
            (event := _alone(cards, said, [{**fate, "by": player}]))
            and {**event, "about": ["that card" if fate["event"] == "would_summon" else "those cards"]}
        ),
        "<n> or more <description> <befalls> at the same time": _together,
        "<player> <summons> <n> or more <description> at the same time": lambda player, how, n, cards: _together(
            n, cards, [{"event": "summoned", "by": player, **how}]
        ),
        "<player> <summon method> {summon|summons}": lambda player, how: happens(
            {}, [{"event": "summoned", "how": how, "by": player}]
        ),
        "<subject> [,] or <subject> [,] <befalls>": _of_either,
        "this card , or another <sort> , you control <befalls>": lambda kind, fates: _of_either(
            {"among": "self", "in": "field", "of": "you"}, {**kind, "except": "self", "in": "field", "of": "you"}, fates
        ),
        "<subject> is targeted by <effect cause>": _targeted,
        "<subject> {becomes|is} equipped to <subject>": _equipped,
        "either player equips <subject> to <subject>": _equipped,
        "<subject> {leaves {the|a|either} {gy|gys}|moves out of either gy}": lambda cards: _leaving(cards, "graveyard"),
        "<subject> leaves the extra deck": lambda cards: _leaving(cards, "extra"),
        "your opponent moves <subject> out of either gy": lambda cards: _leaving(cards, "graveyard", by="opponent"),
        "your opponent moves <subject> out of your gy": lambda cards: _leaving(
            cards, "graveyard", by="opponent", owner="you"
        ),
        "your opponent sets {a|an} <spell or trap> [card|card(s)]": lambda kind: (
            happens({"is": [kind]}, [{"event": "set", "by": "opponent"}]) if kind == "spell/trap" else None
        ),
        "control of this [face-up] card [on the field] changes": {
            "events": [{"control_changed": "self"}],
            "about": ["self"],
        },
        "this card in the monster zone moves to another monster zone": {
            "events": [{"zone_changed": "self"}],
            "about": ["self"],
        },
        "a monster's battle position is changed": happens({"is": ["monster"]}, [{"event": "position_changed"}]),
        "{a|an} <adjective> monster's battle position is changed": lambda word: happens(
            merged(word, {"is": ["monster"]}) or {}, [{"event": "position_changed"}]
        ),
        "{the activation of {a|an} <effect kind>|{a|an} <effect kind> activation} is negated": lambda kind: _of_a_link(
            "negated", kind, what="activation"
        ),
        "you negate the activation of {a|an} <effect kind>": lambda kind: _of_a_link(
            "negated", kind, what="activation", by="you"
        ),
        "<subject> activates an effect": lambda cards: (
            None
            if "among" in cards or "in" not in cards
            else {"events": [{"activated": effect_of(cards)}], "about": ["that card"]}
        ),
        "{the|an} effect of <subject> is activated": lambda cards: (
            None if "among" in cards else {"events": [{"activated": effect_of(cards)}], "about": ["that card"]}
        ),
        "your opponent draws for their normal draw in their draw phase": {
            "events": [{"drawn": {"owned_by": "opponent"}, "cause": "rule", "in_phase": "draw"}],
            "about": ["those cards"],
        },
        "<player> {add|adds} <subject> [from {the|their} <zones>] to {your|their} hand [, except <exclusion>]": (
            lambda player, cards, zones, but: (
                happens(
                    cards, [{"event": "added", "owner": player, **given(from_=zones and single(zones), but_not=but)}]
                )
                if player == "opponent"
                else None
            )
        ),
        "either player's monster declares an attack": {"events": [{"attack": "any"}], "about": ["attacker"]},
        "you take battle damage from {an|your} opponent's direct attack": {
            "events": [{"damaged": "you", "cause": "battle", "direct": True}]
        },
        "you take any damage": {"events": [{"damaged": "you"}]},
        "either player takes <damage>": lambda cause: {"events": [{"damaged": "both", **cause}]},
        "battle damage is inflicted": {"events": [{"damaged": "both", "cause": "battle"}]},
    }
)
FATE.add_all(
    {
        "excavated from the deck and sent to the gy by <effect cause>": lambda source: caused_by(
            "sent", [by_effect(source)], {"from": "deck", "excavated": True}
        ),
        "sent <to the gy> as material for {a|an} <sort>": lambda whose, kind: (
            caused_by("sent", None, whose, {"for_monster": kind, "for_summon": ways[0]})
            if len(ways := [way.lower() for way in ("Fusion", "Synchro", "Link") if way in kind.get("is", ())]) == 1
            else None
        ),
        "normal , flip , or pendulum summoned": [{"event": "summoned", "how": ["normal", "flip", "pendulum"]}],
        "normal summoned , special summoned , or flipped face-up": [
            {"event": "summoned", "how": ["normal", "special"]},
            {"event": "flipped"},
        ],
        "<summoned> <summon detail> <origin>": lambda how, where, origin: caused_by(
            "summoned", None, how, origin, where
        ),
        "<summoned> <summon detail> <summon detail>": lambda how, one, other: caused_by(
            "summoned", None, how, one, other
        ),
        "<summoned> <summon detail> by <effect cause>": lambda how, where, source: caused_by(
            "summoned", None, how, where, {"source": source}
        ),
        "destroyed in the pendulum zone": [
            {"event": "destroyed", "from": "spells", "being": {"is": ["in a pendulum zone"]}}
        ],
        "destroyed in your <zone> [<cause>]": lambda zone, causes: caused_by(
            "destroyed", causes, {"from": zone, "whose": "you"}
        ),
        "tributed <cause> and sent <to the gy>": lambda causes, whose: caused_by(
            "tributed", causes, whose, {"to": "graveyard"}
        ),
        "returned <to the hand> [<cause>]": lambda whose, causes: caused_by("added", causes, whose, {"from": "field"}),
    }
)
PARTS["fates"].add(
    "<fate> after being flipped face-up",
    lambda fates: (
        [{**fate, "being": {"is": ["flipped face-up"]}} for fate in fates]
        if all(fate.get("from") == "field" and "being" not in fate for fate in fates)
        else None
    ),
)
PARTS["befalls"].add_all(
    {
        "{has left the field {by|because of}|leaves the field because of} <effect cause>"
        " , and is now in the gy or banished": lambda source: caused_by(
            "left_field", [by_effect(source)], {"to": ["graveyard", "banished"]}
        ),
        "leaves the field {by|because of} {an|your} opponent's card ( [either] by battle or [by] card effect )": [
            {"event": "left_field", "by": "opponent"}
        ],
        "leaves the field by an opponent's card , except <exclusion>": lambda but: [
            {"event": "left_field", "by": "opponent", "but_not": but}
        ],
    }
)
PARTS["exclusion"].add_all(
    {
        "{by being|when|if} destroyed by battle": {"destroyed": "any", "cause": "battle"},
        "by being destroyed": {"destroyed": "any"},
        "from the <zones>": lambda zones: None if "field" in zones else {"moved": "any", "from": single(zones)},
        "by drawing": {"drawn": "any"},
    }
)
PARTS["cause"].add_all(
    {
        "by battle with {a|an} <adjective> <adjective*> monster": lambda first, more: [
            {"cause": "battle", "dealt_by": merged(first, *more)}
        ],
        "to activate the effect of <names>": lambda names: [{"cause": "cost", "source": {"card": {"name": names}}}],
        "by <effect cause> , or to activate a card effect": lambda source: (
            None if source else [{"cause": ["effect", "cost"]}]
        ),
        "by <effect cause> or <effect cause>": lambda one, other: (
            [by_effect(one), by_effect(other)] if one and other and ("by" not in one or "by" in other) else None
        ),
        "by battle with an opponent's attacking monster , or by <effect cause> [,]": lambda source: [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}},
            by_effect(source),
        ],
        "by card effect , except <names> , or by battle": lambda names: [
            by_effect({"not": {"card": {"name": names}}}),
            {"cause": "battle"},
        ],
        "by [a] card effect , except by <effect cause>": lambda source: (
            [by_effect({"not": source})] if source else None
        ),
    }
)
PARTS["origin"].add("from the <zone> or [from] the <zone>", lambda one, other: {"from": [one, other]})
