"""The quiz on minimum distance."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "With one feature, class A has the examples 0, 1 and 8, and class B has 10 and 12. Where "
        "is the boundary of a minimum-distance classifier?",
        right={((0 + 1 + 8) / 3 + 11) / 2: "It is halfway between the means, 3 and 11."},
        wrong={
            (8 + 10) / 2: "That is the boundary of 1-nearest-neighbour. Only the means count here.",
            (0 + 1 + 8 + 10 + 12) / 5: "That is the mean of all five. Average each class first.",
        },
        otherwise="Find the two class means, and go halfway between them.",
        name="where_is_the_boundary",
    ),
    number(
        "In a minimum-distance classifier, a class has the mean m = (2, 4). What is its "
        "discriminant, m · x − ½ m · m, at the query x = (3, 1)?",
        right={2 * 3 + 4 * 1 - (4 + 16) / 2: "m · x is 10, and half the squared length is 10."},
        wrong={
            2 * 3 + 4 * 1: "Subtract half the squared length of the mean from m · x.",
            10 - (4 + 16): "Subtract only half of the squared length.",
        },
        otherwise="Work out the two dot products, and halve the second.",
    ),
    choice(
        "A minimum-distance classifier compares the squared distances from a query x to each "
        "class mean m. Each is x · x − 2 m · x + m · m. Why may the term x · x be dropped?",
        right={
            "It is always the same for every class": "So dropping it does not change which class "
            "is nearest."
        },
        wrong={
            "It is usually small beside the rest": "It can be huge. Its size does not matter.",
            "It is zero after standardising": "It is zero only for a query at the origin.",
        },
        topic="from a distance to a discriminant",
    ),
    choice(
        "A minimum-distance classifier separates katydids from grasshoppers. You copy every "
        "katydid in the training set ten times, and train it again. What happens to its "
        "boundary?",
        right={
            "It stays exactly where it was": "The mean is unchanged, and class sizes are ignored."
        },
        wrong={
            "It moves towards the grasshoppers": "Copies would change a vote of neighbours, but "
            "they do not move a mean.",
            "It moves towards the katydids": "The boundary depends on the two means alone.",
        },
        name="copied_katydids",
        topic="what the means leave out",
    ),
    choice(
        "When are a minimum-distance classifier and Fisher's discriminant sure to have the same "
        "boundary?",
        right={
            "When the classes spread equally in all directions": "The scatter matrix then changes "
            "only the length of w, and not its direction."
        },
        wrong={
            "When the features are standardised": "Standardised features can still be correlated "
            "within a class.",
            "When the classes are the same size": "The difference lies in the scatter.",
        },
    ),
    choice(
        "One class is a ring, and the other is a round cluster at its centre. A minimum-distance "
        "classifier does badly. What would help?",
        right={
            "Several prototypes around the ring": "The ring's single mean falls inside the other "
            "class. Prototypes along the ring would each be near their own examples."
        },
        wrong={
            "Many more training examples of both classes": "The two means would only coincide "
            "more exactly.",
            "Fisher's discriminant": "No straight line separates a ring from its centre.",
        },
        topic="classes in several clumps",
    ),
    in_words(
        "A minimum-distance classifier and a 3-nearest-neighbours classifier each learn to read "
        "handwritten digits from a few thousand images. You give both of them ten times as many. "
        "Why does only one improve much?",
        answer="A few hundred examples already fix each mean quite accurately, so more examples "
        "hardly move the means. The mistakes come from describing every style of a digit by one "
        "picture, and more examples cannot change that. Nearest neighbours keeps them all, so "
        "each query is more likely to find a stored digit in its own style.",
        name="more_examples",
    ),
]
