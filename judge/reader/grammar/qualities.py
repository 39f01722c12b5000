"""What is said of a card after its noun: "with 1500 or less ATK", "that mentions ...". Each means a selector."""

from __future__ import annotations

from judge.reader.grammar.filters import QUALITY, STAT_TEST, either, equipped_with, one_of_the_words, or_mentioning
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, listed, merged

Part("stat").add_all({"atk": "atk", "def": "def", "original atk": "original_atk", "original def": "original_def"})
Part("measure").add_all({"<stat>": same, "rank": "rank", "link rating": "rating"})
PARTS["measure"].add_all({"{level|levels}": "level", "original {level|levels}": "original_level"})
Part("comparison").add_all(
    {
        "{less|lower} than or equal to|equal to or {less|lower} than": ("max", 0),
        "{greater|higher|more} than or equal to|equal to or {greater|higher|more} than": ("min", 0),
        "{less|lower} than": ("max", -1),
        "{greater|higher|more} than": ("min", 1),
    }
)
Part("less or more").add_all(
    {
        "{less|lower}": ("max", -1),
        "{more|higher|greater}": ("min", 1),
        "equal or {less|lower}": ("max", 0),
        "equal or {more|higher}": ("min", 0),
    }
)
Part("compared card").add_all(
    {"<referent>": same, "this face-up card": "self", "<possessor>": lambda cards: None if cards == "?it" else cards}
)


def value_of(measure: str, cards: object) -> Piece:
    return {"printed_level" if measure == "original_level" else measure: cards}


def against(stat: str, comparison: tuple[str, int], number: Piece) -> Piece | None:
    bound, margin = comparison
    if margin and "plus" in number:
        return None
    return {stat: {bound: {**number, "plus": margin} if margin else number}}


def _whose(stat: str, comparison: tuple[str, int], number: Piece) -> Piece | None:
    """In "whose ATK is higher than its original ATK", both values are the card's own. "Its DEF" could be another's."""
    if "?it" not in number.values() or stat in number:
        return against(stat, comparison, number)
    original = value_of(f"original_{stat}", "holder")
    own = against(stat, comparison, original) if number.keys() == original.keys() else None
    return own and {stat: {"min": 0}, "such_that": {"number": value_of(stat, "holder"), **own[stat]}}


STAT_TEST.add_all(
    {
        "<bounds> <stat>": lambda bounds, stat: {stat: bounds},
        "<n> atk/def": lambda value: {"atk": value, "def": value},
        "{a|an} <measure> of <bounds>": lambda stat, bounds: {stat: bounds},
        "<bounds> atk or def": lambda bounds: {"any": [{"atk": bounds}, {"def": bounds}]},
        "{less|fewer} than <n> <stat>": lambda n, stat: {stat: {"max": n - 1}},
        "more than <n> <stat>": lambda n, stat: {stat: {"min": n + 1}},
        "[a|an] <measure> <comparison> <compared card>": lambda stat, how, cards: against(
            stat, how, value_of(stat, cards)
        ),
        "[a|an] <measure> <comparison> <value>": against,
        "[a|an] <measure> equal to <value>": lambda stat, value: {stat: value},
        "<bounds> original atk or def": lambda bounds: {"any": [{"original_atk": bounds}, {"original_def": bounds}]},
        "[a|an] <less or more> <measure> than <value>": lambda how, stat, value: against(stat, how, value),
        "<n> or {less|lower} atk/def": lambda n: {"atk": {"max": n}, "def": {"max": n}},
        "<n> atk and/or def": lambda n: {"any": [{"atk": n}, {"def": n}]},
        "<n> original {atk/def|atk & def}": lambda n: {"original_atk": n, "original_def": n},
        "{a|an} original atk or def of <bounds>": lambda n: {"any": [{"original_atk": n}, {"original_def": n}]},
        "{a|an} <stat> of <n> points or {less|lower}": lambda stat, n: {stat: {"max": n}},
        "a level {from <n> to <n>}": lambda least, most: {"level": {"min": least, "max": most}},
        "<n> atk and <n> def [,] {or|and/or} <n> atk and <n> def": lambda *n: {
            "any": [{"atk": n[0], "def": n[1]}, {"atk": n[2], "def": n[3]}]
        },
        "a level": {"level": {"min": 1}},
        "[a|an] {material|materials|material(s)}": {"has_material": {}},
        "no {material|materials}": {"not": {"has_material": {}}},
        "[a|an] <counter> [on it|on them]": lambda counter: {"has_counter": counter},
    }
)


def _summoned_this_turn(how: str) -> Piece | None:
    """A Flip Summoned monster does not arrive."""
    return None if how == "flip" else {"summoned": how, "is": ["arrived this turn"]}


def _mentioning(names: str | list[str]) -> Piece | None:
    """Quoted words such as "Union monster" are no card's name."""
    return None if any(name.endswith(" monster") for name in listed(names)) else {"mentions": names}


