"""The quizzes' declarations, and the HTML that they make."""

from collections import Counter

import pytest

from lecture_ml.quizzes.catalogue import QUIZZES, Quiz, quiz
from lecture_ml.quizzes.questions import Choice, choice, in_words, number
from lecture_ml.quizzes.text import text_html

SLUGS = QUIZZES.slugs()


@pytest.mark.parametrize("slug", SLUGS)
def test_quiz_has_six_questions_and_no_giveaway(slug):
    questions = quiz(slug).questions
    assert len(questions) >= 6
    longest = Counter(
        max(question.options, key=lambda option: (len(option.answer), not option.correct)).correct
        for question in questions
        if isinstance(question, Choice)
    )
    assert longest[True] <= longest[False], "the longest option is usually the right one"
    names = [question.name for question in questions if question.name]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<b> & `a < $b`", "&lt;b&gt; &amp; <code>a &lt; $b</code>"),
        (r"$\frac{1}{2}$", r'<span class="math">\(\frac{1}{2}\)</span>'),
        (r"\$5 or \$6", "<span>$</span>5 or <span>$</span>6"),
    ],
)
def test_text_stays_text_outside_code_and_latex(text, html):
    assert text_html(text) == html


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("It costs $5.", "stray"), (r"\alpha", "stray"), ("$\frac12$", "raw string"), (" ", "empty")],
)
def test_an_authors_slip_is_named(answer, cause):
    with pytest.raises(ValueError, match=cause):
        in_words("Why?", answer=answer)


def test_a_question_is_found_by_its_name():
    why = in_words("Why $k$?", answer="Because.", name="why")
    both = Quiz([in_words("How?", answer="So."), why])
    assert both.named("why").text == "Why $k$?"
    with pytest.raises(ValueError, match=r"\['why'\]"):
        both.named("how")


def test_declarations_are_checked():
    with pytest.raises(ValueError, match="explain itself"):
        choice("x?", right={"a": ""}, wrong={"b": "Why.", "c": "Why."})
    with pytest.raises(ValueError, match="too close"):
        number("x?", right={1: "Why."}, wrong={1.1: "Why."}, otherwise="Why.", tolerance=0.1)
    with pytest.raises(ValueError, match="05_neighbours"):
        quiz("5")
