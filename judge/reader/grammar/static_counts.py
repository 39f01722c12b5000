"""The counts, values and provisos that continuous effects are fond of."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import continuous, predicates  # noqa: F401
from judge.reader.grammar.conditions import CONDITION, compared, this_card
from judge.reader.grammar.numbers import times
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged, placed, without

_EQUIPPED_BY_IT = {"among": "cards it equipped"}
_SHOWN_EQUIPS = {**_EQUIPPED_BY_IT, "is": ["face-up"]}
"""A monster that was equipped face-down shows no values."""

Part("both places").add_all(
    {
        "{in|on} your field and [in your] gy|you control {and|or is|or are} in your gy": "you",
        "your opponent controls {and|or is|or are} in their gy|on your opponent's field and in their gy": "opponent",
        "on the field and in {the gys|either gy|both gys}": "either",
    }
)


def _in_both(kind: Piece, player: str) -> Piece:
    return {"count": {**kind, "in": ["field", "graveyard"], "of": player}}


def _of_two_kinds(one: Piece, other: Piece) -> Piece | None:
    """A card of both kinds counts once."""
    where: Piece = {key: other[key] for key in ("in", "of") if key in other}
    kind = without(other, "in", "of")
    if one.keys() == {"name"} and "archetype" in kind:
        # In 'each "A" and "B" monster', the noun goes with both.
        one = {**kind, "archetype": one["name"]}
    cards = placed({"any": [one, kind], **where})
    return cards and {"count": cards} if kind.keys() <= {"is", "archetype", "name"} else None


Part("its summon").add(
    "[as [fusion|synchro|link] material] for {its|this card's} [fusion|synchro|link|xyz] summon"
    "|as [fusion|synchro|link] material for this card",
    True,
)
PARTS["tally"].add_all(
    {
        "<kind> <both places>": _in_both,
        "<kind> and <description>": _of_two_kinds,
        "{material|materials} this card has": {"count": {"among": "its materials"}},
    }
)
PARTS["for each"].add("for every <tally>", same)

Part("own equips").add(
    "{the|that} {monster|monsters|monster(s)} equipped [to it|to this card] by {this|its} effect|that equipped monster",
    _SHOWN_EQUIPS,
)
Part("summed").add("[combined|total] [=original] <stats>", lambda original, stats: (original, stats))


def _as_much_as(sign: int, stats: list[str], half: bool | None, summed: tuple[Any, list[str]], cards: Piece) -> Any:
    """A card that is not in a Monster Zone has its printed values."""
    theirs = summed[1] if summed[1] == stats else summed[1] * len(stats)
    if len(theirs) != len(stats):
        return None
    halving = {"divided_by": 2} if half else {}
    return {stat: times({f"printed_{of}": cards, **halving}, sign) for stat, of in zip(stats, theirs, strict=True)}


Part("held cards").add_all(
    {
        "<own equips>": same,
        "all <kind> attached to it [as material|as materials]": lambda kind: {**kind, "among": "its materials"},
    }
)
PARTS["static"].add(
    "[this card] <gains> <stats> equal to [=half] the <summed> of <held cards>",
    lambda *words: (change := _as_much_as(*words)) and {**change, "to": "self"},
)


Part("equipment").add_all(
    {
        "{a|an} equip card": {"if": [{"exists": "its equip cards"}], "about": ["self"]},
        "a monster by this effect": {"if": [{"exists": _EQUIPPED_BY_IT}], "about": ["self"]},
        "{a|an} <adjective> equip spell [card]": lambda word: this_card(
            equipped_with=merged(word, {"is": ["Equip", "spell"]})
        ),
        "<name>": lambda name: this_card(equipped_with={"name": name}),
    }
)
PARTS["proviso"].add("while equipped with <equipment>", same)
CONDITION.add_all(
    {
        "<names> is not [face-up] <location>": lambda names, where: (
            (cards := placed({"name": names, **where})) and {"if": [{"none": cards}]}
        ),
        "you have <n> lp or less": lambda n: compared({"lp": "you"}, {"max": n}),
    }
)
PARTS["plain value"].add_all(
    {
        "the {combined|total} {levels/ranks|levels and ranks} of its [attached] materials": {
            "level": "its materials",
            "plus": {"rank": "its materials"},
        },
    }
)
CONDITION.add(
    "the total {levels and ranks|levels/ranks} of all <description> {are|is} <grade>",
    lambda cards, bounds: (
        compared({"level": found, "plus": {"rank": found}}, bounds) if (found := placed(cards)) else None
    ),
)


def so_many_attacks(on_monsters: bool | None, _: bool, most: Piece) -> Piece | None:
    extra = merged(most, {"minus": 1})
    return extra and {"extra_attacks_on_monsters" if on_monsters else "extra_attacks": extra}


PARTS["one predicate"].add_all(
    {
        "can attack [=monsters] a number of times <each battle phase> , up to <plain value>": so_many_attacks,
        "can make a number of attacks [=on monsters] <each battle phase> , up to <plain value>": so_many_attacks,
    }
)
PARTS["static"].add_all(
    {
        "neither player can add cards from {the|their} deck to {the|their} hand except by drawing them": {
            "cannot": "add from deck",
            "player": "both",
        },
    }
)
CONDITION.add(
    "{there are <n> or more <counter>|<n> or more <counter> are} on this card",
    lambda n, counter: merged(compared({"counters": "self", "counter": counter}, {"min": n}), {"about": ["self"]}),
)
