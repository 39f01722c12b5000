"""Card filters: "face-up Level 4 or lower DARK monster you control, except ...". Each means a selector."""

from __future__ import annotations

from judge.cards.card import ATTRIBUTES, MONSTER_TYPES
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, listed, merged, single, without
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
        "level <n> , <n> , or <n>": lambda *levels: {"any": [{"level": each} for each in levels]},
        "level <n> to <n>": lambda least, most: {"level": {"min": least, "max": most}},
        "rank <n> or <n>": lambda one, other: {"any": [{"rank": one}, {"rank": other}]},
        "level/rank <grade>": lambda bounds: {"any": [{"level": bounds}, {"rank": bounds}]},
        "attacking": {"is": ["attacking"]},
        "normal summoned/set": {"summoned": "normal"},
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
        "monster {card|cards|card(s)}": {"is": ["monster card"]},
        "{spell|spells|spell(s)}|spell {card|cards|card(s)}": {"is": ["spell"]},
        "{trap|traps|trap(s)}|trap {card|cards|card(s)}": {"is": ["trap"]},
        "{spell/trap|spell/traps|spell/trap(s)|spells and traps}|spell/trap {card|cards|card(s)}": {
            "is": ["spell/trap"]
        },
        "{tuner|tuners|tuner(s)}": {"is": ["Tuner", "monster"]},
        "{non-tuner|non-tuners}": {"is": ["non-Tuner", "monster"]},
        "{token|tokens|token(s)}": {"is": ["token"]},
    }
)

KIND = Part("kind")
"""A card by what it is, before any word on where it is."""


@KIND.phrase("<adjective*> <noun>")
def _described(adjectives: list[Piece], noun: Piece) -> Piece | None:
    if not noun and {"is": ["Equip"]} in adjectives:
        # A Trap can be an Equip Card too.
        return merged(*(each for each in adjectives if each != {"is": ["Equip"]}), {"is": ["equipped"]})
    # In a Spell & Trap Zone the engine sees no more of a Monster Card than its name.
    printed = [each for each in adjectives if each != {"is": ["face-up"]} and not each.keys() & {"archetype", "except"}]
    return None if printed and noun == {"is": ["monster card"]} else merged(*adjectives, noun)


@KIND.phrase("<adjective*> <noun> <name>")
def _of_an_archetype_named_last(adjectives: list[Piece], noun: Piece, name: str) -> Piece | None:
    return merged(*adjectives, {"archetype": name}, noun)


@KIND.phrase("<adjective*> <names>")
def _named(adjectives: list[Piece], names: str | list[str]) -> Piece | None:
    states = ("face-up", "attack position", "defense position")
    fitting = all(each.keys() & {"except", "summoned"} or each.get("is", [""])[0] in states for each in adjectives)
    return merged({"name": names}, *adjectives) if fitting else None


Part("stat").add_all({"atk": "atk", "def": "def", "original atk": "original_atk", "original def": "original_def"})
Part("measure").add_all({"<stat>": same, "level": "level", "rank": "rank", "link rating": "rating"})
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


def _against(stat: str, comparison: tuple[str, int], number: Piece) -> Piece | None:
    bound, margin = comparison
    if margin and "plus" in number:
        return None
    return {stat: {bound: {**number, "plus": margin} if margin else number}}


