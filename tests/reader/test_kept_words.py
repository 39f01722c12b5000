"""Small words that narrow a sentence are kept, or the sentence is not read. The cards are invented."""

import pytest

from tests.reader.test_field_resolutions import CHARM, ELF, IMP, SNARE, behaviour, names, rule, use


@pytest.fixture(autouse=True)
def faults_are_raised(monkeypatch):
    monkeypatch.setenv("JUDGE_DEBUG", "1")


def effect(text, *card):
    (found,) = behaviour(text, *card)["effects"]
    return found


@pytest.mark.parametrize(("hand", "damage"), [("your", 300), ("your opponent's", 0), ("the", 300)])
def test_a_discard_is_from_the_hand_that_is_named(hand, damage):
    texts = {
        CHARM: "Discard 1 monster.",
        IMP: f"If a monster is discarded from {hand} hand: Inflict 300 damage to your opponent.",
    }
    record = rule(texts, {"A": {"hand": [CHARM, ELF], "monsters": [IMP]}, "B": {}}, [use(CHARM)])
    assert record.after.sides["B"].lp == 8000 - damage


def test_a_card_sees_its_own_discard_from_your_hand():
    texts = {
        CHARM: "Discard 1 monster.",
        IMP: "If this card is discarded from your hand: Inflict 300 damage to your opponent.",
    }
    assert rule(texts, {"A": {"hand": [CHARM, IMP]}, "B": {}}, [use(CHARM)]).after.sides["B"].lp == 7700


@pytest.mark.parametrize(("spells", "summoned"), [([], True), ([SNARE], False)])
def test_a_procedure_counts_cards_of_any_kind(spells, summoned):
    texts = {IMP: "You can Special Summon this card (from your hand) by having no cards on the field."}
    record = rule(texts, {"A": {"hand": [IMP]}, "B": {"spells": spells}}, [{"by": "A", "special_summon": IMP}])
    assert record.verdict == ("legal" if summoned else "illegal")
    assert (IMP in names(record, "monsters")) == summoned


def test_any_card_on_the_field_is_a_description():
    text = "You can Special Summon this card (from your hand) by having 4 or more cards on the field."
    assert effect(text)["if"] == [{"number": {"count": {}}, "min": 4}]
    (static,) = effect("Negate any Trap effects activated in the same column as a card on the field.")["apply"]
    assert static["negates"]["card"] == {"in_column_of": {}}
    (static,) = effect("If this card would be destroyed, you can destroy another card on the field instead.")["apply"]
    assert static["instead_of_destruction"] == [{"destroy": {"except": "holder"}}]
    (static,) = effect("Your opponent cannot activate the effects of cards they control.")["apply"]
    assert static == {"cannot": "activate", "effects": {"from": "field"}, "player": "opponent"}


def test_a_zone_keeps_its_side():
    text = "While the equipped monster is in your Main Monster Zone, it gains 150 ATK."
    assert effect(text, "spell", ("Equip",))["if"][0]["exists"]["of"] == "you"


def test_each_card_of_a_list_must_be_face_up():
    found = effect("If a monster and a Trap are face-up on the field: You can draw 1 card.")["if"]
    assert found == [{"exists": {"is": [kind, "face-up"]}} for kind in ("monster", "trap")]


@pytest.mark.parametrize(
    "text",
    [
        "You can Special Summon this card (from your hand) by controlling 2 Aqua monsters.",
        "If both players have Special Summoned a monster this turn: You can draw 1 card.",
        "If each player has activated a Trap Card this turn: You can draw 1 card.",
        "You can discard 1 card; draw 1 card if both players controlled a Trap when you activated this effect.",
        "If this card was returned to its owner's hand or Deck this turn: You can draw 1 card.",
    ],
)
def test_what_could_mean_two_things_is_not_read(text):
    assert "unread" in effect(text)
