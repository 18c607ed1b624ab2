"""The decks, on a projector and on paper."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lecture_ml.site.slides.outline import read_outline

ROOT = Path(__file__).parents[2]
DECKS = sorted(path.stem for path in ROOT.glob("book/slides/*.md"))
# Each slide is measured with its answer shown and its demo's longest caption.
FAULTS = """() => Reveal.getSlides().flatMap((slide, index) => {
    Reveal.slide(index, 0, 9);
    const faults = [], body = slide.querySelector(".body"), scale = Reveal.getScale();
    for (const data of slide.querySelectorAll(".lml-demo script")) {
        const captions = JSON.parse(data.textContent).frames.map((frame) => frame[1]);
        const longest = captions.sort((a, b) => b.length - a.length)[0];
        slide.querySelector(".lml-caption").textContent = longest;
    }
    const room = body.getBoundingClientRect();
    if (room.right > innerWidth || room.bottom > innerHeight) faults.push("off the screen");
    for (const part of body.querySelectorAll(":not(mjx-container *), mjx-math")) {
        const box = part.getBoundingClientRect();
        if (!box.width) continue;
        const over = [room.left - box.left, room.top - box.top, box.right - room.right,
            box.bottom - room.bottom];
        if (Math.max(...over) > 4) faults.push(`${part.localName} overflows`);
        if (parseFloat(getComputedStyle(part).fontSize) < 24 && part.children.length === 0)
            faults.push(`${part.localName} is too small to read`);
        if (part.localName !== "img") continue;
        const [width, height] = ["width", "height"].map((side) => part.getAttribute(side));
        if (Math.min(box.width / width, box.height / height) < 1.1 * scale)
            faults.push("the picture is too small to read");
    }
    if (slide.querySelector("mjx-merror")) faults.push("faulty LaTeX");
    const prose = slide.firstElementChild.cloneNode(true);
    prose.querySelectorAll("pre, code, script").forEach((part) => part.remove());
    if (/\\$|\\\\[a-z(]|\\*\\*/.test(prose.textContent)) faults.push("raw markup");
    return [...new Set(faults)].map((fault) => `slide ${index + 1}: ${fault}`);
})"""


def open_deck(page, site, name="05_neighbours"):
    page.goto(f"{site}slides/{name}.html")
    page.wait_for_function("Reveal.isReady()")
    page.evaluate("MathJax.startup.promise.then(() => document.fonts.ready)")


def go_to(page, selector):
    page.evaluate(
        "(s) => Reveal.slide(Reveal.getSlides().findIndex((slide) => slide.querySelector(s)))",
        selector,
    )
    return page.evaluate("Reveal.getIndices().h")


@pytest.mark.parametrize("name", DECKS)
def test_every_slide_fits_and_can_be_read(page, site, name):
    open_deck(page, site, name)
    for width, height in [(1280, 720), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("Reveal.layout()")
        assert page.evaluate(FAULTS) == []


def test_an_overflow_is_noticed(page, site):
    open_deck(page, site)
    page.evaluate("document.querySelector('.body').innerHTML = '<p>word</p>'.repeat(20)")
    assert page.evaluate(FAULTS) == ["slide 1: p overflows"]


@pytest.mark.parametrize("key", ["ArrowRight", "PageDown", " "])
def test_up_and_down_move_a_demo_and_the_other_keys_turn_the_page(page, site, key):
    open_deck(page, site)
    here, slider = go_to(page, "#demo-outlier_and_k"), page.locator("#demo-outlier_and_k input")
    page.keyboard.press("ArrowUp")
    expect(slider).to_have_value("1")
    slider.focus()
    for pressed in ("ArrowUp", "ArrowUp", "ArrowDown", key):
        page.keyboard.press(pressed)
    assert (slider.input_value(), page.evaluate("Reveal.getIndices().h")) == ("2", here + 1)


def test_escape_opens_nothing_but_closes_the_overview(page, site):
    open_deck(page, site)
    go_to(page, "#demo-outlier_and_k")
    page.locator("#demo-outlier_and_k input").focus()
    for key, is_open in [("Escape", False), ("Escape", False), ("o", True), ("Escape", False)]:
        page.keyboard.press(key)
        assert page.evaluate("Reveal.isOverview()") == is_open


def test_z_gives_the_slide_to_its_picture(page, site):
    open_deck(page, site)
    go_to(page, "#demo-outlier_and_k")
    picture = page.locator("#demo-outlier_and_k img")
    page.keyboard.press("z")
    box = picture.bounding_box()
    assert box["width"] > 1200 and box["height"] > 620
    page.keyboard.press("ArrowRight")
    expect(page.locator("section.present h2")).to_be_visible()


def test_the_speakers_view_and_the_projector_show_the_same_frame(page, site):
    open_deck(page, site)
    go_to(page, "#demo-outlier_and_k")
    projected = page.locator("#demo-outlier_and_k")
    projected.locator("input").fill("2")  # before the speaker's view is opened
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    mine = popup.value.frame_locator("#current-slide iframe").locator("#demo-outlier_and_k")
    expect(mine.locator("input")).to_have_value("2")
    mine.locator("input").fill("4")
    expect(projected.locator("input")).to_have_value("4")
    popup.value.locator(".speaker-controls-notes").click()
    popup.value.keyboard.press("ArrowDown")
    expect(projected.locator("input")).to_have_value("3")
    projected.locator("input").fill("0")
    expect(mine.locator("input")).to_have_value("0")
    expect(mine.locator(".lml-caption")).to_have_text(
        projected.locator(".lml-caption").inner_text()
    )


def test_the_answer_is_a_key_press_away(page, site):
    open_deck(page, site)
    go_to(page, ".question")
    expect(page.locator("section.present .answer")).to_be_hidden()
    page.keyboard.press("ArrowRight")
    expect(page.locator("section.present .answer")).to_be_visible()


def test_the_chapter_links_to_its_deck_which_has_speakers_notes(page, site):
    page.goto(site + "book/supervised/05_neighbours.html")
    page.get_by_role("link", name="Slides for this chapter").click()
    page.wait_for_function("window.Reveal?.isReady()")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    notes = read_outline((ROOT / "book/slides/05_neighbours.md").read_text("utf-8"))[0].notes
    words = " ".join(notes[0].split()[:3])
    expect(popup.value.locator(".speaker-controls-notes")).to_contain_text(words)


def test_a_deck_is_accessible(page, site):
    open_deck(page, site)
    page.add_script_tag(path=ROOT / "node_modules/axe-core/axe.min.js")
    for selector in ("h1", ".lml-demo", ".predict", ".question", "pre"):
        go_to(page, selector)
        found = page.evaluate("axe.run().then((result) => result.violations)")
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []


def test_a_deck_prints_two_slides_to_a_page(page, site, tmp_path):
    open_deck(page, site)
    claims = page.locator("h2:not(:has(.math))").all_text_contents()
    page.pdf(path=tmp_path / "handout.pdf", prefer_css_page_size=True)
    text = subprocess.check_output(["pdftotext", tmp_path / "handout.pdf", "-"], text=True)
    slides, demos = page.locator("section").count(), page.locator(".stills").count()
    assert slides / 2 <= text.count("\f") <= (slides + 1) / 2 + demos
    # A demo's headline speaks of what its controls do, which one frame could not show.
    frames = page.locator("#demo-outlier_and_k + .stills figcaption b").all_text_contents()
    assert len(frames) >= 4 and all("".join(f.split()) in "".join(text.split()) for f in frames)
    assert all("".join(claim.split()) in "".join(text.split()) for claim in claims)
