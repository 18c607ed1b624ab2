"""The quiz on nearest neighbours."""

from math import dist

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "Two examples have the features (1, 2, 3) and (3, 5, 9). What is the Euclidean distance "
        "between them?",
        right={dist((1, 2, 3), (3, 5, 9)): "The differences are 2, 3 and 6, and √49 = 7."},
        wrong={
            2**2 + 3**2 + 6**2: "That is the squared distance. Take its square root.",
            2 + 3 + 6: "That is the city-block distance. Square the differences before adding.",
        },
        otherwise="Take the three differences, square them, add, and take the square root.",
    ),
    choice(
        "A 1-nearest-neighbour classifier makes no errors on its training set, in which no two "
        "examples have the same features. What does that tell you about new examples?",
        right={
            "Nothing at all": "Each training example is its own nearest neighbour, so it would "
            "score 100% even on random labels. Only unseen examples can test it."
        },
        wrong={
            "It will probably make few errors on them": "It might, but this is no evidence. Ask "
            "which stored example is nearest to a training example.",
            "It is likely to make many errors": "It might, but it scores 100% on the training "
            "set of an easy problem too.",
            "A larger k would do worse on them": "A larger k can make more training errors and "
            "yet fewer on new examples, because unusual examples are outvoted.",
        },
        name="perfect_training",
    ),
    choice(
        "A k-nearest-neighbours classifier tells rugby players from dancers. One player in the "
        "training set is labelled as a dancer by mistake, although all the examples around him "
        "are players. What happens to the predictions for new players very close to him, as k "
        "goes from 1 to 5?",
        right={
            "They change from dancer to player": "With k = 1 a small region around him gets his "
            "label. With k = 5 his four correctly labelled neighbours outvote him."
        },
        wrong={
            "They change from player to dancer": "He has one vote however large k is, so his "
            "influence shrinks as k grows.",
            "They are called dancers both times": "He is still the nearest, but with k = 5 the "
            "nearest has only one vote of five.",
            "They are called players both times": "With k = 1 nobody can outvote him: whoever "
            "is closest to him gets his label.",
        },
    ),
    number(
        "A k-nearest-neighbours classifier is trained on 60 katydids and 40 grasshoppers, with k "
        "= 100. It is tested on 10 new katydids and 20 new grasshoppers. How many of these 30 "
        "insects does it classify correctly?",
        right={10: "Every vote ends 60 to 40, so all 30 are called katydids, and 10 are."},
        wrong={
            30 * 60 // 100: "The prediction is not random. The majority wins the vote every time.",
            20: "The majority among the new insects plays no part. Only stored examples vote.",
            30: "When everyone votes, the new insect's measurements no longer matter.",
        },
        otherwise="Who votes when k is the size of the training set, and who wins?",
        name="everyone_votes",
    ),
    choice(
        "You use nearest neighbours to classify people by height in metres and weight in "
        "kilograms, without scaling. Then you write the heights in millimetres instead. What "
        "happens to the choice of neighbours?",
        right={
            "Height takes over from weight": "Differences in height go from about 0.1 to about "
            "100, while those in weight stay near 10. The largest differences decide the distance."
        },
        wrong={
            "Weight takes over from height": "Weight decided the distance before the change, when "
            "the heights differed by tenths and the weights by tens.",
            "The neighbours stay the same": "They would if every feature were multiplied by the "
            "same number. Here only one is.",
            "The two features now count equally": "For that you must standardise. Millimetres go "
            "too far, and make one feature's differences ten times the other's.",
        },
    ),
    choice(
        "Can the vote of a 5-nearest-neighbours classifier end in a tie?",
        right={
            "Yes, if there are three classes or more": "The votes can fall 2, 2 and 1. An odd k "
            "prevents a tie only if there are two classes."
        },
        wrong={
            "No, because five is an odd number": "That settles it for two classes. Try sharing "
            "five votes among three.",
            "Yes, even with just two classes": "Five votes split 5–0, 4–1 or 3–2 between two "
            "classes, so one of them always leads.",
        },
    ),
    choice(
        "Two standardised features separate the classes well. You add fifty more, also "
        "standardised, that are pure noise. What happens to the test error of a "
        "nearest-neighbours classifier?",
        right={
            "It rises": "Every feature adds to the distance, so fifty useless ones decide who "
            "is nearest, and the two good ones count for little."
        },
        wrong={
            "It falls": "More features help only if they say something about the class.",
            "It stays the same": "The classifier never learns which features matter. After "
            "scaling, they all count equally, even the useless ones.",
        },
    ),
    in_words(
        "You try twenty values of k in a nearest-neighbours classifier, keep the one with the "
        "lowest test error, and report that error. Why is the report likely to be too "
        "optimistic, and what should you have done?",
        answer="Each test error is partly luck, and picking the lowest of twenty picks good luck "
        "that new examples will not repeat. The test set helped to build the classifier. "
        "Compare the values of k on a validation set, and use the test set once, on the "
        "final choice.",
        name="three_sets",
    ),
]
