"""The quiz on forecasting."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A shop sells 20, 26, 22 and 30 bicycles in four weeks. The naive forecast predicts that "
        "each week will equal the week before. What is its mean absolute error over the last "
        "three weeks?",
        right={(6 + 4 + 8) / 3: "The errors have the sizes 6, 4 and 8, and their mean is 6."},
        wrong={
            (6 - 4 + 8) / 3: "You kept the signs of the errors. Take their sizes before you add.",
            6 + 4 + 8: "That is the sum of the errors. Divide it by the number of forecasts.",
            (6 + 4 + 8) / 4: "The first week has no forecast, so divide by 3 and not by 4.",
        },
        otherwise="Write each week's forecast under it, and average the sizes of the errors.",
        tolerance=0.05,
    ),
    number(
        "A time series has 100 values. You make a table in which each label is one value, and its "
        "features are the 7 values just before it. How many complete rows does the table have?",
        right={100 - 7: "Each value is a label, except the first 7, whose past is too short."},
        wrong={
            100: "The first few values do not have 7 values before them.",
            100 - 6: "A row needs 8 values in all: 7 features and a label.",
            100 // 8: "The windows overlap. The window moves forward by one step for each row.",
        },
        otherwise="Which value is the first that has 7 values before it?",
    ),
    choice(
        "A price has risen steadily from 100 to 200. A random forest is trained to predict each "
        "price from the prices before it. Later, the latest price is 250 and still rising. What "
        "does the forest predict for the next price?",
        right={
            "A little below 200": "A forest averages training labels, so it cannot predict more "
            "than the highest of them."
        },
        wrong={
            "A little above 250": "That needs extrapolation. A forest could do it if it were "
            "trained to predict the change in the price.",
            "Close to 150": "That is the mean of all the labels. The new row falls into the "
            "leaves that hold the highest prices.",
            "A little below 250": "No training label was as high as that, and a forest predicts "
            "an average of training labels.",
        },
        name="forest_ceiling",
        topic="extrapolation and differencing",
    ),
    choice(
        "Every Monday, a bakery forecasts its sales for the coming Saturday. Which of these "
        "features would be leakage?",
        right={
            "The rainfall measured on that Saturday": "On Monday, nobody knows it yet. The model "
            "would be scored with information that it will not have in real use."
        },
        wrong={
            "Monday's weather forecast for that Saturday": "It may be wrong, but it is known on "
            "Monday, so it is a fair feature.",
            "The sales on the previous Saturday": "They are known by Monday. This is a lag.",
            "Whether that Saturday is a holiday": "The calendar is known long in advance.",
        },
        name="known_in_time",
    ),
    choice(
        "Two models forecast the same monthly series. Model A looks one month ahead, and has a "
        "mean absolute error of 2. Model B looks a year ahead, and has an error of 5. What can "
        "you conclude about which is the better method?",
        right={
            "Test both at the same horizon before you choose": "Looking further ahead is usually "
            "harder, so these two errors measure different tasks."
        },
        wrong={
            "A is better, since its error is smaller": "A had the easier task. It might do worse "
            "than B if it had to look a year ahead.",
            "B is better, with less error per month of horizon": "Errors do not grow in "
            "proportion to the horizon, so dividing by it does not make them comparable.",
            "They cannot be compared by any test": "They can. Give both of them the same horizon "
            "and the same forward folds.",
        },
    ),
    number(
        "A model predicts the differences of a series, where a difference is a value minus the "
        "value before it. The last two values were 47 and then 50. The model predicts that the "
        "next two differences are 4 and −1. What is its forecast for two steps ahead?",
        right={50 + 4 - 1: "Start from the latest value, and add both differences: 50 + 4 − 1."},
        wrong={
            50 - 1: "The second difference is measured from the first forecast, which is 54.",
            50 + 4: "That is the forecast for one step ahead. Add the second difference too.",
            47 + 4 - 1: "Start from the latest value, which is 50.",
        },
        otherwise="Add the differences, one after the other, to the latest value.",
    ),
    in_words(
        "A model that forecasts a shop's daily sales had small errors when it was built, three "
        "years ago. Its code has not changed, but its errors have slowly grown. Give a likely "
        "reason, and say what you would do.",
        answer="The likely reason is drift: the shop or its customers have changed, so the old "
        "training data no longer describe them. I would train the model again on recent data, "
        "check it against a naive baseline with forward validation, and keep measuring its errors.",
        name="growing_errors",
        topic="drift, when the world changes",
    ),
]
