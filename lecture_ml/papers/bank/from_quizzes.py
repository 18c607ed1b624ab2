"""A chapter's quiz as entries of a bank."""

from lecture_ml.papers.bank.entries import Entry, Number, Pick, Pool, typable
from lecture_ml.quizzes import questions
from lecture_ml.quizzes.catalogue import quiz
from lecture_ml.quizzes.text import text_html


def quiz_pool(chapter: str) -> Pool:
    """Return the quiz. Its questions have the numbers that ``exam --list-questions`` shows."""
    pool = Pool("Quiz", chapter, [], is_quiz=True)
    for place, question in enumerate(quiz(chapter).questions, start=1):
        name = f"Question {int(chapter[:2])}.{place}"
        pool.entries.append(entry := _entry(name, question))
        if not entry.blanks:
            pool.left_out.add("An answer in words has to be marked by hand, beside a model answer.")
    return pool


def _entry(name: str, question: questions.Question) -> Entry:
    text = f"<p>{text_html(question.text)}</p>"
    if isinstance(question, questions.InWords):
        return Entry(name, text, [], f"<p>{text_html(question.answer)}</p>")
    assert isinstance(question, questions.Choice | questions.Number)
    working = f"<p>{text_html(question.key.why)}</p>"
    if isinstance(question, questions.Choice):
        options = [
            (text_html(option.answer), "" if option.correct else text_html(option.why))
            for option in question.options
        ]
        right = [option.correct for option in question.options].index(True)
        return Entry(name, text, [Pick(options, right)], working)
    key = question.answer_key
    mistakes = [(value, text_html(why)) for value, why in key.mistakes]
    tolerance = typable(key.value, key.tolerance)
    blank = Number(key.value, tolerance, mistakes, text_html(question.otherwise))
    return Entry(name, text, [blank], working)
