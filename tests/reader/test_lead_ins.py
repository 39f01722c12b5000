"""Descriptions of cards, trigger events, conditions and costs, as read and as played."""

import pytest

from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from judge.reader import read_card
from judge.reader.phrases import UnreadError, read

IMP, CHARM, SNARE, BYSTANDER = "Mystical Elf", "Pot of Greed", "Mirror Force", "Dark Magician"
TYPES = {IMP: ("Fiend", "Effect"), BYSTANDER: ("Fiend", "Effect"), CHARM: ("Continuous",), SNARE: ("Continuous",)}
DRAGON = "Blue-Eyes White Dragon"


def play(texts, a, b, *steps, types=TYPES, **more):
    """Plays a dispute in which shipped cards have been given these texts."""
    loaded = load_dispute({"players": {"A": a, "B": b}, "play": list(steps), **more}, Catalog())
    cards = {name: read_card(loaded.cards[name]._replace(text=text, types=types[name])) for name, text in texts.items()}
    assert not any("unread" in effect for card in cards.values() for effect in card.effects)
    return run(loaded.dispute, {**loaded.cards, **cards}, rule_set(loaded.dispute.rules))


def gained(record):
    assert record.verdict == "legal", record.stop
    return record.after.sides["A"].lp - 8000


def by_a(verb, card, **more):
    return {"by": "A", verb: card, **more}


BATTLE = {"turn": {"player": "A", "number": 3, "phase": "battle"}}


def test_a_word_that_goes_with_both_alternatives_is_given_to_both():
    assert read('"Moth" monster or Trap in your GY', "description")["any"] == [
        {"archetype": "Moth", "is": ["monster"]},
        {"is": ["trap"], "archetype": "Moth"},
    ]


@pytest.mark.parametrize(
    "words", ['Level 2 "Moth" monster or Fish monster in your GY', "Fish monster or Aqua monster with 350 ATK"]
)
def test_a_word_that_may_go_with_one_alternative_or_both_is_refused(words):
    with pytest.raises(UnreadError):
        read(words, "description")


def test_the_place_after_two_cards_is_that_of_both():
    own, other = read("banish this card and 1 Fish monster from your GY", "costs")["cost"][0]["banish"]
    assert (own, other["in"], other["except"]) == ("self@graveyard", "graveyard", "self")


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ('If you control "Moth": You can gain 35 LP.', "legal"),
        ('If you control a "Moth" monster: You can gain 35 LP.', "illegal"),
    ],
)
def test_a_card_mentions_a_name_but_not_an_archetype(text, verdict):
    texts = {IMP: 'If you have a monster that mentions "Moth" in your GY: You can gain 350 LP.', BYSTANDER: text}
    assert play(texts, {"monsters": [IMP], "graveyard": [BYSTANDER]}, {}, by_a("activate", IMP)).verdict == verdict


def test_a_tribute_knows_the_summon_that_it_was_for():
    texts = {IMP: "If this card is Tributed for the Tribute Summon of a Spellcaster monster: Gain 350 LP."}
    summons = {name: by_a("summon", name, tribute=[IMP, "Sangan"]) for name in (BYSTANDER, DRAGON)}
    board = {"monsters": [IMP, "Sangan"], "hand": list(summons), "deck": [DRAGON]}
    assert [gained(play(texts, board, {}, step)) for step in summons.values()] == [350, 0]


def test_an_event_with_an_exception():
    texts = {IMP: "If this card is sent to the GY, except by battle: Gain 350 LP."}
    assert gained(play(texts, {"monsters": [IMP], "hand": ["Dark Hole"]}, {}, by_a("activate", "Dark Hole"))) == 350
    lost = play(texts, {"monsters": [IMP]}, {"monsters": [DRAGON]}, by_a("attack", IMP, target=DRAGON), **BATTLE)
    assert gained(lost) == -2200


def test_how_a_card_came_to_the_graveyard():
    texts = {IMP: "During the End Phase, if this card is in the GY because it was destroyed this turn: Gain 350 LP."}
    steps = by_a("activate", "Dark Hole"), {"phase": "end"}
    assert gained(play(texts, {"monsters": [IMP], "hand": ["Dark Hole"]}, {}, *steps)) == 350
    assert gained(play(texts, {"monsters": [DRAGON], "graveyard": [IMP], "hand": ["Dark Hole"]}, {}, *steps)) == 0


def test_where_a_monster_was_summoned_from():
    texts = {IMP: "If you control a monster that was Special Summoned from the GY: You can gain 350 LP."}
    revived = {"monsters": [IMP], "graveyard": [DRAGON], "hand": ["Monster Reborn"]}
    steps = by_a("activate", "Monster Reborn", target=DRAGON), by_a("activate", IMP)
    assert gained(play(texts, revived, {}, *steps)) == 350
    assert play(texts, {"monsters": [IMP, DRAGON]}, {}, steps[1]).verdict == "illegal"


