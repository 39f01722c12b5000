"""Where cards are. A place is the `in` and `of` of a selector."""

from __future__ import annotations

from itertools import pairwise, permutations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, listed, single, without

_SHORT = {"hand": "hand", "deck": "deck", "gy": "graveyard", "field": "field"}
_OPEN_OR_NOT = ("extra", "monsters", "spells")

Part("zone").add_all(
    {"hand": "hand", "deck": "deck", "gy": "graveyard", "extra deck": "extra", "field": "field",
     "banishment": "banished", "monster {zone|zones|card zone}": "monsters",
     "spell & trap [card] {zone|zones|zone(s)}": "spells", "field zone": "field zone"}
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


def _lying(state: str, zone: str) -> Piece:
    return {"in": zone, "is": [state]}


Part("place").add_all(
    {
        "your <zones>": lambda zones: _of("you", zones),
        "{your|the} opponent's <zones>": lambda zones: _of("opponent", zones),
        "{the|either|either player's} field|anywhere on the field": {"in": "field"},
        "{the|a|either} monster {zone|zones}": {"in": "monsters"},
        "{the|a|either} spell & trap [card] {zone|zones}": {"in": "spells"},
        "{the|a|either} field {zone|zones}": {"in": "field zone"},
        "either player's <zones>": lambda zones: None if zones in (["field"], ["graveyard"]) else _of("either", zones),
        "the field and [in] {the gys|both gys}": _of("either", ["field", "graveyard"]),
        "{either|any} {gy|gy(s)} <or> banishment": lambda _: _of("either", ["graveyard", "banished"]),
        "{either|either player's|any|the} gy|the gys|any gy(s)|the gy(s)": _of("either", ["graveyard"]),
        "either field <or> gy": lambda _: _of("either", ["field", "graveyard"]),
        "the field <or> [in] [either|the|any] {gy|gys|gy(s)}": lambda _: _of("either", ["field", "graveyard"]),
    }
)


Part("zone as it lies").add_all(
    {
        "<zone>": lambda zone: {"in": zone},
        "face-up <zone>": lambda zone: None if zone in ("hand", "deck", "graveyard") else _lying("face-up", zone),
        "[that is|that's] face-up {on|from} {your|the} field": _lying("face-up", "field"),
        "face-up {in|from} your <zone>": lambda zone: _lying("face-up", zone) if zone in _OPEN_OR_NOT else None,
        "face-down field|[that is|that's] set on your field": _lying("face-down", "field"),
        "pendulum {zone|zones|zone(s)}": _lying("in a pendulum zone", "spells"),
    }
)
Part("later zone").add("[from your|in your|your] <zone as it lies>", same)
Part("next zone as it lies").add(", <later zone>", same)


def among_zones(player: str, *zones: Piece) -> Piece:
    """A player's zones, in some of which only the cards that lie in one way count."""
    plain, limited = [each["in"] for each in zones if "is" not in each], [each for each in zones if "is" in each]
    where = _of(player, list(dict.fromkeys(plain + [each["in"] for each in limited])))
    states = {tuple(each["is"]) for each in limited}
    ways = [{"is": limited[0]["is"]}] if len(states) == 1 else limited
    if not plain and len(ways) == 1:
        return where | ways[0]
    return where | ({"any": [{"in": single(plain)}] * bool(plain) + ways} if ways else {})


def _zones_as_they_lie(player: str, *zones: Piece) -> Piece | None:
    """In "face-up field or Extra Deck", the word may or may not go with both."""
    doubtful = any("is" in one and "is" not in other and other["in"] in _OPEN_OR_NOT for one, other in pairwise(zones))
    return among_zones(player, *zones) if any("is" in each for each in zones) and not doubtful else None


def _two_owners(one: Piece, other: Piece) -> Piece | None:
    """A Deck is left out, since a card that a step names could not be traced to one of two unlisted Decks."""
    if "deck" in listed(one["in"]) + listed(other["in"]) or one.get("of", "either") == other.get("of", "either"):
        return None
    ways = [without(each, "of") if each.get("of") == "either" else each for each in (one, other)]
    return {**_of("either", list(dict.fromkeys(listed(one["in"]) + listed(other["in"])))), "any": ways}


Part("side").add_all(
    {"your": {"of": "you"}, "your opponent's": {"of": "opponent"}, "{the|a|an|any|either|either player's}": {}}
)
Part("special zone").add_all(
    {
        "main monster {zone|zones|zone(s)}": {"is": ["in a main monster zone"]},
        "extra monster {zone|zones|zone(s)}": {"is": ["monster"], "not": {"is": ["in a main monster zone"]}},
        "pendulum {zone|zones|zone(s)}": {"is": ["in a pendulum zone"]},
    }
)

Part("holding").add_all(
    {
        "<place>": same,
        "your <zone as it lies>": lambda zone: (
            None if zone["in"] == "spells" and "face-up" not in zone.get("is", ()) else _zones_as_they_lie("you", zone)
        ),
        "your <zone as it lies> <next zone as it lies*> <or> <later zone>": lambda first, more, _, last: (
            _zones_as_they_lie("you", first, *more, last)
        ),
        "your opponent's <zone as it lies> <or> [their] <zone as it lies>": lambda one, _, other: among_zones(
            "opponent", one, other
        ),
        "your <zone> <or> {in your|from your|on your} <zone>": lambda one, _, other: _of("you", [one, other]),
        "your <zones> <or> {on|from} your field": lambda zones, _: _of("you", [*zones, "field"]),
        "your <zones> <or> [that] you control": lambda zones, _: _of("you", [*zones, "field"]),
        "your <zones> <or> [from|in] {either|either player's|any} gy": lambda zones, _: _two_owners(
            _of("you", zones), {"in": "graveyard"}
        ),
        "your <zones> <or> [from|on] either field": lambda zones, _: _two_owners(_of("you", zones), {"in": "field"}),
        "your gy or your opponent controls": _two_owners(_of("you", ["graveyard"]), _of("opponent", ["field"])),
        "<side> <special zone>": lambda side, zone: {"in": "field", **side, **zone},
    }
)
"""A place, with all that is said of how its cards lie."""

Part("location").add_all(
    {
        "{in|from|on} <holding>": same,
        "you control": _of("you", ["field"]),
        "your opponent controls": _of("opponent", ["field"]),
        "you control <or> [is|are] {in|from} your <zones>": lambda _, zones: _of("you", ["field", *zones]),
        "your opponent controls <or> [is|are] in their <zones>": lambda _, zones: _of("opponent", ["field", *zones]),
        "face-up {in|from} your extra deck": among_zones("you", _lying("face-up", "extra")),
    }
)

# To the engine "both" is either player, so a condition on what each of them did or had cannot use it.
Part("one player").add_all({"you": "you", "your opponent": "opponent"})
Part("player").add_all({"you": "you", "your opponent": "opponent", "{each player|both players}": "both"})
