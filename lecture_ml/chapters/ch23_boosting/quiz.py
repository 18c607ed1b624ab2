"""The quiz on regression trees and boosting."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A leaf of a regression tree holds the labels 2, 3 and 10. What is its sum of squared "
        "errors?",
        right={
            3**2 + 2**2 + 5**2: "It predicts the mean, 5, so the errors have the sizes 3, 2 and 5."
        },
        wrong={
            5: "That is its prediction. Now square each label's distance from it, and add.",
            1**2 + 7**2: "You measured from the median. The mean leaves a smaller SSE.",
            3 + 2 + 5: "Square each error before you add.",
        },
        otherwise="Find the mean, then add the squared distances from it.",
    ),
    number(
        "In gradient boosting with squared error, an example has the label 50, and a leaf to "
        "itself in every tree. Its prediction is now 34. With a learning rate of 0.5, what is "
        "its prediction after two more rounds?",
        right={50 - 16 * 0.5**2: "Each round halves the residual: from 16 to 8, and then to 4."},
        wrong={
            50: "The second tree is fitted to the new residual, which is 8 and no longer 16.",
            42: "That is after one round. Take another.",
        },
        otherwise="Find the residual, add half of it, and then do both again.",
        name="two_rounds",
    ),
    choice(
        "On noisy data, you raise the number of trees from 200 to 20,000 in both a random forest "
        "and a boosted model. Whose error on new examples is in danger of rising?",
        right={
            "The boosted model's": "Each new tree is aimed at the remaining training error, and "
            "in the end that is noise. A forest's extra trees only make its average more stable."
        },
        wrong={
            "The random forest's": "Its trees are grown independently and averaged, so more of "
            "them add no flexibility.",
            "That of both models": "One of the two only averages its trees, which cannot make it "
            "follow the noise more closely.",
            "That of neither model": "One of the two keeps lowering its training error for as "
            "long as you let it.",
        },
    ),
    choice(
        "House prices rose by 10,000 a year, reaching 300,000 in the last year of your table. "
        "Boosted trees fit this well, from the year alone. What do they predict for five years "
        "later?",
        right={
            "About 300,000": "A later year is on the same side of every threshold as the last one, "
            "so it reaches the same leaves."
        },
        wrong={
            "About 350,000": "A straight line would predict that. A sum of trees is constant "
            "beyond its last threshold.",
            "About 310,000": "The trees have no step beyond the last year, not even one.",
            "About the table's mean": "That is where boosting starts, but every tree still adds "
            "its correction.",
        },
        name="house_prices",
        topic="extrapolate",
    ),
    number(
        "A gradient boosting classifier gives an example of class 0 a probability of 0.7 for "
        "class 1. What residual is the next tree fitted to, for this example?",
        right={0 - 0.7: "Label minus probability. The next tree is asked to lower its score."},
        wrong={
            0.7: "The sign matters: this example's score should go down.",
            0.3: "That would be the residual of an example of class 1.",
            -0.3: "Subtract the probability of class 1 from the label, which is 0.",
        },
        otherwise="The residual is the label minus the probability of class 1.",
    ),
    choice(
        "A feature's permutation importance, on held-out rows, is zero. What have you learned?",
        right={
            "This model predicts as well with it scrambled": "That is all that was measured. "
            "Another model, or this one refitted without a similar column, might depend on it."
        },
        wrong={
            "It is unrelated to the label in this table": "It could be closely related, and have "
            "a near-copy that the model uses instead.",
            "Changing it in real life would leave the label alone": "Shuffling a column tests a "
            "model. It is not an experiment in the real world.",
            "Other models would have no use for it": "The importance belongs to one fitted model.",
        },
    ),
    in_words(
        "A random forest usually uses deep trees, and boosting uses shallow ones. Explain why, "
        "using bias and variance.",
        answer="Averaging reduces variance and leaves bias alone, so a forest needs trees whose "
        "bias is low already: deep ones. Boosting reduces bias, as each tree corrects what the "
        "others got wrong, so it can start from simple trees. Deep ones would fit the residuals, "
        "noise included, within a few rounds.",
        name="deep_or_shallow",
    ),
]
