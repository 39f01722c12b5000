"""Deck checks against a small card store of invented cards."""

import base64
import json
import struct

import pytest


def record(name, passcode, line=None, text="Do a thing.", tcg="Unlimited", ocg="Unlimited"):
    kind = {"card_type": "Monster", "monster_type_line": line} if line else {"card_type": "Spell", "property": "Normal"}
    limits = {"tcg": tcg, "ocg": ocg}
    return {"name": {"en": name}, "password": passcode, "text": {"en": text}, "limit_regulation": limits, **kind}


FILLERS = [f"Filler {letter * 3}" for letter in "BCDFGHJKLMNPQRSTVWXZ"]
CARDS = [
    *(record(name, 700000 + 100 * number) for number, name in enumerate(FILLERS)),
    record("Lagoon", 100000),
    record("Lagoon 2", 110000, text='(This card is always treated as "Lagoon".)'),
    record("Lagoon Keeper", 120000, "Aqua / Effect", '(This card is always treated as a "Lagoon" card.)'),
    record("Tidal Drake", 200000, "Dragon / Synchro / Effect"),
    record("Greedy Urn", 300000, tcg="Forbidden", ocg="Limited"),
    record("Lone Bell", 310000, tcg="Limited"),
    record("Twin Bell", 320000, tcg="Semi-Limited"),
    record("Far Import", 330000, tcg="Not yet released"),
    record("No Status", 340000, tcg=None),
    record("Flock Call", 400000, text='Make 2 "Wool Tokens".'),
    record("9 Striped Eels", 500000, "Fish / Normal"),
    record("Lantern #2", 510000),
    record("Lantern", 520000),
    record("Total Eclipse Ward", 530000),
    record("X-Lantern", 540000),
]


def fill(count):
    return "".join(f"1 {FILLERS[number // 3]}\n" for number in range(count))


def listed(main="", held=0, extra="", side=""):
    """A list whose Main Deck is `main`, of `held` cards, filled up to 40."""
    return f"Main\n{main}\n{fill(40 - held)}Extra\n{extra}\nSide\n{side}\n"


def faults(report):
    return [(fault["kind"], fault["card"] or fault["deck"], fault["number"]) for fault in report["faults"]]


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def check_bare(judge):
    def check(text, *options):
        run = judge("deck", "check", "-", "--json", *options, stdin=text)
        assert run.out, run.err
        report = json.loads(run.out)
        assert run.code == (3 if report["verdict"] == "undecided" else 0)
        return report

    return check


@pytest.fixture
def check(judge, write, check_bare):
    assert judge("cards", "import", write("cards.json", json.dumps(CARDS))).code == 0
    return check_bare


def test_a_legal_deck_names_the_list_and_its_date(check):
    report = check(listed("Lone Bell\n2 Twin Bell", 3, "Tidal Drake", "Tidal Drake"))
    assert (report["verdict"], report["counts"]) == ("legal", {"main": 40, "extra": 1, "side": 1})
    assert "TCG" in report["limits"]["name"]
    assert report["limits"]["date"].startswith("20")


def test_every_fault_is_reported(check):
    main = "Tidal Drake\nGreedy Urn\nLone Bell\n3 Twin Bell\nFar Import\n3 Lagoon 2"
    assert faults(check(listed(main, 11, "Lagoon Keeper", "Lone Bell\nLagoon"))) == [
        ("size", "main", 39),
        ("wrong deck", "Tidal Drake", 1),
        ("wrong deck", "Lagoon Keeper", 1),
        ("copies", "Lagoon", 4),
        ("forbidden", "Greedy Urn", 1),
        ("limited", "Lone Bell", 2),
        ("semi-limited", "Twin Bell", 3),
        ("unreleased", "Far Import", 1),
    ]


def test_the_rule_set_gives_sizes_summons_and_region(check):
    deck = listed("Greedy Urn\n3 Lagoon", 0, "Tidal Drake", "Lantern").replace(fill(40), fill(58))
    assert faults(check(deck, "--rules", "ocg")) == [("size", "main", 62)]
    assert faults(check(deck, "--rules", "goat")) == [("size", "side", 1), ("summon", "Tidal Drake", 1)]


