import io
import re

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

from judge import api
from judge.desk.handout import handout
from judge.desk.rule_answer import rule_answer
from judge.desk.rule_index import all_rules
from judge.explain.sheet import sheet
from judge.render.pages import render
from judge.render.pages.text import columns_of

FORMATS = (".pdf", ".html", ".md", ".txt")
HOSTILE = "<b>x</b> <img src=x> &amp; **y** [z](http://a.b) | {{7*7}} {player} `c`"


def duel(name="Alex", **more):
    players = {"A": {"name": name, "hand": ["Pot of Greed"], **more}}
    return api.walk({"players": players, "play": [{"by": "A", "activate": "Pot of Greed"}]})


@pytest.mark.parametrize("corpus", ["examples", "cases"])
def test_every_case_prints_in_every_format(request, corpus, page_of):
    rulings = request.getfixturevalue(corpus)
    if not rulings:
        pytest.skip("the outside cases are absent")
    for ruling in rulings:
        page = page_of(ruling)
        pdf, html, markdown, text = (render(page, extension, width=42) for extension in FORMATS)
        assert pdf.content.startswith(b"%PDF") and not pdf.warnings, ruling.title
        assert all(b"Head Judge" in each.content for each in (html, markdown))
        assert max(map(columns_of, text.content.decode().splitlines())) <= 42
        assert not re.search(r"`|\{\w+\}", text.content.decode()), ruling.title


def test_sentences_hold_no_rule_ids_and_every_footnote_is_cited(examples):
    for ruling in examples:
        copy = sheet(ruling.source, ruling.record)
        links = [link for passage in copy["story"] for link in passage["links"]]
        sentences = [{"text": copy["ruling"], "notes": copy["ruling_notes"]}, *copy["remedy"], *copy["assumptions"]]
        sentences += [line for passage in copy["story"] for line in passage["lines"]]
        sentences += [line for link in links for line in link["activation"] + link["resolution"]]
        assert {number for each in sentences for number in each["notes"]} == set(range(1, len(copy["footnotes"]) + 1))
        assert not [key for key in all_rules() for each in sentences if key in each["text"]]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("Letter", (612, 792))])
@pytest.mark.parametrize("name", ["first", "second", "illegal", "full-board"])
def test_a_usual_dispute_fits_one_page(showcase, page_of, name, paper, size):
    (page,) = PdfReader(io.BytesIO(render(page_of(showcase[name]), ".pdf", paper).content)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == size


def test_the_parts_come_in_order(showcase, page_of):
    text = " ".join(render(page_of(showcase["second"]), ".txt").content.decode().split())
    parts = ["LEGAL. The play stands", "BEFORE", "AFTER", "4. Seven Tools", "3. ~~Anti-Fusion Device~~ (NEGATED)"]
    parts += ["1. Magic Cylinder", "RULES RELIED ON", "ASSUMED", "Event: Spring Regional", "Round: 3", "Table: 12"]
    parts += ["2026-05-02 14:05", "Ruling number: 7", "Judge: Sam", "extension: 3 min", "may appeal", "signature"]
    places = [text.index(part) for part in parts]
    assert places == sorted(places)


@pytest.mark.parametrize("filler", range(0, 400, 50))
def test_a_chain_breaks_only_between_its_links(showcase, page_of, pdf_text, filler):
    pages = pdf_text(render(page_of(showcase["ten-links"], note="word " * filler), ".pdf").content)
    for page in pages:
        assert page.count("Built from the bottom up") == ("Spell Speed" in page)


def test_a_long_ruling_loses_nothing_across_pages(page_of, pdf_text):
    play = [{"by": "A", "activate": "Pot of Greed"}] * 25
    ruling = api.walk({"players": {"A": {"hand": ["Pot of Greed"] * 25}}, "play": play})
    pages = pdf_text(render(page_of(ruling, note="word " * 3000), ".pdf").content)
    assert all(f"Page {number} of {len(pages)}" in page for number, page in enumerate(pages, 1))
    assert " ".join(pages).count("word ") >= 3000
    assert all(f"Chain {number} " in " ".join(pages) for number in range(1, 26))


@pytest.mark.parametrize("name", ["Zoë Łukasiewicz", "Şükrü Țăranu", "Ґалина Ђорђе", "Παπαδόπουλος", "Արամ", "ნინო"])
def test_european_names_come_out_right(page_of, pdf_text, name):
    content, warnings = render(page_of(duel(name)), ".pdf")
    assert name in pdf_text(content)[0]
    assert not warnings


def test_a_character_that_the_fonts_lack_gets_a_warning(judge, tmp_path):
    run = judge("chain", "A: Pot of Greed", "--player", "A=遊戯", "--print", tmp_path / "r.pdf")
    assert run.code == 0
    assert "U+904A" in run.err


def test_wide_and_long_names_keep_to_a_receipt(page_of):
    text = render(page_of(duel("遊戯" * 30 + "x" * 90)), ".txt", width=32).content.decode()
    assert max(map(columns_of, text.splitlines())) == 32


def test_names_and_notes_stay_text(page_of, pdf_text):
    page = page_of(duel(HOSTILE + "\x1b[31m"), note="# " + HOSTILE + "\n- item")
    pdf, html, markdown, text = (render(page, extension, width=200).content for extension in FORMATS)
    assert HOSTILE in pdf_text(pdf)[0]
    assert HOSTILE in text.decode()
    assert b"\x1b" not in html + markdown + text
    for shown in (html.decode(), MarkdownIt().enable(["table", "strikethrough"]).render(markdown.decode())):
        assert "&lt;b&gt;x&lt;/b&gt; &lt;img src=x&gt; &amp;amp; **y** [z](http://a.b) | {{7*7}} {player} `c`" in shown
        assert "<img" not in shown


def test_the_judges_copy_says_so_and_shows_everything(showcase, page_of, pdf_text):
    (text,) = pdf_text(render(page_of(showcase["illegal"], judge_copy=True), ".pdf").content)
    assert text.count("JUDGE'S COPY") == 2
    assert all(name in text for name in ("Sangan", "Kuriboh", "Mirror Force", "An illegal chain"))


def test_every_rule_prints_as_a_handout():
    for number, key in enumerate(all_rules()):
        page = handout(rule_answer(key))
        assert page.title in " ".join(
            render(page, ".html").content.decode().replace("&#39;", "'").replace("&#34;", '"').split()
        )
        assert render(page, ".txt", width=42).content and render(page, ".md").content
        if all_rules()[key].table or number % 10 == 0:
            assert not render(page, ".pdf").warnings, key
