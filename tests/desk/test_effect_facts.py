"""What `judge card` says of each effect."""

import json

import pytest

from judge.cards.card import Card
from judge.desk.card_effects import behaviour
from judge.desk.reading_counts import how_read
from judge.reader import read_card

ASH, BELLE, VEILER = "Ash Blossom & Joyous Spring", "Ghost Belle & Haunted Mansion", "Effect Veiler"


def imp(text):
    return read_card(Card("Attic Imp", "monster", ("Fiend", "Effect"), text=text))


def facts(text):
    return behaviour(imp(text))["effects"][0]


def test_an_effect_is_split_into_its_printed_parts():
    effect = facts("Once per turn: You can pay 350 LP, then target 2 Fish monsters in your GY; add them to your hand.")
    assert list(effect["parts"].values()) == [
        "Once per turn", "pay 350 LP", "target 2 Fish monsters in your GY", "add them to your hand.",
    ]  # fmt: skip
    assert (effect["spell_speed"], effect["damage_step"], effect["limits"]) == (1, "no", ["per turn"])
    assert [effect["negations"][name] for name in (ASH, BELLE, VEILER)] == ["no", "yes", "yes"]


@pytest.mark.parametrize(
    ("text", "misses", "damage_step", "ash", "veiler"),
    [
        ("When this card is sent to the GY: You can draw 3 cards.", True, "yes", "yes", "no"),
        ("If a Fish monster is Special Summoned: You can draw 3 cards.", False, "no", "yes", "yes"),
        ("When this card is destroyed by battle: Draw 3 cards.", False, "only", "no", "no"),
        ("(Quick Effect): You can Tribute this card; draw 3 cards.", False, "no", "yes", "no"),
        ("(Quick Effect): You can pay 350 LP; this card gains 350 ATK.", False, "before calculation", "no", "yes"),
        ("(Quick Effect): You can pay 350 LP; juggle 2 cards.", False, None, None, "yes"),
    ],
)
def test_timing_and_negations(text, misses, damage_step, ash, veiler):
    effect = facts(text)
    assert (effect["can_miss_timing"], effect["damage_step"]) == (misses, damage_step)
    assert (effect["negations"][ASH], effect["negations"][VEILER]) == (ash, veiler)


def test_a_shipped_card_with_options_is_negated_in_some_uses(judge):
    [effect] = json.loads(judge("card", "Elemental HERO Stratos", "--json").out)["behaviour"]["effects"]
    assert (effect["negations"][ASH], effect["negations"]["Solemn Strike"]) == ("depends", "yes")
    assert "In some uses:  Ash Blossom" in judge("card", "Elemental HERO Stratos").out


def test_cards_are_counted_by_how_much_is_read():
    known, unknown = "If this card is banished: Draw 3 cards.", "If it rains: Juggle 2 cards."
    counted = [how_read(imp(text)) for text in (known, f"{known} {unknown}", unknown)]
    assert counted == ["fully_read", "partly_read", "unread"]
