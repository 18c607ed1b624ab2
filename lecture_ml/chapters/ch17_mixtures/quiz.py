"""The quiz on Gaussian mixtures."""

from lecture_ml.density.mixture import count_parameters
from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "The two components of a Gaussian mixture have the weights 0.2 and 0.8. At some point "
        "their Gaussian densities are 0.5 and 0.25. What is the mixture's density there?",
        right={0.2 * 0.5 + 0.8 * 0.25: "Each density counts by its weight: 0.1 + 0.2."},
        wrong={
            0.5 + 0.25: "Multiply each density by its weight, or the total area would be 2.",
            (0.5 + 0.25) / 2: "That would be right for equal weights.",
            0.8 * 0.25: "That is the larger term. The point could have come from either component.",
        },
        otherwise="Multiply each density by its component's weight, and add.",
        tolerance=0.005,
    ),
    choice(
        "When a Gaussian mixture is fitted by EM, what does an E-step change?",
        right={
            "The responsibilities": "It applies Bayes' rule while the components stay fixed. The "
            "M-step then refits their weights, means and covariances."
        },
        wrong={
            "The means and covariances": "Those are refitted in the M-step.",
            "The components' weights": "A weight is a component's mean responsibility, and is "
            "updated in the M-step.",
            "The number of components": "You choose that before EM starts.",
        },
        topic="responsibility, Bayes rule, E-step",
    ),
    choice(
        "You write a program that fits a Gaussian mixture by EM. The log-likelihood of the "
        "training data is −910, −850, −872 in three successive rounds. What do you conclude?",
        right={
            "The program has a bug": "It can be proved that a round of EM never lowers the "
            "log-likelihood of the training data."
        },
        wrong={
            "EM is leaving a local maximum": "EM never lowers the log-likelihood, which is why it "
            "cannot leave a local maximum.",
            "The mixture has begun to overfit": "That would lower the score of held-out examples, "
            "but not of the training data.",
            "A component is collapsing": "A collapse sends the likelihood up.",
        },
        name="falling_score",
    ),
    choice(
        "One component of a Gaussian mixture has a responsibility of 0.999 for a new example. "
        "What does that tell you?",
        right={
            "The other components explain it far worse": "Responsibilities only compare the "
            "components, by weight times density. To learn whether the example is ordinary, look "
            "at the mixture's density."
        },
        wrong={
            "It lies close to that component's mean": "It may be far from every component, and "
            "merely less far from this one.",
            "The mixture's density is high at that point": "The density is what Bayes' rule "
            "divides by. Responsibilities add up to 1 however small it is.",
            "That component has the largest weight": "A rare component can still be by far the "
            "best explanation of one example.",
        },
        name="sure_of_what",
    ),
    number(
        "A Gaussian mixture for 3 features has 4 components, each with its own diagonal "
        "covariance matrix. How many free parameters does it have?",
        right={count_parameters(4, 3, "diag"): "3 weights, 12 means and 12 variances."},
        wrong={
            4 + 12 + 12: "The weights add up to 1, so the last of them is not free.",
            count_parameters(4, 3, "full"): "That is for full covariances. A diagonal one has "
            "just a variance for each feature.",
            12 + 12: "The weights are parameters too.",
        },
        otherwise="Count the free weights, the entries of the means, and the variances.",
    ),
    choice(
        "You fit a Gaussian mixture several times. One run of EM ends with a far higher "
        "likelihood than all the others. One of its components covers two examples, and has "
        "almost no width. What should you do?",
        right={
            "Discard it, and take the best of the rest": "The component has collapsed. Its "
            "likelihood can be made as large "
            "as you like, and says nothing about new examples."
        },
        wrong={
            "Keep it, as the best fit": "A spike on a few examples has a higher likelihood than "
            "any sensible fit, on any data.",
            "Keep it if its BIC is lowest": "The penalty is finite, and a collapse can gain "
            "without limit. So BIC is misled too.",
            "Try it for more rounds": "The spike would only grow narrower, or stay at the "
            "smallest width that is allowed.",
        },
        topic="when a component collapses",
    ),
    choice(
        "You fit Gaussian mixtures to a large data set. The Bayesian information criterion (BIC) "
        "is lowest with five components. What follows?",
        right={
            "Five Gaussians describe the density best for their cost": "BIC balances the fit "
            "against the number of parameters, among the models tried. Look at the components "
            "before calling them groups."
        },
        wrong={
            "The examples come from about five groups": "One curved or skewed group can need "
            "several Gaussians.",
            "Six probably cannot reach a higher likelihood": "They can. The gain was "
            "just smaller than the penalty for the extra parameters.",
        },
    ),
    in_words(
        "Explain EM for a Gaussian mixture to someone who knows k-means. What is the same, and "
        "what is different?",
        answer="Both take turns between deciding which cluster each example belongs to and "
        "refitting the clusters, both improve their score in every round, and both can "
        "stop short of the best answer. But EM shares an example among the components "
        "where k-means gives it wholly to one, and it fits a weight and a covariance as "
        "well as a mean, so clusters can differ in size, width and tilt.",
        name="em_and_kmeans",
        topic="two halves, alternate",
    ),
]
