"""The one answer key, and the exercises and problems that use it."""

from lecture_ml import exercises, problems
from lecture_ml.answers.key import SEVERAL, Key
from lecture_ml.exercises.drawn import as_exercise
from lecture_ml.problems.declare import one_draw

KEY = Key(1.0, 0.1, [(2, "Doubled."), (2.05, "Added one."), (3, "Tripled."), (3, "Tripled.")])


def test_two_mistakes_that_give_one_value_are_both_named():
    assert KEY.check("x", 2, "Again.").message == f"{SEVERAL} (1) Doubled. (2) Added one."
    assert KEY.check("x", 3, "Again.").message == "Tripled."
    assert KEY.check("x", 7, "Again.").message == "Again."
    assert KEY.check("x", 1.1, "Again.").passed


def test_a_draw_and_its_exercise_give_the_same_verdicts():
    draw = problems.get("boosting_round").draw(3)
    exercise = as_exercise(draw.posed())
    assert exercise.name == "boosting_round"
    for value in (draw.key, None, *(value for value, _ in draw.worked.wrong)):
        assert repr(exercise.check(value)) == repr(draw.check(value))


def test_one_draw_takes_further_mistakes():
    kind = problems.get("vote_error")

    @one_draw(kind, hints=["Count."])
    def our_error():
        return kind.draw(1).numbers

    our_error.wrong(77, "Ours.")
    assert as_exercise(our_error).check(77).message == "Ours."


def test_the_catalogue_gives_the_chapter_and_keeps_the_exercise():
    assert exercises.get("insect_neighbours") is exercises.get("insect_neighbours")
    assert exercises.get("insect_neighbours").chapter == "05_neighbours"
    assert problems.get("boosting_round").chapter == "23_boosting"
