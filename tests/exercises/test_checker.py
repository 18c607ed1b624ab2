"""What the checker says to answers that no exercise foresees."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from lecture_ml import exercises
from lecture_ml.answers.compare import same, same_partition
from lecture_ml.answers.diagnoses import of_value
from lecture_ml.exercises import State, check_source

RIGHT = "np.sqrt(((X - q) ** 2).sum(axis=1))"


def distances(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    return check_source("distances_to", f"import numpy as np\ndef distances_to(X, q):\n{body}")


@pytest.mark.parametrize(
    "line",
    [
        "return [sum((a - b) ** 2 for a, b in zip(x, q)) ** 0.5 for x in X]",
        f"return tuple({RIGHT}.round(3))",
        f"print('working'); return {RIGHT}.astype('float32')",
    ],
)
def test_any_valid_function_passes(line):
    assert distances(line).passed


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (f"print({RIGHT})", "`return` in place of `print`"),
        ("pass", "returns nothing"),
        ("X -= q", "changes its input and returns nothing"),
        (f"return {RIGHT}[:, None]", "shape (2,), but yours is an array of shape (2, 1)"),
        (f"return {RIGHT} * np.nan", "NaN"),
        (f"return ({RIGHT} + 1) / 0", "infinity"),
        (f"return -{RIGHT}", "sign"),
        (f"return np.sort({RIGHT})", "wrong order"),
        (f"return {RIGHT}.round(2)", "not near enough"),
        (f"return {RIGHT}.sum()", "no `axis`"),
        (f"return np.max(0, {RIGHT})", "`np.maximum`"),
        (f"return [str(x) for x in {RIGHT}]", "Quotes make text"),
        ("return [5, 1, 0]", "same answer whatever"),
        (f"return str({RIGHT})", "yours is text"),
        ("return X[99]", "index"),
        ("return X - np.ones(17)", "shapes"),
        ("raise SystemExit", "close Python"),
        ("return distances_to(X, q)", "calls itself"),
        ("return (", "cannot read"),
        ("return [round(sum((x - q) ** 2)) for x in X]", "square root is missing"),
    ],
)
def test_likely_cause(line, words):
    result = distances(line)
    assert result.state is State.NOT_YET_RIGHT and words in result.message, result


def test_the_axis_is_blamed_only_when_the_length_points_to_it():
    table, expected = np.zeros((3, 2)), [0, 0, 0]
    assert "`axis`" in of_value([0, 0], expected, 0, [table])
    assert "`axis`" not in of_value([0] * 4, expected, 0, [table]) + of_value([0, 0], expected, 0)


def test_the_smallest_failing_input_is_shown_with_both_values():
    details = dict(distances(f"return {RIGHT} + (len(X) >= 4)").details)
    assert details["Input"].count("\n") == 4  # four rows of X, then q
    assert np.allclose(eval(details["Your answer"]), np.add(eval(details["Expected"]), 1))


def test_an_array_is_shown_as_an_array_and_can_be_pasted():
    exercise, pasted = exercises.get("distances_to"), {"np": np}
    exec(exercise.task.partition("```text")[2].partition("distances_to(")[0], pasted)
    for name, given in zip("Xq", exercise.example):
        assert type(pasted[name]) is np.ndarray and np.array_equal(pasted[name], given)
    assert dict(distances("return 0").details)["Input"].startswith("X = np.array([[")


def test_an_error_inside_numpy_is_shown_at_the_students_line():
    assert "line 4: return np.stack([X, q])" in str(distances("a = 1", "return np.stack([X, q])"))


def test_changing_the_input_earns_a_note_and_spoils_nothing():
    task = exercises.get("distances_to").task
    result = distances("X -= q", "return np.sqrt((X**2).sum(axis=1))")
    assert result.passed and "changes the input" in result.message
    assert exercises.get("distances_to").task == task


def test_another_tie_break_passes():
    def last_of_the_tied(distances, y, k):
        voters = list(y[np.argsort(distances)[:k]])
        return max(sorted(voters, reverse=True), key=voters.count)

    exercise = exercises.get("neighbours_vote")
    assert any(last_of_the_tied(*a) != exercise.reference(*a) for a in exercise.inputs(0))
    assert exercise.check(last_of_the_tied).passed


def test_student_text_stays_text_and_short():
    result = distances("print('<img src=x>' * 9999)", "raise ValueError('<script>')")
    html = result._repr_html_()
    assert "<img" not in html and "<script" not in html and "&lt;script&gt;" in html
    assert len(str(result)) < 2000


def test_a_wrong_value_does_not_reveal_the_key():
    assert "0.16" not in str(exercises.get("twelve_row_error").check(0.4))


def test_a_missing_name_is_not_attempted_and_a_misspelt_one_is_explained():
    assert exercises.check("distances_to").state is State.NOT_ATTEMPTED
    with pytest.raises(ValueError, match="no exercise called 'distance_to'"):
        exercises.check("distance_to")


def test_hints_come_one_at_a_time():
    shown = sorted(exercises.hint("distances_to") for _ in range(3))
    assert [text.partition(": ")[2] for text in shown] == exercises.get("distances_to").hints


@pytest.mark.parametrize(
    ("got", "expected", "alike"),
    [
        (pd.Series([1, 2]), np.array([1.0, 2.0]), True),
        (np.array([19 + 0j, 4 + 0j]), [19, 4], True),
        (19 + 1j, 19, False),
        (0.17, 0.16, True),
        (0.171, 0.16, False),
        (np.nan, np.nan, False),
        ("1", 1, False),
        ([("b", "a")], {frozenset("ab")}, True),
        ({("a",): 0.5}, {frozenset("a"): 0.501}, True),
        ([1, 1], {1, 2}, False),
        ({1, 2}, [1, 2], False),
    ],
)
def test_same(got, expected, alike):
    assert same(got, expected, 0.01) is alike


def test_clusters_may_be_renamed_but_not_merged_or_split():
    assert same_partition(np.array([5, 5, 2]), [0, 0, 1])
    assert not any(same_partition(got, [0, 0, 1]) for got in ([0, 0, 0], [0, 1, 2], [0, 0]))


def test_every_exercise_loads_with_numpy_alone():
    code = (
        "import sys; before = set(sys.modules)\n"
        "from lecture_ml import exercises; exercises.all_exercises()\n"
        "assert exercises.check_source('digits_k', 'digits_k = 3').passed\n"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "numpy" in loaded
    assert not loaded & {"matplotlib", "pandas", "IPython", "jupyterquiz", "sklearn", "scipy"}
