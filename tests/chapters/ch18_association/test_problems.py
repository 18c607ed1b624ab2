import pytest

from lecture_ml import association
from lecture_ml.association import apriori_steps, association_rules
from tests.problems.draws import check_the_bug, draws, parts_of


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


def test_confidence_bug():
    for draw, _, _, n in parts_of("confidence_bug"):
        rules = association.association_rules([set(basket) for basket in n["baskets"]], 0.01, 0.01)
        (rule,) = (r for r in rules if (set(r.antecedent), set(r.consequent)) == ({"a"}, {"b"}))
        check_the_bug(draw, "confidence", rule.confidence, baskets=n["baskets"], total=0, hits=0)
