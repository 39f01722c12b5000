"""Sentences of the walkthrough that are put together from several pieces."""

import judge


def steps(dispute):
    return judge.walk(dispute).steps


def test_a_continuous_effect_is_told_with_its_condition():
    ban = {"kind": "continuous", "if": {"turn": "opponent"}, "apply": [{"cannot": "draw", "player": "opponent"}]}
    card = {"name": "Attic Fog", "stats": {"kind": "spell", "types": ["Continuous"]}, "effects": [ban]}
    told = steps(
        {"cards": [card], "players": {"A": {"hand": ["Attic Fog"]}}, "play": [{"by": "A", "activate": "Attic Fog"}]}
    )
    assert told[-1].endswith("B cannot draw while it is B's turn.")


def test_an_effect_on_all_of_nothing_says_what_it_looked_for():
    told = steps("""
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Celtic Guardian], spells: [Compulsory Evacuation Device]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Compulsory Evacuation Device, target: Celtic Guardian}
""")
    assert "Raigeki looks for a monster that B controls to act on, and there is none." in told


def test_a_proviso_about_unlisted_cards_reads_as_a_sentence():
    assert "provided there is a monster on the field for Dark Hole to act on" in judge.chain("Dark Hole").summary


def test_a_reason_that_follows_a_full_stop_starts_with_a_capital():
    told = steps("""
players:
  A: {hand: [Dark Hole], monsters: [Sangan], spells: [{card: Soul Drain, position: face-up}]}
play:
  - {by: A, activate: Dark Hole}
""")
    assert any(line.startswith("The effect of Sangan is not activated. Neither player") for line in told)


def test_a_trigger_that_changes_sides_is_referred_to_the_head_judge():
    ruling = judge.walk("""
cards:
  - name: Attic Imp
    stats: {kind: monster, types: [Fiend, Effect], level: 3, atk: 900, def: 900}
    effects: [{kind: trigger, after: {summoned: self}, do: [{gain_lp: 500}]}]
  - name: Attic Lure
    stats: {kind: spell, types: [Normal]}
    effects: [{kind: activation, always_possible: true, do: [{take_control: {is: monster, of: opponent}}]}]
players:
  A: {hand: [Attic Lure]}
  B: {spells: [Call of the Haunted], graveyard: [Attic Imp]}
play:
  - {by: A, activate: Attic Lure}
  - {by: B, chain: Call of the Haunted, target: Attic Imp}
""")
    (note,) = ruling.to_dict()["assumed"]
    assert "taken to be A's. That is confirmed only for the OCG" in note
