"""The verdict on a cell that has run: on its answer, and on what else it did."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

from lecture_ml.answers import diagnoses, slips
from lecture_ml.answers.result import Cause, Result, State
from lecture_ml.answers.running import Outcome
from lecture_ml.checking import naming

HARMLESS = "Your cell went on to an error, which does not affect the answer."


class Checkable(Protocol):
    """All that the judge knows of an exercise."""

    @property
    def name(self) -> str:
        """The name of the variable or function that holds the answer."""

    def check_namespace(self, namespace: Mapping[str, Any], seed: int = 0) -> Result:
        """Judge the answer that is among these variables."""


def verdict(
    exercise: Checkable, namespace: Mapping[str, Any], source: str, ran: Outcome, seed: int = 0
) -> Result:
    """Judge the answer that the cell ``source`` left in the namespace."""
    result = exercise.check_namespace(namespace, seed)
    error_label = "Error in the cell" if result.cause.is_error else "Error"
    details = (*result.details, *ran.evidence(error_label, "Your cell printed"))
    if result.state is State.NOT_ATTEMPTED:
        result = _why_there_is_no_answer(result, source, ran.error)
    elif result.state is State.NOT_YET_RIGHT:
        result = _why_it_is_wrong(result, source, ran.error)
    elif ran.error is not None:
        result = result.with_note(HARMLESS)
    return replace(result, details=details)


def _why_there_is_no_answer(result: Result, source: str, error: BaseException | None) -> Result:
    """The student may have tried, and been stopped by an error or by a slip in the name."""
    name = result.name
    slip = naming.without_equals(source, name)
    if error is not None and not slip:
        message, cause = diagnoses.of_error(error), Cause.of(error)
        return Result(name, State.NOT_YET_RIGHT, message, cause=cause)
    if slip := slip or naming.misnamed(source, name) or naming.unnamed(source, name):
        return Result(name, State.NOT_YET_RIGHT, slip, cause=Cause.SLIP)
    return result


def _why_it_is_wrong(result: Result, source: str, error: BaseException | None) -> Result:
    """Add what the cell's text and its error can tell to what the answer's value has told."""
    if not result.cause.is_error and (slip := slips.in_code(source)):
        result = replace(result, message=slip, cause=Cause.SLIP)
    if error is None:
        return result
    if Cause.of(error) is Cause.MISSING_NAME:  # with that name, the cell might have put it right
        result = replace(result, cause=Cause.MISSING_NAME)
    why = diagnoses.of_error(error)
    if why in (result.message, diagnoses.SOME_ERROR):  # there is nothing new to say
        return result
    return result.with_note(f"Your cell also stopped early. {why}")
