"""Two things said at once are both read, or refused. The later never silently replaces the earlier."""

import pytest

from judge import walk
from judge.dispute.line import parse
from judge.dispute.mention import Mentions
from judge.errors import InputError


@pytest.mark.parametrize(
    ("brackets", "details"),
    [
        ("set, defense", {"position": "set"}),
        ("DEF, face-down", {"position": "set"}),
        ("defense, face-up", {"position": "defense"}),
        ("set this turn, defense", {"position": "set", "this_turn": True}),
        ("1 Spell counter, 2 Ice counters", {"counters": {"Spell": 1, "Ice": 2}}),
    ],
)
def test_details_add_up(catalog, brackets, details):
    assert Mentions(catalog).one(f"Sangan ({brackets})").details == details


@pytest.mark.parametrize(
    ("play", "cause"),
    [
        ("Book of Moon -> Sangan (face-down, attack)", "`position` twice"),
        ("Book of Moon -> Sangan (1000 ATK, 2000 ATK)", "`atk` twice"),
        ("Enemy Controller option 1 option 2", "`option` twice"),
        ("Time Wizard result heads result tails", "Join them with +"),
        ("summon Sangan attacks Kuriboh", "two plays"),
        ("attack Gemini Elf -> Sangan directly", "direct attack with a target"),
    ],
)
def test_a_play_that_disagrees_with_itself(catalog, play, cause):
    with pytest.raises(InputError) as refused:
        parse(play, Mentions(catalog))
    assert cause in refused.value.cause


@pytest.mark.parametrize("typed", ["8,00", "8.00"])
def test_a_missing_zero_is_not_8_lp(refuse, typed):
    assert "may lack a zero" in refuse(f"players: {{A: {{lp: {typed}}}}}").error.cause


def test_lists_without_brackets(load):
    player = load("""
        players:
          A:
            graveyard: Sangan, Number 39: Utopia, Jinzo
            more: hand, GY
        play:
          - {
            by: A, Activate: Raigeki
            }
    """).dispute.players["A"]
    assert [placed.card for placed in player.graveyard] == ["Sangan", "Number 39: Utopia", "Jinzo"]
    assert player.more == ["hand", "graveyard"]


def test_rich_text_is_named(judge, tmp_path):
    (tmp_path / "call.rtf").write_bytes(rb"{\rtf1\ansi title: x}")
    assert "rich text (RTF). Save it as plain text" in judge("walk", tmp_path / "call.rtf").err


def test_a_counter_in_a_cards_text_is_the_one_that_the_dispute_counts():
    ruling = walk("""
cards:
  - name: Attic Lamp
    stats: {kind: monster, types: [Rock, Effect], level: 4, atk: 0, def: 0}
    text: "Once per turn: You can place 1 ZZ Counter on this card."
players:
  A: {monsters: [{card: Attic Lamp, counters: {zz: 2}}]}
play:
  - {by: A, activate: Attic Lamp}
""")
    assert list(ruling.to_dict()["final"]["A"]["monsters"][0]["counters"].values()) == [3]
