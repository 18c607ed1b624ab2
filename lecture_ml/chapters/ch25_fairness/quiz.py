"""The quiz on fairness."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "A model predicts lenders' decisions on mortgages. It flags an applicant if it predicts a "
        "denial, the positive class. Who is a false positive?",
        right={
            "Someone flagged, whom a lender approved": "The label is the lender's decision, so "
            "an error is a disagreement with a lender, and no more than that."
        },
        wrong={
            "Someone flagged, who went on to repay": "The table holds no repayments. Ask what "
            "its label records.",
            "Someone cleared, whom a lender turned down": "That is a false negative: the label "
            "is positive, and the model missed it.",
            "Someone cleared, who then failed to repay": "The table holds no repayments, and a "
            "false positive is someone who was flagged.",
        },
        name="false_positive",
    ),
    number(
        "A group has 200 people, of whom 40 are positive. A model flags 30 of the positives and "
        "20 of the negatives. What is the group's false positive rate?",
        right={20 / 160: "There are 160 negatives, and 20 of them are flagged."},
        wrong={
            20 / 200: "You divided by the whole group. Divide by its negatives.",
            20 / 50: "That is the share of the flags that are false. Divide by the negatives.",
            50 / 200: "That is the selection rate. Count the negatives alone.",
        },
        otherwise="Of the people who are negative, what share are flagged?",
        tolerance=0.006,
        topic="equal errors, equalised odds",
    ),
    choice(
        "A hiring model is trained on past decisions, without the column for sex, and gives each "
        "applicant a score. What does that guarantee?",
        right={
            "A man and a woman with matching features get the same score": "That much is "
            "certain. But the features may differ between the sexes, or reveal which is which."
        },
        wrong={
            "Men and women are selected for interview at the same rate": "Other columns can "
            "differ between them, and the selection rates will follow.",
            "Prejudice in the old labels is kept out of what the model learns": "Another feature "
            "that is related to sex, called a proxy, lets the model learn the same prejudice.",
            "A given score means the same chance for a man as for a woman": "That is "
            "calibration by group. Leaving out the column does not guarantee it.",
        },
    ),
    number(
        "A test has a true positive rate of 0.9 and a false positive rate of 0.1 in every group. "
        "What is its precision in a group in which a share of 0.1 are truly positive?",
        right={
            0.1 * 0.9 / (0.1 * 0.9 + 0.9 * 0.1): "It flags 0.1 × 0.9 of the group correctly, and "
            "0.9 × 0.1 wrongly. So half of its flags are right."
        },
        wrong={
            0.9: "That would be right if half of the group were positive. Here the negatives are "
            "nine in ten.",
            0.18: "That is the selection rate. What share of those flagged are positive?",
            0.09: "That is the share flagged correctly. Divide by the whole share flagged.",
        },
        otherwise="Take 100 people. How many are flagged correctly, and how many wrongly?",
        tolerance=0.01,
        topic="all three, base rates, impossible, precision",
    ),
    choice(
        "An audit finds that a model's recall differs between two groups by 9 percentage points, "
        "with a margin of error of 14 points. What should the report say?",
        right={
            "The audit is too small to tell": "The true gap could be zero, or it could be over "
            "20 points. Report the margin of error, and collect more data."
        },
        wrong={
            "The two recalls are equal": "Zero lies within the margin of error, but so does 20. "
            "Failing to show a gap does not show that there is none.",
            "One group is served worse": "It may be, but a gap of this size would often arise "
            "by chance among so few people.",
            "More seeds are needed to narrow it": "Another seed reuses the same people. The "
            "margin of error is wide because they are so few.",
        },
        name="wide_margin",
    ),
    choice(
        "Two groups have different base rates, so one has a larger share of people who are truly "
        "positive. A useful but imperfect model has the same true positive rate (TPR) and the "
        "same false positive rate (FPR) in both. What is true of the group with the higher base "
        "rate?",
        right={
            "It is flagged more, with higher precision": "It has more positives, who are flagged "
            "more often than negatives are. So it has more flags, and more of them are right."
        },
        wrong={
            "It is flagged more, with lower precision": "Its extra flags fall on positives, and "
            "it has fewer negatives to flag by mistake.",
            "It is flagged as often, with higher precision": "The selection rate is a mix of TPR "
            "and FPR, and this group's mix holds more of the larger one.",
            "It is flagged as often, with equal precision": "Equal error rates fix the rates among "
            "positives and among negatives. The groups mix those two differently.",
        },
    ),
    in_words(
        "A company trains a model on which of its staff were promoted. It reports that the model "
        "is calibrated for men and for women, and is therefore fair. What would you ask?",
        answer="First, what the label records: managers' decisions, and not merit. If those "
        "favoured one sex, a calibrated model reproduces the favour. Then I would ask for each "
        "group's base rate, selection rate and error rates, with counts and margins of error. If "
        "the base rates differ, calibration leaves some of those unequal, and the company should "
        "say why it chose this criterion.",
        name="promotions",
        topic="calibrated to what, reliability diagram",
    ),
]
