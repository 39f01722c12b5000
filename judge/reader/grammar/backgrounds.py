"""Qualities that tell a card's past: what it was Summoned with, and the event that brought it to its place."""

from __future__ import annotations

from judge.reader.grammar.events import pattern
from judge.reader.grammar.filters import QUALITY
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, without

_SPENDING = ("destroyed", "sent", "discarded", "banished", "tributed", "used_as_material")
_NAMESAKE: Piece = {"such_that": {"exists": {"among": "holder", "made_with": {"same_name_as": "holder"}}}}


def _only(kind: Piece) -> Piece:
    return {"made_of": {"min": 1, "only": kind}}


Part("ingredient").add("<sort>", lambda kind: None if kind.keys() & {"in", "except", "among", "same_name_as"} else kind)
Part("ingredients").add_all(
    {
        "{a|an} <ingredient>": lambda kind: {"made_with": kind},
        "<names>": lambda names: {"made_with": {"name": names}},
        "this card": {"made_with": {"among": "self"}},
        "a monster with its same name": _NAMESAKE,
        "only <ingredient>": _only,
        "{<n> or more|at least <n>} <ingredient>": lambda n, kind: {"made_of": {"min": n, "such": kind}},
        "at least <n> attributes of monsters": lambda n: {"made_of": {"min": n, "different": "attribute"}},
        "{<n> or more|at least <n>} [fusion|synchro|link] materials": lambda n: {"made_of": {"min": n}},
    }
)
Part("making").add_all(
    {
        "<summon method> summoned [by] using <ingredients> [as [a|an] [fusion|synchro|link] {material|materials}]": (
            lambda how, cards: None if how in ("normal", "special", "flip") else merged({"summoned": how}, cards)
        ),
        "xyz summoned this turn by using {a|an} <ingredient> as material": lambda kind: {
            "is": ["arrived this turn", "never turned face-down"],
            "summoned": "xyz",
            "made_of": {"min": 1, "such": kind},
        },
        "{tribute|normal} summoned by tributing <ingredients>": lambda cards: merged({"summoned": "tribute"}, cards),
    }
)
"""Each means a selector."""


def _came_by(fates: list[Piece], this_turn: bool | None) -> Piece | None:
    """A Summon is asked of the history only where no plainer word has it."""
    events = [pattern({}, without(fate, "to", "owner")) for fate in fates]
    summons = [fate for fate in fates if fate["event"] == "summoned"]
    if summons and (summons != fates or not all("source" in fate for fate in fates)):
        return None
    if None in events or not (summons or all(fate["event"] in _SPENDING for fate in fates)):
        return None
    where = merged(*(given(in_=fate.get("to"), owned_by=fate.get("owner")) for fate in fates))
    if where is None:
        return None
    return merged(given(is_=this_turn and ["arrived this turn"]), {"came_by": events}, _whose_place(where))


def _whose_place(where: Piece) -> Piece:
    """A card lies in its owner's Graveyard."""
    if "in" not in where:
        return where
    return {"in": where["in"]} | given(of=where.get("owned_by"))


def _sent_there(*words: Piece | None) -> list[Piece] | None:
    fate = merged({"event": "sent"}, *words)
    return [fate] if fate else None


Part("fate there").add_all(
    {
        "<fate>": same,
        "destroyed [<cause>] and sent there": lambda causes: [
            {"event": "destroyed", **cause} for cause in causes or [{}]
        ],
        "sent there <origin>": _sent_there,
        "sent there <spent>": _sent_there,
        "sent there <cause>": lambda causes: [{"event": "sent", **cause} for cause in causes],
    }
)


def _summoned(how: Piece, zones: list[str] | None, this_turn: bool | None) -> Piece | None:
    """Only what `qualities` leaves: several ways, or several places."""
    ways = listed(how.get("how"))
    if not ways or ("flip" in ways and (zones or this_turn)):
        return None
    if len(ways) == 1 and not (zones and this_turn):
        return None
    return {"summoned": how["how"], **given(summoned_from=zones, is_=this_turn and ["arrived this turn"])}


Part("past deed").add_all(
    {
        "battled": {"battled": "holder"},
        "destroyed a monster by battle": {"destroyed": "any", "cause": "battle", "dealt_by": "holder"},
        "activated {its|their} {effect|effects} on the field": {"activated": {"card": "holder", "from": "field"}},
    }
)
QUALITY.add_all(
    {
        "that {was|were} <making>": same,
        "[that was|that were] summoned this turn": {"is": ["summoned this turn"]},
        "that {was|were} not summoned this turn": {"not": {"is": ["summoned this turn"]}},
        "that [has|have] <past deed> this turn": lambda event: {"such_that": {"happened": [event]}},
        "that {was|were} <fate there> [=[during] this turn]": _came_by,
        "that {was|were} <summoned> [from the <zones>] [=this turn]": _summoned,
        "that {was|were} special summoned from the main or extra deck"
        "|[that was|that were] special summoned from the deck/extra deck": {
            "summoned": "special",
            "summoned_from": ["deck", "extra"],
        },
    }
)
