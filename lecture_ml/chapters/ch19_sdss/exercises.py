"""Stars, quasars and white dwarfs.

You will calculate a colour and a precision by hand, and write code that cleans a table and corrects
a prior. You will also make three decisions about the point sources. These always use the simulated
sample, even if you have downloaded the survey, so that everyone's answers are checked alike.
"""

from typing import Any

import numpy as np

from lecture_ml import GaussianNB, KNeighborsClassifier, MinimumDistanceClassifier
from lecture_ml.chapters.ch19_sdss import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.datasets import Dataset, load_sdss
from lecture_ml.exercises.declare import Arguments, Rng, by_hand, coding, decision, explain
from lecture_ml.metrics import balanced_accuracy_score, confusion_matrix
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.colour_from_fluxes,
    hints=[
        "When you subtract the magnitudes, C cancels and the logarithms combine into one.",
        "The colour is 2.5 log₁₀ of (flux in g / flux in u).",
    ],
    takeaway="A source that is brighter in the bluer filter has a negative colour.",
)
def source_colour() -> Numbers:
    """A source that is brighter in the bluer filter."""
    return {"filters": "ug", "fluxes": [50, 5]}


@one_draw(
    kinds.precision_in_a_sky,
    hints=[
        "Work out how many of each class get the label. For the quasars it is 5% of 600.",
        "Divide the true white dwarfs among them by the total of the three numbers.",
    ],
    takeaway="Only one star in 500 is misclassified. But there are a hundred stars for each "
    "white dwarf, so these errors are a large part of the list.",
)
def dwarf_precision() -> Numbers:
    """A sky with a hundred stars to each white dwarf."""
    return {"percents": [90, 5, 0.2], "sizes": [100, 600, 10_000]}


def flawed_table(rng: Rng, size: int) -> Arguments:
    X = rng.integers(-1, 3, (size, 2)).astype(float)
    return (rng.permutation(np.vstack([X, X[:1], [[0, 0], [1, -1], [0, 2]]])),)


@coding(
    "Clean a table",
    """
    Write `rows_to_keep(X)`, which returns the numbers of the rows worth keeping, counting from 0
    and in increasing order. Keep only the first copy of each row, and no row whose features are
    all zero. A row with only some zeros is a valid measurement, so keep it.
    """,
    hints=[
        "`np.unique(X, axis=0, return_index=True)` also returns where each row first appears.",
        "`(X != 0).any(axis=1)` is True for a row with at least one value that is not zero.",
    ],
    example=(np.array([[1.0, 2.0], [0.0, 0.0], [0.0, 3.0], [1.0, 2.0], [1.0, -1.0]]),),
    cases=flawed_table,
    takeaway="Row numbers can be applied to `X` and `y` alike, so each row keeps its own label.",
)
def rows_to_keep(X: Array) -> Array:
    """Return the row numbers of first copies that are not all zero."""
    _, first = np.unique(X, axis=0, return_index=True)
    first = np.sort(first)  # np.unique orders the rows by their values
    return first[(X[first] != 0).any(axis=1)]


@rows_to_keep.mistake("The repeats are gone, but a row of zeros is still there.")
def _(X: Array) -> Array:
    return np.sort(np.unique(X, axis=0, return_index=True)[1])


@rows_to_keep.mistake("You dropped rows with any zero. Drop only those that are all zero.")
def _(X: Array) -> Array:
    kept = rows_to_keep.reference(X)
    return kept[X[kept].all(axis=1)]


@rows_to_keep.mistake("The zeros are gone, but the later copies of a row are still there.")
def _(X: Array) -> Array:
    return np.flatnonzero(X.any(axis=1))


@rows_to_keep.mistake("You dropped rows that add up to zero, such as (1, -1). Test each value.")
def _(X: Array) -> Array:
    kept = rows_to_keep.reference(X)
    return kept[X[kept].sum(axis=1) != 0]


@rows_to_keep.mistake("You dropped every copy of a repeated row. Keep the first.")
def _(X: Array) -> Array:
    copies = (X[:, None] == X).all(axis=2).sum(axis=1)
    return np.flatnonzero((copies == 1) & X.any(axis=1))


