"""The quiz on regression."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A model predicts price = 30 − 0.2 × mileage, both in thousands. A car with a mileage of "
        "40 costs 19. What is its residual, with its sign?",
        right={19 - (30 - 0.2 * 40): "The prediction is 22, and the car is 3 below it."},
        wrong={
            (30 - 0.2 * 40) - 19: "A residual is the truth minus the prediction.",
            30 - 0.2 * 40: "That is the prediction. How far is the true price from it?",
        },
        otherwise="Work out the prediction, and subtract it from the true price.",
        topic="which line is best, residual, squares, vertical",
    ),
    number(
        "Some cars have a mean age of 4 and a mean price of 15. The least-squares line that "
        "predicts price from age has the slope −2. What is its intercept?",
        right={15 + 2 * 4: "The line passes through the means, so 15 = −2 × 4 + b."},
        wrong={
            15 - 2 * 4: "Check the sign. A falling line is higher at age 0 than at age 4.",
            15: "That is its height at the mean age. The intercept is its height at age 0.",
        },
        otherwise="There is one point that the least-squares line always passes through.",
        name="through_the_means",
    ),
    choice(
        "A model's R² on the test set is −0.3. What does that mean?",
        right={
            "Predicting the test set's mean would do better": "R² is 1 minus the model's squared "
            "error over the mean's. Here the model's is 1.3 times as large."
        },
        wrong={
            "The label falls as the feature rises": "That is a negative slope. A falling line "
            "can have an R² of 1.",
            "There is a bug in the code": "The name is misleading. R² is 1 minus "
            "a ratio, and the ratio can be above 1.",
        },
        name="negative_r_squared",
        topic="how large are the errors",
    ),
    choice(
        "On the same test cars, a model has a mean absolute error (MAE) of 500 dollars and a root "
        "mean squared error (RMSE) of 4,000 dollars. What are its errors like?",
        right={
            "Mostly small, with a few huge ones": "Squaring makes large errors count for more, so "
            "a few of them raise the RMSE far above the MAE."
        },
        wrong={
            "All of much the same size": "Then the two measures would be nearly equal.",
            "Mostly overestimates of the price": "Both measures ignore the sign, so neither "
            "can tell you that.",
        },
    ),
    choice(
        "You add a column of random numbers to the features, and fit least squares again. What "
        "happens to the sum of squared errors on the training set?",
        right={
            "It cannot rise": "A weight of zero would give the old fit, so "
            "the new one cannot be worse. That is why training error cannot choose features."
        },
        wrong={
            "It usually rises a little": "The error on new examples tends to rise. "
            "On the training set, the fit is free to ignore the column.",
            "It stays the same": "By chance the column will be slightly correlated with the "
            "residuals, and least squares will use that.",
        },
        topic="do more features help",
    ),
    choice(
        "A linear regression predicts a car's price from its mileage and other features. You "
        "rewrite the mileages in thousands of miles, and fit it again by least squares. What "
        "changes?",
        right={
            "The weight of mileage, and nothing else": "It becomes 1,000 times as large, which "
            "gives the same predictions. So a weight's size does not measure importance."
        },
        wrong={
            "Mileage counts for less in the predictions": "It would for nearest neighbours. "
            "Here a weight can undo any change of unit.",
            "Neither weights nor predictions": "The weight was in dollars a mile. What is "
            "its unit now?",
        },
    ),
    choice(
        "A cubic polynomial predicts a car's price from its mileage. It has a small "
        "cross-validated error on cars with up to 50,000 miles. How far can you trust it at "
        "150,000?",
        right={
            "That error is no guide to it": "Every held-out car was within the same range. "
            "Beyond that range the cubic term becomes very large, and no data has tested it."
        },
        wrong={
            "About as far as in range": "Cross-validation tells you only about examples "
            "like those in the table.",
            "Its error will be three times as large": "There is no such rule. The error of a "
            "cubic can grow far faster than that.",
        },
    ),
    in_words(
        "In a linear regression for car prices, the feature for leather seats has a weight of "
        "2,000 dollars. A dealer concludes that fitting leather seats to a car will add 2,000 "
        "dollars to its price. What would you tell the dealer?",
        answer="The weight compares cars in the table that are alike in the other listed "
        "features. Cars with leather may also be better in ways that are not listed, and the "
        "weight includes the effect of those. It is useful for predicting the price of such a "
        "car, but it does not say what a change would cause. To learn that, fit leather to some "
        "cars chosen at random, and compare.",
        name="weight_is_not_cause",
    ),
]
