import csv
import io
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from judge.desk.log import store

STORM = "chain", "A: Heavy Storm", "B: Threatening Roar", "A: Seven Tools of the Bandit", "--brief"
POT = "chain", "A: Pot of Greed", "--brief"
WRITER = """
from judge.desk.log import store
entry = store.Entry(None, store.now(), *[""] * 6, 0, *[""] * 6, [], [])
papers = store.Papers({"padding": "x" * SIZE}, {}, {}, {})
"""


def listed(judge, *arguments):
    return json.loads(judge("log", *arguments, "--json").out)["rulings"]


def flat(text):
    return " ".join(text.split())


def test_nothing_is_kept_unless_asked(judge, home):
    judge(*STORM)
    assert "No rulings yet" in judge("log").out
    assert not (home / "log.sqlite").exists()


def test_a_ruling_is_kept_with_its_particulars_and_replays(judge):
    judge("event", "Spring Regional", "--judge", "Sam", "--round", 2)
    judge(*STORM, "--log", "--table", 12, "--extension", 4, "--player", "B=Zoë")
    kept = json.loads(judge("log", "show", 1, "--json").out)
    expected = {"event": "Spring Regional", "judge": "Sam", "round": "2", "table": "12", "player_b": "Zoë"}
    assert kept.items() >= (expected | {"number": 1, "extension": 4, "rules": "tcg"}).items()
    assert kept["version"] in judge("--version").out
    replayed = json.loads(judge("walk", "-", "--json", stdin=json.dumps(kept["dispute"])).out)
    assert replayed["final"] == kept["result"]["final"]
    assert "Threatening Roar is negated" in flat(judge("log", "show", 1).out)


def test_the_events_rule_set_serves_where_none_is_stated(judge):
    def rules(*arguments, stdin=""):
        return json.loads(judge(*arguments, "--json", stdin=stdin).out)["rules"]

    judge("event", "--rules", "Goat")
    assert rules(*POT) == rules("walk", "-", stdin="players: {A: {lp: 1}}") == rules("battle", 1, 2) == "goat"
    assert rules(*POT, "--rules", "ocg") == "ocg"
    assert rules("walk", "-", stdin="rules: tcg\nplayers: {A: {lp: 1}}") == "tcg"
    judge("event", "--clear")
    assert rules(*POT) == "tcg"


def test_a_saved_dispute_keeps_its_rule_set_at_an_event(judge, tmp_path):
    judge("event", "--rules", "goat")
    judge(*POT, "--rules", "tcg", "--save", tmp_path / "d.yaml")
    assert json.loads(judge("walk", tmp_path / "d.yaml", "--json").out)["rules"] == "tcg"


def test_damaged_settings_name_the_cure(judge, home):
    judge("event", "Spring")
    (home / "event.json").write_text("{")
    assert "judge event --clear" in judge(*POT).err
    assert judge("event", "--clear").code == judge(*POT).code == 0


@pytest.mark.parametrize(("typed", "numbers"), [("roar", [1]), ("pot of gred", [2]), ("%", []), ("Jinzo", [])])
def test_search_by_card(judge, typed, numbers):
    judge(*STORM, "--log")
    judge(*POT, "--log")
    assert [entry["number"] for entry in listed(judge, "search", typed)] == numbers


@pytest.mark.parametrize("copy", [[], ["--judge-copy"]])
def test_a_reprint_needs_no_engine(judge, tmp_path, monkeypatch, copy):
    judge(*STORM, "--print", tmp_path / "first.html", *copy)
    judge("event", "Another event", "--judge", "Another judge")
    for name in ("judge.api.ruling.run", "judge.explain.sheet.rules", "judge.desk.log.filing.sheet"):
        monkeypatch.setattr(name, None)
    judge("log", "print", 1, "-o", tmp_path / "again.html", *copy)
    assert (tmp_path / "again.html").read_bytes() == (tmp_path / "first.html").read_bytes()


