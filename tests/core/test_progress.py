import numpy as np
import pytest

from lecture_ml import DBSCAN, AgglomerativeClustering, KernelDensity, KMeans, KNeighborsClassifier
from lecture_ml.core import progress
from lecture_ml.metrics import silhouette_score

X, y = np.random.default_rng(0).normal(size=(1100, 2)), np.arange(1100) % 2


@pytest.fixture
def bars(monkeypatch):
    made = []
    monkeypatch.setattr("tqdm.tqdm", lambda items, **options: made.append(options) or items)
    return made


def test_quick_work_makes_no_bar(bars, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 1e9)
    assert list(progress.progress(range(5), "Counting")) == [0, 1, 2, 3, 4] and not bars


def test_a_late_bar_takes_up_the_count_and_loses_nothing(bars, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    assert list(progress.progress(range(5), "Counting")) == [0, 1, 2, 3, 4]
    assert [(bar["initial"], bar["total"]) for bar in bars] == [(1, 5)]


def test_in_a_notebook_bars_leave_nothing_behind():
    import nbformat
    from nbclient import NotebookClient

    code = """
import os; del os.environ["TQDM_DISABLE"]
from lecture_ml.core import progress
progress.PATIENCE = 0
for _ in progress.progress(range(3), "Starts"):
    for step in progress.progress(range(9), "Steps"):
        if step == 2:
            break
"""
    notebook, shown = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)]), []

    class Watching(NotebookClient):
        def process_message(self, message, *place):
            shown.append(message["content"].get("data", {}).get("text/html", ""))
            return super().process_message(message, *place)

    Watching(notebook).execute()
    assert any("Starts" in line and "1/3" in line for line in shown)
    assert [output.get("data") for output in notebook.cells[0].outputs] == [{"text/html": ""}] * 4


@pytest.mark.parametrize(
    "work",
    [
        lambda: silhouette_score(X, y),
        lambda: KernelDensity().fit(X).score(X),
        lambda: KernelDensity(kernel="tophat").fit(X).score(X),
        lambda: KernelDensity(kernel="exponential").fit(X).score(X),
        lambda: KNeighborsClassifier(200).fit(X, y).predict(X),
        lambda: KMeans(3).fit(X),
        lambda: DBSCAN().fit(X),
        lambda: AgglomerativeClustering().fit(X),
    ],
)
def test_work_that_can_be_long_has_a_bar(work, bars, monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", 0)
    work()
    assert bars
