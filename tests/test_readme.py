import re
import shlex
from pathlib import Path

from judge.cli import COMMANDS

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def test_the_output_shown_is_what_the_command_prints(judge):
    command = re.search(r"^uv run judge (.*)$", README, re.MULTILINE)[1]
    printed = judge(*shlex.split(command)).out
    shown = re.search(r"```text\n(.*?)```", README, re.DOTALL)[1].split("...\n")
    assert [excerpt for excerpt in shown if excerpt not in printed] == []


def test_every_command_is_mentioned():
    assert [name for name in COMMANDS if f"judge {name}" not in README] == []


def test_every_page_of_the_manual_is_linked_and_every_link_leads_somewhere():
    pages = list((ROOT / "docs").glob("*.md"))
    assert [page.name for page in pages if f"docs/{page.name}" not in README] == []
    for page in [ROOT / "README.md", *pages]:
        links = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
        assert [link for link in links if not (page.parent / link).exists()] == [], page.name
