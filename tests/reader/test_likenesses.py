"""Comparisons between cards, locks on a name, and resolutions that leave words out. The cards are invented."""

from tests.reader.test_field_resolutions import CHARM, ELF, IMP, SNARE, behaviour, names, resolution, rule, use, zone

MOON = "Book of Moon"


def test_a_name_is_compared_with_every_card_in_a_place():
    texts = {
        CHARM: "Add 1 Spellcaster monster from your Deck to your hand, with a different name from the cards in your GY."
    }

    def search(graveyard):
        players = {"A": {"hand": [CHARM], "deck": [ELF], "graveyard": graveyard}, "B": {}}
        return rule(texts, players, [use(CHARM)])

    assert names(search([IMP]), "hand") == [ELF]
    assert search([IMP, ELF]).verdict == "illegal"


def test_an_original_type_ignores_a_change():
    players = {"A": {"hand": [CHARM], "monsters": [IMP], "graveyard": [ELF]}, "B": {}}
    for words, summoned in (("original Type", True), ("Type", False)):
        text = (
            "Target 1 monster you control; it becomes Aqua, then you can Special Summon 1 monster from your GY "
            f"with the same {words} as that target."
        )
        record = rule({CHARM: text}, players, [use(CHARM, target=IMP, **({"choose": ELF} if summoned else {}))])
        assert (ELF in names(record, "monsters")) == summoned


def test_a_lock_on_a_name_outlasts_the_later_parts():
    texts = {
        CHARM: "Add 1 Spell from your Deck to your hand, but you cannot activate cards, or the effects of cards, "
        "with that name this turn. Also, send 1 Trap from your Deck to the GY."
    }
    players = {"A": {"hand": [CHARM, "Dark Hole"], "deck": [MOON, SNARE], "monsters": [ELF]}, "B": {}}
    assert rule(texts, players, [use(CHARM), use(MOON, target=ELF)]).verdict == "illegal"
    assert rule(texts, players, [use(CHARM), use("Dark Hole")]).verdict == "legal"


def test_a_lock_on_responses_covers_only_the_effects_it_names():
    players = {"A": {"hand": [CHARM, "Dark Hole"], "monsters": [ELF]}, "B": {"spells": [MOON]}}
    play = [use(CHARM), use("Dark Hole"), {"by": "B", "chain": MOON, "target": ELF}]
    for kind, verdict in (("Spell Cards", "illegal"), ("monster effects", "legal")):
        text = f"This turn, your opponent cannot activate Spell Cards in response to the activation of your {kind}."
        assert rule({CHARM: text}, players, play).verdict == verdict


def test_after_a_discard_it_is_the_target():
    assert resolution("discard 2 cards, and if you do, destroy it")[1] == {"and_if_you_do": {"destroy": "target"}}


def test_commas_stand_for_a_closing_then():
    steps = resolution("destroy it, gain 150 LP, then draw 1 card")
    assert steps[1:] == [{"then": {"gain_lp": 150}}, {"then": {"draw": 1}}]


def test_that_many_counts_the_cost():
    texts = {CHARM: "Send up to 2 monsters you control to the GY; draw that many cards."}
    players = {"A": {"hand": [CHARM], "monsters": [IMP, ELF], "deck": [MOON] * 3}, "B": {}}
    assert names(rule(texts, players, [use(CHARM, cost=[IMP, ELF])]), "hand") == [MOON] * 2


def test_a_card_and_another_are_summoned_from_the_hand():
    texts = {IMP: "During your Main Phase: You can Special Summon this card and 1 Spellcaster monster from your hand."}
    assert sorted(names(rule(texts, {"A": {"hand": [IMP, ELF]}, "B": {}}, [use(IMP)]), "monsters")) == [ELF, IMP]
    assert rule(texts, {"A": {"hand": [IMP]}, "B": {}}, [use(IMP)]).verdict == "illegal"


def test_a_level_is_fixed_while_the_counter_stays():
    texts = {
        CHARM: "Target 1 face-up monster on the field; place 1 Moss Counter on it, and if it is Level 3 or higher, "
        "it becomes Level 2 as long as it has a Moss Counter.",
        "Dark Hole": "Destroy all Level 2 monsters on the field.",
    }
    players = {"A": {"hand": [CHARM, "Dark Hole"], "monsters": [IMP, ELF]}, "B": {}}
    assert names(rule(texts, players, [use(CHARM, target=ELF), use("Dark Hole")]), "monsters") == [IMP]


