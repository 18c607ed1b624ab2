"""The quiz on linear classifiers."""

from math import hypot

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A linear classifier has the weights w = (3, 4) and the intercept b = −10. How far is the "
        "point (4, 2) from its decision boundary?",
        right={(3 * 4 + 4 * 2 - 10) / hypot(3, 4): "The score is 10, and w has length 5."},
        wrong={
            3 * 4 + 4 * 2 - 10: "That is the score. Divide it by the length of w.",
            (3 * 4 + 4 * 2) / hypot(3, 4): "The score includes the intercept.",
            10 / 25: "Divide by the length of w, which is the square root of 3² + 4².",
        },
        otherwise="Work out w · x + b, and divide by the length of w.",
    ),
    choice(
        "A linear classifier predicts from the sign of the score w · x + b. You multiply both w "
        "and b by −2. What happens?",
        right={
            "The line stays and the classes swap sides": "A score of zero is still zero, and "
            "every other score changes sign."
        },
        wrong={
            "Nothing changes in the predictions": "That is true for a positive factor. A negative "
            "one changes the sign of every score.",
            "The line moves twice as far from the origin": "That would happen if b doubled while "
            "w stayed as it was.",
            "The line turns through a right angle": "The new w points the opposite way, so the "
            "same line is at right angles to it.",
        },
        name="times_minus_two",
    ),
    choice(
        "Two features are uncorrelated within each class, and class 1's mean is 2 higher in both. "
        "The first has a within-class scatter of 1, and the second of 4. Which of these could be "
        "the weights of Fisher's discriminant?",
        right={
            "(2, 0.5)": "Each difference is divided by its scatter, so the feature that varies "
            "less gets four times the weight."
        },
        wrong={
            "(2, 2)": "That is the gap between the means. Fisher then divides by the scatter.",
            "(2, 8)": "You multiplied by the scatter, which would favour the noisier feature.",
            "(0.5, 2)": "It is the second feature that has the larger scatter.",
            "(2, 0)": "The noisier feature still tells us something, so it keeps some weight.",
        },
    ),
    number(
        "A perceptron has w = (1, −1) and b = 0. It meets x = (1, 3), whose label is +1, and "
        "corrects itself by adding x to w and 1 to b. What is the score of that example "
        "afterwards?",
        right={-2 + (1 + 9 + 1): "Now w = (2, 2) and b = 1, so the score is 2 + 6 + 1."},
        wrong={
            -2: "That is the score before the correction.",
            -2 + (1 + 9): "The intercept is corrected too: it gains the label.",
            -2 - (1 + 9 + 1): "The label is +1, so the example is added to w, not subtracted.",
        },
        otherwise="Add x to w and 1 to b, then work out w · x + b.",
    ),
    choice(
        "After 1,000 passes a perceptron is still making corrections. What can you conclude?",
        right={
            "It is still unknown whether a line separates the classes": "Perhaps none does. Or "
            "perhaps one does, through a gap so narrow that more passes are needed."
        },
        wrong={
            "No line separates the classes": "If a line separates them, the number of corrections "
            "is finite, but that number can be very large.",
            "It will stop if you wait long enough": "Only if a separating line exists.",
            "Its present line is probably the best so far": "A correction helps one example and "
            "may spoil many. An earlier line could have been better.",
        },
        name="still_correcting",
    ),
    choice(
        "Shirts are small, medium or large, according to chest width alone. A one-vs-rest "
        "classifier trains a linear classifier for each size. Which of them is certain to make "
        "many mistakes?",
        right={
            "Medium against the rest": "The rest lies on both sides of medium, and one threshold "
            "cannot cut out the middle. It would work to separate the small shirts first, and "
            "then medium from large."
        },
        wrong={
            "Small against the rest": "One threshold separates the small shirts from all others.",
            "Large against the rest": "One threshold separates the large shirts from all others.",
            "None, as the sizes do not overlap": "Each pair of sizes can be separated, but these "
            "lines must separate one size from both of the others.",
        },
    ),
    choice(
        "The line of Fisher's discriminant misclassifies one training example. Could another line "
        "classify them all correctly?",
        right={
            "Yes: Fisher's method never counts the mistakes": "It looks only at means and scatter. "
            "If a separating line exists, the perceptron will find one."
        },
        wrong={
            "No: Fisher's line makes the fewest mistakes": "It has the best ratio of gap to "
            "spread, which is a different aim.",
            "Not until a new feature is added": "That is needed if no line separates the classes, "
            "but Fisher's mistake does not prove that.",
        },
    ),
    in_words(
        "A feature has the same mean in both classes, yet Fisher's discriminant gives it a "
        "large weight. How can that be sensible?",
        answer="Within each class it must vary together with a feature that does differ between "
        "them. Subtracting it cancels that shared variation. For example, one length can be used "
        "to allow for an animal's overall size. The gap between the projected means is unchanged "
        "and their spread is smaller, so the classes overlap less.",
        name="weight_without_a_gap",
    ),
]
