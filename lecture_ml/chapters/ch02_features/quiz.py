"""The quiz on features."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "For each of 200 insects you record three lengths, a colour that is one of four, and the "
        "species, which you want to predict. With one-hot encoding for the colour, how many "
        "columns does the table of features, X, have?",
        right={3 + 4: "Three for the lengths and four for the colour. The species goes in y."},
        wrong={
            3 + 1: "One-hot encoding gives each colour a column of its own.",
            3
            + 4
            + 1: "The species is the label. If it were a feature, the model would be given the "
            "answer.",
            200: "That is the number of rows.",
        },
        otherwise="Count a column for each length, and one for each possible colour.",
    ),
    number(
        "A feature has a mean of 10 in one class and 16 in the other. Its standard deviation is 3 "
        "in both. What is its Fisher score?",
        right={6**2 / (3**2 + 3**2): "The squared gap is 36, and the variances add up to 18."},
        wrong={
            6**2 / (3 + 3): "Square the standard deviations, to make them variances.",
            6 / (3 + 3): "Square the gap, and square each standard deviation before adding.",
            6**2 / 3**2: "Add the variances of both classes.",
        },
        otherwise="Divide the squared gap between the means by the sum of the two variances.",
    ),
    choice(
        "A feature is a length. You rewrite it in millimetres in place of centimetres. What "
        "happens to its Fisher score?",
        right={
            "It stays the same": "The squared gap and the variances all become 100 times as "
            "large, and the factor cancels."
        },
        wrong={
            "It is multiplied by 10": "The gap does, but the spreads grow with it.",
            "It is multiplied by 100": "The top of the fraction does. So does the bottom.",
        },
    ),
    choice(
        "A feature has a Fisher score of exactly zero. What can you be sure of?",
        right={
            "The two class means are equal": "That is all it says. One class might still be "
            "close together in the middle, with the other on both sides of it."
        },
        wrong={
            "The feature is of little use for classifying": "If one class forms a ring around the "
            "other, both features score about zero, yet together they separate the classes.",
            "The two classes have the same spread": "The spreads are in the denominator, and "
            "cannot make it zero.",
        },
        name="zero_score",
        topic="what Fisher's score misses, same mean",
    ),
    choice(
        "You want to tell two species of bird apart. The lengths of the left and right wing each "
        "have a Fisher score of 6. Weight scores 3, and is unrelated to wing length within a "
        "species. You may keep two features. Which are most promising?",
        right={
            "One wing and the weight": "The second wing repeats the first, while the weight "
            "brings something new."
        },
        wrong={
            "The left and the right wing": "They have the best scores, but once you know one "
            "wing you almost know the other.",
            "Either pair, as they are about as good": "Ask what each feature adds to the other.",
        },
        topic="choosing features on real data",
    ),
    number(
        "In the training data, height has a mean of 170 and a standard deviation of 10. In the "
        "test data they are 175 and 5. What is a test height of 185, standardised?",
        right={(185 - 170) / 10: "Test examples are scaled with the training data's numbers."},
        wrong={
            (185 - 175) / 5: "Those are the test data's numbers. Use the training data's.",
            (185 - 170) / 10**2: "Divide by the standard deviation, not by the variance.",
            185 - 170: "Now divide by the standard deviation.",
        },
        otherwise="Subtract a mean and divide by a standard deviation. Which data should they "
        "come from?",
        name="whose_scale",
    ),
    choice(
        "Which of these features most needs one-hot encoding?",
        right={
            "The number of the route that a bus follows": "It is a name that looks like a number. "
            "Route 20 is not halfway between routes 10 and 30."
        },
        wrong={
            "The number of passengers on a bus": "That is a real quantity: 20 passengers are "
            "halfway between 10 and 30.",
            "The length of a journey in minutes": "That is a real quantity. It might need "
            "standardising, but it is not a category.",
        },
    ),
    in_words(
        "A colleague standardises the test examples with their own mean and standard "
        "deviation, so that both tables are centred on zero. What can go wrong?",
        answer="The same measurements now lead to different points, depending on which other "
        "examples are being tested. If the test examples happen to be heavier, that real "
        "difference is removed, and a rule learned on the training scale is applied to the wrong "
        "numbers. A single new example could not be standardised at all. The training data's "
        "numbers must be used for both.",
        name="scale_the_test_set",
    ),
]