@rows_to_keep.mistake("These are the right rows. Return their numbers, not their values.")
def _(X: Array) -> Array:
    return X[rows_to_keep.reference(X)]


def votes_and_priors(rng: Rng, size: int) -> Arguments:
    votes = (1 + rng.multinomial(7, [1 / 3] * 3, size)) / 10
    return votes, rng.permutation([0.5, 0.3, 0.2]), rng.permutation([0.85, 0.1, 0.05])


@coding(
    "Change the prior",
    r"""
    Write `with_new_prior(P, old, new)`. Each row of `P` holds one source's probabilities
    $P(c \mid \mathbf{x})$, from a classifier trained with the class shares `old`. Return the
    probabilities for a sky whose shares are `new`: multiply each by its class's new share, and
    divide by the old share. Then rescale every row so that it adds up to 1.
    """,
    hints=[
        "`P * new / old` applies one factor to each column.",
        "Divide by `weights.sum(axis=1, keepdims=True)`, which has one total for each row.",
    ],
    example=(np.array([[0.4, 0.6], [0.1, 0.9]]), np.array([0.5, 0.5]), np.array([0.8, 0.2])),
    cases=votes_and_priors,
    takeaway="Sources that were uncertain may change their class, but very clear ones do not. "
    "You did not have to fit the model again.",
)
def with_new_prior(P: Array, old: Array, new: Array) -> Array:
    """Return the probabilities under the new class shares."""
    weights = P * new / old
    return weights / weights.sum(axis=1, keepdims=True)


@with_new_prior.mistake("These are the weights. Divide each row by its sum.")
def _(P: Array, old: Array, new: Array) -> Array:
    return P * new / old


@with_new_prior.mistake("You have not removed the old prior. Divide by `old` as well.")
def _(P: Array, old: Array, new: Array) -> Array:
    return with_new_prior.reference(P, np.ones(len(old)), new)


@with_new_prior.mistake("The ratio is upside down: a class that becomes rarer must lose weight.")
def _(P: Array, old: Array, new: Array) -> Array:
    return with_new_prior.reference(P, new, old)


@with_new_prior.mistake(
    "Your whole table adds up to 1. Each row must add up to 1, so use `axis=1`."
)
def _(P: Array, old: Array, new: Array) -> Array:
    weights = P * new / old
    return weights / weights.sum()


@with_new_prior.mistake("The row totals divide the columns. Add `keepdims=True` to the sum.")
def _(P: Array, old: Array, new: Array) -> Array:
    weights = P * new / old
    return weights / weights.sum(axis=1)


def sources_split() -> dict[str, Any]:
    sources = load_sdss(simulated=True)
    sources = sources.rows(np.sort(np.unique(sources.X, axis=0, return_index=True)[1]))
    sources = sources.rows(sources.X.any(axis=1))
    train, validation = sources.rows(slice(0, None, 4)), sources.rows(slice(2, None, 4))
    return locals()


def judge_colour(colour: Any, train: Dataset, validation: Dataset) -> str | None:
    def score(name: str) -> float:
        known, unseen = (d.only("quasar", "white dwarf").select(name) for d in (train, validation))
        model = KNeighborsClassifier(15).fit(known.X, known.y)
        return balanced_accuracy_score(unseen.y, model.predict(unseen.X))

    name = colour.lower().replace(" ", "").replace("−", "-") if isinstance(colour, str) else None
    if name is None or name not in train.feature_names:
        return f"Give one of these names, in quotation marks: {', '.join(train.feature_names)}."
    own, best = score(name), max(map(score, train.feature_names))
    if own >= best - 0.03:
        return None
    return f"With {name} the score is {own:.0%}, but the best is {best:.0%}. Try all four."


