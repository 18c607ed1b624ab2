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
        otherwise="The score rises from −1 to +1 across the margin, by ‖w‖ for each unit of "
        "distance.",
        tolerance=0.01,
    ),
    choice(
        "A linear SVM separates katydids from grasshoppers. You add a hundred katydids to the "
        "training set, all well beyond the katydids' edge of the margin, and fit it again with "
        "the same C. What happens to the boundary?",
        right={
            "It stays where it was": "They have no slack, so the old line costs what it did "
            "before, and no other line has become cheaper."
        },
        wrong={
            "It moves towards the new katydids": "A boundary built on class means would. Examples "
            "beyond the margin are not support vectors, and have no effect.",
            "It moves towards the grasshoppers": "Only the examples on or inside the margin "
            "affect the boundary. These are outside it.",
        },
        name="safe_katydids",
        topic="the widest margin, support vectors",
    ),
    choice(
        "In a soft-margin SVM, a training example has a slack of 0.4. Where is it?",
        right={
            "In the margin, on its own side": "Its label times its score is 0.6: positive, so "
            "it is classified correctly, but less than 1."
        },
        wrong={
            "In the margin, on the wrong side": "The boundary itself is at a slack of 1. This "
            "example has not got that far.",
            "Exactly on the edge of the margin": "There the label times the score is 1, and the "
            "slack is 0.",
            "Safely outside the margin": "Examples beyond the margin have no slack at all.",
        },
    ),
    choice(
        "An SVM with an RBF (Gaussian) kernel is perfect on its training set and poor on the "
        "validation set. Nearly every example is a support vector. What should you try first?",
        right={
            "A smaller gamma": "The kernel around each example is so narrow that it covers only "
            "that example. A smaller gamma makes it wide enough to cover new examples too."
        },
        wrong={
            "A larger gamma": "That makes the kernels even narrower, so they cover even fewer new "
            "examples.",
            "A smaller training set": "Fewer narrow kernels would cover even less of the space.",
            "A larger C": "That raises the cost of training errors, and there are none.",
        },
        name="narrow_bumps",
        topic="the RBF kernel",
    ),
    number(
        "An SVM uses the kernel (u · v + 1)². What is its value for u = (1, 2) and v = (2, 1)?",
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
        "A kernel can stand for infinitely many new features. Why can an SVM still work with them?",
        right={
            "It needs only their dot products": "Both training and the score use the "
            "examples through dot products alone, and the kernel gives those directly."
        },
        wrong={
            "It picks out the few that matter most": "It picks out examples, the support "
            "vectors. All the new features take part.",
            "It stores them for the support vectors alone": "Even for one example, infinitely "
            "many features could not be stored. They are not computed at all.",
        },
        topic="putting the two facts together",
    ),
    number(
        "How many two-class SVMs does the one-vs-one method train for six classes?",
        right={comb(6, 2): "There is one for each pair: 6 × 5 / 2."},
        wrong={
            6: "That is one-vs-rest. One-vs-one has an SVM for each pair of classes.",
            6 * 5: "A against B is the same SVM as B against A.",
        },
        otherwise="Count the pairs of classes.",
    ),
    in_words(
        "A soft-margin SVM separates katydids from grasshoppers. One grasshopper near the "
        "boundary is labelled as a katydid by mistake. Why does a smaller C make the boundary "
        "less sensitive to it?",
        answer="With a large C its slack is so costly that the SVM narrows and turns the "
        "margin to get that one example right. With a small C the slack costs less than the "
        "larger weights would, so the SVM accepts the mistake and keeps a wide margin, "
        "which many support vectors decide together.",
        name="a_mislabelled_example",
    ),
]
