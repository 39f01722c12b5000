"""More that a resolution gives to cards: further attacks, whole effects, and changes with an exception."""

from __future__ import annotations

from judge.reader.grammar import new_values  # noqa: F401
from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.durations import lasting
from judge.reader.grammar.resolutions import ACTION, NEXT
from judge.reader.parsing import PARTS, Part
from judge.reader.specs import Piece, merged

Part("gained bullets", token=lambda word: word[1:-1] if word.startswith('"●') else None)
PARTS["acquired"].add_all(
    {
        "gains {this effect|these effects|the following effect|the following effects} <gained bullets>": (
            lambda bullets: {"has_effects": bullets}
        ),
        "gains <n> additional {attack|attacks} <each battle phase>": lambda n, _: {"extra_attacks": n},
        "<gains> levels equal to <value>": lambda sign, value: {"level": value} if sign > 0 else None,
    }
)
PARTS["referent"].add_all(
    {
        "the <summon kind> monster that used this card as [a|its] material"
        "|the monster <summon kind> summoned using this card [as material]": lambda kind: f"?made {kind}",
        "the monster {this card|it} was equipped to|the monster that was equipped with this card": "?left",
        "the {ones|one} changed by this effect": "?done change_position",
    }
)
Part("in each battle phase").add("[during] each battle phase this turn", True)
ACTION.add_all(
    {
        "<for each> , <referent> gains 1 additional attack <in each battle phase>": lambda n, cards, _: lasting(
            give({"extra_attacks": n}, cards), None, "end of turn"
        ),
        "<referent> can make up to <n> attacks on monsters during this battle phase": lambda cards, n: lasting(
            give({"extra_attacks_on_monsters": n - 1}, cards), None, "end of battle phase"
        ),
        "the level of <referent> or this card becomes the level of the other": lambda cards: {
            "one_of": [
                [
                    {
                        "give": {"level_becomes": {"level": model}},
                        "to": each,
                        "if": [{"exists": {"among": model, "level": {"min": 1}}}],
                    }
                ]
                for each, model in ((cards, "self"), ("self", cards))
            ]
        },
        "make both this card and <referent> level <n> or <n>": lambda cards, *levels: {
            "one_of": [[give({"level_becomes": n}, [cards, "self"])] for n in levels]
        },
    }
)


ALTERATION.add_all(
    {
        "make <possessor> level [become] the same as <measured>": lambda cards, model: (
            None if model == "?it" else give({"level_becomes": {"level": model}}, cards)
        ),
        "<possessor> names become <name>": lambda cards, name: give({"name_becomes": name}, cards),
        "the name of <altered cards> becomes <name>": lambda cards, name: give({"name_becomes": name}, cards),
    }
)


@ACTION.phrase("<alteration> [<closing duration>] , <exception>")
def _all_except(action: Piece, until: str | None, but: Piece) -> Piece | None:
    """The exception can only be about the cards that are changed."""
    cards = action.get("to")
    if not isinstance(cards, dict) or cards.get("count") != "all" or "among" in cards or "not" not in but:
        return None
    if any(not isinstance(each, int) for each in action["give"].values()):
        return None
    if not until and next(iter(action["give"])) not in ("atk", "def", "atk_becomes", "def_becomes"):
        return None
    return lasting({**action, "to": merged(cards, but)}, None, until)


def _more_of_the_same(static: Piece, until: str | None) -> Piece | None:
    action = lasting(give(static, "?it"), None, until)
    return action and action | {"said_without_subject": True}


Part("further predicate").add("<acquired> [<closing duration>]", _more_of_the_same)
NEXT.add_all(
    {
        ", <further predicate>": lambda action: {"comma": action},
        ", and <further predicate>": lambda action: {"and": action},
        ", also <further predicate>": lambda action: {"also": action},
    }
)


@ACTION.phrase("<duration> , <action>")
def _each_way_for_a_time(until: str, action: Piece) -> Piece | None:
    """A duration before a choice of changes goes with each of them."""
    branches = action.get("one_of", ())
    if action.keys() != {"one_of"} or not all(len(each) == 1 and each[0].keys() == {"give", "to"} for each in branches):
        return None
    return {"one_of": [[each[0] | {"until": until}] for each in branches]}


PARTS["shift amount"].add("the declared {level|number}", {"amount": "declared"})
PARTS["cards there now"].add(
    "[all|any] <kind> they currently control", lambda kind: merged(kind, {"of": "?their", "count": "all"})
)
PARTS["affected"].add("that face-up monster you control", {"among": "?yours", "is": ["face-up"]})
ALTERATION.add_all(
    {
        "that face-up monster's <quantities> {become|becomes} <n>": lambda stats, n: give(
            {f"{stat}_becomes": n for stat in stats}, {"among": "?that", "is": ["face-up"]}
        ),
        "{neither player can|players cannot} activate that face-up {monster's|card's} effects on the field": {
            "give": {"cannot": "activate"},
            "to": {"among": "?that", "is": ["face-up"]},
        },
    }
)
ACTION.add_all(
    {
        "<affected> must attack <duration> [,] if able": lambda cards, until: lasting(
            give({"must_attack": True}, cards), None, until
        ),
        "negate <possessor> effect <duration>": lambda cards, until: (
            None if cards == "self" else lasting(give({"negated": True}, cards), None, until)
        ),
        "<referent> can attack a number of times each battle phase this turn , up to <value>"
        "|this turn , <referent> can attack a number of times each battle phase , up to <value>": lambda cards, n: (
            lasting(give({"extra_attacks": merged(n, {"minus": 1})}, cards), None, "end of turn")
        ),
    }
)
