"""The quiz on attention."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "In an attention head, one query has the same score with each of three keys. The three "
        "values are the numbers 2, 4 and 12. There is no mask. What is the output for this query?",
        right={6: "Equal scores give equal weights of 1/3, so the output is the mean."},
        wrong={
            18: "The weights add up to 1, so the output is an average and not a sum.",
            12: "The weights come from the keys. A large value does not attract more weight.",
            4: "That is the middle value. Multiply each value by its weight, and add.",
        },
        otherwise="What weights does the softmax give to three equal scores?",
        name="equal_scores",
    ),
    choice(
        "In an attention head, you change one token's value vector, and leave all the queries and "
        "keys as they were. What can change as a result?",
        right={
            "The outputs, but not the weights": "The weights come from the queries and the keys. "
            "The values are what those weights then average."
        },
        wrong={
            "The weights, but not the outputs": "The values play no part in the scores.",
            "Both the weights and the outputs": "The scores compare queries with keys, and "
            "neither of those has changed.",
            "Neither of the two": "Each output is a weighted average of the values.",
        },
    ),
    choice(
        "A transformer is trained to predict the next token at every position of a passage, but "
        "its causal mask has been left out by mistake. What will probably happen?",
        right={
            "A low training loss, and poor writing": "It learns to read each answer from the next "
            "position. When it writes, that position does not exist yet."
        },
        wrong={
            "A low training loss, and good writing": "Ask where the low loss comes from, and "
            "whether that information is there when the model writes.",
            "A high training loss, and poor writing": "Without the mask the task is easier, "
            "because the answers are in the input.",
            "A high training loss, and good writing": "The loss will be low, because each "
            "position can see the token that it should predict.",
        },
        name="missing_mask",
    ),
    number(
        "An attention head without a mask computes a score for every pair of a query and a key. "
        "If the text becomes 10 times as long, by what factor does the number of scores grow?",
        right={100: "There are 10 times as many queries, and each meets 10 times as many keys."},
        wrong={
            10: "The number of queries grows, and so does the number of keys for each query.",
            20: "Every query meets every key, so multiply the two factors.",
        },
        otherwise="The scores form a table, with a row and a column for each token.",
    ),
    choice(
        "One layer of self-attention has no mask and no position embeddings. What happens to its "
        "output vectors when you shuffle the input tokens?",
        right={
            "They are shuffled in the same way": "Each token gets the same output as before, "
            "because a weighted sum does not depend on the order of its terms."
        },
        wrong={
            "They stay in their old order": "Each output belongs to one token's query, and moves "
            "with that token.",
            "They become different vectors": "Nothing in a query, a key or a value "
            "says where its token stands.",
        },
    ),
    choice(
        "Early in a conversation you tell a chatbot your name, and later in the same conversation "
        "it uses your name. How does it do this?",
        right={
            "Your earlier message is still a part of its context": "The conversation so far is the "
            "prompt, so attention can take the name from it."
        },
        wrong={
            "It took a gradient step on your message": "The weights stay fixed while the model "
            "writes. Training is a separate process.",
            "It added your name to its vocabulary of tokens": "The vocabulary is fixed before "
            "training. A new name is written with existing pieces.",
        },
    ),
    in_words(
        "A chatbot gives you the title, authors and year of a research paper, but the paper does "
        "not exist. Use the way that language models are trained to explain how this can happen. "
        "What should you do with such references?",
        answer="The model was trained to give high probability to text like its training text. "
        "The form of a reference is common, so it is easy to learn, but the details of any one "
        "paper are rare. The model can therefore sample likely names and words in the right "
        "form, and nothing in that loop checks that the paper exists. Look up each reference in "
        "a library catalogue or a journal, and read it before you rely on it.",
        name="invented_reference",
    ),
]
