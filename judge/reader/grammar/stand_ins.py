"""Further materials for a Fusion Summon, and cards that stand in for materials or Tributes."""

from __future__ import annotations

from judge.reader.grammar.continuous import CONTINUOUS
from judge.reader.grammar.qualifiers import CARD_FACT
from judge.reader.grammar.resolutions import RESOLUTION
from judge.reader.parsing import Part
from judge.reader.specs import Piece, given, merged, placed, points_back

_ANYWHERE_USED = ["field", "hand", "graveyard"]


def _source(most: int | None, cards: Piece, fate: str | None = None) -> Piece | None:
    where = placed(cards)
    if where is None or "monster" not in where.get("is", ()) or "count" in where:
        return None
    return {"cards": where, **given(up_to=most, goes_to=fate)}


Part("further source").add_all(
    {
        "[also] use [[up to] <n>] <description> <as material>": lambda most, cards, _: _source(most, cards),
        "[also] banish [[up to] <n>] <description> <as material>": lambda most, cards, _: _source(
            most, cards, "banished"
        ),
    }
)
Part("further proviso").add_all(
    {
        "<conditions>": lambda frame: {"if": frame["if"]} if frame.keys() == {"if"} else None,
        "summoning {a|an} <sort> this way": lambda kind: {"monster": kind},
        "you use {your|a|an} <description> [<as material>]": lambda kind, _: {"beside": {"any": [kind]}},
    }
)


def _also_using(proviso: Piece, *sources: Piece) -> list[Piece] | None:
    entries = [merged(source, proviso) for source in sources]
    if points_back(entries):
        return None
    return [{"amends": {"beside": ("summon", {"also_using": entries})}}]


RESOLUTION.add("if <further proviso> , you can <further source>", _also_using)
RESOLUTION.add(
    "if <further proviso> , you can use up to 1 monster each from your <zone> and <zone> <as material>",
    lambda proviso, one, other, _: _also_using(
        proviso, *({"cards": {"is": ["monster"], "in": zone, "of": "you"}, "up_to": 1} for zone in (one, other))
    ),
)


def _of_this_card(word: str, monster: Piece, places: list[str]) -> Piece:
    return {"kind": "continuous", "from": places, "apply": [{word: monster, "to": "self"}]}


Part("others must be right").add(
    ", but the other {materials|material(s)|fusion material(s)|fusion material monster(s)} must be correct", True
)
Part("standing in").add_all(
    {
        "this card [in your hand , field , or gy]": _ANYWHERE_USED,
        "this card {on the field|you control}": ["field"],
    }
)
Part("listing monster").add_all(
    {"the fusion monster card": {"is": ["Fusion"]}, "{a|an} <kind>": lambda kind: kind if "archetype" in kind else None}
)
CONTINUOUS.add_all(
    {
        "you can substitute this card for any 1 {fusion material|fusion-material} monster [<others must be right>]": (
            lambda _: _of_this_card("substitute_for", {"is": ["Fusion"]}, _ANYWHERE_USED)
        ),
        "<standing in> can be used as a substitute for any 1 fusion material"
        " {whose name is [specifically] {listed|mentioned}|mentioned by name}"
        " on <listing monster> <others must be right>": (
            lambda places, monster, _: _of_this_card("substitute_for", monster, places)
        ),
        "[this card] can be treated as 2 materials for the xyz summon of {a|an} <sort>"
        " that requires 3 or more materials": (
            lambda monster: _of_this_card("double_material_for", monster, ["field"])
        ),
    }
)
# The engine asks this of every substitute.
CARD_FACT.add(
    "when you do this , the other {fusion material|fusion-material} monster(s) must be the correct one(s)", lambda: {}
)
CONTINUOUS.add(
    "if you ritual summon exactly 1 <description> with a card effect that requires use of monsters ,"
    " this card [=you control] can be used as the entire {tribute|requirement}",
    lambda monster, on_field: _of_this_card("whole_tribute_for", monster, ["field"] if on_field else _ANYWHERE_USED),
)


@CONTINUOUS.phrase("you can normal summon <sort> for 1 less tribute")
def _one_less(kind: Piece) -> Piece:
    cards = {**kind, "in": "hand", "of": "you"}
    ways = [{"tributes_needed": usual - 1, "in_place_of": usual, "to": cards} for usual in (1, 2)]
    return {"kind": "continuous", "apply": ways}
