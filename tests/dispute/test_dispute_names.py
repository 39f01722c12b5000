"""Which card each name in a dispute means."""

import pytest

from judge.catalog import Catalog

UNHEARD_OF = "Quorvax Gleamwright"


def test_every_name_becomes_official(load):
    loaded = load("""
        players:
          A:
            monsters: [{card: "number 39: utopia", materials: [SANGAN]}]
            spells: [MST, {card: axe of despair, equipped_to: Utopia}]
            earlier: {used: [maxx c], in_force: [{card: waboku, target: utopia, declare: raigeki}]}
        play:
          - {by: A, activate: MST, cost: sangan, target: Axe, choose: [dark hole], result: [jinzo]}
    """)
    player, step = loaded.dispute.players["A"], loaded.dispute.play[0]
    assert player.monsters[0].materials == step.cost == ["Sangan"]
    assert (player.spells[1].equipped_to, player.spells[1].position) == ("Number 39: Utopia", "face-up")
    assert player.earlier.used[0].card == 'Maxx "C"'
    assert (player.earlier.in_force[0].target, player.earlier.in_force[0].declare) == (["Number 39: Utopia"], "Raigeki")
    assert (step.verb, step.subject) == ("activate", "Mystical Space Typhoon")
    assert (step.target, step.choose, step.result) == (["Axe of Despair"], ["Dark Hole"], ["Jinzo"])
    assert len(loaded.cards) == 9
    assert ("MST", "Mystical Space Typhoon") in loaded.resolved
    assert ("SANGAN", "Sangan") not in loaded.resolved


def test_a_short_name_means_the_one_card_here_that_fits(load, refuse):
    text = "players: {A: {spells: [%s]}}\nplay: [{by: A, activate: Solemn}]"
    assert load(text % "Solemn Warning").dispute.play[0].subject == "Solemn Warning"
    cause = refuse(text % "Solemn Warning, Solemn Judgment").error.cause
    assert 'could be "Solemn Warning" or "Solemn Judgment"' in cause


def test_a_full_name_is_never_taken_for_a_longer_one(load):
    loaded = load("players: {A: {spells: [Raigeki Break]}}\nplay: [{by: A, activate: raigeki}]")
    assert loaded.dispute.play[0].subject == "Raigeki"


def test_an_ambiguous_name_on_the_board(refuse):
    assert '"Solemn Strike"' in refuse("players: {A: {spells: [Solemn]}}").error.cause


def test_ids_win_over_names(load):
    loaded = load("players: {A: {monsters: [{card: Sangan, id: Jinzo}]}}\nplay: [{by: A, switch: jinzo}]")
    assert (loaded.dispute.play[0].subject, list(loaded.cards)) == ("Jinzo", ["Sangan"])


def test_a_comma_joins_only_the_halves_of_one_name(load):
    hand = load("players: {A: {hand: [Nibiru, Nibiru, the Primal Being, Sangan]}}").dispute.players["A"].hand
    assert [placed.card for placed in hand] == ["Nibiru, the Primal Being"] * 2 + ["Sangan"]


def test_the_second_half_of_a_name_may_be_a_card_too(load):
    loaded = load("cards: [{name: 'Quorvax, Sangan'}]\nplayers: {A: {hand: [Quorvax, Sangan, Sangan]}}")
    assert [placed.card for placed in loaded.dispute.players["A"].hand] == ["Quorvax, Sangan", "Sangan"]


def test_a_misremembered_name_with_a_comma_is_not_two_cards(refuse):
    assert "Nibiru, Primal Being" in refuse("players: {A: {hand: [Nibiru, Primal Being]}}").error.cause


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("declare", "winged beast", "Winged Beast"),
        ("declare", "Dragon-Type", "Dragon"),
        ("declare", "dark", "DARK"),
        ("declare", "fusion", "Fusion"),
        ("declare", "7", 7),
        ("result", "[Heads, tails, 6]", ["heads", "tails", 6]),
        ("result", "heads", ["heads"]),
        ("target", "direct", []),
    ],
)
def test_words_that_are_not_cards(load, key, typed, value):
    verb = "attack" if key == "target" else "activate"
    loaded = load(f"play: [{{by: A, {verb}: Sangan, {key}: {typed}}}]")
    assert (getattr(loaded.dispute.play[0], key), list(loaded.cards)) == (value, ["Sangan"])


