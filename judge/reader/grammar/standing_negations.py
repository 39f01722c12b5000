"""Continuous effects that negate other effects, or keep them from being activated."""

from __future__ import annotations

from judge.reader.grammar.continuous import provided
from judge.reader.grammar.effect_filters import effect_of
from judge.reader.grammar.resolutions import ACTION
from judge.reader.grammar.statics import STATIC, on_field
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, without

Part("aimed at").add_all(
    {
        "this [face-up|1] card [on the field]": {"targets": "self"},
        "the equipped monster": {"targets": "equipped monster"},
        "{a|an} <description>": lambda cards: {"targets": cards} if "in" in cards else None,
        "[exactly] 1 <description> ( and no other cards )": lambda cards: (
            {"targets_only": cards} if "in" in cards else None
        ),
    }
)
Part("activating").add("activated|that {activate|activates|are activated|is activated}", True)
Part("how used").add_all(
    {
        "<activating> <effect place>": lambda _, place: place,
        "you activate": {"by": "you"},
        "<activating> by your opponent": lambda _: {"by": "opponent"},
        "<activating> in the same column as {a|an} <description>": lambda _, cards: (
            None if (found := on_field(cards)) is None else {"from": "field", "card": {"in_column_of": found}}
        ),
        "that {target|targets} <aimed at>|that {activate|activates} by targeting <aimed at>": same,
    }
)
Part("used effects").add_all(
    {
        "<effect cause> <how used>": merged,
        "<effect cause> <how used> , except <spared effects>": lambda source, how, cards: merged(
            source, how, {"not": {"card": cards}}
        ),
        "[all] cards and effects <how used>": same,
        "a <spell or trap> card or effect <how used>": lambda kind, how: merged({"is": kind}, how),
        "any opponent's <effect owner> effect <how used>": lambda owner, how: merged(owner, how, {"by": "opponent"}),
        "other <effect owner> effects <how used>": lambda owner, how: merged(owner, how, {"not": {"card": "self"}}),
        "the {effect|effects} of [any|a] <spell or trap> {card|cards} [=controlled by your opponent] <how used>": (
            lambda kind, theirs, how: (
                merged({"is": kind}, how, given(by=theirs and "opponent")) if "targets" in how else None
            )
        ),
        "<effect cause>": lambda source: source if source.get("activated") else None,
    }
)


def _negates(source: Piece | None) -> Piece | None:
    return source and {"negates": {**source, "activated": True}}


Part("and destroy").add(
    ", and if you do , destroy {that card|them|that spell [card]|that trap [card]|those cards}", True
)
PARTS["and destroy"].add(", and if you do , or if it did not have an effect , destroy that card", True)
PARTS["and destroy"].add("and destroy {it|them|the spell card|the trap card}", True)
Part("first effect").add_all(
    {"monster effect": {"is": "monster"}, "<spell or trap> card or effect": lambda kind: {"is": kind}}
)


def _negates_the_first(kind: Piece, frame: Piece | None, destroying: bool | None) -> Piece | None:
    static = {
        "negates": {**kind, "by": "opponent", "activated": True},
        "times_a_turn": 1,
        **given(destroying=destroying),
    }
    return provided(static, frame) if frame else static


Part("what is negated").add_all(
    {
        "the activation": "activation",
        "the activated effects": "effect",
        "the activation and [the activated] effects": ["activation", "effect"],
    }
)
Part("protected effects").add_all(
    {
        "<kind> activated on your field": lambda kind: (
            # Of Spells and Traps at large, the words cover continuous effects too.
            {"card": kind, "by": "you", "from": "field"} if "archetype" in kind else None
        ),
        "your <kind>": lambda kind: {"card": kind, "by": "you"},
        "<kind> this card points to": lambda kind: {"card": {**kind, "pointed_to_by": "self"}, "from": "field"},
        "<adjective> <adjective*> <spell or trap> cards": lambda first, more, kind: {
            "is": kind,
            "card": merged(first, *more),
        },
        "[=your] <adjective> <adjective*> monsters' effects": lambda yours, first, more: {
            "is": "monster",
            "card": merged(first, *more),
            **given(by=yours and "you"),
        },
    }
)


