"""Principal components.

You will work out a score and two variances by hand, find a component without `eigh`, measure
what the components lose, and use that to catch a typing mistake.
"""

from numbers import Integral
from typing import Any

import numpy as np

from lecture_ml import PCA, StandardScaler
from lecture_ml.chapters.ch24_pca import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import load_penguins
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain, same
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.components_to_keep,
    hints=[
        "An eigenvalue is the variance along its component, and their sum is all the variance.",
        "Start from the largest, and keep a running total.",
    ],
    takeaway="Each component adds less variance than the one before it.",
)
def kept_components() -> Numbers:
    """Six features."""
    return {"variances": [4, 24, 1, 12, 3, 6], "percent": 80}


@one_draw(
    kinds.score_and_rebuild,
    hints=[
        "Read both points from the plot, and subtract the mean from the example.",
        "The score is the dot product of that difference with u.",
        "For the reconstruction, multiply u by the score, and add the mean.",
    ],
    takeaway="The reconstruction is the point of the axis that is nearest to the example.",
)
def rebuilt_example() -> Numbers:
    """An axis that slopes downwards."""
    return {"centre": (5, 4), "u": (0.8, -0.6), "example": (4, 8)}


@one_draw(
    kinds.component_variances,
    hints=[
        "Multiply the matrix by v. The result is a multiple of v, and the multiple is a variance.",
        "The two components share the same total variance as the two features.",
    ],
    takeaway="The first component has more variance than either feature, and the second has less.",
)
def two_eigenvalues() -> Numbers:
    """Two features that rise together."""
    return {"variances": (7, 16), "covariance": 6, "v": (1, 2)}


def a_cloud(rng: Rng, size: int) -> Arguments:
    A = rng.integers(1, 4, (2, 2) if size < 5 else (3, 3))
    return A @ A.T + np.diag(rng.permutation(len(A)) * 4.0 + 1), int(rng.integers(2, 4))


@coding(
    "A component by multiplication",
    r"""
    Multiplying by the covariance matrix turns a direction towards the cloud's long axis. If we
    repeat this many times, the direction comes close to the first principal component. This is
    called the **power method**.

    Write `power_method(covariance, steps)`. Start from $\mathbf{u} = (1, 0, \dots, 0)$. In each
    step, multiply $\mathbf{u}$ by the matrix, and divide the result by its length. Return the last
    $\mathbf{u}$. The matrix may have more than two rows.
    """,
    hints=[
        "`np.eye(len(covariance))[0]` is the starting vector.",
        "A matrix times a vector is `covariance @ u`, and a length is `np.linalg.norm(u)`.",
    ],
    example=(np.array([[73.0, 36.0], [36.0, 52.0]]), 3),
    cases=a_cloud,
    takeaway="The example is the five students. Three steps come close to (0.8, 0.6).",
)
def power_method(covariance: Array, steps: int) -> Array:
    """Return the direction reached after that many steps."""
    u = np.eye(len(covariance))[0]
    for _ in range(steps):
        u = covariance @ u
        u = u / np.linalg.norm(u)
    return u


@power_method.mistake("The direction is right, but it keeps growing. Divide by its length.")
def _(covariance: Array, steps: int) -> Array:
    return np.linalg.matrix_power(covariance, steps)[0]


@power_method.mistake("You divided by the sum of the entries. A length is `np.linalg.norm(u)`.")
def _(covariance: Array, steps: int) -> Array:
    u = power_method.reference(covariance, steps)
    return u / u.sum()


@power_method.mistake("`len(u)` counts the entries. A vector's length is `np.linalg.norm(u)`.")
def _(covariance: Array, steps: int) -> Array:
    return np.linalg.matrix_power(covariance / len(covariance), steps)[0]


@power_method.mistake("You divided by the length of the old u. Multiply first, and then measure.")
def _(covariance: Array, steps: int) -> Array:
    return covariance @ power_method.reference(covariance, steps - 1)


@power_method.mistake("That is one step too few. `range(steps)` runs `steps` times.")
def _(covariance: Array, steps: int) -> Array:
    return power_method.reference(covariance, steps - 1)


@power_method.mistake("That is one step. Repeat it on the result, `steps` times in all.")
def _(covariance: Array, steps: int) -> Array:
    return power_method.reference(covariance, 1)


def rows_and_axes(rng: Rng, size: int) -> Arguments:
    axes = rng.permutation(np.array([[0.6, 0.8, 0], [0, 0, 1], [0.8, -0.6, 0]]), axis=1)
    X, mean = rng.integers(0, 10, (size, 3)), rng.integers(3, 7, 3)
    return X.astype(float), mean.astype(float), axes[: rng.integers(1, 3)]


@coding(
    "What is lost",
    """
    Write `rebuilding_errors(X, mean, components)`. The rows of `components` are $k$ principal
    components, and `mean` is the mean of the table that they were found in. `X` holds new examples.
    For each of them, return the **squared** distance between the example and its reconstruction.
    """,
    hints=[
        "Centre with the `mean` that you are given. The scores are then `centred @ components.T`.",
        "`scores @ components` rebuilds the centred rows.",
        "Subtract, square, and add along each row.",
    ],
    example=(np.array([[4.0, 5.0], [5.0, -2.0]]), np.array([1.0, 1.0]), np.array([[0.6, 0.8]])),
    cases=rows_and_axes,
    takeaway="A large error marks an example that breaks the pattern which the others follow.",
)
def rebuilding_errors(X: Array, mean: Array, components: Array) -> Array:
    """Return each row's squared distance from its reconstruction."""
    scores = (X - mean) @ components.T
    rebuilt = mean + scores @ components
    return np.sum((X - rebuilt) ** 2, axis=1)