Part("state word").add_all({"linked": "linked", "co-linked": "co-linked"})
QUALITY.add_all(
    {
        "{with|that has|that have} <stat test>": same,
        "whose [current] <measure> {is|are} <bounds>": lambda stat, bounds: {stat: bounds},
        "whose [current] <measure> {is|are} <comparison> <value>": _whose,
        "whose [current] <measure> {is|are} <comparison> <compared card>": lambda stat, how, cards: against(
            stat, how, value_of(stat, cards)
        ),
        "whose [current] <measure> {equals or exceeds|equal or exceed} <value>": lambda stat, n: {stat: {"min": n}},
        "whose [current] <measure> {equals|equal|exactly equals|is equal to|is the same as} <value>": (
            lambda stat, value: None if value == {"def": "?it"} else {stat: value}
        ),
        "whose [current] <measure> {equals|is equal to|is the same as} <possessor>": lambda stat, cards: (
            None if cards == "?it" else {stat: value_of(stat, cards)}
        ),
        "whose atk equals {its|their} [own] def": {"atk_equals_def": True},
        "that {mentions|mention} <names> [in {its|their} text]": _mentioning,
        "that {has|have} <names> in {its|their} text": _mentioning,
        "that [specifically] {lists|list} [the card] <names> in {its|their} text": _mentioning,
        "that {mentions|mention} all of <name> , <name> , and <name>": lambda first, second, third: {
            "mentions": first,
            "not": {"any": [{"not": {"mentions": second}}, {"not": {"mentions": third}}]},
        },
        "that {is|are} {[either] <name> or {mentions|mention} it|<name> , or {mentions|mention} it [,]}": lambda name: {
            "any": [{"name": name}, {"mentions": name}]
        },
        "that {is|are} <name> or [a|an|{is|are} {a|an}] <kind> that {mentions|mention} it": (
            lambda name, kind: or_mentioning({"name": name}, kind)
        ),
        "that {is|are} <attribute> <next attribute*> <or> <attribute>": one_of_the_words,
        "that {is|are} <type> <next type*> <or> <type>": one_of_the_words,
        "that {is|are} [all|either] [a|an] <kind> <or> [a|an] <kind>": lambda one, _, other: (
            either(one, other) if one and other and not {"name"} >= (one | other).keys() else None
        ),
        "that {mentions|mention} <names> [,] or {is a|is an|are} <kind>": lambda names, kind: {
            "any": [{"mentions": names}, kind]
        },
        "that {is an|are} equip {card|cards}": {"is": ["equipped"]},
        "that {is|are} not <state word>": lambda word: {"not": {"is": [word]}},
        "{with|that has} the highest atk on the field ( even if [it's] tied )": {
            "is": ["face-up"],
            "atk": {"min": {"greatest": {"is": ["face-up", "monster"]}, "stat": "atk"}},
        },
        "that {is|are} [being] treated as {an effect monster|effect monsters} [and has gained its effects]": {
            "is": ["summoned again"]
        },
        "without a level": {"not": {"level": {"min": 1}}},
        "that {is|are} <name> or {mentions|mention} <names>": lambda name, names: {
            "any": [{"name": name}, {"mentions": names}]
        },
        "without <counter>": lambda counter: {"not": {"has_counter": counter}},
        "that cannot be normal summoned/set and {mentions|mention} <names>": lambda names: {
            "not": {"is": ["normal summonable"]},
            "mentions": names,
        },
        "that {was|were} normal summoned/set": {"summoned": "normal"},
        "[that was|that were] special summoned from the <zone> or <zone>": lambda *zones: {
            "summoned": "special",
            "summoned_from": list(zones),
        },
        "[that is|that are] owned by you|[that] you own": {"owned_by": "you"},
        "[that is|that are] equipped to {a|an} <adjective> <adjective*> monster": lambda first, more: (
            (host := merged(first, *more, {"is": ["monster"]})) and {"equipped_to": host, "in": "field"}
        ),
        "[that is|that are] equipped to <referent>": lambda cards: (
            None if cards == "?it" else {"equipped_to": cards, "in": "field"}
        ),
        "that {mentions|mention|lists|list} <name> as [a] [fusion] material [monster]": lambda name: {
            "lists_material": name
        },
        "that {is|are} not {a|an} <kind>": lambda kind: {"not": kind},
        "that cannot be normal {summoned/set|summoned or set}": {"not": {"is": ["normal summonable"]}},
        "[that was|that were|that is|that are] special summoned from the <zone>": lambda zone: {
            "summoned": "special",
            "summoned_from": zone,
        },
        "[that was|that were] <summon method> summoned this turn": _summoned_this_turn,
        "that {was|were} sent there this turn": {"is": ["sent this turn"]},
        "[that is|that are] equipped to a monster": {"equipped_to": {"is": ["monster"]}, "in": "field"},
        "equipped with this card": {"equipped_with": "self", "in": "field"},
        "[that is|that are] equipped with {a|an} <kind>": equipped_with,
        # With a second reading, a word on the Equip Card is not mistaken for one on its monster.
        "[that is|that are] equipped with {a|an} <kind> <quality>": lambda *words: equipped_with(merged(*words)),
        "equipped with <name>": lambda name: {"equipped_with": {"name": name}},
        "[that is|that are] owned by your opponent": {"owned_by": "opponent"},
        "that you can place a <counter> on": lambda counter: {"holds": counter},
        "other than this card": {"except": "self"},
        "( <adjective> )": lambda word: word if "/" in word.get("is", [""])[0] else None,
        "that {is|are} not that monster": {"except": "?that"},
        "whose atk does not equal {its|their} own def": {"def": {"min": 0}, "not": {"atk_equals_def": True}},
        "whose combined {atk & def|atk/def} {equal|equals|is} <n>": lambda n: {
            "def": {"min": 0},
            "such_that": {"number": {"atk": "holder", "plus": {"def": "holder"}}, "min": n, "max": n},
        },
        "other than <excepted>": lambda cards: {"not": cards},
        "in [face-up] attack position": {"is": ["attack position"]},
        "in defense position": {"is": ["defense position"]},
        "in face-up defense position": {"is": ["face-up", "defense position"]},
        "in face-down defense position": {"is": ["face-down", "defense position"]},
        "with <stat test> and <stat test>": merged,
        "that can be normal summoned/set": {"is": ["normal summonable"]},
        "that {was|were} <summon method> summoned": lambda how: {"summoned": how},
        "[that] this card points to": {"pointed_to_by": "self", "in": "field"},
        "in this card's column|in the same column as this card": {"in_column_of": "self", "in": "field"},
    }
)
