"""The quiz on neural networks."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    choice(
        "A network has three hidden layers of 100 neurons, but no activation function. Which "
        "boundaries can it draw between two classes?",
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
        "A network has 4 features, 5 hidden neurons and 3 output neurons. How many numbers does "
        "it learn, counting weights and biases?",
        right={4 * 5 + 5 + 5 * 3 + 3: "There are 20 + 15 wires, and 5 + 3 biases."},
        wrong={
            4 * 5 + 5 * 3: "Those are the wires. Each neuron has a bias too.",
            4 * 5 * 3: "That counts routes from input to output. Count the wires, layer by layer.",
            4 * 5 + 5 * 3 + 12: "The features are not neurons, and have no biases.",
        },
        otherwise="Each neuron has a weight for everything in the layer before, and a bias.",
    ),
    choice(
        "Why is a network trained on the cross-entropy, when what we want is few mistakes?",
        right={
            "The count of mistakes has no slope": "A small change to a weight almost "
            "never changes the count, so it cannot show which way is downhill."
        },
        wrong={
            "The cross-entropy is seldom overfitted": "It can: the training loss may go on "
            "falling while new examples fare worse.",
            "The cross-entropy has no local minima to fall into": "With a hidden layer it has, "
            "which is why the random start matters.",
        },
    ),
    number(
        "The loss is L = w², and w = 3. What is w after one step of gradient descent with a "
        "learning rate of 0.25?",
        right={3 - 0.25 * 2 * 3: "The slope is 2w = 6, and 3 − 0.25 × 6 = 1.5."},
        wrong={
            3 + 0.25 * 2 * 3: "That is uphill. Subtract the rate times the slope.",
            3 - 0.25 * 3**2: "You used the loss, 9. The step depends on its slope.",
            3 - 0.25: "The rate is not the step. Multiply it by the slope.",
        },
        otherwise="Find the slope of w² at 3, multiply by the rate, and subtract.",
        tolerance=0.01,
        name="one_step",
    ),
    choice(
        "For one example, a hidden ReLU neuron's sum is −2. What does that example do to the "
        "weights leading into this neuron?",
        right={
            "It leaves each of them as it is": "A small change would leave the neuron silent and "
            "the loss the same, so their slopes are zero."
        },
        wrong={
            "It raises them a little": "Gradient descent feels only the slope where "
            "it stands, and there the ReLU is flat.",
            "It tends to lower them, as the sum is negative": "The blame is multiplied by the "
            "slope of the ReLU. What is that slope at −2?",
        },
    ),
    choice(
        "You start all the weights of a hidden layer, and all those leading out of it, at 0.1, "
        "and its biases at 0. What goes wrong?",
        right={
            "The neurons all learn the same thing": "They give the same outputs and get the same "
            "blame at every step, so the layer is worth one neuron."
        },
        wrong={
            "The weights stay where they began": "The slopes need not be zero. The weights "
            "move, but compare one neuron's with another's.",
            "The loss grows larger with every step": "With a sensible learning rate it falls, "
            "though not as far as it could.",
        },
    ),
    choice(
        "Between epochs 20 and 200, the training loss keeps falling and the validation error "
        "keeps rising. What should you do?",
        right={
            "Keep the network of epoch 20": "The later epochs fit accidents of the training "
            "set. This is early stopping."
        },
        wrong={
            "Train on until the loss is zero": "The training loss is only a means. New "
            "examples are already getting worse.",
            "Choose the epoch by the test error": "Then the test set would have helped to build "
            "the model, and could no longer judge it.",
        },
    ),
    in_words(
        "Without formulas, explain how back-propagation finds out which way to move a weight "
        "that leads into a hidden neuron.",
        answer="The forward pass records the signal on every wire. At the output, the blame is the "
        "prediction minus the truth. It is passed back along each wire, multiplied by that "
        "wire's weight and by the slope of the neuron's activation. The slope for our weight "
        "is the signal that entered its wire times the blame of the neuron that it leads to, "
        "and the weight moves a little against that slope.",
        name="backpropagation_in_words",
    ),
]
