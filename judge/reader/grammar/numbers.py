"""Numbers: plain ones, bounds, counts, and values read off cards."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import is_in_play, wherever_it_lies
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, listed, merged, placed

LP_GAP: Piece = {"difference": {"lp": "you"}, "against": {"lp": "opponent"}}

Part("n", token=lambda word: int(word) if word.isascii() and word.isdigit() and len(word) < 7 else None)

PARTS["n"].add("10 , 000", 10000)

Part("grade").add_all({"<n>": same, "<n> or lower": lambda n: {"max": n}, "<n> or higher": lambda n: {"min": n}})
Part("bounds").add_all(
    {
        "[exactly] <n>": same,
        "<n> or {less|fewer|lower}": lambda n: {"max": n},
        "<n> or {more|higher}|at least <n>": lambda n: {"min": n},
    }
)


def times(number: Any, factor: int) -> Any:
    if isinstance(number, int):
        return number * factor
    if factor == 1:
        return number
    if "per" in number or ("divided_by" in number and factor != -1):
        # The engine multiplies before it divides.
        return None
    terms = {key: times(number[key], factor) for key in ("plus", "minus") if key in number}
    product = {**number, **terms, "times": number.get("times", 1) * factor}
    # A half rounds up, so its negative rounds down.
    return {"per" if key == "divided_by" else key: value for key, value in product.items()}


def halved(number: Piece) -> Piece | None:
    return {**number, "divided_by": 2} if number.keys().isdisjoint(("divided_by", "per", "plus", "minus")) else None


def _count(selector: Piece | None) -> Piece | None:
    found = selector if selector and is_in_play(selector) else placed(selector)
    return None if found is None else {"count": found}


def _is_public(cards: Piece) -> bool:
    return {*listed(cards["in"])} <= {"field", "graveyard", "banished"}


def _kinds(trait: str, cards: Piece | None) -> Piece | None:
    """A face-down monster shows nothing to count."""
    shown = {"is": ["face-up"]} if cards and "field" in listed(cards.get("in")) and _is_public(cards) else None
    return _count(merged(cards, shown, {"different": trait})) if cards else None


def _acted_on(noun: str, verb: str) -> Piece:
    cards = f"?done {verb}"
    return {"count": {"among": cards, "is": ["monster"]} if noun == "monster" and verb != "tribute" else cards}


def stat_of(stat: str, cards: Any) -> Piece | None:
    # "That monster in the GY" is read as a value in the GY, wherever the monster was when it was first named.
    if cards is None or (isinstance(cards, str) and '"graveyard"' in cards):
        return None
    first, _, rest = stat.partition("/")
    return {first: cards, **({"plus": stat_of(rest, cards)} if rest else {})}


def _total(stat: str, cards: Piece) -> Piece | None:
    if cards.get("among") == "cards it equipped":
        # `static_counts` reads these, by their printed values.
        return None
    if cards.get("in") == "field" and "face-up" not in cards.get("is", ()):
        return stat_of(stat, placed(merged(cards, {"is": ["face-up"]})))
    return stat_of(stat, placed(cards))


def _in_graveyard(value: Piece) -> Piece | None:
    (stat, cards), *more = value.items()
    stat = stat.removeprefix("original_")
    stat = stat.removeprefix("printed_")
    if cards in ("?that", "?destroyed"):
        # A card that has left the GY has no value there.
        cards = {"among": cards, "in": "graveyard"}
    return {f"printed_{stat}": cards} if stat in ("atk", "def", "level") and not more else None


def as_it_was(cards: Any) -> Any:
    """The engine reads a card that this effect moved as it last was, but the card of an event as it now is."""
    return "?done destroy" if cards == "?destroyed" else cards


def _on_field(value: Piece | None) -> Piece | None:
    return value and {word: _on_field(each) if word == "plus" else as_it_was(each) for word, each in value.items()}


_PLAIN_WORDS = frozenset(
    {
        "a",
        "an",
        "the",
        "all",
        "that",
        "those",
        "its",
        "any",
        "each",
        "of",
        "no",
        "more",
        "or",
        "many",
        "other",
        "removed",
    }
)


Part("counter name", token=lambda word: word.title() if word.isalpha() and word not in _PLAIN_WORDS else None)
Part("counter").add_all(
    {
        "<counter name> {counter|counters|counter(s)}": same,
        "<counter name> <counter name> {counter|counters|counter(s)}": lambda first, last: f"{first} {last}",
        "{a-counter|a-counters|a-counter(s)}": "A",
    }
)

Part("counted trait").add_all(
    {"{name|names}": "name", "[monster] {type|types}": "type", "{attribute|attributes}": "attribute",
     "{level|levels}": "level"}
)  # fmt: skip
Part("present place").add_all(
    {
        "you currently control": {"in": "field", "of": "you"},
        "your opponent currently controls": {"in": "field", "of": "opponent"},
        "currently {in|on} <place>": same,
    }
)
_GONE = ["graveyard", "banished"]
Part("counted cards").add_all(
    {
        "<description>": same,
        "<kind> <present place> <tail*>": lambda kind, where, tails: merged(kind, where, *tails),
        "<kind> it points to": lambda kind: merged(kind, {"pointed_to_by": "?it", "in": "field"}),
        "<kind> linked to it": lambda kind: merged(kind, {"linked_to": "?it", "in": "field"}),
        "<kind> equipped to it": lambda kind: wherever_it_lies(merged(kind, {"equipped_to": "?it", "in": "field"})),
        "<kind> they control": lambda kind: merged(kind, {"in": "field", "of": "?their"}),
        "<kind> in your gy and banishment": lambda kind: merged(kind, {"in": _GONE, "of": "you"}),
        "<kind> in the gys and banishment": lambda kind: merged(kind, {"in": _GONE, "of": "either"}),
    }
)
Part("tally").add_all(
    {
        "<counted cards>": _count,
        "[of] <owned cards>": _count,
        "banished <kind>": lambda kind: _count(merged(kind, {"in": "banished", "of": "either"})),
        "<kind> [<location>] with {a different|different} <counted trait> [<location>]": (
            lambda kind, where, trait, after: _kinds(trait, merged(kind, where, after))
        ),
        "<kind> <location> with {a different|different} <counted trait> <quality>": (
            lambda kind, where, trait, more: _kinds(trait, merged(kind, where, more)) if "mentions" in more else None
        ),
        "[of] <owned cards> with different <counted trait>": lambda cards, trait: _kinds(trait, cards),
        "different <counted trait> <location>": lambda trait, where: _kinds(trait, {"is": ["monster"], **where}),
        "different <counted trait> among [the] <counted cards>": _kinds,
        "<counter> on <referent>": lambda counter, cards: {"counters": cards, "counter": counter},
        "<counter> on the field": lambda counter: {"counters": {"of": "either"}, "counter": counter},
        "<counter> on your field": lambda counter: {"counters": {"of": "you"}, "counter": counter},
        "{material|materials} {attached to|on} this card": {"count": {"among": "its materials"}},
        "{material|materials} {attached to it|it has}|of its materials": {"count": {"among": "?its materials"}},
        "<card or monster> <counted deed>"
        " [by this effect|this way|to activate this {card|effect}|for this card's activation]": _acted_on,
        "<kind> <one player> [currently] {have|has} in {your|their} <zone>": lambda kind, player, zone: _count(
            merged(kind, {"in": zone, "of": player})
        ),
        "<counted deed> <card or monster>": lambda verb, noun: _acted_on(noun, verb),
    }
)
Part("card or monster").add_all({"{card|cards}": "card", "{monster|monsters}": "monster"})
Part("counted deed").add_all(
    {
        "[you] destroyed": "destroy",
        "[you] banished [face-down]": "banish",
        "[you] discarded": "discard",
        "[you] tributed": "tribute",
        "[you] sent [to the gy]": "send",
        "[you] {returned|added} to {the|your} hand": "to_hand",
        "[you] {returned to|shuffled into} the deck|shuffled": "to_deck",
        "[you] special summoned": "special_summon",
        "[you] revealed": "reveal",
    }
)
Part("for each").add_all({"for each <tally>": same, "for each [of them]": {"count": "?last"}})

Part("card value").add_all(
    {
        "[current] atk": "atk",
        "[current] def": "def",
        "original atk": "original_atk",
        "original def": "original_def",
        "[current] {level|levels}": "level",
        "original {level|levels}": "printed_level",
        "{rank|ranks}": "rank",
        "{level/rank|levels/ranks|level or rank}": "level/rank",
        "link {rating|ratings}": "rating",
    }
)
Part("value of cards").add_all(
    {
        "<possessor> [own|combined|total] <card value>": lambda cards, stat: stat_of(stat, cards),
        "the [combined|total] <card value> of <measured>": stat_of,
        "the attacker's <card value>": lambda stat: stat_of(stat, "attacker"),
        "that face-up monster's <card value>": lambda stat: stat_of(stat, {"among": "?that", "is": ["face-up"]}),
    }
)
Part("measured").add_all(
    {
        "<referent>": same,
        "that face-up monster": {"among": "?that", "is": ["face-up"]},
        "the monster sent to the gy": "?done send",
        "the monster <counted deed> {by this effect|to activate this {card|effect}}": lambda verb: f"?done {verb}",
        "those destroyed {monsters|monster(s)}": "?done destroy",
        "monsters <counted deed> by this effect": lambda verb: f"?done {verb}",
    }
)


def _either_stat(original: bool | None, cards: Any) -> list[Piece]:
    return [{f"original_{stat}" if original else stat: cards} for stat in ("atk", "def")]


Part("either stat").add_all(
    {
        "<possessor> [=original] atk or def": lambda cards, original: _either_stat(original, cards),
        "the [=original] atk or def of <measured>": _either_stat,
    }
)
Part("end of two").add_all({"higher": "higher", "lower": "lower"})
Part("whichever").add("( whichever is <end of two> [, [but] your choice [,] if tied] )", same)
Part("plain value").add_all(
    {
        "<value of cards>": same,
        "<value of cards> in the gy": _in_graveyard,
        "<value of cards> on the field": _on_field,
        "the <card value> <referent> had on the field": lambda stat, cards: _on_field(stat_of(stat, cards)),
        "the {combined|total} <card value> of [all|the|all the] <counted cards>": _total,
        "the {combined|total} <card value> of all banished <kind>": lambda stat, kind: _total(
            stat, {**kind, "in": "banished", "of": "either"}
        ),
        "the <card value> of {each|any|the} <counted cards>": lambda stat, cards: (
            _total(stat, cards) if cards.get("pointed_to_by") in ("self", "?it") else None
        ),
        "<either stat> <whichever>": lambda both, end: {end: both[0], "against": both[1]},
        "the <card value> of the opponent's monster it is battling": lambda stat: stat_of(stat, "opposing monster"),
        "the [total] number of <tally>": same,
        "your lp": {"lp": "you"},
        "your opponent's lp": {"lp": "opponent"},
        "the difference {between|in} your lp and your opponent's [lp]": LP_GAP,
        "the difference between <value of cards> and <value of cards>": lambda one, other: {
            "difference": one,
            "against": other,
        },
        "the [battle] damage {you took|they took|inflicted|taken}|that [battle] damage [you inflicted]": {
            "amount": "?damage"
        },
    }
)
Part("value").add_all(
    {
        "<plain value>": same,
        "<plain value> {x|\u00d7} <n> [points]": times,
        "<n> x <plain value>": lambda n, value: times(value, n),
        "<plain value> + <n>": lambda value, n: merged(value, {"plus": n}),
        "half [of] <plain value>": halved,
        "{double|twice} <plain value>": lambda value: times(value, 2),
    }
)


def scaled(amount: int, tally: Piece | None) -> Any:
    """An amount, with its "for each" if it has one."""
    return amount if tally is None else times(tally, amount)
