"""Special Summoning Tokens: how many, with which values, and where."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import actions_others  # noqa: F401
from judge.reader.grammar.picks import THAT_MANY
from judge.reader.grammar.qualities import value_of
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged

_VALUES = ("type", "attribute", "level", "atk", "def")
_ROOM = "?room"

# On the field, "?" is 0 until an effect says otherwise.
Part("token stat").add_all({"<n>": same, "?": 0})
Part("token values").add(
    "( [<type> / [=tuner /] <attribute> /] [level <n> /] atk <token stat> / def <token stat> )",
    lambda type_, tuner, attribute, level, atk, defense: given(
        type=type_, attribute=attribute, level=level, atk=atk, def_=defense, tuner=tuner
    ),
)
Part("token level").add_all(
    {
        "with the same level as <one model>|with the same level <referent> had on the field": lambda cards: value_of(
            "level", cards
        ),
        "with the same level": value_of("level", "?that"),
        "with a level equal to <value>": same,
        "with the declared level": {"amount": "declared"},
    }
)


def _token(name: str, values: Piece, level: Any) -> Piece | None:
    token = merged(values, given(level=level))
    if token is None or any(key not in token for key in _VALUES):
        return None
    return {**token, "name": name}


def _modelled(name: str, original: bool | None, cards: str) -> Piece:
    likeness = {"that_of": cards, **given(original=original)}
    stats = {key: {f"original_{key}" if original else key: cards} for key in ("atk", "def")}
    level = value_of("original_level" if original else "level", cards)
    return {"name": name, "type": likeness, "attribute": likeness, "level": level, **stats}


Part("token").add_all(
    {
        "<name> <token values> [<token level>]": _token,
        "<name> [,] with the {same|current} [=original] {type , attribute , level|level , type , attribute} ,"
        " {atk/def|atk , and def} {as|of} {that target|that monster}": lambda name, original: _modelled(
            name, original, "?target"
        ),
    }
)
Part("token count").add_all(
    {
        "<n>": lambda n: given(number=n if n > 1 else None),
        "up to <n>": lambda n: {"multiples_to": n},
        "any number of": {"multiples_to": _ROOM},
        "that many|an equal number of": {"number": THAT_MANY},
    }
)
Part("later token count").add_all(
    {"[,] equal to <value>": lambda n: {"number": n}, "[,] up to <value>": lambda n: {"multiples_to": n}}
)
Part("tokens").add_all(
    {
        "<token count> <token>": lambda count, token: {"token": token, **count},
        "as many <token> as possible": lambda token: {"token": token, "number": _ROOM},
        "as many <name> as possible <token values>": lambda name, values: (
            (token := _token(name, values, None)) and {"token": token, "number": _ROOM}
        ),
    }
)


def _summon(tokens: Piece, arrivals: list[Piece], rider: Piece | None = None) -> Piece | None:
    keys = {"position", "side", *["pointed_to_by"] * (tokens.keys() == {"token"})}
    if any(each.keys() - keys for each in arrivals) or not (action := merged(tokens, *arrivals, rider)):
        return None
    room = {"free_zones": action.get("side", "you")}
    return {key: room if value == _ROOM else value for key, value in action.items()}


ACTION.add_all(
    {
        "special summon <tokens> <arrival*> [<but>]": _summon,
        "special summon [a number of|any number of] <token> <arrival*> <later token count>": (
            lambda token, arrivals, count: _summon({"token": token, **count}, arrivals)
        ),
    }
)
ACTION.add(
    "special summon 1 <token> to either field [in <position>]",
    lambda token, position: {
        "one_of": [[{"token": token, **given(position=position, side=side)}] for side in (None, "opponent")]
    },
)
PARTS["their deed"].add(
    "special summons <tokens> <arrival*>",
    lambda tokens, arrivals: (
        None if _ROOM in tokens.values() else _summon(tokens, [each for each in arrivals if each != {"side": "?their"}])
    ),
)
