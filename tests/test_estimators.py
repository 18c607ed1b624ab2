"""What every model in ``lecture_ml`` must do, whatever its algorithm."""

import pickle
import warnings

import numpy as np
import pandas as pd
import pytest
import sklearn.base
import sklearn.model_selection
import sklearn.pipeline
import sklearn.preprocessing
from sklearn.utils.estimator_checks import check_clustering, parametrize_with_checks

import lecture_ml
from lecture_ml import metrics, model_selection
from lecture_ml.core.base import Clusterer, Estimator
from lecture_ml.core.texts import TakesTexts
from lecture_ml.datasets import load_iris
from lecture_ml.preprocessing.imputing import TakesGaps

pytestmark = pytest.mark.filterwarnings(
    "ignore:.*does not inherit from", "ignore::lecture_ml.ConvergenceWarning"
)

# Settings that suit the checks' tiny tables, or keep them quick.
SETTINGS = {
    "RandomForestClassifier": {"n_estimators": 8},
    "RandomForestRegressor": {"n_estimators": 8},
    "GradientBoostingClassifier": {"n_estimators": 8, "learning_rate": 0.5},
    "GradientBoostingRegressor": {"n_estimators": 8, "learning_rate": 0.5},
    "MLPClassifier": {"hidden_layer_sizes": (16,), "max_iter": 60, "learning_rate_init": 0.02},
    "HistogramDensity": {"bins": 3},
    "Lasso": {"alpha": 0.01},
    "KMeans": {"n_clusters": 2},
    "Perceptron": {"max_iter": 20},
}


def build(cls):
    if "estimator" in cls.__dataclass_fields__:
        return cls(lecture_ml.FisherDiscriminant())
    model = cls(**SETTINGS.get(cls.__name__, {}))
    return model.set_params(random_state=0) if "random_state" in model.get_params() else model


EXPORTS = [getattr(lecture_ml, name) for name in lecture_ml.__all__]
MODELS = [cls for cls in EXPORTS if isinstance(cls, type) and issubclass(cls, Estimator)]
CLASSES = [cls for cls in MODELS if not issubclass(cls, TakesTexts)]  # tests/text has the others
METHODS = ("predict", "transform", "score_samples")
X, Y = load_iris().X[::3, 2:], np.unique(load_iris().y[::3], return_inverse=True)[1]


def having(condition):
    chosen = [cls for cls in CLASSES if condition(cls)]
    return pytest.mark.parametrize("cls", chosen, ids=lambda cls: cls.__name__)


every_model = having(lambda cls: True)
every_supervised_model = having(lambda cls: cls._kind in ("classifier", "regressor"))
every_model_of_new_rows = having(lambda cls: any(hasattr(cls, name) for name in METHODS))


def answer(model, rows):
    method = next((name for name in METHODS if hasattr(model, name)), None)
    return getattr(model, method)(rows) if method else model.labels_


def expected_failures(model):
    if not hasattr(model, "predict"):
        return {}
    return {"check_estimators_unfitted": "NotFittedError is ours, as scikit-learn is optional"}


with warnings.catch_warnings():
    warnings.filterwarnings("ignore", ".*does not inherit from")
    every_check = parametrize_with_checks(
        [build(cls) for cls in CLASSES], expected_failed_checks=expected_failures
    )


@every_check
def test_scikit_learn_estimator_checks(estimator, check):
    check(estimator)


@having(lambda cls: issubclass(cls, Clusterer))
def test_scikit_learn_clustering_check(cls):
    check_clustering(cls.__name__, build(cls))


@every_model
@pytest.mark.parametrize(
    ("value", "message"),
    [(np.nan, "NaN.*row 4, column 1"), (np.inf, "inf.*row 4, column 1"), ("tall", "'tall'.*row 4")],
)
def test_a_bad_cell_is_located(cls, value, message):
    if issubclass(cls, TakesGaps) and value is np.nan:
        pytest.skip("it is made for gaps")
    table = X.tolist()
    table[4][1] = value
    with pytest.raises(ValueError, match=message):
        build(cls).fit(table, Y)


