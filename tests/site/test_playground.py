"""Each of the playground's "Things to try", done by ten unsteady hands, shows what it says."""

import numpy as np
import pytest

from lecture_ml.site.browser.starts import starts
from lecture_ml.site.browser.worker.models import MODELS
from lecture_ml.site.browser.worker.playground import cells, run

STARTS = {start["title"]: start["points"] for start in starts()}
INSECTS, MOONS = STARTS["Insects"], STARTS["Two moons (simulated)"]
SIZE = 50
GRID = cells(SIZE)
each_hand = pytest.mark.parametrize("seed", range(10))


def fit(name, points, **chosen):
    settings = {setting.argument: setting.first for setting in MODELS[name].settings} | chosen
    return run(name, settings, points, list("ABCD"), SIZE)


def placed(positions, number, seed, slip=0.08):
    slips = np.random.default_rng([seed, number]).uniform(-slip, slip, np.shape(positions))
    return [[x, y, number] for x, y in positions + slips]


@each_hand
def test_1_a_stray_point_has_an_island_until_three_vote(seed):
    points = INSECTS + placed([(1.9, 3.7)], 1, seed)
    there = np.hypot(*(GRID - points[-1][:2]).T).argmin()
    colours = [fit("KNeighborsClassifier", points, n_neighbors=k)["regions"][there] for k in "123"]
    assert colours == [1, 1, 0]


def test_2_no_line_gets_all_eight_but_a_curve_does():
    pigeons = STARTS["Pigeon problem 2"]
    for name in ("FisherDiscriminant", "Perceptron", "SVC"):
        assert "8 of the 8" not in fit(name, pigeons)["caption"]
    assert "8 of the 8" not in fit("SVC", pigeons, kernel="poly")["caption"]
    assert "8 of the 8" in fit("SVC", pigeons, kernel="poly", C="100")["caption"]


@pytest.mark.parametrize("i", range(len(INSECTS)))
def test_3_only_ringed_points_matter_to_the_machine_but_all_to_the_means(i):
    x, y, number = INSECTS[i]
    away = 0.8 if number else -0.5
    dragged = [*INSECTS[:i], [x + away, y + away, number], *INSECTS[i + 1 :]]
    before, after = fit("SVC", INSECTS), fit("SVC", dragged)
    assert (before["regions"] != after["regions"]) == (i in before["ringed"])
    before, after = (fit("MinimumDistanceClassifier", points) for points in (INSECTS, dragged))
    assert before["regions"] != after["regions"]


@each_hand
def test_4_trees_and_forests_miss_the_diagonal_that_a_line_finds(seed):
    along = np.linspace(1, 9, 8)
    above = np.column_stack([along - 0.4, along + 0.4])
    points = STARTS["Pigeon problem 1"] + placed(above, 0, seed) + placed(above[:, ::-1], 1, seed)

    def wrong(name):
        regions = np.array(fit(name, points)["regions"])
        return np.mean((regions != (GRID[:, 0] > GRID[:, 1]))[np.ptp(GRID, axis=1) > 0.1])

    assert min(wrong("DecisionTreeClassifier"), wrong("RandomForestClassifier")) > 3 * wrong("SVC")


@each_hand
def test_5_a_bridge_breaks_single_linkage_but_not_dbscan_with_large_cores(seed):
    def finds_moons(name, points, **chosen):
        pairs = zip(fit(name, points, **chosen)["clusters"], (moon for _, _, moon in MOONS))
        return set(pairs) in ({(0, 0), (1, 1)}, {(0, 1), (1, 0)})

    bridged = MOONS + placed(np.linspace((1.55, 4.85), (3.6, 4.95), 9)[1:-1], 0, seed, slip=0.15)
    assert not finds_moons("KMeans", MOONS, random_state=str(seed))
    assert finds_moons("AgglomerativeClustering", MOONS, linkage="single")
    assert finds_moons("DBSCAN", MOONS, eps="0.8", min_samples="9")
    assert not finds_moons("AgglomerativeClustering", bridged, linkage="single")
    assert finds_moons("DBSCAN", bridged, eps="0.8", min_samples="9")
    assert not finds_moons("DBSCAN", bridged, eps="0.8", min_samples="3")


def test_6_the_sharpest_bandwidth_flatters_the_points_most():
    eruptions = STARTS["Old Faithful (no classes)"]
    widths = MODELS["KernelDensity"].settings[0].options
    captions = [fit("KernelDensity", eruptions, bandwidth=h)["caption"] for h in widths]
    scores = [float(caption.split()[-1].rstrip(".")) for caption in captions]
    assert scores == sorted(set(scores), reverse=True)


@pytest.mark.parametrize("name", [name for name in MODELS if MODELS[name].kind == "classes"])
def test_a_class_of_one_point_is_seen_or_spoken_of(name):
    picture = fit(name, [*INSECTS, [4.03, 4.07, 2]])
    if "refusal" not in picture:
        beyond_the_marker = np.hypot(*(GRID - (4.03, 4.07)).T) > 0.35
        seen = 2 in np.array(picture["regions"])[beyond_the_marker]
        assert seen != ("Class C wins" in picture["caption"])
