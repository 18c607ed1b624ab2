"""The quiz on learning from text."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "A bag of words counts the single words in a text. Which sentence has the same bag of "
        "words as “the dog chased the cat”?",
        right={
            "the cat chased the dog": "It uses the same words, the same number of times. The bag "
            "does not record their order."
        },
        wrong={
            "the dog chased a cat": "This has “the” only once, so its counts are different.",
            "the hound chased the cat": "The meaning is nearly the same, but “hound” and “dog” "
            "are different columns.",
            "the cat was chased by the dog": "The meaning is the same, but this has two more "
            "words, “was” and “by”.",
        },
        name="same_bag",
    ),
    number(
        "A naive Bayes filter counts words. The spam messages in its training set hold 30 words in "
        "all, and 3 of those are “free”. The vocabulary has 20 different words. With smoothing "
        "that adds 1 to every word's count, what is P(free | spam)?",
        right={(3 + 1) / (30 + 20): "The count becomes 4 and the total becomes 50, so it is 0.08."},
        wrong={
            3 / 30: "That is the probability without smoothing.",
            4 / 31: "Each of the 20 words gains 1, so the total grows by 20.",
            4 / 30: "The total must grow too, or the probabilities will add up to more than 1.",
        },
        otherwise="Add 1 to the word's count, and add 1 for every word to the total.",
        tolerance=0.002,
        topic="smoothing a count of zero",
    ),
    number(
        "A naive Bayes filter counts how often each word occurs, and starts from log-odds of −2 "
        "for spam. A word's evidence is ln(P(word | spam) / P(word | not spam)). It is +3 for "
        "“win”, and −1.5 for “home”. What are the log-odds of spam for the message “win win home”?",
        right={-2 + 2 * 3 - 1.5: "Each use of a word adds its evidence: −2 + 3 + 3 − 1.5 = 2.5."},
        wrong={
            -2 + 3 - 1.5: "The word “win” occurs twice, so its evidence is added twice.",
            2 * 3 - 1.5: "You left out the prior, which is where the sum starts.",
        },
        otherwise="Start from the prior, and add the evidence of each word in turn.",
        name="add_the_evidence",
    ),
    choice(
        "A spam filter blocks a message when its probability of spam is above a threshold. You "
        "raise the threshold from 0.5 to 0.99. What should you expect?",
        right={
            "Fewer wanted messages are blocked, and more spam gets through": "The filter blocks "
            "fewer messages of both kinds."
        },
        wrong={
            "More wanted messages are blocked, and less spam gets through": "That is what a "
            "lower threshold does.",
            "Fewer wanted messages are blocked, and less spam gets through": "That would need a "
            "better model. A threshold only exchanges one kind of mistake for the other.",
            "More wanted messages are blocked, and more spam gets through": "A message that was "
            "below 0.5 is also below 0.99, so no new message can be blocked.",
        },
    ),
    choice(
        "In a collection of 1,000 recipes, one recipe uses each of these four words exactly "
        "twice. Which word gets the largest TF-IDF weight in that recipe?",
        right={
            "“saffron”, which is in 10 recipes": "The counts are equal, so the word in the "
            "fewest recipes gets the largest weight."
        },
        wrong={
            "“the”, which is in 1,000 recipes": "A word that is in every recipe gets the "
            "smallest weight, because it cannot tell them apart.",
            "“butter”, which is in 500 recipes": "The weight keeps growing as a word gets rarer. "
            "It is not largest in the middle.",
            "“rice”, which is in 100 recipes": "It is fairly rare, but another word is rarer.",
        },
    ),
    choice(
        "Word vectors are learned by counting which words stand near each other in a large text. "
        "The vectors of “hot” and “cold” turn out to be very similar. What is the best "
        "explanation?",
        right={
            "They appear among the same neighbours": "Both stand near words such as “water”, "
            "“weather” and “too”. Opposites are often used in the same way."
        },
        wrong={
            "They are about equally common in the text": "Cosine similarity compares directions, "
            "and is not decided by how common the words are.",
            "They are both short words": "The vectors are made from a word's neighbours. Its "
            "letters are never used.",
            "The text was too small to separate them": "Opposites get similar vectors from "
            "enormous texts too, because they fit into the same sentences.",
        },
        name="hot_and_cold",
    ),
    in_words(
        "A spam filter was trained on spam from one country and on wanted messages from another. "
        "It scores very well on a test set that was split at random from the same collection. "
        "Why might it do worse on your own messages?",
        answer="It may have learned which country a message comes from, through local words and "
        "spellings, and not only what spam is like. The test set has the same accident in it, so "
        "it cannot reveal the problem. I would read the words with the strongest evidence, and "
        "test the filter on messages like those that it will really meet.",
        name="two_countries",
        topic="a real filter, British spam and Singapore",
    ),
]
