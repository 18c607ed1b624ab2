"""The quiz on support vector machines."""

from math import comb, hypot

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "A hard-margin SVM has w = (0.3, 0.4) and b = −7. How wide is its margin, edge to edge?",
        right={2 / hypot(0.3, 0.4): "The length of w is 0.5, and the width is 2 / 0.5."},
        wrong={
            1 / hypot(0.3, 0.4): "That reaches from the boundary to one edge. There are two sides.",
            2 / (0.3**2 + 0.4**2): "Divide by the length of w, not by its square.",
            hypot(0.3, 0.4): "That is the length of w. A short w means a wide margin.",
        },
        otherwise="The score climbs from −1 to +1 across the margin, at a slope of ‖w‖.",
        tolerance=0.01,
    ),
    choice(
        "You add a hundred katydids to the training set, all well beyond the katydids' edge of "
        "the margin, and fit the linear SVM again. What happens to the boundary?",
        right={
            "It stays where it was": "They have no slack, so the old line costs what it did "
            "before, and no other line has become cheaper."
        },
        wrong={
            "It moves towards the new katydids": "A boundary built on class means would. Safe "
            "examples are not support vectors, and play no part.",
            "It moves towards the grasshoppers": "Numbers count only among the examples on or "
            "inside the margin. These are outside it.",
        },
        name="safe_katydids",
    ),
    choice(
        "A training example has a slack of 0.4. Where is it?",
        right={
            "In the margin, on its own side": "Its label times its score is 0.6: positive, so "
            "it is classified correctly, but short of 1."
        },
        wrong={
            "In the margin, on the wrong side": "The boundary itself is at a slack of 1. This "
            "example has not got that far.",
            "Exactly on the edge of the margin": "There the label times the score is 1, and the "
            "slack is 0.",
            "Safely outside the margin": "Safe examples have no slack at all.",
        },
    ),
    choice(
        "An RBF machine is perfect on its training set and poor on the validation set. Nearly "
        "every example is a support vector. What should you try first?",
        right={
            "A smaller gamma": "Each example has a narrow bump to itself. Wider bumps reach the "
            "new examples that fall in between."
        },
        wrong={
            "A larger gamma": "That makes the bumps narrower still, so even fewer new examples "
            "land on one.",
            "A smaller training set": "Fewer narrow bumps would cover even less of the space.",
            "A larger C": "That raises the price of training errors, and there are none.",
        },
        name="narrow_bumps",
    ),
    number(
        "The kernel is (u · v + 1)². What is its value for u = (1, 2) and v = (2, 1)?",
        right={
            (1 * 2 + 2 * 1 + 1) ** 2: "The dot product is 4, and 5² = 25. That is a dot product "
            "of six new features, none of which you had to compute."
        },
        wrong={
            (1 * 2 + 2 * 1) ** 2 + 1: "Add the 1 before you square.",
            (1 * 2 + 2 * 1) ** 2: "You left out the 1, which brings in the unsquared features.",
        },
        otherwise="Take the dot product, add 1, and square.",
    ),
    choice(
        "Why can an SVM work with infinitely many new features?",
        right={
            "It needs only their dot products": "Both training and the score use the "
            "examples through dot products alone, and the kernel gives those directly."
        },
        wrong={
            "It picks out the few that matter most": "It picks out examples, the support "
            "vectors. All the new features take part.",
            "It stores them for the support vectors alone": "Even one example's would never "
            "fit. They are not computed at all.",
        },
    ),
    number(
        "How many two-class machines does one-vs-one train for six classes?",
        right={comb(6, 2): "There is one for each pair: 6 × 5 / 2."},
        wrong={
            6: "That is one-vs-rest. One-vs-one has a machine for each pair of classes.",
            6 * 5: "A against B is the same machine as B against A.",
        },
        otherwise="Count the pairs of classes.",
    ),
    in_words(
        "A grasshopper at the edge of its class is labelled as a katydid by mistake. Why "
        "does a smaller C make the boundary less sensitive to it?",
        answer="With a large C its slack is so costly that the machine narrows and turns the "
        "margin to get that one example right. With a small C the slack costs less than the "
        "larger weights would, so the machine accepts the mistake and keeps a wide margin, "
        "which many support vectors decide together.",
        name="a_mislabelled_example",
    ),
]
