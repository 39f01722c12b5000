"""Unread words stop a ruling exactly where they could matter."""

from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from judge.reader import read_card

STAND_IN = {"monster": "Mystical Elf", "spell": "Pot of Greed"}
IMP, CHARM = STAND_IN.values()


def rule(kind, text, players, play):
    """Plays a dispute in which a shipped card has been given this text."""
    loaded = load_dispute({"players": players, "play": play}, Catalog())
    card = loaded.cards[STAND_IN[kind]]
    types = ("Fiend", "Effect") if kind == "monster" else card.types
    cards = {**loaded.cards, card.name: read_card(card._replace(text=text, types=types))}
    return run(loaded.dispute, cards, rule_set(loaded.dispute.rules))


def beside(text):
    players = {"A": {"monsters": [IMP], "hand": ["Dark Hole"]}, "B": {}}
    return rule("monster", text, players, [{"by": "A", "activate": "Dark Hole"}])


def negated(text):
    players = {"A": {"hand": [CHARM]}, "B": {"spells": ["Solemn Judgment"]}}
    return rule("spell", text, players, [{"by": "A", "activate": CHARM}, {"by": "B", "chain": "Solemn Judgment"}])


def test_an_optional_effect_that_nobody_used_does_not_block():
    assert beside("If this card is juggled: You can juggle 2 cards.").verdict == "legal"


def test_an_unread_continuous_effect_blocks_and_is_quoted():
    record = beside("Nothing may be juggled.")
    assert (record.verdict, record.stop.reason.facts["sentence"]) == ("undecided", "Nothing may be juggled.")


def test_a_mandatory_trigger_blocks_only_when_it_is_set_off():
    assert beside("If this card is banished: Juggle 2 cards.").verdict == "legal"
    assert beside("If this card is sent to the GY: Juggle 2 cards.").verdict == "undecided"


def test_a_negated_link_does_not_block_but_its_unread_cost_does():
    record = negated("Pay 350 LP; juggle 2 cards.")
    assert (record.verdict, record.after.sides["A"].lp) == ("legal", 7650)
    assert negated("Juggle 2 cards; gain 350 LP.").verdict == "undecided"


def test_spell_speed_is_certain_whatever_is_unread():
    players = {"A": {"hand": ["Dark Hole", CHARM], "monsters": [IMP]}, "B": {}}
    play = [{"by": "A", "activate": "Dark Hole"}, {"by": "A", "chain": CHARM}]
    record = rule("spell", "If it rains: Juggle 2 cards.", players, play)
    assert (record.verdict, record.stop.reason.rule) == ("illegal", "chain.spell-speed")


def test_an_unread_permission_keeps_a_play_from_being_illegal():
    players = {"A": {"hand": [IMP]}, "B": {}}
    text = "If it rains, you can Special Summon this card (from your hand)."
    assert rule("monster", text, players, [{"by": "A", "special": IMP}]).verdict == "undecided"
