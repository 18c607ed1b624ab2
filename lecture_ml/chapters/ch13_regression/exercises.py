"""Regression.

You will fit and judge a line with a pencil, build polynomial regression in NumPy, and then choose
a curve for real athletes and find a mistyped price.
"""

from typing import Any

import numpy as np

from lecture_ml import LinearRegression, PolynomialFeatures, StandardScaler, make_pipeline
from lecture_ml.chapters.ch13_regression import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_athletes, load_cars
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain, same
from lecture_ml.metrics import root_mean_squared_error
from lecture_ml.model_selection import KFold, cross_val_predict
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.least_squares_line,
    hints=[
        "Subtract the mean age from each age, and the mean price from each price.",
        "For w, add up the products of those differences. Divide by the sum of (age − mean)².",
        "The line passes through the point of the two means. That gives b.",
    ],
    takeaway="The line touches none of the four cars, and its residuals add up to zero.",
)
def four_car_line() -> Numbers:
    """Four cars, none of which lies on the line."""
    return {"ages": [1, 2, 4, 5], "prices": [20, 15, 13, 8]}


@one_draw(
    kinds.typical_miss,
    hints=[
        "Start with the four residuals: true price minus prediction.",
        "Read the name backwards: square the errors, take their mean, then take the root.",
    ],
    takeaway="The mean absolute error is only 2.5. Squaring gives a large error extra weight.",
)
def four_car_rmse() -> Numbers:
    """Three small errors and a larger one."""
    return {"prices": [12, 20, 15, 31], "predictions": [13, 19, 18, 26]}


def truths_and_guesses(rng: Rng, size: int) -> Arguments:
    y = rng.permutation(40)[: size + 1] + 10.0
    return y, y + rng.choice([-3, -1, 2, 4, 6], size + 1)


@coding(
    "Better than the mean?",
    r"""
    Write `r_squared(y, predicted)`, which returns

    $$R^2 = 1 - \frac{\sum_i (y_i - \hat{y}_i)^2}{\sum_i (y_i - \bar{y})^2}.$$

    Here $\bar{y}$ is the mean of the true values `y`, which are not all equal.
    """,
    hints=[
        "Work out two sums of squares: the model's, and that of always predicting `y.mean()`.",
        "`((y - predicted) ** 2).sum()` is the first.",
    ],
    example=(np.array([10.0, 20.0, 30.0]), np.array([15.0, 20.0, 25.0])),
    cases=truths_and_guesses,
)
def r_squared(y: Array, predicted: Array) -> float:
    """Return the share of the baseline's squared error that the predictions remove."""
    ours, baseline = ((y - predicted) ** 2).sum(), ((y - y.mean()) ** 2).sum()
    return 1 - ours / baseline


@r_squared.mistake("That is the share of the error that remains. Subtract it from 1.")
def _(y: Array, predicted: Array) -> float:
    return 1 - r_squared.reference(y, predicted)


@r_squared.mistake("The denominator must use the true values, not the predictions.")
def _(y: Array, predicted: Array) -> float:
    return 1 - ((y - predicted) ** 2).sum() / max(((predicted - predicted.mean()) ** 2).sum(), 1e-9)


@r_squared.mistake("Your baseline predicts zero. Subtract the mean of y before squaring.")
def _(y: Array, predicted: Array) -> float:
    return 1 - ((y - predicted) ** 2).sum() / (y**2).sum()


@r_squared.mistake("The baseline is the mean of the true values, not the mean of the predictions.")
def _(y: Array, predicted: Array) -> float:
    return 1 - ((y - predicted) ** 2).sum() / ((y - predicted.mean()) ** 2).sum()


@r_squared.mistake(
    "That is the squared correlation, which ignores an error that all predictions share. Use the "
    "two sums of squares."
)
def _(y: Array, predicted: Array) -> float:
    return np.cov(y, predicted, bias=True)[0, 1] ** 2 / max(y.var() * predicted.var(), 1e-9)


