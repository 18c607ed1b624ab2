"""Every page of the built site, as a reader meets it."""

from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
PAGES = sorted(
    path.relative_to(ROOT).with_suffix(".html").as_posix()
    for pattern in ("book/*.md", "book/*.ipynb", "book/*/*.md", "book/*/[!.]*.ipynb")
    for path in ROOT.glob(pattern)
    if path.parent.name != "slides"
)
AXE = """async () => (await axe.run("article.bd-article", {resultTypes: ["violations"]})).violations
    .filter((v) => ["serious", "critical"].includes(v.impact))
    .map((v) => `${v.id}: ${v.nodes[0].html.slice(0, 150)} ${v.nodes[0].failureSummary}`)"""
UNRENDERED = """() => {
    const article = document.querySelector("article.bd-article").cloneNode(true);
    const notProse = "mjx-container, pre, code, .sig, script, style, textarea, .lml-lines";
    article.querySelectorAll(notProse).forEach((element) => element.remove());
    return article.textContent.match(/.{0,30}(\\\\[(\\[a-z]|\\$|\\*\\*|\\]\\().{0,30}/g) ?? [];
}"""


@pytest.mark.parametrize("name", PAGES)
def test_page(page, site, name):
    page.goto(site + name)
    if page.locator("[data-lml]").count():  # its script adds to the page
        page.wait_for_selector("[data-state], [data-settled]", state="attached")
    page.evaluate("window.MathJax?.startup?.promise")
    assert page.locator("article .math:not(:has(mjx-container)), mjx-merror").count() == 0
    assert page.evaluate(UNRENDERED) == []
    for alt in page.locator("article img").evaluate_all("all => all.map((image) => image.alt)"):
        assert len(alt.split()) >= 5, f"not a description: {alt!r}"

    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    assert page.evaluate(AXE) == []

    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    page.wait_for_function("document.getAnimations().every((a) => a.playState !== 'running')")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.evaluate(AXE) == []


class Links(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.targets, self.ids = [], set()
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids.add(attrs.get("id"))
        self.targets += [attrs[key] for key in ("href", "src") if attrs.get(key)]


def test_no_link_is_broken(html):
    read, broken = cache(Links), []
    for path in set(html.rglob("*.html")) - set(html.glob("_static/**/*.html")):
        for target in read(path).targets:
            url = urlsplit(target)
            if url.scheme:
                continue
            file = (path.parent / unquote(url.path)).resolve() if url.path else path
            if not file.exists() or (url.fragment and unquote(url.fragment) not in read(file).ids):
                broken.append(f"{path.name}: {target}")
    assert broken == []


def test_sizes(html):
    assert max(path.stat().st_size for path in html.rglob("*.html")) < 1e6
    assert sum(path.stat().st_size for path in html.rglob("*") if path.is_file()) < 150e6


def test_the_page_follows_the_reader_s_dark_mode(page, site):
    page.emulate_media(color_scheme="dark")
    page.goto(site + "book/index.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_the_phone_menu_opens(page, site):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(site + "book/index.html")
    page.locator("button.primary-toggle:visible").tap()
    page.get_by_role("link", name="5. Nearest neighbours").locator("visible=true").first.tap()
    expect(page.locator("article h1")).to_contain_text("Nearest neighbours")
