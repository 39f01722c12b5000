"""Timings in sentences of their own, and rarer costs and targets."""

import pytest

from judge.cards.card import Card
from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from judge.reader import read_card, unread_sentences

KINDS = {"monster": ("Fiend", "Effect"), "spell": ("Normal",), "trap": ("Normal",)}


def card(kind, text):
    return read_card(Card("Attic Imp", kind, KINDS[kind], text=text))


def effect(kind, text):
    read = card(kind, text)
    assert not unread_sentences(read)
    (only,) = read.effects
    return {key: value for key, value in only.items() if key != "text"}


@pytest.mark.parametrize(
    ("kind", "rare", "usual"),
    [
        ("trap", "Activate only during your opponent's turn. Gain 350 LP.",
         "During your opponent's turn: Gain 350 LP."),
        ("trap", "Activate only when there are 9 or more cards in your Graveyard. Draw 3 cards.",
         "If there are 9 or more cards in your GY: Draw 3 cards."),
        ("monster", "Once per turn, during your opponent's turn: You can gain 350 LP (this is a Quick Effect).",
         "Once per turn, during your opponent's turn (Quick Effect): You can gain 350 LP."),
        ("monster", "You can pay 350 LP; draw 3 cards. This effect can be activated during either player's turn.",
         "(Quick Effect): You can pay 350 LP; draw 3 cards."),
        ("spell", "Discard 3 cards. Select 1 Fish-Type monster in your Graveyard and Special Summon it.",
         "Discard 3 cards, then target 1 Fish monster in your GY; Special Summon it."),
        ("trap", "Activate by Tributing 3 monsters. Negate the activation of an opponent's Trap Card and destroy it.",
         "When your opponent activates a Trap Card: Tribute 3 monsters; negate the activation, and if you do,"
         " destroy it."),
    ],
)  # fmt: skip
def test_a_rare_wording_means_what_the_usual_one_does(kind, rare, usual):
    assert effect(kind, rare) == effect(kind, usual)


def test_a_state_that_is_needed_on_resolution_too():
    needed = " You must control no Fish monsters to activate and to resolve this effect."
    read = effect("monster", "Once per turn: You can gain 350 LP." + needed)
    assert read["needs"] == [{"none": {"is": ["Fish", "monster"], "of": "you"}}]
    assert unread_sentences(card("monster", "If this card is banished: Gain 350 LP." + needed))


def test_an_effect_of_the_main_phase_is_not_made_quick_for_the_whole_turn():
    text = "During your Main Phase: You can gain 350 LP. This effect can be activated during either player's turn."
    assert unread_sentences(card("monster", text))


def test_paying_down_to_an_amount_needs_more_than_that():
    read = effect("spell", "Pay LP so that you only have 350 left; draw 3 cards.")
    assert read["cost"] == [{"pay_lp": {"lp": "you", "minus": 350}}]
    assert read["if"] == [{"number": {"lp": "you"}, "min": 351}]


def test_more_targets_while_a_card_is_there():
    read = effect("spell", 'Target up to 2 cards in your GY, or up to 6 if you control "Attic Key"; banish them.')
    there = {"count": {"name": "Attic Key", "of": "you"}}
    assert read["target"][0]["count"] == {"up_to": {"lower": there, "against": 1, "times": 4, "plus": 2}}


IMP = "Mystical Elf"


def ruling(text, players, play):
    loaded = load_dispute({"players": players, "play": play}, Catalog())
    read = read_card(loaded.cards[IMP]._replace(text=text, types=("Fiend", "Effect"), atk=4000, konami_id=12345))
    return run(loaded.dispute, {**loaded.cards, IMP: read}, rule_set(loaded.dispute.rules))


def test_that_target_is_still_found_in_the_opponents_graveyard():
    text = (
        "When this card destroys a monster by battle and sends it to the GY: You can target that destroyed monster"
        " in their GY; banish that target."
    )
    play = [{"phase": "battle"}, {"by": "A", "attack": IMP, "target": "Dark Magician"}, {"by": "A", "trigger": IMP}]
    after = ruling(text, {"A": {"monsters": [IMP]}, "B": {"monsters": ["Dark Magician"]}}, play).after
    assert [each.card.name for each in after.sides["B"].zones["banished"]] == ["Dark Magician"]


@pytest.mark.parametrize(("beside", "verdict"), [([], "illegal"), (["Dark Magician"], "legal")])
def test_a_second_target_needs_the_card_that_allows_it(beside, verdict):
    text = 'Once per turn: You can target 1 card in your GY, or up to 2 if you control "Dark Magician"; banish them.'
    spells = ["Dark Hole", "Pot of Greed"]
    players = {"A": {"monsters": [IMP, *beside], "graveyard": spells}, "B": {}}
    assert ruling(text, players, [{"by": "A", "activate": IMP, "target": spells}]).verdict == verdict


def test_the_monsters_selected_earlier_are_not_taken_for_this_card():
    text = "When this card is banished, destroy the selected monster(s)."
    assert unread_sentences(card("monster", text))
