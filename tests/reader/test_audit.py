"""Kinds of misreading that random samples of whole cards brought to light. The cards are invented."""

import pytest

from judge.cards.card import Card
from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from judge.reader import read_card

IMP, CHARM, ELF, DRAGON = "Mystical Elf", "Pot of Greed", "Gemini Elf", "Blue-Eyes White Dragon"
CATALOG = Catalog()


def effect(text):
    (only,) = read_card(Card("Moss Imp", "monster", ("Fiend", "Effect"), text=text)).effects
    return only


def play(texts, a, b, *steps, phase="main1"):
    """Plays a dispute in which shipped cards have been given these texts."""
    turn = {"player": "A", "number": 3, "phase": phase}
    loaded = load_dispute({"players": {"A": a, "B": b}, "turn": turn, "play": list(steps)}, CATALOG)
    cards = dict(loaded.cards)
    for name, text in texts.items():
        types = ("Fiend", "Effect") if cards[name].kind == "monster" else cards[name].types
        cards[name] = read_card(cards[name]._replace(text=text, types=types))
        assert not any("unread" in each for each in cards[name].effects)
    return run(loaded.dispute, cards, rule_set(loaded.dispute.rules))


def side(record, player="A"):
    assert record.verdict == "legal", record.stop
    return record.after.sides[player]


def use(card, **more):
    return {"by": "A", "activate": card, **more}


@pytest.mark.parametrize(("zone", "lp"), [("graveyard", 8035), ("monsters", 8000)])
def test_a_card_in_the_graveyard_misses_what_was_destroyed_with_it(zone, lp):
    texts = {IMP: "If a monster(s) you control is destroyed by card effect, while this card is in your GY: Gain 35 LP."}
    board = {"hand": ["Dark Hole"], "monsters": [ELF]}
    board[zone] = [*board.get(zone, ()), IMP]
    assert side(play(texts, board, {}, use("Dark Hole"))).lp == lp


@pytest.mark.parametrize(("zone", "lp"), [("monsters", 8035), ("graveyard", 8000)])
def test_a_monster_misses_what_was_summoned_with_it(zone, lp):
    texts = {
        IMP: "If another monster(s) is Special Summoned to your field while this monster is on the field: Gain 35 LP.",
        CHARM: "Target up to 2 monsters in your GY; Special Summon them.",
    }
    board = {"hand": [CHARM], "graveyard": [ELF]}
    board[zone] = [*board.get(zone, ()), IMP]
    assert side(play(texts, board, {}, use(CHARM, target=board["graveyard"]))).lp == lp


@pytest.mark.parametrize(("ban", "verdict"), [("Set cards", "illegal"), ("Normal Summon/Set", "legal")])
def test_only_a_bar_on_setting_any_card_stops_turning_a_monster_face_down(ban, verdict):
    texts, board = {IMP: f"Your opponent cannot {ban}."}, {"hand": ["Book of Moon"], "monsters": [ELF]}
    assert play(texts, board, {"monsters": [IMP]}, use("Book of Moon", target=ELF)).verdict == verdict


@pytest.mark.parametrize(("words", "position"), [("face-up Defense", "defense"), ("Defense", "set")])
def test_a_change_to_face_up_defense_position_flips_a_set_monster(words, position):
    texts = {CHARM: f"Change all monsters on the field to {words} Position."}
    board = {"hand": [CHARM], "monsters": [{"card": ELF, "position": "set"}, DRAGON]}
    assert side(play(texts, board, {}, use(CHARM))).zones["monsters"][0].card.position == position


@pytest.mark.parametrize(("word", "later"), [("", 1935), ("currently ", 1900)])
def test_a_gain_for_the_rest_of_the_turn_reaches_later_monsters(word, later):
    texts = {CHARM: f"For the rest of this turn, all monsters you {word}control gain 35 ATK."}
    record = play(texts, {"hand": [CHARM, ELF], "monsters": [DRAGON]}, {}, use(CHARM), {"by": "A", "summon": ELF})
    assert [each.atk for each in side(record).zones["monsters"]] == [3035, later]


