"""Bias, variance and regularisation.

The first exercise belongs to the chapter's first sitting: you will split an error into its three
parts. After the second sitting, you will shrink some weights by hand, write ridge regression in
two ways, and use the lasso to design an instrument.
"""

from numbers import Real
from typing import Any

import numpy as np

from lecture_ml import Lasso, StandardScaler, make_pipeline
from lecture_ml.chapters.ch22_regularisation import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_meats
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.error_parts,
    hints=[
        "Start with the average of the four predictions. Subtract the true value to get the bias.",
        "The variance does not use the true value. It compares the predictions with their average.",
        "The expected error has three parts, and all three are squares.",
    ],
    takeaway="Bias is the largest part here, so a more flexible method is the thing to try.",
)
def three_error_parts() -> Numbers:
    """A method that predicts too much."""
    return {"truth": 20, "predictions": [21, 25, 22, 24], "noise": 2}


@one_draw(
    kinds.ridge_slope,
    hints=[
        "You need two sums: that of the products xy, and that of the squares of x.",
        "Least squares divides the first by the second. Ridge makes the divisor larger by α.",
    ],
    takeaway="Least squares gives 1.55. The same α would shrink less with more examples.",
)
def shrunken_slope() -> Numbers:
    """Five centred examples."""
    return {"x": [-3, -1, 0, 1, 3], "y": [-5, -1, 1, 0, 5], "alpha": 4}


@one_draw(
    kinds.lasso_survivors,
    hints=[
        "Here the penalty moves every weight towards zero by the same amount, α.",
        "Subtract α from the size of each weight, and keep its sign. No size can fall below zero.",
    ],
    takeaway="The lasso drops some features, and also shrinks the weights of the others.",
)
def surviving_weights() -> Numbers:
    """Two strong features and two weak ones."""
    return {"weights": [7.5, -1.5, -4.5, 2], "alpha": 3}


def a_table(rng: Rng, size: int) -> Arguments:
    X = rng.integers(0, 10, (size + 2, 2 if size < 5 else 3)).astype(float)
    return X, rng.integers(5, 30, size + 2).astype(float), float(rng.choice([2, 5, 10]))


@coding(
    "Ridge with an intercept",
    r"""
    The chapter's `ridge` needed centred data. Write `ridge_with_intercept(X, y, alpha)`, which
    takes any table and minimises

    $$\sum_i (y_i - \mathbf{w} \cdot \mathbf{x}_i - b)^2 + \alpha \sum_j w_j^2.$$

    Return one array: the $d$ weights, and then $b$. The intercept is not penalised. Do not
    standardise.
    """,
    hints=[
        "Subtract each column's mean from `X`, and the mean from `y`. Then solve as before.",
        "As with least squares, the fit passes through the means. That gives you b.",
        "`np.append(w, b)` joins them.",
    ],
    example=(np.array([[1.0], [2.0], [3.0]]), np.array([10.0, 14.0, 18.0]), 2.0),
    cases=a_table,
    takeaway="With a huge penalty this predicts the mean label. With b penalised, it would give 0.",
)
def ridge_with_intercept(X: Array, y: Array, alpha: float) -> Array:
    """Return the weights, followed by the intercept."""
    means = X.mean(axis=0)
    Z = X - means
    w = np.linalg.solve(Z.T @ Z + alpha * np.eye(len(means)), Z.T @ (y - y.mean()))
    return np.append(w, y.mean() - w @ means)  # the fit passes through the means


@ridge_with_intercept.mistake("With a column of ones, b is penalised too. Centre the data instead.")
def _(X: Array, y: Array, alpha: float) -> Array:
    A = np.column_stack([X, np.ones(len(X))])
    return np.linalg.solve(A.T @ A + alpha * np.eye(A.shape[1]), A.T @ y)


@ridge_with_intercept.mistake(
    "The weights are right. The mean label is the intercept only for centred features: subtract "
    "what the weights predict at the features' means."
)
def _(X: Array, y: Array, alpha: float) -> Array:
    return np.append(ridge_with_intercept.reference(X, y, alpha)[:-1], y.mean())


