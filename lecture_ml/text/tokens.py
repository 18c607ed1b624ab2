"""Cut a text into the terms that a vectoriser counts."""

import re
from collections.abc import Callable, Collection

from lecture_ml.core.arguments import check_choice, check_whole
from lecture_ml.core.types import Data

WORD = r"\w\w+"  # two or more letters or digits: the words of scikit-learn's pattern, found sooner


def make_analyser(
    lowercase: bool, token_pattern: str, stop_words: Data, ngram_range: tuple[int, int]
) -> Callable[[str], list[str]]:
    """Check the settings, and return the function from a text to its terms.

    >>> make_analyser(True, WORD, ["the"], (1, 2))("Not the BEST!")
    ['not', 'best', 'not best']
    """
    check_choice("lowercase", lowercase, (True, False))
    pattern, ignored = _as_pattern(token_pattern), _as_stop_words(stop_words)
    shortest, longest = _as_range(ngram_range)

    def analyse(text: str) -> list[str]:
        words = pattern.findall(text.lower() if lowercase else text)
        if ignored:
            words = [word for word in words if word not in ignored]
        if longest == 1:
            return words
        lengths = range(shortest, min(longest, len(words)) + 1)
        return [" ".join(words[i : i + n]) for n in lengths for i in range(len(words) - n + 1)]

    return analyse


def _as_pattern(token_pattern: str) -> re.Pattern[str]:
    try:
        pattern = re.compile(token_pattern)
    except (re.error, TypeError) as error:
        raise ValueError(
            f"token_pattern must be a regular expression, but {token_pattern!r} is not: {error}."
        ) from None
    if pattern.groups > 1:
        raise ValueError(
            "token_pattern may have only one group (...). Write the others as (?:...)."
        )
    return pattern


def _as_stop_words(stop_words: Data) -> frozenset[str]:
    if stop_words is None:
        return frozenset()
    is_list = isinstance(stop_words, Collection) and not isinstance(stop_words, str)
    if not is_list or not all(isinstance(word, str) for word in stop_words):
        raise ValueError(
            f'stop_words must be a list of words, such as ["the", "of"], but it is {stop_words!r}. '
            "lecture_ml has no list of its own. To leave out very common words, try max_df=0.5."
        )
    return frozenset(stop_words)


def _as_range(ngram_range: Data) -> tuple[int, int]:
    if not isinstance(ngram_range, tuple | list) or len(ngram_range) != 2:
        raise ValueError(
            "ngram_range must be a pair, such as (1, 2) for single words and pairs of words, "
            f"but it is {ngram_range!r}."
        )
    shortest, longest = ngram_range
    check_whole("The first number of ngram_range", shortest)
    check_whole("The second number of ngram_range", longest, least=shortest)
    return shortest, longest