def test_combined_levels_count_this_card_too():
    read = effect(
        "You can target 1 other Fish monster you control; "
        "the Levels of that monster and this card become the combined Levels of those monsters."
    )
    assert read["do"][0]["give"] == {"level_becomes": {"level": "target", "plus": {"level": "self"}}}


def test_a_level_is_copied_only_from_a_monster_that_has_one():
    read = effect("You can target 1 Fish monster you control; this card's Level becomes that monster's Level.")
    assert read["target"][0]["level"] == {"min": 1}


def test_the_permission_for_an_extra_summon_is_not_a_choice():
    read = effect(
        "You can pay 35 LP; you can Normal Summon 1 Fish monster during your Main Phase this turn, "
        "in addition to your Normal Summon/Set."
    )
    assert read["do"][0].keys() == {"impose", "until"}


@pytest.mark.parametrize(("answers", "lp"), [([], 6860), ([{"by": "B", "trigger": IMP, "target": ELF}], 6900)])
def test_a_monster_that_has_left_the_graveyard_has_no_value_there(answers, lp):
    texts = {
        DRAGON: "If this card destroys a monster by battle and sends it to the GY: "
        "Inflict damage to your opponent equal to the Level of that monster in the GY x 10.",
        IMP: "If a monster(s) is destroyed by battle: You can target 1 monster in your GY; banish it.",
    }
    attack = {"by": "A", "attack": DRAGON, "target": ELF}
    record = play(texts, {"monsters": [DRAGON]}, {"monsters": [ELF, IMP]}, attack, *answers, phase="battle")
    assert side(record, "B").lp == lp


@pytest.mark.parametrize(
    ("phase", "then"), [("draw", [{"phase": "main1"}]), ("main1", [{"phase": "next-turn"}, {"phase": "main1"}])]
)
def test_the_next_standby_phase_may_be_in_the_same_turn(phase, then):
    texts = {
        IMP: "During the next Standby Phase after this card was sent to the GY: Gain 35 LP.",
        "Book of Moon": "Send 1 monster you control to the GY.",
    }
    board = {"hand": ["Book of Moon"], "monsters": [IMP]}
    assert side(play(texts, board, {"deck": [ELF]}, use("Book of Moon"), *then, phase=phase)).lp == 8035


def test_a_face_up_target_that_is_set_in_response_stays_face_down():
    texts = {CHARM: "Target 1 face-up monster you control; change it to face-up Defense Position."}
    answer = {"by": "B", "chain": "Book of Moon", "target": ELF}
    board = {"hand": [CHARM], "monsters": [ELF]}
    record = play(texts, board, {"spells": ["Book of Moon"]}, use(CHARM, target=ELF), answer)
    assert side(record).zones["monsters"][0].card.position == "set"


@pytest.mark.parametrize(("answers", "left"), [([], 0), ([{"by": "B", "chain": "Book of Moon", "target": ELF}], 1)])
def test_nothing_is_compared_with_a_target_that_no_longer_shows(answers, left):
    texts = {
        CHARM: "Target 1 Spellcaster monster on the field; "
        "destroy all face-up monsters you control with a different Level than it."
    }
    ours, theirs = {"hand": [CHARM], "monsters": [DRAGON]}, {"monsters": [ELF], "spells": ["Book of Moon"]}
    assert len(side(play(texts, ours, theirs, use(CHARM, target=ELF), *answers)).zones["monsters"]) == left


def test_a_link_monster_has_no_def_to_switch_with():
    texts = {CHARM: "Switch the current ATK and DEF of all face-up monsters you control."}
    record = play(texts, {"hand": [CHARM], "monsters": [ELF, "Accesscode Talker"]}, {}, use(CHARM))
    assert [each.atk for each in side(record).zones["monsters"]] == [900, 2300]
