from textwrap import dedent

import pytest

from judge.catalog import Catalog
from judge.dispute.load import read_disputes
from judge.dispute.loaded import Loaded, Unreadable


@pytest.fixture
def catalog(home):
    return Catalog()


@pytest.fixture
def read(catalog):
    return lambda text: list(read_disputes(dedent(text).lstrip("\n"), "call.yaml", catalog))


@pytest.fixture
def load(read):
    """The one dispute in a text that must load."""

    def only(text):
        (item,) = read(text)
        assert isinstance(item, Loaded), str(item.error)
        return item

    return only


@pytest.fixture
def refuse(read):
    """The one dispute in a text that must not load."""

    def only(text):
        (item,) = read(text)
        assert isinstance(item, Unreadable)
        return item

    return only
