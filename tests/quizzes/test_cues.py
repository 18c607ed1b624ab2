"""A reader who knows nothing, and picks options by their looks, does no better than chance."""

import re

import pytest

from lecture_ml.exercises.catalogue import slugs
from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.questions import Choice, InWords

HEDGES = r"may|might|can|could|often|usually|tends?|about|roughly|probably|likely|some\w*|depends?"
ABSOLUTES = r"always|never|all|every|only|must|none|nothing|any|cannot|exactly|no"
QUESTIONS = [q for slug in slugs() for q in quiz(slug).questions if isinstance(q, Choice)]


def count(words, text):
    return len(re.findall(rf"\b({words})\b", text, re.IGNORECASE))


def words(text):
    return set(re.findall(r"[a-z]{4,}", text.lower()))


CUES = {
    "length": lambda option, question: len(option),
    "words": lambda option, question: len(option.split()),
    "hedges": lambda option, question: count(HEDGES, option),
    "absolutes": lambda option, question: count(ABSOLUTES, option),
    "reasons": lambda option, question: count("because|as|since|so", option),
    "echoes": lambda option, question: len(words(option) & words(question)),
    "alphabet": lambda option, question: [ord(letter) for letter in option],  # a slide's order
}


def surplus(questions, cue, best):
    """How many standard deviations above chance a reader scores who picks the best by one cue."""
    gain = variance = 0
    for question in questions:
        marks = [cue(option.answer, question.text) for option in question.options]
        picked = [o.correct for o, mark in zip(question.options, marks) if mark == best(marks)]
        chance = 1 / len(marks)
        gain += sum(picked) / len(picked) - chance
        variance += chance / len(picked) - chance**2
    return gain / variance**0.5 if variance > 1e-9 else 0


@pytest.mark.parametrize("best", [min, max])
@pytest.mark.parametrize("cue", CUES)
def test_no_cue_points_to_the_right_option_or_away_from_it(cue, best):
    assert abs(surplus(QUESTIONS, CUES[cue], best)) <= 2


def test_a_cue_is_noticed():
    right = {option.answer for q in QUESTIONS for option in q.options if option.correct}
    assert surplus(QUESTIONS, lambda option, _: option in right, max) > 5


@pytest.mark.parametrize("slug", slugs())
def test_each_chapter_has_a_question_to_answer_in_words(slug):
    assert any(isinstance(question, InWords) for question in quiz(slug).questions)
