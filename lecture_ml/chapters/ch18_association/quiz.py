"""The quiz on association rules."""

from lecture_ml.quizzes.questions import choice, in_words, number

QUESTIONS = [
    number(
        "Of 100 shopping baskets, 20 contain tea, 50 contain milk, and 15 contain both. What is "
        "the confidence of the rule tea → milk, as a fraction between 0 and 1?",
        right={15 / 20: "Of the 20 baskets with tea, 15 have milk."},
        wrong={
            15 / 100: "That is the support. Confidence looks only at the baskets with tea.",
            15 / 50: "That is the confidence of milk → tea.",
            15 / 20 / 0.5: "That is the lift, which goes on to divide by the support of milk.",
        },
        otherwise="Among the baskets that contain tea, what share contain milk?",
        tolerance=0.01,
        topic="confidence, reliable",
    ),
    choice(
        "The rule coffee → bag has a confidence of 0.8. Of all the shop's customers, 90% take a "
        "bag. A customer buys coffee. What does that tell you?",
        right={
            "A bag is less likely than usual": "The chance falls from 0.9 to 0.8, a lift of 0.89. "
            "The rule is confident only because bags are popular."
        },
        wrong={
            "A bag is commoner than usual": "Compare 0.8 with the 0.9 that you would have said "
            "without knowing about the coffee.",
            "Nothing: the two are independent": "Then the confidence would be 0.9, as for anyone.",
        },
        name="coffee_and_bag",
        topic="lift, antecedent",
    ),
    choice(
        "You reverse the association rule A → B, to get B → A. Which of its numbers can change?",
        right={
            "Only the confidence": "It divides by the support of the antecedent. The other two "
            "treat A and B alike."
        },
        wrong={
            "Only the lift": "Lift divides the joint support by both separate ones, in any order.",
            "Only the support": "The same baskets contain both A and B, whichever you name first.",
            "The confidence and the lift": "Write the lift out in supports, and swap A with B.",
        },
        topic="lift, antecedent",
    ),
    choice(
        "The pairs {a, b} and {a, c} are frequent, but {b, c} is not. What does Apriori do about "
        "{a, b, c}?",
        right={
            "Drops it without counting": "Every basket with a, b and c has b and c, so the triple "
            "is at least as rare as that pair."
        },
        wrong={
            "Counts it to find out": "There is no need. Can the triple be in more baskets than "
            "{b, c} is?",
            "Keeps it without counting": "Apriori never does that. Even if all three pairs were "
            "frequent, they might occur in different baskets.",
        },
    ),
    number(
        "A shop sells 100 items, of which 10 are frequent. How many pairs does Apriori count?",
        right={10 * 9 // 2: "Only pairs of frequent items are candidates: 10 × 9 / 2."},
        wrong={
            100 * 99 // 2: "That is every pair. A pair with a rare item cannot be frequent.",
            10 * 9: "An itemset has no order, so {a, b} and {b, a} are one pair.",
        },
        otherwise="Which items can be part of a frequent pair?",
        name="pairs_to_count",
    ),
    choice(
        "A search of 40,000 rules finds one with a confidence of 1, based on only five baskets. "
        "What do you expect of it next month?",
        right={
            "A lower confidence": "Among so many rules, some are right five times in a row by "
            "luck, and the search picks out just those. Check it on baskets that were not "
            "searched."
        },
        wrong={
            "A confidence of 1 again": "A rule that is right half the time gets five out of five "
            "once in 32 tries, and you made thousands.",
            "A much higher support": "Nothing in the search makes its items more common next "
            "month.",
        },
    ),
    choice(
        "The rule sun cream → ice cream has a lift of 4 over the year, but a lift of 1 among hot "
        "days, and of 1 among the other days. On this evidence, what would a discount on sun "
        "cream do to sales of ice cream?",
        right={
            "Leave them just as they are": "The weather is a confounder that drives "
            "both. Once you know it, sun cream tells you nothing more."
        },
        wrong={
            "Raise them about four times": "The lift of 4 comes from "
            "mixing hot days with cold ones, and a discount does not change the weather.",
            "Raise them, though perhaps only on hot days": "On hot days the lift is 1: those with "
            "sun cream buy no more ice cream than the rest.",
        },
    ),
    in_words(
        "A manager sees that the rule crisps → milk has a confidence of 0.6, and wants to put the "
        "two side by side in the shop. What would you ask before agreeing?",
        answer="First, what share of all baskets contain milk: if it is 0.6 too, the lift is 1 "
        "and crisps tell us nothing. Next, how many baskets the rule is based on, and whether it "
        "is also true of other baskets. Then, whether large baskets alone would explain it. Even "
        "a real association does not show that moving a shelf will change sales, so I would try "
        "it in some shops chosen at random.",
        name="move_the_shelf",
        topic="lift, antecedent",
    ),
]
