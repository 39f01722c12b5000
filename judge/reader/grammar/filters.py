"""Card filters: "face-up Level 4 or lower DARK monster you control, except ...". Each means a selector."""

from __future__ import annotations

from judge.cards.card import ATTRIBUTES, MONSTER_TYPES
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, single, without
from judge.reader.tokens import name_in

_CATEGORIES = (
    "Normal", "Effect", "Fusion", "Ritual", "Synchro", "Xyz", "Link", "Pendulum", "Tuner", "Flip", "Spirit", "Toon",
    "Union", "Gemini", "Continuous", "Quick-Play", "Equip", "Field", "Counter",
)  # fmt: skip


def _name(token: str) -> str | None:
    """Several Tokens each have the name of one."""
    name = name_in(token)
    return name.removesuffix("s") if name and name.endswith(" Tokens") else name


Part("name", token=_name)
Part("next name").add(", <name>", same)
Part("names").add_all(
    {
        "<name>": same,
        "<name> / <name>": lambda *names: list(names),
        "<name> <next name*> <or> <name>": lambda first, more, _, last: [first, *more, last],
    }
)

Part("attribute").add_all({word.lower(): word for word in ATTRIBUTES})
Part("type").add_all({word.lower(): word for word in MONSTER_TYPES})
Part("category").add_all({word.lower(): word for word in _CATEGORIES})


def one_of_the_words(first: str, more: list[str], _: bool, last: str) -> Piece:
    return {"is": ["/".join([first, *more, last])]}


ADJECTIVE = Part("adjective")
for _trait in ("attribute", "type", "category"):
    Part(f"next {_trait}").add(f", <{_trait}>", same)
    ADJECTIVE.add(f"<{_trait}>", lambda word: {"is": [word]})
    ADJECTIVE.add(f"<{_trait}> <next {_trait}*> <or> <{_trait}>", one_of_the_words)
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
        "level <n> , <n> [,] or <n>": lambda *levels: {"any": [{"level": each} for each in levels]},
        "level <n> to <n>": lambda least, most: {"level": {"min": least, "max": most}},
        "rank <n> or <n>": lambda one, other: {"any": [{"rank": one}, {"rank": other}]},
        "rank <n> , <n> [,] or <n>": lambda *ranks: {"any": [{"rank": each} for each in ranks]},
        "rank <n> to <n>": lambda least, most: {"rank": {"min": least, "max": most}},
        "level/link <n>": lambda n: {"any": [{"level": n}, {"rating": n}]},
        "level/rank <grade>": lambda bounds: {"any": [{"level": bounds}, {"rank": bounds}]},
        "level <n> and higher": lambda n: {"level": {"min": n}},
        "level/rank/link <n>": lambda n: {"any": [{"level": n}, {"rank": n}, {"rating": n}]},
        "rank/link <n>": lambda n: {"any": [{"rank": n}, {"rating": n}]},
        "pendulum summoned": {"summoned": "pendulum"},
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

_OF_ONE_KIND = [{"is": [word]} for word in ("Quick-Play", "Field", "Ritual", "Equip", "Counter")]

KIND = Part("kind")
"""A card by what it is, before any word on where it is."""


@KIND.phrase("<adjective*> <noun>")
def _described(adjectives: list[Piece], noun: Piece) -> Piece | None:
    if not noun and {"is": ["Equip"]} in adjectives:
        # A Trap can be an Equip Card too.
        return merged(*(each for each in adjectives if each != {"is": ["Equip"]}), {"is": ["equipped"]})
    if noun == {"is": ["spell/trap"]} and (own := [each for each in adjectives if each in _OF_ONE_KIND]):
        # No Trap is Quick-Play, so the word stays with "Spell".
        if own != adjectives or own == [{"is": ["Counter"]}]:
            return None
        return {"any": [merged(*own, {"is": ["spell"]}), {"is": ["trap"]}], **noun}
    kind = merged(*adjectives, noun)
    return as_printed(kind) if kind and noun == {"is": ["monster card"]} else kind


def as_printed(kind: Piece) -> Piece | None:
    """A Monster Card by what is printed on it, since in a Spell & Trap Zone it shows no more than its name."""
    if kind.keys() & {"atk", "def", "rank", "rating", "any", "summoned"}:
        return None
    words = [word for word in kind.get("is", ()) if word not in ("monster", "monster card")]
    printed = [word for word in words if word != word.lower()]
    rest = {"original_level" if key == "level" else key: value for key, value in kind.items()}
    return (
        rest
        | {"is": [*(word for word in words if word not in printed), "monster card"]}
        | given(originally=printed or None)
    )


def equipped_with(kind: Piece | None) -> Piece | None:
    """A monster that serves as an Equip Card is known by what is printed on it."""
    equip = as_printed(kind) if kind and "monster" in kind.get("is", ()) else kind
    return None if equip is None else {"equipped_with": equip}


