import pytest

from judge.cards.card import Card
from judge.reader import read_card, unread_sentences
from judge.reader.parsing import PARTS, Parse
from judge.reader.tokens import sentences


def read(text, kind="monster", types=("Fiend", "Effect"), pendulum=""):
    return read_card(Card("Moss Imp", kind, types, text=text), pendulum)


def effects(text, **card):
    return [{key: value for key, value in each.items() if key != "text"} for each in read(text, **card).effects]


SPELL = {"kind": "spell", "types": ("Normal",)}


def test_every_phrase_compiles_and_names_real_parts():
    for name, part in PARTS.items():
        assert name == "anything said" or Parse(("zzz", "zzz", "zzz")).whole(name) == []
        used = {word.split(">")[0].rstrip("*") for phrase, _ in part.phrases for word in phrase.split("<")[1:]}
        assert used <= PARTS.keys(), name


def test_a_quoted_name_may_hold_punctuation():
    assert sentences('Destroy all "Dr. Moss; Jr." cards. Draw 1 card.') == [
        'Destroy all "Dr. Moss; Jr." cards.',
        "Draw 1 card.",
    ]


def test_an_effect_is_split_into_condition_cost_target_and_resolution():
    text = "Once per turn: You can pay 350 LP, then target 1 Level 2 or lower Fish monster in your GY; banish it."
    (effect,) = read(text).effects
    assert effect == {
        "kind": "ignition",
        "limit": ["per turn"],
        "cost": [{"pay_lp": 350}],
        "target": [{"level": {"max": 2}, "is": ["Fish", "monster"], "in": "graveyard", "of": "you"}],
        "do": [{"banish": "target"}],
        "text": {
            "condition": "Once per turn",
            "cost": "pay 350 LP",
            "target": "target 1 Level 2 or lower Fish monster in your GY",
            "resolution": "banish it.",
        },
    }


@pytest.mark.parametrize(("word", "key"), [("When", "when"), ("If", "after")])
def test_only_when_can_miss_the_timing(word, key):
    (effect,) = effects(f"{word} this card is Tributed: You can gain 350 LP.")
    assert effect == {"kind": "trigger", "optional": True, key: [{"tributed": "self"}], "do": [{"gain_lp": 350}]}


def test_a_trailing_exception_narrows_the_cards():
    (effect,) = effects('Add 1 Fish monster from your Deck to your hand, except "Moss Imp".', **SPELL)
    assert effect["do"][0]["to_hand"]["not"] == {"name": "Moss Imp"}


def test_an_unread_resolution_keeps_what_the_punctuation_makes_certain():
    (effect,) = effects("(Quick Effect): You can discard this card; juggle 3 cards.")
    assert effect["unread_in"] == ["resolution"]
    assert (effect["kind"], effect["from"], effect["cost"]) == ("quick", "hand", [{"discard": "self"}])


def test_one_strange_word_leaves_the_whole_resolution_unread():
    (effect,) = effects("Draw 1 card, then destroy all purple monsters on the field.", **SPELL)
    assert "do" not in effect
    assert effect["unread"].startswith("Draw 1 card")


def test_a_pronoun_with_two_meanings_is_not_read():
    text = "Target 1 Fish monster you control; Special Summon 1 Fish monster from your GY, then destroy it."
    assert unread_sentences(read(text, **SPELL)) == [text]


def test_old_text_that_may_target_is_not_read():
    assert "cost" in effects("Destroy 1 Fish-Type monster on the field.", **SPELL)[0]["unread_in"]


def test_an_unread_effect_keeps_its_number():
    found = effects("Once per turn: You can juggle. If this card is banished: You can draw 3 cards.")
    assert [(each["kind"], "unread" in each) for each in found] == [("ignition", True), ("trigger", False)]


def test_an_unread_qualifier_taints_every_effect():
    text = 'You can pay 350 LP; draw 1 card. You can only use each effect of "Moss Imp" on Sundays.'
    assert "condition" in effects(text)[0]["unread_in"]


def test_a_limit_reaches_the_effect_before_it_only():
    first, second = effects(
        "You can pay 350 LP; draw 1 card. If this card is banished: You can draw 3 cards. "
        'You can only use this effect of "Moss Imp" once per turn.'
    )
    assert (first.get("limit"), second["limit"]) == (None, ["per turn by name"])


def test_a_later_continuous_sentence_is_not_swallowed_by_the_effect_before():
    found = effects("You can pay 350 LP; draw 1 card. Gains 50 ATK for each ball juggled by this effect.")
    assert found[-1]["kind"] == "unread"


def test_flavour_is_no_effect_and_a_pendulum_effect_is_unread():
    (effect,) = effects("It draws 2 cards.", types=("Fish", "Pendulum", "Normal"), pendulum="Juggle.")
    assert (effect["kind"], effect["from"]) == ("unread", ["spells"])


def test_materials_and_options():
    card = read(
        "2+ Fish monsters with different names\nYou can activate 1 of these effects;\n● Draw 3 cards.\n● Gain 50 LP.",
        types=("Fish", "Link", "Effect"),
    )
    assert card.behaviour["materials"] == [{"is": ["Fish"], "count": {"min": 2}, "different": "name"}]
    assert card.effects[0]["options"] == [{"do": [{"draw": 3}]}, {"do": [{"gain_lp": 50}]}]
