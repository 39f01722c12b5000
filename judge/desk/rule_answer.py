"""One rule's whole answer as data, for the terminal, JSON and handouts alike."""

from __future__ import annotations

from typing import Any, NamedTuple

from judge import knowledge
from judge.cards.rule import Rule
from judge.cards.ruleset import rule_sets
from judge.desk.magic import Counterpart, counterparts
from judge.desk.rule_index import all_rules
from judge.errors import InputError
from judge.spelling import did_you_mean


class Setting(NamedTuple):
    says: str
    rule_sets: tuple[str, ...]
    unsure: tuple[str, ...]  # Those of the rule sets for which the sources do not settle it.


class Difference(NamedTuple):
    switch: str
    says: str
    settings: tuple[Setting, ...]


class Answer(NamedTuple):
    rule: Rule
    differences: tuple[Difference, ...]
    related: tuple[Rule, ...]
    magic: Counterpart | None


def rule_answer(rule_id: str) -> Answer:
    known = all_rules()
    if rule_id not in known:
        raise InputError(f'"{rule_id}" is not a rule id.{did_you_mean(rule_id, known)}')
    rule = known[rule_id]
    return Answer(
        rule,
        tuple(map(difference, rule.switches)),
        tuple(known[key] for key in rule.related),
        counterparts()[rule.magic] if rule.magic else None,
    )


def difference(switch: str) -> Difference:
    """How the rule sets set one switch, with those that agree grouped together."""
    words = knowledge.load("switches")["switches"][switch]
    groups: dict[str, list[str]] = {}
    for name, rule_set in rule_sets().items():
        value = rule_set.switches[switch]
        if isinstance(value, list):
            value = ", ".join("null" if item is None else str(item) for item in value)
        groups.setdefault(words["values"][value], []).append(name)
    unsure = {name for name, rule_set in rule_sets().items() if switch in rule_set.unsure}
    settings = (
        Setting(says, tuple(names), tuple(name for name in names if name in unsure)) for says, names in groups.items()
    )
    return Difference(switch, words["says"], tuple(settings))


def answer_json(answer: Answer) -> dict[str, Any]:
    rule = answer.rule
    return {
        "id": rule.id,
        "topic": rule.topic,
        "title": rule.title,
        "statement": rule.statement,
        "points": rule.points,
        "table": {"headers": rule.table[0], "rows": rule.table[1:]} if rule.table else None,
        "warning": rule.warning,
        "unsure": rule.unsure,
        "source": rule.source,
        "differences": [
            {**found._asdict(), "settings": [setting._asdict() for setting in found.settings]}
            for found in answer.differences
        ],
        "related": rule.related,
        "example": rule.example,
        "magic": answer.magic._asdict() if answer.magic else None,
    }
