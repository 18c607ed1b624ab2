"""Find the problems."""

from difflib import get_close_matches

from lecture_ml.material.catalogue import Catalogue
from lecture_ml.problems.problem import Problem


def _place(kind: Problem, slug: str) -> Problem:
    kind.chapter = slug
    return kind


PROBLEMS = Catalogue("problems", "problems", Problem, _place)


def slugs() -> list[str]:
    """Return the chapters that have problems, in order, such as ``"05_neighbours"``."""
    return PROBLEMS.slugs()


def chapter_problems(slug: str) -> list[Problem]:
    """Return one chapter's problems, in the order of their declarations."""
    return PROBLEMS.chapter(slug)


def all_problems() -> list[Problem]:
    """Return every kind of problem, in the order of the book."""
    return PROBLEMS.all()


def get(name: str) -> Problem:
    """Return the kind of problem with this name."""
    if problem := PROBLEMS.find(name):
        return problem
    known = [problem.name for problem in all_problems()]
    nearest = ", ".join(get_close_matches(str(name), known, cutoff=0))
    raise ValueError(
        f"There is no problem called {name!r}. The nearest names are {nearest}, "
        "and `lecture-ml exam --list` gives them all."
    )
