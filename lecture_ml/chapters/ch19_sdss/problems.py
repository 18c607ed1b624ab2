"""Stars, quasars and white dwarfs."""

from math import log, log10

from lecture_ml.problems.declare import (
    Dice,
    Numbers,
    Step,
    Table,
    Worked,
    ask,
    find_the_flaw,
    in_parts,
    pick,
    problem,
    reason,
    written,
)


def two_fluxes(dice: Dice) -> Numbers:
    faint = dice.whole(2, 12)
    fluxes = dice.shuffled([faint, faint * dice.pick([2, 3, 4, 5, 6, 9, 20, 30])])
    return {"filters": dice.pick(["ug", "gr", "ri", "iz"]), "fluxes": fluxes}


@problem("A colour", numbers=two_fluxes, tolerance=0.01, places=4, minutes=3)
def colour_from_fluxes(filters: str, fluxes: list[int]) -> Worked:
    blue, red, ratio = filters[0], filters[1], fluxes[1] / fluxes[0]
    return Worked(
        task=[
            f"""A star sends {fluxes[0]} units of flux through the filter {blue}, and {fluxes[1]}
            through {red}. A magnitude is −2.5 log₁₀ F + C, where F is the flux and C is the same
            for both filters. What is its colour, {blue} − {red}? If you need them,
            log₁₀ 2 = 0.301, log₁₀ 3 = 0.477 and log₁₀ 5 = 0.699."""
        ],
        key=2.5 * log10(ratio),
        steps=[
            f"C cancels, which leaves {blue} − {red} = 2.5 log₁₀({fluxes[1]} / {fluxes[0]}).",
            f"That logarithm is {written(log10(ratio))}. Multiply it by 2.5.",
        ],
        wrong=[
            (-2.5 * log10(ratio), "Check the minus sign: more flux gives a smaller magnitude."),
            (2.5 * log(ratio), "That uses the natural logarithm. Use base 10."),
            (log10(ratio), "That is the logarithm of the ratio. Multiply it by 2.5."),
        ],
    )


def rates_and_sky(dice: Dice) -> Numbers:
    percents = [dice.pick([70, 80, 90]), dice.whole(2, 8), dice.whole(1, 5) / 10]
    sizes = [50 * dice.whole(1, 4), 100 * dice.whole(4, 9), 10_000 * dice.whole(1, 2)]
    return {"percents": percents, "sizes": sizes}


@problem(
    "Precision in the sky",
    numbers=rates_and_sky,
    tolerance=0.01,
    topic="rare classes, false alarms",
    minutes=3,
)
def precision_in_a_sky(percents: list[float], sizes: list[int]) -> Worked:
    dwarfs, quasars, stars = called = [p * n / 100 for p, n in zip(percents, sizes)]
    rates, kinds = [f"{written(p)}%" for p in percents], ["white dwarfs", "quasars", "stars"]
    return Worked(
        task=[
            f"""In testing, a classifier gave the label "white dwarf" to {rates[0]} of white dwarfs,
            {rates[1]} of quasars and {rates[2]} of stars. It is now used on {sizes[0]} white
            dwarfs, {sizes[1]} quasars and {sizes[2]:,} stars.""",
            (
                "Of the sources that it calls white dwarfs, what fraction do you expect to be real "
                "white dwarfs?"
            ),
        ],
        key=dwarfs / sum(called),
        steps=[
            Table(
                ["class", "number", "rate", "given the label"], [*zip(kinds, sizes, rates, called)]
            ),
            f"The precision is {written(dwarfs)} / {written(sum(called))}.",
        ],
        wrong=[
            (
                percents[0] / 100,
                "That is the recall. Precision divides by all the sources that get the label.",
            ),
            (
                percents[0] / sum(percents),
                (
                    "That would be right for classes of equal size. Multiply each rate by the "
                    "size of its class."
                ),
            ),
            (dwarfs / (dwarfs + quasars), "Some of the stars are false positives too."),
            (dwarfs / (dwarfs + quasars + 10 * stars), "Check the stars' rate: 0.1% is 0.001."),
        ],
    )