@decision(
    "One colour for the hard pair",
    """
    The cell cleans the simulated point sources, and takes two separate samples. Suppose that you
    can afford to measure one colour only, and must tell **quasars from white dwarfs**.

    For each colour, fit `KNeighborsClassifier(15)` to those two classes in `train`, and find its
    balanced accuracy on those two classes in `validation`. Set `telling_colour` to the name of
    the colour that you would measure. Any within 3 percentage points of the best is accepted.
    """,
    hints=[
        '`train.only("quasar", "white dwarf").select("u-g")` keeps two classes and one colour.',
        "Loop over `train.feature_names`, and use `balanced_accuracy_score(truth, guesses)`.",
    ],
    given=sources_split,
    judge=judge_colour,
    takeaway="u-g separates the stars from the rest, but it is the worst colour for these two "
    "classes. The best feature depends on the question.",
)
def telling_colour(train: Dataset, validation: Dataset) -> str:
    """Both kinds are bright in the ultraviolet, so the difference shows in the redder colours."""
    found = {}
    for name in train.feature_names:
        known = train.only("quasar", "white dwarf").select(name)
        unseen = validation.only("quasar", "white dwarf").select(name)
        model = KNeighborsClassifier(15).fit(known.X, known.y)
        found[name] = balanced_accuracy_score(unseen.y, model.predict(unseen.X))
    print(found)
    return max(found, key=lambda name: found[name])


telling_colour.rejects("u-g", "Try all four.")
telling_colour.rejects("u − g", "Try all four.")
telling_colour.rejects("blue", "Give one of these names")


def judge_model(model: Any, train: Dataset, validation: Dataset) -> str | None:
    if isinstance(model, type) or not hasattr(model, "fit"):
        return "Give a model, such as `GaussianNB()`, with its brackets."
    guesses = model.fit(train.X, train.y).predict(validation.X)
    found = {c: np.mean(guesses[validation.y == c] == c) for c in np.unique(validation.y)}
    worst = min(found, key=lambda c: found[c])
    if found[worst] >= 0.85:  # low enough for a model that finds 90% of each on the survey
        return None
    return f"Your model finds only {found[worst]:.1%} of the {worst}s. Can it follow their shape?"


@decision(
    "Leave no class behind",
    """
    The cell makes the same two simulated samples. Fitted on `train`, naive Bayes is right on about
    nine in ten of `validation`, but that average hides a class that it often misses.

    Find out which. Then import what you need from `lecture_ml`, and set `survey_model` to a
    classifier that finds at least 85% of **each** class. The checker fits it on `train`, with all
    four colours, and scores it on `validation`. Can you do it and still use Bayes' rule?
    """,
    hints=[
        "Divide the diagonal of the confusion matrix by its row totals.",
        "One Gaussian cannot describe a cloud with a long tail. Try several, or no fixed shape.",
    ],
    given=sources_split,
    judge=judge_model,
    takeaway="Look at every class's recall before you trust an average.",
)
def survey_model(train: Dataset, validation: Dataset) -> Any:
    """Naive Bayes misses a fifth of the quasars, because their cloud does not have the shape of
    one Gaussian. A mixture of three Gaussians can follow it.
    """
    guesses = GaussianNB().fit(train.X, train.y).predict(validation.X)
    counts = confusion_matrix(validation.y, guesses)
    print(np.unique(validation.y), counts.diagonal() / counts.sum(axis=1))

    from lecture_ml import GaussianMixtureClassifier

    return GaussianMixtureClassifier(3, random_state=0)


survey_model.rejects(GaussianNB(), "of the quasars")
survey_model.rejects(MinimumDistanceClassifier(), "Can it follow their shape?")


@by_hand(
    "Count without trusting the labels",
    """
    In testing, a classifier called 90% of quasars "quasar", and gave that label to 4% of all
    other sources. In a new part of the sky it calls 12.6% of the sources quasars. If those two
    rates still hold, what fraction of the sources there really are quasars?
    """,
    hints=[
        "Call the true fraction q. What fraction of all sources are quasars that get the label?",
        "Add the false alarms, 0.04 × (1 - q), set the total equal to 0.126, and solve for q.",
    ],
    tolerance=0.003,
    takeaway="If you know the error rates, you can correct a count, even though you do not know "
    "which labels are wrong.",
)
def quasar_share() -> float:
    """0.9 q + 0.04 (1 - q) = 0.126, so 0.86 q = 0.086, and q = 0.1."""
    return (0.126 - 0.04) / (0.9 - 0.04)


