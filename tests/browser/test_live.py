"""The demos that run the package on what the reader types or draws."""

from playwright.sync_api import expect

from benchmarks.page_cells import STILL
from tests.browser.cells import expect_fit_for_everyone
from tests.browser.reader import SLOW


def start(page, site, chapter):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site}book/deep/{chapter}.html", wait_until="networkidle")
    assert [url for url in asked if "/browser/" in url or "_package" in url] == []
    page.add_style_tag(content=STILL)
    demo = page.locator(".lml-live")
    demo.get_by_role("button").press("Enter")
    return demo, demo.locator(".lml-message")


def test_a_message_is_weighed_word_by_word(page, site):
    demo, message = start(page, site, "27_text")
    demo.get_by_label("Your message").fill("Claim your <zzyzx> prize")
    expect(demo.get_by_role("listitem")).to_have_count(4, timeout=SLOW)
    expect(demo.get_by_role("listitem").nth(2)).to_have_text("zzyzx unknown")
    expect(message).to_contain_text("over 99%")
    expect_fit_for_everyone(page)


def test_a_digit_is_read_from_a_pointer_a_keyboard_or_an_example(page, site):
    demo, message = start(page, site, "29_convolution")
    pad = demo.get_by_label("Draw a digit here")
    expect(pad).to_be_focused()
    for key in ["Space", *["ArrowDown"] * 8]:
        page.keyboard.press(key)
    expect(message).to_contain_text("convolutional network reads 1", timeout=SLOW)

    demo.get_by_role("button", name="Clear").click()
    pad.hover(position={"x": 20, "y": 20})
    page.mouse.down()
    for x, y in (90, 20), (45, 120):
        pad.hover(position={"x": x, "y": y})
    page.mouse.up()
    expect(message).to_contain_text("convolutional network reads 7")

    demo.get_by_label("example").select_option(label="3")
    expect(message).to_contain_text("dense network reads 3")
    expect_fit_for_everyone(page)


def test_the_transformer_continues_the_readers_words(page, site):
    demo, message = start(page, site, "31_attention")
    demo.get_by_label("Temperature").select_option("0")
    prompt = demo.get_by_label("The beginning of a sentence")
    prompt.fill("")
    prompt.press("Enter")
    expect(message).to_contain_text("The prompt is empty", timeout=SLOW)
    prompt.fill("said Eliz")
    prompt.press("Enter")
    expect(message).to_contain_text("said Elizabeth")
    expect(demo.get_by_role("img")).to_have_count(8)
    expect_fit_for_everyone(page)
