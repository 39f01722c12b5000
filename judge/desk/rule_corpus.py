"""The terms of every rule and topic. They are cached, because counting them takes longer than a search."""

from __future__ import annotations

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from judge import knowledge
from judge.cache import cached, stamp_of
from judge.desk.rule_index import all_rules, topics
from judge.desk.rule_words import pairs, slang, stemmer_version, stems

# How much a word counts in each part of a rule, against 1 in its statement or a phrasing.
_TITLE, _DETAIL, _TOPIC_WORD = 2.0, 0.4, 4.0


class Corpus(NamedTuple):
    by_rule: dict[str, dict[str, float]]
    by_topic: dict[str, dict[str, float]]
    phrasings: dict[str, list[set[str]]]


def corpus() -> Corpus:
    return Corpus(*cached("rule-corpus", _stamp(), lambda: tuple(_count())))


def _stamp() -> list[object]:
    rulings, code = knowledge.RULINGS, Path(__file__).parent
    sources = [
        *rulings.glob("*.yaml"),
        *rulings.glob("rules/**/*.yaml"),
        *rulings.glob("magic/*.yaml"),
        *code.glob("rule_*.py"),
        *code.glob("magic*.py"),
    ]
    return [stemmer_version(), *stamp_of(sources)]


def _count() -> Corpus:
    written = knowledge.load("rules/search")["phrasings"]
    by_rule: dict[str, defaultdict[str, float]] = {key: defaultdict(float) for key in all_rules()}
    by_topic: dict[str, defaultdict[str, float]] = {slug: defaultdict(float) for slug in topics()}
    phrasings = {}
    for key, rule in all_rules().items():
        asked = [_terms(text) for text in written.get(key, ())]
        title = _terms(rule.title)
        details = (*rule.points, *(cell for row in rule.table for cell in row), rule.warning or "")
        parts = [
            (title, _TITLE),
            *((terms, 1.0) for terms in (_terms(rule.statement), *asked)),
            *((_terms(text), _DETAIL) for text in details),
        ]
        for terms, weight in parts:
            for term in (*terms, *pairs(terms)):
                by_rule[key][term] += weight
                by_topic[rule.topic][term] += weight
        phrasings[key] = [set(terms) for terms in (title, *asked) if terms]
    for slug, topic in topics().items():
        for term in _terms(topic.words):
            by_topic[slug][term] += _TOPIC_WORD
    return Corpus(
        {key: dict(bag) for key, bag in by_rule.items()}, {slug: dict(bag) for slug, bag in by_topic.items()}, phrasings
    )


def _terms(text: str) -> list[str]:
    return slang().terms(stems(text))
