import judge

PICKY = {
    "name": "Picky Pot",
    "stats": {"kind": "spell", "types": ["Normal"]},
    "effects": [
        {
            "kind": "activation",
            "cost": [{"discard": {"is": "monster", "count": 4, "different": "level"}}],
            "do": [{"draw": 1}],
        }
    ],
}
FOUR_LEVELS = ["Kuriboh", "Sangan", "Battle Ox", "Jinzo"]


def picky(**keys):
    hand = ["Picky Pot", *["Kuriboh"] * 40, *FOUR_LEVELS[1:]]
    return judge.walk(
        {"cards": [PICKY], "players": {"A": {"hand": hand}}, "play": [{"by": "A", "activate": "Picky Pot", **keys}]}
    )


def test_a_search_that_is_cut_short_is_no_proof_of_an_illegal_play():
    assert picky().verdict == "undecided"


def test_named_cards_are_accepted_however_many_others_there_are():
    assert sorted(picky(cost=FOUR_LEVELS).to_dict()["final"]["A"]["graveyard"]) == sorted([*FOUR_LEVELS, "Picky Pot"])


def test_a_choice_that_nothing_asked_for_is_reported():
    ruling = judge.walk(
        {"players": {"A": {"hand": ["Ookazi"]}}, "play": [{"by": "A", "activate": "Ookazi", "option": 2}]}
    )
    assert ruling.to_dict()["assumed"] == ["`option` is given for Ookazi, but nothing asked for it."]
