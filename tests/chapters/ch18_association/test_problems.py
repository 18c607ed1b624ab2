import pytest

from lecture_ml import problems
from lecture_ml.association import apriori_steps, association_rules


def draws(name):
    return [(draw.key, draw.numbers) for draw in map(problems.get(name).draw, range(30))]


def measures(baskets, A, B):
    rules = association_rules([set(basket) for basket in baskets], 0.001, 0)
    (rule,) = (r for r in rules if (r.antecedent, r.consequent) == (set(A), {B}))
    return [rule.support, rule.confidence, rule.lift]


def test_score_a_rule():
    for key, n in draws("score_a_rule"):
        assert key == pytest.approx(measures(n["baskets"], n["antecedent"], n["consequent"]))


def test_lift_from_counts():
    for key, n in draws("lift_from_counts"):
        (both, only_a), (only_b, neither) = n["counts"]
        baskets = ["ab"] * both + ["a"] * only_a + ["b"] * only_b + ["c"] * neither
        assert key == pytest.approx(measures(baskets, "a", "b")[2])


def test_triples_to_count():
    for key, n in draws("triples_to_count"):
        levels = list(apriori_steps([set(pair) for pair in n["pairs"]], 0.01))
        assert key == {"".join(sorted(triple)) for triple in levels[2].counts}
