import json

import pytest

from judge.desk.magic import counterparts, eras, terms
from judge.desk.magic_dates import in_force
from judge.desk.magic_query import look_up
from judge.errors import InputError


def ask(judge, query):
    return json.loads(judge("magic", "--json", *query.split()).out)


def test_an_era_gives_its_turn(judge):
    alpha = ask(judge, "Alpha")["turn"]
    assert [row["phase"] for row in alpha] == ["Untap", "Upkeep", "Draw", "Main", "Discard", "End"]
    assert not any(row["steps"] for row in alpha)
    assert ask(judge, "turn 6th edition")["turn"][-1]["steps"] == ["end of turn", "cleanup"]
    assert ask(judge, "magic 2010")["turn"][-1] == {"phase": "Ending", "steps": ["end", "cleanup"], "note": None}


@pytest.mark.parametrize(
    "query", ["sixth m10", "compare m10 sixth", "classic vs Magic 2010", "1999 2009", "how do sixth and m10 differ?"]
)
def test_two_eras_give_what_changed(judge, query):
    found = ask(judge, query)
    assert (found["older"]["id"], found["newer"]["id"]) == ("sixth", "m10")
    assert [row["term"] for row in found["changes"]] == ["end-step", "mana-pool", "mana-burn", "damage-on-the-stack"]
    assert all(row["why"] for row in found["changes"])


def test_a_change_that_was_undone_is_no_difference():
    assert "damage-on-the-stack" not in [change.term for change in look_up("alpha m10").changes]
    assert look_up("alpha alpha").changes == ()


@pytest.mark.parametrize(
    ("date", "expected"),
    [
        ("1992", []),
        ("1995", ["alpha"]),
        ("1999-03-31", ["alpha"]),
        ("1999-04-15", ["alpha", "sixth"]),
        ("1999", ["alpha", "sixth"]),
        ("May 1999", ["sixth"]),
        ("03/04/2005", ["sixth"]),
        ("30th of June 2009", ["sixth"]),
        ("July 2009", ["sixth", "m10"]),
        ("Aug 1, 2009", ["m10"]),
    ],
)
def test_the_era_on_a_date(date, expected):
    found = look_up(date)
    assert [era.id for era in found.eras] == expected
    assert bool(found.note) == (len(expected) != 1)


@pytest.mark.parametrize(("date", "cause"), [("2005-13-45", "not a date"), ("04/08/2009", "day first or month first")])
def test_a_doubtful_date_is_refused(date, cause):
    with pytest.raises(InputError, match=cause):
        in_force(date)


@pytest.mark.parametrize(
    ("query", "term"),
    [("mana burn", "mana-burn"), ("term end step", "end-step"), ("what were interrupts", "stack")],
)
def test_a_term_gives_its_history(judge, query, term):
    found = ask(judge, query)
    assert (found["kind"], found["id"]) == ("term", term)
    assert [stage["era"] for stage in found["history"]] == list(eras())


def test_the_map_links_back_to_the_rules(judge):
    assert [row["id"] for row in ask(judge, "map")["rows"]] == list(counterparts())
    assert ask(judge, "map stack")["rows"][0]["rules"] == ["chain.reverse-order"]
    assert ask(judge, "chain.build")["rows"][0]["id"] == "first-response"


@pytest.mark.parametrize("query", ["banana", "map banana", "tokens", "how many tributes for level 7"])
def test_what_the_history_lacks_is_no_match(judge, query):
    run = judge("magic", query)
    assert run.code == 2
    assert "No good match" in run.out


def test_a_misspelt_era_gets_the_nearest(judge):
    run = judge("magic", "compare", "alpah", "m10")
    assert run.code == 2
    assert 'Did you mean "alpha"?' in run.err


def test_general_knowledge_is_marked(judge):
    for query in ("stack", "map", "sixth m10"):
        assert "general knowledge" in judge("magic", query).out.lower()


def test_everything_prints_within_the_terminal(judge):
    for query in ("", "map", "alpha m10", "1999", *eras(), *terms()):
        run = judge("magic", query)
        assert run.code == 0
        assert max(map(len, run.out.splitlines())) <= 80, query
