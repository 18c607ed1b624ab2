"""Convolution.

You will slide a filter and count weights by hand, write convolution and pooling in NumPy, find the
gradient of a shared weight, and design a filter of your own.
"""

from typing import Any

import numpy as np

from lecture_ml.chapters.ch29_convolution import problems as kinds
from lecture_ml.core.types import Array
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw


@one_draw(
    kinds.filter_outputs,
    hints=[
        "Lay the filter on columns 1 and 2. Multiply each weight by the pixel under it, and add.",
        "Then do the same on columns 2 and 3, and on columns 3 and 4.",
    ],
    takeaway="The same four weights made all three outputs. That is weight sharing.",
)
def strip_outputs() -> Numbers:
    """The filter fits in three places."""
    return {"image": [[0, 1, 3, 1], [2, 0, 4, 0]], "weights": [[-1, 2], [0, 1]]}


@one_draw(
    kinds.convolution_weights,
    hints=[
        "Count the weights of one filter first. It reads all the channels of its input.",
        "One of the numbers in the question is not needed.",
    ],
    takeaway="A larger image gives larger feature maps, but it needs no more weights.",
)
def colour_weights() -> Numbers:
    """A first layer for colour photographs."""
    return {"channels": 3, "filters": 10, "size": 5, "side": 32}


