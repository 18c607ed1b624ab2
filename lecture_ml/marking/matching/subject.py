"""Find out which assignment a class has handed in, if it is one."""

from collections import Counter

from lecture_ml.exercises import assignment
from lecture_ml.marking.matching.submissions import Submission
from lecture_ml.marking.notebooks import notebooks_among


def assignment_handed_in(submissions: list[Submission]) -> str | None:
    """Return the commonest assignment, unless more students handed in chapters' exercises."""
    assignments: Counter[str] = Counter()
    with_chapters = 0
    for handed in submissions:
        with handed.opened() as (files, _):
            notebooks = notebooks_among(files, []).values()
        assignments.update({notebook.assignment for notebook in notebooks if notebook.assignment})
        with_chapters += any(notebook.chapter for notebook in notebooks)
    most = max(assignments.values(), default=0)
    if not most or most < with_chapters:
        return None
    name, *others = sorted(name for name in assignments if assignments[name] == most)
    if others or most == with_chapters:
        also = others[0] if others else "chapters' exercises"
        raise ValueError(
            f"As many students handed in {name} as {also}. Say what counts, with --only {name} "
            "or with --chapters."
        )
    if name not in assignment.files():
        raise ValueError(
            f"The notebooks are of the assignment {name!r}, which is not a built-in one. "
            "Name your course's folder with --course."
        )
    return name
