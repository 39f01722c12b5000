import json

import pytest


@pytest.mark.parametrize("command", [["match", "A", "B", "draw"], ["deck", "check", "-"]])
def test_the_events_rule_set_serves_where_none_is_given(judge, command):
    def rules(*flags):
        return json.loads(judge(*command, "--json", *flags, stdin="3 Sangan").out)["rules"]

    assert rules() == "tcg"
    judge("event", "--rules", "classic")
    assert (rules(), rules("--rules", "ocg")) == ("classic", "ocg")


def test_an_events_name_may_be_retyped_in_any_case(judge):
    judge("event", "Été Open")
    judge("chain", "Waboku", "--log")
    judge("event", "ÉTÉ open")
    assert len(json.loads(judge("log", "--json").out)["rulings"]) == 1