Part("stat test").add_all(
    {
        "<bounds> <stat>": lambda bounds, stat: {stat: bounds},
        "<n> atk/def": lambda value: {"atk": value, "def": value},
        "{a|an} <stat> of <bounds>": lambda stat, bounds: {stat: bounds},
        "<bounds> atk or def": lambda bounds: {"any": [{"atk": bounds}, {"def": bounds}]},
        "{less|fewer} than <n> <stat>": lambda n, stat: {stat: {"max": n - 1}},
        "more than <n> <stat>": lambda n, stat: {stat: {"min": n + 1}},
        "[a|an] <measure> <comparison> <compared card>": lambda stat, how, cards: _against(stat, how, {stat: cards}),
        "[a|an] <measure> <comparison> <value>": lambda stat, how, value: _against(stat, how, value),
        "[a|an] <measure> <comparison> your lp": lambda stat, how: _against(stat, how, {"lp": "you"}),
        "[a|an] <less or more> <measure> than <compared card>": lambda how, stat, cards: _against(
            stat, how, {stat: cards}
        ),
        "[a|an] <measure> equal to <value>": lambda stat, value: {stat: value},
        "<bounds> original atk or def": lambda bounds: {"any": [{"original_atk": bounds}, {"original_def": bounds}]},
        "[a|an] <less or more> <stat> than your lp": lambda how, stat: _against(stat, how, {"lp": "you"}),
        "a level": {"level": {"min": 1}},
        "[a|an] {material|materials|material(s)}": {"has_material": {}},
        "no {material|materials}": {"not": {"has_material": {}}},
        "a <counter>": lambda counter: {"has_counter": counter},
        "the same <shared trait> and <shared trait> as <compared card>": lambda one, other, cards: {
            f"same_{one}_as": cards,
            f"same_{other}_as": cards,
        },
        "the same <shared trait> as <compared card>": lambda trait, cards: {f"same_{trait}_as": cards},
        "a different <shared trait> {from|than} <compared card>": lambda trait, cards: {
            "not": {f"same_{trait}_as": cards},
            **({"level": {"min": 1}} if trait == "level" else {}),
        },
    }
)


def _summoned_this_turn(how: str) -> Piece | None:
    """A Flip Summoned monster does not arrive."""
    return None if how == "flip" else {"summoned": how, "is": ["arrived this turn"]}


Part("shared trait").add_all({word: word for word in ("name", "type", "attribute", "level")})
Part("quality").add_all(
    {
        "{with|that has|that have} <stat test>": same,
        "whose [current] <measure> is <bounds>": lambda stat, bounds: {stat: bounds},
        "whose [current] <measure> is <comparison> <value>": _against,
        "that {mentions|mention} <names>": lambda names: {"mentions": names},
        "that [specifically] {lists|list} [the card] <name> in {its|their} text": lambda name: {"mentions": name},
        "that {mentions|mention|lists|list} <name> as [a] [fusion] material": lambda name: {"lists_material": name},
        "that {is|are} not {a|an} <kind>": lambda kind: {"not": kind},
        "whose atk is {equal to|the same as} <value>": lambda value: {"atk": value},
        "that cannot be normal summoned/set": {"not": {"is": ["normal summonable"]}},
        "[that was|that were] special summoned from the <zone>": lambda zone: {
            "summoned": "special",
            "summoned_from": zone,
        },
        "that {was|were} <summon method> summoned this turn": _summoned_this_turn,
        "that {was|were} sent there this turn": {"is": ["arrived this turn"]},
        "[that is|that are] equipped to this card": {"equipped_to": "self", "in": "field"},
        "[that is|that are] equipped to a monster": {"equipped_to": {"is": ["monster"]}, "in": "field"},
        "equipped with this card": {"equipped_with": "self", "in": "field"},
        "equipped with {a|an} <kind>": lambda kind: {"equipped_with": kind},
        "equipped with <name>": lambda name: {"equipped_with": {"name": name}},
        "[that is|that are] owned by your opponent": {"owned_by": "opponent"},
        "that you can place a <counter> on": lambda counter: {"holds": counter},
        "other than this card": {"except": "self"},
        "other than <excepted>": lambda cards: {"not": cards},
        "in face-up attack position": {"is": ["attack position"]},
        "in face-up defense position": {"is": ["face-up", "defense position"]},
        "in face-down defense position": {"is": ["face-down", "defense position"]},
        "with <stat test> and <stat test>": merged,
        "that can be normal summoned/set": {"is": ["normal summonable"]},
        "that {was|were} <summon method> summoned": lambda how: {"summoned": how},
        "in attack position": {"is": ["attack position"]},
        "in defense position": {"is": ["defense position"]},
        "[that] this card points to": {"pointed_to_by": "self", "in": "field"},
        "in this card's column|in the same column as this card": {"in_column_of": "self", "in": "field"},
    }
)

