import pytest
import yaml

from judge.cards.validation import problems
from judge.catalog import Catalog
from judge.dispute.load import read_disputes


@pytest.mark.parametrize(
    ("effect", "place", "cause"),
    [
        ("{kind: ignitoin}", "kind", 'Did you mean "ignition"?'),
        ("{kind: quick, do: [{destroy: targte}]}", "do 1 > destroy", 'Did you mean "target"?'),
        ("{kind: quick, do: [{thne: {draw: 1}}]}", "do 1 > thne", 'Did you mean "then"?'),
        ("{kind: quick, do: [{draw: two}]}", "do 1 > draw", "expected a whole number"),
        ("{kind: quick, do: [{draw: true}]}", "do 1 > draw", "found true"),
        ("{kind: quick, do: [{draw: 1, damage: 5}]}", "do 1 > damage", "an item of their own"),
        ("{kind: quick, do: [{draw: 1, until: end of turn}]}", "do 1 > until", "does not go with `draw`"),
        ("{kind: quick, do: [{give: {atk: 1}}]}", "do 1", "`give` needs `to`"),
        ("{kind: quick, do: [{roll_die: {7: [{draw: 1}]}}]}", "do 1 > roll_die > 7", "not a possible result"),
        ("{kind: quick, do: [{draw: {lp: you, per: 0}}]}", "do 1 > draw > per", "must be from 1"),
        ("{kind: quick, cost: [{then: {draw: 1}}]}", "cost 1 > then", "not a key of an action"),
        ("{kind: quick, target: {is: [monstre]}}", "target > is 1", 'Did you mean "monster"?'),
        ("{kind: quick, target: {is: face-up/DARK}}", "target > is", "joins a state"),
        ("{kind: quick, target: {declared: true}}", "target > declared", "needs a `declare`"),
        ("{kind: continuous, apply: {atk: 1}}", "apply", "expected a list"),
        ("{kind: continuous, apply: [{wins: true}]}", "apply 1", "needs `player`"),
        ("{kind: continuous, apply: [{negated: true, to: {is: negatable}}]}", "apply 1 > negated", "cannot depend"),
        ("{kind: continuous, apply: [{mark: x, to: {marked: x}}]}", "apply 1 > mark", "cannot depend"),
    ],
)
def test_a_mistake_has_a_place_and_a_cause(effect, place, cause):
    (problem,) = problems({"name": "X", "effects": [yaml.safe_load(effect)]})
    assert problem.place == f"effects 1 > {place}"
    assert cause in problem.cause


def test_a_trigger_needs_something_to_set_it_off_unless_it_is_unread():
    assert "needs `when` or `after` or `during`" in problems({"name": "X", "effects": [{"kind": "trigger"}]})[0].cause
    assert problems({"name": "X", "effects": [{"kind": "trigger", "unread": True}]}) == []


def test_a_name_given_by_as_is_a_reference():
    do = [{"banish": "self", "as": "gone"}, {"then": {"to_hand": "gone"}}]
    assert problems({"name": "X", "effects": [{"kind": "quick", "do": do}]}) == []


def test_a_dispute_reports_the_line():
    text = "cards:\n  - name: Costly Gust\n    effects:\n      - kind: activation\n        do:\n"
    (item,) = read_disputes(text + "          - destory: self\nplay: []\n", "call.yaml", Catalog())
    assert item.error.line == 6
    assert item.error.cause == (
        '"Costly Gust", effects 1 > do 1 > destory: "destory" is not a key of an action. Did you mean "destroy"?'
    )
