"""What chapter 31 says of its demos and its transformer, beyond what its cells print."""

import numpy as np

from lecture_ml.chapters.ch31_attention import demos, exercises
from lecture_ml.neural.austen import split_novel
from lecture_ml.neural.continuing import continue_text
from tests.chapters.try_it import BOOK
from tests.demos.captions import caption_of, numbers
from tools.train_transformer import BATCH_SIZE, STEPS


def test_a_zero_query_gives_equal_weights_and_a_longer_one_chooses_more_strongly():
    caption = caption_of("query_and_keys")
    assert numbers(caption()) == [12, 2, 87]
    assert numbers(caption(noun=0, plural=0)) == [33, 33, 33]
    assert 50 < numbers(caption(noun=-1, plural=0))[1] < numbers(caption(noun=-3, plural=0))[1]


def test_the_weights_start_even_and_end_on_the_reversed_diagonal():
    (first, _, _), *_, (last, answer, accuracy) = demos._snapshots().values()
    assert np.abs(first - 1 / 6).max() < 0.06
    assert np.diag(last[::-1]).min() > 0.9
    assert answer.tolist() == [9, 5, 1, 4, 1, 3] and accuracy > 0.99


def test_the_transformer_is_sure_inside_a_name_and_looks_mostly_at_recent_characters():
    results = {name: continue_text(prompt, 0) for name, prompt in demos.PROMPTS.items()}
    assert results["inside a name"].chances["a"] > 0.95
    assert max(results["a new word"].chances.values()) < 0.35
    assert [next(iter(results[name].chances)) for name in ("after Mr.", "after Lady")] == ["D", "C"]
    assert all(r.attention[..., -5:].sum(axis=-1).mean() > 0.6 for r in results.values())


def test_what_the_training_text_holds():
    training = split_novel()[0]
    assert "France" not in "".join(split_novel())
    assert training.count("Mr. Darcy") > training.count("Mr. Collins")
    chapter = (BOOK / "deep/31_attention.ipynb").read_text(encoding="utf-8")
    assert f"{STEPS:_} * {BATCH_SIZE} * 32" in chapter


def test_any_sharp_enough_queries_are_accepted():
    assert exercises.previous_queries.check(lambda n: 7 * np.roll(np.eye(n), 1, axis=0)).passed
    assert not exercises.previous_queries.check(lambda n: 2 * np.eye(n, k=-1)).passed
