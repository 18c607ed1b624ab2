"""A small transformer that was trained on *Pride and Prejudice*, and the split of that novel."""

from pathlib import Path

from lecture_ml.core.types import Seed
from lecture_ml.datasets import load_austen
from lecture_ml.neural.characters import ALPHABET
from lecture_ml.neural.language import Transformer
from lecture_ml.neural.saving import load_weights

__all__ = ["load_austen_transformer", "small_transformer", "split_novel"]

WEIGHTS = Path(__file__).parent / "weights" / "austen_transformer.npz"


def split_novel() -> tuple[str, str, str]:
    """Return the first 90% of *Pride and Prejudice*, the next 5% and the last 5%.

    They are the training text, the validation text and the test text.
    """
    novel = load_austen("Pride and Prejudice")
    first, second = len(novel) * 90 // 100, len(novel) * 95 // 100
    return novel[:first], novel[first:second], novel[second:]


def small_transformer(random_state: Seed = None) -> Transformer:
    """Return an untrained transformer that reads up to 32 characters of ``ALPHABET``."""
    return Transformer(
        len(ALPHABET), context=32, width=64, heads=4, blocks=2, random_state=random_state
    )


def load_austen_transformer() -> Transformer:
    """Return ``small_transformer``, trained on the training text of ``split_novel``."""
    return load_weights(small_transformer(), WEIGHTS)
