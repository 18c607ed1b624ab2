"""Versions of one exam: the same kinds of problem in the same order, with other numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase

from jinja2 import Environment, FileSystemLoader

from lecture_ml.answers.compare import same
from lecture_ml.answers.result import prose_html
from lecture_ml.problems import Draw, Problem
from lecture_ml.problems.dice import Dice
from lecture_ml.problems.writing import written
from lecture_ml.quizzes.catalogue import QUIZZES, quiz
from lecture_ml.quizzes.questions import Choice, InWords, Question
from lecture_ml.quizzes.text import text_html, with_mathml

PROBLEM_MARKS, WORDS_MARKS, QUIZ_MARKS = 4, 3, 1


@dataclass(frozen=True)
class Version:
    """One paper."""

    letter: str
    draws: list[Draw]
    questions: list[Question]

    @property
    def marks(self) -> list[int]:
        """What each item is worth: the problems, then the questions."""
        quick = [WORDS_MARKS if isinstance(q, InWords) else QUIZ_MARKS for q in self.questions]
        return [PROBLEM_MARKS] * len(self.draws) + quick


def versions(
    kinds: Sequence[Problem], questions: Sequence[Question], count: int, seed: int
) -> list[Version]:
    """Return the papers. Asking for more of them leaves the first ones as they were."""
    papers: list[Version] = []
    for letter in ascii_uppercase[:count]:
        label = f"exam {seed} {letter}"
        earlier = [[paper.draws[i] for paper in papers] for i in range(len(kinds))]
        draws = [_unlike(before, kind, label) for kind, before in zip(kinds, earlier)]
        dice = Dice(label)
        papers.append(Version(letter, draws, [_shuffled(q, dice) for q in questions]))
    return papers


def quiz_questions(chapters: Sequence[str], count: int, seed: int) -> list[Question]:
    """Choose questions from the chapters' quizzes, taking the chapters in turn."""
    dice = Dice(f"quiz {seed}")
    chapters = [slug for slug in chapters if slug in QUIZZES.slugs()]
    ranked = [pair for slug in chapters for pair in enumerate(dice.shuffled(quiz(slug).questions))]
    if not 0 <= count <= len(ranked):
        raise ValueError(f"--quiz must be from 0 to {len(ranked)}: these chapters have no more.")
    return [question for _, question in sorted(ranked, key=lambda pair: pair[0])[:count]]


def pages(papers: Sequence[Version], title: str, seed: int) -> Iterator[tuple[str, str]]:
    """Yield the name and the HTML of each paper and each key. They need no other file."""
    environment = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True)
    environment.filters |= {"typeset": _typeset, "prose": prose_html, "written": written}
    template = environment.get_template("exam.html")
    for paper in papers:
        yield f"paper_{paper.letter}.html", template.render(paper=paper, title=title)
        key = template.render(paper=paper, title=title, is_key=True, seed=seed)
        yield f"key_{paper.letter}.html", key


def _unlike(earlier: list[Draw], kind: Problem, label: str) -> Draw:
    """Return a draw for which an answer copied from an earlier version is wrong, if it can."""
    for attempt in range(50):
        draw = kind.draw(f"{label} {attempt}")
        if not any(same(other.key, draw.key, 2 * kind.tolerance) for other in earlier):
            break
    return draw


def _shuffled(question: Question, dice: Dice) -> Question:
    if isinstance(question, Choice):
        return replace(question, options=tuple(dice.shuffled(question.options)))
    return question


def _typeset(text: str) -> str:
    """A browser sets MathML by itself, so a paper needs no script."""
    return with_mathml(text_html(text))
