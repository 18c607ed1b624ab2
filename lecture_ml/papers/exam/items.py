"""What can stand on a paper: a kind of problem or a quiz question, with its marks and its time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lecture_ml import problems
from lecture_ml.problems import Problem
from lecture_ml.quizzes.catalogue import QUIZZES, quiz
from lecture_ml.quizzes.questions import InWords, Question

# The sorts of item, with their usual marks. "reasoning" is a problem in parts, and "words" is a
# quiz question that is answered in sentences.
USUAL_MARKS = {"calculation": 4, "reasoning": 4, "words": 3, "quiz": 1}


@dataclass(frozen=True)
class Item:
    """The ``name`` is a kind's, or a number such as "5.3" for chapter 5's third quiz question."""

    name: str
    chapter: str
    sort: str
    minutes: int
    marks: int

    @property
    def is_problem(self) -> bool:
        """Whether it has fresh numbers in every version."""
        return self.sort in ("calculation", "reasoning")


def kind_item(kind: Problem) -> Item:
    """Return the item for a kind of problem."""
    sort = "reasoning" if kind.draw(0).worked.parts else "calculation"
    return Item(kind.name, kind.chapter, sort, kind.minutes, USUAL_MARKS[sort])


def quiz_items(chapter: str) -> dict[Item, Question]:
    """Return the items of a chapter's quiz, if it has one, with their questions."""
    items = {}
    for place, question in enumerate(quiz(chapter).questions if chapter in QUIZZES.slugs() else []):
        sort = "words" if isinstance(question, InWords) else "quiz"
        name = f"{int(chapter[:2])}.{place + 1}"
        items[Item(name, chapter, sort, question.minutes, USUAL_MARKS[sort])] = question
    return items


def chapter_items(chapter: str) -> list[Item]:
    """Return a chapter's kinds of problem, and then its quiz questions."""
    has_kinds = chapter in problems.catalogue.slugs()
    kinds = problems.catalogue.chapter_problems(chapter) if has_kinds else []
    return [*map(kind_item, kinds), *quiz_items(chapter)]


def find_question(name: str) -> tuple[Item, Question]:
    """Return the quiz question with a number such as "5.3"."""
    number = name.partition(".")[0]
    for chapter in QUIZZES.slugs():
        if number == str(int(chapter[:2])):
            for item, question in quiz_items(chapter).items():
                if item.name == name:
                    return item, question
    raise ValueError(
        f"There is no quiz question {name!r}. Give a number such as 5.3, which means the third "
        "question of chapter 5. --list-questions shows the numbers."
    )


def with_marks(items: Sequence[Item], settings: Sequence[str]) -> list[Item]:
    """Apply settings such as "quiz=2". One that names an item wins over one for its sort."""
    known = [*USUAL_MARKS, *(item.name for item in items)]
    marks = {}
    for setting in settings:
        if not (found := re.fullmatch(r"(.+)=([1-9]\d?)", setting)):
            raise ValueError(
                f"--marks cannot read {setting!r}. Write a name, an equals sign and a whole number "
                "from 1 to 99, with no spaces, as in --marks calculation=5 quiz=2."
            )
        if found[1] not in known:
            raise ValueError(
                f"--marks names {found[1]!r}, which is not on this paper. "
                f"You can set the marks of: {', '.join(known)}."
            )
        marks[found[1]] = int(found[2])
    return [replace(x, marks=marks.get(x.name, marks.get(x.sort, x.marks))) for x in items]


def split_marks(marks: int, weights: Sequence[int]) -> list[float]:
    """Share marks in proportion to the weights, using halves only if a part would get nothing.

    >>> split_marks(4, [1, 1, 2]), split_marks(5, [1, 1, 2]), split_marks(2, [1, 1, 2])
    ([1.0, 1.0, 2.0], [1.0, 1.0, 3.0], [0.5, 0.5, 1.0])
    """
    pieces = marks
    while pieces < len(weights):
        pieces *= 2
    shares = [1] * len(weights)
    while sum(shares) < pieces:
        owed = [pieces * weight / sum(weights) - has for weight, has in zip(weights, shares)]
        shares[owed.index(max(owed))] += 1
    return [share * marks / pieces for share in shares]
