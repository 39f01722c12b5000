"""Where cards are. A place is the `in` and `of` of a selector."""

from __future__ import annotations

from judge.reader.parsing import Part
from judge.reader.specs import Piece, single

Part("zone").add_all(
    {"hand": "hand", "[main] deck": "deck", "gy": "graveyard", "extra deck": "extra", "field": "field",
     "banishment": "banished"}
)  # fmt: skip
Part("or").add("{or|and/or|, or|, and/or}", True)
Part("next zone").add(", <zone>", lambda zone: zone)
Part("zones").add_all(
    {
        "<zone>": lambda zone: [zone],
        "<zone> <next zone*> <or> [your] <zone>": lambda first, more, _, last: [first, *more, last],
    }
)


def _of(player: str, zones: list[str]) -> Piece:
    return {"in": single(zones), "of": player}


Part("place").add_all(
    {
        "your <zones>": lambda zones: _of("you", zones),
        "your opponent's <zone>": lambda zone: _of("opponent", [zone]),
        "your opponent's <zone> <or> <zone>": lambda first, _, last: _of("opponent", [first, last]),
        "the field": {"in": "field"},
        "{either|either player's|any|the} gy|the gys|any gy(s)|the gy(s)": _of("either", ["graveyard"]),
        "the field <or> [in] [either|the] gy": lambda _: _of("either", ["field", "graveyard"]),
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
        "{in|from} your <zones> <or> face-up {field|on your field|from your field}": lambda zones, _: {
            **_of("you", [*zones, "field"]),
            "any": [{"in": single(zones)}, {"is": ["face-up"]}],
        },
        "in {your field zone}": _of("you", ["field zone"]),
        "in {the|a} field zone": {"in": "field zone", "of": "either"},
    }
)

Part("player").add_all({"you": "you", "your opponent": "opponent", "{each player|both players}": "both"})
