"""The algorithms, tables and checker must run in a browser, where there is only NumPy."""

import subprocess
import sys

SCRIPT = """
import sys
before = set(sys.modules)
import lecture_ml, lecture_ml.association, lecture_ml.metrics, lecture_ml.model_selection
import lecture_ml.neural.digits
from lecture_ml import datasets, exercises
datasets.load_iris(), datasets.load_digits(), datasets.load_groceries(), exercises.all_exercises()
files = {name: getattr(sys.modules[name], "__file__", None) for name in set(sys.modules) - before}
print(*sorted({n.split(".")[0] for n, file in files.items() if "site-packages" in (file or "")}))
"""


def test_nothing_but_numpy_is_imported():
    run = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, check=True)
    assert set(run.stdout.split()) - {"lecture_ml"} == {"numpy"}
