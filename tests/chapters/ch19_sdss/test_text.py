"""Chapter 19 is run once on the simulated sample and once on the survey. Its text must fit both."""

import contextlib
import io
import warnings
from pathlib import Path
from types import SimpleNamespace

import nbformat
import numpy as np
import pytest

from lecture_ml import demos, plots
from lecture_ml.chapters.ch19_sdss import demos as ch19_sdss
from lecture_ml.plots.figures import figure_of
from lecture_ml.plots.sky import LIMITS, PAIRS

CHAPTER = Path(__file__).parents[3] / "book/practice/19_sdss.ipynb"
CELLS = [cell for cell in nbformat.read(CHAPTER, 4).cells if cell.cell_type == "code"]
SIMPLE, LEADERS = ["minimum distance", "naive Bayes", "Fisher"], ["network", "forest", "5-NN"]
QUASAR, STAR, DWARF = range(3)
# Balanced accuracy of scikit-learn 1.9 in five folds of the survey's distinct rows.
REFERENCE = {"minimum distance": 0.830, "5-NN": 0.973, "SVM": 0.956, "tree": 0.955, "forest": 0.972}


def execute(real):
    """Return the chapter's variables, each cell's printed text and each figure's corner notes."""
    variables, printed, figures = {}, [], []
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        warnings.simplefilter("error")
        patch.setattr(plots, "show", lambda axes, *_, **__: figures.append(figure_of(axes)))
        patch.setattr(demos, "show", lambda name: figures.append(getattr(ch19_sdss, name).figure()))
        for cell in CELLS:
            with contextlib.redirect_stdout(io.StringIO()) as output:
                exec(cell.source, variables)
            printed.append(output.getvalue())
    notes = [[text.get_text() for text in figure.texts] for figure in figures]
    return SimpleNamespace(**variables, real=real, printed=printed, figure_notes=notes)


def check_what_is_said_of_the_data(run):
    assert run.printed[0].startswith("REAL DATA" if run.real else "SIMULATED DATA")
    assert ("lecture-ml fetch-sdss" in run.printed[0]) != run.real
    assert ("simulated" in "".join(run.printed).lower()) != run.real
    assert len(run.figure_notes) >= 8
    assert all(("simulated data" in notes) != run.real for notes in run.figure_notes)
    demo = ch19_sdss.classifier_and_colours
    assert ("real" if run.real else "simulated") in demo.stage().set(demo.start)


def check_the_clusters(run):
    assert run.ks[np.argmax(run.silhouettes)] == 2 and np.all(np.diff(run.bics) < 0)
    assert max(run.bics) < 0
    assert np.bincount(run.clusters[2][run.catalogue == "star"]).min() > 1500
    slices = run.clusters[3]
    assert np.bincount(slices[run.catalogue == "star"]).min() > 1500
    assert np.bincount(slices[run.catalogue == "quasar"]).max() > 0.9 * np.sum(
        run.catalogue == "quasar"
    )
    found = run.dense
    band = found == np.bincount(found[found >= 0]).argmax()
    assert band[run.catalogue == "star"].mean() > 0.95
    assert np.mean(run.catalogue[(found >= 0) & ~band] == "quasar") > 0.9
    assert 200 < np.sum(found == -1) < 1000
    assert np.mean(found[run.catalogue == "white dwarf"] == -1) > 0.5


def check_the_flaws_and_the_leak(run):
    assert run.repeat.sum() == 373 and run.repeat[run.labelled.y == "white dwarf"].sum() == 371
    assert run.labelled.y[run.all_zero].tolist() == ["quasar"] * 3
    assert (len(run.clean.X), len(run.train.X)) == (8626, 6900)
    assert len(np.unique(run.sky.X, axis=0)) == 12884
    assert 0 < np.mean(run.accuracy["as supplied"]) - np.mean(run.accuracy["cleaned"]) < 0.005
    leaky, honest = np.array(list(run.dwarf_recall.values()))
    assert leaky.min() > honest.max() and leaky.mean() - honest.mean() > 0.01


