"""A sentence is refused, or read with all its words. The cards are invented."""

import pytest

from judge.cards.card import Card
from judge.reader import read_card, unread_sentences
from judge.reader.phrases import read, reads
from tests.reader.test_audit import effect


def test_a_battle_that_cannot_be_named_is_not_left_out():
    text = (
        "At the end of the Damage Step, if the equipped monster battled a monster, but did not destroy it: Gain 35 LP."
    )
    assert unread_sentences(read_card(Card("Moss Blade", "spell", ("Equip",), text=text))) == [text]


def test_your_place_is_not_taken_for_the_opponents():
    assert not reads("all Fish monsters in your opponent's hand and on your field", "cards")
    cards = read("all Fish monsters in your hand and on your field", "cards")
    assert (cards["in"], cards["of"]) == (["hand", "field"], "you")


@pytest.mark.parametrize(
    "words",
    [
        "change this face-down card to face-up Defense Position",
        "change Set monsters you control to face-up Defense Position, up to the number of cards in your hand",
        "change Set monsters you control, up to the number of cards in your hand, to face-up Defense Position",
    ],
)
def test_a_set_monster_is_turned_face_up(words):
    assert read(words, "action")["position"] == "face-up defense"


@pytest.mark.parametrize(
    "words",
    [
        "equip it to this card as an Equip Spell that gives it 35 ATK (max. 1) as an Equip Spell that gives it 70 DEF",
        "Special Summon this card in Attack Position as a Normal Monster (Fish/WIND/Level 2/ATK 35/DEF 70)"
        " in Defense Position",
        "place 2 Moss Counters on this card for every 3 cards in your hand",
    ],
)
def test_an_action_that_would_lose_words_is_refused(words):
    assert not reads(words, "action")


def test_a_choice_between_a_declaration_and_a_cost_is_refused():
    assert not reads("either declare 1 Attribute or pay 35 LP", "costs")


def test_the_card_looked_at_is_not_taken_for_the_target():
    text = "You can target 1 Fish monster you control; Special Summon 1 Fish monster from your GY, then look at it."
    assert "unread" in effect(text)
