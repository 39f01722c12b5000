"""Where cards are. A place is the `in` and `of` of a selector."""

from __future__ import annotations

from itertools import permutations

from judge.reader.parsing import Part
from judge.reader.specs import Piece, single

_SHORT = {"hand": "hand", "deck": "deck", "gy": "graveyard", "field": "field"}

Part("zone").add_all(
    {"hand": "hand", "deck": "deck", "gy": "graveyard", "extra deck": "extra", "field": "field",
     "banishment": "banished", "monster {zone|zones|card zone}": "monsters",
     "spell & trap {zone|zones|card zone}": "spells", "field zone": "field zone"}
)  # fmt: skip
# An effect works from the field as a whole, and a Field Spell is nowhere else on it.
Part("own zone").add("<zone>", lambda zone: "field" if zone == "field zone" else zone)
Part("own zones").add("<zones>", lambda zones: ["field" if zone == "field zone" else zone for zone in zones])
Part("or").add("{or|and/or|, or|, and/or}", True)
Part("next zone").add(", <zone>", lambda zone: zone)
Part("zones").add_all(
    {
        "<zone>": lambda zone: [zone],
        "<zone> <next zone*> <or> [your] <zone>": lambda first, more, _, last: [first, *more, last],
        **{f"{one}/{other}": [_SHORT[one], _SHORT[other]] for one, other in permutations(_SHORT, 2)},
        "deck/extra deck": ["deck", "extra"],
    }
)


def _of(player: str, zones: list[str]) -> Piece:
    return {"in": single(zones), "of": player}


Part("place").add_all(
    {
        "your <zones>": lambda zones: _of("you", zones),
        "your opponent's <zones>": lambda zones: _of("opponent", zones),
        "{the|either|either player's} field|anywhere on the field": {"in": "field"},
        "{the|a|either} monster zone": {"in": "monsters"},
        "{the|a|either} spell & trap {zone|zones}": {"in": "spells"},
        "{the|a|either} field zone": {"in": "field zone"},
        "either player's <zones>": lambda zones: None if zones in (["field"], ["graveyard"]) else _of("either", zones),
        "the field and [in] {the gys|both gys}": _of("either", ["field", "graveyard"]),
        "{either|any} gy <or> banishment": lambda _: _of("either", ["graveyard", "banished"]),
        "{either|either player's|any|the} gy|the gys|any gy(s)|the gy(s)": _of("either", ["graveyard"]),
        "the field <or> [in] [either|the|any] {gy|gys|gy(s)}": lambda _: _of("either", ["field", "graveyard"]),
    }
)


def _or_face_up(zones: list[str], open_zone: str = "field") -> Piece:
    return {**_of("you", [*zones, open_zone]), "any": [{"in": single(zones)}, {"is": ["face-up"]}]}


Part("face-up field").add("[your] face-up field|face-up {on|from} {your|the} field", True)
Part("side").add_all(
    {"your": {"of": "you"}, "your opponent's": {"of": "opponent"}, "{the|a|an|either|either player's}": {}}
)
Part("special zone").add_all(
    {
        "main monster {zone|zones|zone(s)}": {"is": ["in a main monster zone"]},
        "extra monster {zone|zones}": {"is": ["monster"], "not": {"is": ["in a main monster zone"]}},
        "pendulum {zone|zones|zone(s)}": {"is": ["in a pendulum zone"]},
    }
)

Part("location").add_all(
    {
        "{in|from|on} <place>": lambda place: place,
        "you control": _of("you", ["field"]),
        "your opponent controls": _of("opponent", ["field"]),
        "you control <or> {in|from} your <zones>": lambda _, zones: _of("you", ["field", *zones]),
        "{in|from} your <zones> <or> [that] you control": lambda zones, _: _of("you", [*zones, "field"]),
        "your opponent controls <or> in their gy": lambda _: _of("opponent", ["field", "graveyard"]),
        "{in|from} your <zone> <next zone*> <or> <face-up field>": lambda first, more, *_: _or_face_up([first, *more]),
        "{in|from} your <zone> , face-up field <or> <zone>": lambda first, _, last: _or_face_up([first, last]),
        "{in|from} your face-up field <or> <zone>": lambda _, zone: _or_face_up([zone]),
        "from your face-up field": {**_of("you", ["field"]), "is": ["face-up"]},
        "{in|from} your face-up extra deck": {**_of("you", ["extra"]), "is": ["face-up"]},
        "face-up {in|from} your extra deck": {**_of("you", ["extra"]), "is": ["face-up"]},
        "{in|from} your <zone> <next zone*> <or> face-up [in your|from your] extra deck": lambda first, more, _: (
            _or_face_up([first, *more], "extra")
        ),
        "{in|from} your face-up extra deck <or> <zone>": lambda _, zone: _or_face_up([zone], "extra"),
        "on your field <or> in your <zone>": lambda _, zone: _of("you", ["field", zone]),
        "{in|from} your <zones> <or> {on|from} your field": lambda zones, _: _of("you", [*zones, "field"]),
        "{in|from} <side> <special zone>": lambda side, zone: {"in": "field", **side, **zone},
    }
)

Part("player").add_all({"you": "you", "your opponent": "opponent", "{each player|both players}": "both"})
