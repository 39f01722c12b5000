import json
import sqlite3
from contextlib import closing

import pytest


def _record(name, number, **fields):
    names = {"en": name} | fields.pop("names", {})
    return {
        "konami_id": number,
        "password": 5_000_000 + 100 * number,
        "name": names,
        "text": {"en": fields.pop("text", f"Words of {name}.")},
        "card_type": "Spell",
        "property": "Normal",
        "limit_regulation": {"tcg": "Limited", "ocg": "Unlimited"},
    } | fields


@pytest.fixture
def record():
    """Makes a YAML Yugi record. Its passcode is 5,000,000 plus 100 times its number."""
    return _record


@pytest.fixture
def json_file(tmp_path):
    def write(*records, name="cards.json"):
        (tmp_path / name).write_text(json.dumps(records))
        return tmp_path / name

    return write


@pytest.fixture
def cdb_file(tmp_path):
    def write(*rows, name="cards.cdb"):
        blank = {"ot": 3, "alias": 0, "type": 2, "atk": 0, "def": 0, "level": 0, "race": 0, "attribute": 0, "desc": ""}
        with closing(sqlite3.connect(tmp_path / name)) as database, database:
            database.execute("CREATE TABLE datas (id, ot, alias, type, atk, def, level, race, attribute)")
            database.execute("CREATE TABLE texts (id, name, desc)")
            for row in rows:
                values = ":id, :ot, :alias, :type, :atk, :def, :level, :race, :attribute"
                database.execute(f"INSERT INTO datas VALUES ({values})", blank | row)
                database.execute("INSERT INTO texts VALUES (:id, :name, :desc)", blank | row)
        return tmp_path / name

    return write


@pytest.fixture
def store(judge, json_file):
    """A small installed store of invented cards, and one shipped card."""
    monster = {"card_type": "Monster", "attribute": "WIND", "level": 4, "atk": 1200, "def": "?"}
    japanese = "<ruby>紙<rt>かみ</rt></ruby>のヘロンＸ"
    file = json_file(
        _record("Paper Héron", 1, **monster, monster_type_line="Winged Beast / Normal", names={"ja": japanese}),
        _record("Paper Lantern", 2, names={"de": "Schöne Laterne", "fr": "Lampion"}),
        _record("Festival Light", 3, names={"es": "Lampión", "it": "Paper Lantern"}),
        _record("Wool Parade", 4, text='Make two "Wool Tokens".'),
        _record(
            "Swing Scribe",
            5,
            **monster,
            monster_type_line="Fairy /  Pendulum / Normal",
            pendulum_scale=0,
            pendulum_effect={"en": "It swings."},
        ),
        _record("Pen-Knife", 6),
        _record("Penknife", 7),
        _record("Mirror Force", 8, password=44095762, card_type="Trap", text="Our own words."),
    )
    assert judge("cards", "import", file).code == 0
