import base64
import struct
from urllib.parse import quote

import pytest

from judge.desk.deck.conf import read_conf
from judge.desk.deck.decklist import read_deck_list
from judge.desk.deck.lines import readings, tidy
from judge.errors import InputError


def rows(text):
    return [(row.deck, row.text) for row in read_deck_list(text, "deck").rows]


def packed(*passcodes):
    return base64.b64encode(struct.pack(f"<{len(passcodes)}I", *passcodes)).decode()


LINK = f"ydke://{packed(26202165, 4294967295)}!!{packed(483)}!"


@pytest.mark.parametrize(
    "line",
    [
        *("3 {}", "3x {}", "3 X {}", "3×{}", "x3 {}", "(3) {}", "3\t{}", "3,{}", "3 - {}", "３ {}", "3\u00a0{}"),
        *("{} x3", "{} × 3", "{} 3x", "{} (3)", "{} [x3]", "{}\t3", "{};3", "{} 3", "{}: 3", "3 copies of {}"),
        "\x1b[32m{} x3\x1b[0m",
        *("- 3x {}", "• {} x3", "3x {} // good", "3 {} (ABC-EN001)", "| 3 | {} |", "3,{},,", "3.0,{}", "3x   {}  "),
    ],
)
@pytest.mark.parametrize("name", ['Maxx "C"', "Number 39: Utopia", "Jinzo #7", "7", "Nibiru, the Primal Being"])
def test_counts_as_people_write_them(line, name):
    assert (name, 3) in [(each.name, each.copies) for each in readings(tidy(line.format(name)))]


def test_spreadsheet_quotation_marks():
    assert readings('"2","Maxx ""C"""')[1][:2] == ('Maxx "C"', 2)


@pytest.mark.parametrize("heading", ["!side", "#SIDE", "Side Deck (15)", "== Sideboard ==", "**side**: 15 cards"])
def test_headings_as_people_write_them(heading):
    assert rows(f"{heading}\nSangan") == [("side", "Sangan")]


def test_a_card_type_divides_the_side_deck_but_opens_an_empty_deck():
    text = "Monsters\nA\nFusions\nB\nSpells\nC\nSide: 2 D, 1 E\nMonsters\nF\nFusions\nG\nTotal: 8"
    assert [deck for deck, _ in rows(text)] == ["main", "extra", "main", "side", "side", "side", "side"]


def test_comments_in_a_ydk_file_are_not_headings():
    assert rows("#created by X\n#main\n#Fusion\n111\n\n#extra\n0222\n!side") == [("main", "111"), ("extra", "0222")]


def test_line_numbers_are_not_counts():
    assert [text for _, text in rows("1. A\n2. B\n3. 2x C\n4. D")] == ["A", "B", "2x C", "D"]


@pytest.mark.parametrize(
    "text",
    [LINK, LINK[:-1], f"{LINK}My+Deck!", f"My deck:\n'{LINK}'", quote(LINK, ""), f"{LINK[:12]}\n{LINK[12:]}"],
)
def test_links_as_people_paste_them(text):
    assert rows(text) == [("main", "26202165"), ("main", "4294967295"), ("side", "00000483")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#main\n#extra\n", "lists no cards"),
        ("ydke://AAAAAA==", "single quotes"),
        ("ydke://!AAAA!!", "Extra Deck is damaged"),
        ("ydke://é!!!", "Main Deck is damaged"),
        (f"{LINK}\n{LINK}", "2 ydke:// links"),
        ("#main\n111\n#main\n222", "line 3: starts a second Main Deck"),
        ("111\n" * 1001, "1,000 entries"),
        (f"ydke://{packed(*[1] * 1001)}!!!", "1,000 entries"),
        ("a" * 501, "line 1: is longer than the limit of 500"),
        (" " * 1_000_001, "1,000,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_deck_lists(text, cause):
    with pytest.raises(InputError) as refused:
        rows(text)
    assert cause in str(refused.value)


def test_a_conf_file_with_several_lists():
    text = "My lists\n#[A]\n!2005 Old\n$whitelist\n0111 1 --One\t\tMONSTERS\n111\t2 --One\n!2026 New\n222 0"
    assert read_conf(text, "f", "old") == ("2005 Old", {111: (2, "One")}, True)
    assert read_conf(text, "f", "2026") == ("2026 New", {222: (0, "")}, False)


@pytest.mark.parametrize(
    ("text", "wanted", "cause"),
    [
        ("!A\n111 0\n!B\n222 0", None, "--list NAME"),
        ("!A\n111 0", "B", 'has no list "B"'),
        ("!A\n111 4", None, "line 2: allows 4 copies"),
        ("!A\n111 --Name", None, "line 2"),
        ("!A\nSangan 1", None, "line 2"),
        ("#main\n111\n!side", None, "line 2"),
        ("!A\n111 0\n!A\n222 0", "A", "more than once"),
        ("# nothing", None, "holds no list"),
    ],
)
def test_bad_conf_files(text, wanted, cause):
    with pytest.raises(InputError) as refused:
        read_conf(text, "f", wanted)
    assert cause in str(refused.value)


@pytest.mark.parametrize("line", ["#REF!,Sangan", "Sangan;#N/A", "3\t#NAME?"])
def test_a_spreadsheet_error_is_no_comment(line):
    with pytest.raises(InputError, match="spreadsheet error") as caught:
        read_deck_list(f"3,Raigeki\n{line}", "deck")
    assert caught.value.line == 2
