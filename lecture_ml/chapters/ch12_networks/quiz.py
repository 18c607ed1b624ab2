"""The quiz on neural networks."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "A neural network has three hidden layers of 100 neurons, with no activation function. "
        "Which boundaries can it draw between two classes?",
        right={
            "Straight ones, and no others at all": "A linear function of linear functions is "
            "linear. The whole network could be replaced by one neuron."
        },
        wrong={
            "Those with up to three bends": "Layers do not bend anything. Activations do.",
            "Almost any, given enough epochs": "Training chooses among the functions that the "
            "network can compute, and all of these are linear.",
        },
        name="no_activation",
    ),
    number(
        "A fully connected network has 4 features, 5 hidden neurons and 3 output neurons. How "
        "many numbers does it learn, counting weights and biases?",
        right={4 * 5 + 5 + 5 * 3 + 3: "There are 20 + 15 weights, and 5 + 3 biases."},
        wrong={
            4 * 5 + 5 * 3: "Those are the weights. Each neuron has a bias too.",
            4
            * 5
            * 3: "That counts routes from input to output. Count the weights, layer by layer.",
            4 * 5 + 5 * 3 + 12: "The features are not neurons, and have no biases.",
        },
        otherwise="Each neuron has a weight for everything in the layer before, and a bias.",
        topic="a hidden layer",
    ),
    choice(
        "Why is a classifying network trained on the cross-entropy loss, when what we want is few "
        "mistakes?",
        right={
            "The count of mistakes has no useful gradient": "A small change to a weight almost "
            "never changes the count, so its derivative is zero, and does not show which way to "
            "move."
        },
        wrong={
            "The cross-entropy is seldom overfitted": "It can: the training loss may go on "
            "falling while the error on new examples rises.",
            "The cross-entropy has no local minima to fall into": "With a hidden layer it has, "
            "which is why the random start matters.",
        },
    ),
    number(
        "The loss is L = w², and w = 3. What is w after one step of gradient descent with a "
        "learning rate of 0.25?",
        right={3 - 0.25 * 2 * 3: "The derivative is 2w = 6, and 3 − 0.25 × 6 = 1.5."},
        wrong={
            3
            + 0.25
            * 2
            * 3: "That step raises the loss. Subtract the learning rate times the derivative.",
            3 - 0.25 * 3**2: "You used the loss, 9. The step depends on its derivative.",
            3 - 0.25: "The learning rate is not the step. Multiply it by the derivative.",
        },
        otherwise="Find the derivative of w² at 3, multiply by the learning rate, and subtract.",
        tolerance=0.01,
        name="one_step",
    ),
    choice(
        "For one example, the weighted sum that goes into a hidden ReLU neuron is −2. What does a "
        "step of gradient descent on that example, with no penalty, do to the weights leading "
        "into this neuron?",
        right={
            "It leaves each of them as it is": "A small change would leave the neuron's output at "
            "zero and the loss the same, so their derivatives are zero."
        },
        wrong={
            "It raises them a little": "Gradient descent uses only the derivative at the present "
            "point, and there the ReLU is flat.",
            "It tends to lower them, as the sum is negative": "By the chain rule, the gradient is "
            "multiplied by the derivative of the ReLU. What is that derivative at −2?",
        },
    ),
    choice(
        "Before training a network, you set all the weights into a hidden layer, and all those "
        "out of it, to 0.1. You set its biases to 0. What goes wrong?",
        right={
            "The neurons all learn the same thing": "They give the same outputs and have the same "
            "gradients at every step, so the layer can do no more than one neuron."
        },
        wrong={
            "The weights stay where they began": "The derivatives need not be zero. The weights "
            "move, but compare one neuron's with another's.",
            "The loss grows larger with every step": "With a sensible learning rate it falls, "
            "though not as far as it could.",
        },
        topic="identical, learning the feature",
    ),
    choice(
        "You train a network, and save it after every epoch. Its validation error is lowest at "
        "epoch 20. From then until epoch 200, the training loss keeps falling and the validation "
        "error keeps rising. What should you do?",
        right={
            "Keep the network of epoch 20": "The later epochs fit noise in the training set. This "
            "is early stopping."
        },
        wrong={
            "Train on until the loss is zero": "The aim is to do well on new examples, and the "
            "error on those is already rising.",
            "Choose the epoch by the test error": "Then the test set would have helped to build "
            "the model, and could no longer judge it.",
        },
    ),
    in_words(
        "Without formulas, explain how back-propagation finds out which way to move a weight "
        "that leads into a hidden neuron.",
        answer="The forward pass records the output of every neuron. At the end, we find the "
        "derivative of the loss with respect to the score. The chain rule carries this "
        "derivative backwards: at each step it is multiplied by a weight, and by the derivative "
        "of a neuron's activation. The derivative for our weight is the derivative that reaches "
        "its neuron, times the input that the weight multiplied. The weight then moves a little "
        "in the opposite direction.",
        name="backpropagation_in_words",
    ),
]