@ridge_with_intercept.mistake("You added alpha to every entry. It belongs on the diagonal alone.")
def _(X: Array, y: Array, alpha: float) -> Array:
    Z = X - X.mean(axis=0)
    w = np.linalg.lstsq(Z.T @ Z + alpha, Z.T @ y)[0]
    return np.append(w, y.mean() - w @ X.mean(axis=0))


@ridge_with_intercept.mistake("You centred `y` but not `X`. Subtract each column's mean too.")
def _(X: Array, y: Array, alpha: float) -> Array:
    w = np.linalg.solve(X.T @ X + alpha * np.eye(X.shape[1]), X.T @ (y - y.mean()))
    return np.append(w, y.mean() - w @ X.mean(axis=0))


@ridge_with_intercept.mistake("`X.mean()` is one number. Each column needs its own: use `axis=0`.")
def _(X: Array, y: Array, alpha: float) -> Array:
    Z = X - X.mean()
    w = np.linalg.solve(Z.T @ Z + alpha * np.eye(X.shape[1]), Z.T @ (y - y.mean()))
    return np.append(w, y.mean() - w @ X.mean(axis=0))


@ridge_with_intercept.mistake("The numbers are right. Join them into one array: `np.append(w, b)`.")
def _(X: Array, y: Array, alpha: float) -> tuple[Array, float]:
    joined = ridge_with_intercept.reference(X, y, alpha)
    return joined[:-1], joined[-1]


def a_step(rng: Rng, size: int) -> Arguments:
    X, y = rng.integers(-3, 4, (size, 2)).astype(float), rng.integers(-5, 6, size).astype(float)
    return rng.choice([-3.0, -2.0, 1.0, 2.0], 2), X, y, float(rng.choice([2, 5])), 0.01


