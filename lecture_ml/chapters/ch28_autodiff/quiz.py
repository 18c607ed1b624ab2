"""The quiz on automatic differentiation."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "The calculation of a loss contains the step c = a × b, with a = 4 and b = 3. The "
        "derivative of the loss with respect to c is 5, and a is used nowhere else. What is the "
        "derivative of the loss with respect to a?",
        right={5 * 3: "The local derivative of ab with respect to a is b, and 5 × 3 = 15."},
        wrong={
            5 * 4: "You multiplied by a. The local derivative is the other factor, b.",
            3: "That is the local derivative. Multiply it by the gradient that arrives from c.",
            5 + 3: "The chain rule multiplies the two derivatives.",
        },
        otherwise="Multiply the gradient at c by the derivative of ab with respect to a.",
        name="product_rule",
    ),
    number(
        "A faulty backward pass replaces a node's gradient each time that a part arrives, when it "
        "should add the parts. It is used on L = x × x, with x = 7. What gradient does it report "
        "for x?",
        right={
            7: "Each of the two arrows brings 7. The second replaces the first, so half is lost."
        },
        wrong={
            2 * 7: "That is the correct derivative, which needs the two parts to be added.",
            7 * 7: "That is the value of L. What does each of the two arrows bring back to x?",
        },
        otherwise="Two arrows lead from x to L. Find what each brings back, and keep the last.",
    ),
    choice(
        "A network has a million weights and one loss. Roughly how much work does automatic "
        "differentiation need to find the whole gradient?",
        right={
            "As much as a few forward passes": "One backward pass follows each arrow once, and "
            "gives the derivatives for all the weights together."
        },
        wrong={
            "As much as a million forward passes": "That is the cost of changing each weight in "
            "turn and measuring the loss. The backward pass shares the work between the weights.",
            "As much as a thousand forward passes": "The backward pass follows each arrow of the "
            "graph once, just as the forward pass does.",
        },
        name="cost_of_backward",
    ),
    choice(
        "A bias vector of 10 numbers is added to each of the 50 rows of a table. The gradient for "
        "the resulting table is known. How is the gradient for the bias found from it?",
        right={
            "Add its 50 rows together": "Each bias was used 50 times, and the gradients from all "
            "the uses of a value are added."
        },
        wrong={
            "Average its 50 rows": "If the loss is a mean, the division by 50 is already in the "
            "gradient that arrives. Averaging would divide a second time.",
            "Add up its 10 columns": "That would give 50 numbers. A gradient has the same "
            "shape as its array, so we need 10.",
        },
    ),
    number(
        "In a network of 10 layers, each layer multiplies the size of the gradient by 0.5 during "
        "the backward pass. The gradient starts with size 1,024 at the output. What size does it "
        "have after passing through all 10 layers?",
        right={1024 * 0.5**10: "It is halved ten times, and 2¹⁰ = 1,024."},
        wrong={
            1024 * 0.5: "That is its size after one layer. Each of the ten layers halves it.",
            1024 * 0.5 * 10: "The factors of the layers are multiplied together, and not added.",
        },
        otherwise="Multiply by 0.5 once for each layer.",
        topic="why deep networks are hard to train",
    ),
    choice(
        "A network is trained with Adam. At the first step, one weight has the gradient 100 and "
        "another has the gradient 0.1. How do the distances that they move compare?",
        right={
            "The two move about the same distance": "Adam divides each gradient by its typical "
            "size, so both weights move by about the learning rate."
        },
        wrong={
            "The first moves 1,000 times as far": "That is what plain gradient descent would do. "
            "Adam divides each gradient by its own typical size.",
            "The second moves 1,000 times as far": "Adam divides by the square root of the mean "
            "squared gradient. That cancels the gradient's size, but does not reverse it.",
        },
        name="first_adam_step",
    ),
    choice(
        "A program computes the wrong loss, because it subtracts two arrays of different shapes. "
        "What does automatic differentiation do?",
        right={
            "It gives the gradient of that wrong loss": "It differentiates the calculation that "
            "was really done. It cannot know what you intended."
        },
        wrong={
            "It gives the gradient of the intended loss": "The graph records only the operations "
            "that ran, so the intended loss is unknown to it.",
            "It gives a gradient of zero for each weight": "The wrong loss still depends on the "
            "weights, so it usually has a gradient that is not zero.",
        },
        topic="where it fails",
    ),
    in_words(
        "Explain how a library for automatic differentiation can find the gradient of a "
        "calculation that the library's author has never seen.",
        answer="Every calculation is made of a few simple operations, and the author wrote a rule "
        "for the derivative of each one. While the calculation runs, the program records which "
        "operation made each value, and from which inputs. It then goes through this record "
        "backwards. At each operation it multiplies the gradient of the result by the local "
        "derivative, and adds the product to the gradient of the input.",
        name="autodiff_in_words",
    ),
]
