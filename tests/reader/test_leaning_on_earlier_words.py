"""What a sentence takes from the words before it."""

import pytest

from judge.cards.card import Card
from judge.reader import read_card, unread_sentences

PROCEDURE = "You can Special Summon this card (from your hand) by discarding 3 cards."


def read(text, kind="monster"):
    return read_card(Card("Attic Imp", kind, ("Effect",) if kind == "monster" else ("Normal",), text=text))


@pytest.mark.parametrize("fate", ["discarded", "banished", "sent to the GY"])
def test_a_gained_effect_cannot_ask_for_the_position_of_a_card_that_has_left(fate):
    text = f"While this card is in Attack Position, it gains this effect.\n● If this card is {fate}: Draw 3 cards."
    assert read(text).effects[0]["unread_in"] == ["condition"]


@pytest.mark.parametrize(("cost", "is_read"), [("pay 350 LP", True), ("detach 1 material from this card", False)])
def test_an_option_does_not_count_a_detached_material_as_its_tribute(cost, is_read):
    card = read(
        f"You can {cost}, then activate 1 of these effects;\n● Draw 3 cards.\n"
        "● Tribute 1 Fish monster; gain LP equal to the Tributed monster's original ATK."
    )
    assert (unread_sentences(card) == []) is is_read


def test_summoned_this_way_means_the_way_before_it():
    card = read(f"{PROCEDURE} If Summoned this way: Draw 3 cards.")
    assert card.effects[1]["after"] == [{"summoned": "self", "how": "procedure"}]


@pytest.mark.parametrize(
    "text",
    [
        f"You can Normal Summon this card without Tributing. When Summoned this way, draw 3 cards. {PROCEDURE}",
        'You can only use each of the following effects of "Attic Imp" once per turn.\n'
        f"● If Summoned this way: Draw 3 cards.\n● {PROCEDURE}",
    ],
)
def test_summoned_this_way_never_means_a_later_way(text):
    assert any("this way" in sentence for sentence in unread_sentences(read(text)))


@pytest.mark.parametrize(("verb", "change"), [("Increase", 350), ("Immediately increase", 350), ("Decrease", -350)])
def test_an_old_increase_is_a_gain_in_either_case(verb, change):
    card = read(f"{verb} 1 face-up monster's ATK by 350 points until the end of this turn.", "spell")
    assert card.effects[0]["do"][0]["give"] == {"atk": change}


@pytest.mark.parametrize(("word", "bound"), [("less", "max"), ("Less", "max"), ("Higher", "min")])
def test_an_old_comparison_keeps_its_direction_in_either_case(word, bound):
    monsters = "all face-up monsters on your side of the field"
    card = read(f"Destroy {monsters} with ATK equal to or {word} than your Life Points.", "spell")
    assert card.effects[0]["do"][0]["destroy"]["atk"] == {bound: {"lp": "you"}}