def _barred(source: Piece | None, player: str = "both") -> Piece | None:
    return None if source is None else {"cannot": "activate", "player": player, **given(effects=source or None)}


def _silenced(cards: Piece | None) -> Piece | None:
    """Where the words name no place, they may or may not reach beyond the field."""
    if cards is None or ("in" not in cards and "face-up" not in cards.get("is", ())):
        return None
    on_the_field = cards.get("in", "field") == "field"
    return _barred({"from": "field", "card": without(cards, "in")} if on_the_field else effect_of(cards))


STATIC.add_all(
    {
        "negate <used effects>|<used effects> are negated": _negates,
        "negate the effects of <bearer> while {they are|it is} [face-up] on the field"
        " [( but their effects can still be activated )]": lambda cards: {"negated": True, "to": cards},
        "negate <used effects> [when it resolves] <and destroy>": lambda source, _: (
            (static := _negates(source)) and {**static, "destroying": True}
        ),
        "negate {your opponent's first|the effect of your opponent's first} <first effect> that resolves each turn"
        " [<proviso>] [<and destroy>]": _negates_the_first,
        "each turn , negate the effect of your opponent's first <first effect> that resolves": lambda kind: (
            _negates_the_first(kind, None, None)
        ),
        "<what is negated> of <protected effects> cannot be negated": lambda what, source: {
            "unnegatable": what,
            "effects": source,
        },
        "[the] <summon method> {summon|summons} of [a|an] <kind> cannot be negated": lambda way, kind: {
            "summons_unnegatable": way,
            "player": "both",
            "cards": kind,
        },
        "<limited player> can only activate <n> <effect kind> {each|per} turn": lambda player, n, kind: {
            "activation_limit": n,
            "player": player,
            **given(effects=kind or None),
        },
        "{negate their activated effects|their activated effects are negated}": {"negates": "?theirs"},
        "<bearer> cannot activate its effects": lambda cards: (
            _barred({"from": "field", "card": cards}) if cards in ("self", "equipped monster") else None
        ),
        "<description> cannot activate their effects [<tail>]": lambda cards, tail: _silenced(merged(cards, tail)),
        "neither player can activate their effects": {
            "cannot": "activate",
            "player": "both",
            "effects": "?theirs",
        },
        "you cannot activate {their|its} effects": {"cannot": "activate", "player": "you", "effects": "?theirs"},
        "<effect kind> cannot be activated": lambda kind: _barred(kind) if kind else None,
        "<spell or trap> cards , and their effects on the field , cannot be activated": lambda kind: _barred(
            {"is": kind, "from": "field"}
        ),
        "<barred player> activate <effect kind> in response to <answered effect>": lambda player, kind, source: _barred(
            {**kind, "responds_to": source}, player
        ),
    }
)

Part("lock on answers").add_all(
    {
        "<barred player> activate <effect kind>": lambda player, kind: _barred(kind, player),
        "<effect kind> cannot be activated|no <effect kind> can be activated": _barred,
        "your opponent's <effect kind> cannot be activated": lambda kind: _barred(kind, "opponent"),
    }
)
Part("summoning").add_all(
    {
        "<event>": lambda event: (
            event["events"] if all("summoned" in each or "attack" in each for each in event["events"]) else None
        ),
        "<bearer> declare {an attack|their attacks}": lambda cards: (
            [{"attack": cards}] if isinstance(cards, dict) else None
        ),
        "<summoned>": lambda how: [{"summoned": "self", **how}],
    }
)
ACTION.add(
    "<lock on answers> <period> when <summoning>",
    lambda lock, until, events: {"impose": {**lock, "if": [{"just_happened": events}]}, "until": until},
)
STATIC.add_all(
    {
        "<lock on answers> when <summoning>": lambda lock, events: {**lock, "if": [{"just_happened": events}]},
        "when <summoning> , <lock on answers>": lambda events, lock: {**lock, "if": [{"just_happened": events}]},
    }
)
