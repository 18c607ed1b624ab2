"""The page's way of running cells, with the libraries that Pyodide's distribution has.

That distribution cannot be part of a test, so these are the same versions, built for this machine.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lecture_ml.site.browser.cells import listed

ROOT = Path(__file__).parents[2]
# From the lock file of Pyodide 314.0.8. It has no openpyxl, and the page loads no IPython or tqdm.
LOCKED = "numpy==2.4.6 matplotlib==3.10.8 pillow==12.2.0 pandas==3.0.2 scikit-learn==1.8.0"
SCRIPT = """
import json, sys
sys.modules.update(dict.fromkeys(["IPython", "ipywidgets", "openpyxl", "tqdm"]))
import matplotlib
from lecture_ml.site.browser.worker.session import Session

assert matplotlib.__version__ == "3.10.8"
sources, session = json.load(sys.stdin), Session()
for number, source in enumerate(sources):
    shown = session.run(sources, number)[number]
    assert not shown.error and not shown.lacks, (source, shown.error, shown.lacks)
    assert len(shown.figures) == source.count("plots.show("), source
"""


@pytest.fixture(scope="module")
def libraries(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locked")
    install = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-compile",
        "--target",
        folder,
    ]
    subprocess.run([*install, *LOCKED.split()], check=True)
    return folder


def test_every_cell_runs_and_every_figure_is_drawn(libraries):
    for name in ("foundations/02_features", "practice/20_own_data", "appendices/tables"):
        cells = listed(json.loads((ROOT / f"book/{name}.ipynb").read_bytes()))
        done = subprocess.run(
            [sys.executable, "-c", SCRIPT],
            input=json.dumps([cell["source"] for cell in cells]),
            env=os.environ | {"PYTHONPATH": str(libraries), "MPLBACKEND": "agg"},
            cwd=libraries,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
