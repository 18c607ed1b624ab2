"""Association rules.

You will score a rule and find Apriori's next candidates by hand. Then you will write both in
Python, and give advice to a real grocery shop.
"""

from itertools import combinations
from typing import Any

import numpy as np

from lecture_ml.association import association_rules
from lecture_ml.chapters.ch18_association import problems as kinds
from lecture_ml.datasets import load_five_baskets, load_groceries
from lecture_ml.exercises.declare import Arguments, Rng, coding, decision, explain
from lecture_ml.problems.declare import Numbers, one_draw

Baskets = list[set[str]]


@one_draw(
    kinds.score_a_rule,
    hints=[
        "Count the baskets with milk and a diaper. How many of those have bread too?",
        "The lift is the confidence divided by the share of all baskets that have bread.",
    ],
    takeaway="The rule is right two times in three, but bread is less common in these baskets "
    "than in the baskets as a whole.",
)
def three_measures() -> Numbers:
    """The chapter's five baskets."""
    return {
        "baskets": [sorted(basket) for basket in load_five_baskets()],
        "antecedent": ["milk", "diaper"],
        "consequent": "bread",
    }


@one_draw(
    kinds.triples_to_count,
    hints=[
        "Join the pairs that start with the same letter: ab and ac give abc.",
        "A triple has three pairs in it. Prune it unless all three are frequent.",
    ],
    takeaway="Only three of the ten triples are left. We must still count their baskets to "
    "learn whether they are frequent.",
)
def surviving_triples() -> Numbers:
    """Seven of the ten pairs of five items."""
    return {"pairs": ["ab", "ac", "ad", "bc", "be", "cd", "ce"]}


def baskets_and_sides(rng: Rng, size: int) -> Arguments:
    items = rng.permutation(["egg", "ham", "jam", "tea"]).tolist()
    baskets = [{item for item in items if rng.random() < 0.6} or {"tea"} for _ in range(size)]
    return [*baskets, set(items)], set(items[: 1 + size % 2]), {items[-1]}


def baskets_and_itemset(rng: Rng, size: int) -> Arguments:
    baskets, A, B = baskets_and_sides(rng, size)
    return baskets, A | B


@coding(
    "Support",
    """
    Write `itemset_support(baskets, items)`. `baskets` is a list of sets, and `items` is a set.
    Return the share of the baskets that hold every one of the items.
    """,
    hints=[
        "`items <= basket` is True if the basket holds all the items.",
        "`sum` counts each True as 1. Divide by the number of baskets.",
    ],
    example=([{"tea", "jam"}, {"tea"}, {"tea", "jam", "egg"}, {"ham"}], {"tea", "jam"}),
    cases=baskets_and_itemset,
)
def itemset_support(baskets: list[set[str]], items: set[str]) -> float:
    """Return the share of the baskets that hold all the items."""
    return sum(items <= basket for basket in baskets) / len(baskets)


@itemset_support.mistake("That is the number of baskets. Divide by how many there are in all.")
def _(baskets: Baskets, items: set[str]) -> float:
    return sum(items <= basket for basket in baskets)


@itemset_support.mistake("You count a basket that has any of the items. It must have them all.")
def _(baskets: Baskets, items: set[str]) -> float:
    return sum(bool(items & basket) for basket in baskets) / len(baskets)


@itemset_support.mistake("You count only exact matches. A basket may hold other things as well.")
def _(baskets: Baskets, items: set[str]) -> float:
    return sum(items == basket for basket in baskets) / len(baskets)


@itemset_support.mistake("`<` leaves out a basket with exactly these items. Use `<=`.")
def _(baskets: Baskets, items: set[str]) -> float:
    return sum(items < basket for basket in baskets) / len(baskets)


@itemset_support.mistake("`items in basket` looks for the set as one item. Use `items <= basket`.")
def _(baskets: Baskets, items: set[str]) -> float:
    return sum(items in basket for basket in baskets) / len(baskets)


