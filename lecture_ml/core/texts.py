"""Check a user's texts, as ``checks`` does a user's table of numbers."""

from collections.abc import Iterable, Mapping

from lecture_ml.core.checks import is_missing
from lecture_ml.core.types import Data


class TakesTexts:
    """Marks a step whose X is a list of texts, and not a table of numbers."""


def as_texts(X: Data) -> list[str]:
    """Return X as a list with one string for each example."""
    if isinstance(X, str):
        raise ValueError(
            "X must be a list of texts, but it is a single string. "
            'To pass one text, put it in square brackets: ["like this"].'
        )
    if hasattr(X, "feature_names") and hasattr(X, "credit"):
        raise TypeError("X is a whole Dataset. Pass its parts: data.X and data.y.")
    if getattr(X, "ndim", 1) > 1:
        raise ValueError(
            f"X must be a flat list of texts, but it is a table of shape {X.shape}. "
            'Pass only the column that holds the texts, such as table["message"].'
        )
    if not isinstance(X, Iterable) or isinstance(X, Mapping):
        raise TypeError(f"X must be a list of texts, not {type(X).__name__}.")
    texts = list(X)
    if not texts:
        raise ValueError("X has no texts. Did a filter remove every example?")
    for row, text in enumerate(texts):
        if not isinstance(text, str):
            advice = "Every example must be one string."
            if is_missing(text):
                advice = 'Remove that row, or fill it with an empty text, "".'
            raise ValueError(f"X holds {text!r:.60} in row {row} (counting from 0). {advice}")
    return texts


def check_one_text(name: str, text: Data) -> None:
    """Require a single string."""
    if not isinstance(text, str):
        raise TypeError(
            f"{name} must be one string, not {type(text).__name__}. "
            'If you have a list of texts, join them first: " ".join(texts).'
        )
