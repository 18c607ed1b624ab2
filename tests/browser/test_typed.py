"""The reader of typed answers in JavaScript, against the table and against Python's."""

import random

from lecture_ml.answers.typed import SCRIPT, UnreadableError, read
from tests.answers.typed_cases import READ, REFUSED

PIECES = [*"0127,,.  ;-/%()e'", "250", "−", "½", "²", "a", " and ", "\u2009", "٣", "३", "\u202d"]


def in_python(text, form):
    try:
        return {"value": read(text, form)}
    except UnreadableError as error:
        return {"advice": str(error)}


def in_the_page(page, cases):
    page.add_script_tag(content=SCRIPT.read_text(encoding="utf-8"))
    given = [[text, form.for_script()] for text, form in cases]
    return page.evaluate("(cases) => cases.map((each) => readAnswer(...each))", given)


def test_the_table_holds(page):
    rows = [(text, form, want) for form, want, texts in READ + REFUSED for text in texts]
    found = in_the_page(page, [row[:2] for row in rows])
    for (text, form, want), reply in zip(rows, found, strict=True):
        assert reply.get("value") == want or want in reply["advice"], text
        assert reply == in_python(text, form), text


def test_both_readers_agree_on_random_texts(page):
    rng = random.Random(0)
    texts = ["".join(rng.choices(PIECES, k=rng.randint(1, 7))) for _ in range(3000)]
    cases = [(text, rng.choice(READ)[0]) for text in texts]
    found = in_the_page(page, cases)
    assert sum("value" in reply for reply in found) > 200
    assert [case for case, reply in zip(cases, found) if reply != in_python(*case)] == []
