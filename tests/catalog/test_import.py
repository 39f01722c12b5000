import bz2
import gzip
import io
import json
import lzma
import os
import sqlite3
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from judge.catalog import Catalog, card_files
from judge.catalog.importing import drafting

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and limits")


def zipped(content):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("cards.json", content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "save",
    [
        bytes,
        gzip.compress,
        lzma.compress,
        bz2.compress,
        zipped,
        lambda raw: raw.decode().encode("utf-16"),
        lambda raw: raw.decode().replace("\n", "\r\n").encode("utf-8-sig"),
    ],
)
def test_json_reads_however_it_was_saved_and_cut_into_chunks(judge, record, tmp_path, monkeypatch, save):
    monkeypatch.setattr(card_files, "_CHUNK_BYTES", 17)
    records = [record(f"Bél ], {number}", number) for number in range(1, 6)]
    (tmp_path / "file").write_bytes(save(json.dumps(records, indent=1, ensure_ascii=False).encode()))
    assert "5 added" in judge("cards", "import", tmp_path / "file").out
    assert Catalog().exact("Bél ], 5").text == "Words of Bél ], 5."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "holds no cards"),
        (b"<html>", "neither"),
        (b"\x89PNG\xff\xfe", "neither"),
        (b"[1, 2]", "no usable cards"),
        (b'[{"name": {"en": "A"}, "card_type": "Trap"}, {"na', "cut short at record 2"),
        (b'[{"name": {"en": "A"}, "card_type": "Trap"}', "cut short"),
        (b"[{}] [{}]", "more follows"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
        pytest.param(b'["' + b"a" * 3_000_000, "limit of 2 MB", id="long"),
        pytest.param(gzip.compress(b"[" + b" " * 9999)[:-12], "cannot be unpacked", id="cut"),
        pytest.param(b"SQLite format 3\0" + b"x" * 999, "not a readable", id="cdb"),
    ],
)
def test_a_bad_file_changes_nothing(judge, store, home, record, json_file, tmp_path, content, cause):
    before = (home / "cards.sqlite").read_bytes()
    (tmp_path / "bad").write_bytes(content)
    run = judge("cards", "import", json_file(record("New", 99)), tmp_path / "bad")
    assert run.code == 2 and cause in run.err and "bad:" in run.err
    assert (home / "cards.sqlite").read_bytes() == before and not (home / "cards.draft").exists()


def test_a_file_that_unpacks_too_far_is_refused(judge, tmp_path, monkeypatch):
    monkeypatch.setattr(card_files, "MAX_UNPACKED_BYTES", 1_000_000)
    (tmp_path / "big.gz").write_bytes(gzip.compress(b"[" + b" " * 2_000_000))
    assert "limit of 1 MB unpacked" in judge("cards", "import", tmp_path / "big.gz").err


def test_an_odd_record_is_skipped_and_reported(judge, record, json_file):
    run = judge("cards", "import", json_file(record("Good", 1), record("Odd", 2, level=10**30), record(None, 3)))
    assert "1 added, 2 skipped" in run.out and "record 2: `level`" in run.out


def test_imports_merge_and_a_renamed_card_keeps_its_old_name(judge, store, record, json_file):
    run = judge("cards", "import", json_file(record("Felt March", 4), record("Penknife", 7), record("New", 99)))
    assert "1 added, 1 updated, 1 unchanged" in run.out
    assert Catalog().find("Wool Parade").card.name == "Felt March"
    assert Catalog().exact("Paper Lantern")


@pytest.mark.parametrize("order", [1, -1])
def test_records_that_share_a_name(judge, record, json_file, order):
    records = [
        record("Twin", 1, text="Current."),
        record("Twin", 1, text="Current.", password=777000),
        record("Twin", 1, text="Prerelease.", password=None, konami_id=None),
        record("Twin", 2, text="Another card.", password=None, fake_password=[888000]),
    ]
    judge("cards", "import", json_file(*records[::order]))
    catalog = Catalog()
    assert catalog.exact("Twin").text == catalog.by_passcode(777000).text == "Current."
    assert catalog.by_passcode(888000).text == "Another card."


def test_cdb_stats(judge, cdb_file):
    swings = "[ Pendulum Effect ]\r\nIt swings.\r\n--------\r\n[ Monster Effect ]\r\nOne.\r\nTwo."
    monster = {"race": 0x2000, "attribute": 0x20, "level": 0x01010003, "atk": -2, "def": 0x81}
    file = cdb_file(
        {"id": 100, "name": "Swinger", "type": 0x1800021, "desc": swings} | monster,
        {"id": 200, "name": "Linker", "type": 0x4000021} | monster,
        {"id": 300, "name": "Counter", "type": 0x100004},
        {"id": 301, "name": "A Token", "type": 0x4011},
        {"id": 302, "name": "Counter", "type": 0x100004, "alias": 300},
        {"id": 400, "name": "Counter", "ot": 0x200},
        {"id": 500, "name": None},
    )
    assert "3 added, 1 alternate artworks, 1 Tokens, 2 skipped" in judge("cards", "import", file).out
    catalog = Catalog()
    swinger, linker = catalog.exact("Swinger"), catalog.exact("Linker")
    assert swinger.types == ("Dragon", "Xyz", "Pendulum", "Effect")
    assert (swinger.level, swinger.rank, swinger.scale, swinger.atk, swinger.attribute) == (None, 3, 1, None, "DARK")
    assert (swinger.text, catalog.pendulum_text("Swinger")) == ("One.\nTwo.", "It swings.")
    assert (linker.arrows, linker.defense, linker.level) == (("top", "bottom-left"), None, None)
    assert catalog.by_passcode(301) is None and catalog.by_passcode(302).types == ("Counter",)