_BEHIND = {"equipped", "in a pendulum zone", "placed as a spell", "placed as a trap"}


def is_in_play(cards: Piece) -> bool:
    """Whether words that name no place can only be said of cards on the field."""
    held = cards.keys() & {"has_counter", "has_material", "equipped_with"}
    return bool(held or "attacking" in cards.get("is", ())) and not cards.keys() & {"in", "among"}


def _was_spent_in_place(cards: Piece) -> bool:
    """Only a card that lies where it went is known by how it got there."""
    spent = any("summoned" not in event for event in cards.get("came_by", ()))
    return spent and not set(listed(cards.get("in", "field"))) <= {"graveyard", "banished"}


def wherever_it_lies(cards: Piece | None) -> Piece | None:
    """A "monster" that is an Equip Card, or lies in a Spell & Trap Zone, is a Monster Card."""
    if cards is None or _was_spent_in_place(cards):
        return None
    if "monster" not in cards.get("is", ()):
        return cards
    if _BEHIND & {*cards["is"]} or "equipped_to" in cards or cards.get("in") == "spells":
        return as_printed(cards)
    return None if "spells" in listed(cards.get("in")) else cards


@KIND.phrase("<adjective*> <noun> <name>")
def _of_an_archetype_named_last(adjectives: list[Piece], noun: Piece, name: str) -> Piece | None:
    return merged(*adjectives, {"archetype": name}, noun)


@KIND.phrase("<adjective*> <names>")
def _named(adjectives: list[Piece], names: str | list[str]) -> Piece | None:
    states = ("face-up", "attack position", "defense position")
    fitting = all(each.keys() & {"except", "summoned"} or each.get("is", [""])[0] in states for each in adjectives)
    # No card's name begins in lower case, as those of some archetypes do.
    is_name = not any(name[0].islower() for name in listed(names))
    return merged({"name": names}, *adjectives) if fitting and is_name else None


KIND.add("<adjective*> <name> ( s )", _named)


Part("plural").add_all({"monsters": {"is": ["monster"]}, "cards": {}})
KIND.add(
    "<name> <next name*> [,] and <name> [<category>] <plural>",
    lambda first, more, last, word, noun: merged({"archetype": [first, *more, last]}, word and {"is": [word]}, noun),
)
for _trait in ("attribute", "type"):
    KIND.add(
        f"<leading adjective*> <{_trait}> <next {_trait}*> [,] and <{_trait}> [<category>] monsters",
        lambda words, first, more, last, word: merged(
            *words, one_of_the_words(first, more, True, last), word and {"is": [word]}, {"is": ["monster"]}
        ),
    )

Part("leading adjective").add(
    "<adjective>", lambda word: word if word == {"is": ["face-up"]} or word.keys() & {"except", "level"} else None
)
Part("type or attribute").add_all(
    {
        "<type> {or|and/or} <attribute>|<attribute> {or|and/or} <type>": lambda one, other: {
            "any": [{"is": [one]}, {"is": [other]}]
        }
    }
)
# Other words stay out: "LIGHT Warrior or DARK Fiend" is not "LIGHT (Warrior or DARK) Fiend".
KIND.add(
    "<leading adjective*> <type or attribute> [<category>] {monster|monsters|monster(s)}",
    lambda words, traits, category: merged(*words, traits, category and {"is": [category]}, {"is": ["monster"]}),
)


def either(*selectors: Piece) -> Piece:
    if all(each.keys() == {"name"} for each in selectors):
        return {"name": single([name for each in selectors for name in listed(each["name"])])}
    # Other phrases look for a monster or a Spell/Trap at the top.
    shared = [word for word in selectors[0].get("is", ()) if all(word in each.get("is", ()) for each in selectors)]
    return {"any": list(selectors)} | ({"is": shared} if shared else {})


def or_mentioning(named: Piece, other: Piece) -> Piece | None:
    name = named.get("name")
    return either(named, {**other, "mentions": name}) if isinstance(name, str) else None


QUALITY, STAT_TEST = Part("quality"), Part("stat test")
"""What follows the noun, and what follows "with" there. `qualities` adds the phrases."""

