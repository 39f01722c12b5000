"""Continuous effects that change the rules for a player: the hand, what may be activated, and damage."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import attack_targets, named_battles  # noqa: F401
from judge.reader.grammar.battle_statics import battle_damage, is_yours
from judge.reader.grammar.continuous import STATIC_GROUP
from judge.reader.grammar.restrictions import restriction
from judge.reader.grammar.statics import CONTINUOUS_ONLY, STATIC
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, points_back, without

Part("ruled player").add_all(
    {
        "you|{the controller of this card|this card's controller}": "you",
        "your opponent": "opponent",
        "each player|both players": "both",
    }
)
_FRESHLY_SET = {"is": ["set since its controller's turn began"]}
Part("while it is there").add("while this card is face-up {on the field|in the monster zone}", True)
Part("limited trait").add_all({"attribute": "attribute", "type": "type"})
Part("whose limit").add_all(
    {
        "your hand size limit": "you",
        "your opponent's hand size limit": "opponent",
        "the hand size limit of <ruled player>": same,
    }
)
STATIC.add_all(
    {
        "<ruled player> must {keep|play with} {your|their} {hand|hands} revealed": lambda player: {
            "hand_revealed": True,
            "player": player,
        },
        "<whose limit> becomes <n>": lambda player, n: {"hand_limit": n, "player": player},
        "there is no limit to the hand size for <ruled player>": lambda player: {
            "hand_limit": "none",
            "player": player,
        },
        "<limited player> can only control 1 <limited trait> of monster": lambda player, trait: {
            "monsters_share": trait,
            "player": player,
        },
        "<limited player> can only control 1 monster of each <limited trait>": lambda player, trait: {
            "monsters_differ_in": trait,
            "player": player,
        },
        "both players must set spell cards before activating them , and cannot activate them until their next turn"
        " [after setting them]": {
            "cannot": "activate",
            "player": "both",
            "effects": {"is": "spell", "card_activation": True, "any": [{"was_set": False}, {"card": _FRESHLY_SET}]},
        },
        "<limited player> can only special summon {monsters|monster(s)} <number of times> per turn"
        " <while it is there>": lambda player, n, _: {
            "summon_limit": n,
            "how": "special",
            "counted": "while in force",
            "player": player,
        },
        "you choose the attack targets for your opponent's attacks": {"picks_attack_targets": True, "player": "you"},
        "neither player can tribute {cards|monsters}": {"cannot": "be tributed", "player": "both"},
        "your opponent cannot tribute <this bearer>": lambda cards: {
            "cannot": "be tributed",
            "by": {"by": "opponent"},
            "to": cards,
        },
        "pendulum summons of your monsters cannot be negated": {"summons_unnegatable": "pendulum", "player": "you"},
    }
)


def _fast(kind: Piece) -> bool:
    return not {"trap", "Quick-Play"}.isdisjoint(kind.get("is", ()))


def _one_of_them(once: bool | None, static: Piece, kind: Piece) -> Piece | None:
    """Where "once per turn" is not said here, a later sentence says it of the card's name."""
    limit = {"effect": {"limit": ["per turn"]} if once else {}}
    return {**static, "times_a_turn": 1, "to": {**kind, "of": "you"}, **limit} if _fast(kind) else None


Part("fast cards").add_all(
    {"<kind>": lambda kind: kind if _fast(kind) else None, "<names>": lambda names: {"name": names}}
)
STATIC.add_all(
    {
        "you can activate <kind> from your hand": lambda kind: (
            {"usable_from_hand": True, "to": {**kind, "in": "hand", "of": "you"}} if _fast(kind) else None
        ),
        "[=once per turn ,] you can activate 1 <kind> from your hand": lambda once, kind: _one_of_them(
            once, {"usable_from_hand": True}, {**kind, "in": "hand"}
        ),
        "[=once per turn ,] you can activate 1 <kind> the turn it {is|was} set": lambda once, kind: _one_of_them(
            once, {"usable_when_set": True}, kind
        ),
        "you can activate <fast cards> the turn {it is|it was|they are|they were} set": lambda kind: {
            "usable_when_set": True,
            "to": {**kind, "of": "you"},
        },
    }
)

PARTS["barred player"].add("{the controller of this card|this card's controller} cannot", "you")
Part("summon word").add_all(
    {way: f"{way} summon" for way in ("fusion", "ritual", "synchro", "xyz", "link", "pendulum")}
)
Part("next summon word").add(", <summon word>", same)
PARTS["barred summon"].add_all(
    {
        "pendulum summon": "pendulum summon",
        "<summon word> <next summon word*> [,] or <summon word> summon": lambda first, more, last: [first, *more, last],
    }
)