quasar_share.wrong(0.126, "That is the share with the label. Some of those are false alarms.")
quasar_share.wrong(0.126 / 0.9, "You allowed for the missed quasars. Allow for false alarms too.")
quasar_share.wrong(0.086, "You subtracted false alarms. Some quasars were missed as well.")
quasar_share.wrong(0.126 * 0.9, "90% is the share of quasars found, not of labels that are right.")


@decision(
    "How many votes?",
    """
    A telescope will observe every source that you list as a white dwarf, and its owners want at
    least 80% of them to be real. The sky is 6% quasars, 93% stars and 1% white dwarfs.

    Fit `KNeighborsClassifier(25)` to the simulated sources in `train`, and list a source if at
    least `votes_needed` of its 25 neighbours are white dwarfs. Use `validation` to measure how
    often each class gets on to the list. Set `votes_needed` to the smallest number for which the
    precision **in the sky** is at least 80%.
    """,
    hints=[
        "Column 2 of `predict_proba`, times 25 and rounded, is each source's white-dwarf votes.",
        "For each number of votes, find the share of each class that has at least that many.",
        "Multiply those three rates by the sky's shares. What part of the total is white dwarfs?",
    ],
    given=sources_split,
    takeaway="The right threshold depends on the shares of the classes where the model is used. "
    "It does not have to be a majority.",
)
def votes_needed(train: Dataset, validation: Dataset) -> int:
    """The three rates are the same in the sky as in the table, but the precision is not."""
    model = KNeighborsClassifier(25).fit(train.X, train.y)
    votes = np.round(25 * model.predict_proba(validation.X)[:, 2])
    precision = {}
    for needed in range(1, 26):
        rates = [np.mean(votes[validation.y == c] >= needed) for c in model.classes_]
        listed = np.multiply(rates, [0.06, 0.93, 0.01])  # quasars, stars and white dwarfs
        precision[needed] = listed[2] / listed.sum()
    return min(needed for needed in precision if precision[needed] >= 0.8)


votes_needed.wrong(
    3, "That is enough in `validation`, which has far more white dwarfs than the sky."
)
votes_needed.wrong(8, "Eight is not quite enough. If you compared with `>`, use `>=` instead.")
votes_needed.wrong(
    13,
    "A majority gives enough precision, but so does a smaller number, which finds more white "
    "dwarfs.",
)


@explain(
    "Recall stays, precision changes",
    r"""
    A classifier finds a share $r$ of the white dwarfs, and wrongly lists a share $f > 0$ of all the
    other sources. Both rates stay the same when it is used on a new table, in which a share $p$
    of the sources are white dwarfs. Write its precision in terms of $r$, $f$ and $p$. Explain why
    the precision falls as $p$ falls, although the recall does not.
    """,
    hints=[
        "Among n sources, how many white dwarfs are listed? How many other sources are listed?",
        "Which sources do you need to look at to measure the recall? And the precision?",
    ],
    rubric=[
        "The precision is $r p / (r p + f (1 - p))$.",
        "As $p$ falls, there are fewer correct entries, but there are no fewer false alarms.",
        "The recall is measured on the white dwarfs alone, so their share does not affect it.",
    ],
)
def precision_and_prior() -> None:
    r"""Among $n$ sources, there are $n p$ white dwarfs, and the classifier lists $r n p$ of them.
    There are $n (1 - p)$ other sources, and it lists $f n (1 - p)$ of those. The precision is the
    share of the list that is correct. The factor $n$ cancels, which leaves
    $r p / (r p + f (1 - p))$.

    As $p$ falls towards zero, the correct part of the list, $r p$, also falls towards zero. The
    false alarms, $f (1 - p)$, rise slightly towards $f$. So the precision falls towards zero.

    The recall is $r n p / (n p) = r$. It is measured only on the white dwarfs, so it does not
    depend on how many other sources there are. The precision depends on both groups, so we cannot
    copy it from a test set whose shares are different.
    """
