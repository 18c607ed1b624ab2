"""Reading the site: on a phone, over a poor link, and off the disk."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
SVM = "book/supervised/07_svm"
PHONE = {"width": 360, "height": 740}


def test_a_chapter_opens_with_little_to_fetch(page, site, html):
    files = set()
    page.on("request", lambda request: files.add(request.url.removeprefix(site).split("?")[0]))
    page.goto(f"{site}{SVM}.html")
    # MathJax holds nothing up. At 200 kB a second, the rest must leave time for a demo's frame.
    early = [html / file for file in files if "mathjax" not in file and (html / file).is_file()]
    assert sum(len(gzip.compress(path.read_bytes())) for path in early) < 400_000
    assert not [file for file in files if "webfonts" in file]
    expect(page.locator("i.fa-solid, i.fas, span.fa-solid")).to_have_count(0)  # all became icons
    assert page.locator("svg.svg-inline--fa").count() > 5
    assert page.locator("svg .missing").count() == 0


def test_figures_are_numbered_and_captioned(page, site):
    page.goto(f"{site}{SVM}.html")
    figures = page.locator("figure.lml-figure").all()
    source = (ROOT / f"{SVM}.ipynb").read_text(encoding="utf-8")
    assert len(figures) == source.count("plots.show(")
    for number, figure in enumerate(figures, start=1):
        alt = figure.locator("img").get_attribute("alt")
        assert figure.locator("figcaption").inner_text() == f"Figure 7.{number}. {alt}"
    ids = {figure.get_attribute("id") for figure in figures}
    assert len(ids) == len(figures)
    assert all(name.isdigit() or name in source for name in (i.partition("-")[2] for i in ids))


def test_on_a_phone_labels_stay_readable_and_what_scrolls_says_so(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}{SVM}.html")
    for image in page.locator(".lml-figure img").all():
        image.scroll_into_view_if_needed()
        scale = image.evaluate("async (i) => (await i.decode(), 2 * i.width / i.naturalWidth)")
        assert scale * 10 * 100 / 72 > 9  # the height in pixels of a tick's label of 10 points
    page.set_viewport_size({"width": 280, "height": 740})
    formula = page.locator("div.math.lml-scrolls").first
    assert "scroll" in formula.evaluate("(e) => getComputedStyle(e, '::after').content")
    page.set_viewport_size({"width": 1280, "height": 900})
    expect(page.locator("div.math.lml-scrolls")).to_have_count(0)


def test_on_a_phone_printed_output_that_is_cut_says_so(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}book/supervised/09_measuring.html")
    says_so = """(all) => all
        .filter((pre) => pre.checkVisibility() && pre.scrollWidth > pre.clientWidth + 6)
        .map((pre) => getComputedStyle(pre.parentElement, "::after").content.includes("scroll"))"""
    expect(page.locator(".output pre.lml-scrolls").first).to_be_visible()
    assert set(page.locator(".cell pre").evaluate_all(says_so)) == {True}


def test_on_a_phone_a_demos_sentence_is_seen_with_its_controls(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}book/supervised/09_measuring.html")
    for demo in page.locator(".lml-demo").all():
        slider = demo.locator("input").first
        slider.evaluate("(e) => e.scrollIntoView({ block: 'center', behavior: 'instant' })")
        slider.press("ArrowRight")
        expect(demo.locator(".lml-caption")).to_be_in_viewport(ratio=1)


def test_the_drawer_closes_on_the_section_that_was_chosen(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}{SVM}.html")
    page.locator("button.secondary-toggle:visible").tap()
    page.locator("dialog[open]").get_by_role("link", name="Summary", exact=True).tap()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#summary > h2")).to_be_in_viewport()


@pytest.mark.parametrize("from_disk", [False, True])
def test_the_download_button_saves_the_notebook(page, site, html, from_disk):
    page.goto((html / f"{SVM}.html").resolve().as_uri() if from_disk else f"{site}{SVM}.html")
    page.get_by_label("Download this page").click()
    with page.expect_download() as download:
        page.locator(".btn-download-source-button").click()
    assert download.value.suggested_filename == "07_svm.ipynb"
    assert download.value.path().read_bytes() == (html / f"_sources/{SVM}.ipynb").read_bytes()


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("SVM", "07_svm.html$"),
        ("kNN", "05_neighbours.html$"),
        ("k-NN", "05_neighbours.html$"),
        ("nearest neighbors", "05_neighbours.html$"),
        ("dendrogram", "15_hierarchies.html"),
        ("EM", "17_mixtures.html"),
        ("k means", "14_kmeans.html$"),
        ("PCA", "24_pca.html$"),
        ("kmeans", "14_kmeans.html$"),
        ("regularisation", "22_regularisation.html$"),
        ("L1", "22_regularisation.html"),
        ("l2", "22_regularisation.html"),
        ("train_test_split", "api.html#.*train_test_split"),
    ],
)
def test_search_puts_first_the_page_that_teaches_it(page, site, query, first):
    page.goto(f"{site}search.html?q={query}")
    expect(page.locator(".lml-results a").first).to_have_attribute("href", re.compile(first))


@pytest.mark.parametrize(
    ("query", "name"),
    [("precision", "precision_score"), ("SVM", "SVC"), ("naive bayes", "GaussianNB")],
)
def test_search_finds_the_code_for_an_idea(page, site, query, name):
    page.goto(f"{site}search.html?q={query}")
    assert f"Reference › {name}" in page.locator(".lml-results a").all_inner_texts()[:8]


def test_search_sets_formulas_and_lands_on_a_term_even_off_the_disk(page, html):
    page.goto((html / f"{SVM}.html").resolve().as_uri())
    page.keyboard.press("Control+k")
    page.locator("dialog[open] input").fill("radial basis function")
    page.keyboard.press("Enter")
    hit = page.locator(".lml-results li", has_text="Glossary › Radial basis function")
    expect(hit.locator("mjx-container")).to_be_visible()
    assert "\\" not in page.locator(".lml-results").inner_text()
    hit.get_by_role("link").click()
    expect(page.locator(":target")).to_contain_text("Radial basis function.")
    page.wait_for_load_state()
    page.evaluate("MathJax.startup.promise")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_search_that_finds_nothing_says_so(page, site):
    page.goto(f"{site}search.html?q=<img src=qqqq>")
    expect(page.locator("#search-results")).to_contain_text("Nothing was found")
