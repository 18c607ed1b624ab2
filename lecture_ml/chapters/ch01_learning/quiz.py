"""The quiz on what learning is."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "A mail program learns to spot junk from the messages that you mark as junk or not. In "
        "Mitchell's definition, a program learns if its performance at a task improves with "
        "experience. What is the experience here?",
        right={"The messages that you have marked": "They are the examples that it learns from."},
        wrong={
            "Sorting each new message as it arrives": "That is the task.",
            "The share of messages sorted correctly": "That is the measure of performance.",
            "The rule that it ends up with": "That is the hypothesis: the result of learning.",
        },
    ),
    number(
        "A rule should accept good loans and refuse bad ones. It is tried on 50 loans. It accepts "
        "4 bad ones and refuses 6 good ones. What is its accuracy, as a fraction between 0 and "
        "1?",
        right={1 - (4 + 6) / 50: "Both kinds of mistake count, which leaves 40 right out of 50."},
        wrong={
            (4 + 6) / 50: "That is the error. The accuracy is the share that it gets right.",
            1 - 4 / 50: "Refusing a good loan is a mistake too.",
            1 - 6 / 50: "Accepting a bad loan is a mistake too.",
        },
        otherwise="Count all the mistakes, then find the share of the 50 that are left.",
        tolerance=0.005,
    ),
    choice(
        "One part in a hundred from a factory is faulty. A program that sorts parts into faulty "
        "and good has an accuracy of 98% on test data. What can you conclude?",
        right={
            "A baseline is more accurate": "Calling every part good gets 99%. The program may "
            "still be useful, if it catches faults, but this accuracy does not show it."
        },
        wrong={
            "It catches 98% of the faulty parts": "Accuracy counts all parts, and nearly all are "
            "good. It could miss every fault and still score 98%.",
            "It is excellent, as guessing gets 50%": "A guesser who knows that faults are rare "
            "does far better than 50%.",
        },
        name="faulty_parts",
        topic="baseline, really learned",
    ),
    choice(
        "Program P has an error of 2% on its training data and 40% on test data. Program Q has "
        "25% and 27%. Which would you use on tomorrow's cases?",
        right={
            "Q, for its lower test error": "Tomorrow's cases are unseen, like the test data. P has "
            "mostly memorised its examples."
        },
        wrong={
            "P, for its training error": "A program that only memorises its examples has a tiny "
            "training error too.",
            "Q, for the smaller gap between its errors": "A small gap is not enough: tossing a "
            "coin has no gap at all. What counts is the error on unseen cases.",
            "P, for the lower average of its errors": "The training error says little about "
            "new cases, and including it makes P look better than it is.",
        },
        name="p_or_q",
    ),
    choice(
        "You have ten years of weather records, and want to predict how many millimetres of rain "
        "will fall tomorrow. What kind of problem is that?",
        right={"Regression": "The records supply the right answers, and each is a quantity."},
        wrong={
            "Classification": "It would be if the label were a category, such as wet or dry.",
            "Clustering": "Clustering has no label to predict. Here each past day has one.",
            "Association analysis": "That finds items that occur together, and predicts no amount.",
        },
    ),
    choice(
        "Suppose that a loan is good exactly when the income is between 100 and 200. You search "
        "all rules of the form 'good if income ≥ θ', with a million examples. What do you get?",
        right={
            "A rule that still makes plenty of mistakes": "No single threshold refuses both low "
            "and high incomes. A search can return only what is in its hypothesis space."
        },
        wrong={
            "The true rule, given so many examples": "More examples help to choose among the "
            "hypotheses. They cannot add one that is missing.",
            "A rule that has memorised the examples": "A single threshold cannot store a million "
            "answers.",
        },
    ),
    choice(
        "A learner chooses the best rule of the form 'good if income ≥ s and assets ≥ t'. No such "
        "rule is perfect for real loans. You train it on 500 loans in place of 5. What usually "
        "happens to its error on its own training data?",
        right={
            "It rises": "Some rule may fit five loans by luck, but none fits 500. The error on "
            "test data is the one that falls."
        },
        wrong={
            "It falls": "That is the error on test data. Is it easier to fit 5 loans or 500?",
            "It stays the same": "With only five loans, some rule often fits them all by luck.",
        },
    ),
    in_words(
        "A friend says that their program predicts correctly, for 97% of the loans in a table, "
        "whether the loan is good or bad. What two questions do you ask before you are "
        "impressed, and why?",
        answer="First, did those loans help to make the program? If so, it may have memorised "
        "them, and we need its accuracy on loans that it has not seen. Second, what does a "
        "baseline get? If 97% of the loans were good, always saying good does as well.",
        name="ninety_seven_per_cent",
    ),
]
