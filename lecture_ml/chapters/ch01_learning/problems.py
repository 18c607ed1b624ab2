"""What is learning?"""

from collections.abc import Sequence

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Table,
    Worked,
    ask,
    in_parts,
    pick,
    problem,
    reason,
    written,
)

Loan = tuple[int, int, str]


def some_loans(dice: Dice) -> Numbers:
    income, assets = 10 * dice.whole(8, 14), 1000 * dice.whole(2, 5)
    loans = [
        (10 * dice.whole(5, 20), 1000 * dice.whole(0, 8), dice.pick(["good", "bad"]))
        for _ in range(dice.whole(6, 9))
    ]
    loans.append((income, assets + 1000 * dice.whole(0, 2), dice.pick(["good", "bad"])))
    return {"income": income, "assets": assets, "loans": dice.shuffled(loans)}


@problem("The error of a rule", numbers=some_loans, tolerance=0.005, minutes=3)
def rule_error(income: int, assets: int, loans: Sequence[Loan]) -> Worked:
    def mistakes(passes: list[bool]) -> list[int]:
        pairs = enumerate(zip(passes, loans), 1)
        return [i for i, (passed, loan) in pairs if passed != (loan[2] == "good")]

    n, passes = len(loans), [x >= income and y >= assets for x, y, _ in loans]
    missed = mistakes(passes)
    strict = mistakes([x > income and y > assets for x, y, _ in loans])
    either = mistakes([x >= income or y >= assets for x, y, _ in loans])
    accepted = [i for i in missed if passes[i - 1]]
    return Worked(
        task=[
            f"""A bank predicts good if income ≥ {income} and assets ≥ {assets}, and bad otherwise.
            Here are {n} invented loans.""",
            Table(
                ["loan", "income", "assets", "outcome"], [(i, *x) for i, x in enumerate(loans, 1)]
            ),
            "What is the rule's error, as a fraction between 0 and 1?",
        ],
        key=len(missed) / n,
        steps=[
            (
                "For each loan in turn, the rule predicts "
                f"{written(['good' if p else 'bad' for p in passes])}."
            ),
            f"That is wrong for loans {written(missed)}, so the error is {len(missed)}/{n}.",
        ],
        wrong=[
            (1 - len(missed) / n, "That is the accuracy. The error is the share that is wrong."),
            (len(strict) / n, "A value equal to the threshold passes it."),
            (len(either) / n, "The rule needs both conditions to hold. One is not enough."),
            (len(accepted) / n, "Count both kinds of mistake: good loans refused, bad accepted."),
            (len(missed), "That is the number of mistakes. Divide it by the number of loans."),
        ],
        usable=0 < len(accepted) < len(missed) < 0.7 * n,
    )


def fruit_counts(dice: Dice) -> Numbers:
    train = [10 * count for count in dice.sample(range(1, 10), 3)]
    total, (low, high) = dice.pick([20, 25, 40, 50]), sorted(dice.sample(range(1, 20), 2))
    return {"train": train, "test": dice.shuffled([low, high - low, total - high])}


@problem("A baseline", numbers=fruit_counts, tolerance=0.005, minutes=2)
def baseline_accuracy(train: list[int], test: list[int]) -> Worked:
    names, chosen = ["apples", "oranges", "pears"], train.index(max(train))
    key = test[chosen] / sum(test)
    one_table = {
        max(test) / sum(test): "The baseline must choose its answer before it sees the test data.",
        max(train) / sum(train): "The training data chooses the answer, and the test data "
        "scores it. You used only one of the two sets.",
    }
    return Worked(
        task=[
            """The table counts the fruit in two sets of data. A baseline classifier ignores the
            features, and always predicts the most common label of the training data.""",
            Table(["data", *names], [("training", *train), ("test", *test)]),
            "What is its accuracy on the test data, as a fraction between 0 and 1?",
        ],
        key=key,
        steps=[
            f"The most common label in training, with {max(train)} examples, is {names[chosen]}.",
            f"Always saying that is right for {test[chosen]} of the {sum(test)} test fruit.",
        ],
        wrong=[
            *one_table.items(),
            (1 / 3, "That is for guessing at random. The baseline always gives the same answer."),
            (1 - key, "That is its error. The accuracy is the share that it gets right."),
        ],
    )


