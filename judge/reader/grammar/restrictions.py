"""What a player cannot do. A restriction's `span` is its duration, or `oath` for "the turn you activate this"."""

from __future__ import annotations

from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, without

Part("barred player").add_all({"you cannot": "you", "your opponent cannot": "opponent", "neither player can": "both"})
Part("span").add_all({"<duration>": same, "[during] the turn you activate this {card|effect}": "oath"})

_SUMMONS = ["normal summon", "special summon"]
Part("player deed").add_all(
    {
        "special summon [monsters|any monsters]": {"cannot": "special summon"},
        "special summon [monsters] from the <zone>": lambda zone: {"cannot": "special summon", "cards": {"in": zone}},
        "normal or special summon [monsters]": {"cannot": _SUMMONS},
        "normal summon/set [monsters]|normal summon or set": {"cannot": ["normal summon", "set monster"]},
        "conduct {your|their} battle phase": {"cannot": "conduct the battle phase"},
        "declare {an attack|attacks}": {"cannot": "declare an attack"},
        "activate <effect kind>": lambda kind: {"cannot": "activate", **given(effects=kind or None)},
        "banish cards": {"cannot": "banish"},
    }
)

RESTRICTION = Part("restriction")


@RESTRICTION.phrase("<barred player> <player deed> [<span>] [, except [with] <kind>]")
def _restriction(player: str, deed: Piece, span: str | None, spared: Piece | None) -> Piece | None:
    if spared is not None:
        if deed["cannot"] not in ("special summon", _SUMMONS):
            return None
        deed = {**deed, "cards": merged(deed.get("cards"), {"not": spared})}
    return {**deed, "player": player, **given(span=span)}


RESTRICTION.add(
    "<player> {take|takes} no <damage> [<duration>]",
    lambda player, cause, span: {"damage_taken": "none", **cause, "player": player, **given(span=span)},
)


@ACTION.phrase("[<duration> [after this card resolves] ,] <restriction>")
def _impose(until: str | None, static: Piece) -> Piece | None:
    spans = [span for span in (until, static.get("span")) if span]
    return {"impose": without(static, "span"), "until": spans[0]} if len(spans) == 1 and spans != ["oath"] else None
