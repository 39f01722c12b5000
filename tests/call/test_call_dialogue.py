import json

import pytest

from judge.catalog import Catalog
from judge.desk.call import notes
from judge.desk.call.console import CardNames, Stopped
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


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("counter spell", "Counter"),
        ("quick-play trap", "Quick-Play"),
        ("equip field spell", "Field"),
        ("continuous trap level 4 1000/1000", "1000/1000"),
        ("dark light fiend 1000/1000", "LIGHT"),
        ("continuous fiend 1000/1000", "Continuous"),
        ("level 4 rank 4 fiend 1000/1000", "rank"),
    ],
)
def test_no_word_of_a_type_line_is_dropped(typed, word):
    with pytest.raises(InputError, match=f'^"{word}" does not'):
        stats_from(typed)


def noted(*lines, start):
    catalog = Catalog()
    call = Call(start, catalog, Typist([*lines, "quit"], catalog), lambda catalog: None)
    with pytest.raises(Stopped):
        call.run()
    return call.notes


@pytest.mark.parametrize(
    ("lines", "play"),
    [
        (["attack dragon -> dragon", "Cyber Dragon", "Stardust Dragon"], "attack Cyber Dragon -> Stardust Dragon"),
        (["attack Dragon -> Cyber Dragon", "Stardust Dragon"], "attack Stardust Dragon -> Cyber Dragon"),
        (["attack Cyber Dragon -> Dragon", "Stardust Dragon"], "attack Cyber Dragon -> Stardust Dragon"),
    ],
)
def test_an_answer_replaces_the_very_name_that_was_asked_about(lines, play):
    assert noted(*lines, start=Notes()).plays == (play,)


def test_a_fact_of_a_resumed_call_can_be_taken_back():
    assert noted("undo", start=Notes(board=("B controls: Jinzo",))).board == ()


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
