"""Automatic differentiation."""

from collections.abc import Sequence

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, factor, problem, written

NOT_SMALL = (-4, -3, -2, 2, 3, 4, 5)


def one_prediction(dice: Dice) -> Numbers:
    w, x = dice.sample(NOT_SMALL, 2)
    b = dice.whole(1, 6)
    return {"w": w, "x": x, "b": b, "y": w * x + b - dice.pick(NOT_SMALL)}


@problem("Backwards along a chain", numbers=one_prediction, minutes=3)
def chain_backwards(w: int, x: int, b: int, y: int) -> Worked:
    m = w * x
    e = m + b - y
    return Worked(
        task=[
            f"""A loss is computed in four steps: m = wx, then p = m + b, then e = p − y, and
            finally L = e². The inputs are w = {written(w)}, x = {written(x)}, b = {written(b)} and
            y = {written(y)}.""",
            "Give the derivatives of L with respect to w and to b, in that order, as a list.",
        ],
        key=[2 * e * x, 2 * e],
        steps=[
            f"The forward pass gives m = {written(m)}, p = {written(m + b)} and e = {written(e)}.",
            f"""The gradient at e is 2e = {written(2 * e)}. The local derivatives from e back to p,
            and from p back to m and b, are all 1. So p, m and b have this gradient too.""",
            f"""The local derivative of m = wx with respect to w is x. So the gradient at w is
            {factor(2 * e)} × {factor(x)} = {written(2 * e * x)}.""",
        ],
        wrong=[
            ([2 * e * w, 2 * e], "The derivative of wx with respect to w is the other factor, x."),
            ([e * x, e], "The derivative of e² is 2e. The factor 2 is missing."),
            ([2 * e + x, 2 * e], "Along a path, the derivatives are multiplied, and not added."),
            ([x, 1], "Those are local derivatives. Multiply each by the gradient that arrives."),
            ([-2 * e * x, -2 * e], "Check the sign of e. It is the prediction p minus y."),
        ],
    )


def shared_input(dice: Dice) -> Numbers:
    a, b, c = dice.sample(NOT_SMALL, 3)
    return {"a": a, "b": b, "c": c}


@problem("A value that is used twice", numbers=shared_input, minutes=3)
def paths_added(a: int, b: int, c: int) -> Worked:
    s, t = a + b, a * c
    through_s, through_t = t, s * c
    return Worked(
        task=[
            f"""A result is computed in three steps: s = a + b, then t = ac, and finally L = st.
            The inputs are a = {written(a)}, b = {written(b)} and c = {written(c)}.""",
            "What is the derivative of L with respect to a?",
        ],
        key=through_s + through_t,
        steps=[
            f"""The forward pass gives s = {written(s)} and t = {written(t)}. Because L = st, the
            gradient at s is {written(t)}, and the gradient at t is {written(s)}.""",
            f"""The path through s brings {factor(t)} × 1 = {written(through_s)} to a. The path
            through t brings {factor(s)} × {factor(c)} = {written(through_t)}.""",
            f"The two are added, which gives {written(through_s + through_t)}.",
        ],
        wrong=[
            (through_s, "That is the path through s alone. The value a is also used in t."),
            (through_t, "That is the path through t alone. The value a is also used in s."),
            (through_s * through_t, "Multiply along each path, but add the two paths together."),
            (s + t * c, "In L = st, the gradient at s is the other factor, t, and that at t is s."),
        ],
        usable=s != 0,
    )


def small_batch(dice: Dice) -> Numbers:
    return {"x": dice.sample(range(1, 6), 3), "G": [dice.wholes(2, -3, 4) for _ in range(3)]}


@problem("Gradients for a batch", numbers=small_batch, topic="from numbers to arrays", minutes=3)
def batch_gradients(x: Sequence[int], G: Sequence[Sequence[int]]) -> Worked:
    column = [row[0] for row in G]
    for_w, for_b = sum(a * g for a, g in zip(x, column)), sum(column)
    products = " + ".join(f"{a} × {factor(g)}" for a, g in zip(x, column))
    return Worked(
        task=[
            """A layer has one input x and two outputs, z₁ = w₁x + b₁ and z₂ = w₂x + b₂. It is
            applied to a batch of three examples. The table gives the derivative of the batch's
            loss L with respect to each output.""",
            Table(["x", "∂L/∂z₁", "∂L/∂z₂"], [(a, *row) for a, row in zip(x, G)]),
            "Give the derivatives of L with respect to w₁ and to b₁, in that order, as a list.",
        ],
        key=[for_w, for_b],
        steps=[
            "Both numbers are used once for each example, and only in z₁. So we add three parts.",
            f"For w₁, the local derivative is x. The sum is {products} = {written(for_w)}.",
            f"""For b₁, the local derivative is 1. The sum is {" + ".join(map(factor, column))} =
            {written(for_b)}.""",
        ],
        wrong=[
            ([for_w / 3, for_b / 3], "Add the three parts. Do not take their mean."),
            ([for_b, for_b], "For w₁, multiply each example's gradient by its x before you add."),
            ([for_b * sum(x), for_b], "Multiply each gradient by its own x first, and then add."),
            (
                [sum(a * sum(row) for a, row in zip(x, G)), sum(map(sum, G))],
                "w₁ and b₁ have no effect on z₂, so the last column plays no part.",
            ),
        ],
    )
