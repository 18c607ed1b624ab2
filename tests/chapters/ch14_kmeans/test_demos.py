"""What chapter 14 says of its demos."""

import re

import numpy as np
from sklearn.metrics import silhouette_samples

from lecture_ml import KMeans, StandardScaler, plots
from lecture_ml.answers.compare import same_partition
from lecture_ml.chapters.ch14_kmeans.demos import _clouds, _online_moves, _repainted, _run
from lecture_ml.datasets import load_insects, load_old_faithful
from lecture_ml.metrics import silhouette_score, ssb
from lecture_ml.plots.partitions import silhouette_lines
from tests.demos.captions import caption_of


def numbers(caption):
    return [float(n) for n in re.findall(r"\d+\.\d+", caption.replace(",", ""))]


def test_online_centres_grow_steadier_and_two_insects_cross_over():
    update = caption_of("kmeans_online")
    assert "member 1, and their centre moves by 5.1" in update(update=1)
    assert "member 7, and their centre moves by 0.6" in update(update=7)
    assert "Insect 9 joins the squares" in update(update=4)
    assert "Insect 7 changes" in update(update=11)
    assert re.match("Insect 9 changes.*No insect changes after this", update(update=12))
    assert same_partition(_online_moves()[-1].labels, load_insects().y)


def test_only_the_corner_start_finds_the_clouds_and_its_empty_centres_are_why():
    step = caption_of("kmeans_step_by_step")
    assert "The 2 with no cluster" in step(start="all in one corner", step=2)
    assigned, moved, *_ = _run("all in one corner")
    assert sorted(_clouds().y[assigned.labels != moved.labels]) == [2, 3]  # the clouds on the right
    assert same_partition(_run("all in one corner")[-1].labels, _clouds().y)
    for start, sse in {"three on the left": 476, "three on the right": 398}.items():
        assert "no cluster" not in step(start=start, step=2)
        assert re.match(f"Finished.*SSE = {sse}", step(start=start, step=9))


def test_there_are_elbows_and_silhouette_peaks_at_two_and_four():
    clusters = caption_of("kmeans_how_many")
    sse, _, total, silhouette = np.transpose([numbers(clusters(k=k)) for k in range(2, 6)])
    assert np.ptp(total) == 0
    falls = -np.diff([total[0], *sse])
    assert falls[0] > 5 * falls[1] and falls[2] > 5 * falls[3]
    two, three, four, five = silhouette
    assert two > four > three > five and two - four < 0.03


def test_two_colours_are_browns_and_no_palette_has_blue_or_green():
    red, green, blue = _repainted()[2][0].T.astype(int)
    assert np.all((red > green + 40) & (green > blue))
    for palette, _, _ in _repainted().values():
        assert np.all(palette[:, 0].astype(int) + 5 >= palette.max(axis=1))


def test_five_touching_cells_have_more_ssb_than_two_clear_clusters():
    Z = StandardScaler().fit_transform(load_old_faithful().X)
    two, five = (KMeans(k, n_init=10, random_state=0).fit_predict(Z) for k in (2, 5))
    assert ssb(Z, five) > ssb(Z, two) and silhouette_score(Z, five) < silhouette_score(Z, two)


def test_the_silhouette_in_the_picture_is_scikit_learns():
    own, other = np.array([[0.0, 1], [1, 0]]), np.array([[4.0, 0], [5, 2]])
    ax = plots.panels()
    silhouette_lines(ax, (0, 0), own, other)
    expected = silhouette_samples([(0, 0), *own, *other], [0, 0, 0, 1, 1])[0]
    assert ax.get_title().endswith(f"s = {expected:.2f}")
