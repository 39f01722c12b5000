"""Ranks the rules for a question: BM25 over each rule and its topic, and the likeness of its nearest phrasing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from math import log, pow, sqrt
from typing import NamedTuple

from judge import knowledge
from judge.cards.rule import Rule
from judge.desk.magic_rules import magic_rules
from judge.desk.rule_corpus import corpus
from judge.desk.rule_index import all_rules, topics
from judge.desk.rule_words import pairs, slang, slips, stems

_MOST_MATCHES = 5
LONGEST_QUERY = 2000
# How much these count in a question, against 1 for a word that was typed.
_PAIR, _SUGGESTED = 0.3, 0.5
# The shares of a score that come from the rule, its topic and its nearest phrasing.
_RULE_SHARE, _TOPIC_SHARE, _PHRASING_SHARE = 0.3, 0.45, 0.25
# The uses of a word that may be chance, and how strongly its focus on one topic counts.
_CHANCE, _FOCUS = 8.0, 0.3
_EVIDENCE = 1.3  # What a focused word is worth against an unknown one.
_MAGIC = "mtg"  # The term that slang.yaml gives to a question about Magic.
_OTHER_GAME = 0.6
_GOOD_SCORE = 0.2
_CLOSE_TO_BEST = 0.65
_TYPO_LENGTHS = range(5, 20)

Bag = Mapping[str, float]


class Match(NamedTuple):
    rule: Rule
    score: float  # From 0 to 1.


class _Bm25:
    """BM25, scaled so that a document which is full of every word asked for nears 1."""

    def __init__(self, documents: Mapping[str, Bag], saturation: float) -> None:
        self._documents = documents
        self._holders = Counter(term for bag in documents.values() for term in bag)
        lengths = {key: sum(bag.values()) for key, bag in documents.items()}
        mean = sum(lengths.values()) / len(lengths)
        self._damping = {key: saturation * (0.6 + 0.4 * length / mean) for key, length in lengths.items()}

    def __contains__(self, term: str) -> bool:
        return term in self._holders

    def counts(self, term: str) -> list[float]:
        return [bag.get(term, 0) for bag in self._documents.values()]

    def rarity(self, term: str) -> float:
        holders = self._holders[term] or 1
        return log(1 + (len(self._documents) - holders + 0.5) / (holders + 0.5))

    def scores(self, query: Bag) -> dict[str, float]:
        weights = {term: weight * self.rarity(term) for term, weight in query.items()}
        total = sum(weights.values())
        return {
            key: sum(
                weight * bag[term] / (bag[term] + self._damping[key]) for term, weight in weights.items() if term in bag
            )
            / total
            for key, bag in self._documents.items()
        }


class _Index:
    def __init__(self) -> None:
        search = knowledge.load("rules/search")
        by_rule, by_topic, self._phrasings = corpus()
        self._rules = _Bm25(by_rule, saturation=1.5)
        self._topics = _Bm25(by_topic, saturation=3.0)
        self._other_subjects = {
            " ".join(stems(phrase)) for phrases in search["other-subjects"].values() for phrase in phrases
        }
        self._vocabulary = {term for bag in by_topic.values() for term in bag if " " not in term}
        self._vocabulary |= slang().words.union(*map(str.split, self._other_subjects))

    def rank(self, question: str, only_magic: bool) -> list[Match]:
        typed = stems(question)
        words = [self._respelt(word) for word in typed]
        terms = slang().terms(words)
        query = {term: _SUGGESTED for term in slang().suggested(words) if term in self._topics}
        query |= {term: 1.0 for term in terms if term in self._topics}
        if only_magic and len(set(terms)) > 1:
            query.pop(_MAGIC, None)
        if not query:
            return []
        query = {term: weight * self._focus(term) for term, weight in query.items()}
        single = {term: weight * self._rules.rarity(term) for term, weight in query.items()}
        query |= {pair: _PAIR * self._focus(pair) for pair in pairs(terms) if pair in self._topics}
        by_rule, by_topic = self._rules.scores(query), self._topics.scores(query)
        understood = self._understood(terms, words, guessed=len(set(words) - set(typed)))
        matches = []
        for key, rule in (magic_rules() if only_magic else all_rules()).items():
            score = _RULE_SHARE * by_rule[key] + _TOPIC_SHARE * by_topic[rule.topic]
            score += _PHRASING_SHARE * max(self._likeness(single, terms) for terms in self._phrasings[key])
            if (key in magic_rules()) != (only_magic or _MAGIC in query):
                score *= _OTHER_GAME
            matches.append(Match(rule, score * understood))
        return sorted(matches, key=lambda match: -match.score)

    def _focus(self, term: str) -> float:
        """A word that one topic keeps using says more than one that is rare only by chance."""
        counts = self._topics.counts(term)
        return pow(max(counts) / (sum(counts) + _CHANCE), _FOCUS)

    def _likeness(self, query: Bag, phrasing: set[str]) -> float:
        shared = sum(weight for term, weight in query.items() if term in phrasing)
        return shared and shared / sqrt(sum(query.values()) * sum(map(self._rules.rarity, phrasing)))

    def _understood(self, terms: Iterable[str], words: Iterable[str], guessed: int) -> float:
        """How far the question is about the rules at all. Unknown words are often card names, so they cost little."""
        known = {term for term in terms if term in self._topics} - self._other_subjects
        unknown = set(terms) - self._vocabulary
        line = f" {' '.join(words)} "
        foreign = [phrase for phrase in self._other_subjects if f" {phrase} " in line]
        evidence = (_EVIDENCE * sum(map(self._focus, known))) ** 2 or _SUGGESTED
        return evidence / (evidence + guessed + 2 * len(unknown) + 12 * len(foreign))

    def _respelt(self, word: str) -> str:
        if len(word) not in _TYPO_LENGTHS or word in self._vocabulary or not word.isalpha():
            return word
        near = sorted(known for known in slips(word) & self._vocabulary if len(known) in _TYPO_LENGTHS)
        return min(near, key=self._rules.rarity, default=word)


@cache
def _index() -> _Index:
    return _Index()


def find_rules(query: str, *, only_magic: bool = False) -> list[Match]:
    """The rules for an id, a topic's slug, a term or a question, best first. Empty if none is a good match."""
    query = query.strip()[:LONGEST_QUERY]
    key = query.casefold().strip("[]")
    if rule := all_rules().get(key):
        return [Match(rule, 1.0)]
    ranked = _index().rank(query, only_magic)
    if not only_magic and (topic := topics().get(key)):
        order = {match.rule.id: place for place, match in enumerate(ranked)}
        return [Match(rule, 1.0) for rule in sorted(topic.rules, key=lambda rule: order.get(rule.id, 0))]
    least = max(_GOOD_SCORE, _CLOSE_TO_BEST * ranked[0].score) if ranked else 0
    return [match for match in ranked[:_MOST_MATCHES] if match.score >= least]
