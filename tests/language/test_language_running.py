from random import Random

from judge.cards.ruleset import rule_set
from judge.cards.validation import problems
from judge.cards.vocabulary import shape
from judge.catalog import Catalog
from judge.dispute.load import load_dispute
from judge.engine.run import run
from tests.language import examples


def entries(seed):
    """A valid Spell for each leading word of the language."""
    random = Random(seed)
    places = {
        "action": lambda piece: {"kind": "activation", "do": [piece]},
        "condition": lambda piece: {"kind": "activation", "if": piece, "do": [{"draw": 1}]},
        "formula": lambda piece: {"kind": "activation", "do": [{"damage": piece}]},
        "static": lambda piece: {"kind": "continuous", "apply": [piece]},
        "pattern": lambda piece: {"kind": "trigger", "after": piece, "do": [{"draw": 1}]},
    }
    for name, effect in places.items():
        for lead in shape(name).leads:
            effects = [effect(examples.mapping(random, name, 0, lead))]
            entry = {"name": "Trial", "stats": {"kind": "spell", "types": ["Continuous"]}, "effects": effects}
            if not problems(entry):
                yield entry


def play(entry, catalog):
    side = {"monsters": ["Sangan"], "graveyard": ["Kuriboh"], "deck": ["Pot of Greed"] * 3}
    data = {
        "cards": [entry],
        "players": {"A": {**side, "hand": ["Trial", "Dark Hole"]}, "B": side},
        "play": [{"by": "A", "activate": "Trial"}, {"by": "A", "activate": "Dark Hole"}],
    }
    loaded = load_dispute(data, catalog)
    return run(loaded.dispute, loaded.cards, rule_set("tcg"))


def test_the_engine_runs_whatever_validates():
    catalog = Catalog()
    records = [play(entry, catalog) for entry in entries(0)]
    assert len(records) > 100