@pytest.mark.parametrize("order", [1, -1])
def test_an_old_version_never_replaces_the_current_card(judge, record, json_file, cdb_file, order):
    old = cdb_file(
        {"id": 504700001, "name": "Kite (GOAT)", "ot": 8, "alias": 5_000_100, "desc": "Old."},
        {"id": 5_000_100, "name": "Drachen", "desc": "Undated."},
        {"id": 504700178, "name": "Sangan (GOAT)", "ot": 8, "alias": 26202165},
    )
    for file in [json_file(record("Kite", 1)), old][::order]:
        judge("cards", "import", file)
    catalog = Catalog()
    assert catalog.old_version_of(504700001).text == catalog.find("Drachen").card.text == "Words of Kite."
    assert catalog.old_version_of(504700178).name == "Sangan"
    assert catalog.by_passcode(504700001) is None and catalog.old_version_of(5_000_100) is None


@pytest.mark.parametrize("damage", [lambda raw: b"", lambda raw: b"junk" * 99, lambda raw: raw[: len(raw) // 3]])
def test_a_damaged_store_is_reported_and_an_import_mends_it(judge, store, home, record, json_file, damage):
    (home / "cards.sqlite").write_bytes(damage((home / "cards.sqlite").read_bytes()))
    for run in (judge("card", "penknife"), judge("cards", "status")):
        assert run.code == 2 and "damaged" in run.err and "judge cards update" in run.err
    assert "was damaged" in judge("cards", "import", json_file(record("New", 9))).out
    assert Catalog().exact("New")


def test_a_store_of_another_format_is_left_alone(judge, store, home, record, json_file):
    with closing(sqlite3.connect(home / "cards.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "format 99" in judge("cards", "import", json_file(record("New", 9))).err
    assert "format 99" in judge("card", "penknife").err


def test_a_home_that_cannot_be_written(judge, home, record, json_file):
    home.write_text("a file, not a folder")
    run = judge("cards", "import", json_file(record("New", 9)))
    assert run.code == 2 and "cannot write the card store" in run.err
    assert judge("card", "mst").code == 0


def test_one_import_at_a_time(judge, record, json_file):
    with drafting():
        assert "another import" in judge("cards", "import", json_file(record("New", 9))).err


@posix_only
def test_a_killed_import_leaves_the_store_whole(judge, store, home, record, json_file, tmp_path):
    before = (home / "cards.sqlite").read_bytes()
    os.mkfifo(tmp_path / "pipe")
    command = [sys.executable, "-m", "judge", "cards", "import", tmp_path / "pipe"]
    with subprocess.Popen(command) as process, open(tmp_path / "pipe", "w") as pipe:
        # Far more than a pipe holds, so records have been merged by the time this returns.
        pipe.write(json.dumps([record(f"Card {number}", number) for number in range(100, 4000)])[:-1])
        pipe.flush()
        process.kill()
    assert (home / "cards.sqlite").read_bytes() == before
    assert "1 added" in judge("cards", "import", json_file(record("New", 9))).out
    assert not (home / "cards.draft").exists()


@posix_only
def test_a_full_disk_leaves_the_store_whole(store, home, record, json_file):
    import resource

    before = (home / "cards.sqlite").read_bytes()
    file = json_file(*(record(f"Card {number}", number) for number in range(100, 2000)))
    room = len(before) + 4096
    run = subprocess.run(
        [sys.executable, "-m", "judge", "cards", "import", file],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 2 and "cannot write the card store" in run.stderr
    assert (home / "cards.sqlite").read_bytes() == before


def test_status_gives_the_age_of_the_cards(judge, record, json_file, cdb_file):
    assert "No card store" in judge("cards", "status").out
    file = json_file(record("Kite", 1))
    os.utime(file, (1_600_000_000, 1_600_000_000))
    judge("cards", "import", file, cdb_file({"id": 100, "name": "Newer"}))
    facts = json.loads(judge("cards", "status", "--json").out)
    assert (facts["cards"], facts["limits_date"], len(facts["sources"])) == (2, "2020-09-13", 2)
    assert f"{facts['age_days']} days old" in (out := judge("cards", "status").out) and "judge cards update" in out


@pytest.mark.parametrize(
    ("line", "text", "missing"),
    [
        ("Dragon", "It naps on a hoard.", ["Normal"]),
        ("Dragon / Pendulum", "It naps on a hoard.", ["Normal"]),
        ("Dragon / Tuner", "Dragons you control gain 100 ATK.", ["Effect"]),
        ("Dragon / Synchro", "1 Tuner + 1 non-Tuner\nOnce per turn: You can gain 100 LP.", ["Effect"]),
        ("Dragon / Synchro", "1 Tuner + 1 non-Tuner", []),
    ],
)
def test_a_type_line_gains_the_word_that_old_printings_lack(judge, record, json_file, line, text, missing):
    judge("cards", "import", json_file(record("Napper", 1, card_type="Monster", monster_type_line=line, text=text)))
    assert list(Catalog().exact("Napper").types) == line.split(" / ") + missing