def incomes_and_candidates(dice: Dice) -> Numbers:
    def loans(n: int) -> list[tuple[int, str]]:
        incomes = sorted(10 * x + 5 for x in dice.sample(range(2, 16), n))
        return [(x, "good" if x + dice.whole(-60, 60) > 90 else "bad") for x in incomes]

    candidates = sorted(10 * t for t in dice.sample(range(4, 15), 3))
    return {"candidates": candidates, "train": loans(7), "test": loans(5)}


@problem("Train, then test", numbers=incomes_and_candidates, minutes=4)
def train_then_test(
    candidates: list[int], train: list[tuple[int, str]], test: list[tuple[int, str]]
) -> Worked:
    seen, unseen = (
        {t: sum((x >= t) != (label == "good") for x, label in loans) for t in candidates}
        for loans in (train, test)
    )
    best, peeked = (min(candidates, key=counts.__getitem__) for counts in (seen, unseen))
    rows = [("training", *loan) for loan in train] + [("test", *loan) for loan in test]
    return Worked(
        task=[
            f"""A learner has three hypotheses, each of the form "good if income ≥ θ, otherwise
            bad". Their values of θ are {written(candidates)}. The loans are invented.""",
            Table(["data", "income", "outcome"], rows),
            """Which θ does it learn, and how many mistakes does that rule make on the test data?
            Give the two numbers as a list.""",
        ],
        key=[best, unseen[best]],
        steps=[
            "Only the training data may choose the rule.",
            Table(["θ", "training mistakes"], list(seen.items())),
            f"The fewest are at θ = {best}. Test mistakes with that rule: {unseen[best]}.",
        ],
        wrong=[
            (
                [peeked, unseen[peeked]],
                "You chose θ on the test data. Choose on the training data.",
            ),
            ([best, seen[best]], "Those are its training mistakes. Count them on the test data."),
            ([best, len(test) - unseen[best]], "You counted the test loans that it gets right."),
        ],
        usable=list(seen.values()).count(seen[best]) == 1,
    )


def programs_and_loans(dice: Dice) -> Numbers:
    good = dice.whole(68, 82)
    best = good + dice.pick([-1, 1]) * dice.whole(4, 9)
    weak = dice.whole(50, 55)
    accuracies = [  # on the training data and on the test data
        (dice.whole(97, 100), dice.whole(50, 57)),
        (weak + dice.whole(0, 1), weak),
        (best + dice.whole(3, 5), best),
    ]
    case = dice.whole(0, 2 if best < good else 1)
    return {
        "good": good,
        "accuracies": accuracies,
        "names": dice.shuffled("PQR"),
        "case": case,
        "mix": dice.whole(0, 999),
    }


@problem(
    "Which program would you use?",
    numbers=programs_and_loans,
    topic="baseline, test data",
    minutes=4,
)
def program_to_use(
    good: int, accuracies: list[tuple[int, int]], names: list[str], case: int, mix: int
) -> Worked:
    rows = sorted((name, *pair) for name, pair in zip(names, accuracies))
    tested = [test for _, _, test in rows] + [good]
    return in_parts(
        [
            f"""Three programs learn to predict whether a loan is good or bad. Most of the training
            loans are good. Of the 200 test loans, {2 * good} are good.""",
            Table(["program", "training accuracy (%)", "test accuracy (%)"], rows),
        ],
        ask(
            "A baseline ignores the features. What test accuracy does it reach, in per cent?",
            good,
            (
                f"It always predicts good, the most common training label, and so gets {2 * good} "
                "of 200."
            ),
            "The baseline always predicts the most common label of the training data.",
            [(50, "A baseline can do better than a coin, because one label is more common.")],
        ),
        pick(
            "Which do you expect to be most accurate on next month's loans?",
            ["Program P", "Program Q", "Program R", "The baseline"],
            tested.index(max(tested)),
            f"New loans are like the test loans, and the highest test accuracy is {max(tested)}%.",
            "Compare all four on loans that they have not seen.",
        ),
        reason(
            f"A friend would choose program {names[case]}. What is its main weakness?",
            [
                (
                    "It is far better on the training loans than on new ones, so it has mostly "
                    "memorised its examples."
                ),
                (
                    "Its two accuracies are close, but both are low, so it has learned little even "
                    "from the training loans."
                ),
                (
                    "It is the best of the three programs on new loans, but a rule that ignores "
                    "the features does better."
                ),
                (
                    "It was scored on loans that it had not seen in training, so its test accuracy "
                    "cannot be trusted."
                ),
            ],
            case,
            "Compare its two accuracies with each other, and then with those of the others.",
        ),
        mix=mix,
    )
