"""Locks that a resolution leaves on a player: on a name, for a later turn, or for as long as a card stays."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import likenesses  # noqa: F401
from judge.reader.grammar.alterations import ALTERATION
from judge.reader.grammar.durations import UNSTATED, lasting
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.restrictions import RESTRICTION, restriction, while_it_stays
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, points_back

_SUMMONED = "?done special_summon/summon/token"


def _named_like(cards: Any) -> Piece:
    return {"same_name_as": cards}


PARTS["namesakes"].add_all(
    {
        "with the same name [as|that] <one model> had {once it {was in your|returned to the} hand|in the gy}": (
            _named_like
        ),
        "with the same name as {the one|those} <did> [to the gy|to the hand] by this effect": _named_like,
        "with their names": _named_like("?it"),
        "with {its|that} same [=original] name": lambda original: {
            "same_original_name_as" if original else "same_name_as": "?that"
        },
    }
)
Part("it or its namesakes").add("<referent> , or {a monster|monsters} with {its|the same} name [,]", _named_like)
Part("namesake effects").add(
    "cards {, or [the] effects of cards ,|or the effects of cards} <namesakes>"
    "|cards <namesakes> , or their effects [,]",
    same,
)
PARTS["player deed"].add_all(
    {
        "activate <namesake effects>": lambda cards: {"cannot": "activate", "effects": {"card": cards}},
        "activate it , or activate cards , or the effects of cards , with its name": {
            "cannot": "activate",
            "effects": {"card": _named_like("?it")},
        },
        "activate the effects of <referent> , or of monsters with its same original name [,]": lambda cards: {
            "cannot": "activate",
            "effects": {"is": "monster", "card": {"same_original_name_as": cards}},
        },
        "activate <spell or trap> cards <namesakes>": lambda kind, cards: {
            "cannot": "activate",
            "effects": {"is": kind, "card_activation": True, "card": cards},
        },
        "<barred summon> monsters <namesakes>": lambda deed, cards: {"cannot": deed, "cards": cards},
        "<barred summon> <it or its namesakes>": lambda deed, cards: {"cannot": deed, "cards": cards},
        "activate cards or effects on the field": {"cannot": "activate", "effects": {"from": "field"}},
    }
)
RESTRICTION.add_all(
    {
        "you can only special summon <kind> [<duration>]": lambda kind, span: (
            None if "name" in kind else restriction("you", {"cannot": "special summon"}, span, kind)
        ),
        "you can only declare an attack with 1 monster [<duration>]": lambda span: {
            "attackers_limit": 1,
            "player": "you",
            **given(span=span),
        },
    }
)


def _once_more(zone: str | None) -> Piece:
    """The next such Summon brings on the lock."""
    lock = {"cannot": "special summon", "player": "you", **given(cards=zone and {"in": zone})}
    event = {"summoned": "any", "how": "special", "by": "you", **given(from_=zone)}
    return {"each_time": event, "once": True, "do": [{"impose": lock, "until": "end of turn"}]}


Part("one more summon").add_all(
    {
        "you can only special summon {from the extra deck once|{once|one more time} from the extra deck}": _once_more(
            "extra"
        ),
        "you can only special summon {once|one more time}": _once_more(None),
    }
)
ACTION.add(
    "[<duration> ,] <one more summon> [<duration>]",
    lambda before, static, after: (
        lasting({"impose": static}, before, after) if (before or after) == "end of turn" else None
    ),
)


@ACTION.phrase(
    "[<duration> ,] <barred player> <player deed> [<sparing>] , nor <player deed> [<sparing>] [, <duration>]"
)
def _two_locks(before: str | None, player: str, *words: Any) -> Piece | None:
    """An exception that follows only the second could be meant for both."""
    one, spared, other, also_spared, after = words
    locks = [restriction(player, one, None, spared), restriction(player, other, None, also_spared)]
    if None in locks or not spared or not (before or after):
        return None
    return lasting({"impose": locks}, before, after)


Part("coming turn").add_all(
    {
        "during {their|your opponent's} next turn": "end of opponent's next turn",
        "during your next turn [after this card resolves]": "end of your next turn",
        "during the next turn|next turn": "end of next turn",
    }
)


def _in_a_later_turn(until: str, lock: Piece) -> Piece | None:
    own = lock.get("player") == "you" and until == "end of opponent's next turn"
    return None if own or "span" in lock else {"impose": {**lock, "turn": "next"}, "until": until}


ACTION.add_all(
    {
        "<restriction> <coming turn>": lambda lock, until: _in_a_later_turn(until, lock),
        "<coming turn> , <restriction>": _in_a_later_turn,
    }
)

PARTS["while it stays"].add_all(
    {
        "{while|as long as} you control {that|the} face-up [special] summoned monster"
        "|{while|as long as} you control {any|either} of those {face-up monsters|special summoned monsters face-up}": {
            "among": _SUMMONED,
            "of": "you",
        },
        "as long as {it|that monster} {is|remains} face-up {on the field|in the monster zone}": {},
        "{while|as long as} this card {is|remains} face-up in the monster zone": {"among": "self"},
        "while they are face-up on the field": {},
        "while the token special summoned by this effect is on the field": {"among": "?done token"},
    }
)
ACTION.add(
    "<while it stays> , the player who summoned it cannot <player deed> [<sparing>]",
    lambda where, deed, spared: (lock := restriction("you", deed, None, spared)) and while_it_stays(where, lock),
)


@ACTION.phrase("<alteration> while you control {it|them} [face-up]")
def _while_it_is_yours(action: Piece) -> Piece | None:
    """It is not written whether a change of values would come back with the monster."""
    if "give" not in action or not action["give"].keys() <= {"cannot", "by", "unaffected_by"}:
        return None
    return {**action, "give": {**action["give"], "while_it": {"of": "you"}}, "said_for_good": True}


def _silenced(kind: str, other: bool | None, player: str | None) -> Piece:
    cards = {"is": [kind], **given(except_=other and "self", of=player)}
    return {"impose": {"negated": True, "to": cards}, "until": UNSTATED}


Part("whose field").add_all({"on the field": "", "on your opponent's field": "opponent"})
ALTERATION.add_all(
    {
        "negate all [=other] <spell or trap> [card] effects <whose field> [=( other than this card's )]": (
            lambda other, kind, player, aside: _silenced(kind, other or aside, player or None)
        ),
        "negate any <effect kind> your opponent activates": lambda kind: {
            "impose": {"negates": {**kind, "by": "opponent", "activated": True}},
            "until": UNSTATED,
        },
    }
)
Part("namesakes too").add(
    ", as well as the activated effects and effects on the field of <plural> with {the|its} same original name", same
)


@ACTION.phrase(
    "[<duration> ,] {<possessor> effects are negated|the effects of <referent> are negated|negate <possessor> effects}"
    " [<duration>] <namesakes too> [, <duration>]"
)
def _silences_the_name(before: str | None, cards: Any, between: str | None, kind: Piece, after: str | None) -> Any:
    like = {"same_original_name_as": cards}
    source = {"is": "monster"} if kind else {}
    statics = [{"negated": True, "to": {**kind, **like}}, {"negates": {**source, "card": like}}]
    timed = [each for each in (before, between, after) if each]
    return lasting({"impose": statics}, before, between or after) if len(timed) == 1 else None


def _only_it_attacks(cards: Any, deed: str = "attack") -> Piece | None:
    return restriction("you", {"cannot": deed}, None, {"among": cards})


Part("named monster").add("<referent>", lambda cards: None if cards in ("self", "?that") else cards)
PARTS["spared cards"].add("<named monster>", lambda cards: {"among": cards})
RESTRICTION.add_all(
    {
        "you can only attack with <referent>": _only_it_attacks,
        "you can only declare {an attack|attacks} with <referent>": lambda cards: _only_it_attacks(
            cards, "declare an attack"
        ),
        "your opponent's cards and effects cannot be activated [<duration>]": lambda span: {
            "cannot": "activate",
            "player": "opponent",
            **given(span=span),
        },
    }
)


@ACTION.phrase("<duration> , monsters you control cannot attack <sparing>")
def _all_but_one_are_held_back(until: str, spared: Piece) -> Piece | None:
    cards = {"is": ["monster"], "of": "you", "not": spared}
    return lasting({"impose": {"cannot": "attack", "to": cards}}, until, None) if "among" in spared else None


@ACTION.phrase("<while it stays> , <alteration>")
def _on_the_field_while_it_stays(where: Piece, action: Piece) -> Piece | None:
    static = action.get("impose", {})
    if "player" in static or action.get("until") != UNSTATED or "cannot" not in static or points_back(static):
        return None
    return while_it_stays(where, static)