def _silence(kind: Piece, more: Piece | None, place: str) -> Piece | None:
    cards = merged(kind, more)
    if cards is None or "in" in (more or {}):
        return None
    return {"cannot": "activate", "effects": {"from": place, **given(card=cards or None)}}


PARTS["player deed"].add_all(
    {
        "{declare an attack|declare attacks} with [a|an] <kind>": lambda kind: {
            "cannot": "declare an attack",
            "cards": kind,
        },
        "attack [=directly] with <kind>": lambda directly, kind: {
            "cannot": "attack directly" if directly else "attack",
            "cards": kind,
        },
        "activate the effects of <kind> they control [<quality>]": lambda kind, more: _silence(kind, more, "field"),
        "activate the effects of <kind> in their gy <quality>": lambda kind, more: _silence(kind, more, "graveyard"),
        "activate the effects of <kind> <quality>": lambda kind, more: (
            _silence(kind, without(more, "in"), "field") if "in_column_of" in more else None
        ),
        "banish cards from {either gy|the gys|the gy}": {
            "cannot": "banish",
            "cards": {"in": "graveyard", "of": "either"},
        },
        "activate <spell or trap> cards that are set on the field": lambda kind: {
            "cannot": "activate",
            "effects": {"is": kind, "card_activation": True, "was_set": True},
        },
        "summon or normal set monsters": {"cannot": ["normal summon", "special summon", "flip summon", "set monster"]},
    }
)
STATIC.add(
    "your opponent cannot banish cards from your gy",
    {"cannot": "banish", "cards": {"in": "graveyard", "of": "you"}, "player": "opponent"},
)


@STATIC_GROUP.phrase("<barred player> <player deed> [,] {or|nor} <player deed>")
def _two_deeds(player: str, one: Piece, other: Piece) -> list[Piece] | None:
    # In "Normal Summon or Special Summon DARK monsters", the last words may go with both.
    if one.keys() == {"cannot"} and ("cards" in other or ("summon" in str(one) and "summon" in str(other))):
        return None
    both = [restriction(player, deed, None, None) for deed in (one, other)]
    return [each for each in both if each] if all(both) else None


Part("coming damage").add_all(
    {
        "<damage>": same,
        "[effect] damage from <effect cause>": lambda source: {"cause": "effect", **given(by=source or None)},
    }
)


def _in_its_place(once: bool | None, cause: Piece, action: Piece, most: int | None) -> Piece | None:
    if action.get("add_counters") != "self" or points_back(action):
        return None
    do = [{**action, **given(most=most)}]
    return {
        "damage_taken": "none",
        **cause,
        "do": do,
        "player": "you",
        **given(times_a_turn=once and 1),
    } | CONTINUOUS_ONLY


def _fixed(cards: Any, n: int) -> Piece | None:
    if cards == "equipped monster":
        cards = {"among": cards, "of": "you"}
    return {**battle_damage("fixed", "opponent", cards), "amount": n} if is_yours(cards) else None


def _passed_on(source: Piece) -> Piece:
    return {"damage_taken": "reflected", "cause": "effect", **given(by=source or None), "player": "you"}


STATIC.add_all(
    {
        "[=once per turn ,] if you would take <coming damage> , <action> instead [<at most>]": _in_its_place,
        "once per turn , if you would take <coming damage> , you take no damage": lambda cause: {
            "damage_taken": "none",
            **cause,
            "player": "you",
            "times_a_turn": 1,
        },
        "any battle damage a player takes becomes <n>": lambda n: (
            {**battle_damage("fixed", "both"), "amount": n} if n else None
        ),
        "if <battler> inflicts battle damage to your opponent , the damage becomes <n>": _fixed,
        "[=once per turn ,] if <battler> inflicts battle damage to your opponent , the damage <scaled>": (
            lambda once, cards, change: (
                merged(battle_damage(change, "opponent", cards), given(times_a_turn=once and 1))
                if is_yours(cards)
                else None
            )
        ),
        "the battle damage <battler> inflicts to {your opponent|your opponent's lp} <scaled>": lambda cards, change: (
            battle_damage(change, "opponent", cards) if is_yours(cards) else None
        ),
        "[any] battle damage to {this card's controller|the controller of this card} <in battles of> <scaled>": (
            lambda cards, change: battle_damage(change, "you", cards)
        ),
        "any effect damage you would take from <effect cause> is inflicted to your opponent instead": _passed_on,
        "any effect that would inflict damage to a player increases their lp by the same amount , instead": {
            "damage_taken": "gained",
            "cause": "effect",
            "player": "both",
        },
        "any effect that would make your opponent gain lp inflicts the same amount of damage to them , instead": {
            "gains_are_damage": True,
            "player": "opponent",
        },
    }
)