def image_and_filter(rng: Rng, size: int) -> Arguments:
    k = 2 if size < 10 else 3
    image = rng.integers(0, 4, (k + 1 + size // 8, k + 2 + size // 8))
    return image.astype(float), rng.permutation(k * k).reshape(k, k) - 2.0


@coding(
    "A feature map",
    """
    Write `feature_map(image, weights)`. The image is a table of pixels, and need not be square.
    The filter `weights` is square. Slide the filter over the image, one pixel at a time and with
    no padding. Return the table of sums of weights times pixels. There is no bias or activation.
    """,
    hints=[
        "For a filter of side k, the result has k − 1 fewer rows and k − 1 fewer columns.",
        "The output at (i, j) is `np.sum(image[i : i + k, j : j + k] * weights)`.",
    ],
    example=(
        np.array([[0.0, 1.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0], [0.0, 1.0, 1.0, 1.0]]),
        np.array([[-1.0, 1.0], [-2.0, 2.0]]),
    ),
    cases=image_and_filter,
)
def feature_map(image: Array, weights: Array) -> Array:
    """Return the filter's output at every position where it fits inside the image."""
    k = len(weights)
    result = np.zeros((image.shape[0] - k + 1, image.shape[1] - k + 1))
    for i in range(result.shape[0]):
        for j in range(result.shape[1]):
            result[i, j] = np.sum(image[i : i + k, j : j + k] * weights)
    return result


@feature_map.mistake("The last row and column are missing. A side of n gives n − k + 1 outputs.")
def _(image: Array, weights: Array) -> Array:
    return feature_map.reference(image, weights)[:-1, :-1]


@feature_map.mistake("You used the matrix product `@`. Multiply weights and pixels with `*`.")
def _(image: Array, weights: Array) -> Array:
    return feature_map.reference(image, np.ones_like(weights) * weights.sum(axis=1))


@feature_map.mistake("You flipped the filter. A network lays it on the image as it is.")
def _(image: Array, weights: Array) -> Array:
    return feature_map.reference(image, weights[::-1, ::-1])


@feature_map.mistake("You took the mean of the products. Take their sum.")
def _(image: Array, weights: Array) -> Array:
    return feature_map.reference(image, weights) / weights.size


def even_table(rng: Rng, size: int) -> Arguments:
    return (rng.integers(-9, 7, (2 + 2 * (size // 6), 4 + 2 * (size // 9))).astype(float),)


@coding(
    "Max pooling",
    """
    Write `pooled_map(table)`. The table has an even number of rows and of columns. Cut it into
    blocks of 2 × 2 that do not overlap, and return a table of the largest number in each block.
    """,
    hints=[
        "The block for output (i, j) starts at row 2 × i and column 2 × j.",
        "Take `.max()` of `table[2 * i : 2 * i + 2, 2 * j : 2 * j + 2]`.",
    ],
    example=(np.array([[1.0, 5.0, 0.0, -7.0], [3.0, 4.0, 2.0, 1.0]]),),
    cases=even_table,
    takeaway="Pooling has no weights. It keeps the strongest match, and forgets its exact place.",
)
def pooled_map(table: Array) -> Array:
    """Return the largest number in each block of 2 x 2."""
    result = np.zeros((table.shape[0] // 2, table.shape[1] // 2))
    for i in range(result.shape[0]):
        for j in range(result.shape[1]):
            result[i, j] = table[2 * i : 2 * i + 2, 2 * j : 2 * j + 2].max()
    return result


@pooled_map.mistake("That is the mean of each block. Max pooling keeps the largest number.")
def _(table: Array) -> Array:
    return table.reshape(len(table) // 2, 2, -1, 2).mean(axis=(1, 3))


@pooled_map.mistake("You kept each block's top left number. Compare all four of its numbers.")
def _(table: Array) -> Array:
    return table[::2, ::2]


@pooled_map.mistake("Your blocks start one pixel apart. Block (i, j) starts at (2 × i, 2 × j).")
def _(table: Array) -> Array:
    blocks = np.lib.stride_tricks.sliding_window_view(table, (2, 2))
    return blocks.max(axis=(2, 3))[: table.shape[0] // 2, : table.shape[1] // 2]


@pooled_map.mistake("Your blocks overlap. Move two pixels at a time, so that each side is halved.")
def _(table: Array) -> Array:
    return np.lib.stride_tricks.sliding_window_view(table, (2, 2)).max(axis=(2, 3))


def image_and_gradient(rng: Rng, size: int) -> Arguments:
    image, weights = image_and_filter(rng, size)
    return image, rng.choice([-2.0, -1.0, 1.0, 3.0], np.subtract(image.shape, len(weights) - 1))


@coding(
    "The gradient of a shared weight",
    """
    A square filter was slid over `image` to make a feature map. `G` has the shape of that map, and
    `G[i, j]` is the derivative of the loss with respect to the output at row `i` and column `j`.

    Write `filter_gradient(image, G)`, which returns the derivative of the loss with respect to each
    weight of the filter. Work out the filter's size from the two shapes.
    """,
    hints=[
        "At one position, the local derivative for each weight is the pixel under that weight.",
        "A weight is used at every position. So add up `G[i, j]` times the patch at (i, j).",
    ],
    example=(np.array([[1.0, 2.0, 0.0], [0.0, 3.0, 1.0]]), np.array([[1.0, 10.0]])),
    cases=image_and_gradient,
    takeaway="Every patch of every image helps to train the same few weights.",
)
def filter_gradient(image: Array, G: Array) -> Array:
    """Return the gradient for the filter's weights, as a square table."""
    k = image.shape[0] - G.shape[0] + 1
    gradient = np.zeros((k, k))
    for i in range(G.shape[0]):
        for j in range(G.shape[1]):
            gradient += G[i, j] * image[i : i + k, j : j + k]
    return gradient


@filter_gradient.mistake("Only the last position counts in your result. Add them all, with `+=`.")
def _(image: Array, G: Array) -> Array:
    return G[-1, -1] * image[G.shape[0] - 1 :, G.shape[1] - 1 :]


@filter_gradient.mistake("You averaged over the positions. The gradients of all uses are added.")
def _(image: Array, G: Array) -> Array:
    return filter_gradient.reference(image, G) / G.size


@filter_gradient.mistake("You added the patches alone. Multiply each by its own `G[i, j]` first.")
def _(image: Array, G: Array) -> Array:
    return filter_gradient.reference(image, np.ones_like(G))


def six_patches() -> dict[str, Any]:
    patches = {
        "falling diagonal": np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1]]),
        "rising diagonal": np.array([[0, 0, 1], [0, 1, 0], [1, 0, 0]]),
        "vertical stroke": np.array([[0, 1, 0], [0, 1, 0], [0, 1, 0]]),
        "horizontal stroke": np.array([[0, 0, 0], [1, 1, 1], [0, 0, 0]]),
        "cross": np.array([[1, 0, 1], [0, 1, 0], [1, 0, 1]]),
        "solid ink": np.ones((3, 3)),
    }
    return locals()


def judge_filter(weights: Any, patches: dict[str, Array]) -> str | None:
    try:
        weights = np.asarray(weights, dtype=float)
    except (TypeError, ValueError):
        weights = np.zeros(0)
    if weights.shape != (3, 3) or not np.isfinite(weights).all():
        return "Give the filter as three rows of three numbers."
    outputs = {name: np.sum(weights * patch) for name, patch in patches.items()}
    if (wanted := outputs.pop("falling diagonal")) <= 0:
        return f"The falling diagonal gives {wanted:g}. Put positive weights where its ink is."
    for name, output in outputs.items():
        if output > 1e-9:
            return (
                f"The {name} also gives a positive output, {output:g}. It has ink where the "
                "falling diagonal has none, so make the weights there more negative."
            )
    return None


@decision(
    "Design a filter",
    """
    `patches` holds six patches of 3 × 3 pixels, in which 1 is ink and 0 is paper. Set
    `diagonal_filter` to a 3 × 3 filter whose output is positive for the falling diagonal, and zero
    or negative for each of the other five. There is no bias.

    After a ReLU, your filter will then respond to just one of the six patches.
    """,
    hints=[
        "Positive weights alone cannot work, because solid ink covers all of them.",
        "Put negative weights off the diagonal. Check the cross, which has only two pixels there.",
    ],
    given=six_patches,
    judge=judge_filter,
    takeaway="Negative weights matter as much as positive ones: they say where ink must not be.",
)
def diagonal_filter(patches: dict[str, Array]) -> Array:
    """Reward ink on the diagonal, and give a larger penalty to ink anywhere else."""
    weights = np.array([[1, -2, -2], [-2, 1, -2], [-2, -2, 1]])
    for name, patch in patches.items():
        print(name, np.sum(weights * patch))
    return weights


diagonal_filter.rejects([[1, 0, 0], [0, 1, 0], [0, 0, 1]], "also gives a positive output")
diagonal_filter.rejects([[2, -1, -1], [-1, 2, -1], [-1, -1, 2]], "The cross also gives")


@explain(
    "Shuffle the pixels",
    """
    We choose one random order for the 784 pixels, and rearrange every training image and every
    test image in that same order. To a person, the digits now look like noise. We then train a
    dense network and a convolutional network from the beginning.

    Explain why the dense network can be expected to do just as well as before, and why the
    convolutional network cannot. What does this tell you about using convolution on an ordinary
    table, with columns such as age, income and height?
    """,
    hints=[
        "Suppose that you also rearrange each hidden neuron's 784 weights in the same order.",
        "Which pixels does a filter see together, before and after the shuffle?",
    ],
    rubric=[
        "A dense neuron has its own weight for every pixel, so rearranging its weights in the same "
        "way gives exactly the same sum.",
        "A filter sees only a small patch, which after the shuffle holds unrelated pixels.",
        "The same stroke no longer makes the same pattern in different places, so sharing the "
        "weights no longer helps.",
        "The columns of a table have no meaningful order, so convolution does not suit it.",
    ],
)
def shuffle_reason() -> None:
    """A neuron of the dense network adds up weight times pixel over all 784 pixels, and a sum does
    not depend on the order of its terms. So every network for the original images has a twin for
    the shuffled ones, whose weights are shuffled in the same way. The random start treats all
    pixels alike, so training is just as likely to find the twin.

    A convolutional layer makes two assumptions. The first is that pixels near each other form
    useful patterns, and the second is that the same pattern is useful in every place. After the
    shuffle, a patch holds pixels from all over the digit, and each patch holds a different
    selection. Both assumptions are now false. The network can still learn something, but it has
    lost its advantage.

    An ordinary table is like the shuffled image. The order of its columns is arbitrary, and a
    pattern in age and income does not mean the same as that pattern in income and height. So there
    is no reason to slide a filter along its columns.
    """
