import re
import shlex
from pathlib import Path

GUIDE = (Path(__file__).parents[2] / "docs" / "at-the-table.md").read_text(encoding="utf-8")


def test_each_command_in_the_guide_prints_what_it_shows(judge, home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home.mkdir()
    (home / "cards.yaml").write_text(re.search(r"(?s)```yaml\n(.*?)```", GUIDE)[1])
    examples = re.findall(r"(?m)^\$ judge (.*)\n(.*)", GUIDE)
    assert len(examples) > 8
    for command, shown in examples:
        run = judge(*shlex.split(command))
        assert run.code == 0, command
        assert shown in " ".join(run.out.split()), command