STEPS = (
    Step(
        "Keep one row for each of the {repeats} sources that were entered twice.",
        "Keep both rows for each of the {repeats} sources that were entered twice.",
        (
            "A row with a copy in training is not a new example, so copies must be removed before "
            "the split."
        ),
    ),
    Step(
        "Remove the {odd} rows in which every colour is exactly zero.",
        "Remove the {odd} rows that a trial classifier gets wrong.",
        (
            "Failed measurements may be removed, but removing the hard cases makes every score too "
            "high."
        ),
    ),
    Step(
        "Set aside a random {test}% of each class as a test set.",
        "Set aside the last {test}% of the rows as a test set.",
        "The table is sorted by class, so the test set must be drawn from every class.",
    ),
    Step(
        "Agree to judge by the mean of the three classes' recalls.",
        "Agree to judge by the share of the stars that are found.",
        "The score must count all three classes: calling everything a star finds every star.",
    ),
    Step(
        "Choose among {models} classifiers by {folds}-fold cross-validation on the other rows.",
        "Choose among {models} classifiers by fitting the other rows and scoring the test set.",
        "The choice must be made without the test set, or the test score will be too good.",
    ),
    Step(
        "Fit the best one to the other rows, and report its score on the test set.",
        "Fit the best one to all the rows, and report its score on the test set.",
        "A model must be tested on rows to which it was not fitted.",
    ),
    Step(
        "Estimate the share of quasars in the sky from the unlabelled sources.",
        "Estimate the share of quasars in the sky from the labelled sources.",
        "People chose the shares in the labelled table, so they say nothing about the sky.",
    ),
)


def a_survey(dice: Dice) -> Numbers:
    words = {
        "repeats": dice.whole(150, 450),
        "odd": dice.whole(12, 60),
        "test": dice.pick([15, 20, 25]),
        "models": dice.whole(4, 9),
        "folds": dice.pick([5, 10]),
    }
    return {"words": words, "flawed": dice.whole(1, len(STEPS))}


@problem("Find the flaw", numbers=a_survey, minutes=4)
def flaw_in_a_survey(words: Numbers, flawed: int) -> Worked:
    story = """An astronomer wants to find stars, quasars and white dwarfs, and cares equally about
    all three. She has a random sample of unlabelled sources, and a labelled table that was
    collected class by class and is still in that order. She has {models} classifiers to try."""
    return find_the_flaw(story, STEPS, flawed, **words)


def a_test_with_copies(dice: Dice) -> Numbers:
    n, honest = dice.pick([2000, 4000]), 5 * dice.whole(12, 17)
    copies = n * dice.pick([25, 40, 50]) // 100
    right = copies + (n - copies) * honest // 100
    return {
        "n": n,
        "copies": copies,
        "right": right,
        "rival": honest + dice.pick([-1, 1]) * dice.whole(4, 7),
        "mix": dice.whole(0, 999),
    }


@problem(
    "Copies in the test set",
    numbers=a_test_with_copies,
    topic="duplicates, copies of rows",
    minutes=5,
)
def score_without_copies(n: int, copies: int, right: int, rival: int, mix: int) -> Worked:
    honest = 100 * (right - copies) // (n - copies)
    case = 0 if honest > rival else 1
    return in_parts(
        [
            f"""Two classifiers of stars and quasars are tested on {n} rows. The 1-nearest-neighbour
            classifier gets {right} of them right. You then discover that {copies} of the test rows
            have an exact copy, with the same label, in the training set. The minimum-distance
            classifier gets {rival}% right, both among those rows and among the others."""
        ],
        ask(
            "What accuracy, in per cent, do you expect of 1-nearest-neighbour on new sources?",
            honest,
            (
                f"It gets all {copies} copied rows right, so on the others it gets "
                f"{right - copies} of {n - copies}."
            ),
            "What does 1-nearest-neighbour predict for a row whose copy it has stored?",
            [
                (
                    100 * right / n,
                    "That includes the copied rows, and a new source will have no copy.",
                ),
                (100 * (right - copies) / n, "Remove the copied rows from the total too."),
            ],
        ),
        pick(
            "Which classifier would you use on new sources?",
            ["1-nearest-neighbour", "Minimum distance"],
            case,
            f"On the rows with no copy, the accuracies are {honest}% and {rival}%.",
            "Compare them on the test rows that have no copy.",
        ),
        reason(
            "Explain your choice, and what the copies did to the comparison.",
            [
                (
                    "The copies helped only the classifier that stores its examples, but it is "
                    "still the better one without them."
                ),
                (
                    "The copies helped only the classifier that stores its examples, and it is the "
                    "worse one without them."
                ),
                (
                    "The copies helped both classifiers equally, so the scores on the whole test "
                    "set still show which is better."
                ),
                (
                    "The copies helped only the classifier that stores the class means, so its "
                    "score is the one to correct."
                ),
            ],
            case,
            "Which classifier can recognise a single row? Compare them again without that help.",
        ),
        mix=mix,
        usable=100 * right > rival * n,
    )
