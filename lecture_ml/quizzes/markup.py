"""A quiz as HTML that carries its own style and script, for the site and for JupyterLab.

Every reply is in the page from the start, hidden, so that whichever MathJax the page has sets it.
"""

import json
from collections.abc import Sequence
from html import escape
from pathlib import Path
from uuid import uuid4
from zlib import crc32

from lecture_ml.answers import typed
from lecture_ml.quizzes.questions import Choice, InWords, Number, Question
from lecture_ml.quizzes.text import text_html, verdict_html

FOLDER = Path(__file__).parent


def quiz_html(questions: Sequence[Question], chapter: str = "") -> str:
    """Return the questions, ready to be answered. A page may hold any number of quizzes."""
    css = (FOLDER / "quiz.css").read_text(encoding="utf-8")
    js = "".join(path.read_text(encoding="utf-8") for path in (typed.SCRIPT, FOLDER / "quiz.js"))
    forms = "".join(question_html(question, chapter) for question in questions)
    # Without the attribute, JupyterLab would take Enter and the arrow keys for itself.
    return (
        f'<div class="course-quiz" data-lm-suppress-shortcuts="true">{forms}</div>'
        f"<style>{css}</style><script>{{\n{js}}}</script>"
    )


def item_of(question: Question, chapter: str) -> str:
    """Return the name by which the site keeps a reader's answer to a chapter's question."""
    return f"{chapter}/{question.label}"


def question_html(question: Question, chapter: str = "") -> str:
    """Return one question's form, without the style and the script. A chapter's is remembered."""
    match question:
        case Choice():
            kind, (controls, replies) = "choice", _choice(question)
        case Number():
            kind, (controls, replies) = "number", _number(question)
        case InWords():
            kind, (controls, replies) = "words", _in_words(question)
        case _:
            raise TypeError(f"Make each question with choice, number or in_words: {question!r}")
    label = f"question-{uuid4().hex[:12]}"
    item = f' data-item="{escape(item_of(question, chapter))}"' if chapter else ""
    return (
        f'<form class="quiz-question" data-kind="{kind}"{item}>'
        f'<div role="group" aria-labelledby="{label}">'
        f'<p class="quiz-text" id="{label}">{text_html(question.text)}</p>'
        f'<div class="quiz-controls">{controls}</div>'
        f'<div class="quiz-replies" role="status">{replies}</div></div></form>'
    )


def _choice(question: Choice) -> tuple[str, str]:
    buttons = "".join(
        f'<button class="quiz-option" value="{i}" '
        f'data-answer="{crc32(option.answer.encode()):08x}">{text_html(option.answer)}</button>'
        for i, option in enumerate(question.options)
    )
    return buttons, "".join(_reply(option.correct, option.why) for option in question.options)


def _number(question: Number) -> tuple[str, str]:
    form = escape(json.dumps(question.form.for_script()))
    controls = (
        f'<label>Your answer <input type="text" data-margin="{question.margin}" '
        f'data-form="{form}" autocomplete="off" autocapitalize="off" spellcheck="false" '
        'enterkeyhint="go"></label><button>Check</button>'
    )
    foreseen = "".join(
        _reply(option.correct, option.why, f' data-value="{option.answer}"')
        for option in question.options
    )
    unread = '<p class="quiz-unread" hidden></p>'
    return controls, foreseen + _reply(False, question.otherwise, " data-otherwise") + unread


def _in_words(question: InWords) -> tuple[str, str]:
    controls = (
        '<textarea rows="3" aria-label="Your answer" '
        'placeholder="Answer in your own words first."></textarea>'
        "<button>Compare with a model answer</button>"
    )
    return controls, f"<p hidden><b>A model answer.</b> {text_html(question.answer)}</p>"


def _reply(correct: bool, why: str, attributes: str = "") -> str:
    verdict = "right" if correct else "wrong"
    return f'<p data-verdict="{verdict}"{attributes} hidden>{verdict_html(correct, why)}</p>'
