"""The verdict on a cell that has run: on its answer, and on what else it did."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lecture_ml.answers import diagnoses
from lecture_ml.answers.result import Result, State
from lecture_ml.answers.running import Outcome
from lecture_ml.checking import slips
from lecture_ml.exercises.exercise import Exercise

HARMLESS = "Your cell went on to an error, which does not affect the answer."


def verdict(
    exercise: Exercise, namespace: Mapping[str, Any], source: str, ran: Outcome, seed: int = 0
) -> Result:
    """Judge the answer that the cell ``source`` left in the namespace."""
    result, evidence = exercise.check_namespace(namespace, seed), dict(ran.evidence())
    state, message = result.state, result.message
    cause = "" if ran.error is None else diagnoses.of_error(ran.error)
    if state is State.RIGHT:
        message = f"{message} {HARMLESS}".strip() if cause else message
    elif state is State.NOT_ATTEMPTED:
        if cause := cause or slips.unnamed(source, exercise.name):
            state, message = State.NOT_YET_RIGHT, cause
    else:
        if "Error" not in dict(result.details):
            message = slips.in_code(source) or message
        if cause not in (message, "", diagnoses.SOME_ERROR):
            message = f"{message} Your cell also stopped early. {cause}"
    labels = {"Printed": "Your cell printed", "Error": "Error"}
    if "Error" in dict(result.details):
        labels["Error"] = "Error in the cell"
    details = (*result.details, *((labels[key], text) for key, text in evidence.items()))
    return replace(result, state=state, message=message, details=details)