def test_a_counter_is_placed_although_the_level_is_too_low_to_change():
    texts = {
        CHARM: "Target 1 face-up monster on the field; place 1 Moss Counter on it, and if it is Level 7 or higher, "
        "it becomes Level 2 as long as it has a Moss Counter."
    }
    record = rule(texts, {"A": {"hand": [CHARM], "monsters": [ELF]}, "B": {}}, [use(CHARM, target=ELF)])
    assert dict(zone(record, "monsters")[0].counters) == {"Moss": 1}


def test_a_limit_may_follow_the_destination():
    texts = {
        CHARM: "Pay 150 LP; return Traps your opponent controls to the hand, up to the number of monsters you control."
    }
    spells = [{"card": SNARE, "position": "face-up"}] * 2
    players = {"A": {"hand": [CHARM], "monsters": [ELF]}, "B": {"spells": spells}}
    assert names(rule(texts, players, [use(CHARM, choose=SNARE)]), "hand", "B") == [SNARE]


def test_a_host_is_one_of_two_targets():
    text = (
        "You can target 1 monster in your GY and 1 card your opponent controls; "
        "Special Summon the first target, and if you do, attach that opponent's card to it as material."
    )
    assert behaviour(text)["effects"][0]["do"][1]["and_if_you_do"] == {"attach": "second target", "to": "first target"}


def test_equal_atk_and_def():
    texts = {CHARM: "Pay 150 LP; add 1 monster whose ATK equals its own DEF from your GY to your hand."}
    for card, verdict in (('Maxx "C"', "illegal"), ("Effect Veiler", "legal")):
        assert rule(texts, {"A": {"hand": [CHARM], "graveyard": [card]}, "B": {}}, [use(CHARM)]).verdict == verdict


def test_a_tribute_may_come_from_either_field():
    texts = {IMP: "During your Main Phase: You can Tribute this card and 1 monster on either field, then gain 150 LP."}
    record = rule(texts, {"A": {"monsters": [IMP]}, "B": {"monsters": [ELF]}}, [use(IMP)])
    assert (names(record, "graveyard"), names(record, "graveyard", "B")) == ([IMP], [ELF])


def test_only_the_destroyed_monsters_that_reach_the_graveyard_count():
    texts = {
        CHARM: "Pay 100 LP; destroy all monsters on the field, then gain 150 LP for each monster destroyed "
        "by this effect and sent to the GY."
    }
    players = {"A": {"hand": [CHARM], "monsters": [IMP]}, "B": {"monsters": [ELF]}}
    assert rule(texts, players, [use(CHARM)]).after.sides["A"].lp == 8200
    players["B"]["spells"] = [{"card": "Macro Cosmos", "position": "face-up"}]
    assert rule(texts, players, [use(CHARM)]).after.sides["A"].lp == 7900


def test_a_lock_on_the_graveyards_binds_both_players():
    texts = {CHARM: "Pay 150 LP; this turn, neither player can Special Summon monsters from the GYs."}
    players = {"A": {"hand": [CHARM, "Monster Reborn"]}, "B": {"graveyard": [ELF]}}
    assert rule(texts, players, [use(CHARM), use("Monster Reborn", target=ELF)]).verdict == "illegal"


def test_detached_materials_are_counted():
    utopia = "Number 39: Utopia"
    texts = {utopia: "You can detach any number of materials from this card; gain 150 LP for each material detached."}
    players = {"A": {"monsters": [{"card": utopia, "materials": [IMP, ELF]}]}, "B": {}}
    assert rule(texts, players, [use(utopia, cost=[IMP, ELF])]).after.sides["A"].lp == 8300


def test_a_lock_follows_the_summoned_monster_and_not_the_last_card_moved():
    summon, _, lock = behaviour(
        "Target 1 monster you control; Special Summon 1 monster from your GY, then destroy that target. "
        "While the monster Special Summoned by this effect is face-up on the field, you cannot Special Summon.",
        "spell",
        ("Normal",),
    )["effects"][0]["do"]
    assert lock["impose"]["if"][0]["exists"]["among"] == summon["as"]
