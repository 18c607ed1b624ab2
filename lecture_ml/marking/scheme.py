"""Which answers count in a marking, and how many marks each is worth."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lecture_ml import exercises
from lecture_ml.exercises import Exercise, assignment
from lecture_ml.exercises.catalogue import chapter_exercises
from lecture_ml.marking.marks import Marks
from lecture_ml.problems import Draw


@dataclass(frozen=True)
class Scheme:
    """The title and the weight of each answer that counts, by its name.

    ``chosen`` has the exercises of an assignment, or those that a lecturer named. It is empty for
    homework and for whole ``chapters``, where every answer is worth one mark.
    """

    titles: dict[str, str]
    weights: dict[str, float]
    chosen: dict[str, Exercise] = field(default_factory=dict)
    chapters: Sequence[str] = ()

    @classmethod
    def of_chapters(cls, chapters: Sequence[str]) -> "Scheme":
        """Count every exercise of these chapters that checks itself."""
        titles = {name: title for slug in chapters for name, title in chapter_titles(slug).items()}
        return cls(titles, dict.fromkeys(titles, 1), chapters=chapters)

    @classmethod
    def of_homework(cls, draws: Sequence[Draw]) -> "Scheme":
        """Count every problem that was set."""
        numbered = enumerate((draw.problem for draw in draws), start=1)
        titles = {problem.name: f"{number}. {problem.title}" for number, problem in numbered}
        return cls(titles, dict.fromkeys(titles, 1))

    @classmethod
    def of_parts(cls, parts: Sequence[Exercise]) -> "Scheme":
        """Count all the parts of one assignment, each with its own marks."""
        titles = {part.name: f"Part {n}. {part.title}" for n, part in enumerate(parts, start=1)}
        return cls(titles, {p.name: p.marks for p in parts}, {p.name: p for p in parts})

    @classmethod
    def named(cls, choices: Iterable[str]) -> "Scheme":
        """Count these assignments and exercises. A choice is ``NAME``, or ``NAME=MARKS``."""
        titles: dict[str, str] = {}
        weights: dict[str, float] = {}
        chosen: dict[str, Exercise] = {}
        for choice in choices:
            name, has_weight, weight = choice.partition("=")
            own = _scheme_called(name)
            factor = _weight(choice, weight) / own.total if has_weight else 1
            weights |= {name: marks * factor for name, marks in own.weights.items()}
            titles, chosen = titles | own.titles, chosen | own.chosen
        if not (counted := [name for name in weights if weights[name]]):
            raise ValueError("Everything that --only names is worth 0 marks.")
        return cls(
            {name: titles[name] for name in counted},
            {name: weights[name] for name in counted},
            {name: chosen[name] for name in counted},
        )

    @property
    def total(self) -> float:
        """The marks of all the answers together."""
        return sum(self.weights.values())

    @property
    def written(self) -> list[str]:
        """The names of the answers in words, which a person marks."""
        return [name for name, exercise in self.chosen.items() if not exercise.is_checked]

    @property
    def checked(self) -> list[str]:
        """The names of the other answers."""
        return [name for name in self.titles if name not in self.written]

    def score(self, marks: Marks, names: Iterable[str] | None = None) -> float:
        """Return what a student earned with these answers, or with all of them."""
        names = self.weights if names is None else names
        return sum(marks.earned(name) * self.weights[name] for name in names)

    def is_complete(self, marks: Marks) -> bool:
        """Whether every answer that counts has been marked."""
        return marks.unmarked.isdisjoint(self.titles)


def chapter_titles(slug: str) -> dict[str, str]:
    """Return the number and the title of each of a chapter's exercises, by its name."""
    numbered = enumerate(chapter_exercises(slug), start=1)
    return {exercise.name: f"{int(slug[:2])}.{n} {exercise.title}" for n, exercise in numbered}


def shown(marks: float) -> str:
    """Write a number of marks, with up to two decimal places."""
    return f"{round(marks, 2):g}"


def _scheme_called(name: str) -> Scheme:
    if name in assignment.files():
        return Scheme.of_parts(assignment.get_assignment(name).parts)
    try:
        exercise = exercises.get(name)
    except ValueError:
        raise ValueError(
            f"There is no assignment or exercise called {name!r}. The assignments are: "
            f"{', '.join(assignment.files())}. An exercise has the name of its answer's variable "
            "or function. If it is your own, name your course's folder with --course."
        ) from None
    if exercise.assignment:
        titles = _scheme_called(exercise.assignment).titles
    else:
        titles = chapter_titles(exercise.chapter) if exercise.chapter[:2].isdecimal() else {}
    return Scheme(
        {name: titles.get(name, exercise.title)}, {name: exercise.marks}, {name: exercise}
    )


def _weight(choice: str, text: str) -> float:
    try:
        weight = float(text)
    except ValueError:
        weight = math.nan
    if not 0 <= weight <= 10_000:
        raise ValueError(f"In {choice}, put a number from 0 to 10000 after the =, such as 2.5.")
    return weight
