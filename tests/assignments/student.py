"""Work through an assignment as a student would."""

from copy import deepcopy
from functools import cache

import pytest

from lecture_ml import exercises
from lecture_ml.checking.host import SET_UP
from lecture_ml.exercises.assignment import get_assignment


def code_parts(assignment):
    return [part for part in get_assignment(assignment).parts if part.is_checked]


@cache
def solved(assignment):
    """The variables after the worked solutions have run from top to bottom. Do not change them."""
    variables = {}
    exec(SET_UP, variables)
    for part in code_parts(assignment):
        exec(part.solution(), variables)
    return variables


def verdict_on(name, source):
    """Answer one part with this code, in a notebook where the other parts have worked answers."""
    part = exercises.get(name)
    variables = dict(solved(part.assignment))
    variables |= {earlier.name: deepcopy(variables[earlier.name]) for earlier in part.builds_on}
    del variables[name]
    exec(source, variables)
    return part.check_namespace(variables)


def each(answers):
    """Turn ``{name: [answer, ...]}`` into pytest's parameters."""
    return [
        pytest.param(name, answer, id=f"{name}-{number}")
        for name, listed in answers.items()
        for number, answer in enumerate(listed, start=1)
    ]


def assert_the_worked_solutions_pass(assignment):
    for part in code_parts(assignment):
        result = part.check_namespace(solved(assignment))
        assert result.passed, result


def assert_the_declared_mistakes_are_named(assignment):
    for part in code_parts(assignment):
        for diagnosis, function in part.mistakes:
            result = part.check(part.answer_from(function))
            assert not result.passed and diagnosis in result.message, (diagnosis, result)
