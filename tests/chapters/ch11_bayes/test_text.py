"""What chapter 11 says or draws, beyond the numbers that its cells print."""

import pytest

import lecture_ml as ml
from lecture_ml import datasets
from lecture_ml.model_selection import StratifiedKFold, cross_val_score

ten_seeds = pytest.mark.parametrize("seed", range(10))


@ten_seeds
def test_the_two_models_that_can_tilt_do_best_on_the_bills(seed):
    bills = datasets.load_penguins().select("bill length", "bill depth")
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    nearest, naive, lda, qda = (
        cross_val_score(model(), bills.X, bills.y, cv=folds).mean()
        for model in (
            ml.MinimumDistanceClassifier,
            ml.GaussianNB,
            ml.FisherDiscriminant,
            ml.GaussianMixtureClassifier,
        )
    )
    assert nearest < naive < min(lda, qda) and abs(lda - qda) < 0.01
