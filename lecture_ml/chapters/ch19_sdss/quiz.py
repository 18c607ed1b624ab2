"""The quiz on stars, quasars and white dwarfs."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "Two stars in our galaxy are alike, but one is ten times as far away. There is no dust in "
        "the way. How do their colours compare?",
        right={
            "They are the same": "Distance divides every flux by the same number, and a colour "
            "depends only on the ratio of two fluxes."
        },
        wrong={
            "The farther star's are larger": "Its magnitudes are larger, but all by the same "
            "amount, and a colour is a difference of two.",
            "The farther star's are smaller": "Its fluxes are smaller. What happens to the ratio "
            "of two of them?",
        },
    ),
    choice(
        "On the unlabelled sources, BIC prefers six Gaussians to three. What follows?",
        right={
            "Three Gaussians fit the shape less well": "BIC judges a description of the density. "
            "The bent band of stars alone takes several Gaussians."
        },
        wrong={
            "There are probably six kinds of source": "That needs each kind to be one "
            "Gaussian. Look at the shape of the stars.",
            "The silhouette will prefer six clusters too": "It asks another question, whether "
            "clusters are compact and far apart, and it preferred two.",
        },
    ),
    choice(
        "Many rows of a table appear twice, and the folds are shuffled. Whose cross-validated "
        "score is flattered most?",
        right={
            "One nearest neighbour": "A test row finds its own copy at distance zero, and takes "
            "its label. The more a model memorises, the more it gains."
        },
        wrong={
            "Minimum distance": "One copy among thousands of rows hardly moves a class mean.",
            "Naive Bayes": "It keeps only means and variances, so it cannot recognise a row.",
            "All gain the same": "A copy helps only a model that can remember single rows.",
        },
    ),
    choice(
        "A forest scores 0.970 and 5-NN scores 0.969. Each varies by about 0.01 from fold to fold. "
        "What should you do?",
        right={
            "Settle the choice on other grounds, such as cost": "The gap is a tenth of the "
            "variation between folds, so the scores do not settle it."
        },
        wrong={
            "Report that the forest is the better classifier": "Another shuffle could easily "
            "reverse so small a gap.",
            "Try both on the test set, and keep the winner": "Then the test set has made a choice, "
            "and no longer gives an independent verdict.",
        },
        name="close_scores",
    ),
    number(
        "Of 10,000 sources, 100 are white dwarfs. A classifier finds 90 of them, and also calls 1% "
        "of the other sources white dwarfs. What is its precision, as a fraction?",
        right={90 / (90 + 99): "There are 90 true alarms and 99 false ones, so 90/189 = 0.48."},
        wrong={
            90 / 100: "That is the recall. Precision divides by the number of alarms.",
            (90 + 9801) / 10000: "That is the accuracy. Count only the alarms.",
        },
        otherwise="Count the true alarms and the false ones. What share of all alarms is true?",
        tolerance=0.01,
        name="rare_precision",
    ),
    choice(
        "White dwarfs are 19% of the training set, but the classifier gives that label to under 1% "
        "of the sky. What is the likeliest reason?",
        right={
            "The training shares were chosen by people": "Rare kinds were collected on purpose. "
            "A good classifier follows the colours, and does not hand out labels by quota."
        },
        wrong={
            "The classifier misses most of them": "It found over nine in ten of them "
            "in the test set.",
            "Removing the duplicates took away too many of them": "The 19% was counted after the "
            "duplicates had gone.",
        },
    ),
    choice(
        "Quasars with the colours of stars were never picked for a spectrum. What would reveal how "
        "many of them the classifier misses?",
        right={
            "Spectra of randomly chosen sources": "Only a sample that ignores colour can contain "
            "the quasars that the labelled table lacks."
        },
        wrong={
            "Cross-validation with many more folds": "Every fold comes from the labelled table, "
            "which has none of these quasars.",
            "Correcting the probabilities for the prior": "That assumes that the sky's quasars "
            "look like the labelled ones, which is just what fails here.",
        },
        topic="what the catalogue cannot tell",
    ),
    in_words(
        "On the test set, over nine in ten of the sources called white dwarfs really "
        "were. Why should an astronomer expect fewer in the catalogue of the sky?",
        answer="White dwarfs were about a fifth of the test set, and are under one in a hundred "
        "of the sky. The classifier makes the same mistakes on each star and quasar, but "
        "now there are far more of those for every white dwarf, so false alarms are a "
        "larger part of the list. The sky may also hold kinds of source that were never "
        "labelled.",
        name="precision_in_the_sky",
    ),
]
