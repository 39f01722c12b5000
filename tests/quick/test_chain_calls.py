"""Calls as a judge would type them. Plays are separated by |, and facts about the board start with @."""

import pytest

from judge.api.quick import Table, rule_on_line
from judge.api.ruling import rule_on
from judge.catalog import Catalog
from judge.dispute.load import read_disputes
from judge.dispute.save import to_yaml
from judge.errors import InputError

LEGAL = [
    ("A: Heavy Storm | B: Threatening Roar | A: Seven Tools", "Threatening Roar is negated"),
    ("A activates Heavy Storm | B chains Waboku", "Heavy Storm and Waboku resolve"),
    ("rota | ash | called by", "Ash Blossom & Joyous Spring is negated"),
    ("veiler -> Jinzo", "provided it is B's turn"),
    ("summon Stratos | Stratos | veiler", "Elemental HERO Stratos is negated"),
    ("summon Breaker | bottomless", "Bottomless Trap Hole resolves"),
    ("summon Gemini Elf | Solemn Judgment | Solemn Judgment", "B's Solemn Judgment is negated"),
    ("summon Stardust Dragon materials Junk Synchron + Cyber Dragon | Torrential | Stardust", "Tribute is negated"),
    ("flip Man-Eater Bug | Divine Wrath", "Man-Eater Bug is negated"),
    ("Summon Limit | mst -> Summon Limit", "Mystical Space Typhoon resolves"),
    ("mst -> Mirror Force | Mirror Force", "provided A has just declared an attack"),
    ("A: mst -> mst | B: mst -> mst", "A's Mystical Space Typhoon and B's Mystical Space Typhoon resolve"),
    ("Monster Reborn -> Jinzo | D.D. Crow -> Jinzo", "Monster Reborn does nothing"),
    ("Axe of Despair -> Gemini Elf | Book of Moon -> Gemini Elf", "Axe of Despair does nothing"),
    ("Raigeki | Starlight Road", "Raigeki would destroy at least 2 cards"),
    ("Evenly Matched", "it is A's turn, in the Battle Phase"),
    ("Trap Hole -> Gemini Elf", "B has just Summoned Gemini Elf"),
    ("attack Dark Magician -> Blue-Eyes White Dragon | Honest", "5500 ATK"),
    ("Gemini Elf attacks directly | Kuriboh", "Kuriboh resolves"),
    ("attack Dark Magician -> Gemini Elf | Shrink -> Dark Magician in the damage step", "1250 ATK"),
    ("attack 1900 -> 2000 (set)", "2000 DEF"),
    ("attack Apollousa -> Gemini Elf", "has the ATK shown"),
    ("attack Dark Magician | Magic Cylinder | Mystik Wok option 1 | A: Anti-Fusion Device -> Gaia the Dragon Champion"
     " | Seven Tools", "Magic Cylinder does nothing"),
    ("summon Gemini Elf | attack Gemini Elf | Mirror Force", "Mirror Force resolves"),
    ("set Waboku | next turn | B: attack Gemini Elf | A: Waboku", "Waboku resolves"),
    ("Dark Hole | B: Sangan | ash", "Sangan is negated"),
    ("rota | activate Droll", "Droll & Lock Bird resolve"),
    ("Breaker -> Mirror Force", "has 1 Spell Counter"),
    ("Raigeki | Evolzar Laggia cost Battle Ox", "Raigeki is negated"),
    ("rota | ash cost ash", "Reinforcement of the Army is negated"),
    ("special Chaos Sorcerer", "A can pay for Chaos Sorcerer"),
    ("Abyss Dweller | imperm", "Abyss Dweller has 1 material"),
    ("Enemy Controller option 2 tribute Battle Ox -> Jinzo", "Enemy Controller resolves"),
    ("Breakthrough Skill from gy -> Jinzo", "resolves"),
    ("Twin Twisters cost Nibiru, the Primal Being -> Skill Drain, Macro Cosmos", "Twin Twisters resolves"),
    ("Lightning Vortex", "A can pay for Lightning Vortex"),
    ("@A controls: none | @B: Royal Decree (set) | imperm -> Sangan", "Infinite Impermanence resolves"),
]  # fmt: skip
ILLEGAL = [
    ("Heavy Storm | Pot of Greed", 2, "Spell Speed 1"),
    ("Dark Hole | Solemn Judgment | mst -> Solemn Judgment", 3, "Spell Speed 3"),
    ("summon Jinzo | bottomless", 2, "Jinzo"),
    ("set Waboku | A: Waboku", 2, "Set this turn"),
    ("Heavy Storm | My Body as a Shield", 2, "destroy a monster"),
    ("Heavy Storm | Mirror Force", 2, "attack"),
    ("attack Dark Magician -> Gemini Elf | Book of Moon -> Dark Magician at damage step", 2, "Damage Step"),
    ("Castel (no materials) -> Gemini Elf", 1, "materials"),
    ("@A hand: none | Lightning Vortex", 1, "hand"),
    ("@B: Royal Decree | @B used: ash | rota | ash", 2, "Ash Blossom"),
    ("@A normal summon: used | summon Sangan", 1, "Normal Summon"),
    ("@B summons: 4 | A: Nibiru", 1, "5"),
]
UNDECIDED = [
    ("Zzyzx Bolt | ash", "Zzyzx Bolt"),
    ("Heavy Storm | Zzyzx Bolt", "Zzyzx Bolt"),
    ("@B: Zzyzx Golem | Pot of Greed", "Zzyzx Golem"),
    ("Chain Destruction", "Chain Destruction"),
    ("Return from the Different Dimension", "Return from the Different Dimension"),
    ("ash", "does not state"),
    ("Kuriboh", "does not state"),
    ("attack | A: Mystik Wok option 1", "ATK"),
]
BAD = [
    ("Pot of Gred", 'Did you mean "Pot of Greed"'),
    ("A:", "names no card"),
    ("Shrink -> Jinzo at noon", "not a window"),
    ("@B gravyard: Sangan | mst", 'Did you mean "graveyard"'),
    ("@Sangan | mst", "give the player"),
]


