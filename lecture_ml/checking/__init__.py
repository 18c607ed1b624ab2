"""Run a student's cells and judge them: for the page, for Jupyter and for the marker.

Begin with ``judge.py``, which holds the rule. A ``Host`` is the place where the cells run, a
``Run`` is one set of variables, and ``verdict.py`` puts a result into words. An exercise is known
here only by what ``verdict.Checkable`` asks of it, so nothing here imports the exercises.
"""
