"""Itemsets and rules against the lecture, mlxtend and plain counting."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from mlxtend import frequent_patterns
from mlxtend.preprocessing import TransactionEncoder

from lecture_ml.association import apriori_steps, association_rules, fast, frequent_itemsets, search
from lecture_ml.datasets import load_five_baskets, load_groceries


def by_sides(rules):
    table = {(r.antecedent, r.consequent): (r.support, r.confidence, r.lift) for r in rules}
    assert len(table) == len(rules)
    return table


def assert_same(ours, theirs):
    assert ours.keys() == theirs.keys()
    np.testing.assert_allclose([ours[key] for key in theirs], list(theirs.values()))


@pytest.mark.parametrize(
    ("A", "B", "min_confidence", "numbers"),
    [
        ("cold drink", "diaper", 1, (3 / 5, 1, 5 / 4)),
        ("cold drink", "bread", 2 / 3, (2 / 5, 2 / 3, 5 / 6)),
        ("bread", "milk", 0.75, (3 / 5, 3 / 4, 15 / 16)),
        ("milk", "diaper", 0.75, (3 / 5, 3 / 4, 15 / 16)),
        ("diaper", "bread", 0.75, (3 / 5, 3 / 4, 15 / 16)),
    ],
)
def test_the_lectures_five_baskets(A, B, min_confidence, numbers):
    rules = by_sides(association_rules(load_five_baskets(), 0.4, min_confidence))
    assert rules[frozenset([A]), frozenset([B])] == numbers


def test_groceries_agree_with_mlxtend():
    baskets, encoder = load_groceries(), TransactionEncoder()
    table = pd.DataFrame(encoder.fit_transform(baskets), columns=encoder.columns_)
    theirs = frequent_patterns.apriori(table, 0.01, use_colnames=True)
    assert_same(frequent_itemsets(baskets, 0.01), dict(zip(theirs.itemsets, theirs.support)))
    assert (len(theirs), len(association_rules(baskets, 0.01, 0.5))) == (333, 15)
    rules = frequent_patterns.association_rules(theirs, min_threshold=0.101).itertuples()
    assert_same(
        by_sides(association_rules(baskets, 0.01, 0.101)),
        {(r.antecedents, r.consequents): (r.support, r.confidence, r.lift) for r in rules},
    )


@pytest.mark.parametrize("seed", range(10))
def test_agrees_with_counting_every_itemset_and_rule(seed):
    rng, items = np.random.default_rng(seed), ["a", "b", "c", 1, 2, 10]
    baskets = [{item for item in items if rng.random() < 0.65} for _ in range(20)]
    subsets = [frozenset(S) for size in range(1, 7) for S in combinations(items, size)]
    count = {S: sum(basket >= S for basket in baskets) for S in subsets}
    frequent = {S: count[S] / 20 for S in subsets if count[S] >= 3}
    assert_same(frequent_itemsets(baskets, 0.15), frequent)
    expected = {
        (A, S - A): (frequent[S], count[S] / count[A], count[S] / count[A] / frequent[S - A])
        for S in frequent
        for A in subsets
        if A < S and 10 * count[S] >= seed * count[A]
    }
    rules = association_rules(baskets, 0.15, seed * 0.1)
    assert_same(by_sides(rules), expected)
    assert (np.diff([rule.lift for rule in rules]) <= 0).all()


def test_steps_show_what_was_counted_and_what_was_pruned():
    singles, pairs, triples = apriori_steps(load_five_baskets(), 0.6)
    assert [len(level.counts) for level in (singles, pairs, triples)] == [6, 6, 1]
    assert triples.counts == {("bread", "diaper", "milk"): 2} and not triples.frequent
    assert set(map(frozenset, singles.frequent + pairs.frequent)) == set(
        frequent_itemsets(load_five_baskets(), 0.6)
    )
    *_, triples = apriori_steps([["a", "b"], ["a", "c"]], 0.5)
    assert (triples.pruned, triples.counts) == ((("a", "b", "c"),), {})


def test_a_support_exactly_at_the_threshold_is_kept():
    for count in range(1, 101):
        baskets = [["tea"]] * count + [[]] * (100 - count)
        for threshold in (count / 100, count * 0.01):
            assert frequent_itemsets(baskets, threshold) == {frozenset(["tea"]): count / 100}
    assert frequent_itemsets([["tea"]] * 55 + [[]] * 45, 0.550001) == {}


def test_generators_repeats_and_empty_baskets():
    baskets = (iter(basket) for basket in [["tea", "tea"], []])
    assert frequent_itemsets(baskets, 0.5) == {frozenset(["tea"]): 0.5}
    assert association_rules([[], []], 0.5, 0.5) == []


@pytest.mark.parametrize(
    ("baskets", "message"),
    [
        ([range(40)], "200,000 frequent itemsets. Raise min_support"),
        ([range(5000)], "2,000,000 candidate"),
        ([range(13)], "500,000 rules. Raise min_support or min_confidence"),
    ],
)
def test_an_explosion_is_refused(baskets, message):
    with pytest.raises(ValueError, match=message):
        association_rules(baskets, 0.5, 0.5)


@pytest.mark.parametrize(
    ("baskets", "message"),
    [
        ([], "no baskets"),
        ("bread", "is a str"),
        (["bread", "milk"], "Basket 0 .* is 'bread'"),
        ([["tea"], 3], "Basket 1"),
        ([{"tea": False}], "Basket 0"),
        ([[["tea"]]], "other than names and numbers"),
        ([["tea"], ["jam", np.nan]], "Basket 1 .* missing value"),
        ([["tea", None]], "missing value"),
        ([["tea", pd.NA]], "missing value"),
        (pd.DataFrame({"tea": [True]}), "is a DataFrame"),
        (np.eye(3, dtype=bool), "yes and no"),
        (np.eye(2, dtype=bool), "yes and no"),
        (np.eye(3), "yes and no"),
    ],
)
def test_bad_baskets_are_explained(baskets, message):
    with pytest.raises((ValueError, TypeError), match=message):
        frequent_itemsets(baskets, 0.5)


@pytest.mark.parametrize(
    ("support", "confidence", "name"),
    [(0, 0.5, "min_support"), (5, 0.5, "min_support"), (0.5, 75, "min_confidence")],
)
def test_thresholds_out_of_range(support, confidence, name):
    with pytest.raises(ValueError, match=f"{name} must .* at most 1"):
        association_rules([["tea"]], support, confidence)


@pytest.mark.parametrize("seed", range(8))
def test_the_fast_counts_are_the_plain_ones(seed):
    rng, n = np.random.default_rng(seed), 1 + 9 * seed
    baskets = [tuple(np.flatnonzero(rng.random(7) < 0.6).tolist()) for _ in range(n)]
    counters = (lambda S: sum(set(S) <= set(basket) for basket in baskets)), fast.counter(baskets)
    twins = (search.levels(list(range(7)), count, n, 0.1) for count in counters)
    for plain, quick in zip(*twins, strict=True):
        assert vars(quick) == vars(plain)
