"""What must hold of every legal game."""

import os
from collections import Counter
from itertools import pairwise

import pytest

import judge
from judge.dispute.save import to_yaml
from judge.engine import events
from tests.engine.random_play import game, ruled

SEEDS = range(int(os.environ.get("JUDGE_RANDOM_GAMES", "40")))
pytestmark = pytest.mark.parametrize("seed", SEEDS)
OTHER = {"A": "B", "B": "A"}


def cards(view):
    shown = [each for side in view.sides.values() for zone in side.zones.values() for each in zone]
    return [seen for each in shown for seen in (each.card, *each.materials)]


def happened(ruling, kind):
    return [entry.event for entry in ruling.record.entries if isinstance(entry.event, kind)]


def test_no_card_is_lost_or_doubled(seed):
    record = ruled(game(seed)).record
    before, after = (
        Counter((seen.uid, seen.name) for seen in cards(view) if "Token" not in seen.name)
        for view in (record.before, record.after)
    )
    assert before == after
    assert set(after.values()) == {1}


def test_links_resolve_in_reverse(seed):
    ruling = ruled(game(seed))
    expected = [link.number for chain in ruling.record.chains for link in reversed(chain)]
    resolved = [event.number for event in happened(ruling, events.LinkResolving)]
    assert resolved == (expected[: len(resolved)] if ruling.winner else expected)


def test_no_link_answers_a_higher_spell_speed(seed):
    links = happened(ruled(game(seed)), events.LinkAdded)
    responses = [
        (first, second)
        for first, second in pairwise(links)
        if second.number > 1 and second.kind not in ("trigger", "flip")
    ]
    assert [pair for pair in responses if pair[1].speed < max(pair[0].speed, 2) and not pair[1].mandatory] == []


def test_swapping_the_players_mirrors_the_result(seed):
    data = game(seed)
    swapped = {
        "turn": {"player": "B"},
        "players": {OTHER[key]: side for key, side in data["players"].items()},
        "play": [{**step, "by": OTHER[step["by"]]} if "by" in step else step for step in data["play"]],
    }
    result, mirror = ruled(data).to_dict(), ruled(swapped).to_dict()
    assert mirror["final"] == {OTHER[key]: side for key, side in result["final"].items()}
    assert mirror["chains"] == [[{**link, "by": OTHER[link["by"]]} for link in chain] for chain in result["chains"]]
    assert mirror["winner"] == OTHER.get(result["winner"], result["winner"])


def test_a_saved_dispute_replays_to_the_same_result(seed):
    ruling = ruled(game(seed))
    assert judge.walk(to_yaml(ruling.walkthrough.dispute)).to_dict() == ruling.to_dict()


def test_the_events_alone_rebuild_the_final_board(seed):
    record = ruled(game(seed)).record
    board = {seen.uid: seen for seen in cards(record.before)}
    life = {player: side.lp for player, side in record.before.sides.items()}
    for entry in record.entries:
        if isinstance(entry.event, (events.Moved, events.Turned)):
            board |= {move.after.uid: move.after for move in entry.event.moves}
        elif isinstance(entry.event, events.LifeChanged):
            life[entry.event.player] = max(0, life[entry.event.player] + entry.event.change)

    def places(stays):
        return {
            seen.uid: (seen.zone, seen.position, seen.zone == "materials" or seen.player)
            for seen in stays
            if seen.zone != "nowhere"
        }

    assert places(board.values()) == places(cards(record.after))
    assert life == {player: side.lp for player, side in record.after.sides.items()}


def test_every_step_is_a_sentence_that_cites_a_rule(seed):
    from judge.cards.rule import rules

    for step in ruled(game(seed)).to_dict()["steps"]:
        assert step["text"].endswith((".", '."')) and "{" not in step["text"] and "something else" not in step["text"]
        assert step["rules"] and set(step["rules"]) <= set(rules())
