"""Text from before July 2011 means what its modern reprint would, or stays unread."""

import pytest

from judge.cards.card import Card
from judge.reader import read_card, unread_sentences
from judge.reader.comparing import comparable

KINDS = {"monster": ("Fiend", "Effect"), "spell": ("Normal",), "trap": ("Normal",)}


def read(kind, text, konami_id=None):
    return read_card(Card("Attic Imp", kind, KINDS[kind], text=text, konami_id=konami_id))


@pytest.mark.parametrize(
    ("kind", "old", "modern"),
    [
        ("monster", "Once per turn, you can pay 350 Life Points to draw 3 cards.",
         "Once per turn: You can pay 350 LP; draw 3 cards."),
        ("monster", "By Tributing 2 Fish-Type monsters, draw 3 cards.",
         "You can Tribute 2 Fish monsters; draw 3 cards."),
        ("monster", "When this card is removed from play, increase your Life Points by 350 points.",
         "When this card is banished: Gain 350 LP."),
        ("monster", "When this card is Flip Summoned, you can select 2 Fish-Type monsters in your Graveyard "
         "and add them to your hand.",
         "When this card is Flip Summoned: You can target 2 Fish monsters in your GY; add them to your hand."),
        ("monster", "When this card is Flip Summoned, select 2 Fish-Type monsters from your Deck "
         "and add them to your hand.",
         "When this card is Flip Summoned: Add 2 Fish monsters from your Deck to your hand."),
        ("monster", "When this card is Flip Summoned, destroy 3 cards your opponent controls.",
         "When this card is Flip Summoned: Target 3 cards your opponent controls; destroy them."),
        ("trap", "Activate only when your opponent declares an attack. Remove from play all Fish-Type monsters on your "
         "side of the field.", "When your opponent declares an attack: Banish all Fish monsters you control."),
        ("spell", "Pay 350 Life Points. Draw 3 cards.", "Pay 350 LP; draw 3 cards."),
        ("trap", "Pay 350 Life Points to negate the activation of a Spell Card and destroy it.",
         "When a Spell Card is activated: Pay 350 LP; negate the activation, and if you do, destroy it."),
    ],
)  # fmt: skip
def test_old_text_reads_as_its_reprint(kind, old, modern):
    card = read(kind, old)
    assert unread_sentences(card) == []
    assert comparable(card.behaviour) == comparable(read(kind, modern).behaviour)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("spell", "Destroy 3 cards your opponent controls."),
        ("spell", "Send 3 cards from your hand to the Graveyard. Draw 3 cards."),
        ("monster", "During your opponent's turn, you can pay 350 Life Points to draw 3 cards."),
        ("trap", "Select 1 monster you control. Destroy it, and inflict damage to your opponent equal to its DEF."),
    ],
)
def test_what_old_text_leaves_open_stays_unread(kind, text):
    assert unread_sentences(read(kind, text))


def test_a_card_first_printed_since_2011_targets_only_if_it_says_so():
    [effect] = read("spell", "Destroy 3 cards your opponent controls.", konami_id=15000).effects
    assert effect.keys().isdisjoint(("target", "unread"))
