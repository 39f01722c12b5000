import re

import pytest

from judge import knowledge
from judge.cards.rule import rules
from judge.cards.ruleset import rule_sets
from judge.desk.magic import counterparts
from judge.desk.rule_answer import difference, rule_answer
from judge.desk.rule_index import all_rules, topics
from judge.errors import InputError


def test_no_id_is_used_in_two_files():
    files = knowledge.load("rules")
    assert sum(len(entries) for name, entries in files.items() if name != "sources") == len(rules())


def test_rules_have_only_known_keys():
    known = {"title", "topic", "statement", "sources", "related", "switches", "magic", "example"}
    known |= {"points", "table", "warning", "unsure"}
    files = [entries for name, entries in knowledge.load("rules").items() if name != "sources"]
    assert {key for entries in files for entry in entries.values() for key in entry} <= known


def test_a_statement_is_short_enough_for_a_footnote():
    for rule in rules().values():
        sentences = re.findall(r'(?<!\.\.)\."?(?: |$)', rule.statement)
        assert 1 <= len(sentences) <= 3, rule.id
        assert len(rule.statement) < 350, rule.id


def test_every_reference_leads_somewhere():
    for rule in all_rules().values():
        assert rule.source, rule.id
        assert rule.topic in topics(), rule.id
        assert set(rule.related) <= set(all_rules()) - {rule.id}, rule.id
        assert len({len(row) for row in rule.table}) <= 1, rule.id
    assert {rule.magic for rule in rules().values()} == {None, *counterparts()}
    assert all(topic.rules for topic in topics().values())


def test_every_rule_has_search_phrasings():
    assert set(knowledge.load("rules/search")["phrasings"]) == set(all_rules())


def test_general_knowledge_is_marked_unsure():
    general = [rule for rule in all_rules().values() if rule.source == "General knowledge"]
    assert general
    assert all(rule.unsure for rule in general)


def test_every_penalty_says_that_it_follows_older_editions():
    assert all("older editions" in rule.warning for rule in topics()["penalties"].rules)


def test_every_switch_has_words_and_a_rule_of_its_own():
    explained = {switch for rule in rules().values() if rule.id != "rules.sets" for switch in rule.switches}
    for rule_set in rule_sets().values():
        assert set(rule_set.switches) == explained == set(rules()["rules.sets"].switches)
    for switch in explained:
        named = [name for setting in difference(switch).settings for name in setting.rule_sets]
        assert sorted(named) == sorted(rule_sets())


def test_differences_group_the_rule_sets_that_agree():
    (found,) = rule_answer("cost.lp").differences
    assert found.settings == (
        ("allowed", ("tcg", "ocg", "classic"), ("tcg", "classic")),
        ("not allowed", ("edison", "goat"), ()),
    )


def test_an_unknown_id_gets_the_nearest_one():
    with pytest.raises(InputError, match=r'Did you mean "chain\.build"'):
        rule_answer("chain.biuld")
