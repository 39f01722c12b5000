"""Cards that a player picks: how many, what they are, and where. The words may be scattered over a whole clause.

A draft is a selector so far. Its keys that start with "?" note what the words have asked for or left open, and
`completed` checks them.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import either, is_in_play, wherever_it_lies
from judge.reader.grammar.objects import CARDS, PICK, narrowed
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, placed, single, without

THAT_MANY: Piece = {"count": "?last"}
_DRAFT, _UNCOUNTED, _AS_MANY, _POSSIBLE = "?draft", "?uncounted", "?as many", "?as possible"
SIZE, _PER, _SOME = "?size", "?for each", "?at least one"
_ONE, _SEVERAL, _YOURS, _APART = "?one", "?several", "?yours", "?counted apart"


def completed(*pieces: Piece | None) -> Piece | None:
    """The selector, if the words leave nothing open and agree with its count."""
    draft = merged(*pieces)
    if draft is None or (_AS_MANY in draft) != (_POSSIBLE in draft) or (_YOURS in draft and "in" not in draft):
        return None
    if _UNCOUNTED in draft and "count" not in draft:
        if "total" not in draft:
            return None
        draft = {**draft, "count": "any"}
    if draft.get("count") == "any" and draft.keys() & {"total", "one_each"}:
        draft = {**draft, "count": {"min": 1}}
    count = draft.get("count", 1)
    if _SOME in draft and count not in ("any", {"min": 1}):
        return None
    if (_ONE in draft and count != 1) or (_SEVERAL in draft and count in (1, "all")):
        return None
    if draft.get(SIZE, count) != count:
        return None
    if draft.get("in") == "extra" and "face-down" in draft.get("is", ()):
        # A card in the Extra Deck is not Set.
        words = [word for word in draft["is"] if word != "face-down"]
        draft = merged(without(draft, "is"), {"is": words} if words else None, {"not": {"is": ["face-up"]}}) or {}
    if "among" in draft:
        # Without a count, it would stand for all of those cards.
        return {key: value for key, value in {"count": 1, **draft}.items() if key[0] != "?"}
    return wherever_it_lies(
        {key: value for key, value in draft.items() if key[0] != "?" and (key, value) != ("count", 1)}
    )


def gathered(cards: Any, *trail: Piece | None) -> Any:
    """What `moved` read, with the words that stood apart from it."""
    if (words := merged(*trail)) is None:
        return None
    if isinstance(cards, dict) and _DRAFT in cards and _PER in words:
        draft = merged(cards, without(words, "count", _PER))
        return (counted := draft and _apiece(draft, words["count"])) and placed(completed(counted))
    if isinstance(cards, dict) and _DRAFT in cards:
        return placed(completed(cards, words))
    if not words:
        return cards
    if isinstance(cards, list):
        # An exception by name is meant for whichever group the name could fit.
        by_name = words.keys() == {"not"} and words["not"].keys() == {"name"}
        groups = [narrowed(each, words) for each in cards] if by_name else [None]
        return None if None in groups else groups
    return None if any(key.startswith("?") or key in ("count", "total") for key in words) else narrowed(cards, words)


Part("that many").add_all(
    {
        "[exactly] that many|[exactly] that number of|{an equal|the same} number of": {"count": THAT_MANY},
        "up to {that many|the same number of|an equal number of}|an equal or lower number of": {
            "count": {"up_to": THAT_MANY}
        },
    }
)
Part("how many picked").add_all(
    {
        "<quantity>": lambda count: count or {"count": 1},
        "<that many>": same,
        "1 more": {"count": 1},
        "as many": {"count": "all", _AS_MANY: True},
        "a number of": {_UNCOUNTED: True},
    }
)
Part("whose cards").add_all({"your": "you", "your opponent's": "opponent"})
Part("before banished").add_all({"other": {"except": "?other"}, "face-down": {"is": ["face-down"]}})
Part("picked kinds").add_all(
    {
        "<kind>": same,
        "random <kind>": lambda kind: {**kind, "random": True},
        "copies of <name>": lambda name: {"name": name},
        "banished <kind>": lambda kind: {**kind, "in": "banished", "of": "either"},
        "<whose cards> [<before banished>] banished <kind>": lambda owner, word, kind: merged(
            word, kind, {"in": "banished", "of": owner}
        ),
    }
)
Part("owned kinds").add_all(
    {
        "<whose cards> [<before banished>] banished <kinds>": lambda owner, word, kind: merged(
            word, kind, {"in": "banished", "of": owner}
        ),
        "your <kind>": lambda kind: {**kind, "of": "you", _YOURS: True},
    }
)


def _headed(count: Piece | None, kind: Piece) -> Piece | None:
    return merged(count or {_UNCOUNTED: True}, kind, {_DRAFT: True})


Part("head").add_all(
    {
        "[<how many picked>] <picked kinds>": _headed,
        "<how many picked> of <owned kinds>": _headed,
        "any number of your <kind>": lambda kind: _headed({"count": "any", "of": "you", _YOURS: True}, kind),
    }
)

Part("option").add_all(
    {
        "<sort>": same,
        "<sort> {, <exception>|( <exception> )|except <bare exception>}": merged,
    }
)
Part("bare exception").add("<names>", lambda names: {"not": {"name": names}})
Part("next option").add(", 1 <option>", same)


def _one_of(first: Piece, more: list[Piece], last: Piece) -> Piece | None:
    options = [first, *more, last]
    return None if any("in" in each for each in options) else _headed({"count": 1, _APART: True}, either(*options))


Part("head of several kinds").add_all(
    {
        "[either] 1 <option> <next option*> [,] or 1 <sort>": _one_of,
        "[<how many picked>] <alternatives>": _headed,
        "<how many picked> of your <alternatives>": lambda count, kinds: _headed(
            count, {**kinds, "of": "you", _YOURS: True}
        ),
    }
)


def _yours_in(places: list[str]) -> Piece | None:
    return {"in": single(places), "of": "you"} if len(set(places)) == len(places) else None


Part("whereabouts").add_all(
    {
        "<location>": same,
        ", {from|in} <holding> [,]": same,
        "<banished or in> [,]": lambda places: {"in": places, "of": "you", "?said yours": True},
        "[,] that {is|are} banished [,] {or|and/or} in {either gy|the gys}": {
            "in": ["graveyard", "banished"],
            "of": "either",
        },
        "from your <zones> [,] or that is banished": lambda zones: _yours_in([*zones, "banished"]),
        ", you control": {"in": "field", "of": "you"},
        "they control": {"in": "field", "of": "?their"},
        "{from|in|on} their <zones>": lambda zones: {"in": single(zones), "of": "?their"},
    }
)

Part("totalled").add_all({"{level|levels}": "level", "atk": "atk", "def": "def", "link ratings": "rating"})
Part("total bounds").add_all(
    {
        "{equal|equals|is|are} [exactly] <n>|exactly {equal|equals} <n>": lambda n: {"min": n, "max": n},
        "{equal|equals} [exactly] <value>|exactly {equal|equals} <value>": lambda n: {"min": n, "max": n},
        "{equal|equals|is|are} <n> or less": lambda n: {"max": n},
        "{is|are} less than or equal to <value>": lambda n: {"max": n},
        "{equal|equals|is|are} <n> or more": lambda n: {"min": n, "none_spare": True},
        "{equal or exceed|equals or exceeds} {<n>|<value>}": lambda n: {"min": n, "none_spare": True},
    }
)


def _adding_up(stat: str, bounds: Piece) -> Piece:
    """Only a monster that has the value can count towards it."""
    having = {"any": [{stat: {"min": 0 if stat in ("atk", "def") else 1}}]}
    return {"total": {"stat": stat, **bounds}, **having}


Part("particular").add_all(
    {
        "<tail>": same,
        "[,] <kinship>": lambda group: {**group, _SEVERAL: True},
        "with <stat test> and different <traits>": lambda test, trait: (
            None if trait == "level" else merged(test, {"different": trait, _SEVERAL: True})
        ),
        "[,] {<bare likeness>|<likeness to any>}": lambda likeness: {**likeness, _ONE: True},
        "[,] whose {total|combined} <totalled> <total bounds>": _adding_up,
        "as possible": {_POSSIBLE: True},
        "[,] of your choice": {},
        "( min . 1 )": {_SOME: True},
    }
)
Part("particular or place").add_all({"<particular>": same, "<whereabouts>": same})


def _per(size: int, number: Piece) -> Piece | None:
    return None if number.keys() & {"divided_by", "plus", "minus"} else merged(number, {"per": size})


Part("per so much").add_all(
    {
        "for every <n> <card value> of <measured>": lambda size, stat, cards: (
            _per(size, {stat: cards}) if "/" not in stat else None
        ),
        "for every <n> [points of] [battle] damage you {took|inflicted} [from that battle]": lambda size: _per(
            size, {"amount": "?damage"}
        ),
    }
)
Part("per so many").add_all({"for every <n> <tally>": _per, "<per so much>": same})
Part("closing").add_all(
    {
        "[,] up to <value>": lambda n: {"count": {"up_to": n}},
        "[,] equal to <value>": lambda n: {"count": n},
        "for each <tally>": lambda n: {"count": n, _PER: True},
        "<per so many>": lambda n: {"count": n, _PER: True},
        "[,] including {a|an|at least 1|1} <included> [, <exception>]": lambda kind, exception: merged(
            {"including": kind, _SEVERAL: True}, exception
        ),
    }
)
"""Words after which nothing more can be said of the cards, since it might be said of those that they name."""
Part("included").add_all(
    {"<sort>": same, "<alternatives>": same, "<sort> you control": lambda kind: {**kind, "of": "you"}}
)


def _draft(head: Piece, *words: Any) -> Piece | None:
    draft = merged(head, *(piece for each in words for piece in (each if isinstance(each, list) else [each])))
    # A banished card is "yours" only where the words say so.
    return None if draft is None or ("?said yours" in draft and _YOURS not in draft) else draft


def _of_several_kinds(head: Piece, before: Piece | None, where: Piece | None, after: list[Piece]) -> Piece | None:
    """Words straight after the last kind may be its own. After the place they go with every monster,
    unless each kind has a count of its own."""
    plain = all(each.keys() <= {"not", "except"} or any(key.startswith("?") for key in each) for each in after)
    if after and not (where and (plain or ("monster" in head.get("is", ()) and _APART not in head))):
        return None
    return _draft(head, before, where, after)


Part("for every kind").add_all(
    {
        "{, <exception> [,]|( <exception> )}": lambda words: words if "name" in words.get("not", {"name": 0}) else None,
        "[,] <kinship>": lambda group: {**group, _SEVERAL: True},
        "as possible": {_POSSIBLE: True},
    }
)
Part("draft").add_all(
    {
        "<head> <particular or place*>": _draft,
        "<head of several kinds> [<for every kind>] [<whereabouts>] <particular*>": _of_several_kinds,
        "<head of several kinds> <whereabouts> , <quality> <particular*>": lambda head, where, quality, more: (
            _draft(head, where, quality, more) if "monster" in head.get("is", ()) and "is" not in quality else None
        ),
    }
)


def _apiece(draft: Piece, tally: Piece) -> Piece | None:
    """ "1 card for each ...". Words on the place of the cards would have to come first."""
    count = draft.get("count")
    if "in" not in draft or count not in (1, {"up_to": 1}) or _APART in draft:
        return None
    return {**draft, "count": tally if count == 1 else {"up_to": tally}}


def _closed(draft: Piece, closing: Piece | None) -> Piece | None:
    """In "any number of ..., up to N", the bound replaces the count."""
    if closing and _PER in closing:
        return _apiece(draft, closing["count"])
    if closing and draft.get("count") == "any" and "up_to" in closing.get("count", ()):
        draft = without(draft, "count")
    return merged(draft, closing)


def _is_theirs_on_the_field(draft: Piece) -> bool:
    return (draft.get("in"), draft.get("of")) == ("field", "?their")


Part("closed draft").add("<draft> [<closing>]", _closed)
# A procedure has its own meaning for "they control".
PICK.add("<closed draft>", lambda draft: None if _is_theirs_on_the_field(draft) else completed(draft))
CARDS.add("<closed draft>", lambda draft: gathered(draft) if _is_theirs_on_the_field(draft) else None)


@CARDS.phrase("<pick>")
def _in_play(cards: Piece) -> Piece | None:
    """ "All face-up monsters", and any in a battle position, can only be on the field."""
    if cards.keys() & {"in", "among"}:
        return None
    words = {*cards.get("is", ())}
    in_position = bool(words & {"attack position", "defense position"})
    shown = "monster" in words and (in_position or "summoned" in cards or "face-up" in words)
    every = shown and cards.get("count") == "all"
    return cards if every or (in_position and "of" not in cards) or is_in_play(cards) else None


Part("moved").add_all({"<cards>": same, "<closed draft>": same})
"""The object of a verb that has a destination. `gathered` finishes it."""
Part("origin of cards").add("from <holding>", same)
Part("later particular").add_all({"<particular>": same, "[,] <origin of cards>": same})
Part("trail").add_all(
    {
        "<later particular> <later particular*> [<closing>]": lambda first, more, last: merged(first, *more, last),
        "<closing>": same,
    }
)
