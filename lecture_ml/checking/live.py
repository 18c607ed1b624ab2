"""Check an answer in a running notebook, where the variables are the student's own.

Nothing is run again. IPython's list of inputs, ``In``, and its last error tell what went wrong.
"""

import linecache
import re
import sys
import traceback
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lecture_ml.answers.result import Result, ResultWithHelp, State
from lecture_ml.answers.running import Outcome
from lecture_ml.checking import rebound, slips
from lecture_ml.checking.cells import Cell, code_alone, syntax_error
from lecture_ml.checking.verdict import verdict
from lecture_ml.exercises.exercise import Exercise
from lecture_ml.material.settings import is_withheld

EARLIER = "This is the answer from before your last edit, which Python could not read."
WITHHELD = "Your lecturer is withholding this chapter's worked solutions."


def check_in_notebook(exercise: Exercise, namespace: Mapping[str, Any]) -> Result:
    """Judge the answer that the variables hold. Unless it is right, offer the hints."""
    history = namespace.get("In")
    inputs = [text for text in history if isinstance(text, str)] if type(history) is list else []
    source = _attempt(exercise.name, inputs, namespace)
    result = verdict(exercise, namespace, source, Outcome())
    if result.passed:
        notes = [EARLIER] * bool(syntax_error(source))
        notes += [slips.INPUT] * bool(re.search(r"(?<![\w.])input\(", code_alone(source)))
        return replace(result, message=" ".join([result.message, *notes]).strip())
    unset = namespace.get(exercise.name, ...) is ...
    error = syntax_error(source) or _last_error(source)
    # The same text may since have run without error. A function's own errors are in the result.
    current = unset or inputs.count(source) == 1 or (error and rebound.in_error(error))
    if isinstance(error, SyntaxError) or (
        error and current and not callable(namespace.get(exercise.name))
    ):
        result = verdict(exercise, {}, source, Outcome(error=error))
    elif unset and result.state is State.NOT_ATTEMPTED:
        advice = rebound.in_namespace(namespace)
        result = replace(result, message=f"{result.message} {advice}".strip())
    solution = WITHHELD if is_withheld(exercise.chapter) else exercise.solution()
    return ResultWithHelp(**vars(result), hints=tuple(exercise.hints), solution=solution)


def _attempt(name: str, inputs: list[str], namespace: Mapping[str, Any]) -> str:
    """Return the text of the cell that is most likely the student's attempt."""
    earlier = [text for text in inputs if not re.fullmatch(r"\s*exercises\.\w+\(.*\)\s*", text)]
    if earlier and namespace.get(name, ...) is ...:
        bare = set(re.findall(r"[A-Za-z_]\w*", code_alone(earlier[-1]))) <= {"print", name}
        if bare and slips.unnamed(earlier[-1], name):
            return earlier[-1]
    return next((text for text in reversed(earlier) if Cell(text).answers(name)), "")


def _last_error(source: str) -> BaseException | None:
    """Return the last error that the notebook showed, if it came from this cell."""
    error = getattr(sys, "last_value", None)
    for frame, _ in traceback.walk_tb(getattr(error, "__traceback__", None)):
        if frame.f_globals.get("__name__") == "__main__":
            text = "".join(linecache.getlines(frame.f_code.co_filename))
            return error if source and text.strip() == source.strip() else None
    return None