def test_what_no_list_covers_is_not_called_legal(check):
    assert check(listed(), "--rules", "edison")["verdict"] == "undecided"
    assert "No Status" in check(listed("No Status", 1))["unchecked"][0]
    assert check(listed("Greedy Urn", 1), "--limits", "none")["verdict"] == "legal"


def test_artworks_count_together_but_tokens_are_not_artworks(check):
    report = check(listed("100000\n100000\n100001\n100002\n3x 400000\n400001", 8))
    assert faults(report) == [("copies", "Lagoon", 4), ("unknown", "400001", 1)]
    assert report["read_as"] == {"100001": "Lagoon", "100002": "Lagoon"}


def test_a_doubtful_name_is_never_picked(check):
    report = check(listed("2 Greedy Unr\nbell", 3))
    assert report["verdict"] == "undecided"
    assert faults(report) == [("unknown", "Greedy Unr", 2), ("unresolved", "bell", 1)]
    assert report["faults"][0]["candidates"][0] == "Greedy Urn"


def test_a_remark_does_not_make_a_deck_illegal(check):
    report = check(listed(side=fill(15).replace("BBB", "ZZZ").replace("CCC", "XXX")) + "thanks for reading")
    assert "size" not in [kind for kind, _, _ in faults(report)]
    assert "Side Deck's size" in report["unchecked"][0]


@pytest.mark.parametrize(
    ("line", "held"),
    [("9 striped eels", 1), ("2 9 Striped Eels", 2), ("lantern 2", 1), ("Lantern (2)", 2), ("3 Lagoon 2", 3)],
)
def test_digits_in_names_are_not_counts(check, line, held):
    report = check(listed(line, held))
    assert (report["verdict"], report["counts"]["main"]) == ("legal", 40)


@pytest.mark.parametrize("line", ["2 Total Eclipse Ward", "2 X-Lantern", "2, 9 Striped Eels"])
def test_names_that_resemble_a_lists_syntax(check, line):
    report = check(listed(f"{line}\n3 Lantern", 5))
    assert (report["verdict"], report["counts"]["main"]) == ("legal", 40)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_misspelt_first_card_is_no_title(check, gap):
    assert faults(check(f"Greedy Unr{gap}{fill(40)}")) == [("unknown", "Greedy Unr", 1)]


def test_a_trailing_number_follows_the_lists_own_habit(check):
    assert check("Lone Bell 1\nLagoon 2")["counts"]["main"] == 3
    assert ("unresolved", "Lagoon 2", 1) in faults(check("Lone Bell 1\nTwin Bell\nLagoon 2"))


@pytest.mark.parametrize("title", ["Lagoon", "my deck", "60 card pile", "2026 locals"])
@pytest.mark.parametrize("heading", ["Main Deck:\n", "\n"])
def test_a_title_is_no_card(check, title, heading):
    report = check(f"{title}\n{heading}{fill(40)}")
    assert (report["verdict"], report["counts"]["main"]) == ("legal", 40)
    assert title in report["notes"][0]


@pytest.mark.parametrize("top", ["my deck\nby me", "Qty,Card Name", "sep=,\n```text"])
def test_lines_directly_above_counted_cards_are_no_cards(check, top):
    assert check(f"{top}\n{fill(40)}")["verdict"] == "legal"


def test_an_unread_count_does_not_make_a_deck_short(check):
    report = check(listed("Lagoon x3 maybe", 3))
    assert (report["verdict"], report["counts"]["main"]) == ("undecided", 38)


def test_without_headings_cards_are_sorted_by_type(check):
    report = check(fill(40) + "2 Tidal Drake")
    assert (report["verdict"], report["counts"]) == ("legal", {"main": 40, "extra": 2, "side": 0})


def test_a_heading_that_miscounts_is_noted(check):
    assert check(f"Spells (41)\n{fill(40)}")["notes"] == ["The heading on line 1 says 41, but 40 are listed."]


