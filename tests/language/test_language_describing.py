import json
import re
from random import Random

import pytest

from judge.cards.vocabulary import shape
from judge.explain.language import Plural, Voice
from tests.language import examples

NAMED = Voice("Alex", "B")
LITERAL = re.compile(r"\([a-z_]+: |[{}<>|]|None|\b[a-z]+_[a-z]+")


def test_every_shipped_card_is_put_into_words(shipped):
    for entry in shipped:
        for version in (entry, *entry.get("errata", ())):
            behaviour = {key: item for key, item in version.items() if key not in ("name", "ids", "stats", "rules")}
            for voice in (Voice(), NAMED):
                texts = [*map(voice.effect, version.get("effects", ())), *voice.card_notes(behaviour)]
                assert all(text.endswith(".") for text in texts)
                texts.append(voice.materials(version.get("materials", ())))
                assert not LITERAL.search(" ".join(texts)), (entry["name"], texts)
                assert voice is not NAMED or not re.search(r"\byour?\b", " ".join(texts), re.I), texts


@pytest.mark.parametrize(
    ("name", "method"),
    [
        ("action", "action"),
        ("static", "static"),
        ("condition", "condition"),
        ("pattern", "pattern"),
        ("formula", "number"),
        ("selector", "selector"),
        ("source", "source"),
    ],
)
def test_no_key_is_dropped_or_left_unworded(name, method):
    """Adding a key changes the description, for some value of it."""
    random, describe, words = Random(1), getattr(Voice(), method), shape(name)
    for lead in list(words.leads) or [None]:
        for key, takes in words.keys_with([lead] if lead else []).items():
            changed = False
            for attempt in range(12):
                spec = examples.mapping(random, name, 3, lead)
                fuller = spec | {key: examples.value(random, takes, 3 - attempt % 4)}
                assert not LITERAL.search(describe(fuller)), fuller
                if changed := describe(fuller) != describe({k: v for k, v in spec.items() if k != key}):
                    break
            assert changed or key == "as", (lead, key)


def test_every_key_of_an_effect_or_a_card_is_said():
    random = Random(1)
    for key, entry in shape("effect").keys.items():
        kind = {"apply": "continuous"}.get(key, "procedure" if key in ("side", "position", "on_top_of") else "quick")
        text = Voice().effect({key: examples.value(random, entry.takes, 3), "kind": kind})
        assert not LITERAL.search(text) and (key in ("kind", "text") or text != Voice().effect({"kind": kind})), (
            key,
            text,
        )
    for key, entry in shape("erratum").keys.items():
        if key not in ("rules", "effects", "materials"):
            notes = Voice().card_notes({key: key != "normal_summon" and examples.value(random, entry.takes, 3)})
            assert notes and not LITERAL.search(notes[0]), key


def test_verbs_agree_with_the_players():
    nothing = {"none": {"of": "you"}}
    assert Voice().condition(nothing) == "you control no cards"
    assert NAMED.condition(nothing) == "Alex controls no cards"
    assert NAMED.condition({"turn": "opponent"}) == "it is B's turn"
    assert NAMED.selector({"is": ["face-up", "monster"], "of": "opponent"}, counted=False) == (
        "a face-up monster that B controls"
    )
    assert NAMED.static({"cannot": "declare an attack", "player": "opponent"}) == "B cannot declare an attack"


def test_cards_are_named_as_the_caller_asks():
    voice = Voice(named={"self": "Ogre", "target": Plural("Imp and Elf")})
    assert voice.action({"destroy": "self"}) == "destroy Ogre"
    assert voice.static({"atk": -700, "to": "target"}) == "Imp and Elf lose 700 ATK"
    assert voice.static({"atk": 700}, subject="Cyber Dragon") == "Cyber Dragon gains 700 ATK"


def test_a_users_text_is_never_read_as_a_template():
    assert Voice("{value} <a|b> [x]").condition({"turn": "you"}) == "it is {value} <a|b> [x]'s turn"


def test_an_unknown_word_is_shown_as_written():
    assert Voice().action({"juggle": "self"}) == "(juggle: self)"
    assert Voice().action({"draw": 1, "slowly": True}) == "draw 1 card (slowly: True)"
    assert Voice().selector({"shiny": 2}) == "1 card on the field (shiny: 2)"


def test_an_unread_effect_says_so():
    assert Voice().effect({"kind": "activation", "unread": True}) == "What this effect does is not known."
    assert Voice().effect({"kind": "quick", "unread": True, "cost": [{"pay_lp": 5}]}).endswith("is not known.")
    assert 'Not read: "Juggle it."' in Voice().effect({"kind": "unread", "unread": "Juggle it."})


def test_the_card_command_numbers_only_activated_effects(judge):
    behaviour = json.loads(judge("card", "Abyss Dweller", "--json").out)["behaviour"]
    assert behaviour["materials"] == "2 Level 4 monsters"
    assert [(each["number"], each["kind"], each["spell_speed"]) for each in behaviour["effects"]] == [
        (None, "continuous", None),
        (1, "quick", 2),
    ]
    assert "1. Card activation, Spell Speed 3." in judge("card", "Solemn Judgment").out


def test_the_card_command_shows_errata(judge):
    (erratum,) = json.loads(judge("card", "Sangan", "--json").out)["behaviour"]["errata"]
    assert erratum["rules"] == ["edison", "goat"]
    assert "Limit" not in erratum["effects"][0]["text"]
    assert "Under Edison format" in judge("card", "Sangan").out


def test_nothing_is_said_twice_or_denied_needlessly():
    outsiders = {"is": "monster", "not": {"is": "monster", "archetype": "Attic"}}
    assert NAMED.selector(outsiders, anywhere=True) == '1 monster that is not in the "Attic" archetype'
    assert Voice().pattern({"left_field": "self", "from": "field"}) == "this card leaves the field"
    assert Voice().static({"cannot": "attack", "mark": "watched"}, "Sangan") == "Sangan cannot attack"
    assert Voice().until("end of duel") == "until the end of the Duel"


def test_a_trigger_whose_timing_is_unread_says_so():
    effect = {"kind": "trigger", "optional": True, "unread": "At dusk: You can nap."}
    assert Voice().effect(effect).startswith("At a time that judge has not read (optional):")
