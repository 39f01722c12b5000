"""A stated card's type line is read as printed, with a warning if no card could have it."""

import json

import pytest

from judge import knowledge, walk
from judge.cards.card import card_from_entry
from judge.cards.type_line import impossibility


def stating(stats, name="Home Brew"):
    return f"play: []\ncards:\n  - name: {name}\n    effects: []\n    stats: {{{stats}}}"


@pytest.mark.parametrize(
    ("stats", "types"),
    [
        ("kind: trap, types: counter", ("Counter",)),
        ("kind: trap, types: [Counter Trap Card]", ("Counter",)),
        ("kind: spell, types: [quick play, Spell]", ("Quick-Play",)),
        ("kind: spell", ()),
        ("kind: monster, types: [Winged Beast / TUNER / effect]", ("Winged Beast", "Tuner", "Effect")),
        ("kind: monster, types: [Dark, Tuner, Beast-Warrior-Type]", ("Beast-Warrior", "DARK", "Tuner")),
        ("kind: monster, types: [Effect Monster]", ("Effect",)),
        ("kind: monster, types: [Rock, Fusion, Normal]", ("Rock", "Fusion", "Normal")),
        ("kind: monster, types: [Rock, Effect, Trap]", ("Rock", "Effect", "Trap")),
        ("kind: monster, types: [Cyborg, Effect]", ("Cyborg", "Effect")),
        ("kind: monster, types: [Celestial Knight, Effect]", ("Celestial Knight", "Effect")),
    ],
)
def test_a_possible_card_opens(load, stats, types):
    assert load(stating(stats)).cards["Home Brew"].types == types


@pytest.mark.parametrize(
    ("name", "stats", "cause"),
    [
        ("X", "kind: spell, types: [Counter]", 'no Spell is "Counter"'),
        ("X", "kind: trap, types: [Quick-Play]", "use one of: Normal, Continuous, Counter."),
        ("X", "kind: spell, types: [Tuner]", 'no Spell is "Tuner"'),
        ("X", "kind: spell, types: [Equip, Quick-Play]", "cannot be both Equip and Quick-Play"),
        ("X", "kind: monster, types: [Fiend, Counter]", 'no monster is "Counter"'),
        ("X", "kind: monster, types: [Fiend, Dragon]", "cannot be both Fiend and Dragon"),
        ("X", "kind: monster, types: [Fiend, Xyz, Link]", "cannot be both Xyz and Link"),
        ("X", "kind: monster, types: [Fiend, Normal, Effect]", "cannot be both Normal and Effect"),
        ("X", "kind: monster, types: [Fiend, Tunner]", 'Did you mean "Tuner"?'),
        ("Dark Hole", "types: [Counter]", 'no Spell is "Counter"'),
        ("Book of Moon", "kind: trap", 'no Trap is "Quick-Play"'),
    ],
)
def test_an_impossible_card_still_opens_with_a_warning(name, stats, cause):
    (warning,) = walk(stating(stats, name)).to_dict()["assumed"]
    assert warning.startswith(f"{name} is played as it was stated, but ")
    assert cause in warning


def test_every_shipped_card_can_be_stated():
    for entries in knowledge.load("cards").values():
        for entry in entries:
            stats = entry["stats"]
            assert impossibility(stats["kind"], stats["types"]) is None
            assert list(card_from_entry(entry, "stated").types) == stats["types"]


def test_the_judges_own_file(judge, home):
    def keep(kind, word):
        home.mkdir(exist_ok=True)
        entry = f"{{name: Home Brew, stats: {{kind: {kind}, types: [{word}]}}, text: Draw 1 card.}}"
        (home / "cards.yaml").write_text(f"version: 1\ncards: [{entry}]", encoding="utf-8")
        return judge("chain", "A: Dark Hole", "B: Home Brew", "A: Book of Moon -> Sangan", "--json")

    assert any('no Spell is "Counter"' in each for each in json.loads(keep("spell", "Counter").out)["assumed"])
    assert json.loads(keep("trap", "counter").out)["problem"]["step"] == 3
    assert json.loads(keep("trap", "normal").out)["verdict"] == "legal"


def test_the_keys_of_a_stated_card_take_any_case(load, refuse):
    card = load("play: []\nCards: [{Name: X, TEXT: Draw 1 card., Stats: {Kind: Spell, Types: normal}}]").cards["X"]
    assert (card.types, card.effects[0]["do"]) == (("Normal",), [{"draw": 1}])
    assert "repeats the key `name`" in refuse("play: []\ncards: [{name: X, Name: Y}]").error.cause


def test_a_made_up_card_is_stated_once_however_it_is_spelt(refuse):
    assert "stated twice" in refuse("play: []\ncards: [{name: Home Brew}, {name: home-brew}]").error.cause
