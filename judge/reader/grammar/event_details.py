"""Events with a further detail: how the card lies afterwards, how much damage, which monster it was detached from."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import compared
from judge.reader.grammar.events import EVENT, happens
from judge.reader.grammar.fates import FATE, by_effect, caused_by
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, without

_FACE_UP: Piece = {"now": {"is": ["face-up"]}}
_YOURS: Piece = {"of": "you"}

Part("deck of").add_all({"{the|its owner's}": {}, "your": {"owner": "you"}})
Part("deck returned to").add_all(
    {
        "<deck of> deck": lambda owner: {**owner, "to": "deck"},
        "<deck of> extra deck": lambda owner: {**owner, "to": "extra"},
        "<deck of> {deck/extra deck|deck or extra deck}": same,
    }
)
Part("hand or deck").add("<deck of> hand or deck", lambda owner: {**owner, "to": ["hand", "deck"]})
Part("next summon kind").add(", <summon kind>", same)
Part("summon kinds").add_all(
    {
        "<summon kind> or <summon kind>": lambda *kinds: list(kinds),
        "<summon kind> <next summon kind> <next summon kind*> [,] or <summon kind>": lambda first, second, more, last: [
            first,
            second,
            *more,
            last,
        ],
    }
)
PARTS["purpose"].add("for a <summon kinds> summon", lambda kinds: {"for_summon": kinds})
PARTS["summoned"].add("<summon kinds> summoned", lambda kinds: {"how": kinds} if len(kinds) > 2 else None)
PARTS["summon detail"].add_all(
    {
        "to a zone {a|an} <sort> points to": lambda kind: {"being": {"pointed_to_by": kind}},
        "{in|to} {the|an} extra monster zone": {"being": {"not": {"is": ["in a main monster zone"]}}},
        "to {the|your} center main monster zone": {"being": {"is": ["in the center zone"]}},
        "in face-down defense position": {"being": {"is": ["face-down"]}},
    }
)


def _returned(word: str, origin: Piece | None, place: Piece, causes: list[Piece] | None) -> list[Piece] | None:
    # A face-up card in the Extra Deck was not sent back there.
    return caused_by(word, causes, origin, place, {"now": {"not": {"is": ["face-up"]}}})


FATE.add_all(
    {
        "banished [<origin>] face-up [<cause>]": lambda origin, causes: caused_by("banished", causes, origin, _FACE_UP),
        "{shuffled|returned} [<origin>] {into|to} <deck returned to> [<cause>]": lambda *words: _returned(
            "returned_to_deck", *words
        ),
        "returned <origin> to <hand or deck> [<cause>]": lambda *words: _returned("moved", *words),
        "returned to <hand or deck> [<cause>]": lambda place, causes: _returned(
            "moved", {"from": "field"}, place, causes
        ),
        "added [<origin>] to <deck of> extra deck face-up": lambda origin, owner: caused_by(
            "returned_to_deck", None, origin, owner, {"to": "extra"}, _FACE_UP
        ),
        "<summoned> by <names>": lambda how, names: caused_by(
            "summoned", None, how, {"source": {"card": {"name": names}}}
        ),
        "tribute summoned [face-up] by tributing at least 1 <sort>": lambda cards: [
            {"event": "summoned", "how": "tribute", "being": {"made_with": cards}}
        ],
        "<summoned> using <one such> as {any|1|one} of its materials": lambda how, cards: caused_by(
            "summoned", None, how, {"being": {"made_with": cards}}
        ),
        "<summoned> using only <kind> [as material]": lambda how, cards: caused_by(
            "summoned", None, how, {"being": {"made_with": cards, "not": {"made_with": {"not": cards}}}}
        ),
        "tributed <spent> and sent <to the gy>": lambda spent, whose: caused_by(
            "tributed", None, spent, whose, {"to": "graveyard"}
        ),
    }
)
PARTS["befalls"].add_all(
    {
        "{returns|return} [<origin>] to <deck returned to> [<cause>]": lambda origin, *words: _returned(
            "returned_to_deck", origin or {"from": "field"}, *words
        ),
        "{returns|return} to <hand or deck> [<cause>]": lambda *words: _returned("moved", {"from": "field"}, *words),
        "leaves the field , except by its own effect": [
            {"event": "left_field", "but_not": {"moved": "any", "cause": "effect", "source": {"card": "self"}}}
        ],
        "leaves the field [by <effect cause>] , except <exclusion>": lambda source, but: caused_by(
            "left_field", None if source is None else [by_effect(source)], {"but_not": but}
        ),
    }
)
PARTS["exclusion"].add_all(
    {
        "by drawing {it|them} for your normal draw": {"drawn": "any", "cause": "rule"},
        "during the draw phase": {"moved": "any", "in_phase": "draw"},
    }
)
PARTS["fates"].add(
    "<fate> {( except <exclusion> )|except <exclusion>}",
    lambda fates, but: [{**fate, "but_not": but} for fate in fates],
)
PARTS["cause"].add_all(
    {
        "by [a] card effect , except by <names>": lambda names: [by_effect({"not": {"card": {"name": names}}})],
        "by battle with your <sort>": lambda kind: [{"cause": "battle", "dealt_by": {**kind, **_YOURS}}],
        "by {an|your} opponent's attacking monster": [
            {"cause": "battle", "dealt_by": {"of": "opponent", "is": ["attacking"]}}
        ],
    }
)
PARTS["state before"].add_all(
    {
        "it has {a|an} <sort> as material": lambda kind: {"being": {"has_material": kind}},
        "attacking [a monster]": {"being": {"is": ["attacking"]}},
        "in {your|its owner's} possession": {"whose": "you"},
    }
)
PARTS["origin"].add("from its owner's <zones>", lambda zones: {"from": zones, "whose": "you"})


def _in_a_battle_of(loser: Piece, kind: Piece, sent: bool | None) -> Piece | None:
    """Your monster is the winner or the loser."""
    if loser != {"is": ["monster"]}:
        return None
    fate = {"event": "destroyed", "cause": "battle", **given(to=sent and "graveyard")}
    return happens(loser, [{**fate, "dealt_by": {**kind, **_YOURS}}, {**fate, "being": {**kind, **_YOURS}}])


def _detached(host: Piece, last: bool = False) -> Piece | None:
    if "was" in host or ("among" not in host and "in" not in host):
        return None
    cards: Any = "self" if host == {"among": "self"} else without(host, "in")
    emptied = {"provided": [{"none": {"among": "its materials"}}]} if last else {}
    return {"events": [{"detached": "any", "detached_from": cards, **emptied}], "about": ["self"] * (cards == "self")}


def _nth_counter(nth: int, counter: str) -> Piece:
    reached = compared({"counters": "self", "counter": counter}, nth)["if"]
    return {"events": [{"counter_placed": "self", "counter": counter, "provided": reached}], "about": ["self"]}


def _made_with(player: str, how: Piece, cards: Piece) -> Piece | None:
    return happens({"made_with": cards}, [{"event": "summoned", "by": player, **how}]) if how else None


def _battle_damage(player: str, **keys: Any) -> Piece:
    return {"damaged": player, "cause": "battle", **keys}


Part("nth").add_all({"3rd": 3, **{f"{n}th": n for n in range(4, 13)}})
Part("by their attack").add("{their|an opponent's|your opponent's} monster's attack", {"of": "opponent"})
EVENT.add_all(
    {
        "<subject> is destroyed by battle involving your <sort> [=, and sent to the gy]": _in_a_battle_of,
        "[a] {material|material(s)} is detached from <subject>": _detached,
        "the last {material|material(s)} is detached from this card": _detached({"among": "self"}, last=True),
        "the <nth> <counter> is placed on this card": _nth_counter,
        "<player> {take|takes} <n> or more <damage>": lambda player, n, cause: {
            "events": [{"damaged": player, **cause, "amount": {"min": n}}]
        },
        "you take [<n> or more] damage {by|from} <effect cause> or <by their attack>": lambda n, source, dealer: {
            "events": [
                {**each, **given(amount=n and {"min": n})}
                for each in (
                    {"damaged": "you", **by_effect(source)},
                    _battle_damage("you", dealt_by={**dealer, "is": ["attacking"]}),
                )
            ]
        },
        "<player> <summons> using <one such> [as material]": _made_with,
        "<player> {activate|activates} {a|an} <name> card": lambda player, name: {
            "events": [{"activated": {"by": player, "card": {"archetype": name}, "card_activation": True}}],
            "about": ["that card"],
        },
        "a player activates <names>": lambda names: {
            "events": [{"activated": {"card": {"name": names}, "card_activation": True}}],
            "about": ["that card"],
        },
        "{a|an} <effect kind> activates": lambda kind: {"events": [{"activated": kind}], "about": ["that card"]},
        "{a|an} <effect kind> is activated , except in the <zones>": lambda kind, zones: {
            "events": [{"activated": merged(kind, {"not": {"from": zones}})}],
            "about": ["that card"],
        },
        "a monster inflicts battle damage to a player": {"events": [_battle_damage("both")]},
        "this card inflicts battle damage to your opponent by attacking {a|an opponent's} monster": {
            "events": [_battle_damage("opponent", dealt_by={"among": "self", "is": ["attacking"]}, direct=False)],
            "about": ["self"],
        },
        "you take battle damage while this card is attacking": {
            "events": [_battle_damage("you", provided=[{"exists": {"among": "self", "is": ["attacking"]}}])],
            "about": ["self"],
        },
        "<subject> battles {an|your} opponent's monster and inflicts battle damage to them": lambda cards: (
            None
            if "was" in cards
            else {
                "events": [_battle_damage("opponent", dealt_by=without(cards, "in"), direct=False)],
                "about": [cards.get("among", "your battler")],
            }
        ),
        "another monster's battle position is changed": happens(
            {"is": ["monster"], "except": "self"}, [{"event": "position_changed"}]
        ),
        "this face-up defense position card [you control] is changed to [face-up] attack position": {
            "events": [{"position_changed": {"among": "self", "is": ["attack position"]}, "from_position": "defense"}],
            "about": ["self"],
        },
        "this card is sent to {the|your} gy because the equipped monster {has left|left} the field": {
            "events": [{"sent": "self", "lost_monster": [{"left_field": "any"}]}],
            "about": ["self"],
        },
        "this card becomes equipped with {a|an} <sort>": lambda kind: (
            None if "monster" in kind.get("is", ()) else {"events": [{"equipped": kind, "onto": "self"}], "about": []}
        ),
        "a card in the monster zone moves to another monster zone": {
            "events": [{"zone_changed": "any"}],
            "about": ["those cards"],
        },
    }
)