Part("excepted").add_all(
    {
        "[another] <names>": lambda names: {"name": names},
        "[a|an] <adjective> <adjective*> <noun>": lambda first, more, noun: merged(first, *more, noun),
        # With a second reading, "except face-up monsters with ..." is not mistaken for a word on the other cards.
        "[a|an] <adjective> <adjective*> <noun> <quality>": lambda first, more, *rest: merged(first, *more, *rest),
        "[a|an] <adjective> <adjective*> <noun> you control": lambda first, more, noun: merged(
            first, *more, noun, {"of": "you"}
        ),
        "<type> <next type*> [,] and <type> monsters": lambda first, more, last: merged(
            one_of_the_words(first, more, True, last), {"is": ["monster"]}
        ),
    }
)
Part("spent card").add_all(
    {
        "the discarded {card|monster}": "?done discard",
        "the sent {card|monster}|the {card|monster} sent to the gy": "?done send",
        "the tributed monster": "?tributed",
    }
)
Part("spared card").add_all(
    {
        "<spent card>": same,
        "the attacking monster": "attacker",
        "the equipped monster": "equipped monster",
        "the destroyed monster": "?destroyed",
        "that {monster|card}": "?that",
    }
)
EXCEPTION = Part("exception")
EXCEPTION.add_all(
    {
        "except [for] <excepted>": lambda cards: {"not": cards},
        "except <spared card>": lambda cards: {"except": cards},
        "except {this card|this one}": {"except": "self"},
        "except {tokens|a token}": {"is": ["non-token"]},
    }
)


def _set_off(quality: Piece) -> Piece | None:
    """After a comma, a position is the one that the card is put in."""
    return None if any("position" in word for word in quality.get("is", ())) else quality


Part("tail").add_all(
    {
        ", <exception> [,]": same,
        "( <exception> )": same,
        "<quality>": same,
        ", <quality> [,]": _set_off,
        "( other than this card )": {"except": "self"},
        "( <attribute> or <attribute> , <type> or <type> )": lambda *words: {
            "is": ["/".join(words[:2]), "/".join(words[2:])]
        },
        "( fusion/synchro/xyz/pendulum )": {"is": ["Fusion/Synchro/Xyz/Pendulum"]},
        "except <names>": lambda names: {"not": {"name": names}},
        "[,] other than <spared card>|( other than <spared card> )": lambda cards: {"except": cards},
        ", other than <excepted> [,]": lambda cards: {"not": cards},
    }
)
"""Words about a card that may also trail the whole action: "add 1 ... to your hand, except ..."."""
Part("modifier").add_all({"<tail>": same, "<location>": same, ", {from|in} <holding> [,]": same})


_NOUNS = ("monster", "spell", "trap", "spell/trap")


def _one_or_other(one: Piece, _: bool, other: Piece) -> Piece | None:
    """ "A monster or B Spell", unless a word of the first may or may not go with the second too."""
    if "name" in one or ("Tuner" in one.get("is", ()) and "name" not in other and "Tuner" not in other.get("is", ())):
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
    if "archetype" in one and "archetype" in other and one.keys() == {"archetype", "is"}:
        # These words follow the quoted name, so they cannot reach past the next one.
        words = [word for word in words if word not in _CATEGORIES]
    if set(words) & set(other.get("is", ())) and one.keys() == {"is"} and len(words) == 2:
        return bool(words[0] == other["is"][0])
    single_word = len(words) + len(one.keys() - {"is", "except"}) <= 1 and not one.keys() & {"level", "rank", "any"}
    return single_word or (one.keys() <= other.keys() and len(one.get("is", ())) <= len(other.get("is", ())))


def _of_three_archetypes(*kinds: Piece) -> Piece | None:
    """Each begins with its own quoted name, so that no word of one can go with another."""
    words = {*_CATEGORIES, *_NOUNS}
    plain = all(each.keys() - {"is"} in ({"name"}, {"archetype"}) and {*each.get("is", ())} <= words for each in kinds)
    return either(*kinds) if plain and "name" not in kinds[0] | kinds[1] else None


Part("mentioning it").add("that mentions it|that specifically lists {it|that card} in its text", True)
Part("alternatives").add_all(
    {
        "<kind> <or> <kind>": _one_or_other,
        "<kind> , or <kind> ,": lambda one, other: _one_or_other(one, True, other),
        "<names> [,] or 1 <kind> that mentions any of those cards [,]": lambda names, other: either(
            {"name": names}, {**other, "mentions": names}
        ),
        "<kind> [,] or {a|an|1} <kind> <mentioning it> [,]": lambda named, other, _: or_mentioning(named, other),
        "<kind> [,] or {a|an} <kind> that has it as material": lambda named, other: (
            either(named, {**other, "has_material": named}) if named.keys() == {"name"} else None
        ),
        "<kind> , <kind> , or <kind>": _of_three_archetypes,
    }
)
Part("plain modifier").add_all(
    {"<location>": same, ", {from|in} <holding> [,]": same, ", <exception> [,]": same, "( <exception> )": same}
)
Part("description").add_all(
    {
        "<alternatives> <location> <tail> <tail*>": lambda kinds, where, first, more: (
            merged(kinds, where, first, *more) if "monster" in kinds.get("is", ()) else None
        ),
        "<kind> <modifier*>": lambda kind, modifiers: wherever_it_lies(merged(kind, *modifiers)),
        # A quality after the second of two kinds could go with either, or both.
        "<alternatives> <plain modifier*>": lambda kinds, modifiers: merged(kinds, *modifiers),
    }
)
