"""States of the game: "you control no monsters". Each means `if` (conditions), or `from` for where this card is."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, placed, single


def holds(*conditions: Piece) -> Piece:
    return {"if": list(conditions)}


def this_card(**state: Any) -> Piece:
    return {**holds({"exists": {"among": "self", **{k.rstrip("_"): v for k, v in state.items()}}}), "about": ["self"]}


def compared(number: Piece, bounds: Any) -> Piece:
    return holds({"number": number, **(bounds if isinstance(bounds, dict) else {"min": bounds, "max": bounds})})


Part("how many").add_all(
    {
        "{a|an|any}": ("exists", {}),
        "another": ("exists", {"except": "self"}),
        "no": ("none", {}),
        "exactly <n>": lambda n: (n, {}),
        "<n> or more|at least <n>": lambda n: ({"min": n}, {}),
        "<n> or {less|fewer}": lambda n: ({"max": n}, {}),
    }
)


def _there_are(how_many: tuple[Any, Piece], cards: Piece, where: Piece | None = None) -> Piece | None:
    test, more = how_many
    selector = placed(merged(cards, more, where))
    if selector is None:
        return None
    return holds({test: selector}) if isinstance(test, str) else compared({"count": selector}, test)


def _field_of(player: str) -> Piece:
    return {"in": "field", "of": player}


def _more(player: str, kind: Piece) -> Piece:
    other = "you" if player == "opponent" else "opponent"
    return compared({"count": {**kind, "of": player}}, {"min": {"count": {**kind, "of": other}, "plus": 1}})


def _all_are(cards: Piece) -> Piece:
    monsters = {"is": ["monster"], "of": "you"}
    return holds({"exists": monsters}, {"none": {**monsters, "not": cards}})


Part("controller").add_all({"you control": "you", "your opponent controls": "opponent"})

CONDITION = Part("condition")
CONDITION.add_all(
    {
        "<controller> <how many> <description>": lambda player, n, cards: _there_are(n, cards, _field_of(player)),
        "<controller> <names>": lambda player, names: holds({"exists": {"name": names, "of": player}}),
        "you do not control {a|an|any} <description>": lambda cards: _there_are(("none", {}), cards, _field_of("you")),
        "you have <how many> <description>": lambda n, cards: (
            _there_are(n, cards) if cards.get("of") == "you" else None
        ),
        "there {is|are} <how many> <description>": _there_are,
        "<how many> <kind> {is|are} <location>": _there_are,
        "<names> is <location>": lambda names, where: _there_are(("exists", {}), {"name": names}, where),
        "your opponent has <how many> <kind> in their <zone>": lambda n, kind, zone: _there_are(
            n, kind, {"in": zone, "of": "opponent"}
        ),
        "only your opponent controls a monster": holds(
            {"none": {"is": ["monster"], "of": "you"}}, {"exists": {"is": ["monster"], "of": "opponent"}}
        ),
        "your opponent controls more <noun> than you [do]": lambda kind: _more("opponent", kind),
        "{all monsters|the only monsters} you control are <kind>": _all_are,
        "your lp {is|are} <bounds>": lambda bounds: compared({"lp": "you"}, bounds),
        "your opponent's lp {is|are} <bounds>": lambda bounds: compared({"lp": "opponent"}, bounds),
        "your lp {is|are} lower than your opponent's": compared({"lp": "opponent"}, {"min": {"lp": "you", "plus": 1}}),
        "your lp {is|are} higher than your opponent's": compared({"lp": "you"}, {"min": {"lp": "opponent", "plus": 1}}),
        "this card is in {your|the} <zones>": lambda zones: {"from": single(zones), "about": ["self"]},
        "this card is [face-up] on the field|you control this [face-up] card": {"from": "field", "about": ["self"]},
        "this card is in [face-up] attack position": this_card(is_=["attack position"]),
        "this card is in [face-up] defense position": this_card(is_=["defense position"]),
        "this card is co-linked": this_card(is_=["co-linked"]),
        "this card was <summon method> summoned": lambda how: this_card(summoned=how),
        "this card has [a|an] {material|materials}": this_card(has_material={}),
        "this card has no {material|materials}": {**holds({"none": {"among": "its materials"}}), "about": ["self"]},
        "this card has {a|an} <kind> as [a|an] material": lambda kind: this_card(has_material=kind),
    }
)

_OPPOSING: Piece = {"exists": {"among": "opposing monster"}}


def _in_battle(state: str, opposed: bool) -> Piece:
    """These only say something at a timing of the Damage Step, which `in_battle` asks for."""
    opponent = [_OPPOSING] if opposed else []
    return {
        **holds({"exists": {"among": "self", "is": [state]}}, *opponent),
        "about": ["self", "opposing monster"] if opposed else ["self"],
        "in_battle": True,
    }


CONDITION.add_all(
    {
        "this card {battles|battled} [=an opponent's monster|a monster]": lambda other: _in_battle("battling", other),
        "this card {attacks|attacked} [=an opponent's monster|a monster]": lambda other: _in_battle("attacking", other),
        "this card {is|was} attacked": _in_battle("attacked", False),
    }
)


def _either(one: Piece, other: Piece) -> Piece | None:
    if not one.keys() == other.keys() == {"if"}:
        return None
    return holds({"any": [each["if"][0] if len(each["if"]) == 1 else {"all": each["if"]} for each in (one, other)]})


Part("conditions").add_all(
    {
        "<condition>": same,
        "<condition> [,] {and|while} <condition>": merged,
        "<condition> [,] or [if] <condition>": _either,
    }
)
