"""A student who is stuck may take the result of an assignment's part. That is not an answer."""

import ast

from lecture_ml.answers.result import Cause, Result, State
from lecture_ml.checking.cells import parsed

TAKEN = (
    "You have taken this part's result, so it earns no marks. The later parts can use it, and they "
    "still earn theirs. To earn these marks too, delete the line with `exercises.take`, and write "
    "your own answer."
)


def takes(source: str, name: str) -> bool:
    """Whether a cell asks for the result of the part with this name.

    >>> takes('folds = exercises.take("folds")', "folds"), takes('# take("folds")', "folds")
    (True, False)
    """
    for node in ast.walk(parsed(source)) if "take" in source else ():
        match node:
            case ast.Call(func=ast.Attribute(attr="take") | ast.Name(id="take")):
                given = [*node.args, *(keyword.value for keyword in node.keywords)]
                if any(isinstance(value, ast.Constant) and value.value == name for value in given):
                    return True
    return False


def taken(name: str) -> Result:
    """Return the verdict on a part whose result was taken."""
    return Result(name, State.NOT_ATTEMPTED, TAKEN, cause=Cause.TAKEN)
