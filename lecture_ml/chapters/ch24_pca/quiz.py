"""The quiz on principal components."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A data set has the mean (2, 1), and its first principal component is (0.6, 0.8). What is "
        "the score of the example (7, 6) on that component?",
        right={0.6 * 5 + 0.8 * 5: "Centred, it is (5, 5), and the dot product is 3 + 4."},
        wrong={
            0.6 * 7 + 0.8 * 6: "Subtract the mean first.",
            5 + 5: "Weight each centred feature by its entry in the component.",
        },
        otherwise="Centre the example, and take its dot product with the component.",
    ),
    number(
        "Ten features are standardised, and the first principal component has a variance of 4. "
        "What share of the variance does it hold, as a fraction?",
        right={4 / 10: "Each feature has a variance of 1, so there is 10 in all."},
        wrong={
            1 / 10: "That is one feature's share. The component has more than that.",
            4**2 / 100: "A variance is a square already.",
        },
        otherwise="What is the total variance of ten standardised features?",
        tolerance=0.01,
    ),
    choice(
        "You run PCA, without scaling, on people's heights in metres, ages in years and yearly "
        "incomes in dollars. What is the first component?",
        right={
            "Nearly pure income": "Incomes differ by thousands, ages by tens and heights by "
            "tenths. So income has by far the most variance."
        },
        wrong={
            "Nearly pure height": "In metres, height has the least variance of the three.",
            "An even blend of the three": "A blend needs comparable variances, which these units "
            "do not give.",
            "The best predictor": "PCA is given no label, so it has nothing to predict.",
        },
        name="income",
        topic="units, standardise",
    ),
    choice(
        "You and a friend run PCA on the same table. Your first component is (0.6, −0.8), and "
        "your friend's is (−0.6, 0.8). How do your reconstructions from it compare?",
        right={
            "They are the same points": "The scores change sign too, and the two changes cancel "
            "when a score is multiplied by its component."
        },
        wrong={
            "They are mirror images": "The scores are. But a reconstruction is the score times "
            "the component, and both have changed sign.",
            "They lie at right angles": "The two vectors point opposite ways along one line.",
            "They differ by twice the mean": "You both add back the same mean.",
        },
        topic="sign, mirror image",
    ),
    choice(
        "Two classes form long, thin, parallel clouds that lie close together, side by side. You "
        "keep only the first principal component and classify with it. How well does that work?",
        right={
            "Little better than guessing": "The first component runs along the clouds. The "
            "classes differ across them, in the component that you dropped."
        },
        wrong={
            "As well as with both features": "Most of the variance is kept, but ask in which "
            "direction the classes differ.",
            "Better, with the noise removed": "Here the direction of little variance is the "
            "signal, and the long one is the noise.",
            "Like Fisher's discriminant": "Fisher uses the labels, and would project across the "
            "clouds.",
        },
        name="chopsticks",
    ),
    choice(
        "A model uses the first 3 principal components of 50 laboratory measurements. How many of "
        "the measurements does it need for a new patient?",
        right={
            "50": "Each score is a weighted sum of them all. To need fewer measurements, select "
            "features, as the lasso does."
        },
        wrong={
            "3": "There are three scores, but a score is not a measurement. How is it worked out?",
            "47": "It is 47 components that were dropped, and none of them is a measurement.",
            "150": "The three components weight the same measurements in different ways.",
        },
        topic="loadings",
    ),
    in_words(
        "In PCA, why is the direction that keeps the most variance also the one that reconstructs "
        "the examples with the least squared error?",
        answer="An example's squared distance from the mean is its squared score plus its squared "
        "distance from the axis, by Pythagoras. Rotating the axis does not change the total. So "
        "whatever makes the scores' squares larger, which is the variance, makes the squared "
        "errors smaller by the same amount.",
        name="one_aim",
        topic="Pythagoras",
    ),
]
