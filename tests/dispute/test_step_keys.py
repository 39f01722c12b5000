import pytest

from judge import InputError, walk

BOARD = {
    "A": {"hand": ["Raigeki", "Battle Ox"], "monsters": ["Gemini Elf", "Kuriboh"], "spells": ["Enemy Controller"]},
    "B": {"monsters": ["Dark Magician", "Sangan"]},
}


def ruled(**step):
    return walk({"players": BOARD, "play": [{"by": "A", **step}]})


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"summon": "Battle Ox", "target": "Sangan"}, "`target` does not go with `summon`"),
        ({"summon": "Battle Ox", "position": "defense"}, "cannot have the position `defense`"),
        ({"summon": "Battle Ox", "at": "end-of-phase"}, "`at` does not go with `summon`"),
        ({"set": "Raigeki", "tribute": "Kuriboh"}, "is Set without a Tribute"),
        ({"attack": "Kuriboh", "tribute": "Gemini Elf"}, "`tribute` does not go with `attack`"),
        ({"attack": "Kuriboh", "target": ["Sangan", "Dark Magician"]}, "an attack has one target"),
        ({"phase": "end", "target": "Sangan"}, "`target` does not go with `phase`"),
    ],
)
def test_a_key_that_does_not_suit_the_verb_is_refused(step, cause):
    with pytest.raises(InputError, match=f"step 1: .*{cause}"):
        ruled(**step)


def test_a_tribute_on_an_activation_is_its_cost():
    final = ruled(activate="Enemy Controller", tribute="Kuriboh", target="Sangan").to_dict()["final"]
    assert [monster["card"] for monster in final["A"]["monsters"]] == ["Gemini Elf", "Sangan"]


def test_materials_on_a_normal_summon_are_its_tributes():
    assert "takes 0 Tributes, not 1" in ruled(summon="Battle Ox", materials="Kuriboh").summary


def test_a_key_that_says_what_is_so_anyway_is_harmless():
    assert ruled(summon="Battle Ox", position="attack", at="open", target=[]).verdict == "legal"
