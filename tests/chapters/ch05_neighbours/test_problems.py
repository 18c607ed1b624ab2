import numpy as np
import pytest
from sklearn.metrics import zero_one_loss
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors

from lecture_ml import problems
from tests.problems.draws import draws, parts_of


def test_nearest_three():
    for key, n in draws("nearest_three"):
        _, rows = (
            NearestNeighbors(n_neighbors=3).fit([*n["insects"].values()]).kneighbors([n["query"]])
        )
        assert key == (rows[0] + 1).tolist()


def test_votes_from_a_plot():
    for key, n in draws("votes_from_a_plot"):
        X, y = n["katydids"] + n["grasshoppers"], np.arange(12) < len(n["katydids"])
        models = [KNeighborsClassifier(k).fit(X, y) for k in (1, 3, 5)]
        votes = [m.n_neighbors * m.predict_proba([n["query"]])[0, 1] for m in models]
        assert key == pytest.approx(votes)


def test_vote_error():
    for key, n in draws("vote_error"):
        voters, truth = zip(*n["rows"])
        assert key == pytest.approx(zero_one_loss(truth, np.median(voters, axis=1)))


def test_a_list_of_the_wrong_length_is_named_in_plain_words():
    assert "a list of 3 numbers, but yours is a single" in str(
        problems.get("nearest_three").draw(0).check(2)
    )


def test_choice_of_k():
    for draw, (k, fault), why, n in parts_of("choice_of_k"):
        plot = draw.worked.setting[1]
        validation, training = (np.array(plot.lines[name])[:, 1] for name in plot.lines)
        assert (
            k == int(plot.x.names[validation.argmin()]) and sum(validation == min(validation)) == 1
        )
        assert training[0] == 0 and all(np.diff(training) >= 0) and all(training < validation)
        gap = (validation - training)[n["used"]]
        assert (fault == 1) == (gap > 5) == (n["ks"][n["used"]] < k) == ("one unusual" in why)