@coding(
    "Weight decay",
    r"""
    Many models have no formula for their best weights, so they are trained by gradient descent.
    Let us see what a penalty does to each step. We use the loss of ridge, without an intercept:

    $$L = \sum_i (y_i - \mathbf{w} \cdot \mathbf{x}_i)^2 + \alpha \sum_j w_j^2.$$

    Write `decay_step(w, X, y, alpha, rate)`, which returns the weights after one step of gradient
    descent: each $w_j$ becomes $w_j - \text{rate} \times \partial L / \partial w_j$.
    """,
    hints=[
        "The SSE's gradient is `-2 * X.T @ residuals`, where a residual is label minus prediction.",
        "The derivative of alpha times w squared is 2 times alpha times w.",
        "Add the two gradients, multiply by the rate, and subtract the result from `w`.",
    ],
    example=(np.array([1.0, 2.0]), np.eye(2), np.array([1.0, 2.0]), 5.0, 0.01),
    cases=a_step,
    takeaway="In the example the fit is perfect, and each weight still loses a tenth: it decays.",
)
def decay_step(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    """Return the weights after one step."""
    residuals = y - X @ w
    gradient = -2 * X.T @ residuals + 2 * alpha * w
    return w - rate * gradient


@decay_step.mistake("That step follows the SSE alone. Add the gradient of the penalty.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, 0, rate)


@decay_step.mistake("Your penalty makes the weights grow. Check the sign of its gradient.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, -alpha, rate)


@decay_step.mistake("The penalty's gradient is half as large as it should be. Check the factor 2.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, alpha / 2, rate)


@decay_step.mistake("Your step is half as long as it should be. Both terms need a factor 2.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, alpha, rate / 2)


@decay_step.mistake("Your step raises the loss. Subtract the gradient.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, alpha, -rate)


@decay_step.mistake("The SSE's gradient has the wrong sign. It is `-2 * X.T @ residuals`.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, -alpha, -rate)


@decay_step.mistake("The SSE's gradient is half as large as it should be. Check the factor 2.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, 2 * alpha, rate / 2)


@decay_step.mistake("You averaged over the examples. This loss is their sum.")
def _(w: Array, X: Array, y: Array, alpha: float, rate: float) -> Array:
    return decay_step.reference(w, X, y, alpha * len(y), rate / len(y))


def water_split() -> dict[str, Any]:
    meats = load_meats("water")
    meats = meats.rows(np.sort(np.unique(meats.X, axis=0, return_index=True)[1]))  # no repeats
    train, validation = meats.rows(slice(0, None, 2)), meats.rows(slice(1, None, 2))
    return locals()


def judge_alpha(alpha: Any, train: Dataset, validation: Dataset) -> str | None:
    if not isinstance(alpha, Real) or not 1e-5 <= float(alpha) <= 1e5:
        return "Give one number, from 0.00001 to 100,000."
    model = make_pipeline(StandardScaler(), Lasso(float(alpha))).fit(train.X, train.y)
    channels = np.count_nonzero(model[-1].coef_)
    error = np.sqrt(np.mean((validation.y - model.predict(validation.X)) ** 2))
    if channels > 6:
        return f"That keeps {channels} channels. A stronger penalty sets more weights to zero."
    return None if error < 3 else f"The RMSE is {error:.2f}. So strong a penalty adds much bias."


@decision(
    "A cheap instrument",
    """
    A maker of instruments wants to measure the *water* in meat, and can afford six channels at
    most. The error, as an RMSE on `validation`, must be below 3 percentage points.

    Standardise, fit a lasso on `train`, and set `water_alpha` to a penalty that meets both demands.
    """,
    hints=[
        "Loop over penalties that differ by factors of ten, such as 0.0001, 0.001 and so on.",
        "With `model = make_pipeline(StandardScaler(), Lasso(alpha))`, the fitted weights are "
        "`model[-1].coef_`, and `np.count_nonzero` counts the channels.",
    ],
    given=water_split,
    judge=judge_alpha,
    takeaway="A few channels are enough. To report the error, the maker needs a new test set.",
)
def water_alpha(train: Dataset, validation: Dataset) -> float:
    """Among the penalties that keep few enough channels, take the one with the least error."""
    errors = {}
    for alpha in (0.0001, 0.001, 0.01, 0.1, 1):
        model = make_pipeline(StandardScaler(), Lasso(alpha)).fit(train.X, train.y)
        if np.count_nonzero(model[-1].coef_) <= 6:
            errors[alpha] = np.sqrt(np.mean((validation.y - model.predict(validation.X)) ** 2))
    print(errors)
    return min(errors, key=lambda alpha: errors[alpha])


water_alpha.rejects(0.001, "A stronger penalty")
water_alpha.rejects(1, "adds much bias")
water_alpha.wrong(0, "With no penalty this is least squares, which keeps all 100 channels.")


@explain(
    "What does averaging change?",
    """
    You have ten independent training sets of the same size. You fit the same method to each, and
    average the ten predictions. Explain what this does to each of the three parts of the expected
    squared error. Would it help nearest-neighbours regression more with $k = 1$, or with $k = 30$,
    on the chapter's wave?
    """,
    hints=[
        "The ten predictions all have the same expectation. What is the expectation of their mean?",
        "The mean of n independent numbers has 1/n of the variance of one of them.",
    ],
    rubric=[
        "The bias does not change, because the expected prediction is the same.",
        "The variance is divided by ten, because the predictions are independent.",
        "The noise does not change, because it is in the new label.",
        "It helps $k = 1$ much more, since that has a large variance and almost no bias.",
    ],
)
def why_average_models() -> None:
    """All ten predictions have the same expectation, so their mean has that expectation too. The
    bias therefore does not change. The predictions are independent, so the variance of their mean
    is a tenth of the variance of one prediction. The noise is in the new label, so nothing that we
    do to the prediction can change it.

    With $k = 1$, the variance is about 0.25 and the bias is almost zero. Averaging lowers the
    expected error from about 0.50 to about 0.28. With $k = 30$, the variance is already tiny, and
    the squared bias of 0.5 remains. So averaging helps flexible methods, and hardly helps rigid
    ones.
    """
