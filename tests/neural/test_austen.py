"""The characters that the language models read, and the trained transformer."""

from unittest import mock

import numpy as np
import pytest
from scipy.special import log_softmax

from lecture_ml import neural
from lecture_ml.datasets import load_austen
from lecture_ml.neural.austen import WEIGHTS, load_austen_transformer, split_novel
from lecture_ml.neural.characters import (
    ALPHABET,
    character_losses,
    decode,
    encode,
    passages,
    windows,
)
from lecture_ml.neural.continuing import continue_text

TEXT = "It is a truth universally acknowledged, that a single man"


def test_the_three_parts_make_up_the_novel_and_can_be_encoded():
    novel = "".join(split_novel())
    assert novel == load_austen("Pride and Prejudice")
    assert set(novel) <= set(ALPHABET) and decode(encode(ALPHABET)) == ALPHABET


def test_each_target_is_the_character_after_its_context():
    X, y = windows(TEXT, 5)
    assert [decode([*row, label]) for row, label in zip(X, y)] == [
        TEXT[i : i + 6] for i in range(len(TEXT) - 5)
    ]
    for row, targets in zip(*next(passages(TEXT, 8, 20, random_state=0))):
        assert decode([row[0], *targets]) in TEXT and decode(row[1:]) == decode(targets[:-1])


@pytest.mark.parametrize("length", [7, 8, 10, 17, 30])
def test_each_character_is_scored_once_with_at_least_half_a_context(length):
    model, text = neural.Transformer(len(ALPHABET), 6, 8, 2, 1, random_state=0), TEXT[:length]
    tokens, losses = encode(text), character_losses(model, text)
    assert len(losses) == length - 1
    for i, loss in enumerate(losses, 1):
        contexts = [tokens[i - size : i] for size in range(min(i, 4), min(i, 6) + 1)]
        possible = [-log_softmax(model([c]).data[0, -1])[tokens[i]] for c in contexts]
        assert np.isclose(loss, possible, atol=1e-4).any()


def test_the_shipped_weights_are_small_and_score_what_the_chapter_says():
    assert WEIGHTS.stat().st_size < 1_000_000
    loss = character_losses(load_austen_transformer(), split_novel()[2]).mean()
    assert loss == pytest.approx(1.20, abs=0.005)


def test_a_continuation_reports_the_models_own_chances_and_attention():
    with mock.patch("lecture_ml.neural.austen.load_austen", side_effect=AssertionError):
        result = continue_text(TEXT, 10, temperature=0)
    model, tokens = load_austen_transformer(), [encode(TEXT[-32:])]
    expected = np.exp(log_softmax(model(tokens).data[0, -1]))
    assert result.context == TEXT[-32:] and len(result.text) == 10
    assert [result.chances[c] for c in ALPHABET] == pytest.approx(expected, abs=1e-5)
    assert result.text[0] == next(iter(result.chances)) == ALPHABET[expected.argmax()]
    assert result.attention.shape == (2, 4, 32)
    assert np.allclose(result.attention.sum(axis=-1), 1)


def test_a_seed_repeats_a_continuation():
    first, again, other = (continue_text("She ", 20, random_state=s).text for s in (0, 0, 1))
    assert first == again != other


def test_the_marks_that_a_phone_types_are_read_as_plain_ones():
    assert continue_text("“Jane’s\tletter—”\r\n", 0).context == '"Jane\'s letter--"\n'


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"prompt": ""}, "empty"),
        ({"prompt": "café"}, "does not know the character 'é'"),
        ({"prompt": "a", "length": 10**6}, "limit is 1,000"),
        ({"prompt": "a", "temperature": -1}, "temperature"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    with pytest.raises(ValueError, match=message):
        continue_text(**arguments)
