"""The quiz on measuring a classifier."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "Of 1,000 payments, 10 are frauds. A classifier calls every payment honest. What is its "
        "balanced accuracy, as a fraction?",
        right={(0 / 10 + 990 / 990) / 2: "Its recall is 0 for frauds and 1 for honest payments."},
        wrong={
            990 / 1000: "That is the plain accuracy. Count the two classes equally.",
            0: "That is its recall for frauds. Average it with its recall for the other class.",
        },
        otherwise="Find the share of each class that it gets right, and average the two.",
        tolerance=0.005,
        name="always_honest",
    ),
    choice(
        "You are tested for a disease, and the result is positive. Which of the test's rates says "
        "how likely you are to be ill?",
        right={"Precision": "It is the share of positive results that are real."},
        wrong={
            "Recall": "That starts from people known to be ill. You know only the result.",
            "Specificity": "That starts from people known to be well. You know only the result.",
            "Accuracy": "That mixes your case with those of everyone who tested negative.",
        },
    ),
    number(
        "Among 1,000 people, 20 are ill. A test finds all 20, and has a false positive rate of "
        "0.1. What is its precision, as a fraction?",
        right={
            20 / (20 + 98): "The 980 healthy people give 98 false positives, and 20/118 = 0.169."
        },
        wrong={
            1: "That is the recall. Count the false positives too.",
            0.9: "That is the specificity. Precision is a share of the positive results.",
            20 / 98: "Divide by all the positive results, including the true ones.",
        },
        otherwise="How many of the 980 healthy people test positive? How many people test "
        "positive in all?",
        tolerance=0.01,
        topic="down a column",
    ),
    choice(
        "You lower a classifier's threshold, so that more examples are called positive. What "
        "cannot happen?",
        right={"The recall goes down": "Every positive that was flagged before is still flagged."},
        wrong={
            "The precision falls": "It often does, as the newly flagged examples are the doubtful "
            "ones.",
            "The overall accuracy rises": "It does if most of the newly flagged examples are "
            "positive.",
            "The specificity falls": "It does whenever a negative is newly flagged.",
        },
        topic="scores and thresholds",
    ),
    choice(
        "You halve every score that a classifier gives. What happens to the area under its ROC "
        "curve?",
        right={
            "It stays just where it was before": "The order is unchanged, so the same positives "
            "score higher than the same negatives. Each point of the curve just has a new "
            "threshold."
        },
        wrong={
            "It is exactly halved": "The curve's axes are rates. The scores appear on neither.",
            "It usually moves towards 0.5": "The scores are closer together, but a threshold can "
            "still pass between any two that differed.",
        },
        name="halved_scores",
    ),
    number(
        "A false negative costs 4 times as much as a false positive, and a correct prediction "
        "costs nothing. Above what probability of being positive should you predict positive?",
        right={
            1
            / (
                1 + 4
            ): "At 0.2, predicting negative costs 0.2 × 4 on average, and predicting positive "
            "costs 0.8 × 1."
        },
        wrong={
            4 / 5: "That makes positive predictions rarer. If false negatives are costly, you need "
            "more of them.",
            1 / 4: "Nearly. Solve 4p = 1 − p.",
            1 / 2: "That is right only when the two mistakes cost the same.",
        },
        otherwise="On average, predicting negative costs 4p, and predicting positive costs 1 − p. "
        "When are they equal?",
        tolerance=0.01,
    ),
    choice(
        "The area under a classifier's ROC curve is 0.1 on a large test set. What is the most "
        "likely explanation?",
        right={
            "Its scores have been reversed": "The negative example has the higher score in nine "
            "pairs out of ten. Reverse the scores, and the area is 0.9."
        },
        wrong={
            "Its scores are pure noise, unrelated to the class": "That would give an area near "
            "0.5.",
            "A tenth of the examples are positive": "Each axis is a share of one class, "
            "so the sizes of the classes do not shift the curve.",
        },
    ),
    number(
        "A classifier has a precision of 0.9 and a recall of 0.1. What is its F1 score?",
        right={2 * 0.9 * 0.1 / (0.9 + 0.1): "2 × 0.9 × 0.1 / 1 = 0.18, near the smaller one."},
        wrong={
            0.5: "That is the plain mean. F1 is the harmonic mean.",
            0.9 * 0.1: "Double the product, and divide by the sum.",
        },
        otherwise="Divide twice their product by their sum.",
        tolerance=0.005,
    ),
    in_words(
        "A fraud detector has an accuracy of 99.5% and an AUC of 0.97. One payment in 500 is "
        "a fraud. What would you ask before you bought it, and why?",
        answer="Calling every payment honest scores 99.8%, so the accuracy is no evidence that it "
        "works. The AUC says that it ranks well, but with 499 honest payments for each fraud, "
        "even a small false positive rate makes most alarms false. Ask for the recall and the "
        "precision at the threshold that you would use, and weigh them by what a missed fraud "
        "and a false alarm cost you.",
        name="rare_fraud",
    ),
]
