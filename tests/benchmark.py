"""Measures start-up and throughput. `docs/figures.md` has the command and the current results."""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

BASELINE = [sys.executable, "-c", "import typer, pydantic, tabulate; pydantic.create_model('M', x=(int, 0))"]
JUDGE = [sys.executable, "-m", "judge"]
START_UPS = {
    "chain": [*JUDGE, "chain", "A: Heavy Storm", "B: Threatening Roar", "A: Seven Tools of the Bandit"],
    "rule": [*JUDGE, "rule", "can I chain a quick-play to a counter trap"],
    "card": [*JUDGE, "card", "Sangan"],
    "card, read from its text": [*JUDGE, "card", "Mist Valley Thunder Lord"],
    "chain, read from its text": [*JUDGE, "chain", "A: Pot of Greed", "B: Cursed Seal of the Forbidden Spell"],
}


def measure(command):
    """Seconds and peak megabytes of one whole process."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 3):
        sys.exit(f"failed with status {process.returncode}: {command[3:]}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def start_up(rounds):
    commands = {"baseline": BASELINE, **START_UPS}
    # The first round only warms the caches. Taking turns spreads the machine's noise evenly.
    runs = [{name: measure(command) for name, command in commands.items()} for _ in range(rounds + 1)][1:]
    seconds = {name: statistics.median(run[name][0] for run in runs) for name in commands}
    rows = [
        (name, 1000 * seconds[name], seconds[name] / seconds["baseline"], max(run[name][1] for run in runs))
        for name in commands
    ]
    print(tabulate(rows, ["whole process", "ms", "x baseline", "MB"], floatfmt=("", ".0f", ".2f", ".0f")))


def chain_of(links):
    """Quick Effects without a limit can make a chain of any length."""
    hand = ", ".join(["Hanewata"] * links)
    steps = "".join(f"  - {{by: A, {'chain' if link else 'activate'}: Hanewata}}\n" for link in range(links))
    return f"players:\n  A: {{hand: [{hand}]}}\nplay:\n{steps}---\n"


def throughput(folder, scratch):
    disputes = "\n---\n".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.yaml"))).split(
        "\n---\n"
    )
    tenth = disputes[: len(disputes) // 10]
    batches = {
        "all disputes": ("\n---\n".join(disputes), len(disputes)),
        "a tenth of them": ("\n---\n".join(tenth), len(tenth)),
        "that tenth, ten times": ("\n---\n".join(tenth * 10), 10 * len(tenth)),
        "chains of 5 links": (chain_of(5) * 200, 200),
        "chains of 50 links": (chain_of(50) * 200, 200),
    }
    rows = []
    for name, (text, count) in batches.items():
        path = scratch / "disputes.yaml"
        path.write_text(text, encoding="utf-8")
        seconds, megabytes = measure([*JUDGE, "walk", "--json", str(path)])
        rows.append((name, count, seconds, count / seconds, megabytes))
    print(tabulate(rows, ["walk --json", "disputes", "s", "a second", "MB"], floatfmt=("", "", ".2f", ".0f", ".0f")))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=Path, help="a card database to import")
    parser.add_argument("disputes", type=Path, help="a folder of dispute files")
    parser.add_argument("--rounds", type=int, default=15)
    arguments = parser.parse_args()
    # Without compiled files, both sides would mostly measure the compiler.
    for folder in (Path(__file__).parents[1] / "judge", sysconfig.get_path("purelib")):
        compileall.compile_dir(folder, quiet=2, workers=0)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["JUDGE_HOME"] = scratch
        print("import: {:.1f} s, {:.0f} MB\n".format(*measure([*JUDGE, "cards", "import", str(arguments.cards)])))
        start_up(arguments.rounds)
        print()
        throughput(arguments.disputes, Path(scratch))


if __name__ == "__main__":
    main()
