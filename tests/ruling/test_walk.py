import json

import pytest

from judge.cli.names import NO_STORE
from judge.desk import examples

FIRST = examples.text("first-chain")
TOO_SLOW = """
players:
  A: {name: Alex, hand: [Pot of Greed], spells: [Jar of Greed, Seven Tools of the Bandit]}
  B: {spells: [Solemn Judgment]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Solemn Judgment}
  - {by: A, chain: Jar of Greed}
"""
ZERO = """
turn: {phase: battle}
players: {A: {monsters: [Ojama Yellow]}, B: {monsters: [Thousand-Eyes Idol]}}
play: [{by: A, attack: Ojama Yellow, target: Thousand-Eyes Idol}]
"""
NO_TARGET = """
players: {A: {hand: [Book of Moon]}, B: {monsters: [Sangan, Jinzo]}}
play: [{by: A, activate: Book of Moon}]
"""


def flat(text):
    return " ".join(text.split())


def test_the_verdict_comes_first_then_board_chain_resolution_and_board(judge):
    run = judge("walk", "-", stdin=FIRST)
    marks = [
        "LEGAL.",
        "The board (",
        "The chain",
        "3  Seven Tools",
        "2  The activation",
        "1  Heavy Storm",
        "The board afterwards",
    ]
    places = [run.out.index(mark) for mark in marks]
    assert (run.code, places) == (0, sorted(places))


@pytest.mark.parametrize("name", examples.titles())
@pytest.mark.parametrize("columns", [80, 60])
def test_every_example_gets_a_ruling_that_fits_the_terminal(judge, monkeypatch, name, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    run = judge("walk", "-", "--options", "--compare", stdin=judge("example", name).out)
    assert run.code in (0, 3) and run.err in ("", f"{NO_STORE}\n")
    assert max(map(len, run.out.splitlines())) <= columns


def test_brief_is_the_verdict_and_the_outcome_alone(judge):
    out = flat(judge("walk", "-", "--brief", stdin=FIRST).out)
    assert "Threatening Roar is negated. A goes from 8000 to 7000 LP." in out
    assert "The board" not in out


def test_an_illegal_play_gets_its_step_rule_alternatives_and_rewind(judge):
    run = judge("walk", "-", stdin=TOO_SLOW)
    out = flat(run.out)
    assert run.code == 0
    assert "ILLEGAL. Step 3: Jar of Greed has Spell Speed 2" in out and "[chain.spell-speed]" in out
    assert "Alex could have activated Seven Tools of the Bandit there" in out
    assert "Take back step 3" in out and "chain open, at Solemn Judgment" in out


def test_the_result_of_an_illegal_play_is_the_last_legal_board(judge):
    result = json.loads(judge("walk", "-", "--json", stdin=TOO_SLOW).out)
    assert (result["problem"]["step"], result["problem"]["rules"]) == (3, ["chain.spell-speed"])
    assert result["final"]["B"]["lp"] == 4000
    assert {"card": "Jar of Greed", "position": "set"} in result["final"]["A"]["spells"]


def test_a_missing_choice_is_undecided_and_names_the_candidates(judge):
    run = judge("walk", "-", stdin=NO_TARGET)
    assert run.code == 3
    assert "needs its `target`" in flat(run.out) and "Sangan or Jinzo" in flat(run.out)


def test_a_card_that_is_not_known_is_never_a_blank(judge):
    dispute = (
        "players: {A: {hand: [Dark Hole]}, B: {monsters: [Zorblax the Unready]}}\nplay: [{by: A, activate: Dark Hole}]"
    )
    result = json.loads(judge("walk", "-", "--json", stdin=dispute).out)
    assert result["verdict"] == "undecided" and "Zorblax the Unready" in result["problem"]["reason"]


def test_another_rule_set_that_rules_otherwise_is_mentioned(judge):
    assert "Under edison and goat the ruling would differ" in flat(judge("walk", "-", "--brief", stdin=ZERO).out)
    assert "would differ" not in judge("walk", "-", "--brief", stdin=FIRST).out


def test_compare_gives_each_rule_sets_result(judge):
    compared = json.loads(judge("walk", "-", "--json", "--compare", stdin=ZERO).out)["compare"]
    assert [name for name, result in compared.items() if result["final"]["A"]["graveyard"]] == ["edison", "goat"]


def test_an_unsure_point_goes_to_the_head_judge(judge):
    dispute = (
        "players: {A: {lp: 800, hand: [Brain Control]}, B: {monsters: [Sangan]}}\n"
        "play: [{by: A, activate: Brain Control}]"
    )
    assert "Refer it to the Head Judge" in flat(judge("walk", "-", "--brief", stdin=dispute).out)
    assert "Head Judge" not in judge("walk", "-", "--brief", "--rules", "ocg", stdin=dispute).out


def test_options_say_what_could_be_chained_and_why_not_the_rest(judge):
    stopped = TOO_SLOW.replace("  - {by: A, chain: Jar of Greed}\n", "")
    options = json.loads(judge("walk", "-", "--json", "--options", stdin=stopped).out)["options"]
    by_card = {option["card"]: (option["legal"], option["rules"]) for option in options}
    assert by_card["Seven Tools of the Bandit"] == (True, [])
    assert by_card["Jar of Greed"] == (False, ["chain.spell-speed"])


def test_a_card_not_in_its_zone_is_an_error_with_file_and_line(judge, tmp_path):
    path = tmp_path / "call.yaml"
    path.write_text("players:\n  A: {graveyard: [Sangan]}\nplay:\n  - {by: A, summon: Sangan}\n---\n" + FIRST)
    run = judge("walk", path, "--brief")
    assert run.code == 2
    assert f"{path}, line 4: step 1" in run.err and "in A's Graveyard" in run.err
    assert "LEGAL." in run.out


def test_a_missing_file_does_not_stop_the_others(judge, tmp_path):
    (tmp_path / "call.yaml").write_text(FIRST)
    run = judge("walk", "--json", tmp_path / "cal.yaml", tmp_path / "call.yaml")
    first, second = map(json.loads, run.out.splitlines())
    assert (run.code, first["verdict"], second["verdict"]) == (2, "error", "legal")
    assert 'Did you mean "call.yaml"?' in first["problem"]["reason"]


def test_a_players_name_stays_text(judge):
    run = judge("walk", "-", stdin=TOO_SLOW.replace("Alex", '"{card}\\e[31m"'))
    assert "{card}" in run.out and "\x1b" not in run.out


def test_an_unknown_example_suggests_the_nearest(judge):
    run = judge("example", "frist-chain")
    assert run.code == 2 and 'Did you mean "first-chain"?' in run.err
