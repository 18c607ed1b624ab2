"""The quiz on the pigeon problems."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "Each example is a pair of bars, with the heights left and right. A rule predicts class A "
        "when 2 × left + right ≤ 12. For a left bar of 4, how tall is the right bar of the pair "
        "that lies on the decision boundary?",
        right={12 - 2 * 4: "The answer changes where 2 × 4 + right is exactly 12."},
        wrong={12 - 4: "The left bar counts twice.", 12: "That is where the left bar is 0."},
        otherwise="On the boundary, the two sides of the rule are equal.",
    ),
    choice(
        "Two features, left and right, are heights, so they are never negative. Which of these "
        "rules for class A has a single straight line as its decision boundary?",
        right={
            "(left + right)² ≤ 49": "It holds exactly when left + right ≤ 7. The formula has a "
            "square in it, but the boundary is still straight."
        },
        wrong={
            "left² + right² ≤ 49": "That boundary is part of a circle of radius 7.",
            "left × right ≤ 49": "It passes through (7, 7), (4.9, 10) and (10, 4.9): a curve.",
            "|left − right| ≤ 1": "That is a band along the diagonal, with two edges.",
        },
        topic="which problems a line can solve",
    ),
    choice(
        "The points (1, 1) and (5, 5) are class B. Which further example, of class A, makes the "
        "three impossible to separate with a line?",
        right={
            "(2, 2)": "It lies on the straight path between the two examples of class B. If a "
            "line has both of them on one side, it has the whole path on that side."
        },
        wrong={
            "(6, 6)": "It is in a row with them, but at the end. A line can pass between it and "
            "(5, 5).",
            "(3, 4)": "It is just above the path between them, and a line can pass beneath it.",
            "(5, 1)": "It is well below the diagonal, and a line can pass above it.",
        },
        name="in_between",
    ),
    choice(
        "A pair of bars, left and right, is class A if their heights are equal. It is class B if "
        "the left one is taller, and also if the right one is. On which new feature can a single "
        "threshold separate the classes?",
        right={
            "(left − right)²": "It is zero for every A and positive for every B. Squaring removes "
            "the sign of the difference, as an absolute value does."
        },
        wrong={
            "left − right": "A is at zero, but B is still on both sides of it.",
            "(left + right)²": "The A pair (4, 4) and the B pair (5, 3) get the same value.",
            "left ÷ right": "A is at 1, but B is both above and below 1.",
        },
        name="which_feature",
    ),
    choice(
        "A program tries a thousand straight lines, and none separates the two classes of your "
        "examples. What follows?",
        right={
            "The question of separability is still open": "An untried line might succeed. To show "
            "that every line fails you need an argument, such as an example of one class that "
            "lies between two of the other."
        },
        wrong={
            "The examples are not linearly separable": "The lines that were tried may all have "
            "missed a narrow gap.",
            "The features probably say little about the class": "If class A means that two "
            "features are equal, no line works, yet the features determine the class completely.",
        },
        topic="why no line can solve it",
    ),
    choice(
        "Two different rules both get every training example right. Which new labelled example "
        "would help most to choose between them?",
        right={"One on which they disagree": "Whatever its label, one of the rules is then wrong."},
        wrong={
            "One that both rules call class A": "They will both be right or both be wrong.",
            "A copy of a training example": "Both rules already get it right.",
        },
    ),
    choice(
        "With the new feature z = |right − left|, a learner finds the rule 'A if z < 1'. What is "
        "class A's region in a plot of right against left?",
        right={
            "A band along the diagonal": "Its edges are right = left + 1 and right = left − 1. "
            "So one threshold on z gives two lines in the original plot."
        },
        wrong={
            "Everything below one straight line": "That is how it looks in a plot of z. "
            "Try the pairs (2, 8), (5, 5) and (8, 2).",
            "A disc around the origin": "The pair (9, 9) is far from the origin, and has z = 0.",
        },
        topic="change the features",
    ),
    in_words(
        "A program gets every training photograph right, calling the cows cows and the "
        "camels camels. All the cows stood on grass, and all the camels on sand. What might "
        "it have learned, and how would you find out?",
        answer="It may have learned that green means cow, which fits the examples as well as the "
        "rule that we meant. More photographs of the same kind cannot tell the two rules "
        "apart. Test it where they disagree: on a cow on a beach, or a camel in a meadow.",
        name="the_wrong_rule",
    ),
]
