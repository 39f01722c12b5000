"""Everything that `judge rule` can answer with, and the topics that it is filed under."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from judge import knowledge
from judge.cards.rule import Rule, rules
from judge.desk.magic_rules import magic_rules


class Topic(NamedTuple):
    slug: str
    title: str
    words: str
    rules: tuple[Rule, ...]


@cache
def all_rules() -> dict[str, Rule]:
    """Yu-Gi-Oh!'s rules and Magic's history, by id."""
    return rules() | magic_rules()


@cache
def topics() -> dict[str, Topic]:
    return {
        slug: Topic(slug, entry["title"], entry["words"], tuple(r for r in all_rules().values() if r.topic == slug))
        for slug, entry in knowledge.load("topics")["topics"].items()
    }
