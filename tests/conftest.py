import io
import os
import sys
from typing import NamedTuple

import pytest

from judge.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture(scope="session", autouse=True)
def _never_the_real_home(tmp_path_factory):
    os.environ["JUDGE_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty JUDGE_HOME and an 80-column terminal."""
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("JUDGE_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "80")
    return tmp_path / "home"


@pytest.fixture
def judge(monkeypatch, capsys):
    """Runs the `judge` command in this process."""

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["judge", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code or 0, *capsys.readouterr())

    return run
