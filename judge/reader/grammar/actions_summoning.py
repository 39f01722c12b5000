"""Actions that Summon."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.objects import narrowed
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, placed, without

Part("position").add_all(
    {
        "[face-up] attack position": "attack",
        "[face-up] defense position": "defense",
        "face-down defense position": "set",
    }
)

Part("arrival").add_all(
    {
        "in <position>": lambda position: {"position": position},
        "to your field": {},
        "to your opponent's field": {"side": "opponent"},
        "to your zone this card points to": {"pointed_to_by": "self"},
    }
)

_NEGATED: Piece = {"with": {"negated": True}}
_BANISHED_ON_LEAVING: Piece = {"with": {"goes_to": "banished", "instead_of": "anywhere"}}
RIDER = Part("rider")
"""What comes with a Special Summon."""
RIDER.add_all(
    {
        "negate {its|their} effects [( if any )]|{its|their} effects [( if any )] are negated": _NEGATED,
        "it has its effects negated": _NEGATED,
        "banish {it when it leaves|them when they leave} the field": _BANISHED_ON_LEAVING,
        "{it|they} <predicate> [<duration>]": lambda static, until: {"with": static, **given(until=until)},
    }
)
Part("but").add_all({", but <rider>": same, "( but <rider> )": same})


@ACTION.phrase("special summon <cards> <arrival*> [<tail>] [<but>]")
def _special_summon(cards: Any, arrivals: list[Piece], tail: Piece | None, rider: Piece | None) -> Piece | None:
    if (tail and not arrivals) or (cards := narrowed(cards, tail)) is None:
        return None
    # "In Defense Position" is how the monster arrives, not which monster it is.
    if isinstance(cards, dict) and any("position" in word for word in cards.get("is", ())):
        return None
    return merged({"special_summon": cards}, *arrivals, rider)


@ACTION.phrase("special summon <n> <name> ( <type> / <attribute> / level <n> / atk <n> / def <n> ) <arrival*> [<but>]")
def _token(number: int, name: str, *rest: Any) -> Piece | None:
    *values, arrivals, rider = rest
    token = dict(zip(("type", "attribute", "level", "atk", "def"), values, strict=True))
    if any("pointed_to_by" in each for each in arrivals):
        return None
    token["name"] = name.removesuffix("s") if name.endswith("Tokens") else name
    return merged({"token": token}, {"number": number} if number > 1 else None, *arrivals, rider)


Part("as material").add("as [the|its] [fusion] {material|materials}", True)


@ACTION.phrase("fusion summon 1 <kind> from your extra deck [<tail>] [,] using <description> <as material>")
def _fusion_summon(monster: Piece, tail: Piece | None, using: Piece, _: bool) -> Piece | None:
    wanted, materials = merged(monster, tail), placed(using)
    if wanted is None or materials is None:
        return None
    return {"summon": "Fusion", "using": materials, **_which(wanted, "Fusion")}


@ACTION.phrase("fusion summon 1 <kind> from your extra deck [,] by banishing <description> <as material>")
def _fusion_summon_banishing(monster: Piece, using: Piece, _: bool) -> Piece | None:
    action = _fusion_summon(monster, None, using, True)
    return action and {**action, "materials_to": "banished"}


def _which(monster: Piece, kind: str) -> Piece:
    words = [word for word in monster.get("is", ()) if word not in (kind, "monster")]
    rest = without(monster, "is") | ({"is": words} if words else {})
    return {"monster": rest} if rest else {}
