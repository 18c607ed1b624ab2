"""The quiz on convolution."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A filter of 3 × 3 pixels slides over an image of 10 × 10 pixels, one pixel at a time and "
        "with no padding. How many numbers are in the feature map?",
        right={(10 - 3 + 1) ** 2: "The filter fits in 10 − 3 + 1 = 8 places along each side."},
        wrong={
            (10 - 3) ** 2: "Count the first position too. Along each side there are 10 − 3 + 1.",
            10 * 10: "Without padding, the filter cannot be centred on the pixels at the edge.",
            10 - 3 + 1: "That is the length of one side. The feature map is a square.",
        },
        otherwise="Count the places where the filter fits along one side, and square that number.",
        name="map_size",
    ),
    choice(
        "A convolutional layer is given images that are twice as wide and twice as high as "
        "before. What happens to the number of weights that the layer needs?",
        right={
            "It stays the same as before": "The same filters are used at every position. Only the "
            "feature maps become larger."
        },
        wrong={
            "It is multiplied by 2": "A filter's weights are shared between all positions, so "
            "more positions need no more weights.",
            "It is multiplied by 4": "That would be true of a dense layer with a fixed "
            "number of neurons, which has a weight for every pixel.",
        },
        name="larger_images",
    ),
    number(
        "A convolutional layer reads 4 channels. It has 6 filters of 3 × 3 pixels, each with one "
        "bias. How many numbers does it learn?",
        right={6 * (4 * 9 + 1): "Each filter has 4 × 3 × 3 = 36 weights and a bias: 6 × 37."},
        wrong={
            6 * (9 + 1): "A filter has separate weights for each of the 4 channels that it reads.",
            6 * 4 * 9: "Those are the weights. Each filter also has a bias.",
        },
        otherwise="Count one filter's weights in all channels, add its bias, and multiply by 6.",
    ),
    choice(
        "A stroke in an image moves two pixels to the right, and stays far from the edges. What "
        "happens to the feature map of a convolutional filter that slides one pixel at a time?",
        right={
            "It moves two pixels to the right": "The filter finds the same patches, two positions "
            "later. This property is called equivariance."
        },
        wrong={
            "It stays exactly as it was before": "That would be invariance. A feature map records "
            "where each match is, so it changes when the stroke moves.",
            "Its values become a little smaller": "The weights are the same at every position, so "
            "the match is just as strong in the new place.",
        },
        topic="equivariance, the same weights in every place",
    ),
    choice(
        "A convolutional network has a layer of max pooling, over blocks of 2 × 2 pixels. What "
        "does that layer learn during training?",
        right={
            "Nothing, as it has no weights": "It is a fixed rule: keep the largest of the four "
            "numbers. Gradients pass through it to the filters before it."
        },
        wrong={
            "Which of the four places to keep": "That depends on each image. The largest number is "
            "kept, wherever it is in the block.",
            "A weight for each of the four places": "That would be a filter. Pooling only compares "
            "the four numbers.",
        },
    ),
    choice(
        "You want to augment a training set of handwritten digits. Which change would teach the "
        "network wrong labels?",
        right={
            "Turning each image upside down": "A 6 would look like a 9, but keep the label 6. An "
            "augmentation must not change the right answer."
        },
        wrong={
            "Moving each image by two pixels": "A digit that has moved a little is still the same "
            "digit, so its label stays right.",
            "Making each stroke a little thicker": "A thicker pen does not change which digit was "
            "written, so the label stays right.",
        },
        name="bad_augmentation",
    ),
    choice(
        "You have 30 labelled photographs of leaves, and a convolutional network that was trained "
        "on a million other photographs. Which plan is most likely to classify new leaves well?",
        right={
            "Keep its filters, and train a new last layer": "This is transfer learning. The "
            "filters already find useful patterns, so few weights are left to learn."
        },
        wrong={
            "Keep its last layer, and train new filters": "The last layer is the part that "
            "belongs to the old classes. The filters are the part that is useful for other tasks.",
            "Keep its design, and train from random weights": "Thirty photographs are too few to "
            "learn good filters, and this throws away what the million taught.",
        },
    ),
    in_words(
        "Explain why a convolutional network can learn to recognise images from fewer examples "
        "than a dense network needs.",
        answer="A dense network has separate weights for each position, so it must see a pattern "
        "in every position before it can recognise it everywhere. A convolutional network uses "
        "the same small filter at all positions. It therefore has far fewer weights to learn, "
        "and a pattern that it learns in one place is also detected in every other place.",
        name="sharing_in_words",
    ),
]
