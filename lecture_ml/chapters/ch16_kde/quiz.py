"""The quiz on histograms and kernel density estimation."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "Of 200 examples, 30 fall in a histogram's bin of width 0.5. How high is its bar, as a "
        "density?",
        right={30 / (200 * 0.5): "The bar's area must be 30/200, and its width is 0.5."},
        wrong={
            30 / 200: "That is the bin's probability, the area of the bar. Divide by the width.",
            30 / 0.5: "That is examples per unit. Divide by the number of examples too.",
            30 / 200 * 0.5: "Area is height times width, so divide by the width.",
        },
        otherwise="The bar's area is the share of the examples that fall in the bin.",
        tolerance=0.001,
    ),
    choice(
        "A smooth estimate of a density has a height of 2.5 at some value. What does that tell "
        "you?",
        right={
            "About 2.5% lie within 0.005 of that value": "That range is 0.01 wide, and a "
            "probability is height times width. It is the area that cannot exceed 1; the height "
            "depends on the units."
        },
        wrong={
            "The estimate is wrong, since 2.5 is above 1": "A density can have any height, if it "
            "is narrow enough to keep its area at 1.",
            "That value will occur about 2.5 times in all": "A height is a probability per unit "
            "of x. It is not a count.",
        },
        name="height_above_one",
    ),
    number(
        "The examples are 1, 2, 4 and 9. The tophat kernel is K(u) = 1/2 if |u| < 1, and 0 "
        "otherwise. With this kernel and the bandwidth h = 2, what is the kernel density "
        "estimate at 2.5?",
        right={3 * 0.5 / (4 * 2): "Three examples are within 2. Each gives K = 1/2, and nh = 8."},
        wrong={
            3 / (4 * 2): "The tophat reaches h to each side, so it is 2h wide and K is 1/2.",
            3 / 4: "That is the share of the examples within reach. Divide by the tophat's width.",
            0.5 / (4 * 2): "The tophat reaches all of h to each side, so 1 and 4 count too.",
        },
        otherwise="Add 1/2 for each example within h of 2.5, and divide by nh.",
        tolerance=0.003,
    ),
    choice(
        "For a kernel density estimate, you pick the bandwidth h that gives the training examples "
        "the highest log-likelihood. Which one wins?",
        right={
            "The smallest that you try": "Each example is at the centre of its own kernel, whose "
            "height grows without limit as h shrinks. Score examples that were left out."
        },
        wrong={
            "The largest that you try": "Very wide kernels spread their area thinly, so the "
            "density is low everywhere.",
            "One close to the rule of thumb": "The rule balances bias against variance. A "
            "training score does not see the variance.",
        },
        name="training_score",
    ),
    choice(
        "Your data has two narrow peaks, far apart. Silverman's rule chooses the bandwidth h of a "
        "kernel density estimate from the standard deviation σ of the data. What will it do "
        "here?",
        right={
            "Make both peaks too wide": "The gap makes σ large, and the rule treats σ as the "
            "width of a single Gaussian peak."
        },
        wrong={
            "Break each peak into spikes": "That needs too small an h, and the gap makes h large.",
            "Work well, if the kernel is Gaussian": "It assumes that the data is Gaussian too.",
            "Give each peak its own bandwidth": "It gives one h, which every kernel shares.",
        },
        topic="a rule of thumb",
    ),
    choice(
        "You make a kernel density estimate of the ages of 5,000 people, recorded in whole years. "
        "Cross-validation chooses a bandwidth far below one year. Why?",
        right={
            "Many of the people have exactly the same age": "Leave one out, and others of that age "
            "remain, so "
            "spikes on the whole numbers predict it very well. That reflects only the rounding."
        },
        wrong={
            "So much data can support very fine detail": "No amount of data can show detail finer "
            "than the years to which it was rounded.",
            "Each age is scored on its own kernel": "Cross-validation leaves that kernel out. "
            "Whose kernels remain in the very same place?",
        },
        topic="tied values",
    ),
    choice(
        "A Gaussian kernel density estimate works well on 2 features. You add 28 more, and keep "
        "the same 500 examples. What is the main trouble?",
        right={
            "No example is near a new point": "The space has grown enormously, and the data has "
            "not. Narrow kernels miss the new point, and wide ones blur away the shape."
        },
        wrong={
            "The total volume is no longer 1": "Dividing by h to the power d, with the kernel's "
            "own factor, keeps it at 1 in any dimension.",
            "There are too many kernels": "There are still 500, one for each example.",
            "The origin of the bins starts to matter": "A kernel estimate has no bins or origin.",
        },
        topic="where it fails",
    ),
    in_words(
        "Two people make kernel density estimates from the same 100 values. One finds two peaks "
        "and the other nine. How can that be, and how would you decide between them?",
        answer="They used different bandwidths. Narrow kernels turn chance groups of values into "
        "peaks, which is variance, and wide ones blur real peaks together, which is bias. I "
        "would score each bandwidth on values that were left out of the estimate, check that "
        "ties are not the cause of the spikes, and trust the peaks that survive a modest change "
        "of bandwidth.",
        name="two_peaks_or_nine",
        topic="choosing the bandwidth",
    ),
]
