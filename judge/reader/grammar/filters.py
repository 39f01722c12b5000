"""Card filters: "face-up Level 4 or lower DARK monster you control, except ...". Each means a selector."""

from __future__ import annotations

from judge.cards.card import ATTRIBUTES, MONSTER_TYPES
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, single
from judge.reader.tokens import name_in

_CATEGORIES = (
    "Normal", "Effect", "Fusion", "Ritual", "Synchro", "Xyz", "Link", "Pendulum", "Tuner", "Flip", "Spirit", "Toon",
    "Union", "Gemini", "Continuous", "Quick-Play", "Equip", "Field", "Counter",
)  # fmt: skip

Part("name", token=name_in)
Part("next name").add(", <name>", same)
Part("names").add_all(
    {
        "<name>": same,
        "<name> <next name*> <or> <name>": lambda first, more, _, last: [first, *more, last],
    }
)

Part("attribute").add_all({word.lower(): word for word in ATTRIBUTES})
Part("type").add_all({word.lower(): word for word in MONSTER_TYPES})
Part("category").add_all({word.lower(): word for word in _CATEGORIES})

ADJECTIVE = Part("adjective")
for _trait in ("attribute", "type", "category"):
    Part(f"next {_trait}").add(f", <{_trait}>", same)
    ADJECTIVE.add(f"<{_trait}>", lambda word: {"is": [word]})
    ADJECTIVE.add(
        f"<{_trait}> <next {_trait}*> <or> <{_trait}>",
        lambda first, more, _, last: {"is": ["/".join([first, *more, last])]},
    )
ADJECTIVE.add_all({f"non-{word.lower()}": {"is": [f"non-{word}"]} for word in ATTRIBUTES + MONSTER_TYPES + _CATEGORIES})
ADJECTIVE.add_all(
    {
        "face-up": {"is": ["face-up"]},
        "{face-down|set}": {"is": ["face-down"]},
        "attack position": {"is": ["attack position"]},
        "defense position": {"is": ["defense position"]},
        "non-token": {"is": ["non-token"]},
        "co-linked": {"is": ["co-linked"]},
        "linked": {"is": ["linked"]},
        "level <grade>": lambda bounds: {"level": bounds},
        "rank <grade>": lambda bounds: {"rank": bounds},
        "level <n> or <n>": lambda one, other: {"any": [{"level": one}, {"level": other}]},
        "<link rating>": lambda rating: {"rating": rating},
        "<link rating> or lower": lambda rating: {"rating": {"max": rating}},
        "<link rating> or higher": lambda rating: {"rating": {"min": rating}},
        "<names>": lambda names: {"archetype": names},
        "non- <name>": lambda name: {"not": {"archetype": name}},
        "<summon method> summoned": lambda how: {"summoned": how},
        # Whether "other" means other than this card depends on the rest of the effect: see `binding`.
        "other": {"except": "?other"},
    }
)
Part("link rating").add_all({f"link-{rating}": rating for rating in range(1, 7)})
Part("summon method").add_all(
    {word: word for word in ("normal", "special", "flip", "tribute", "fusion", "ritual", "synchro", "xyz", "link")}
)

Part("card word").add("{card|cards|card(s)}", True)
Part("noun").add_all(
    {
        "{monster|monsters|monster(s)}": {"is": ["monster"]},
        "{card|cards|card(s)}": {},
        "{spell|spells|spell(s)}|spell {card|cards|card(s)}": {"is": ["spell"]},
        "{trap|traps|trap(s)}|trap {card|cards|card(s)}": {"is": ["trap"]},
        "{spell/trap|spell/traps|spell/trap(s)}|spell/trap {card|cards|card(s)}": {"is": ["spell/trap"]},
        "{tuner|tuners|tuner(s)}": {"is": ["Tuner", "monster"]},
        "{non-tuner|non-tuners}": {"is": ["non-Tuner", "monster"]},
        "{token|tokens|token(s)}": {"is": ["token"]},
    }
)

KIND = Part("kind")
"""A card by what it is, before any word on where it is."""
KIND.add("<adjective*> <noun>", lambda adjectives, noun: merged(*adjectives, noun))
KIND.add("[=face-up] <names>", lambda face_up, names: {"name": names} | ({"is": ["face-up"]} if face_up else {}))

Part("stat").add_all({"atk": "atk", "def": "def", "original atk": "original_atk"})
Part("stat test").add_all(
    {
        "<bounds> <stat>": lambda bounds, stat: {stat: bounds},
        "<n> atk/def": lambda value: {"atk": value, "def": value},
        "{a|an} <stat> of <bounds>": lambda stat, bounds: {stat: bounds},
        "<stat> less than or equal to this card's": lambda stat: {stat: {"max": {stat: "self"}}},
    }
)
Part("quality").add_all(
    {
        "with <stat test>": same,
        "with <stat test> and <stat test>": merged,
        "that can be normal summoned/set": {"is": ["normal summonable"]},
        "that {was|were} <summon method> summoned": lambda how: {"summoned": how},
        "in attack position": {"is": ["attack position"]},
        "in defense position": {"is": ["defense position"]},
        "this card points to": {"pointed_to_by": "self", "in": "field"},
        "in this card's column": {"in_column_of": "self"},
    }
)

EXCEPTION = Part("exception")
EXCEPTION.add_all(
    {
        "except [another] <names>": lambda names: {"not": {"name": names}},
        "except {this card|this one}": {"except": "self"},
        "except [a|an] <adjective> <noun>": lambda adjective, noun: {"not": merged(adjective, noun)},
        "except {tokens|a token}": {"is": ["non-token"]},
    }
)

Part("tail").add_all({", <exception> [,]": same, "( <exception> )": same, "<quality>": same})
"""Words about a card that may also trail the whole action: "add 1 ... to your hand, except ..."."""
Part("modifier").add_all({"<tail>": same, "<location>": same})


def either(*selectors: Piece) -> Piece:
    if all(each.keys() == {"name"} and isinstance(each["name"], str) for each in selectors):
        return {"name": single([each["name"] for each in selectors])}
    return {"any": list(selectors)}


Part("description").add("<kind> <modifier*>", lambda kind, modifiers: merged(kind, *modifiers))