def test_the_end_of_the_battle_phase():
    texts = {IMP: "At the end of the Battle Phase, if this card battled: You can gain 350 LP."}
    attack, trigger, board = by_a("attack", IMP), by_a("trigger", IMP), {"monsters": [IMP, DRAGON]}
    assert gained(play(texts, board, {}, attack, trigger, **BATTLE)) == 350
    assert play(texts, board, {}, trigger, **BATTLE).verdict == "illegal"
    assert play(texts, board, {}, attack, trigger, by_a("attack", DRAGON), **BATTLE).verdict == "illegal"


def test_the_start_of_the_battle_phase():
    texts = {IMP: "At the start of your Battle Phase: You can gain 350 LP."}
    attack, trigger = by_a("attack", IMP), by_a("trigger", IMP)
    assert gained(play(texts, {"monsters": [IMP]}, {}, trigger, attack, **BATTLE)) == 350
    assert play(texts, {"monsters": [IMP]}, {}, attack, trigger, **BATTLE).verdict == "illegal"


def test_a_monster_that_was_battled_counts_after_it_has_left():
    texts = {BYSTANDER: "At the end of the Damage Step, if this card battled a monster: You can gain 350 LP."}
    board, trigger = {"monsters": [BYSTANDER]}, by_a("trigger", BYSTANDER)
    fought = play(texts, board, {"monsters": [IMP]}, by_a("attack", BYSTANDER, target=IMP), trigger, **BATTLE)
    assert gained(fought) == 350
    assert play(texts, board, {}, by_a("attack", BYSTANDER), trigger, **BATTLE).verdict == "illegal"


def test_a_change_of_position_knows_the_old_one():
    texts = {IMP: "If this Attack Position card is changed to face-up Defense Position: Gain 350 LP."}
    boards = [{"monsters": [{"card": IMP, "position": position}]} for position in ("attack", "defense")]
    assert [gained(play(texts, board, {}, by_a("switch", IMP))) for board in boards] == [350, 0]


def test_an_effect_that_answers_only_a_response():
    texts = {
        IMP: "When your opponent activates a card or effect in response to your card or effect activation "
        "(Quick Effect): You can gain 350 LP."
    }
    a, b = {"monsters": [IMP], "hand": ["Dark Hole"]}, {"spells": ["Book of Moon"]}
    hole, answer = by_a("activate", "Dark Hole"), by_a("chain", IMP)
    assert gained(play(texts, a, b, hole, {"by": "B", "chain": "Book of Moon", "target": IMP}, answer)) == 350
    assert play(texts, a, b, {"by": "B", "activate": "Book of Moon", "target": IMP}, answer).verdict == "illegal"


def test_a_card_can_be_activated_without_its_optional_effect():
    texts = {CHARM: "When this card is activated: You can target 1 monster your opponent controls; gain 350 LP."}
    assert gained(play(texts, {"hand": [CHARM]}, {}, by_a("activate", CHARM))) == 0
    assert gained(play(texts, {"hand": [CHARM]}, {"monsters": [DRAGON]}, by_a("activate", CHARM, target=DRAGON))) == 350


def test_a_continuous_trap_uses_its_effect_as_it_is_activated():
    texts = {SNARE: "Once per turn: You can target 1 monster your opponent controls; gain 350 LP."}
    a, b, aimed = {"spells": [SNARE]}, {"monsters": [DRAGON]}, by_a("activate", SNARE, target=DRAGON)
    assert gained(play(texts, a, b, by_a("activate", SNARE))) == 0
    record = play(texts, a, b, aimed)
    assert (gained(record), record.after.sides["A"].zones["spells"][0].card.position) == (350, "face-up")
    assert play(texts, a, b, aimed, aimed).verdict == "illegal"


def test_a_card_that_watches_the_field_does_not_answer_its_own_departure():
    texts = {IMP: "If a Fiend monster you control is destroyed: Gain 350 LP."}
    assert gained(play(texts, {"monsters": [IMP], "hand": ["Dark Hole"]}, {}, by_a("activate", "Dark Hole"))) == 0


def test_an_equip_card_knows_what_became_of_its_monster():
    texts = {CHARM: "If this card is sent to the GY because the equipped monster is destroyed: Gain 350 LP."}
    spells = [{"card": CHARM, "position": "face-up", "equipped_to": DRAGON}, "Compulsory Evacuation Device"]
    board = {"monsters": [DRAGON], "spells": spells, "hand": ["Dark Hole"]}
    steps = by_a("activate", "Dark Hole"), by_a("activate", spells[1], target=DRAGON)
    assert [gained(play(texts, board, {}, step, types={CHARM: ("Equip",)})) for step in steps] == [350, 0]
