"""Find the exercises."""

from functools import cache
from pathlib import Path

from lecture_ml.answers.posed import Posed
from lecture_ml.exercises.assignment import find_part
from lecture_ml.exercises.drawn import as_exercise
from lecture_ml.exercises.exercise import Exercise
from lecture_ml.exercises.recorded import ENDING, read_recording
from lecture_ml.material import edition
from lecture_ml.material.catalogue import Catalogue

RECORDED = "recorded"  # the edition's folder for exercises that come without their code


@cache  # so that an exercise is made once, and remembers which hints it has given
def _place(declared: Exercise | Posed, slug: str) -> Exercise:
    exercise = as_exercise(declared) if isinstance(declared, Posed) else declared
    exercise.chapter = slug
    return exercise


EXERCISES = Catalogue("exercises", "exercises", Exercise | Posed, _place)
# An appendix holds its exercises in its own notebook. They are for practice, and are never marked.
APPENDICES = Catalogue("appendices", "exercises", Exercise, _place, prefix="appendix_")


def slugs() -> list[str]:
    """Return the chapters that have exercises, in order, such as ``"05_neighbours"``."""
    return EXERCISES.slugs()


def chapter_exercises(slug: str) -> list[Exercise]:
    """Return one chapter's exercises that check themselves, in the order of their declarations."""
    return [exercise for exercise in EXERCISES.chapter(slug) if exercise.is_checked]


def written_exercises(slug: str) -> list[Exercise]:
    """Return one chapter's exercises that are answered in words. They follow the others."""
    return [exercise for exercise in EXERCISES.chapter(slug) if not exercise.is_checked]


def all_exercises() -> list[Exercise]:
    """Return every exercise of the course that checks itself, in order."""
    return [exercise for slug in slugs() for exercise in chapter_exercises(slug)]


def get(name: str) -> Exercise:
    """Return the exercise, or the part of an assignment, whose answer is called ``name``."""
    for find in (EXERCISES.find, APPENDICES.find, find_part, _find_recorded):
        if exercise := find(name):
            return exercise
    raise ValueError(
        f"There is no exercise called {name!r}. "
        "Give the name of the answer's variable or function, in quotes. "
        "If your lecturer added it, keep this notebook inside the course's folder, "
        f"or beside the file that came with it, whose name ends in {ENDING}."
    )


def _find_recorded(name: str) -> Exercise | None:
    course = edition.course()
    withheld = course.glob(f"{edition.FOLDER}/{RECORDED}/*.json") if course else []
    for path in sorted([*withheld, *Path().glob(f"*{ENDING}")]):
        for exercise in read_recording(path.read_text(encoding="utf-8")):
            if exercise.name == name:
                return exercise
    return None
