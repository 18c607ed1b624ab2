"""Convolution."""

from collections.abc import Sequence

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, factor, problem, written

Grid = Sequence[Sequence[int]]


def grid(name: str, rows: Grid) -> Table:
    headings = [name, *(f"col. {j + 1}" for j in range(len(rows[0])))]
    return Table(headings, [(f"row {i + 1}", *row) for i, row in enumerate(rows)])


def products(image: Grid, weights: Grid, column: int) -> list[tuple[int, int]]:
    """Each weight with the pixel under it, when the filter's left edge is on this column."""
    return [(weights[i][j], image[i][column + j]) for i in range(2) for j in range(2)]


def slid(image: Grid, weights: Grid) -> list[int]:
    return [sum(w * x for w, x in products(image, weights, column)) for column in range(3)]


def strip_and_filter(dice: Dice) -> Numbers:
    a, b, c, d = dice.sample([-2, -1, 0, 1, 2, 3], 4)
    return {"image": [dice.wholes(4, 0, 4) for _ in range(2)], "weights": [[a, b], [c, d]]}


@problem("Slide a filter", numbers=strip_and_filter, minutes=3)
def filter_outputs(image: Grid, weights: Grid) -> Worked:
    key = slid(image, weights)
    sums = [
        " + ".join(f"{factor(w)} × {x}" for w, x in products(image, weights, column))
        for column in range(3)
    ]
    return Worked(
        task=[
            """A convolutional layer slides this 2 × 2 filter along this image, one pixel at a
            time. It has no padding, no bias and no activation, and it does not flip the filter.""",
            grid("filter", weights),
            grid("image", image),
            "Give its outputs from left to right, as a list.",
        ],
        key=key,
        steps=[
            "The filter fits in three places. In each, multiply the weights by their pixels.",
            *(f"Columns {j + 1} and {j + 2}: {sums[j]} = {written(key[j])}." for j in range(3)),
        ],
        wrong=[
            (key[::2], "You moved two pixels at a time. Move one, so that the patches overlap."),
            ([total / 4 for total in key], "Add the four products. Do not take their mean."),
            (
                slid(image, [row[::-1] for row in weights[::-1]]),
                "You flipped the filter. Lay it on the image just as it is written.",
            ),
            (
                slid(image, [list(column) for column in zip(*weights)]),
                "You exchanged the filter's rows and columns. Its first row lies on the image's.",
            ),
        ],
    )


def layer_sizes(dice: Dice) -> Numbers:
    channels, filters = dice.sample([2, 3, 4, 5, 6, 8, 10, 12, 16, 20], 2)
    size, side = dice.pick([3, 5, 7]), dice.pick([12, 16, 20, 24, 28, 32])
    return {"channels": channels, "filters": filters, "size": size, "side": side}


@problem("Count a layer's weights", numbers=layer_sizes, minutes=2)
def convolution_weights(channels: int, filters: int, size: int, side: int) -> Worked:
    each, places = channels * size**2, (side - size + 1) ** 2
    key = filters * (each + 1)
    return Worked(
        task=[
            f"""A convolutional layer has {filters} filters of {size} × {size} pixels, and each
            filter has one bias. Its input is {side} × {side} pixels, with {channels} channels.""",
            "How many numbers does the layer learn, counting both weights and biases?",
        ],
        key=key,
        steps=[
            f"A filter reads every channel, and has {channels} × {size} × {size} = {each} weights.",
            f"With the biases, the layer has {filters} × ({each} + 1) = {key} numbers.",
            "The size of the image does not matter, because every position uses the same weights.",
        ],
        wrong=[
            (filters * each, "Those are the weights. Add one bias for each filter."),
            (filters * (size**2 + 1), "A filter has separate weights for each input channel."),
            (
                filters * channels * (size**2 + 1),
                "A filter has one bias, not one for each channel.",
            ),
            (key * places, "All positions share the same weights, so count them only once."),
            (each + 1, "That is one filter. Multiply by the number of filters."),
        ],
    )


def two_stages(dice: Dice) -> Numbers:
    first, second, last = dice.pick([3, 5, 7]), dice.pick([3, 5]), dice.whole(2, 9)
    side = 2 * (2 * last + second - 1) + first - 1  # so that both poolings divide exactly
    return {"side": side, "sizes": (first, second), "filters": dice.sample([4, 5, 6, 8, 10, 20], 2)}


@problem(
    "Follow the shapes",
    numbers=two_stages,
    topic="a convolutional network, step by step",
    minutes=3,
)
def flattened_length(side: int, sizes: tuple[int, int], filters: Sequence[int]) -> Worked:
    first = side - sizes[0] + 1
    second = first // 2 - sizes[1] + 1
    last, channels = second // 2, filters[1]
    return Worked(
        task=[
            f"""An image of {side} × {side} pixels passes through a convolutional layer with
            {filters[0]} filters of {sizes[0]} × {sizes[0]}, then 2 × 2 pooling, then a
            convolutional layer with {channels} filters of {sizes[1]} × {sizes[1]}, and then 2 × 2
            pooling again. The filters move one pixel at a time, with no padding. The pooling
            blocks do not overlap.""",
            "How many numbers come out, in all the channels together?",
        ],
        key=channels * last**2,
        steps=[
            f"""The first convolution leaves a side of {side} − {sizes[0]} + 1 = {first}, and
            pooling halves it to {first // 2}.""",
            f"""The second leaves {first // 2} − {sizes[1]} + 1 = {second}, and pooling halves it
            to {last}.""",
            f"""There is one channel for each filter of the last layer, so there are {channels} ×
            {last} × {last} = {channels * last**2} numbers.""",
        ],
        wrong=[
            (last**2, "That is one channel. There is a channel for each filter of the last layer."),
            (channels * second**2, "The second pooling is missing. It halves the side again."),
            (
                channels * (side // 4) ** 2,
                "With no padding, each convolution also shrinks the side.",
            ),
            (
                filters[0] * channels * last**2,
                "Each filter adds up all the channels that it reads, and gives just one channel.",
            ),
        ],
    )
