"""A rule set is a named record of switches, kept in `rulings/rulesets/`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from judge import knowledge
from judge.errors import InputError
from judge.spelling import did_you_mean

DEFAULT_RULE_SET = "tcg"


class RuleSet(NamedTuple):
    name: str
    title: str
    switches: Mapping[str, Any]
    unsure: tuple[str, ...]


@cache
def rule_sets() -> Mapping[str, RuleSet]:
    entries = sorted(knowledge.load("rulesets").items(), key=lambda item: item[1]["order"])
    return {name: RuleSet(name, entry["title"], entry["switches"], tuple(entry["unsure"])) for name, entry in entries}


def rule_set(name: str) -> RuleSet:
    known = rule_sets()
    if found := known.get(name.strip().lower()):
        return found
    raise InputError(f'"{name}" is not a rule set.{did_you_mean(name, known)} They are {", ".join(known)}.')
