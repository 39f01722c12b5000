"""A typed play is about the card that the judge described, and no copy is made up to save it."""

import json

import pytest

from judge import chain


def verdict(judge, *arguments):
    return json.loads(judge("chain", *arguments, "--json").out)["verdict"]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["Book of Moon -> Sangan (set)"], "illegal"),
        (["Book of Moon -> Sangan", "--board", "B: Sangan (set)"], "illegal"),
        (["Book of Moon -> Sangan", "--board", "B: Sangan (set), Sangan"], "legal"),
        (["Book of Moon -> Sangan (set)", "--board", "B: Sangan, Sangan (set)"], "illegal"),
        (["A: Book of Moon -> Jinzo", "A: activate Book of Moon -> Jinzo", "--board", "B: Jinzo, Jinzo"], "legal"),
        (["Book of Moon -> Sangan (defense)"], "legal"),
        (["A: Change of Heart -> A's Sangan"], "illegal"),
        (["A: Change of Heart -> B's Sangan"], "legal"),
        (["A: Monster Reborn -> Sangan", "--board", "B graveyard: Sangan, Sangan"], "legal"),
    ],
)
def test_the_target_is_the_card_described(judge, arguments, expected):
    assert verdict(judge, *arguments) == expected


def test_a_pendulum_monster_may_be_activated_from_the_hand(judge, home):
    home.mkdir(exist_ok=True)
    stats = "{kind: monster, types: [Rock, Pendulum, Normal], level: 4, atk: 0, def: 0, scale: 1}"
    entry = f"{{name: Swinging Stone, stats: {stats}, effects: []}}"
    (home / "cards.yaml").write_text(f"version: 1\ncards: [{entry}]", encoding="utf-8")
    assert verdict(judge, "Swinging Stone") == "undecided"
    assert verdict(judge, "Dark Hole", "Swinging Stone") == "illegal"


def test_a_further_copy_of_a_card_on_the_field_is_a_proviso():
    ruling = chain("Book of Moon -> Sangan", "Book of Moon -> Sangan", "activate Book of Moon -> Sangan")
    assert "a further copy of Sangan, which nobody listed, is on A's field" in ruling.summary