@coding(
    "Lift",
    r"""
    Write `rule_lift(baskets, A, B)`, which returns the lift of the rule $A \to B$: the share of
    the baskets holding `A` that also hold `B`, divided by the share of all baskets that hold `B`.
    `A` and `B` are sets, and at least one basket holds both.
    """,
    hints=[
        "`A | B` is the set of the items of both. `A & B` would be empty.",
        "You need three supports: those of `A | B`, of `A` and of `B`.",
    ],
    example=([{"tea", "jam"}, {"tea"}, {"tea", "jam", "egg"}, {"ham"}], {"tea"}, {"jam"}),
    cases=baskets_and_sides,
    takeaway="Swap A and B in your code, and the answer stays the same.",
)
def rule_lift(baskets: list[set[str]], A: set[str], B: set[str]) -> float:
    """Return the lift of the rule A -> B."""
    both, a, b = (np.mean([basket >= S for basket in baskets]) for S in (A | B, A, B))
    return float(both / (a * b))


@rule_lift.mistake("That is the confidence. Divide it by the support of B.")
def _(baskets: Baskets, A: set[str], B: set[str]) -> float:
    return itemset_support.reference(baskets, A | B) / itemset_support.reference(baskets, A)


@rule_lift.mistake("You used counts where shares are needed, so a factor of n is missing.")
def _(baskets: Baskets, A: set[str], B: set[str]) -> float:
    return rule_lift.reference(baskets, A, B) / len(baskets)


@rule_lift.mistake("`A & B` is empty, and every basket holds that. Both sides together is `A | B`.")
def _(baskets: Baskets, A: set[str], B: set[str]) -> float:
    return 1 / (itemset_support.reference(baskets, A) * itemset_support.reference(baskets, B))


