"""What every deck must be. The site's build checks its references, and the browser its looks."""

import re
from pathlib import Path

import pytest

from lecture_ml.site.slides.outline import SlideError, read_outline

BOOK = Path(__file__).parents[2] / "book"
CHAPTERS = sorted(set(BOOK.glob("*/[0-9]*.ipynb")) - set(BOOK.glob("exercises/*")))


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_the_deck_is_a_whole_lecture(chapter):
    slides = read_outline((BOOK / f"slides/{chapter.stem}.md").read_text(encoding="utf-8"))
    taken = [slide.reference[:2] if slide.reference else ("", "") for slide in slides]
    assert 15 <= len(slides) <= 25
    assert all(slide.minutes and len(" ".join(slide.notes).split()) >= 8 for slide in slides)
    assert 45 <= sum(slide.minutes for slide in slides) <= 75
    assert 2 <= sum(kind == "question" for kind, _ in taken) <= 3
    for demo in re.findall(r'demos\.show\(\\"(\w+)', chapter.read_text(encoding="utf-8")):
        assert taken[taken.index(("demo", demo)) - 1] == ("predict", demo)
    in_words = [
        s.claim for s in slides if not (s.reference or re.search(r"\$|```|\|", str(s.text)))
    ]
    assert len(in_words) <= 3, "a slide shows a picture, an equation, a table or code"


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda path: path.stem)
def test_every_number_in_the_deck_is_the_chapters(chapter):
    from tests.book.test_chapters import compared_text, prose, unsupported

    slides = read_outline((BOOK / f"slides/{chapter.stem}.md").read_text(encoding="utf-8"))
    text = "\n".join(line for s in slides for line in (s.claim, *s.text, *s.notes))
    assert unsupported(text, compared_text(chapter) + prose(chapter)) == []


@pytest.mark.parametrize("fault", ["{demo} b", "Notes: no time"])
def test_a_fault_is_reported_with_its_line(fault):
    with pytest.raises(SlideError) as caught:
        read_outline(f"## A claim\n\n{{figure}} a\n{fault}")
    assert caught.value.line == 4


@pytest.mark.parametrize("slip", ["notes (2 min): x", "**Notes (2 min):** x", "Speaker notes: x"])
def test_notes_with_a_slip_are_not_shown_to_the_room(slip):
    with pytest.raises(SlideError, match="would be shown"):
        read_outline(f"## A claim\n\n{slip}")
