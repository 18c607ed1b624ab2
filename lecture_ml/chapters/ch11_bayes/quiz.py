"""The quiz on Bayesian classifiers."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "One insect in five is a katydid. Of katydids 80% are green, and of the others 20%. What "
        "is the probability that a green insect is a katydid?",
        right={0.2 * 0.8 / (0.2 * 0.8 + 0.8 * 0.2): "Both products are 0.16, so it is even."},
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
        "Two Gaussian classes share a covariance. One becomes rarer. What does the boundary do?",
        right={
            "It slides towards the rare class's mean": "That class now needs stronger evidence."
        },
        wrong={
            "It slides towards the common class's mean": "That would give the rare class more "
            "room.",
            "It bends all round the rare class": "The prior changes only the intercept.",
        },
    ),
    number(
        "A class has the mean (0, 0), variances 4 and 9, and no covariance. What is the squared "
        "Mahalanobis distance of (4, 3)?",
        right={16 / 4 + 9 / 9: "It is 2 standard deviations out one way and 1 the other."},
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
            "The narrow class near the mean, and the wide one elsewhere": "Its bell is taller, "
            "but dies away sooner."
        },
        wrong={
            "The wide class everywhere, even at the mean": "Both areas are 1, so the wide bell is "
            "lower at the centre.",
            "Either class, at random": "Minimum distance could only guess, but spread is evidence "
            "too.",
        },
    ),
    choice(
        "You give naive Bayes every feature twice. With equal priors, what changes?",
        right={"Only its confidence": "Each likelihood is squared, which keeps their order."},
        wrong={
            "Nothing at all": "It takes each copy for new evidence.",
            "Some of its predicted classes": "Squaring every likelihood leaves the largest on top.",
        },
        name="every_feature_twice",
    ),
    choice(
        "You have 50 features and 20 examples of each class. Why avoid QDA's full covariances?",
        right={
            "They need more data": "Twenty points cannot spread in 50 directions, so the "
            "estimated ellipse is flat and its matrix has no inverse."
        },
        wrong={
            "They assume independent features": "That is naive Bayes, a better choice here.",
            "They give only straight boundaries": "Different covariances give curved ones.",
        },
    ),
    in_words(
        "Naive Bayes assumes something that is nearly always false. Why does it often choose "
        "the right class, and why should you still distrust its probabilities?",
        answer="To choose rightly it need only give the true class the largest posterior, however "
        "wrong the size. It also has few numbers to estimate, so it overfits little. But it "
        "multiplies the evidence of correlated features as if each were new, which counts the"
        " same evidence several times and pushes the posteriors towards 0 and 1.",
        name="naive_but_right",
    ),
]
