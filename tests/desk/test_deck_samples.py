"""The outside sample decks get the faults that their README lists, and no others."""

import json
import lzma
import re
import struct
from base64 import b64decode
from pathlib import Path

import pytest

from judge.catalog.folding import key_of

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason="needs ../shared/data")


def listed_faults(cell):
    faults = []
    for item in cell.split("<br>") if cell != "none" else ():
        kind, _, what = item.partition(": ")
        if kind == "size":
            faults.append((kind, what.split()[0].lower(), int(what.split()[-1])))
        elif kind == "not deck cards":
            faults += [("unknown", code, 1) for code in re.findall(r"\d{8}", what)]
        elif kind == "unresolved":
            faults.append((kind, what.split('"')[1], 1))
        else:
            faults += [(kind.lower(), name, int(count)) for name, count in re.findall(r"(?:^|; )(.+?) \((\d+)", what)]
    return faults


def cards_near_the_decks():
    """Importing every card would take most of the suite's time."""
    text = "\n".join(path.read_text("utf-8") for path in (DATA / "decks").iterdir())
    passcodes = set(map(int, re.findall(r"\d{3,}", text)))
    for link in re.findall(r"ydke://([^!\s]+)!([^!]*)!([^!]*)!", text):
        passcodes.update(code for part in link for (code,) in struct.iter_unpack("<I", b64decode(part)))
    near = {code - step for code in passcodes for step in range(10)}
    words = key_of(text)
    with lzma.open(DATA / "cards.json.xz") as file:
        return [card for card in json.load(file) if card["password"] in near or key_of(card["name"]["en"]) in words]


def test_every_sample_deck(judge, tmp_path):
    (tmp_path / "cards.json").write_text(json.dumps(cards_near_the_decks()))
    assert judge("cards", "import", tmp_path / "cards.json").code == 0
    readme = (DATA / "decks" / "README.md").read_text("utf-8")
    table = re.findall(r"^\| `(.+?)` \| (\d+) \| (\d+) \| (\d+) \| (.+?) \| (.+?) \|$", readme, re.MULTILINE)
    assert len(table) == len(list((DATA / "decks").iterdir())) - 1
    for file, *counts, always, with_list in table:
        for options in ((), ("--limits", DATA / "limits" / "0TCG.lflist.conf"), ("--limits", "none")):
            report = json.loads(judge("deck", "check", DATA / "decks" / file, "--json", *options).out)
            found = [(fault["kind"], fault["card"] or fault["deck"], fault["number"]) for fault in report["faults"]]
            expected = listed_faults(always) + ([] if "none" in options else listed_faults(with_list))
            assert (sorted(found), report["unchecked"]) == (sorted(expected), []), (file, options)
            assert list(report["counts"].values()) == list(map(int, counts)), file
