"""Coins and dice. What depends on the result is a later part with a condition."""

from __future__ import annotations

from judge.reader.grammar import numbers  # noqa: F401
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import given

Part("tosses").add_all({"twice": 2, "<n> times": same, "three times": 3})
ACTION.add_all(
    {
        "toss a coin [<tosses>]": lambda n: {"toss_coin": {}, **given(number=n)},
        "toss a coin and call {it|heads or tails}": {"toss_coin": {}, "called": True},
        "roll a six-sided die [once]": {"roll_die": {}},
        "roll a six-sided die <tosses>": lambda n: {"roll_die": {}, "number": n},
        "toss a coin and apply {this|the appropriate} effect": {"toss_coin": {}},
        "roll a six-sided die and apply {the result|this effect based on the result|the appropriate effect}": {
            "roll_die": {}
        },
    }
)

Part("coin side").add_all({"heads": "heads", "tails": "tails"})
Part("next pips").add(", [or] <n>|or <n>", same)
Part("pips").add("[a] <n> <next pips*>", lambda first, more: [str(each) for each in (first, *more)])
PARTS["proviso of a step"].add_all(
    {
        "[the result {is|was}] <coin side>": lambda side: [{"came_up": side}],
        "the result {is|was} <n> <coin side>": lambda n, side: [{"came_up": side, "min": n, "max": n}],
        "at least <n> of the results are <coin side>": lambda n, side: [{"came_up": side, "min": n}],
        "you {call|called} it right": [{"came_up": "right"}],
        "you {call|called} it wrong": [{"came_up": "wrong"}],
        "{the result is|the result was|you roll} <pips>": lambda pips: [{"came_up": pips}],
    }
)
PARTS["plain value"].add("the result|the die roll|the number rolled|the number of heads", {"amount": "result"})
PARTS["plain value"].add("the total roll|the sum of {the|those} {results|[die] rolls}", {"amount": "result"})