def points_and_degree(rng: Rng, size: int) -> Arguments:
    x = rng.permutation(size + 3) - float(size // 2)
    return x, rng.integers(1, 20, size + 3).astype(float), int(rng.integers(1, 4))


@coding(
    "Fit a polynomial",
    r"""
    Write `polynomial_weights(x, y, degree)`. Build a table $A$ whose columns are $1$, $x$, $x^2$
    and so on, up to the power `degree`. Then solve the normal equations,

    $$A^\top A \, \boldsymbol{\theta} = A^\top \mathbf{y},$$

    and return $\boldsymbol{\theta}$: the intercept first, then the weight of each power in turn.
    """,
    hints=[
        "`x[:, None] ** np.arange(degree + 1)` makes all the columns, as x⁰ is 1.",
        "`np.linalg.solve(M, v)` solves the equations `M @ theta = v`, and `A.T` is A transposed.",
    ],
    example=(np.array([-1.0, 0.0, 1.0, 2.0]), np.array([4.0, 3.0, 6.0, 13.0]), 2),
    cases=points_and_degree,
    takeaway="The equations are the same as for a straight line. Only the columns are different.",
)
def polynomial_weights(x: Array, y: Array, degree: int) -> Array:
    """Return the degree + 1 least-squares weights, lowest power first."""
    A = x[:, None] ** np.arange(degree + 1)  # shape (n, degree + 1)
    return np.linalg.solve(A.T @ A, A.T @ y)


@polynomial_weights.mistake("The highest power is first. Start with the intercept.")
def _(x: Array, y: Array, degree: int) -> Array:
    return polynomial_weights.reference(x, y, degree)[::-1]


@polynomial_weights.mistake("The highest power is missing: `np.arange(degree)` leaves it out.")
def _(x: Array, y: Array, degree: int) -> Array:
    return polynomial_weights.reference(x, y, degree - 1)


@polynomial_weights.mistake("The column of ones is missing, so the curve has no intercept.")
def _(x: Array, y: Array, degree: int) -> Array:
    A = x[:, None] ** np.arange(1, degree + 1)
    return np.linalg.solve(A.T @ A, A.T @ y)


def skin_folds() -> dict[str, Any]:
    athletes = load_athletes()
    X, y = athletes.select("skin folds").X, athletes.column("body fat")
    folds = KFold(5, shuffle=True, random_state=0)

    def polynomial(degree: int) -> Any:
        return make_pipeline(StandardScaler(), PolynomialFeatures(degree), LinearRegression())

    return locals()


def judge_degree(degree: Any, X: Array, y: Array, folds: Any, polynomial: Any) -> str | None:
    def error(p: int) -> float:
        return root_mean_squared_error(y, cross_val_predict(polynomial(p), X, y, cv=folds))

    if not any(same(degree, p) for p in range(1, 11)):
        return "Choose a whole number from 1 to 10."
    errors = {p: error(p) for p in range(1, 11)}
    close = [p for p in errors if errors[p] <= 1.05 * min(errors.values())]
    if degree == close[0]:
        return None
    if degree in close:
        return "That predicts well, but a lower degree comes within 5% of the best too."
    return (
        f"Its cross-validated RMSE is {errors[int(degree)]:.2f}, which is more than 5% above the "
        f"best, {min(errors.values()):.2f}."
    )


@decision(
    "A curve for body fat",
    """
    `X` holds the thickness of each athlete's skin folds, which is easy to measure. How well does it
    predict their percentage of body fat, `y`?

    For each degree from 1 to 10, find the RMSE of the predictions that
    `cross_val_predict(polynomial(degree), X, y, cv=folds)` makes. Small differences could be luck,
    so set `fat_degree` to the *lowest* degree whose RMSE is within 5% of the best.
    """,
    hints=[
        "`root_mean_squared_error(y, predictions)` scores one degree. Keep all ten in a dict.",
        "List the degrees whose error is at most 1.05 times the smallest, and take the first.",
    ],
    given=skin_folds,
    judge=judge_degree,
    takeaway="A gentle curve is better than a line. The highest degrees are far worse.",
)
def fat_degree(X: Array, y: Array, folds: Any, polynomial: Any) -> int:
    """Of the models that predict about equally well, prefer the simplest."""
    errors = {}
    for degree in range(1, 11):
        predictions = cross_val_predict(polynomial(degree), X, y, cv=folds)
        errors[degree] = root_mean_squared_error(y, predictions)
        print(f"degree {degree}: RMSE {errors[degree]:.2f}")
    return min(p for p in errors if errors[p] <= 1.05 * min(errors.values()))


fat_degree.rejects(1, "more than 5% above")
fat_degree.rejects(4, "a lower degree")
fat_degree.wrong(10, "That has the lowest training error. Judge it on athletes it has not seen.")


def spoiled_prices() -> dict[str, Any]:
    cars = load_cars()
    X, price = cars.X, cars.y.copy()
    price[np.random.default_rng(3).choice(np.flatnonzero(price < 15_000))] *= 3
    return locals()


@decision(
    "Find the wrong price",
    """
    The cell spoils the price of one of 804 real cars, by tripling it. The result is still a
    believable price for some car, so it does not stand out in a histogram.

    Using only `X` and `price`, find the car, and set `spoiled_row` to its row number, counting
    from 0.
    """,
    hints=[
        "The price is ordinary. What is odd is that price for a car with those features.",
        "Fit a `LinearRegression`, and look for the largest residual with `np.argmax`.",
    ],
    given=spoiled_prices,
    takeaway="A model's residuals are a good way to find mistakes in a table.",
)
def spoiled_row(X: Array, price: Array) -> int:
    """A model says what each car ought to cost. The spoiled one is much the farthest from that."""
    residuals = price - LinearRegression().fit(X, price).predict(X)
    print("largest residuals:", np.sort(residuals)[-3:].round())
    return int(residuals.argmax())


@spoiled_row.mistake("That is the most expensive car, but its price is right. Try residuals.")
def _(price: Array) -> int:
    return int(price.argmax())


@explain(
    "The best single number",
    r"""
    A model has no features, so it must predict the same number $b$ for every example. Its loss is
    $\sum_i (y_i - b)^2$. Show that the loss is smallest when $b$ is the mean of the labels.

    Then use this to explain why a least-squares line can never have a negative $R^2$ on its own
    training set, although it can on a test set.
    """,
    hints=[
        "Differentiate the loss with respect to b, and set the derivative to zero.",
        "Always predicting the mean is also a line. What is its slope, and what is its R²?",
    ],
    rubric=[
        r"The derivative is $-2 \sum_i (y_i - b)$, which is zero when $b = \bar{y}$.",
        "Predicting the mean is a line with a slope of 0, and it has $R^2 = 0$.",
        "Least squares finds the best of all lines on the training set, so it is at least as good.",
        "The line was not chosen to fit the test set, so there it can be worse than the mean.",
    ],
)
def why_the_mean() -> None:
    r"""The derivative of the loss with respect to $b$ is $-2 \sum_i (y_i - b)$, which equals
    $2n(b - \bar{y})$. It is negative below the mean and positive above it, so the loss is smallest
    at $b = \bar{y}$.

    Always predicting the mean is the line with $w = 0$ and $b = \bar{y}$, and its $R^2$ is 0.
    Least squares chooses the line with the smallest SSE on the training set, and this flat line is
    one of the candidates. So the chosen line cannot have a larger SSE, and its $R^2$ is at least 0.

    The test set played no part in that choice. If the slope came only from noise in the training
    set, the line can do worse on the test set than the test set's mean, and then $R^2$ is negative.
    """