@rebuilding_errors.mistake("You never centred. The axes pass through the mean, not the origin.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return rebuilding_errors.reference(X, 0 * mean, components)


@rebuilding_errors.mistake("You centred on the new rows' own mean. Use the one that you are given.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return rebuilding_errors.reference(X, X.mean(axis=0), components)


@rebuilding_errors.mistake("You subtracted the mean, and did not add it back before comparing.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return np.sum((X - (X - mean) @ components.T @ components) ** 2, axis=1)


@rebuilding_errors.mistake("You added the mean, but never subtracted it. Centre the rows first.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return np.sum((X - mean - X @ components.T @ components) ** 2, axis=1)


@rebuilding_errors.mistake("You averaged over the features. A squared distance is their sum.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return rebuilding_errors.reference(X, mean, components) / X.shape[1]


@rebuilding_errors.mistake("You used the first component alone. Rebuild from all that are given.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return rebuilding_errors.reference(X, mean, components[:1])


@rebuilding_errors.mistake("Those are the distances. The task asks for their squares.")
def _(X: Array, mean: Array, components: Array) -> Array:
    return np.sqrt(rebuilding_errors.reference(X, mean, components))


def penguins_with_a_typo() -> dict[str, Any]:
    X = load_penguins().X.copy()  # bill length, bill depth, flipper length, body mass
    X[57, 3] += 3000
    X = np.random.default_rng(0).permutation(X)  # now the row could be anywhere
    return locals()


def judge_row(row: Any, X: Array) -> str | None:
    if not isinstance(row, Integral) or not 0 <= int(row) < len(X):
        return f"Give one row number, from 0 to {len(X) - 1}."
    if any(same(X[int(row)], real) for real in load_penguins().X):
        return "That penguin is real. Standardise, and see which row two components rebuild worst."
    return None


@decision(
    "The mistyped penguin",
    """
    One penguin's mass has been typed 3,000 grams too high. The result is a mass that other penguins
    really have, so no single column reveals it. It is only wrong *for that bill and flipper*.

    Use two principal components to find it, and set `mistyped_row` to its row number in `X`,
    counting from 0.
    """,
    hints=[
        "Standardise first. Otherwise the first component is the mass, which is rebuilt perfectly.",
        "`pca.inverse_transform(pca.transform(Z))` rebuilds every row of `Z`.",
        "Look for the row with the largest squared distance from its reconstruction.",
    ],
    given=penguins_with_a_typo,
    judge=judge_row,
    takeaway="The components describe the usual pattern, so an unusual row is rebuilt badly.",
)
def mistyped_row(X: Array) -> int:
    """Real penguins lie near the plane of the first two components. This one does not."""
    Z = StandardScaler().fit_transform(X)
    pca = PCA(2).fit(Z)
    errors = np.sum((Z - pca.inverse_transform(pca.transform(Z))) ** 2, axis=1)
    print("the largest errors:", np.sort(errors)[-3:].round(1))
    return int(errors.argmax())


@mistyped_row.mistake("That is the heaviest penguin, but it is real. See which is rebuilt worst.")
def _(X: Array) -> int:
    return int(X[:, 3].argmax())


@mistyped_row.mistake("That is what unscaled components rebuild worst. Standardise first.")
def _(X: Array) -> int:
    pca = PCA(2).fit(X)
    return int(np.sum((X - pca.inverse_transform(pca.transform(X))) ** 2, axis=1).argmax())


@explain(
    "Two standardised features",
    r"""
    Two features have been standardised, and their correlation $r$ is positive. Their covariance
    matrix therefore has the rows $(1, r)$ and $(r, 1)$. Show that $(1, 1)$ and $(1, -1)$ are its
    eigenvectors, and find their eigenvalues. What share of the variance does the first component
    keep? Explain what this means when $r$ is near 1, and when it is near 0.
    """,
    hints=[
        "Multiply each vector by the matrix. Is the result a multiple of the vector?",
        "The share is the larger eigenvalue, divided by the sum of the two.",
    ],
    rubric=[
        "The matrix multiplies $(1, 1)$ by $1 + r$, and $(1, -1)$ by $1 - r$.",
        "The first component keeps the share $(1 + r)/2$.",
        "Near $r = 1$, one number can replace both features. Near $r = 0$, it loses half.",
    ],
)
def why_diagonal_components() -> None:
    """The matrix turns $(1, 1)$ into $(1 + r, 1 + r)$, so this is an eigenvector with the
    eigenvalue $1 + r$. It turns $(1, -1)$ into $(1 - r, r - 1)$, so this is an eigenvector with the
    eigenvalue $1 - r$.

    Since $r$ is positive, the first eigenvalue is the larger. The two add up to 2, so the first
    component keeps the share $(1 + r)/2$. Its direction is the diagonal, whatever the size of $r$.
    This is why the best angle in the chapter's first demo was 45 degrees.

    When $r$ is near 1, the features nearly repeat each other, and one score keeps almost all the
    variance. When $r$ is near 0, it keeps only half, which is no more than one of the original
    features. So PCA can summarise standardised features only when they are correlated.
    """
