"""The players' copy gives away no hidden card, and no advice."""

import html
import io
import json
import random
from copy import deepcopy

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from judge import api
from judge.api.ruling import Ruling
from judge.dispute.save import to_data
from judge.engine import events
from judge.errors import InputError
from judge.explain.sheet import sheet
from judge.explain.sheet_secrets import cards_in
from judge.render.pages import render

STAND_INS = {
    "monster": ["Kuriboh", "Man-Eater Bug", "Sangan", "Honest", "Summoned Skull", "Dark Magician", "Cyber Dragon"],
    "spell": ["Pot of Greed", "Book of Moon", "Monster Reborn", "Axe of Despair", "Polymerization"],
    "trap": ["Mirror Force", "Solemn Judgment", "Jar of Greed", "Call of the Haunted", "Waboku"],
    "extra": ["Stardust Dragon", "Gaia the Dragon Champion", "Number 39: Utopia"],
}
WORDED = (events.Remark, events.Assumed, events.Provided, events.StatsChanged)
PROPERTY = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def players_copy(ruling):
    return sheet(ruling.source, ruling.record)


def table_saw(ruling):
    """Everything that happened on the table, with no name for a card that was face-down at the time."""

    def blank(value):
        if isinstance(value, events.Seen):
            return value._replace(name=value.name if value.public else "")
        if isinstance(value, dict):
            return {key: blank(item) for key, item in value.items()}
        return [blank(item) for item in value] if isinstance(value, tuple | list) else value

    record = ruling.record
    happened = [entry.event for entry in record.entries if not isinstance(entry.event, WORDED)]
    face_up = [
        shown
        for board in (record.before, record.after)
        for side in board.sides.values()
        for zone in side.zones.values()
        for shown in zone
        if shown.card.public
    ]
    stop = record.stop and (record.stop.step, record.stop.reason.case)
    barred = [entry.step for entry in record.entries if entry.rules == ("effect.cannot",)]
    return blank([happened, barred, face_up, stop, record.window])


def never_revealed(ruling):
    record, dispute = ruling.record, ruling.source.dispute
    seen = list(cards_in([record.before, record.after, record.entries]))
    shown = {card.name for card in seen if card.public}
    if record.stop and record.stop.step:
        step = dispute.play[record.stop.step - 1]
        if step.verb not in ("set", "attack", "switch", "apply"):
            by_id = {each["id"]: each["card"] for each in _mappings(to_data(dispute)) if "id" in each}
            shown.add(by_id.get(step.subject, step.subject))
    return sorted({card.name for card in seen} - shown - {"?"})


