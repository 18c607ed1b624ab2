import numpy as np
import pytest

from lecture_ml import NotFittedError
from lecture_ml.datasets import load_austen
from lecture_ml.text import NGramModel, apply_temperature

TEXT = load_austen("Persuasion")[:20_000]


@pytest.mark.parametrize(
    ("smoothing", "expected"),
    # In "abracadabra", a is followed by b, c, d, b. Two of the 11 letters are b, and one of the 7
    # different pairs ends in b. There are 5 different letters.
    [
        ("add", (2 + 1) / (4 + 5)),
        ("discount", (2 - 0.75) / 4 + 0.75 * 3 / 4 * 2 / 11),
        ("kneser-ney", (2 - 0.75) / 4 + 0.75 * 3 / 4 * 1 / 7),
    ],
)
def test_a_chance_worked_by_hand(smoothing, expected):
    model = NGramModel(2, smoothing=smoothing).fit("abracadabra")
    assert model.next_probabilities("ra")[1] == pytest.approx(expected)
    assert model.probabilities("ab")[1] == pytest.approx(expected)


@pytest.mark.parametrize("smoothing", ["add", "discount", "kneser-ney"])
@pytest.mark.parametrize("n", [1, 3, 6])
def test_the_chances_add_up_to_one_and_any_tokens_will_do(smoothing, n):
    model = NGramModel(n, smoothing=smoothing, vocabulary="#").fit(TEXT)
    for context in ("", "t", "of th", "zzz#", TEXT[-9:]):
        chances = model.next_probabilities(context)
        assert chances.sum() == pytest.approx(1) and chances.min() > 0
    numbers = np.array([ord(letter) for letter in TEXT])
    twin = NGramModel(n, smoothing=smoothing, vocabulary=[ord("#")]).fit(numbers)
    assert twin.perplexity(numbers[:99]) == pytest.approx(np.exp(model.cross_entropy(TEXT[:99])))


def test_samples_follow_the_counts():
    model = NGramModel(2, smoothing="add", alpha=0).fit("aaab" * 50 + "a")
    sample = model.generate("a", 2000, random_state=0)
    assert sample == model.generate("a", 2000, random_state=0) and len(sample) == 2001
    assert "bb" not in sample and sample.count("b") == pytest.approx(500, abs=50)
    assert model.generate("b", 4, temperature=0) == "baaaa"
    assert model.cross_entropy("abb") == np.inf
    assert NGramModel(2).fit(["to", "be"] * 9).generate(["be"], 1, temperature=0) == ["be", "to"]


def test_temperature_divides_the_logarithms():
    p = np.array([0.1, 0.2, 0.7])
    softmax = np.exp(np.log(p) / 2) / np.exp(np.log(p) / 2).sum()
    np.testing.assert_allclose(apply_temperature(p, 2), softmax)
    assert apply_temperature(p, 1e-9).tolist() == [0, 0, 1]


def test_slips_are_explained():
    with pytest.raises(NotFittedError):
        NGramModel().generate("a", 3)
    model = NGramModel().fit("banana")
    with pytest.raises(ValueError, match="'x'.*vocabulary="):
        model.cross_entropy("bax")
    with pytest.raises(TypeError, match="fitted on a string"):
        model.cross_entropy(["banana"])
    with pytest.raises(ValueError, match="only 2 token"):
        NGramModel().fit("ab")
    with pytest.raises(ValueError, match="at most 12"):
        NGramModel(13).fit(TEXT)
