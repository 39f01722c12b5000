"""A dispute as people type it reads like a clean one, or gets a message with the cure."""

import pytest

CLEAN = """\
title: A call
rules: goat
partial: true
turn: {player: B, phase: main2}
players:
  A:
    name: Alex
    lp: 7000
    graveyard: [Sangan, "Nibiru, the Primal Being"]
    monsters:
      - {card: Jinzo, position: defense}
  B: {lp: 1000, hand: [Raigeki]}
play:
  - by: B
    activate: Raigeki
  - {by: A, chain: Sangan, from: graveyard}
"""
RETYPED = {
    "capitals": str.upper,
    "lower case": str.lower,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "tabs": lambda text: text.replace("  ", "\t"),
    "some tabs": lambda text: text.replace("    ", "\t"),
    "tabs after colons": lambda text: text.replace(": ", ":\t"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "smart quotes": lambda text: text.replace('"Nib', "“Nib").replace('ing"', "ing”"),
    "no quotes": lambda text: text.replace('"', ""),
    "no brackets": lambda text: text.replace(
        '[Sangan, "Nibiru, the Primal Being"]', "Sangan, Nibiru, the Primal Being"
    ),
    "dashes": lambda text: text.replace("  - ", "  – "),
    "thousands": lambda text: text.replace("000", ",000"),
    "thousands with a point": lambda text: text.replace("000", ".000"),
    "phase": lambda text: text.replace("main2", "Main Phase 2"),
    "GY": lambda text: text.replace("graveyard", "GY"),
    "defence": lambda text: text.replace("defense", "Face-up Defence"),
    "player's name": lambda text: text.replace("by: A", "by: alex"),
    "yes": lambda text: text.replace("true", "Yes"),
    "code fence": lambda text: f"```yaml\n{text}```\n",
    "no space after a colon": lambda text: text.replace("lp: 7", "lp:7"),
}


@pytest.mark.parametrize("way", RETYPED)
def test_reads_like_the_clean_file(load, way):
    def essence(text):
        return load(text).dispute.model_dump(exclude={"title": True, "players": {"A": {"name"}}})

    assert essence(RETYPED[way](CLEAN)) == essence(CLEAN)


HOSTILE = [
    "Number 39: Utopia",
    'Maxx "C"',
    "Nibiru, the Primal Being",
    "7",
    "Danger!? Tsuchinoko?",
    "Jinzo #7",
    '"A" Cell Breeding Device',
    "?",
]


@pytest.mark.parametrize("name", HOSTILE)
@pytest.mark.parametrize(
    "form",
    [
        "players:\n  A: {banished: [Sangan, NAME]}\nplay: [{by: A, activate: NAME, target: NAME, effect: 1}]",
        "players:\n  A:\n    banished:\n    - Sangan\n    - NAME # a note\n"
        "play:\n- by: A\n  activate: NAME\n  target: NAME",
        "players:\n  A: {banished: [Sangan, {card: NAME}]}\nplay:\n- {by: A, target: [NAME], activate: NAME}",
        "players:\n  A: {banished: [Sangan, “NAME”]}\nplay:\n- {by: A, target: [‘NAME’], activate: “NAME”}",
    ],
)
def test_names_that_are_hostile_to_yaml(load, name, form):
    stated = "" if name == "?" else f"\ncards: [{{name: '{name}'}}]"
    dispute = load(form.replace("NAME", name) + stated).dispute
    assert [placed.card for placed in dispute.players["A"].banished] == ["Sangan", name]
    assert (dispute.play[0].subject, dispute.play[0].target) == (name, [name])


@pytest.mark.parametrize(
    ("typed", "name"), [('"Maxx "C""', 'Maxx "C"'), ("'Harpie's Feather Duster'", "Harpie's Feather Duster")]
)
def test_quotes_inside_quotes(load, typed, name):
    assert list(load(f"players: {{A: {{hand: [{typed}]}}}}").cards) == [name]


@pytest.mark.parametrize(
    "title", ["Round 2: Alex, table 4: no", "10:30", "No", 'The "chain" call', "He said, “no”", "1.10"]
)
def test_a_title_stays_as_typed(load, title):
    assert load(f"title: {title}\nplay: []").dispute.title == title


def test_an_empty_zone_is_not_one_left_out(load):
    player = load("players:\n  A:\n    deck: []\n    hand: none\n    extra:\n").dispute.players["A"]
    assert (player.deck, player.hand, player.extra, player.graveyard) == ([], [], None, None)


def test_both_players_are_always_there(load):
    assert [player.lp for player in load("players: {B: {lp: 5}}").dispute.players.values()] == [8000, 5]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{by: A, activte: Raigeki}", 'unknown key "activte" in a step. Did you mean "activate"?'),
        ("{by: A, target: Sangan}", "has no verb"),
        ("{by: A, summon: Sangan, attack: Sangan}", "two verbs, `summon` and `attack`"),
        ("{activate: Raigeki}", "Add `by: A` or `by: B`"),
        ("{by: Alx, activate: Raigeki}", 'Did you mean "Alex"?'),
        ("{by: A, activate: Raigeki, at: damage-calcuation}", 'Did you mean "damage-calculation"?'),
        ("{phase: batle}", 'Did you mean "battle"?'),
        ("{by: A, activate: Raigeki, option: 0}", "`option` must be from 1"),
        ("{by: A, activate: Raigeki, effect: first}", "`effect` takes a whole number"),
        ("{by: A, activate: [Raigeki, Dark Hole]}", "one name is needed"),
        ("{by: A, activate: Raigeky}", 'Did you mean "Raigeki"'),
        ("Raigeki", "a step is written as `key: value` pairs"),
    ],
)
def test_a_bad_step(refuse, step, cause):
    item = refuse(f"title: A call\nplayers: {{A: {{name: Alex}}}}\nplay:\n- phase: battle\n- {step}\n")
    assert cause in item.error.cause
    assert (item.title, item.step, item.error.file, item.error.line) == ("A call", 2, "call.yaml", 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rules: edisson", 'Did you mean "edison"?'),
        ("players: {C: {}}", '"C" is not a player'),
        ("players: {hand: [Sangan]}", "Check its indentation"),
        ("hand: [Sangan]", "It belongs to a player"),
        ("players: {A: {hand: 3}}", "lists cards, not how many"),
        ("players: {A: {hand: [2x Sangan]}}", "Write each copy by its name alone"),
        ("players: {A: {lp: -5}}", "`lp` must be from 0"),
        ("players: {A: {lp: 80,00,0}}", "`lp` takes a whole number"),
        ("players: {A: {monsters: [{position: set}]}}", "needs `card`"),
        ("players: {A: {monsters: [{crad: Sangan}]}}", 'Did you mean "card"?'),
        ("players: {A: {earlier: {summons: 1, special_summons: 2}}}", "cannot be less"),
        ("play: [{by: A activate: Raigeki}]", "A comma or a closing bracket is missing"),
        ("play: [{by: A, activate: Raigeki, decline}]", '"decline" stands alone'),
        ("play: [{by: A, activate: Rai\x1bgeki}]", "a control character (U+001B)"),
    ],
)
def test_bad_input_names_its_line_and_cause(refuse, text, cause):
    error = refuse(f"title: A call\n{text}\n").error
    assert cause in error.cause
    assert error.line == 2


def test_a_heading_above_the_dispute(refuse):
    error = refuse("Round 3, table 4\nplay: []").error
    assert (error.line, "Put `title:` before it" in error.cause) == (1, True)
