"""What is true of a card for a while ("gains 500 ATK", "cannot be destroyed by battle"), and continuous effects."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.numbers import scaled, times
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, placed

Part("stats").add_all({"atk": ["atk"], "def": ["def"], "atk/def": ["atk", "def"]})
Part("gains").add_all({"{gain|gains}": 1, "{lose|loses}": -1})


def _change(sign: int, stats: list[str], amount: Any) -> Piece | None:
    signed = None if amount is None else times(amount, sign)
    return None if signed is None else dict.fromkeys(stats, signed)


def _cannot(deed: str, source: Piece | None = None) -> Piece:
    return {"cannot": deed, **given(by=source or None)}


Part("deed").add_all(
    {
        "attack": _cannot("attack"),
        "declare an attack": _cannot("declare an attack"),
        "attack [your opponent] directly": _cannot("attack directly"),
        "change {its|their} battle {position|positions}": _cannot("change position"),
        "be destroyed by battle": _cannot("be destroyed by battle"),
        "be destroyed by <effect cause>": lambda source: _cannot("be destroyed by effects", source),
        "be destroyed by battle or [by] card {effect|effects}": {
            "cannot": ["be destroyed by battle", "be destroyed by effects"]
        },
        "be targeted by <effect cause>": lambda source: _cannot("be targeted", source),
        "be tributed": _cannot("be tributed"),
        "be tributed for a tribute summon": _cannot("be tributed for a summon"),
        **{
            f"be used as [a|an] {kind} material": _cannot(f"be {kind} material")
            for kind in ("fusion", "synchro", "link")
        },
        "be used as material for an xyz summon": _cannot("be xyz material"),
    }
)

Part("one predicate").add_all(
    {
        "<gains> <n> <stats> [<for each>]": lambda sign, n, stats, tally: _change(sign, stats, scaled(n, tally)),
        "<gains> <stats> equal to <value>": _change,
        "cannot <deed>": same,
        "[is|are] unaffected by <effect cause>": lambda source: {"unaffected_by": source} if source else None,
        "can attack [your opponent] directly": {"attacks_directly": True},
        "can make a second attack during each battle phase|can attack twice during each battle phase": {
            "extra_attacks": 1
        },
    }
)


def _both(one: Piece, other: Piece) -> Piece | None:
    """`by` would narrow both prohibitions."""
    return None if "cannot" in one and "cannot" in other and one.get("by") != other.get("by") else merged(one, other)


Part("predicate").add_all({"<one predicate>": same, "<one predicate> {and|, and} <one predicate>": _both})
Part("recipient").add_all({"<referent>": same, "that face-up monster": {"among": "?that", "is": ["face-up"]}})


def _on_field(cards: Piece | None) -> Piece | None:
    if cards is None or cards.get("in", "field") != "field":
        return None
    return placed({**cards, "in": "field"})


Part("bearer").add_all(
    {
        "this card": "self",
        "it": "?it",
        "the equipped monster|a monster equipped with this card": "equipped monster",
        "[all] <description>": _on_field,
        "[all] your opponent's <kind>": lambda kind: _on_field(merged(kind, {"of": "opponent"})),
        "[all] your <kind>": lambda kind: _on_field(merged(kind, {"of": "you"})),
    }
)

STATIC = Part("static")
STATIC.add_all(
    {
        "<bearer> <predicate>": lambda cards, static: {**static, "to": cards},
        "<predicate>": lambda static: {**static, "to": "self"},
        "<restriction>": lambda static: None if "span" in static else static,
        "your opponent cannot target <bearer> with <effect cause>": lambda cards, source: _shield(cards, source),
        "neither player can target <bearer> with <effect cause>": lambda cards, source: {
            **_cannot("be targeted", source),
            "to": cards,
        },
        "negate the effects of <bearer>": lambda cards: {"negated": True, "to": cards},
        "if <bearer> attacks a defense position monster , inflict piercing battle damage [to your opponent]": (
            lambda cards: {"piercing": True, "to": cards}
        ),
        "if {a|an} <description> attacks a defense position monster , inflict piercing battle damage"
        " [to your opponent]": lambda cards: _on_field(cards) and {"piercing": True, "to": _on_field(cards)},
        "this card's name becomes <name> while on the field": lambda name: {"name_becomes": name, "to": "self"},
    }
)


def _shield(cards: Any, source: Piece) -> Piece | None:
    by = merged(source, {"by": "opponent"})
    return by and {**_cannot("be targeted", by), "to": cards}


Part("statics").add_all(
    {"<static>": lambda static: [static], "<static> , also <static>": lambda one, other: [one, other]}
)
Part("proviso").add_all(
    {
        "{while|if|as long as} <conditions>": same,
        "during your turn [only]": {"if": [{"turn": "you"}]},
        "during your opponent's turn [only]": {"if": [{"turn": "opponent"}]},
        "during the battle phase [only]": {"if": [{"phase": "battle"}]},
    }
)

CONTINUOUS = Part("continuous")


@CONTINUOUS.phrase("[<proviso> ,] <statics>")
def _continuous(frame: Piece | None, statics: list[Piece]) -> Piece | None:
    if frame and not frame.keys() <= {"if", "from", "about"}:
        return None
    return {"kind": "continuous", **(frame or {}), "apply": statics}


CONTINUOUS.add("<static> <proviso>", lambda static, frame: _continuous(frame, [static]))
