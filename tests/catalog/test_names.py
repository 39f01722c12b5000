import csv
from pathlib import Path

import pytest

from judge.catalog import Catalog, Match
from judge.catalog.folding import key_of
from judge.catalog.names import name_facts

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


@pytest.mark.parametrize(
    ("typed", "name", "via"),
    [
        ("  mIRROR   force ", "Mirror Force", "name"),
        ("maxx “c”", 'Maxx "C"', "name"),
        ("Harpie’s Feather Duster", "Harpie's Feather Duster", "name"),
        ("droll and lock bird", "Droll & Lock Bird", "name"),
        ("Ｓａｎｇáｎ", "Sangan", "name"),
        ("m.s.t.", "Mystical Space Typhoon", "nickname"),
        ("ash", "Ash Blossom & Joyous Spring", "nickname"),
        ("joyous spring", "Ash Blossom & Joyous Spring", "part"),
        ("sakuret", "Sakuretsu Armor", "part"),
        ("02857636", "Knightmare Phoenix", "passcode"),
        ("46986414", "Dark Magician", "passcode"),
        ("83764719", "Monster Reborn", "artwork"),
    ],
)
def test_shipped_cards_answer_to_what_players_type(typed, name, via):
    match = Catalog().find(typed)
    assert (match.card.name, match.via) == (name, via)


@pytest.mark.parametrize("typed", ["miror force", "mirror froce", "Mirror Forc"])
def test_a_typo_is_suggested_and_never_picked(typed):
    match = Catalog().find(typed)
    assert (match.card, match.candidates[0], match.ambiguous) == (None, "Mirror Force", False)


@pytest.mark.parametrize("typed", ["solemn", "pot of", "TT", "kaiju", "gravekeeper"])
def test_a_name_that_fits_several_cards_is_never_picked(typed):
    match = Catalog().find(typed)
    assert match.card is None and match.ambiguous and match.candidates


@pytest.mark.parametrize("typed", ["Black Luster Soldier", "Umi", "Thunder Dragon", "Blue Rose Dragon"])
def test_a_real_card_that_we_lack_is_not_taken_for_a_shipped_one(typed):
    assert Catalog().find(typed) == Match(None, lacking=typed)


@pytest.mark.parametrize("typed", ["", "?!", "Wholly Other Dragon", "73915052", "9" * 30, "x" * 9999, "\udcff"])
def test_text_that_names_nothing_has_no_candidates(typed):
    assert Catalog().find(typed) == Match(None)


def test_no_nickname_is_hidden_by_a_full_name():
    names = {key_of(name) for name in (*name_facts("nicknames"), *name_facts("lookalikes"))}
    assert not names & {key_of(each) for nicknames in name_facts("nicknames").values() for each in nicknames}


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("paper heron", "Paper Héron"),
        ("紙のヘロンX", "Paper Héron"),
        ("かみのヘロンＸ", "Paper Héron"),
        ("schone laterne", "Paper Lantern"),
        ("Schoene Laterne", "Paper Lantern"),
        ("paper lantern", "Paper Lantern"),
        ("pen-knife", "Pen-Knife"),
        ("PENKNIFE", "Penknife"),
        ("05000203", "Paper Lantern"),
    ],
)
def test_store_names(store, typed, name):
    assert Catalog().find(typed).card.name == name


def test_a_translation_that_two_cards_share_lists_both(store):
    match = Catalog().find("lampion")
    assert match.ambiguous and set(match.candidates) == {"Paper Lantern", "Festival Light"}


@pytest.mark.parametrize("typed", ["papr lantern", "lantern of paper", "schone laterme", "lantren"])
def test_the_store_suggests_loosely(store, typed):
    match = Catalog().find(typed)
    assert (match.card, match.candidates[0]) == (None, "Paper Lantern")


def test_a_tokens_passcode_is_not_an_artwork_of_its_maker(store):
    assert Catalog().by_passcode(5_000_401) is None


def test_origins_and_text(store):
    catalog = Catalog()
    assert (catalog.exact("Paper Héron").origin, catalog.exact("Paper Héron").behaviour) == ("plain", {"effects": []})
    assert catalog.exact("Swing Scribe").origin == catalog.exact("Paper Lantern").origin == "read"
    assert catalog.pendulum_text("Swing Scribe") == "It swings."
    assert (catalog.limit("Paper Lantern", "tcg"), catalog.limit("Sangan", "tcg")) == ("Limited", None)
    names = [card.name for card in catalog.all_cards()]
    assert len(names) == len(set(names)) and {"Sangan", "Penknife"} <= set(names)


def test_a_shipped_card_gains_only_its_text(request):
    before = Catalog().exact("Mirror Force")
    request.getfixturevalue("store")
    assert Catalog().exact("Mirror Force") == before._replace(text="Our own words.")


def test_completion_puts_nicknames_and_beginnings_first():
    assert Catalog().complete("mst") == ["Mystical Space Typhoon"]
    names = Catalog().complete("trap h")
    assert names.index("Trap Hole") < names.index("Bottomless Trap Hole")


@pytest.mark.skipif(not DATA.exists(), reason="needs the outside test data")
def test_against_the_whole_database(judge):
    assert judge("cards", "import", DATA / "cards.json.xz").code == 0
    catalog = Catalog()
    assert [name for name in (*name_facts("nicknames"), *name_facts("lookalikes")) if not catalog.exact(name)] == []
    with (DATA / "typed-names.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            match = catalog.find(row["typed"])
            meant = match.card.name if match.card else "" if match.ambiguous else match.candidates[0]
            assert meant == row["card"], row
