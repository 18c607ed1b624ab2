from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from lecture_ml.text import BytePairTokeniser


def slowly(word, n_merges):
    """Count every pair afresh for each merge. A token is one character, so `replace` merges."""
    for new in range(256, 256 + n_merges):
        counts = Counter(pair for part in word.split("|") for pair in pairwise(part))
        best = min(counts, key=lambda pair: (-counts[pair], pair))
        if counts[best] < 2:
            break
        word = word.replace("".join(best), chr(new))
    return [ord(token) for token in word.replace("|", "")]


@pytest.mark.parametrize("seed", range(10))
def test_the_tokens_are_those_of_counting_afresh(seed):
    rng = np.random.default_rng(seed)
    words = [" " + "".join(rng.choice(list("aab"), rng.integers(1, 9))) for _ in range(60)]
    text = "".join(words)
    assert BytePairTokeniser(40).fit(text).encode(text) == slowly("|".join(words), 40)


def test_any_text_comes_back_whole():
    tokeniser = BytePairTokeniser(50).fit("the theme of the thesis, été été")
    assert tokeniser.merges_[0] == ("h", "e", 4) and len(tokeniser.vocabulary_) < 256 + 50
    for text in ("", " the  end\r\n\t_", "你好 🙂 été", "a" * 500 + "!" * 99):
        assert tokeniser.decode(np.array(tokeniser.encode(text))) == text


def test_slips_are_explained():
    with pytest.raises(TypeError, match="join them"):
        BytePairTokeniser().fit(["two", "texts"])
    with pytest.raises(ValueError, match="limit is 5,000"):
        BytePairTokeniser(10**6).fit("text")
    with pytest.raises(ValueError, match="from 0 to 255, not -1"):
        BytePairTokeniser(0).fit("text").decode([-1])
