"""Attention."""

from math import exp

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, factor, problem, written

Vector = tuple[int, int]
SOFTMAX = "The softmax raises e to the power of each score, and divides by the total."


def softmax(scores: list[int]) -> list[float]:
    powers = [exp(score) for score in scores]
    return [power / sum(powers) for power in powers]


def dot(a: Vector, b: Vector) -> int:
    return a[0] * b[0] + a[1] * b[1]


def query_keys_and_values(dice: Dice) -> Numbers:
    query = (dice.pick([-1, 1, 2]), dice.pick([-1, 1]))
    return {"query": query, "keys": dice.points(3, -1, 1), "values": dice.sample(range(1, 10), 3)}


@problem("One query", numbers=query_keys_and_values, tolerance=0.03, places=3, minutes=5)
def attention_output(query: Vector, keys: list[Vector], values: list[int]) -> Worked:
    def blend(weights: list[float] | list[int]) -> float:
        return sum(weight * value for weight, value in zip(weights, values))

    scores = [dot(query, key) for key in keys]
    weights, powers = softmax(scores), [exp(score) for score in scores]
    terms = " + ".join(f"{written(w)} × {factor(v)}" for w, v in zip(weights, values))
    return Worked(
        task=[
            f"The query {written(query)} attends to three tokens. Each value is a single number.",
            Table(["token", "key", "value"], list(zip((1, 2, 3), keys, values))),
            f"""What is the output of attention? Use the plain dot products as scores, without
            dividing them by √d. {SOFTMAX}""",
        ],
        key=blend(weights),
        steps=[
            f"""Each score is the dot product of the query with a key. The powers of e add up to
            {written(sum(powers))}, and dividing by this total gives the weights.""",
            Table(["score", "e to that power", "weight"], list(zip(scores, powers, weights))),
            f"The output is {terms} = {written(blend(weights))}.",
        ],
        wrong=[
            (blend(scores), "You used the scores as weights. Apply the softmax to them first."),
            (blend(powers), "Your weights do not add up to 1. Divide them by their total."),
            (sum(values) / 3, "That is the plain mean. Give each value its own weight."),
            (
                values[scores.index(max(scores))],
                "That is the value of the best match alone. The other values contribute too.",
            ),
        ],
        usable=len(set(scores)) == 3,
    )


def table_of_scores(dice: Dice) -> Numbers:
    return {"scores": [dice.wholes(4, -1, 3) for _ in range(4)], "position": dice.pick([2, 3, 3])}


@problem("The causal mask", numbers=table_of_scores, tolerance=0.015, places=3, minutes=3)
def masked_weights(scores: list[list[int]], position: int) -> Worked:
    row, zeros = scores[position - 1], [0] * (len(scores) - position)
    seen, column = row[:position], [each[position - 1] for each in scores]
    key = [*softmax(seen), *zeros]
    return Worked(
        task=[
            "Here are the attention scores for a text of four tokens. They are already scaled.",
            Table(
                ["", "key 1", "key 2", "key 3", "key 4"],
                [(f"query {i}", *each) for i, each in enumerate(scores, 1)],
            ),
            f"""A language model applies the causal mask. What are the four attention weights of
            the query at position {position}? Give them as a list. {SOFTMAX}""",
        ],
        key=key,
        steps=[
            f"""Position {position} can see itself and the earlier positions, whose scores are
            {written(seen)}. Every later position gets a weight of 0.""",
            f"""The powers of e are {written([exp(score) for score in seen])}. Dividing them by
            their total gives the weights {written(key)}.""",
        ],
        wrong=[
            (softmax(row), "You left out the mask. Later positions must get a weight of 0."),
            (
                [*softmax(row)[:position], *zeros],
                "Your weights do not add up to 1. Apply the mask before the softmax.",
            ),
            (softmax([*seen, *zeros]), "A score of 0 still gets some weight. Use minus infinity."),
            ([*softmax(seen[:-1]), 0, *zeros], "A position may also attend to itself."),
            ([*softmax(column[:position]), *zeros], "You read a column. Each query has a row."),
        ],
    )


def transformer_sizes(dice: Dice) -> Numbers:
    return {"length": dice.whole(5, 30), "heads": dice.whole(2, 8), "blocks": dice.whole(2, 6)}


@problem(
    "The cost of a long context",
    numbers=transformer_sizes,
    topic="the cost of a long text",
    minutes=3,
)
def visible_pairs(length: int, heads: int, blocks: int) -> Worked:
    pairs, tables = length * (length + 1) // 2, heads * blocks
    return Worked(
        task=[
            f"""A transformer has {blocks} blocks, and each block has {heads} heads. It reads a text
            of {length} tokens, with the causal mask. In all its heads together, how many attention
            scores are left visible by the mask?"""
        ],
        key=pairs * tables,
        steps=[
            f"""In one head, the first query sees 1 key, the second sees 2, and so on. That makes
            1 + 2 + … + {length} = {length} × {length + 1}/2 = {pairs} scores.""",
            f"""There are {blocks} × {heads} = {tables} heads in all, so the answer is
            {tables} × {pairs} = {pairs * tables}.""",
        ],
        wrong=[
            (length**2 * tables, "That counts every score. The mask hides the later positions."),
            ((pairs - length) * tables, "Each position may also attend to itself."),
            (pairs, "That is the number for one head. Count every head in every block."),
            (pairs * heads, "That is the number for one block. Count all the blocks."),
        ],
    )
