"""A saved dispute is tidy, and loads back equal."""

import json
import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from judge.dispute import words
from judge.dispute.load import load_dispute, read_disputes
from judge.dispute.loaded import Loaded
from judge.dispute.save import to_data, to_yaml

MANUAL = Path(__file__).resolve().parents[2] / "docs" / "dispute-format.md"
EVERY_KEY = """\
title: Every key
notes: Table 4
rules: edison
partial: true
turn: {player: B, number: 5, phase: battle}
players:
  A:
    name: Alex
    lp: 0
    hand: ['Nibiru, the Primal Being', Maxx "C", '?']
    monsters:
      - {card: 'Number 39: Utopia', position: defense, id: '1', owner: B, materials: [Sangan], zone: extra-left}
      - {card: Ox Token, this_turn: true, atk: 0, def: 0, level: 1, token: true, counters: {Spell: 2}, zone: 3}
      - Jinzo
    spells: [{card: Axe of Despair, position: face-up, equipped_to: '1'}]
    deck: []
    earlier: {normal_summon: false, summons: 0, used: [], in_force: [Waboku, {card: Jinzo, effect: 1, target: '1'}]}
    more: [hand]
  B:
    earlier: {}
play:
  - {by: A, activate: Home Brew, cost: [Sangan], target: Jinzo, option: 2, declare: 4, decline: true, at: open}
  - {by: B, chain: Raigeki, target: [Jinzo, '1'], choose: [Sangan], result: [heads, 3], effect: 1, from: hand}
  - {by: A, summon: Jinzo, tribute: [Ox Token], position: attack, zone: 1}
  - {phase: next-turn}
cards:
  - name: Home Brew
    effects: []
"""


def test_a_tidy_file_is_saved_as_it_was_written(load):
    assert to_yaml(load(EVERY_KEY).dispute) == EVERY_KEY


def test_data_loads_back_equal(load, catalog):
    dispute = load(EVERY_KEY).dispute
    assert load_dispute(to_data(dispute), catalog).dispute == dispute
    assert load(json.dumps(to_data(dispute))).dispute == dispute


def test_defaults_are_left_out_and_names_are_full(load):
    dispute = load("rules: tcg\nturn: {number: 3}\nplayers: {A: {lp: 8000, spells: [{card: MST}]}}").dispute
    assert to_data(dispute) == {"players": {"A": {"spells": ["Mystical Space Typhoon"]}}, "play": []}


def test_any_text_survives_saving(catalog):
    marks = [*"\"'“”‘’,:#?-[]{}\t\n\xa0\x1b\u2028– \\é龍", "---", "a", "7", "true", "expect:", ": ", " #"]

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(st.lists(st.sampled_from(marks), max_size=12).map("".join))
    def check(text):
        data = {
            "title": text,
            "notes": text,
            "players": {"A": {"name": f"N{text}", "hand": [{"card": "?", "id": f"i{text}"}]}},
        }
        dispute = load_dispute(data, catalog).dispute
        assert [item.dispute for item in read_disputes(to_yaml(dispute), "saved.yaml", catalog)] == [dispute]

    check()


def test_the_manual_shows_disputes_that_load(read):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL.read_text("utf-8"), re.S)
    assert {type(item) for example in examples for item in read(example)} == {Loaded}


def test_the_manual_has_every_key():
    manual = MANUAL.read_text("utf-8")
    groups = [group for name, group in vars(words).items() if name.endswith("_KEYS") and isinstance(group, words.Words)]
    assert [key for group in [*groups, words.WINDOW] for key in group.words if f"`{key}`" not in manual] == []
