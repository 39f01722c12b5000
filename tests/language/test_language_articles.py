import pytest

from judge.explain.language import Voice


@pytest.mark.parametrize(
    ("selector", "words"),
    [
        ({"has_counter": "Ink"}, "has an Ink Counter"),
        ({"has_counter": "Moss"}, "has a Moss Counter"),
        ({"mentions_archetype": "Attic"}, 'mentions an "Attic" card'),
        ({"archetype": "S-Bend"}, 'an "S-Bend" card'),
        ({"archetype": "Utensil"}, 'a "Utensil" card'),
        ({"archetype": "Under"}, 'an "Under" card'),
        ({"is": "Xyz"}, "an Xyz Monster"),
        ({"is": "Union"}, "a Union"),
    ],
)
def test_the_article_goes_by_the_sound_of_the_next_word(selector, words):
    assert words in Voice().selector(selector, counted=False)


def test_a_name_that_ends_in_a_is_no_article():
    assert Voice("Team a", "B").condition({"exists": {"of": "you", "is": "Xyz"}}).startswith("Team a controls an Xyz")
