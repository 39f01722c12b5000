"""Rarer things to count and to measure: banished cards, free zones, materials used, the highest value."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import static_counts  # noqa: F401
from judge.reader.grammar.numbers import LP_GAP, stat_of
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged, placed

_BANISHED: Piece = {"in": "banished", "of": "either"}
_USED: Piece = {"among": "materials used"}


def _count(*words: Piece | None) -> Piece | None:
    cards = placed(merged(*words))
    return None if cards is None else {"count": cards}


def _of_materials(stat: str, cards: Piece) -> Piece | None:
    """What they had on the field is not kept."""
    return None if stat in ("atk", "def", "level") or stat.startswith("level/") else stat_of(stat, cards)


def _as_they_were(stat: str, cards: str) -> Piece | None:
    """The engine keeps the values only of cards that this effect has moved."""
    return stat_of(stat, cards) if cards.startswith("?done") or cards == "?tributed" else None


def _greatest(stat: str, cards: Piece) -> Piece | None:
    found = placed(merged(cards, {"not": {"is": ["face-down"]}}))
    return found and {"greatest": found, "stat": stat}


def _margin(own: Piece) -> Piece | None:
    cards: Any = own.get("count")
    if own.keys() != {"count"} or not isinstance(cards, dict) or cards.get("of") != "you":
        return None
    return {"difference": own, "against": {"count": {**cards, "of": "opponent"}}}


Part("listed sorts").add_all(
    {
        f"<{trait}> <next {trait}*> [,] and <{trait}>": lambda first, more, last: {
            "is": ["/".join([first, *more, last]), "monster"]
        }
        for trait in ("attribute", "type", "category")
    }
)
"""After "each", "A and B monster" is a monster that is either."""
Part("counted sort").add_all(
    {
        "<kind>": same,
        "<listed sorts> monster": same,
        "<category> <next category*> [,] and <category> monsters": lambda first, more, last: {
            "is": ["/".join([first, *more, last]), "monster"]
        },
    }
)
Part("for this card's summon").add(
    "used <its summon>|used as {its|this card's} [fusion|synchro|link] material|used for it"
    "|used [as material] for the {fusion|synchro|link|xyz} summon of this card"
    "|used to {fusion|synchro|link} summon this card"
    "|used for {its|this card's} ritual summon|tributed to tribute summon this card"
    "|[you] tributed for {its|this card's} {tribute|ritual} summon|[you] tributed for the tribute summon of this card",
    True,
)
Part("used materials").add_all(
    {
        "[fusion|synchro|link] {material|materials} <for this card's summon>": lambda _: _USED,
        "<adjective> {fusion|synchro|link} {material|materials} [monster|monsters] <for this card's summon>": (
            lambda word, _: {**word, **_USED} if word.keys() <= {"is", "archetype"} else None
        ),
        "<counted sort> <for this card's summon>": lambda kind, _: None if "except" in kind else {**kind, **_USED},
    }
)
PARTS["tally"].add_all(
    {
        "<used materials>": lambda cards: {"count": cards},
        "<listed sorts> monster <location>": _count,
        "face-down banished {card|cards}": _count(_BANISHED, {"is": ["face-down"]}),
        "currently banished <kind>|<kind> that {is|are} [currently] banished": lambda kind: _count(kind, _BANISHED),
        "[of] your currently banished <kind>": lambda kind: _count(kind, {"in": "banished", "of": "you"}),
        "[of] your [currently] face-down banished cards": _count({"in": "banished", "of": "you", "is": ["face-down"]}),
        "<kind> that {is|are} banished [,] {or|and/or} in {the gys|either gy}": lambda kind: _count(
            kind, {"in": ["graveyard", "banished"], "of": "either"}
        ),
        "<kind> that {is|are} face-up <location>": lambda kind, where: _count(kind, {"is": ["face-up"]}, where),
        "<kind> in their <zone>": lambda kind, zone: _count(kind, {"in": zone, "of": "?their"}),
        "{token|tokens} destroyed [by this effect]": {"count": "?done destroy"},
        "your opponent's <kind> <quality>": lambda kind, more: (
            _count(kind, more, {"of": "opponent"}) if more.get("in") == "field" else None
        ),
        "<kind> this card destroyed by battle this turn": lambda kind: {
            "events": [{"destroyed": kind or "any", "cause": "battle", "dealt_by": "self"}]
        },
        "<kind> sent to the gy this turn": lambda kind: {"events": [{"sent": kind or "any"}]},
        "<kind> you <summon method> summoned this turn": lambda kind, how: {
            "events": [{"summoned": kind or "any", "how": how, "by": "you"}]
        },
        "{time|times} you took <damage> this turn": lambda cause: {"events": [{"damaged": "you", **cause}]},
        "attack declared this turn": {"events": [{"attack": "any"}]},
        "[of] their banished <kind>": lambda kind: _count(kind, {"in": "banished", "of": "?their"}),
        "[of] your opponent's <kind> that {has|have} been banished": lambda kind: _count(
            kind, {"in": "banished", "of": "opponent"}
        ),
        "monster type {<location>|<present place>}": lambda where: _count(
            {"is": ["monster"], "not": {"is": ["face-down"]}, "different": "type"}, where
        ),
        "card type ( monster , spell , [or|and] trap ) <location>": lambda where: (
            _count({"different": "kind"}, where) if where["in"] == "graveyard" else None
        ),
        "your opponent's unused spell & trap zones": {"free_spell_zones": "opponent"},
        "your opponent's unused main monster zones": {"free_zones": "opponent"},
        "<counter> it has": lambda counter: {"counters": "?it", "counter": counter},
        "different original <counted trait> {among|of} [the] {<counted cards>|<used materials>}": lambda trait, cards: (
            _count(cards, {"not": {"is": ["face-down"]}, "different": f"original_{trait}"})
        ),
    }
)
PARTS["plain value"].add_all(
    {
        "the {combined|total} <card value> of [the|all|any|the 2] <used materials>": _of_materials,
        "the <card value> of the <used materials>": _of_materials,
        "the number detached": {"count": "?done detach"},
        "the number removed": {"amount": "last"},
        "the highest <stat> among [the|all] <counted cards> [( your choice , if tied )]": _greatest,
        "the highest <stat> on the field [( your choice , if tied )]": lambda stat: _greatest(
            stat, {"is": ["monster"], "in": "field"}
        ),
        "the highest original atk among <referent> [( your choice , if tied )]": lambda cards: {
            "greatest": cards,
            "stat": "original_atk",
        },
        "the [combined|total] [original] atk of <own equips>": lambda cards: {"printed_atk": cards},
        "the lp you paid [to activate this effect]|the amount paid": {"amount": "last"},
        "the number of <possessor> link rating": lambda cards: {"rating": cards},
        "the {total|combined} <card value> <referent> had [on the field]": _as_they_were,
        "the <card value> <done card> had in the hand": stat_of,
        "{its|this card's} number of materials": {"count": {"among": "its materials"}},
        "the combined number of <tally>": same,
        "the difference in {lp|lps}": LP_GAP,
        "the difference between <tally> and your opponent's": _margin,
        "the amount of [battle] damage {you took|inflicted|taken}": {"amount": "?damage"},
    }
)
PARTS["for each"].add("<per so much>", same)
PARTS["for each"].add(
    "for every <n> [points] difference between your lp and your opponent's",
    lambda n: {**LP_GAP, "per": n},
)
