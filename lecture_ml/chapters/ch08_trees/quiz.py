"""The quiz on trees and forests."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A node of a decision tree holds four flowers: two of one species, and one each of two "
        "other species. What is its Gini impurity?",
        right={1 - (2**2 + 1 + 1) / 4**2: "The shares are ½, ¼ and ¼, and 1 − 6/16 = 0.625."},
        wrong={
            6 / 16: "That is the sum of the squared shares. Subtract it from 1.",
            2 / 4: "That is the error of predicting the most common species. Gini uses the squares "
            "of the shares.",
            1.5: "That is the entropy in bits. Gini uses the squares of the shares.",
        },
        otherwise="Square each class's share, add the squares, and subtract the sum from 1.",
        tolerance=0.01,
    ),
    choice(
        "You change one feature from metres to millimetres, and grow a decision tree again. What "
        "changes?",
        right={
            "The thresholds on that feature": "The examples keep their order, so the same "
            "groups can be formed, with the same gains."
        },
        wrong={
            "That feature tends to move nearer to the root": "Large numbers dominate a distance, "
            "but a gain depends only on which examples fall on each side.",
            "Every leaf is split once more": "There are as many gaps between the "
            "values as before, and the same one wins.",
        },
        name="change_of_unit",
    ),
    choice(
        "A split in a decision tree leaves the same class in the majority on both sides. Can its "
        "Gini gain be above zero?",
        right={
            "Yes, it can, if the sides differ in their mix": "Counts of 6 and 2 can split into 3 "
            "and 0 on one side, and 3 and 2 on the other. One side is then pure."
        },
        wrong={
            "No, because no prediction has changed": "That would be so if we counted mistakes. "
            "Gini also rewards making one side purer.",
            "Yes, if the sides are of unequal size": "If both sides have the same mix "
            "as their parent, the gain is zero, whatever their sizes.",
        },
    ),
    number(
        "Three classifiers are each right with probability 0.8, independently. What is the "
        "probability that their majority is right?",
        right={0.8**3 + 3 * 0.8**2 * 0.2: "All three, 0.512, plus exactly two, 3 × 0.128."},
        wrong={
            0.8**3: "That is the chance that all three are right. Two are enough.",
            0.8**3 + 0.8**2 * 0.2: "Any of the three can be the one that is wrong.",
            0.8: "That would be so if all three made the same mistakes.",
        },
        otherwise="Add the chance that all three are right to the chance that exactly two are.",
        tolerance=0.005,
    ),
    choice(
        "You grow 100 decision trees with no randomness, each on all the rows, trying all the "
        "features at every node. How does their vote compare with one such tree?",
        right={
            "It makes the same mistakes": "Nothing makes the trees differ, so they all vote "
            "alike, even when they are wrong."
        },
        wrong={
            "It is usually somewhat more accurate": "A mistake is outvoted only if the other "
            "trees avoid it.",
            "It overfits more": "A hundred copies of a tree say just what one copy says.",
        },
        name="identical_trees",
    ),
    choice(
        "Each tree of a random forest is trained on a bootstrap sample, called its bag. Which "
        "trees vote on a training example when the out-of-bag error is measured?",
        right={
            "Those whose bags lack it": "To them it is a new example. They are about a third "
            "of the forest."
        },
        wrong={
            "Those whose bags hold it at least once": "They have memorised it, so the error would "
            "look too small.",
            "A third of them, picked at random": "Most of those would have trained on it.",
        },
    ),
    choice(
        "A random forest measures a feature's importance by the Gini gains of its splits. It "
        "gives a high importance to a customer number that was assigned at random. Why?",
        right={
            "Some of its many thresholds fit by luck": "With a different value in every row, some "
            "threshold will make a small node purer by luck. That is no help on new customers."
        },
        wrong={
            "Its values are always the largest": "A tree uses only the order of the values.",
            "It helps to predict new customers": "It is random. Importances are counted on the "
            "training rows, where a lucky split looks useful.",
        },
    ),
    in_words(
        "A random forest hides most of the features from each node, which makes each tree worse. "
        "Why can that make the forest better?",
        answer="A vote corrects a tree's mistake only if most of the other trees avoid it. Trees "
        "that see every feature tend to ask the same questions, and so make the same "
        "mistakes. Hiding features makes them differ. Up to a point, that gains more in the "
        "vote than it loses in each tree.",
        name="worse_trees",
        topic="random forests, features at each node",
    ),
]
