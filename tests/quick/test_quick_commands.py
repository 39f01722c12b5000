import json

import pytest

BOLT = "{name: Zzyzx Bolt, stats: {kind: spell, types: [Normal]}, text: Inflict 1234 damage to your opponent.}"


def said(text):
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("arguments", "lp", "monsters"),
    [
        (["0", "0"], (8000, 8000), (1, 1)),
        (["0", "0", "--rules", "goat"], (8000, 8000), (0, 0)),
        (["1900", "2000", "--face-down"], (7900, 8000), (1, 1)),
        (["1,900", "1000 DEF", "--piercing"], (8000, 7100), (1, 0)),
        (["2500", "--lp", "B=3000"], (8000, 500), (1, 0)),
        (["Dark Magician (3000 ATK)", "2600 (set)"], (8000, 8000), (1, 0)),
        (["Gemini Elf", "Marshmallon", "--set"], (7000, 8000), (1, 1)),
        (["Gemini Elf", "Gemini Elf"], (8000, 8000), (0, 0)),
    ],
)
def test_a_battle(judge, arguments, lp, monsters):
    final = json.loads(judge("battle", "--json", *arguments).out)["final"]
    assert (final["A"]["lp"], final["B"]["lp"]) == lp
    assert (len(final["A"]["monsters"]), len(final["B"]["monsters"])) == monsters


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["Apollousa", "1000"], 'prints "?"'),
        (["1900", "mst"], "not a monster"),
        (["1900 DEF", "1000"], "battles with its ATK"),
        (["1900", "--defense"], "direct attack"),
    ],
)
def test_a_battle_that_cannot_be(judge, arguments, cause):
    run = judge("battle", *arguments)
    assert run.code == 2
    assert cause in run.err


def test_saving_never_overwrites(judge, tmp_path):
    file = tmp_path / "d.yaml"
    first = json.loads(judge("chain", "Heavy Storm", "Waboku", "--json", "--save", file).out)
    saved = file.read_text()
    assert json.loads(judge("walk", "--json", file).out)["final"] == first["final"]
    assert judge("chain", "Heavy Storm", "Waboku", "--save", file).code == 0
    refused = judge("chain", "Dark Hole", "--save", file)
    assert (refused.code, file.read_text()) == (2, saved)
    assert "already exists" in refused.err
    assert "cannot be written" in judge("chain", "Dark Hole", "--save", tmp_path / "no" / "d.yaml").err


def test_an_unknown_name_names_the_download(judge):
    for run in (
        judge("chain", "Zzyzx Bolt"),
        judge("battle", "1900", "Zzyzx Golem"),
        judge("walk", "-", stdin="players: {A: {hand: [Zzyzx Bolt]}}\nplay: [{by: A, activate: Zzyzx Bolt}]"),
    ):
        assert run.code == 3
        assert "judge cards update" in run.err


def test_a_ruling_that_stops_says_what_to_type(judge):
    assert '"Mystik Wok cost Jinzo option N"' in said(judge("chain", "Mystik Wok cost Jinzo").out)
    assert '"B: activate Droll & Lock Bird"' in said(judge("chain", "rota", "droll").out)
    assert "If an effect Summoned it" in said(judge("chain", "special Dark Magician").out)


def test_a_dispute_may_state_a_card_as_text(judge):
    dispute = "players: {A: {hand: [Zzyzx Bolt]}}\nplay: [{by: A, activate: Zzyzx Bolt}]\ncards: [%s]"
    assert json.loads(judge("walk", "--json", "-", stdin=dispute % BOLT).out)["final"]["B"]["lp"] == 6766
    assert judge("walk", "-", stdin=dispute % BOLT.replace("Inflict", "Frobnicate")).code == 3
    assert "kind of card" in judge("walk", "-", stdin=dispute % "{name: Zzyzx Bolt, text: Draw 1 card.}").err


def test_personal_cards_serve_every_command_and_travel_with_a_saved_file(judge, home, tmp_path):
    home.mkdir()
    ookazi = "{name: ookazi, effects: [{kind: activation, do: [{damage: 1}]}]}"
    (home / "cards.yaml").write_text(f"version: 1\ncards:\n  - {BOLT}\n  - {ookazi}\n")
    assert "1234" in judge("card", "zzyzx").out
    assert json.loads(judge("chain", "--json", "Ookazi").out)["final"]["B"]["lp"] == 7999
    judge("chain", "zzyzx bolt", "--save", tmp_path / "d.yaml")
    (home / "cards.yaml").unlink()
    assert json.loads(judge("walk", "--json", tmp_path / "d.yaml").out)["final"]["B"]["lp"] == 6766


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("cards: []", "line 1: the version is missing"),
        ("version: 2", "version 2"),
        ("version: 1\ncards:\n  - name: [", "broken YAML"),
        ("version: 1\ncards:\n  - text: Draw 1 card.", "line 3: each card needs a `name`"),
        ("version: 1\ncards:\n  - name: Ookazi\n    efects: []", "line 4"),
        ("version: 1\ncards:\n  - name: Zzyzx\n    text: Draw 1 card.", "line 4"),
        (f"version: 1\ncards:\n  - {BOLT}\n  - {BOLT}", "stated twice"),
    ],
)
def test_a_faulty_personal_file_is_named(judge, home, content, cause):
    home.mkdir()
    (home / "cards.yaml").write_text(content)
    run = judge("chain", "Dark Hole")
    assert run.code == 2
    assert "cards.yaml" in run.err
    assert cause in run.err
