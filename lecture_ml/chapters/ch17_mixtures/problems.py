"""Gaussian mixtures."""

from collections.abc import Sequence
from math import log, sqrt

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Table,
    Worked,
    ask,
    in_parts,
    problem,
    reason,
    written,
)


def weight_and_densities(dice: Dice) -> Numbers:
    weight = dice.pick([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9])
    return {"weight": weight, "densities": [d / 50 for d in dice.sample(range(1, 16), 2)]}


@problem("A responsibility", numbers=weight_and_densities, tolerance=0.005, places=3, minutes=2)
def share_an_example(weight: float, densities: list[float]) -> Worked:
    one, two = densities
    first, second = weight * one, (1 - weight) * two
    key = first / (first + second)
    return Worked(
        task=[
            f"""A mixture has two components, with the weights {written(weight)} and
            {written(1 - weight)}. At one example, their Gaussian densities are {written(one)} and
            {written(two)}. What is the first component's responsibility for that example?"""
        ],
        key=key,
        steps=[
            f"""Weight times density gives {written(weight)} × {written(one)} = {written(first)} and
            {written(1 - weight)} × {written(two)} = {written(second)}.""",
            f"The first one's share is {written(first)} / {written(first + second)}.",
        ],
        wrong=[
            (one / (one + two), "You compared the densities alone. Multiply each by its weight."),
            (first, "That is weight times density. Divide by the total of the two."),
            (1 - key, "That is the second component's responsibility."),
        ],
    )


def values_and_shares(dice: Dice) -> Numbers | None:
    values = sorted(dice.sample(range(15), 5))
    shares = dice.pick([[1, 0.5, 0.5, 0, 0], [1, 1, 0.5, 0.5, 0], [1, 0.8, 0.2, 0, 0]])
    shares = shares[:: dice.pick([1, -1])]
    mean = sum(r * x for r, x in zip(shares, values)) / sum(shares)
    return {"values": values, "shares": shares} if round(mean, 9) % 1 == 0 else None


@problem("Refit a component", numbers=values_and_shares, tolerance=0.01, minutes=5)
def refit_a_component(values: list[int], shares: list[float]) -> Worked:
    def refit(rs: list[float], divisor: float) -> list[float]:
        mean = sum(r * x for r, x in zip(rs, values)) / divisor
        return [sum(rs) / n, mean, sum(r * (x - mean) ** 2 for r, x in zip(rs, values)) / divisor]

    n, members = len(values), sum(shares)
    weight, mean, variance = key = refit(shares, members)
    whole = [float(r > 0) for r in shares]
    used = [(written(r), x) for r, x in zip(shares, values) if r]
    squares = " + ".join(f"{r} × {written(abs(x - mean))}²" for r, x in used)
    return Worked(
        task=[
            (
                "A Gaussian mixture is being fitted to five numbers by EM. The E-step has given "
                "one component these responsibilities."
            ),
            Table(["example", *values], [["responsibility", *shares]]),
            "Make the M-step for it. Give its new weight, mean and variance, as a list.",
        ],
        key=key,
        steps=[
            f"""The responsibilities add up to {written(members)}, so the weight is
            {written(members)}/{n}.""",
            f"""The mean is ({" + ".join(f"{r} × {x}" for r, x in used)}) / {written(members)} =
            {written(mean)}.""",
            f"The variance is ({squares}) / {written(members)} = {written(variance)}.",
        ],
        wrong=[
            (
                refit(whole, sum(whole)),
                "You counted each example fully. Weight it by its responsibility.",
            ),
            (
                [members, mean, variance],
                "For the weight, divide the sum of the responsibilities by the number of examples.",
            ),
            ([weight, mean, sqrt(variance)], "The last is the standard deviation. Square it."),
            (
                [weight, mean, variance * weight],
                "For the variance, divide by the sum of the responsibilities, not by five.",
            ),
            (
                refit(shares, n),
                (
                    "For the mean and the variance, divide by the sum of the responsibilities, "
                    "not by five."
                ),
            ),
            (
                [weight, mean, variance * members],
                "Divide the variance, too, by the sum of the responsibilities.",
            ),
        ],
    )


