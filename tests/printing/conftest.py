from functools import cache
from pathlib import Path

import pytest

from judge import api
from judge.desk.log import filing
from judge.desk.settings import Settings

ROOT = Path(__file__).parents[2]
SHARED = ROOT.parent / "shared" / "cases"


@cache
def _rulings(*files):
    return [ruling for file in files for ruling in api.walk_file(file) if not ruling.error]


@pytest.fixture(scope="session")
def showcase():
    """Both worked examples, an illegal play, a ten-link chain and a full board."""
    examples = ROOT / "rulings" / "examples"
    files = examples / "first-chain.yaml", examples / "second-chain.yaml", Path(__file__).with_name("showcase.yaml")
    return dict(zip(("first", "second", "illegal", "ten-links", "full-board"), _rulings(*files), strict=True))


@pytest.fixture(scope="session")
def examples():
    return _rulings(*sorted((ROOT / "rulings" / "examples").glob("*.yaml")))


@pytest.fixture(scope="session")
def cases():
    """The outside rulebook and rulings cases, where they are present."""
    return _rulings(*sorted([*SHARED.glob("rulebook/*.yaml"), *SHARED.glob("rulings/*.yaml")]))


@pytest.fixture(scope="session")
def page_of():
    def page(ruling, judge_copy=False, note=""):
        entry, papers = filing.draw_up(ruling, Settings("Spring Regional", "Sam", "3"), "12", 3, note)
        return filing.page(entry._replace(number=7, time="2026-05-02T14:05:00+02:00"), papers, judge_copy)

    return page


@pytest.fixture(scope="session")
def pdf_text():
    import io

    from pypdf import PdfReader

    return lambda content: [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(content)).pages]