def test_a_link_as_the_argument(check, judge):
    link = f"ydke://{base64.b64encode(struct.pack('<I', 300000)).decode()}!!!"
    out = judge("deck", "check", link).out
    assert out.startswith("ILLEGAL. 2 faults.")
    assert "Greedy Urn is Forbidden" in out


def test_a_conf_list_replaces_the_stores(check, write):
    conf = write("a.conf", "!Locals\n100000 1\n520001 0 --Lantern\n999999 0\n")
    report = check(listed("Greedy Urn\n2 Lagoon 2\nLantern\n999999", 5), "--limits", conf)
    assert report["limits"]["name"] == "Locals"
    assert faults(report)[:3] == [("limited", "Lagoon", 2), ("forbidden", "Lantern", 1), ("forbidden", "999999", 1)]


def test_a_whitelist_finds_old_versions_by_their_comment(check, write):
    entries = "".join(f"{card['password']} 3\n" for card in CARDS[:20])
    conf = write("a.conf", f"!Old\n$whitelist\n{entries}310000 0\n504700001 1 --Lone Bell\t\tSPELLS\n")
    assert check(listed("Lone Bell", 1), "--limits", conf, "--rules", "goat")["verdict"] == "legal"
    assert faults(check(listed("Lagoon", 1), "--limits", conf, "--rules", "goat")) == [("not listed", "Lagoon", 1)]


def test_an_entry_that_could_be_any_card_leaves_the_others_undecided(check, write):
    report = check(listed(), "--limits", write("a.conf", "!Old\n$whitelist\n504700001 3\n"))
    assert (report["verdict"], report["faults"]) == ("undecided", [])


@pytest.mark.parametrize(
    ("after", "verdict", "expected"),
    [
        (listed("Lantern", 1, side="Lagoon"), "legal", []),
        (listed("Lagoon\nLantern", 1), "illegal", [("siding", "main", 41), ("siding", "side", 0)]),
        (listed("Lone Bell", 1, side="Lagoon"), "illegal", [("siding", "Lone Bell", 1), ("siding", "Lantern", 0)]),
        (listed("Lanturn", 1, side="1 Lagoon").replace("Lant", "1 Lant"), "undecided", [("unknown", "Lanturn", 1)]),
    ],
    ids=["swap", "sizes", "new card", "typo"],
)
def test_siding(check, write, after, verdict, expected):
    report = check(listed("Lagoon", 1, side="Lantern"), "--after", write("after.txt", after))
    assert (report["verdict"], faults(report)) == (verdict, expected)


def test_siding_into_the_wrong_deck(check, write):
    after = write("after.txt", listed("Tidal Drake", 1, side="Lagoon"))
    report = check(listed("Lagoon", 1, side="Tidal Drake"), "--after", after)
    assert faults(report) == [("wrong deck", "Tidal Drake", 1)]
    assert report["siding"] == {"in": {"Tidal Drake": 1}, "out": {"Lagoon": 1}}


def test_without_a_store_it_says_what_it_could_not_check(check_bare):
    report = check_bare(listed("3 Sangan\n9 Striped Eels", 4))
    assert (report["verdict"], report["limits"]) == ("undecided", None)
    assert "Forbidden & Limited" in report["unchecked"][0]
    assert "9 Striped Eels" in report["unchecked"][1]


def test_without_a_store_sure_faults_are_still_found(check_bare, write):
    report = check_bare("#main\n" + "26202165\n" * 2 + "123456\n" * 4, "--limits", write("a.conf", "26202165 1"))
    assert faults(report) == [("size", "main", 6), ("copies", "123456", 4), ("limited", "Sangan", 2)]


def test_control_characters_never_reach_the_terminal(check, judge):
    out = judge("deck", "check", "-", stdin=listed("1 Qqq\x1b[2Jzz\x07", 1)).out
    assert "Qqq [2Jzz" in out
    assert not {"\x1b", "\x07"} & set(out)


def test_prose_is_refused(check, judge):
    run = judge("deck", "check", "-", stdin="".join(f"qwrt zxcv {number}00 mnbv\n" for number in range(200)))
    assert run.code == 2
    assert "does not look like a deck list" in run.err