def a_fitted_mixture(dice: Dice) -> Numbers:
    n = dice.pick([100, 200, 300, 500])
    misfit = 10 * dice.whole(n // 5, n // 2)
    return {"k": dice.whole(2, 4), "d": dice.whole(2, 4), "n": n, "log_likelihood": -misfit}


@problem("A BIC", numbers=a_fitted_mixture, tolerance=0.5, minutes=4)
def bic_by_hand(k: int, d: int, n: int, log_likelihood: int) -> Worked:
    entries, price, misfit = d * (d + 1) // 2, round(log(n), 3), -2 * log_likelihood
    q = k - 1 + k * d + k * entries
    key = misfit + q * price
    return Worked(
        task=[
            f"""A mixture of {k} Gaussians with full covariances is fitted to {n} examples with {d}
            features. Its log-likelihood is {written(log_likelihood)}. What is its BIC,
            −2 ln L + q ln n, where q counts the free parameters? Take ln {n} = {written(price)}."""
        ],
        key=key,
        steps=[
            f"""A symmetric {d} × {d} matrix has {entries} different entries. Counting free weights,
            then means, then covariances, q = {k - 1} + {k} × {d} + {k} × {entries} = {q}.""",
            f"BIC = {misfit} + {q} × {written(price)}.",
        ],
        wrong=[
            (key + price, "The weights add up to 1, so the last of them is not free."),
            (key + k * (d * d - entries) * price, "A covariance is symmetric. Count pairs once."),
            (
                key - k * d * price,
                "Each component has a mean and a covariance. Count both in full.",
            ),
            (key - misfit / 2, "The first term is −2 times the log-likelihood."),
            (key - 2 * misfit, "Check the signs: −2 times a negative number is positive."),
        ],
    )


def two_components_and_a_point(dice: Dice) -> Numbers:
    """``reaches`` is how many standard deviations the example lies from each mean."""
    case, z, sigma = dice.whole(0, 2), dice.whole(1, 3), dice.whole(2, 5)
    pairs = [
        [(1, 5), (dice.whole(3, 4), dice.whole(2, 3))],
        [(sigma, z), (sigma, z)],
        [(each, z) for each in dice.pick([(1, 3), (1, 4), (2, 3)])],
    ][case]
    sigmas, reaches = zip(*dice.shuffled(pairs))
    weight = dice.pick([1, 2, 3, 4, 6, 7, 8, 9]) / 10 if case == 1 else 0.5
    return {
        "x": dice.whole(20, 40),
        "sigmas": sigmas,
        "reaches": reaches,
        "weight": weight,
        "case": case,
        "mix": dice.whole(0, 999),
    }


@problem(
    "A responsibility, without a calculator",
    numbers=two_components_and_a_point,
    tolerance=0.02,
    topic="responsibility",
    minutes=5,
)
def responsibility_by_reasoning(
    x: int, sigmas: Sequence[int], reaches: Sequence[int], weight: float, case: int, mix: int
) -> Worked:
    (s1, s2), (z1, z2) = sigmas, reaches
    rows = [(1, weight, x - z1 * s1, s1), (2, 1 - weight, x + z2 * s2, s2)]
    share, working = [
        (
            int(z1 < z2),
            (
                f"The example is {z1} standard deviations from one mean and {z2} from the other. A "
                "Gaussian is almost zero at 5."
            ),
        ),
        (weight, "The two densities are equal there, so the responsibilities are the weights."),
        (
            s2 / (s1 + s2),
            f"The densities there are in the ratio 1/{s1} to 1/{s2}, so it is {s2}/({s1} + {s2}).",
        ),
    ][case]
    return in_parts(
        [
            f"A mixture has two Gaussian components. An example lies at x = {x}.",
            Table(["component", "weight", "mean", "standard deviation"], rows),
        ],
        ask(
            "How many of its own standard deviations is component 2's mean from the example?",
            z2,
            f"The distance is {z2 * s2}, and the standard deviation is {s2}.",
            "Divide the distance by the standard deviation of component 2.",
        ),
        ask(
            (
                "What is component 1's responsibility for the example? You do not need to work out "
                "any exponential."
            ),
            share,
            working,
            (
                "Compare the components in three ways: weight, width, and distance in standard "
                "deviations."
            ),
            [
                (1 - share, "That is the responsibility of component 2."),
                (0.5, "The components are not alike, so they do not share it equally."),
            ],
        ),
        reason(
            "Explain what decides the responsibilities here.",
            [
                (
                    "The example is many more standard deviations from the narrow component, "
                    "although that mean is nearer."
                ),
                (
                    "The two Gaussians have the same density at the example, so only the weights "
                    "make a difference."
                ),
                (
                    "The example is equally many standard deviations from both, and the narrower "
                    "Gaussian is the taller one."
                ),
                (
                    "The example belongs wholly to the component whose mean is nearest, exactly "
                    "as it would in k-means."
                ),
            ],
            case,
            "Work out the distance from each mean in standard deviations, and compare the two.",
        ),
        mix=mix,
    )
