"""The quiz on Bayesian classifiers."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "One insect in five is a katydid. Of the katydids, 80% are green. Of the other insects, "
        "20% are green. What is the probability that a green insect is a katydid?",
        right={
            0.2
            * 0.8
            / (
                0.2 * 0.8 + 0.8 * 0.2
            ): "Both products are 0.16, so the two classes are equally likely."
        },
        wrong={
            0.8: "That is the likelihood. Katydids are rare, so the prior matters too.",
            0.2 * 0.8: "Divide by the total of the two classes' products.",
        },
        otherwise="Multiply each prior by its likelihood, and divide by the total.",
        tolerance=0.01,
        name="green_insect",
        topic="Bayes' rule, counting",
    ),
    choice(
        "Two Gaussian classes have the same covariance matrix. One of them becomes rarer. What "
        "does the boundary of the Bayes classifier do?",
        right={
            "It slides towards the rare class's mean": "That class now needs stronger evidence."
        },
        wrong={
            "It slides towards the common class's mean": "That would make the rare class's region "
            "larger.",
            "It bends all round the rare class": "The prior changes only the intercept.",
        },
        topic="a Gaussian for each class, prior",
    ),
    number(
        "A class has the mean (0, 0), variances 4 and 9, and no covariance. What is the squared "
        "Mahalanobis distance of (4, 3)?",
        right={
            16 / 4
            + 9
            / 9: "The point is 2 standard deviations from the mean in one feature, and 1 in the "
            "other."
        },
        wrong={
            16 + 9: "That is Euclidean. Divide each square by its variance.",
            16 / 2 + 9 / 3: "Divide the squares by the variances, not the standard deviations.",
        },
        otherwise="Divide each squared difference by that feature's variance, and add.",
    ),
    choice(
        "Two equally common Gaussian classes have the same mean. One is much wider. What does "
        "the Bayes classifier predict?",
        right={
            "The narrow class near the mean, and the wide one elsewhere": "The narrow Gaussian is "
            "taller at the mean, but falls to zero sooner."
        },
        wrong={
            "The wide class everywhere, even at the mean": "Both areas are 1, so the wide "
            "Gaussian is lower at the centre.",
            "Either class, at random": "The means alone cannot separate the classes, but the "
            "Bayes classifier uses the spreads too.",
        },
    ),
    choice(
        "You copy every feature, so that a naive Bayes classifier sees each one twice. The "
        "classes have equal priors. What changes?",
        right={"Only its confidence": "Each likelihood is squared, which keeps their order."},
        wrong={
            "Nothing at all": "It treats each copy as new evidence.",
            "Some of its predicted classes": "Squaring every likelihood does not change which is "
            "the largest.",
        },
        name="every_feature_twice",
    ),
    choice(
        "You have 50 features and 20 examples of each class. Quadratic discriminant analysis "
        "(QDA) fits a full covariance matrix to each class. Why should you avoid such matrices "
        "here?",
        right={
            "They need more data": "Twenty points cannot spread in 50 directions, so the "
            "estimated ellipse is flat and its matrix has no inverse."
        },
        wrong={
            "They assume independent features": "That is naive Bayes, a better choice here.",
            "They give only straight boundaries": "Different covariances give curved ones.",
        },
        topic="which assumption is best",
    ),
    in_words(
        "Naive Bayes assumes something that is nearly always false. Why does it often choose "
        "the right class, and why should you still distrust its probabilities?",
        answer="To choose correctly, it need only give the true class the largest posterior, "
        "however wrong the size. It also has few numbers to estimate, so it overfits little. But "
        "it multiplies the evidence of correlated features as if each were new, which counts the "
        "same evidence several times and pushes the posteriors towards 0 and 1.",
        name="naive_but_right",
    ),
]
