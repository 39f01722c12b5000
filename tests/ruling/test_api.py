import doctest
from pathlib import Path

import pytest

import judge
from judge.desk import examples


def test_the_documented_examples_run():
    outcome = doctest.testfile(
        str(Path(__file__).parents[2] / "docs" / "api.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.attempted and not outcome.failed


def test_bad_input_raises_with_its_line():
    with pytest.raises(judge.InputError) as raised:
        judge.walk("title: x\nplayres: {}\n")
    assert raised.value.line == 2 and "players" in raised.value.cause


def test_a_file_yields_a_ruling_for_each_dispute_even_a_bad_one(tmp_path):
    path = tmp_path / "calls.yaml"
    path.write_text("playres: {}\n---\n" + examples.text("first-chain"))
    bad, good = judge.walk_file(path)
    assert (bad.verdict, bad.error.line, bad.steps) == ("error", 1, [])
    assert (good.verdict, good.error) == ("legal", None)
