import json
from itertools import product

import pytest

from judge.cards.ruleset import rule_set, rule_sets
from judge.desk.match import match_standing


def standing(results, rules="tcg", **options):
    return match_standing(results.split(), rule_set(rules), **options)


@pytest.mark.parametrize("rules", rule_sets())
@pytest.mark.parametrize("results", ["B B", "B A B", "draw B B"])
def test_two_wins_take_the_match_under_every_rule_set(results, rules):
    found = standing(results, rules, time_called=True)
    assert (found.status, found.winner, found.next_duel) == ("won", "B", None)


@pytest.mark.parametrize(
    ("results", "status", "winner"),
    [("A draw draw", "won", "A"), ("draw draw B", "won", "B"), ("A B draw", "drawn", None), ("d d d", "drawn", None)],
)
def test_the_classic_match_stops_at_three_duels_and_the_tcg_one_plays_on(results, status, winner):
    classic = standing(results, "classic")
    assert (classic.status, classic.winner) == (status, winner)
    assert standing(results).next_duel == 4
    assert standing(results, "goat").status == "undecided"


@pytest.mark.parametrize(("results", "chooser"), [("", None), ("A", "B"), ("A B", "A"), ("A draw", None)])
def test_the_last_loser_chooses_and_otherwise_a_coin_does(results, chooser):
    found = standing(results)
    assert (found.status, found.chooser) == ("playing", chooser)
    assert ("coin" in found.reason) == (chooser is None)


def test_at_time_even_the_leader_loses_where_that_is_the_policy():
    assert standing("A", time_called=True).status == "both lose"
    assert standing("A B draw", "classic", time_called=True).status == "drawn"
    assert standing("A", "edison", time_called=True).status == "undecided"


def test_where_the_length_is_unsettled_the_first_three_duels_decide_the_shorter_match():
    assert "If it does, A wins;" in standing("A draw draw B", "goat").reason
    assert "If it does, the Match is drawn;" in standing("draw draw draw A", "goat").reason


def test_swapping_the_players_mirrors_the_result():
    other = {"A": "B", "B": "A", "draw": "draw", None: None}
    for first, second, third in product(["A", "B", "draw"], repeat=3):
        results = [first, second] if first == second != "draw" else [first, second, third]
        found, mirror = (standing(" ".join(each), "classic") for each in (results, map(other.get, results)))
        assert (mirror.status, mirror.winner) == (found.status, other[found.winner])


@pytest.mark.parametrize(
    "typed", [["a,TIE,b"], ["WDL"], ["Won", "Drew", "Lost"], ["w-d-l"], ["win", "draw", "loss"], ["A draw B"]]
)
def test_results_as_people_type_them(typed):
    assert match_standing(typed, rule_set("tcg")).duels == ("A", None, "B")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("A A B", "over after Duel 2"),
        ("Alex Sam Kim", "two players"),
        ("Alex Alx", "may be one player"),
        ("Alex A", "may be one player"),
        ("A drw", 'Did you mean "draw"'),
        ("Drew Sam", "a player or a draw"),
        ("drew drew", "a player or a draw"),
        ("T S", "a player or a draw"),
        ("2-1", "does not say who won"),
        ("Alex win", "cannot be mixed"),
        ("A time", "--time"),
        ("d " * 51, "limit of 50"),
    ],
)
def test_doubtful_results_are_refused(judge, typed, cause):
    run = judge("match", *typed.split())
    assert run.code == 2
    assert cause in run.err


def test_the_command(judge):
    assert "Ada lost Duel 2, and so chooses" in judge("match", "Ada", "Mary Ann").out
    answer = json.loads(judge("match", "Alex", "draw", "alex", "--json").out)
    assert (answer["winner"], answer["duels"], answer["wins"]["Alex"]) == ("Alex", ["Alex", None, "Alex"], 2)
    assert judge("match", "A", "--time", "--rules", "ocg").code == 3
