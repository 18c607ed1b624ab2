"""The live demo of chapter 27: weigh the words of the reader's message."""

from typing import Any

from lecture_ml.text import spam_evidence


def run(message: str) -> dict[str, Any]:
    """Return each word with its evidence, the prior, their sum and the probability of spam."""
    evidence = spam_evidence(message)
    return vars(evidence) | {"logOdds": evidence.log_odds, "probability": evidence.probability}
