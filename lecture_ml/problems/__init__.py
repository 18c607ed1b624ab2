"""Problems for pencil and paper, with fresh numbers for every seed.

>>> from lecture_ml import problems
>>> draw = problems.get("nearest_three").draw(7)
>>> draw.check(draw.key).passed
True
"""

from lecture_ml.problems.catalogue import all_problems, get
from lecture_ml.problems.notebook import practise
from lecture_ml.problems.problem import Draw, Problem

__all__ = ["Draw", "Problem", "all_problems", "get", "practise"]
