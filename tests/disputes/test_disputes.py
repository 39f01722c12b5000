"""Rules on every dispute in this folder's YAML files, and compares the result with its `expect`.

`expect` takes the keys of the result (only those listed are compared), and three more: `rule`, which an illegal or
undecided verdict must cite; `cites`, rules that the walkthrough must cite; and `under`, what to expect of the same
dispute under other rule sets. A document with `example` stands for that file of rulings/examples/.
"""

from pathlib import Path

import pytest
import yaml

import judge as product
from judge import knowledge
from judge.errors import InputError

HERE = Path(__file__).parent
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
EXAMPLES = knowledge.load("examples")
SHIPPED = {card["name"]: card for cards in knowledge.load("cards").values() for card in cards}
RULES = {
    key: rule for name, rules in knowledge.load("rules").items() if name != "sources" for key, rule in rules.items()
}


def read_cases():
    for path in sorted(HERE.rglob("*.yaml")):
        for document in yaml.load_all(path.read_text(encoding="utf-8"), LOADER):
            expect, example = document.pop("expect"), document.pop("example", None)
            dispute = EXAMPLES[example] if example else document
            name = f"{path.stem}: {example or dispute['title']}"
            others = expect.pop("under", {})
            yield name, dispute, expect
            for rules, other in others.items():
                for each in rules.split(", "):
                    yield f"{name} ({each})", {**dispute, "rules": each}, other


CASES = list(read_cases())


def as_card(entry):
    return entry if isinstance(entry, dict) else {"card": entry}


def same(want, got):
    if isinstance(want, dict):
        return want == (got or {})
    if not isinstance(want, list):
        return want == got
    left = [as_card(entry) for entry in got or []]
    for card in sorted(map(as_card, want), key=len, reverse=True):
        match = next((each for each in left if all(same(value, each.get(key)) for key, value in card.items())), None)
        if match is None:
            return False
        left.remove(match)
    return not left


def cited(result):
    return {rule for part in (*result["steps"], result["problem"] or {}) for rule in part.get("rules", [])}


def differences(expect, result):
    problem, chains = result["problem"] or {}, result["chains"]
    exact = {
        "verdict": result["verdict"],
        "step": problem.get("step"),
        "winner": result["winner"],
        "provided": bool(result["provided"]),
        "chains": [[link["card"] for link in chain] for chain in chains],
    }
    for key, want in {"verdict": "legal", **expect}.items():
        if key in ("A", "B"):
            side = result["final"][key]
            yield from (f"{key}.{zone} is {side[zone]}" for zone in want if not same(want[zone], side[zone]))
        elif key == "negated":
            negated = [link["card"] for chain in chains for link in chain if link["outcome"] == "negated"]
            if not same(want, negated):
                yield f"negated are {negated}"
        elif key == "rule":
            if want not in problem.get("rules", []):
                yield f"the problem cites {problem.get('rules')}: {problem.get('reason')}"
        elif key == "cites":
            yield from (f"{rule} is not cited" for rule in want if rule not in cited(result))
        elif want != exact[key]:
            yield f"{key} is {exact[key]} {problem.get('reason', '') if key == 'verdict' else ''}"


@pytest.mark.parametrize(("dispute", "expect"), [pytest.param(*case[1:], id=case[0]) for case in CASES])
def test_dispute(dispute, expect):
    result = product.walk(dispute).to_dict()
    assert list(differences(expect, result)) == []
    assert cited(result) <= RULES.keys()


def texts(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from texts(each)
    else:
        yield value


def named(dispute):
    return set(texts(dispute["players"]))


def test_every_shipped_card_is_in_a_dispute():
    assert SHIPPED.keys() - {name for _, dispute, _ in CASES for name in named(dispute)} == set()


def noticed(card, cases):
    for _, dispute, expect in cases:
        changed = {**dispute, "cards": [*dispute.get("cards", []), card]}
        try:
            result = product.walk(changed).to_dict()
        except InputError as error:
            assert "step" in str(error), "only a play may be at fault, not the changed card"
            return True
        if any(differences(expect, result)):
            return True
    return False


def test_taking_any_effect_from_a_shipped_card_breaks_a_dispute():
    playing = {}
    for case in CASES:
        for name in named(case[1]):
            playing.setdefault(name, []).append(case)
    untested = [
        (name, number + 1)
        for name, card in SHIPPED.items()
        for number in range(len(card["effects"]))
        if not noticed({**card, "effects": card["effects"][:number] + card["effects"][number + 1 :]}, playing[name])
    ]
    assert untested == []


def test_every_erratum_is_in_a_dispute_of_its_day():
    played = {(name, dispute.get("rules")) for _, dispute, _ in CASES for name in named(dispute)}
    errata = [(name, erratum["rules"]) for name, card in SHIPPED.items() for erratum in card.get("errata", [])]
    assert [(name, rules) for name, rules in errata if not any((name, each) in played for each in rules)] == []


def test_every_example_has_an_expectation():
    assert [name for name, example in EXAMPLES.items() if not any(case[1] is example for case in CASES)] == []


def test_a_rule_names_only_examples_that_ship():
    assert {rule["example"] for rule in RULES.values() if "example" in rule} <= EXAMPLES.keys()


def test_a_wrong_expectation_is_noticed():
    result = product.walk(EXAMPLES["first-chain"]).to_dict()
    wrong = {"verdict": "illegal", "negated": [], "rule": "set.wait", "cites": ["token.rules"], "A": {"graveyard": []}}
    assert len(list(differences(wrong, result))) == len(wrong)
