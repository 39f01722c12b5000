"""Resolutions that move or Summon cards, read from invented text and played through the engine."""

import pytest

from judge.cards.ruleset import rule_set
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from judge.reader import read_card

CHARM, ELF, DRAGON, WITCH = "Pot of Greed", "Mystical Elf", "Blue-Eyes White Dragon", "Dark Magician"


def play(text, own, step=None, after=(), other=None, changed=None):
    """Activates a Normal Spell that has been given this text."""
    own = {**own, "hand": [CHARM, *own.get("hand", ())]}
    steps = [{"by": "A", "activate": CHARM, **(step or {})}, *after]
    loaded = load_dispute({"players": {"A": own, "B": other or {}}, "play": steps}, Catalog())
    cards = {**loaded.cards, CHARM: read_card(loaded.cards[CHARM]._replace(text=text))}
    assert not any("unread" in effect for effect in cards[CHARM].effects)
    for name, values in (changed or {}).items():
        cards[name] = cards[name]._replace(**values)
    return run(loaded.dispute, cards, rule_set(loaded.dispute.rules))


def names(record, zone, player="A"):
    assert record.verdict == "legal", record.stop
    return [each.card.name for each in record.after.sides[player].zones[zone]]


def is_read(text):
    card = read_card(Catalog().exact(CHARM)._replace(text=text))
    return not any("unread" in effect for effect in card.effects)


EITHER = "Take 1 Spellcaster monster from your Deck, and either add it to your hand or send it to the GY."


def test_an_alternative_is_asked_for_and_then_followed():
    assert play(EITHER, {"deck": [ELF]}).stop.question.key == "option"
    assert names(play(EITHER, {"deck": [ELF]}, {"option": 1}), "hand") == [ELF]
    assert ELF in names(play(EITHER, {"deck": [ELF]}, {"option": 2}), "graveyard")
    assert play(EITHER, {"deck": [DRAGON]}).verdict == "illegal"


def test_instead_is_open_only_when_its_condition_holds():
    text = (
        "Add 1 Spellcaster monster from your Deck to your hand, or if you control a Dragon monster, "
        "you can Special Summon it instead."
    )
    assert names(play(text, {"deck": [ELF]}), "hand") == [ELF]
    assert play(text, {"deck": [ELF]}, {"option": 2}).verdict == "illegal"
    assert names(play(text, {"deck": [ELF], "monsters": [DRAGON]}, {"option": 2}), "monsters") == [DRAGON, ELF]


def test_excavating_takes_only_from_the_cards_shown():
    text = (
        "Excavate the top 2 cards of your Deck, and if you do, you can add 1 excavated Spellcaster monster to your "
        "hand, also send the remaining cards to the GY."
    )
    record = play(text, {"deck": [DRAGON, ELF, WITCH]})
    assert (names(record, "hand"), names(record, "deck")) == ([ELF], [WITCH])


@pytest.mark.parametrize(("top", "zone"), [(DRAGON, "hand"), (ELF, "banished")])
def test_otherwise_belongs_to_the_if_before_it(top, zone):
    text = (
        "Excavate the top card of your Deck, and if it is a Dragon monster, add it to your hand. Otherwise, banish it."
    )
    assert names(play(text, {"deck": [top, WITCH]}), zone) == [top]


def test_a_delayed_rider_follows_the_summoned_monster():
    text = "Special Summon 1 Dragon monster from your Deck, but banish it during the End Phase."
    assert names(play(text, {"deck": [DRAGON]}), "monsters") == [DRAGON]
    assert names(play(text, {"deck": [DRAGON]}, after=[{"phase": "next-turn"}], other={"deck": [ELF]}), "banished") == [
        DRAGON
    ]


def test_summoning_conditions_are_ignored_only_when_the_text_says_so():
    nomi = {DRAGON: {"behaviour": {"effects": [], "normal_summon": False, "special_summon": "properly only"}}}
    text = "Special Summon 1 Dragon monster from your Deck"
    assert play(f"{text}.", {"deck": [DRAGON]}, changed=nomi).verdict == "illegal"
    record = play(f"{text}, ignoring its Summoning conditions.", {"deck": [DRAGON]}, changed=nomi)
    assert names(record, "monsters") == [DRAGON]


def test_a_ritual_spell_needs_enough_levels():
    text = (
        "This card can be used to Ritual Summon any Spellcaster Ritual Monster. You must also Tribute monsters from "
        "your hand or field whose total Levels equal or exceed its Level."
    )
    ritual = {WITCH: {"types": ("Spellcaster", "Ritual")}}
    assert names(play(text, {"hand": [WITCH, DRAGON]}, changed=ritual), "monsters") == [WITCH]
    assert play(text, {"hand": [WITCH, ELF]}, changed=ritual).verdict == "illegal"


SOON = "Gain 100 LP, then immediately after this effect resolves, Normal Summon 1 Spellcaster monster."