def check_the_contest(run):
    quasar, _, dwarf = (np.median(run.train.X[run.train.y == c], axis=0) for c in run.classes)
    assert abs(quasar[0] - dwarf[0]) < 0.1 and np.all(dwarf[1:] < quasar[1:] - 0.2)
    assert round(np.mean(run.train.y == "star"), 2) == 0.58
    means = {name: folds.mean() for name, folds in run.scores.items()}
    ranked = sorted(means, key=means.get)
    assert ranked[:3] == SIMPLE and set(ranked[-3:]) == set(LEADERS)
    flexible = [means[name] for name in ranked[3:]]
    assert min(flexible) > max(0.94, means["Fisher"] + 0.03) and np.ptp(flexible) < 0.03
    assert np.ptp(flexible[-3:]) < 0.01
    assert len(set(np.argmax([run.scores[name] for name in LEADERS], axis=0))) > 1


def check_the_demo(run):
    fitted, (bluest, _, reddest) = ch19_sdss._fitted(run.real), ch19_sdss._PAIRS
    score = {key: value for key, (_, value) in fitted.items()}
    between = np.ptp([score[name, bluest] for name in ("tree", "5-NN", "SVM")])
    assert all(score[name, bluest] - score[name, reddest] > between for name in ch19_sdss._MODELS)
    assert all(value < run.scores[name].mean() for (name, _), value in score.items())
    stars = run.train.X[run.train.y == "star", :2]
    blue_end = stars[stars[:, 0] < np.quantile(stars[:, 0], 0.05)]
    assert np.mean(fitted["minimum distance", bluest][0].predict(blue_end) == "quasar") > 0.8


def check_the_test(run):
    recalls = run.counts.diagonal() / run.counts.sum(axis=1)
    assert 0.01 < 1 - run.counts.trace() / run.counts.sum() < 0.03
    assert abs(recalls.mean() - run.scores["5-NN"].mean()) < 0.012
    assert recalls[STAR] > 0.99 and recalls[DWARF] > 0.9
    mistakes = run.counts.sum() - run.counts.trace()
    assert run.counts[STAR, DWARF] + run.counts[DWARF, STAR] < 0.1 * mistakes


def check_the_catalogue(run):
    before, after = (
        np.unique(labels, return_counts=True)[1] for labels in (run.catalogue, run.corrected)
    )
    assert (before / before.sum()).round(2)[:2].tolist() == [0.06, 0.93]
    assert 80 < before[DWARF] < 0.01 * before.sum()
    assert run.taught.round(2).tolist() == [0.23, 0.58, 0.19]
    assert np.all(abs(after / before - 1)[:2] < 0.05) and after[DWARF] < 0.8 * before[DWARF]
    weights = run.votes * run.shares / run.taught
    assert np.mean(weights.T / weights.sum(axis=1), axis=1) == pytest.approx(run.shares)
    assert run.counts[DWARF, DWARF] > 0.9 * run.counts[:, DWARF].sum()
    assert round(run.precision["before"], 1) == (0.8 if run.real else 0.7)
    assert run.precision["after"] > run.precision["before"] + 0.05
    assert run.recall["after"] < run.recall["before"] - 0.03
    assert 24 <= run.strange.sum() <= 60
    low, high = np.transpose([LIMITS[colour] for colour in PAIRS[0]])
    flagged = run.sky.select(*PAIRS[0]).X[run.strange]
    assert np.any((flagged < low) | (flagged > high))


def check_the_reference_results(run):
    """The chapter trains on four fifths of the rows, in other folds: allow half a point."""
    for name, expected in REFERENCE.items():
        assert run.scores[name].mean() == pytest.approx(expected, abs=0.005), name
    assert np.mean(run.accuracy["as supplied"]) == pytest.approx(0.978, abs=0.005)


# One test for each run, so that tests spread over several processes do not repeat it.
@pytest.mark.parametrize("real", [False, True], ids=["simulated", "real"])
def test_the_text_holds(real, request, monkeypatch):
    if real:
        monkeypatch.setenv("LECTURE_ML_DATA", str(request.getfixturevalue("real_sdss")))
    run = execute(real)
    check_what_is_said_of_the_data(run)
    check_the_clusters(run)
    check_the_flaws_and_the_leak(run)
    check_the_contest(run)
    check_the_demo(run)
    check_the_test(run)
    check_the_catalogue(run)
    if real:
        check_the_reference_results(run)


def test_only_simulated_outputs_are_stored():
    assert CELLS[0].outputs[0].text.startswith("SIMULATED DATA")
