"""The commands on the pages about lookups, decks and matches. The other pages are run beside what they describe."""

import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[1] / "docs"
LOOKUPS = (DOCS / "rules-and-magic.md").read_text(encoding="utf-8")
DECKS = (DOCS / "decks-and-matches.md").read_text(encoding="utf-8")
ROWS = re.findall(r"(?m)^\| (`judge .*?) \|", LOOKUPS)


@pytest.mark.parametrize("command", re.findall(r"`judge ([^`]*)`", " ".join(ROWS)))
def test_each_lookup_finds_an_answer(judge, command):
    run = judge(*shlex.split(command))
    assert run.code == 0
    assert run.out


def test_the_standing_is_as_shown(judge):
    command, shown = re.search(r"(?s)\$ judge (match .*?)\n(.*?)```", DECKS).groups()
    assert judge(*shlex.split(command)).out == shown


def test_the_deck_checks_run(judge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typed = re.search(r"(?s)### Typed lists\n\n```\n(.*?)```", DECKS)[1]
    ydk = "#main\n26202165\n#extra\n!side\n"
    files = {"deck.ydk": ydk, "registered.ydk": ydk, "list.txt": typed, "duel-2.txt": typed}
    for name, text in (files | {"GOAT.lflist.conf": "!GOAT\n26202165 1\n"}).items():
        Path(name).write_text(text, encoding="utf-8")
    commands = [command for command in re.findall(r"(?m)^judge (deck .*)", DECKS) if "..." not in command]
    assert len(commands) == 3
    for command in commands:
        run = judge(*shlex.split(command))
        assert (run.code, run.out.split()[0].upper().strip(".:")) == (0, "ILLEGAL"), command