Part("excepted").add_all(
    {
        "[another] <names>": lambda names: {"name": names},
        "[a|an] <adjective> <adjective*> <noun>": lambda first, more, noun: merged(first, *more, noun),
    }
)
EXCEPTION = Part("exception")
EXCEPTION.add_all(
    {
        "except <excepted>": lambda cards: {"not": cards},
        "except the attacking monster": {"except": "attacker"},
        "except the equipped monster": {"except": "equipped monster"},
        "except {this card|this one}": {"except": "self"},
        "except {tokens|a token}": {"is": ["non-token"]},
    }
)

Part("tail").add_all(
    {
        ", <exception> [,]": same,
        "( <exception> )": same,
        "<quality>": same,
        "except <names>": lambda names: {"not": {"name": names}},
        ", other than <excepted> [,]": lambda cards: {"not": cards},
    }
)
"""Words about a card that may also trail the whole action: "add 1 ... to your hand, except ..."."""
Part("modifier").add_all({"<tail>": same, "<location>": same})


def either(*selectors: Piece) -> Piece:
    if all(each.keys() == {"name"} for each in selectors):
        return {"name": single([name for each in selectors for name in listed(each["name"])])}
    # Other phrases look for a monster or a Spell/Trap at the top.
    shared = [word for word in selectors[0].get("is", ()) if all(word in each.get("is", ()) for each in selectors)]
    return {"any": list(selectors)} | ({"is": shared} if shared else {})


_NOUNS = ("monster", "spell", "trap", "spell/trap")


def _one_or_other(one: Piece, _: bool, other: Piece) -> Piece | None:
    """ "A monster or B Spell", unless a word of the first may or may not go with the second too."""
    if "name" in one or ("Tuner" in one.get("is", ()) and "name" not in other):
        return None
    shared = {key: one[key] for key in ("except",) if key in one}
    shared |= {"is": ["face-up"]} if "face-up" in one.get("is", ()) else {}
    is_monster = "monster" in other.get("is", ())
    if other.keys() == {"is"} and other["is"][0] in _NOUNS and "archetype" in one:
        shared["archetype"] = one["archetype"]
    elif not other or (is_monster and not _says_as_much(other, one)):
        return None
    return merged(either(without(one, "except"), other if "archetype" not in shared else other | shared), shared)


def _says_as_much(other: Piece, one: Piece) -> bool:
    words = [word for word in one.get("is", ()) if word not in ("face-up", "monster")]
    single_word = len(words) + len(one.keys() - {"is", "except"}) <= 1 and not one.keys() & {"level", "rank", "any"}
    return single_word or (one.keys() <= other.keys() and len(one.get("is", ())) <= len(other.get("is", ())))


def _or_mentioning(named: Piece, other: Piece) -> Piece | None:
    name = named.get("name")
    return either(named, {**other, "mentions": name}) if isinstance(name, str) else None


Part("alternatives").add_all(
    {
        "<kind> <or> <kind>": _one_or_other,
        "<kind> , or <kind> ,": lambda one, other: _one_or_other(one, True, other),
        "<kind> [,] or {a|an|1} <kind> that mentions it [,]": _or_mentioning,
    }
)
Part("plain modifier").add_all({"<location>": same, ", <exception> [,]": same, "( <exception> )": same})
Part("description").add_all(
    {
        "<kind> <modifier*>": lambda kind, modifiers: merged(kind, *modifiers),
        # A quality after the second of two kinds could go with either, or both.
        "<alternatives> <plain modifier*>": lambda kinds, modifiers: merged(kinds, *modifiers),
    }
)