def test_an_appeal_is_recorded_beside_the_ruling(judge):
    judge(*STORM, "--log")
    assert "Head Judge's words" in judge("log", "appeal", 1, "overturned").err
    assert "no ruling 9" in judge("log", "appeal", 9, "upheld").err
    judge("log", "appeal", 1, "upheld")
    judge("log", "appeal", 1, "Overturned", "Roar resolves.", "--head-judge", "Kim")
    assert listed(judge)[0]["appeal"].items() >= {"outcome": "overturned", "words": "Roar resolves."}.items()
    reprint = flat(judge("log", "print", 1, "-o", "-").out)
    assert all(text in reprint for text in ("OVERTURNED", 'Kim: "Roar resolves."', "Threatening Roar is negated"))


def test_earlier_rulings_at_this_event_are_mentioned_the_overturned_first(judge):
    judge("event", "Spring")
    assert "Earlier" not in judge(*STORM, "--log").out
    for _ in range(4):
        judge(*STORM, "--log")
    judge("log", "appeal", 1, "overturned", "Roar resolves.")
    told = flat(judge(*STORM).out)
    assert (
        told.index("ruling 1 ") < told.index('OVERTURNED by the Head Judge: "Roar resolves."') < told.index("ruling 5")
    )
    assert "Earlier" not in judge("chain", "A: Heavy Storm", "B: Jar of Greed").out
    judge("event", "Summer")
    assert "Earlier" not in judge(*STORM).out
    assert (len(listed(judge)), len(listed(judge, "--all"))) == (0, 5)


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1", "\r\n=1", "＝1", "\u200b=1"])
def test_a_csv_cell_never_becomes_a_formula(judge, tmp_path, text):
    judge(*POT, "--log", f"--note={text}", f"--table={text}", "--player", 'A=Zoë, "Z"')
    judge("log", "export", "-o", tmp_path / "log.csv")
    (row,) = csv.DictReader(io.StringIO((tmp_path / "log.csv").read_text(encoding="utf-8-sig")))
    assert row["note"][0] == row["table"][0] == "'"
    assert row["player_a"] == 'Zoë, "Z"'
    assert json.loads(judge("log", "export", "--json").out)["rulings"][0]["note"] == text


def test_several_terminals_write_at_once():
    script = "SIZE = 10" + WRITER + "for _ in range(15): print(store.add(entry, papers).number)"
    writers = [subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) for _ in range(3)]
    numbers = [int(number) for writer in writers for number in writer.communicate()[0].split()]
    assert sorted(numbers) == [entry.number for entry in store.entries()] == list(range(1, 46))


def test_a_kill_in_mid_write_loses_no_earlier_ruling(judge, home):
    judge(*STORM, "--log")
    before, size = judge("log", "export", "--json").out, (home / "log.sqlite").stat().st_size
    # The row outgrows SQLite's cache, so part of it is in the file when the writer stalls before its commit.
    stall = "insert = store._insert\nstore._insert = lambda *row: (insert(*row), print(flush=True), input())\n"
    script = "SIZE = 8_000_000" + WRITER + stall + "store.add(entry, papers)"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
        writer.stdout.readline()
        assert (home / "log.sqlite").stat().st_size > size
        writer.kill()
        writer.wait()
    assert judge("log", "export", "--json").out == before
    assert "Logged as ruling 2." in judge(*POT, "--log").err


def test_a_damaged_log_stops_neither_the_ruling_nor_its_sheet(judge, home, tmp_path):
    home.mkdir(exist_ok=True)
    (home / "log.sqlite").write_bytes(b"not a database" * 100)
    assert judge(*POT).code == 0
    run = judge(*POT, "--print", tmp_path / "r.txt")
    assert run.code == 2
    assert "the log is damaged" in run.err
    assert "Pot of Greed resolves" in (tmp_path / "r.txt").read_text()
    assert (home / "log.sqlite").read_bytes() == b"not a database" * 100


def test_a_newer_log_is_left_alone(judge, home):
    judge(*POT, "--log")
    with closing(sqlite3.connect(home / "log.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    assert "a newer judge" in judge(*POT, "--log").err
