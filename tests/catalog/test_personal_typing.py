import pytest

from judge import InputError
from judge.catalog import Catalog

FILE = """version: 1
cards:
  - name: %s
    stats: {kind: monster, types: [Rock, Effect], attribute: EARTH, level: 4, atk: 0, def: 2000}
    text: %s
"""
TEXT = "If this card is Normal Summoned: Draw 1 card, then gain 100 LP."


def catalog_with(home, text):
    home.mkdir()
    (home / "cards.yaml").write_text(text, encoding="utf-8")
    return Catalog()


@pytest.mark.parametrize("name", ["Practice #7", "Number 0: Practice", "77", "Practice!? Dummy?", "No"])
def test_names_and_text_need_no_quotes(home, name):
    assert catalog_with(home, FILE % (name, TEXT)).exact(name).text == TEXT


def test_tabs_smart_quotes_and_capitals(home):
    typed = (FILE % ("“Practice Dummy”", f"“{TEXT}”")).replace("    ", "\t").replace("cards:", "Cards:")
    typed = typed.replace("monster", "MONSTER").replace("EARTH", "Earth").replace("version: 1", 'version: "1"')
    card = catalog_with(home, f"```yaml\n{typed}```\n").exact("Practice Dummy")
    assert (card.text, card.defense, card.kind, card.attribute) == (TEXT, 2000, "monster", "EARTH")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FILE % ("Dummy", TEXT) + "    text: Draw 2 cards.\n", 'line 6: the key "text" is repeated'),
        ("version: 1\ncards: " + "[" * 500 + "]" * 500, "limit of 40 levels"),
        ("version: &one 1\ncards: *one", "line 2: YAML aliases"),
        ("version: 1\ncards: [{name: Dummy, stats: {level: 4}, effects: []}]", "`stats` needs a `kind`"),
    ],
    ids=["repeated", "deep", "alias", "kind"],
)
def test_what_cannot_be_read_safely_is_refused(home, text, cause):
    with pytest.raises(InputError, match=cause):
        catalog_with(home, text)
