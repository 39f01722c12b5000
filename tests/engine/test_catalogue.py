"""The engine, the rules and the message catalogue agree, whether or not any dispute reaches a given line."""

import ast
import re
from pathlib import Path

import pytest
import yaml

from judge import knowledge
from judge.cards.rule import rules
from judge.cards.ruleset import rule_sets

SOURCE = Path(__file__).parents[2] / "judge"
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in (SOURCE / "engine").rglob("*.py")}
NODES = [node for tree in TREES.values() for node in ast.walk(tree)]
STRINGS = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
REASONS = knowledge.load("messages")["reasons"]


def constants(node):
    """The strings that an expression can be, if it is one or chooses between several."""
    if isinstance(node, ast.IfExp):
        return constants(node.body) + constants(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def calls(name):
    return [
        node
        for node in NODES
        if isinstance(node, ast.Call) and name in (getattr(node.func, "id", ""), getattr(node.func, "attr", ""))
    ]


def test_every_rule_id_in_the_engine_exists():
    families = {rule_id.split(".")[0] for rule_id in rules()}
    cited = {text for text in STRINGS if re.fullmatch(r"[a-z-]+\.[a-z0-9-]+", text) and text.split(".")[0] in families}
    assert len(cited) > 80
    assert cited | set(REASONS) <= set(rules())


def test_every_reason_has_wording():
    given = {
        (rule, case)
        for call in calls("because")
        for rule in constants(call.args[0])
        for case in constants(call.args[1])
    }
    assert len(given) > 150
    assert [(rule, case) for rule, case in given if case not in REASONS.get(rule, {})] == []


def test_every_switch_that_the_engine_asks_for_is_in_every_rule_set():
    asked = {name for call in calls("switch") for name in constants(call.args[0])}
    assert len(asked) > 15
    for rule_set in rule_sets().values():
        assert asked <= set(rule_set.switches)


@pytest.mark.parametrize("names", ["cards", "rule sets"])
def test_the_engine_names_no_card_and_no_rule_set(names):
    shipped = {entry["name"] for entries in knowledge.load("cards").values() for entry in entries}
    assert STRINGS.isdisjoint(shipped if names == "cards" else rule_sets())


@pytest.mark.parametrize("path", sorted(knowledge.RULINGS.rglob("*.yaml")), ids=lambda path: path.name)
def test_no_data_file_repeats_a_key(path):
    pending = [yaml.compose(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))]
    while pending:
        node = pending.pop()
        if isinstance(node, yaml.MappingNode):
            keys = [key.value for key, _ in node.value]
            assert [key for key in set(keys) if keys.count(key) > 1] == [], f"line {node.start_mark.line + 1}"
            pending += [value for _, value in node.value]
        elif isinstance(node, yaml.SequenceNode):
            pending += node.value