def _mappings(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _mappings(item)


def _renamed(value, names):
    if isinstance(value, dict):
        return {key: item if key == "declare" else _renamed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    return names.get(value, value) if isinstance(value, str) else value


def _rule_on(data):
    try:
        return api.walk(data)
    except InputError:
        return None


def _kind(card):
    return "extra" if {"Fusion", "Synchro", "Xyz", "Link"} & set(card.types) else card.kind or "monster"


def with_bystanders(ruling, chance):
    """The dispute with more hidden cards, and sometimes a last try at Setting one."""
    data = deepcopy(to_data(ruling.source.dispute))
    for side in data["players"].values():
        for zone, kind in (("hand", "spell"), ("hand", "monster"), ("spells", "trap"), ("monsters", "monster")):
            if chance.random() < 0.4:
                card = {"card": chance.choice(STAND_INS[kind])} | ({} if zone == "hand" else {"position": "set"})
                side.setdefault(zone, []).append(card)
    if chance.random() < 0.4:
        player, monster = ruling.record.after.turn_player, chance.choice(STAND_INS["monster"])
        data["players"].setdefault(player, {}).setdefault("hand", []).append(monster)
        data["play"].append({"by": player, "set": monster})
    return _rule_on(data) or ruling


def swapped(ruling, chance):
    """The same dispute with other cards for those never revealed, or None if that would play out differently."""
    cards = ruling.source.cards
    names = {}
    for name in never_revealed(ruling):
        free = [each for each in STAND_INS[_kind(cards[name])] if each not in cards and each not in names.values()]
        if free and chance.random() < 0.8:
            names[name] = chance.choice(free)
    data = _renamed(to_data(ruling.source.dispute), names)
    other = _rule_on(data | {"title": " ".join(names.values()), "notes": " ".join(names.values())})
    return other if names and other and table_saw(other) == table_saw(ruling) else None


def disguised(ruling):
    """The same dispute, with each card that is never revealed under a name that nothing else could contain."""
    loaded = ruling.source
    names = {name: f"Zqxsecret{number}" for number, name in enumerate(never_revealed(ruling))}
    secrets = " ".join(names.values())
    dispute = type(loaded.dispute).model_validate(_renamed(loaded.dispute.model_dump(by_alias=True), names))
    return Ruling(
        loaded._replace(
            dispute=dispute.model_copy(update={"title": secrets, "notes": secrets}),
            cards={
                names.get(name, name): card._replace(name=names.get(name, name)) for name, card in loaded.cards.items()
            },
            resolved=tuple(("typed", name) for name in names.values()),
        )
    )


def source_of(page, extension):
    content = render(page, extension).content
    if extension != ".pdf":
        return html.unescape(content.decode())
    reader = PdfReader(io.BytesIO(content))
    return " ".join([content.decode("latin-1"), str(reader.metadata), *(each.extract_text() for each in reader.pages)])


@settings(PROPERTY, max_examples=250)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_the_sheet_is_the_same_whatever_the_hidden_cards_are(examples, cases, data, seed):
    chance, corpus = random.Random(seed), examples + cases
    ruling = with_bystanders(corpus[data.draw(st.integers(0, len(corpus) - 1))], chance)
    other = swapped(ruling, chance)
    assume(other)
    assert players_copy(other) == players_copy(ruling)


@settings(PROPERTY, max_examples=20)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_no_hidden_name_is_in_the_source_of_any_format(examples, page_of, data, seed):
    ruling = with_bystanders(examples[data.draw(st.integers(0, len(examples) - 1))], random.Random(seed))
    ruling = disguised(ruling)
    assume(ruling.title and not ruling.error)
    page = page_of(ruling)
    for extension in (".pdf", ".html", ".md", ".txt"):
        assert "Zqx" not in source_of(page, extension)
    assert "Zqx" in source_of(page_of(ruling, judge_copy=True), ".html")


def test_no_dispute_names_a_hidden_card(examples, cases):
    hiding = [ruling for ruling in map(disguised, examples + cases) if ruling.title and not ruling.error]
    assert len(hiding) > 10
    assert [ruling.summary for ruling in hiding if "Zqx" in json.dumps(players_copy(ruling))] == []


def told(players, *play, **more):
    return json.dumps(players_copy(api.walk({"players": players, "play": list(play), **more})))


def test_a_card_tried_in_an_illegal_play_has_been_shown_but_what_was_legal_has_not(showcase):
    copy = players_copy(showcase["illegal"])
    assert copy["ruling"].startswith("Zoë Łukasiewicz may not chain Mystical Space Typhoon here.")
    assert [board["sides"][0]["spells"][2]["name"] for board in copy["boards"]] == ["Mystical Space Typhoon"] * 2
    assert not [text for text in ("Mirror Force", "Sangan", "600", "Kuriboh", "could have") if text in json.dumps(copy)]


def test_an_illegal_set_does_not_give_away_the_level():
    first, second = (
        told({"A": {"hand": [name]}}, {"by": "A", "set": name}) for name in ("Summoned Skull", "Dark Magician")
    )
    assert first == second
    assert "still hidden" in first
    assert "Tribute" not in first


def test_a_searched_card_cannot_be_followed_out_of_the_hand():
    players = {"A": {"hand": ["Dark Hole", "Mystical Elf"], "monsters": ["Sangan"], "deck": ["Kuriboh"]}}
    search = {"by": "A", "activate": "Dark Hole"}, {"by": "A", "trigger": "Sangan", "choose": ["Kuriboh"]}
    first, second = (told(players, *search, {"by": "A", "set": name}) for name in ("Kuriboh", "Mystical Elf"))
    assert first == second
    assert "adds Kuriboh" in first


def test_a_played_card_does_not_tell_whether_it_was_drawn():
    play = {"by": "A", "activate": "Pot of Greed"}, {"by": "A", "summon": "Gemini Elf"}
    held = told({"A": {"hand": ["Pot of Greed", "Gemini Elf"], "deck": ["Kuriboh", "Sangan"]}}, *play)
    assert held == told({"A": {"hand": ["Pot of Greed", "Kuriboh"], "deck": ["Gemini Elf", "Sangan"]}}, *play)


def test_an_undecided_ruling_does_not_list_the_candidates():
    players = {"A": {"hand": ["Raigeki Break"], "spells": ["Raigeki Break"]}, "B": {"monsters": ["Gemini Elf"]}}
    players["A"]["hand"] = ["Kuriboh", "Dark Hole"]
    copy = told(players, {"by": "A", "activate": "Raigeki Break", "target": "Gemini Elf"})
    assert "A choice for Raigeki Break has not been stated" in copy
    assert "Kuriboh" not in copy
    assert "Dark Hole" not in copy


@pytest.mark.parametrize("extension", ["txt", "html"])
def test_typed_names_and_board_facts_stay_off_the_sheet(judge, tmp_path, extension):
    plays = "A: Heavy Storm", "--board", "B: mirror-force (set)", "--board", "B hand: Kuriboh"
    plays += ("B: Jar of Greed", "B: Dark Hole")
    judge("chain", *plays, "--print", tmp_path / f"p.{extension}")
    judge("chain", *plays, "--print", tmp_path / f"j.{extension}", "--judge-copy")
    players, judges = ((tmp_path / f"{name}.{extension}").read_text().lower() for name in "pj")
    for text in ("mirror", "kuriboh", "s copy"):
        assert text not in players
        assert text in judges


def test_a_reason_names_a_card_that_has_since_come_into_view():
    players = {
        "A": {"hand": ["Summoned Skull"], "monsters": ["Peten the Dark Clown"], "deck": ["Peten the Dark Clown"]}
    }
    summon = {"by": "A", "summon": "Summoned Skull", "tribute": ["Peten the Dark Clown"]}
    assert "the Summon of Summoned Skull" in told(players, summon, {"by": "A", "trigger": "Peten the Dark Clown"})
