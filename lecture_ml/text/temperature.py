"""Make a language model's choices more predictable, or less."""

import numpy as np

from lecture_ml.core.arguments import check_real
from lecture_ml.core.checks import as_vector
from lecture_ml.core.types import Array, Data


def apply_temperature(probabilities: Data, temperature: float) -> Array:
    """Raise each probability to the power 1 / temperature, and rescale them to add up to 1.

    A temperature below 1 favours the likely tokens, and one above 1 evens the chances out.
    At 0 the likeliest token is certain; in a tie, the first.

    >>> apply_temperature([0.25, 0.75], 0.5).round(2)
    array([0.1, 0.9])
    """
    p = as_vector(probabilities, name="probabilities")
    check_real("temperature", temperature, least=0)
    if p.min() < 0 or p.max() == 0:
        raise ValueError("probabilities must not be negative, and at least one must be above 0.")
    if temperature == 0:
        return (np.arange(len(p)) == p.argmax()).astype(float)
    powers = (p / p.max()) ** (1 / temperature)  # the largest is 1, so they cannot all round to 0
    return powers / powers.sum()
