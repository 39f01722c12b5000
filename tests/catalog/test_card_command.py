import json

import pytest


def test_a_nickname_is_echoed_as_resolved(judge):
    run = judge("card", "mst")
    assert run.out.startswith('"mst" is Mystical Space Typhoon')
    assert "Quick-Play Spell" in run.out and "card_search.action" in run.out


def test_a_name_needs_no_quotes(judge):
    assert judge("card", "Mirror", "Force").out.startswith("Mirror Force\nNormal Trap\n")


def test_the_store_adds_text_and_limits(judge, store):
    out = judge("card", "swing scribe").out
    for part in ("Pendulum Scale 0", "DEF ?", "It swings.", "Words of Swing Scribe.", "TCG Limited, OCG Unlimited"):
        assert part in out
    answer = json.loads(judge("card", "--json", "--", "swing scribe").out)
    assert (answer["card"], answer["limits"]["tcg"], answer["stats"]["scale"]) == ("Swing Scribe", "Limited", 0)


def test_several_cards_are_listed(judge):
    run = judge("card", "solemn", "--json")
    answer = json.loads(run.out)
    assert (run.code, answer["card"], answer["ambiguous"]) == (2, None, True)
    assert "Solemn Strike" in answer["candidates"] and "Solemn Strike" in judge("card", "solemn").err


def test_off_a_terminal_an_unknown_name_only_names_the_command(judge, home):
    run = judge("card", "Wholly Other Dragon", stdin="y\n")
    assert run.code == 2 and "judge cards update" in run.err and not (home / "cards.lock").exists()


def test_control_characters_never_reach_the_terminal(judge, record, json_file):
    judge("cards", "import", json_file(record("Loud\x1b[31m Card", 1, text="Bell\x07")))
    out = judge("card", "5000100").out
    assert "Loud" in out and "\x1b" not in out and "\x07" not in out


@pytest.mark.parametrize(
    ("line", "completion"),
    [("Mirror F", "Force"), ("mirror", "mirror Force"), ("Ash B", "Blossom and Joyous Spring"), ("maxx", "maxx C")],
)
def test_names_complete_in_bash(judge, monkeypatch, line, completion):
    monkeypatch.setenv("_JUDGE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"judge card {line}")
    monkeypatch.setenv("COMP_CWORD", str(1 + len(line.split())))
    assert completion in judge().out.splitlines()
