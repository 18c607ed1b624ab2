"""The quiz on validation."""

from math import sqrt

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A classifier gets 20 of 100 test examples wrong. What is the standard error of its "
        "error rate, as a fraction?",
        right={sqrt(0.2 * 0.8 / 100): "√(0.2 × 0.8 / 100) = 0.04, so report 0.20 ± 0.08."},
        wrong={
            0.2 * 0.8 / 100: "That is the variance. Take its square root.",
            sqrt(0.2 * 0.8): "That is for a single example. Divide by 100 under the root.",
            0.08: "That is two standard errors, the usual margin of error.",
        },
        otherwise="Use √(e(1 − e)/n), with the error e as a fraction.",
        tolerance=0.001,
    ),
    choice(
        "A decision tree has a training error of 0.01 and a cross-validated error of 0.30. What "
        "is most worth trying?",
        right={
            "A lower limit on its depth": "Such a wide gap means overfitting, and a less flexible "
            "model overfits less."
        },
        wrong={
            "A greater depth": "It already fits its training rows almost perfectly.",
            "More folds in the cross-validation": "That changes the estimate slightly, and the "
            "tree not at all.",
        },
        topic="training error, test error, overfitting",
    ),
    number(
        "A grid search tries 4 values of C and 3 of gamma, with 5-fold cross-validation. How many "
        "times does it fit a model, counting the final fit on all the rows?",
        right={4 * 3 * 5 + 1: "Twelve combinations, five fits each, and one more for the winner."},
        wrong={
            4 * 3 * 5: "The winner is then fitted once more, on all the rows.",
            (4 + 3) * 5 + 1: "Every C is tried with every gamma, so multiply.",
            4 * 3 + 1: "Each combination is fitted once for every fold.",
        },
        otherwise="Count the combinations, then the fits for each, then the final fit.",
    ),
    choice(
        "You cross-validate 500 models, and the best scores 0.91. What should you expect of it "
        "on new examples?",
        right={
            "Probably somewhat less than 0.91": "It won partly by luck on these rows, and new "
            "examples will not repeat that luck. Measure it on rows that took no part in the "
            "choice."
        },
        wrong={
            "0.91, as the test folds were not trained on": "The folds were not used to fit, but "
            "they were used to choose.",
            "Probably more than 0.91": "Refitting on all the rows helps a little, but picking "
            "the best of 500 noisy scores usually raises the score by more than that.",
        },
        name="best_of_many",
    ),
    number(
        "You draw a bootstrap sample of 3 rows from a table of 3. What is the probability that "
        "the first row is in it?",
        right={1 - (2 / 3) ** 3: "All three draws miss it with probability 8/27, leaving 19/27."},
        wrong={
            0.632: "That is the limit for a large table. Use the formula with n = 3.",
            (2 / 3) ** 3: "That is the chance that it is left out.",
            1: "Each row is put back, so another may be drawn twice in its place.",
        },
        otherwise="One draw misses it with probability 2/3. What about all three?",
        tolerance=0.01,
    ),
    choice(
        "You have ten scans from each of 50 patients, and want to diagnose new patients. How "
        "should you make five folds for cross-validation?",
        right={
            "All the scans of ten patients in each fold": "Each test is then on new patients, as "
            "the real use will be."
        },
        wrong={
            "Two scans per patient in each fold": "The model could score well by "
            "recognising the patient, which is no help with a new one.",
            "A hundred random scans in each fold": "Nearly every test scan would have very "
            "similar scans in the training set.",
        },
        name="ten_scans",
        topic="rows that are not independent",
    ),
    choice(
        "Which of these may safely be done to the whole table before cross-validating?",
        right={
            "Converting inches to metres": "The factor is fixed, and nothing is learned "
            "from any row."
        },
        wrong={
            "Keeping the features that best match the labels": "The test rows' labels would "
            "help to choose. That can make noise look predictive.",
            "Standardising each of the features": "Each feature's scale would be learned "
            "partly from test rows. Put the scaler in a pipeline.",
            "Copying the rows of the rare class": "A row and its copy could land on opposite "
            "sides of a split.",
        },
    ),
    in_words(
        "A friend cross-validates a model ten times over, with new folds each time, on a table "
        "of 40 patients. The ten scores are all close to 0.85, so your friend says that the "
        "accuracy on new patients is known to within one percentage point. What is wrong?",
        answer="The ten scores agree because they all come from the same 40 patients. New folds "
        "average away the luck of the split, but not the luck of who is in the table, and "
        "another 40 could give quite another score. Even 40 independent tests of a model that "
        "is right 85% of the time have a standard error of over five percentage points. Only more "
        "patients can narrow that.",
        name="forty_patients",
        topic="the holdout, noise, standard error",
    ),
]
