import json

import pytest

from judge.catalog import Catalog
from judge.desk.call import notes
from judge.desk.call.console import CardNames
from judge.desk.call.dialogue import Call
from judge.desk.call.notes import Notes
from judge.desk.call.stating import stats_from
from judge.errors import InputError


class Typist:
    def __init__(self, lines, catalog):
        self.lines = list(lines)
        self.names = CardNames(catalog)

    def ask(self, prompt, above="", default="", cards=False):
        return self.lines.pop(0)


def called(*lines):
    """The ruling, after exactly these lines: a question more or fewer fails."""
    catalog = Catalog()
    typist = Typist(lines, catalog)
    ruling = Call(Notes(), catalog, typist, lambda catalog: None).run().ruling
    assert typist.lines == []
    return ruling


def test_a_fact_that_matters_is_asked_for_and_decides():
    assert called("rota", "ash", "", "y").verdict == "illegal"
    assert "already used" not in called("rota", "ash", "", "n").summary
    assert "already used" in called("rota", "ash", "", "").summary
    assert called("Lightning Vortex", "", "n").verdict == "illegal"


def test_a_mandatory_trigger_gets_its_target_when_a_later_play_needs_it():
    ruling = called("summon Caius", "Battle Ox", "Bottomless", "Gemini Elf", "", "n")
    assert ruling.to_dict()["final"]["B"]["banished"] == ["Gemini Elf"]


def test_a_play_takes_the_place_of_an_illegal_one():
    assert "Heavy Storm and Waboku resolve" in called("Heavy Storm", "Dark Hole", "Waboku", "").summary


def test_facts_and_undo():
    assert called("B controls: Jinzo", "A: Jar of Greed", "").verdict == "illegal"
    assert called("A: Jar of Greed", "B controls: Jinzo", "undo", "").verdict == "legal"


def test_a_card_may_be_stated_in_the_effect_language_or_left_undecided():
    effect = "{kind: activation, do: [{damage: 50}]}"
    ruling = called("lp B 1000", "Zzyzx Bolt", "normal trap", "{kind: nonsense}", effect, "")
    assert ruling.to_dict()["final"]["B"]["lp"] == 950
    assert called("Zzyzx Bolt", "", "").verdict == "undecided"


def test_a_type_line():
    assert stats_from("Level 4 dark Winged Beast/Tuner 1800/1000") == {
        "kind": "monster", "types": ["Winged Beast", "Tuner", "Effect"], "attribute": "DARK", "level": 4,
        "atk": 1800, "def": 1000,
    }  # fmt: skip
    assert stats_from("quick play spell") == {"kind": "spell", "types": ["Quick-Play"]}


def test_a_draft_that_cannot_be_read_is_put_aside(home):
    home.mkdir()
    (home / "call.json").write_text('{"version": 9}')
    with pytest.raises(InputError, match="cannot read"):
        notes.kept()
    assert (home / "call.unread.json").read_text() == '{"version": 9}'


def test_a_pipe_gives_one_entry_a_line(judge, home):
    lines = "lp A 4000\r\nHeavy Storm\n\nDark Hole\nundo\nThreatening Roar\nSeven Tools\n"
    run = judge("call", "--json", stdin=lines)
    assert (run.code, json.loads(run.out)["final"]["A"]["lp"]) == (0, 3000)
    assert not (home / "call.json").exists()


def test_a_bad_piped_line_is_named(judge):
    assert "standard input, line 2" in judge("call", stdin="Heavy Storm\nWabokku\n").err
    assert "no play" in judge("call", stdin="").err
