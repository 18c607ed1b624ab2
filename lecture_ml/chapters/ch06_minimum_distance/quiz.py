"""The quiz on minimum distance."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "With one feature, class A has the examples 0, 1 and 8, and class B has 10 and 12. Where "
        "is the minimum-distance boundary?",
        right={((0 + 1 + 8) / 3 + 11) / 2: "It is halfway between the means, 3 and 11."},
        wrong={
            (8 + 10) / 2: "That is the boundary of 1-NN. Only the means count here.",
            (0 + 1 + 8 + 10 + 12) / 5: "That is the mean of all five. Average each class first.",
        },
        otherwise="Find the two class means, and go halfway between them.",
        name="where_is_the_boundary",
    ),
    number(
        "A class has the mean (2, 4). What is its discriminant at the query (3, 1)?",
        right={2 * 3 + 4 * 1 - (4 + 16) / 2: "m · x is 10, and half the squared length is 10."},
        wrong={
            2 * 3 + 4 * 1: "Subtract half the squared length of the mean from m · x.",
            10 - (4 + 16): "Subtract only half of the squared length.",
        },
        otherwise="The discriminant is m · x − ½ m · m.",
    ),
    choice(
        "Why may the term x · x be dropped from the squared distance?",
        right={"It is always the same for every class": "So it leaves their order as it was."},
        wrong={
            "It is usually small beside the rest": "It can be huge. Its size does not matter.",
            "It is zero after standardising": "It is zero only for a query at the origin.",
        },
    ),
    choice(
        "You copy every katydid in the training set ten times. What happens to the boundary?",
        right={
            "It stays exactly where it was": "The mean is unchanged, and class sizes are ignored."
        },
        wrong={
            "It moves towards the grasshoppers": "Copies would sway a vote of neighbours, but "
            "they do not move a mean.",
            "It moves towards the katydids": "The boundary depends on the two means alone.",
        },
        name="copied_katydids",
    ),
    choice(
        "When do minimum distance and Fisher's discriminant draw the same line?",
        right={
            "When the classes spread equally in all directions": "The scatter matrix then only "
            "rescales w."
        },
        wrong={
            "When the features are standardised": "Standardised classes can still slant.",
            "When the classes are the same size": "The difference lies in the scatter.",
        },
    ),
    choice(
        "One class is a ring, and the other is a blob at its centre. What would help?",
        right={
            "Several prototypes around the ring": "The ring's single mean falls inside the blob. "
            "Prototypes along the ring would each be near their own examples."
        },
        wrong={
            "Many more training examples of both classes": "The two means would only coincide "
            "more exactly.",
            "Fisher's discriminant": "No straight line separates a ring from its centre.",
        },
    ),
    in_words(
        "Minimum distance and 3-NN are both trained on ten times as many digits. Why does "
        "only one of them improve much?",
        answer="A few hundred examples already fix each mean quite accurately, so more hardly move "
        "the templates. The mistakes come from describing every style of a digit by one "
        "picture, and more examples cannot change that. Nearest neighbours keeps them all, "
        "so each query is more likely to find a stored digit in its own style.",
        name="more_examples",
    ),
]