def test_a_summon_after_the_effect_takes_tributes_and_leaves_the_turns_summon():
    assert play(SOON, {"hand": [WITCH]}).verdict == "illegal"
    own = {"hand": [WITCH, ELF], "monsters": [DRAGON, DRAGON]}
    record = play(SOON, own, {"choose": [WITCH]}, [{"by": "A", "summon": ELF}])
    assert names(record, "monsters") == [WITCH, ELF]


def test_a_summon_after_chain_link_1_can_be_negated():
    answer = {"by": "B", "activate": "Solemn Judgment", "at": "summon-attempt"}
    record = play(SOON, {"hand": [ELF]}, after=[answer], other={"spells": ["Solemn Judgment"]})
    assert (names(record, "monsters"), sorted(names(record, "graveyard"))) == ([], [ELF, CHARM])


RANK_UP = (
    "Target 1 Xyz Monster you control; Special Summon from your Extra Deck, 1 Dragon monster that is 2 Ranks higher "
    "than that target, by using that target as material. (This is treated as an Xyz Summon.)"
)


@pytest.mark.parametrize(("rank", "verdict"), [(6, "legal"), (5, "illegal")])
def test_an_xyz_summon_on_top_needs_a_monster_to_summon(rank, verdict):
    base, top = "Abyss Dweller", "Tornado Dragon"
    own = {"monsters": [{"card": base, "materials": [ELF]}], "extra": [top]}
    record = play(RANK_UP, own, changed={top: {"rank": rank, "types": ("Dragon", "Xyz", "Effect")}})
    assert record.verdict == verdict
    if verdict == "legal":
        assert sorted(each.name for each in record.after.sides["A"].zones["monsters"][0].materials) == [base, ELF]


def test_materials_are_detached_from_another_monster():
    host = {"monsters": [{"card": "Abyss Dweller", "materials": [ELF]}]}
    text = "Detach 1 material from a monster your opponent controls, and if you do, gain 100 LP."
    assert names(play(text, {}, other=host), "graveyard", "B") == [ELF]
    assert play(text, host).verdict == "illegal"


def test_a_card_is_placed_without_being_activated():
    text = "Place 1 Continuous Trap from your Deck face-up in your Spell & Trap Zone."
    assert names(play(text, {"deck": ["Skill Drain"]}), "spells") == ["Skill Drain"]


def test_the_order_of_the_deck_does_not_decide_whether_a_search_can_be_activated():
    text = "Send the top card of your Deck to the GY; add 1 Dragon monster from your Deck to your hand."
    assert names(play(text, {"deck": [DRAGON, ELF]}), "hand") == []


def test_the_subject_carries_over_to_the_second_verb():
    text = "Your opponent banishes 1 card from their hand, then draws 1 card."
    record = play(text, {"deck": [WITCH]}, other={"hand": [ELF], "deck": [DRAGON]})
    assert (names(record, "hand"), names(record, "hand", "B")) == ([], [DRAGON])


def test_each_option_has_its_own_once_per_turn():
    text = (
        f'Activate 1 of these effects (but you can only use each effect of "{CHARM}" once per turn);\n'
        "● Gain 100 LP.\n● Inflict 100 damage to your opponent."
    )
    verdicts = [
        play(
            text, {"hand": [CHARM]}, {"option": 1}, [{"by": "A", "activate": CHARM, "option": second, "at": "open"}]
        ).verdict
        for second in (1, 2)
    ]
    assert verdicts == ["illegal", "legal"]


@pytest.mark.parametrize(
    "text",
    [
        "Target 1 monster in your GY; return it to the Extra Deck.",
        "Target 1 monster on the field; return it to the GY.",
        "Gain 100 LP, and if you do, add 1 of them to your hand.",
        "During the End Phase, draw 1 card, also gain 100 LP.",
    ],
)
def test_words_that_could_mean_something_else_stay_unread(text):
    assert not is_read(text)


def test_an_excavated_card_is_added_from_the_deck():
    text = "Excavate the top card of your Deck, and if it is a Dragon monster, add it to your hand, then gain 100 LP."
    ash = "Ash Blossom & Joyous Spring"
    record = play(text, {"deck": [DRAGON]}, after=[{"by": "B", "chain": ash}], other={"hand": [ash]})
    assert names(record, "hand") == []


def test_alternatives_within_an_alternative_are_numbered_through():
    text = (
        EITHER.removesuffix(".")
        + ", or if you control a monster, you can Special Summon 1 monster from your Deck instead."
    )
    own = {"deck": [ELF], "monsters": [DRAGON]}
    assert ELF in names(play(text, own, {"option": 2}), "graveyard")
    assert ELF in names(play(text, own, {"option": 3}), "monsters")


def test_a_value_may_come_from_the_card_that_was_just_removed():
    text = (
        "Target 1 face-up monster you control; banish 1 monster from your GY, and if you do, the targeted monster "
        "gains ATK equal to the banished monster's ATK."
    )
    record = play(text, {"monsters": [ELF], "graveyard": [DRAGON]})
    assert record.after.sides["A"].zones["monsters"][0].atk == 3800
