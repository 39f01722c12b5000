import csv
import json
from pathlib import Path

import pytest

from judge import knowledge
from judge.desk import rule_corpus
from judge.desk.rule_index import all_rules, topics
from judge.desk.rule_search import find_rules

QUESTIONS = Path(__file__).resolve().parents[3] / "shared" / "data" / "questions.csv"


@pytest.mark.parametrize(
    ("question", "rule_id"),
    [
        ("can I chain a quick-play to a counter trap", "chain.spell-speed"),
        ("both monsters have 0 attack", "battle.zero-atk"),
        ("SEGOC", "trigger.order"),
        ("fizzle", "target.lost"),
        ("MST", "negate.destroy-is-not"),
        ("hand trap", "activation.location"),
        ("may I look through his GY", "info.graveyard"),
        ("priority", "timing.fast-effects"),
        ("then", "text.then"),
        ("difference between if and when", "trigger.missed-timing"),
        ("what does “also” mean", "text.also"),
        (";", "text.structure"),
        ("exodai", "win.card-effect"),
        ("is 43 cards ok", "deck.size"),
        ("my 1,750 attacks his 1,750", "battle.attack-position"),
        ("when did mana burn go away", "magic.mana-burn"),
        ("  [Chain.Build] ", "chain.build"),
    ],
)
def test_the_right_rule_comes_first(question, rule_id):
    assert find_rules(question)[0].rule.id == rule_id


@pytest.mark.parametrize(
    "question",
    ["where are the toilets", "what is the best deck", "how do I evolve a pokémon", "thanks", "???", "the", "x" * 9999],
)
def test_other_subjects_match_nothing(question):
    assert find_rules(question) == []


def test_a_rule_is_found_by_its_title():
    missed = [
        key for key, rule in all_rules().items() if key not in [match.rule.id for match in find_rules(rule.title)]
    ]
    assert missed == []


def test_the_cached_terms_are_remade_when_damaged_or_stale(home, tmp_path, monkeypatch):
    fresh = rule_corpus.corpus()
    (home / "cache" / "rule-corpus.marshal").write_bytes(b"damaged")
    assert rule_corpus.corpus() == fresh
    recounted = rule_corpus.Corpus({}, {}, {})
    monkeypatch.setattr(rule_corpus, "_count", lambda: recounted)
    assert rule_corpus.corpus() == fresh
    monkeypatch.setattr(knowledge, "RULINGS", tmp_path)
    assert rule_corpus.corpus() == recounted


def test_a_topic_lists_all_its_rules():
    assert {match.rule for match in find_rules("extra-deck")} == set(topics()["extra-deck"].rules)


@pytest.mark.skipif(not QUESTIONS.exists(), reason="needs the outside data")
def test_the_outside_questions_find_their_topic():
    with QUESTIONS.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    firsts = [next((match.rule.topic for match in find_rules(row["question"])), "none") for row in rows]
    assert sum(first in row["topic"].split("|") for first, row in zip(firsts, rows, strict=True)) >= 0.88 * len(rows)


def test_an_answer_has_its_source_differences_counterpart_and_related_rules(judge):
    run = judge("rule", "do", "I", "draw", "on", "the", "first", "turn")
    assert run.code == 0
    for part in ("[turn.draw]", "tcg, ocg: they do not draw", "judge magic map phases", "Source: ", "win.draw-out"):
        assert part in run.out


def test_every_rule_prints_within_the_terminal(judge):
    for key in all_rules():
        run = judge("rule", key)
        assert key in run.out
        assert max(map(len, run.out.splitlines())) <= 80, key


def test_json_holds_the_whole_answer(judge):
    first = json.loads(judge("rule", "--json", "--", "chain.spell-speed").out)["matches"][0]
    assert (first["id"], first["topic"], first["magic"]["id"]) == ("chain.spell-speed", "spell-speed", "speed")
    assert first["table"]["rows"][2][:2] == ["3", "Counter Traps"]
    assert "equal or higher" in first["warning"]


def test_no_good_match_is_said(judge):
    run = judge("rule", "pancake\x1b[31m")
    assert (run.code, "No good match" in run.out, "\x1b" in run.out) == (2, True, False)
    assert json.loads(judge("rule", "--json", "pancake").out)["matches"] == []


def test_no_query_lists_the_topics(judge):
    assert all(slug in judge("rule").out for slug in ("missed-timing", "mana-burn"))
    assert [row["topic"] for row in json.loads(judge("rule", "--json").out)["topics"]] == list(topics())
