import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from judge.desk import rule_example
from judge.desk.rule_index import all_rules

SHOWCASE = Path(__file__).with_name("showcase.yaml")
DISPUTE = "players: {A: {hand: [Pot of Greed]}}\nplay: [{by: A, activate: Pot of Greed}]\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    Path("call.txt").write_text(DISPUTE)


def test_each_dispute_gets_a_file_and_a_number(judge):
    assert judge("print", "call.txt").code == 0
    assert judge("walk", SHOWCASE, "--brief", "--print", "out.MD").code == 0
    assert sorted(path.name for path in Path().iterdir()) == [
        "call.txt",
        "out-2.MD",
        "out-3.MD",
        "out.MD",
        "ruling-1.pdf",
    ]
    assert "Ruling 4" in Path("out-3.MD").read_text(encoding="utf-8")


def test_a_receipt_goes_to_standard_output(judge):
    run = judge("print", "-", "-o", "-", "--width", 42, "--player", "a=Alex", "--note", "Warning given.", stdin=DISPUTE)
    assert max(map(len, run.out.splitlines())) == 42
    assert "Alex draws 2 cards." in run.out
    assert "Warning given." in run.out


def test_json_output_stays_json(judge):
    judge("walk", "call.txt", "--log")
    run = judge("walk", "call.txt", "--json", "--print", "r.html")
    assert json.loads(run.out)["verdict"] == "legal"
    assert "Logged as ruling 2." in run.err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--print", "r.docx"], ".pdf, .html, .md or .txt"),
        (["--print", "nowhere/r.pdf"], "no folder nowhere"),
        (["--print", "call.txt"], "overwrite the dispute"),
        (["--print", "r.pdf", "--paper", "a5"], "a4 or letter"),
        (["--print", "r.txt", "--width", "5"], "from 24 to 200"),
        (["--print", "r.pdf", "--player", "Alex"], "A=Alex"),
        (["--judge-copy"], "Add --print"),
        (["--table", "4"], "--print FILE or --log"),
    ],
)
def test_flags_that_cannot_work_take_no_number(judge, home, flags, cause):
    run = judge("walk", "call.txt", *flags)
    assert run.code == 2
    assert cause in run.err
    assert not (home / "log.sqlite").exists()
    assert Path("call.txt").read_text() == DISPUTE


def test_a_rule_prints_as_a_handout_and_is_not_logged(judge, home):
    assert judge("rule", "chain.spell-speed", "--print", "h.txt", "--width", 42).code == 0
    assert all_rules()["chain.spell-speed"].statement in " ".join(Path("h.txt").read_text().split())
    assert not (home / "log.sqlite").exists()


def test_a_rule_shows_its_example_as_the_engine_rules_it(judge):
    rule = next(rule for rule in all_rules().values() if rule.example)
    summary = rule_example.ruling_on(rule.example).summary
    assert summary in " ".join(judge("rule", rule.id).out.split())
    assert summary in json.loads(judge("rule", rule.id, "--json").out)["matches"][0]["example_ruling"]


def test_the_cached_example_notices_a_changed_engine(tmp_path, monkeypatch):
    engine = tmp_path / "package" / "engine" / "run.py"
    engine.parent.mkdir(parents=True)
    engine.write_text("old")
    monkeypatch.setattr(rule_example, "_PACKAGE", engine.parents[1])
    first = rule_example.example("first-chain")
    monkeypatch.setattr(rule_example, "_tell", lambda name: first._replace(ruling="Ruled again."))
    assert rule_example.example("first-chain") == first
    engine.write_text("newer")
    assert rule_example.example("first-chain").ruling == "Ruled again."


def test_a_plain_ruling_loads_neither_the_log_nor_the_printers():
    command = [sys.executable, "-X", "importtime", "-m", "judge", "walk", "call.txt"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not [name for name in ("reportlab", "jinja2", "judge.desk.log.store", "explain.sheet") if name in imported]


def test_a_call_prints_and_mentions_an_earlier_one(judge):
    judge("event", "--rules", "edison")
    assert judge("call", "--print", "r.txt", "--table", 4, stdin="A: Pot of Greed\n").code == 0
    assert "Edison" in Path("r.txt").read_text()
    assert "ruling 1 (table 4" in judge("call", "--brief", stdin="A: Pot of Greed\n").out


def test_the_manual_shows_commands_that_work(judge):
    manual = (Path(__file__).parents[2] / "docs" / "printouts-and-log.md").read_text(encoding="utf-8")
    commands = [line for line in manual.splitlines() if line.startswith("judge ")]
    assert commands
    for line in commands:
        command, _, file = line.partition(" > ")
        run = judge(*shlex.split(command)[1:])
        assert run.code == 0, line
        if file:
            Path(file).write_text(run.out, encoding="utf-8")
    assert "overturned" in Path("rulings.csv").read_text(encoding="utf-8")


def test_a_printout_never_replaces_the_dispute_that_is_being_saved(judge, tmp_path):
    path = tmp_path / "both.txt"
    run = judge("chain", "Waboku", "--save", path, "--print", path)
    assert (run.code, "overwrite the dispute" in run.err, path.exists()) == (2, True, False)
