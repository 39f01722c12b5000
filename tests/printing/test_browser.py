"""The HTML in a real browser, from local files."""

import shutil

import pytest

from judge.render.pages import render

BROWSER = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
pytestmark = pytest.mark.skipif(BROWSER is None, reason="no Chromium on PATH")

A4_TEXT_WIDTH = 695
SPILLING = """() => [...document.querySelectorAll('body *')]
    .filter(each => each.getBoundingClientRect().right > innerWidth + 0.5
        || (each.clientWidth && each.scrollWidth > each.clientWidth + 1)
        || (each.matches('.card, .link, dl div') && each.scrollHeight > each.clientHeight + 1))
    .map(each => each.outerHTML.slice(0, 80))"""
OVERLAPPING = """() => {
    const boxes = [...document.querySelectorAll('.card, .zone, .link, .resolution, .player, .piles, h2, dl div')]
        .map(each => each.getBoundingClientRect());
    return boxes.filter((a, index) => boxes.slice(index + 1).some(b =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)).length }"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=BROWSER, args=["--disable-gpu", "--disable-quic"])
        yield launched
        launched.close()


@pytest.fixture
def opened(browser, tmp_path):
    context = browser.new_context(offline=True)

    def open_page(page, width):
        file = tmp_path / "ruling.html"
        file.write_bytes(render(page, ".html").content)
        tab, requests = context.new_page(), []
        tab.on("request", lambda request: requests.append(request.url))
        tab.set_viewport_size({"width": width, "height": 800})
        tab.goto(file.as_uri())
        assert requests == [file.as_uri()]
        assert tab.locator("script, img, link").count() == 0
        return tab

    yield open_page
    context.close()


@pytest.mark.parametrize(("width", "media"), [(320, "screen"), (390, "screen"), (A4_TEXT_WIDTH, "print")])
def test_nothing_spills_or_overlaps(opened, showcase, page_of, width, media):
    for name, ruling in showcase.items():
        tab = opened(page_of(ruling), width)
        tab.emulate_media(media=media)
        assert tab.evaluate(SPILLING) == [], name
        assert tab.evaluate(OVERLAPPING) == 0, name


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_usual_dispute_prints_on_one_page(opened, showcase, page_of, pdf_text, paper):
    for name in ("first", "second", "illegal"):
        (text,) = pdf_text(opened(page_of(showcase[name]), 1000).pdf(format=paper))
        assert "signature" in text


def test_the_stack_is_built_upward_and_a_negated_link_is_struck_out(opened, showcase, page_of):
    tab = opened(page_of(showcase["second"], note="<img src=x><script>alert(1)</script>"), 390)
    numbers = sorted(tab.locator(".number").all(), key=lambda each: each.bounding_box()["y"])
    assert [each.inner_text() for each in numbers] == ["4", "3", "2", "1"]
    struck = tab.locator(".stack").get_by_text("Anti-Fusion Device", exact=True)
    assert struck.evaluate("each => getComputedStyle(each).textDecorationLine") == "line-through"
    assert "<script>alert(1)</script>" in tab.inner_text("main")
