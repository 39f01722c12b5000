"""Continuous effects on what an activation costs."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.effect_filters import effect_of
from judge.reader.grammar.statics import STATIC
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, points_back, without

_SUBSTITUTES = ("send", "banish", "detach", "discard", "remove_counters", "tribute")

Part("paying player").add_all(
    {"your opponent must": "opponent", "{each player|both players} must": "both", "you must": "you"}
)
Part("priced effects").add("[a|an] <effect kind>", same)
STATIC.add_all(
    {
        "<paying player> pay <n> lp to activate <priced effects>": lambda player, n, kind: {
            "activation_cost": [{"pay_lp": n}],
            "player": player,
            **given(effects=kind or None),
        },
        "you do not pay lp to activate <priced effects>": lambda kind: {
            "no_lp_cost": True,
            "player": "you",
            **given(effects=kind or None),
        },
        "you do not pay lp to activate <effect kind> or <effect kind>": lambda one, other: (
            {"no_lp_cost": True, "player": "you", "effects": {"any": [one, other]}}
            if one and other and "card" not in one and "card" in other
            else None
        ),
    }
)

Part("usual payment").add_all(
    {
        "{discard|discard a card(s)}": ["discard"],
        "discard , or send a card(s) from your hand to the gy ,": ["discard", "send from hand"],
        "send a card(s) from {your|the} hand to the gy": ["send from hand"],
        "banish a card(s) from your hand": ["banish from hand"],
        "tribute a monster(s)": ["tribute"],
        "tribute itself": ["tribute itself"],
    }
)
Part("paying monster").add_all(
    {
        "{a|an} <description>": lambda cards: (
            effect_of(cards) if cards.get("of") == "you" and "monster" in cards.get("is", ()) else None
        ),
        "your <kind>": lambda kind: {"card": kind} if "monster" in kind.get("is", ()) else None,
    }
)
Part("paid effect").add_all(
    {
        "{a|an} <effect kind>": same,
        "the effect of <paying monster>": same,
    }
)
Part("by detaching").add("by detaching [a|an|its] {material|materials|material(s)}", True)
Part("would pay").add_all(
    {
        "<paying monster> would <usual payment> to activate {an|its} effect": lambda source, how: (source, how),
        "<paying monster> would activate {an|its} effect <by detaching>": lambda source, _: (source, ["detach"]),
        "you would <usual payment> to activate <paid effect>": lambda how, source: (source, how),
        "you activate the equipped monster's effect <by detaching>": lambda _: (
            {"card": "equipped monster"},
            ["detach"],
        ),
    }
)
Part("other payment").add_all(
    {
        "<action> instead": lambda action: (action, None),
        "<action> instead of 1 of those {materials|cards}": lambda action: (action, True),
        "<action> instead , except <names>": lambda action, names: (
            ({**action, "send": cards}, None)
            if isinstance(action.get("send"), dict) and (cards := merged(action["send"], {"not": {"name": names}}))
            else None
        ),
    }
)
PARTS["other payment"].add(
    "banish this card you control or {in|from} your gy instead", ({"banish": "self@field/graveyard"}, None)
)
Part("cost proviso").add_all(
    {
        "<while of turn>": same,
        ", except the turn this card was sent to the gy": {
            "if": [{"none": {"among": "self", "is": ["sent this turn"]}}]
        },
    }
)


@STATIC.phrase("[=once per turn ,] if <would pay> [<cost proviso>] , you can <other payment>")
def _substituted(once: bool | None, usual: tuple[Piece, list[str]], when: Piece | None, other: Any) -> Piece | None:
    (source, payments), (action, one_card) = usual, other
    if next(iter(action)) not in _SUBSTITUTES or points_back(action):
        return None
    if payments == ["detach"] and not one_card:
        return None
    return {
        "instead_of_cost": [{key: value for key, value in action.items() if not key.startswith("needs_")}],
        "paying": payments,
        "player": "you",
        **given(effects=without(source, "by") or None, one_card=one_card),
        "effect": {"limit": ["per turn"]} if once else {},
        **(when or {}),
    }


@STATIC.phrase(
    "[=once per turn ,] if you would tribute a monster you control to activate <paid effect> , you can tribute"
    " 1 <description> , even though you do not control it"
)
def _borrowed(once: bool | None, source: Piece, cards: Piece) -> Piece | None:
    if cards.get("of") != "opponent":
        return None
    return {
        "instead_of_cost": [{"tribute": without(cards, "in")}],
        "paying": ["tribute"],
        "one_card": True,
        "alike": True,
        "player": "you",
        **given(effects=source or None),
        "effect": {"limit": ["per turn"]} if once else {},
    }
