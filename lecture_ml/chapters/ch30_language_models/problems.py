"""Language models."""

from math import exp, log, log2, log10, prod

from lecture_ml.problems.declare import Dice, Numbers, Table, Worked, problem, written


def counts_after_a_context(dice: Dice) -> Numbers:
    context = dice.pick(["th", "st", "ch", "pr", "gr", "sh"])
    letters = sorted(dice.sample("aeiou", 3))
    return {
        "context": context,
        "counts": dict(zip(letters, dice.wholes(3, 1, 12))),
        "size": dice.pick([10, 15, 20, 26, 30]),
        "token": dice.pick(letters),
    }


@problem("Add-one smoothing", numbers=counts_after_a_context, tolerance=0.002, places=3, minutes=2)
def smoothed_probability(context: str, counts: dict[str, int], size: int, token: str) -> Worked:
    count, total = counts[token], sum(counts.values())
    key = (count + 1) / (total + size)
    return Worked(
        task=[
            f"""A language model has a vocabulary of {size} characters. In its training text, only
            three of them ever followed the context “{context}”.""",
            Table(["next character", "count"], list(counts.items())),
            f"""With add-one smoothing, what probability does the model give to “{token}” after
            “{context}”?""",
        ],
        key=key,
        steps=[
            f"""The counts add up to {total}. We add 1 for each of the {size} characters, including
            those that never followed this context, so the new total is {total + size}.""",
            f"The probability is ({count} + 1)/{total + size} = {written(key)}.",
        ],
        wrong=[
            (count / total, "That is the probability without smoothing. Add 1 to every count."),
            ((count + 1) / total, "When you add 1 to every count, their total grows too."),
            (
                (count + 1) / (total + 1),
                "You added 1 to one count only. Add 1 for every character in the vocabulary.",
            ),
            (
                (count + 1) / (total + len(counts)),
                "The characters that never followed this context also get a count of 1.",
            ),
        ],
    )


def true_token_chances(dice: Dice) -> Numbers:
    return {"chances": dice.sample([0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.6, 0.8, 0.9], 3)}


@problem("A cross-entropy", numbers=true_token_chances, tolerance=0.02, places=3, minutes=2)
def text_cross_entropy(chances: list[float]) -> Worked:
    losses = [-log(p) for p in chances]
    key = sum(losses) / len(losses)
    return Worked(
        task=[
            f"""A language model predicts {len(chances)} tokens of a text. The probabilities that it
            gives to the true tokens are {written(chances)}. What is its cross-entropy on these
            tokens, in nats per token? (Nats use the natural logarithm, ln.)"""
        ],
        key=key,
        steps=[
            "The loss for each token is −ln p.",
            Table(["p", "−ln p"], list(zip(chances, losses))),
            f"The cross-entropy is the mean of these losses, which is {written(key)}.",
        ],
        wrong=[
            (sum(losses), "That is the total loss. Divide it by the number of tokens."),
            (exp(key), "That is the perplexity. The cross-entropy is its natural logarithm."),
            (
                -log(sum(chances) / len(chances)),
                "You averaged the probabilities first. Take the logarithms, and then their mean.",
            ),
            (-log10(prod(chances)) / len(chances), "You used base 10. Use ln instead of log."),
            (-log2(prod(chances)) / len(chances), "You used base 2, which gives bits. Use ln."),
        ],
    )


def chances_and_temperature(dice: Dice) -> Numbers:
    first, second = sorted(dice.sample(range(1, 20), 2))
    twentieths = [first, second - first, 20 - second]
    return {"chances": [n / 20 for n in twentieths], "temperature": dice.pick([0.5, 2])}


@problem(
    "Change the temperature", numbers=chances_and_temperature, tolerance=0.01, places=4, minutes=3
)
def tempered_probabilities(chances: list[float], temperature: float) -> Worked:
    def rescaled(values: list[float]) -> list[float]:
        return [value / sum(values) for value in values]

    powers = [p ** (1 / temperature) for p in chances]
    return Worked(
        task=[
            f"""A language model gives the probabilities {written(chances)} to three tokens. At
            temperature T, we sample each token with a probability that is proportional to p to
            the power 1/T. What are the three probabilities at T = {written(temperature)}? Give
            them as a list, in the same order."""
        ],
        key=rescaled(powers),
        steps=[
            f"""Raise each probability to the power 1/T = {written(1 / temperature)}. This gives
            {written(powers, 4)}.""",
            f"""Divide each of these by their total, {written(sum(powers), 4)}. This gives
            {written(rescaled(powers))}.""",
        ],
        wrong=[
            (powers, "These do not add up to 1. Divide each of them by their total."),
            (rescaled([p**temperature for p in chances]), "You used the power T. Use 1/T."),
            (chances, "Those are the probabilities at T = 1. First raise each to the power 1/T."),
        ],
    )
