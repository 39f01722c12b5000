"""How one card stands: "is co-linked", "has 2 or more materials"."""

from __future__ import annotations

from judge.reader.grammar.conditions import CONDITION, compared, holds, there_are, this_card
from judge.reader.grammar.filters import equipped_with
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, without

_BARE: Piece = {"not": {"has_material": {}}}

Part("elided state").add_all(
    {
        "in [face-up] attack position": {"is": ["attack position"]},
        "in [face-up] defense position": {"is": ["defense position"]},
        "in <side> <special zone>": lambda side, zone: (
            None if "in a pendulum zone" in zone.get("is", ()) else zone | side
        ),
        "attacking": {"is": ["attacking"]},
    }
)
Part("standing state").add_all(
    {
        "<elided state>": same,
        "linked to <one such>": lambda cards: {"linked_to": cards},
        "co-linked": {"is": ["co-linked"]},
        "linked": {"is": ["linked"]},
        "level <grade>": lambda bounds: {"level": bounds},
        "equipped with <one such>": equipped_with,
    }
)
Part("its state").add_all(
    {
        "is [currently] <standing state>": same,
        "is not <standing state>": lambda state: {"not": state},
        "has [a|an|any] {material|materials|material(s)} [attached]": {"has_material": {}},
        "has no {material|materials}": _BARE,
        "has [a|an] <kind> as [a|an] material": lambda kind: {"has_material": kind},
        "has {a|an} <kind> or <name> as [a|an] material": lambda kind, name: {
            "has_material": {"any": [kind, {"name": name}]}
        },
        "has {a|an} <counter> [on it]": lambda counter: {"has_counter": counter},
        "has <bounds> <stat>": lambda bounds, stat: {stat: bounds},
        "was <summon method> summoned": lambda how: {"summoned": how},
        "was flipped face-up": {"is": ["flipped face-up"]},
        "was normal summoned/set": {"summoned": "normal"},
    }
)
"""Each means a selector."""

Part("self count").add_all(
    {
        "points to <how many> <sort>": lambda n, kind: there_are(n, kind, {"pointed_to_by": "self", "in": "field"}),
        "has <bounds> materials": lambda bounds: compared({"count": {"among": "its materials"}}, bounds),
        "has <n> or more <counter> [on it]": lambda n, counter: compared(
            {"counters": "self", "counter": counter}, {"min": n}
        ),
    }
)
"""What can only be asked of this card. Each means `if`."""


def equipped_monster(state: Piece) -> Piece:
    return {**holds({"exists": {"among": "equipped monster", **state}}), "about": ["equipped monster"]}


def _is_so(state: Piece) -> Piece:
    if state == _BARE:
        return holds({"none": {"among": "its materials"}})
    return holds({"exists": {"among": "self", **state}})


Part("self state").add_all({"<its state>": _is_so, "<self count>": same})


@CONDITION.phrase("this <own state*> {card|monster} <self state>")
def _this_card(words: list[Piece], frame: Piece) -> Piece | None:
    kind = merged(*(without(each, "in", "was") for each in words))
    if kind is None or any(each.get("was") == "face-down" for each in words):
        return None
    return merged(_is_so(kind) if kind else None, frame, {"about": ["self"]})


@CONDITION.phrase("this <own state> <own state*> {card|monster} is [face-up] {on the field|in {the|your} monster zone}")
def _on_the_field(first: Piece, more: list[Piece]) -> Piece | None:
    kind = merged(*(without(each, "in") for each in (first, *more)))
    return None if kind is None or "was" in kind else merged(_is_so(kind), {"about": ["self"]})


CONDITION.add_all(
    {
        "this card's [current] atk is different from its original atk": this_card(is_=["atk changed"]),
        "{this card's level|the level of this card} is <grade>": lambda bounds: this_card(level=bounds),
        "the equipped monster {<its state>|is {a|an} <sort>}": equipped_monster,
        "you control {the equipped monster|the monster equipped with this card}": equipped_monster({"of": "you"}),
    }
)