def test_a_step_may_name_a_token_that_an_effect_makes(load):
    loaded = load("play: [{by: A, attack: Sangan, target: sheep token}]")
    assert (loaded.dispute.play[0].target, list(loaded.cards)) == (["Sheep Token"], ["Sangan"])


def test_a_token_on_the_board_needs_saying_so(load, refuse):
    loaded = load("players: {A: {monsters: [{card: Ox Token, token: true, atk: 0}]}}\nplay: [{by: A, switch: token}]")
    assert (loaded.dispute.play[0].subject, loaded.cards["Ox Token"].origin) == ("Ox Token", "plain")
    assert "token: true" in refuse("players: {A: {monsters: [Ox Token]}}").error.cause


@pytest.mark.parametrize("name", ["Attacker", "Defender", "Utopia", "Ash"])
def test_values_with_no_real_name_describe_a_monster(load, name):
    loaded = load(f"players: {{A: {{hand: [{name}], monsters: [{{card: {name}, atk: 1900, level: 4}}]}}}}")
    card = loaded.cards[name]
    assert (card.kind, card.types, card.atk, card.defense, card.level) == ("monster", ("Normal",), 1900, None, 4)
    assert (card.origin, card.behaviour, len(loaded.cards)) == ("plain", {"effects": []}, 1)


def test_values_with_a_real_name_keep_the_card(load):
    assert load("players: {A: {monsters: [{card: sangan, atk: 5}]}}").cards["Sangan"].atk == 1000


def test_a_stated_card_wins_and_keeps_the_printed_stats(load):
    loaded = load("""
        cards:
          - {name: sangan, effects: []}
          - {name: Jinzo, stats: {atk: 1}, effects: []}
          - {name: Home Brew, stats: {kind: Spell, types: [Quick-Play]}, effects: []}
        players: {A: {hand: [Sangan, home brew]}}
    """)
    sangan, jinzo, brew = loaded.cards.values()
    assert (sangan.name, sangan.origin, sangan.atk, sangan.effects) == ("Sangan", "stated", 1000, [])
    assert (jinzo.atk, jinzo.defense, brew.kind) == (1, 1500, "spell")
    assert [placed.card for placed in loaded.dispute.players["A"].hand] == ["Sangan", "Home Brew"]


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("[Sangan]", "needs a `name`"),
        ("[{name: Sangan}, {name: sangan}]", "stated twice"),
        ("[{name: X, stats: {atk: lots}}]", "`atk` takes a whole number"),
        ("[{name: X, effects: draw}]", "`effects` takes a list"),
    ],
)
def test_a_bad_stated_card(refuse, cards, cause):
    assert cause in refuse(f"play: []\ncards: {cards}").error.cause


def test_without_a_store_an_unheard_of_name_is_an_unknown_card(load, refuse):
    text = f"players: {{A: {{hand: [{UNHEARD_OF}]}}}}\nplay: [{{by: A, summon: %s}}]"
    loaded = load(text % UNHEARD_OF.lower())
    assert (loaded.dispute.play[0].subject, loaded.cards[UNHEARD_OF].origin) == (UNHEARD_OF, "unknown")
    assert f'Did you mean "{UNHEARD_OF}"?' in refuse(text % UNHEARD_OF.replace("gh", "g")).error.cause


def test_without_a_store_a_near_spelling_may_still_be_a_real_card(refuse):
    cause = refuse("players: {A: {hand: [Heavy Strom]}}").error.cause
    assert 'Did you mean "Heavy Storm"?' in cause
    assert "`judge cards update`" in cause


def test_with_a_store_an_unheard_of_name_is_an_error(refuse, monkeypatch):
    monkeypatch.setattr(Catalog, "has_store", True)
    assert refuse(f"players: {{A: {{hand: [{UNHEARD_OF}]}}}}").error.cause == f'no card is called "{UNHEARD_OF}".'


def test_control_characters_leave_a_name(load):
    assert list(load('players: {A: {hand: ["Quorvax\\e[2J"]}}').cards) == ["Quorvax [2J"]
