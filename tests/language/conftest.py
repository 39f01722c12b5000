import pytest

from judge import knowledge


@pytest.fixture(scope="session")
def shipped(_never_the_real_home):
    return [entry for entries in knowledge.load("cards").values() for entry in entries]
