"""The quiz on bias, variance and regularisation."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "For one input, a regression method has a bias of 3 and a variance of 5. The noise in a "
        "label has a variance of 2. What is the expected squared error?",
        right={3**2 + 5 + 2: "The bias is squared, and the two variances are squares already."},
        wrong={
            3 + 5 + 2: "The bias is a distance, so it must be squared.",
            3**2 + 5: "Even a perfect method would miss a new label by its noise. Add that.",
            3**2 + 5**2 + 2**2: "A variance is a square already. Only the bias needs squaring.",
        },
        otherwise="Add the squared bias, the variance and the noise.",
    ),
    choice(
        "A ridge regression has a root mean squared error of 9.1 in training and 9.3 in "
        "validation. Other linear models reach 4 with the same features. What should you try "
        "first?",
        right={
            "A weaker penalty": "The two errors are close together, which means bias or noise. "
            "Other models do far better, so it is not noise. Let the model follow its examples "
            "more closely."
        },
        wrong={
            "A stronger penalty": "That treats variance, which would show as a wide gap between "
            "the two errors.",
            "More examples": "They narrow the gap between the errors, which is tiny already.",
            "Fewer features": "That makes the model less flexible, and it cannot even fit its own "
            "training set.",
        },
        name="diagnosis",
    ),
    number(
        "The noise in each label is independent, and has a variance of 12. With the training "
        "inputs fixed, what is the variance of a prediction by 4-nearest-neighbours regression?",
        right={12 / 4: "The prediction is the mean of four labels with independent noises."},
        wrong={
            12: "That is the variance with one neighbour. Averaging reduces it.",
            12 / 2: "It is the standard deviation that falls by the root of k.",
            12 * 4: "That is the variance of their sum. The prediction is their mean.",
        },
        otherwise="What does averaging k independent numbers do to their variance?",
    ),
    choice(
        "You fit a lasso without standardising. Then you rewrite one feature in kilometres instead "
        "of metres, and fit again with the same penalty. What happens to that feature?",
        right={
            "It comes nearer to being dropped": "Its values are a thousand times smaller, so the "
            "same effect needs a weight a thousand times larger, and the penalty on that weight "
            "is a thousand times larger too."
        },
        wrong={
            "It gains influence on the predictions": "Its weight would have to grow just to keep "
            "the influence that it had, and the penalty charges for that.",
            "It has the same effect as before": "That is true of least squares, where a large "
            "weight costs nothing.",
            "Its weight changes sign": "A change of unit changes the size of the weight that is "
            "needed, and leaves its direction alone.",
        },
        name="kilometres",
        topic="lasso",
    ),
    choice(
        "Two standardised features are identical copies. Given just one of them, least squares "
        "finds a weight of 6. What does ridge, with a tiny penalty, give the pair?",
        right={
            "3 and 3": "Every pair that adds up to 6 fits equally well, and this one has the "
            "smallest sum of squares: 18."
        },
        wrong={
            "6 and 0": "That fits as well, but its squares add up to 36. Equal weights have a "
            "smaller penalty.",
            "6 and 6": "That would count the feature twice, and double its effect.",
            "12 and −6": "That fits as well, but it is just what the penalty is there to prevent.",
        },
    ),
    choice(
        "A logistic regression has the hyperparameter C, as in scikit-learn. It is perfect on its "
        "training set and poor in validation. Which change regularises it more?",
        right={
            "Dividing C by 100": "C multiplies the loss on the examples, so a smaller C makes the "
            "penalty count for more."
        },
        wrong={
            "Multiplying C by 100": "That would be right for alpha, but C works in the opposite "
            "direction.",
            "Training for longer": "That brings it closer to the same overfitted answer.",
            "Adding squared features": "More columns make it more flexible, which adds variance.",
        },
    ),
    in_words(
        "A colleague says: 'Ridge regression is biased and least squares is not, so least squares "
        "must predict better.' What do you answer?",
        answer="Unbiased means right on average over many training sets, and we have only one. The "
        "expected error is the squared bias plus the variance plus the noise. With few examples or "
        "near-copies among the features, least squares has a huge variance, and a penalty can "
        "remove far more of that than it adds in bias. Cross-validation shows whether it does.",
        name="biased_but_better",
    ),
]
