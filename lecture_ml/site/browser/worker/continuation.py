"""The live demo of chapter 31: the trained transformer continues the reader's words."""

from typing import Any

from lecture_ml.neural.continuing import continue_text

LENGTH, LIKELIEST = 60, 5


def run(prompt: str, temperature: float, seed: int) -> dict[str, Any]:
    """Return the new text, with the chances and attention for its first character, or a refusal."""
    try:
        result = continue_text(prompt, LENGTH, temperature=temperature, random_state=seed)
    except ValueError as error:
        return {"refusal": str(error)}
    return {
        "context": result.context,
        "text": result.text,
        "chances": list(result.chances.items())[:LIKELIEST],
        "attention": result.attention.tolist(),
    }