def frequent_level(rng: Rng, size: int) -> Arguments:
    letters, length = "abcdef"[: 4 + size // 10], 2 if size < 10 else int(rng.integers(2, 4))
    words = ["".join(itemset) for itemset in combinations(letters, length)]
    return (sorted(rng.choice(words, len(words) * 4 // 5, replace=False).tolist()),)


@coding(
    "Join and prune",
    """
    Let each item be a letter, and each itemset a string in alphabetical order, such as `"acd"`.
    Write `next_candidates(frequent)`. It is given a sorted list of all the frequent itemsets of
    one size, and returns the set of those, one item larger, that Apriori would have to count:
    the ones that leave a frequent itemset whichever letter you remove.
    """,
    hints=[
        "Join `a` and `b` into `a + b[-1]` if `a < b` and `a[:-1] == b[:-1]`.",
        "`S[:i] + S[i + 1:]` is the string S without letter i. Check it for every i.",
    ],
    example=(["ab", "ac", "ad", "bc"],),
    cases=frequent_level,
    edge_cases=[(["ab", "cd"],), (["a", "b", "c"],)],
    takeaway="This step never looks at a basket, which is why it is so fast.",
)
def next_candidates(frequent: list[str]) -> set[str]:
    """Return the candidates that are one item larger than the frequent itemsets."""
    joined = {a + b[-1] for a, b in combinations(frequent, 2) if a[:-1] == b[:-1]}
    return {S for S in joined if all(S[:i] + S[i + 1 :] in frequent for i in range(len(S)))}


@next_candidates.mistake("You joined, but did not prune. Drop a candidate that has a rare subset.")
def _(frequent: list[str]) -> set[str]:
    return {a + b[-1] for a, b in combinations(frequent, 2) if a[:-1] == b[:-1]}


@next_candidates.mistake("These are all the sets of that size. Every subset must be frequent.")
def _(frequent: list[str]) -> set[str]:
    letters = sorted(set("".join(frequent)))
    return {"".join(S) for S in combinations(letters, len(frequent[0]) + 1)}


@next_candidates.mistake('These are the right itemsets, as tuples. `"".join(S)` makes a string.')
def _(frequent: list[str]) -> set[tuple[str, ...]]:
    return {tuple(S) for S in next_candidates.reference(frequent)}


def grocery_baskets() -> dict[str, Any]:
    groceries = load_groceries()
    return locals()


@decision(
    "What goes with beef?",
    r"""
    The shop wants to print a recipe that uses beef and one other item. When a basket holds beef,
    the probability of each other item is multiplied by some factor. Which item has the largest
    factor? Consider the rules {beef} $\to$ {one item} that have a support of at least 0.01, and set
    `beef_partner` to the name of that item.
    """,
    hints=[
        "`association_rules(groceries, 0.01, 0)` gives every rule with enough support.",
        'Keep those whose `antecedent == {"beef"}`. Which measure is such a factor?',
    ],
    given=grocery_baskets,
    takeaway="Root vegetables are three times as likely in a basket with beef. If you had "
    "sorted by confidence, you would have chosen milk.",
)
def beef_partner(groceries: Baskets) -> str:
    """The factor by which the chance grows is the lift. Confidence favours popular items."""
    rules = association_rules(groceries, min_support=0.01, min_confidence=0)
    from_beef = [r for r in rules if r.antecedent == {"beef"} and len(r.consequent) == 1]
    (item,) = max(from_beef, key=lambda rule: rule.lift).consequent
    return item


beef_partner.wrong(
    "whole milk", "That has the highest confidence, but it is popular with everyone."
)
beef_partner.wrong("other vegetables", "It is often bought with beef, but it is common anyway.")


def grocery_halves() -> dict[str, Any]:
    groceries = load_groceries()
    searched, held_back = groceries[0::2], groceries[1::2]
    return locals()


def judge_antecedent(A: Any, searched: Baskets, held_back: Baskets) -> str | None:
    if isinstance(A, str) or not A or "yogurt" in A:
        return 'Give a set of items other than yogurt, such as `{"ham", "soda"}`.'
    if unknown := set(A).difference(*searched):
        return f"No searched basket holds {min(unknown)!r}. Check the spelling."
    outcomes = ["yogurt" in basket for basket in held_back if set(A) <= basket]
    if len(outcomes) < 30:
        return f"It applies to {len(outcomes)} of the held-back baskets. Ask for more support."
    if np.mean(outcomes) < 0.3:
        return f"Its confidence on `held_back` is {np.mean(outcomes):.2f}. It must reach 0.3."
    return None


@decision(
    "A rule that lasts",
    r"""
    The shop wants to give a yogurt coupon to customers who are likely to buy yogurt. Search the
    baskets in `searched` for a rule $A \to$ {yogurt}, and set `yogurt_antecedent` to the set $A$.

    The checker tries your rule on `held_back`. It must apply to at least 30 of those baskets,
    and at least 30% of them must hold yogurt. Do not use `held_back` while you choose.
    """,
    hints=[
        'Keep the rules whose `consequent == {"yogurt"}`, and look at the most confident.',
        "A rule that is based on five baskets may be a coincidence. Try a support of about 0.01.",
    ],
    given=grocery_halves,
    judge=judge_antecedent,
    takeaway="A rule that is based on many baskets applies more often, and its confidence is "
    "more likely to stay the same on new baskets.",
)
def yogurt_antecedent(searched: Baskets) -> set[str]:
    """A support of 0.01 means about fifty baskets, enough for a confidence to be roughly right."""
    rules = association_rules(searched, min_support=0.01, min_confidence=0.2)
    to_yogurt = [rule for rule in rules if rule.consequent == {"yogurt"}]
    return set(max(to_yogurt, key=lambda rule: rule.confidence).antecedent)


yogurt_antecedent.rejects({"whole milk"}, "must reach 0.3")
yogurt_antecedent.rejects({"curd", "butter", "tropical fruit"}, "Ask for more support.")
yogurt_antecedent.rejects({"kurd"}, "Check the spelling.")


@explain(
    "Why popular items have low lifts",
    r"""
    Show that the lift of a rule $A \to B$ can never be greater than $1 / \text{support}(B)$. One
    item is in half of all the baskets, and another is in one basket in a hundred. What is the
    highest possible lift of a rule that ends in each? Explain why you should still use a minimum
    support when you sort rules by lift.
    """,
    hints=[
        "Write the lift in terms of the confidence. How large can a confidence be?",
        "Imagine two items that were each bought only once, by the same customer.",
    ],
    rubric=[
        "The lift is the confidence divided by the support of $B$, and a confidence is at most 1.",
        "The highest possible lifts are 2 and 100.",
        "Only rare items can have very high lifts, and a rule about them may be a coincidence.",
    ],
)
def highest_possible_lift() -> None:
    r"""The lift is $\text{confidence} / \text{support}(B)$. The confidence is a share, so it is at
    most 1. Therefore the lift is at most $1 / \text{support}(B)$. For the popular item, the limit
    is $1 / 0.5 = 2$. For the rare item, it is $1 / 0.01 = 100$.

    So only rules about rare items can have a very high lift, and these are the rules for which we
    have the least evidence. For example, suppose that two items were each bought once, and happened
    to be in the same basket. Their lift is $n$, the number of baskets, which is the highest that
    any rule can have. Without a minimum support, such coincidences would be at the top of the list.
    """