@pytest.fixture(scope="module")
def catalog():
    return Catalog()


def ruled(call, catalog):
    parts = [part.strip() for part in call.split("|")]
    board = [part[1:] for part in parts if part.startswith("@")]
    return rule_on_line([part for part in parts if not part.startswith("@")], Table(board), catalog)


@pytest.mark.parametrize(("call", "said"), LEGAL)
def test_a_legal_call_is_ruled_the_same_from_its_file(call, said, catalog):
    ruling = ruled(call, catalog)
    assert ruling.verdict == "legal", ruling.summary
    assert said in ruling.summary
    (loaded,) = read_disputes(to_yaml(ruling.walkthrough.dispute), None, catalog)
    again, first = rule_on(loaded).to_dict(), ruling.to_dict()
    assert all(again[key] == first[key] for key in ("verdict", "chains", "final", "steps"))


@pytest.mark.parametrize(("call", "step", "said"), ILLEGAL)
def test_what_was_stated_can_make_a_play_illegal(call, step, said, catalog):
    ruling = ruled(call, catalog)
    assert (ruling.verdict, ruling.record.stop and ruling.record.stop.step) == ("illegal", step), ruling.summary
    assert said in ruling.summary


@pytest.mark.parametrize(("call", "said"), UNDECIDED)
def test_what_is_not_known_leaves_it_undecided(call, said, catalog):
    ruling = ruled(call, catalog)
    assert ruling.verdict == "undecided", ruling.summary
    assert said in ruling.summary


@pytest.mark.parametrize(("call", "said"), BAD)
def test_bad_input_says_why(call, said, catalog):
    with pytest.raises(InputError, match=said):
        ruled(call, catalog)


def test_a_stated_turn_is_never_guessed_away(catalog):
    assert rule_on_line(["A: veiler -> Jinzo"], Table(turn="A"), catalog).verdict == "illegal"
    assert rule_on_line(["Pot of Greed"], Table(phase="End Phase"), catalog).verdict == "illegal"


def test_no_shipped_spell_or_trap_is_illegal_by_itself(catalog):
    cards = [card.name for card in catalog.all_cards() if card.kind != "monster"]
    assert len(cards) > 100
    assert [name for name in cards if rule_on_line([name], Table(), catalog).verdict == "illegal"] == []