@every_model
@pytest.mark.parametrize(("rows", "message"), [(X[:0], "no rows"), (X[:, 0], "Reshape")])
def test_a_bad_shape_is_explained(cls, rows, message):
    with pytest.raises(ValueError, match=message):
        build(cls).fit(rows, Y[: len(rows)])


@every_supervised_model
def test_mismatched_lengths(cls):
    with pytest.raises(ValueError, match="49 values, but there are 50"):
        build(cls).fit(X, Y[1:])


@having(lambda cls: cls._kind == "classifier")
def test_one_class_is_refused_and_leaves_no_fit(cls):
    model = build(cls).fit(X, Y)
    with pytest.raises(ValueError, match="only one class, 'a'"):
        model.fit(X, ["a"] * len(X))
    with pytest.raises(lecture_ml.NotFittedError):
        model.predict(X)


@every_model_of_new_rows
def test_use_before_fit(cls):
    with pytest.raises(lecture_ml.NotFittedError, match="fit"):
        answer(build(cls), X)


@every_model_of_new_rows
def test_columns_in_another_order_are_refused(cls):
    frame = pd.DataFrame(X, columns=["length", "width"])
    with pytest.raises(ValueError, match="same order"):
        answer(build(cls).fit(frame, Y), frame[["width", "length"]])


@every_model
def test_nonsense_for_any_setting_is_named(cls):
    for name in build(cls).get_params(deep=False):
        with pytest.raises((ValueError, TypeError), match=name):
            build(cls).set_params(**{name: "nonsense"}).fit(X, Y)


@every_model
def test_an_argument_that_we_leave_out_lists_those_that_we_take(cls):
    takes = ", ".join(build(cls).get_params(deep=False)) or "none"
    with pytest.raises(TypeError, match=f"{cls.__name__} has no .*'n_jobs'. It takes: {takes}"):
        cls(n_jobs=2)
    with pytest.raises(TypeError, match="It takes: X, y"):
        build(cls).fit(X, Y, sample_weight=None)


@pytest.mark.parametrize("function", [metrics.f1_score, load_iris, model_selection.cross_val_score])
def test_so_does_a_function(function):
    assert pickle.loads(pickle.dumps(function)) is function
    with pytest.raises(TypeError, match="'n_jobs'. It takes: "):
        function(n_jobs=2)


@every_model
def test_the_callers_arrays_are_neither_changed_nor_kept(cls):
    rows, labels = X.copy(), Y.copy()
    model = build(cls).fit(rows, labels)
    before = answer(model, rows).copy()
    assert np.array_equal(rows, X) and np.array_equal(labels, Y)
    rows[:], labels[:] = 0, 0
    np.testing.assert_array_equal(answer(model, X), before)


@every_model
def test_small_integers_do_not_wrap_around(cls):
    small = (X * 35).astype(np.uint8)
    floats = small.astype(float)
    np.testing.assert_array_equal(
        answer(build(cls).fit(small, Y), small), answer(build(cls).fit(floats, Y), floats)
    )


@every_model
def test_pickling_keeps_the_fit(cls):
    model = build(cls).fit(X, Y)
    np.testing.assert_array_equal(answer(pickle.loads(pickle.dumps(model)), X), answer(model, X))


@every_supervised_model
def test_inside_scikit_learns_pipeline_and_search(cls):
    if cls is lecture_ml.MultinomialNB:
        pytest.skip("it needs counts: tests/text puts it in a pipeline")
    pipeline = sklearn.pipeline.make_pipeline(sklearn.preprocessing.StandardScaler(), build(cls))
    folds = sklearn.model_selection.KFold(3, shuffle=True, random_state=0)
    grid = {"standardscaler__with_std": [True, False]}
    search = sklearn.model_selection.GridSearchCV(pipeline, grid, cv=folds, error_score="raise")
    assert (search.fit(X, Y).best_score_ > 0.6) != cls.__name__.startswith("Dummy")
    assert sklearn.base.is_classifier(pipeline) == (cls._kind == "classifier")
