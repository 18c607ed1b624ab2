import inspect
import sys
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup

import lecture_ml
from lecture_ml import KMeans, KNeighborsClassifier, association, metrics, plots
from lecture_ml.clustering.kmeans import fast, lloyd, plain
from lecture_ml.plots.source import sources

MODELS = [cls for cls in vars(lecture_ml).values() if inspect.isclass(cls) and hasattr(cls, "fit")]


def test_the_plain_algorithm_is_shown_and_the_rest_opens_under_it(monkeypatch):
    shown = []
    monkeypatch.setattr("IPython.display.display", lambda data, raw: shown.append(data))
    plots.show_source(KMeans)
    box = BeautifulSoup(shown[0]["text/html"], "html.parser").details
    assert box.find("pre", recursive=False).text == inspect.getsource(plain)
    rest = {link.code.text.split("/")[-1]: link.pre.text for link in box.find_all("details")}
    assert list(rest)[:2] == ["lloyd.py", "model.py"] and "plain.py" not in rest
    assert rest["lloyd.py"] == inspect.getsource(lloyd)
    assert "fit runs the same loop" in box.div.text and box.div.code.text == "fit"
    assert rest["fast.py"] == inspect.getsource(fast)


@pytest.mark.parametrize(
    ("thing", "lines"),
    [
        (KNeighborsClassifier, ["def distance(", "def classify("]),
        (KMeans(3), ["def k_means("]),
        (association.frequent_itemsets, ["def apriori("]),
        (metrics.roc_curve, ["def roc_curve("]),
    ],
)
def test_what_counts_as_plain(thing, lines):
    code = "".join(sources(thing)[0].values())
    assert all(line in code for line in lines)


@pytest.mark.parametrize("cls", MODELS)
def test_no_model_shows_its_tuned_twin_first(cls):
    shown, _ = sources(cls)
    assert shown and not any("fast" in name for name in shown)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("cls", MODELS)
def test_the_caption_names_code_that_really_runs(cls):
    X, y = np.random.default_rng(0).uniform(size=(20, 2)), np.arange(20) % 2
    if issubclass(cls, lecture_ml.CountVectorizer):
        X = ["green tea", "black tea"] * 10
    model = cls(lecture_ml.Perceptron()) if cls is lecture_ml.OneVsRestClassifier else cls()
    ran = set()
    sys.setprofile(lambda frame, *_: ran.add(Path(frame.f_code.co_filename)))
    try:
        model.fit(X, y)
        for method in {"predict", "score_samples"}.intersection(dir(model)):
            getattr(model, method)(X)
    finally:
        sys.setprofile(None)
    if hasattr(cls, "_what_runs"):
        assert Path(cls._what_runs[0].__file__) in ran
    else:
        assert {Path(lecture_ml.__file__).parents[1] / name for name in sources(cls)[0]} <= ran


def test_a_name_in_quotes_is_explained():
    with pytest.raises(TypeError, match="such as KMeans, not 'KMeans'"):
        plots.show_source("KMeans")
