"""Read an answer as a person types it. The key says what form to expect, and nothing is run."""

import re
from collections.abc import Sequence
from math import isfinite
from typing import Any
from unicodedata import normalize

from lecture_ml.answers.key import Key

MOST_CHARACTERS = 300
DECIMAL = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?"
NOTHING = r"none|∅|[\[({] *[\])}]"
QUOTES = "\"'`‘’“”„«»"


class UnreadableError(ValueError):
    """The text is no answer, right or wrong. The message says what to type instead."""


def read_answer(text: str, key: Key) -> Any:
    """Return the value that a reader means, in the form of the key.

    >>> read_answer("(0,8; −3/4)", Key([0.1, 0.2]))
    [0.8, -0.75]
    """
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(form_wanted(key))
    if _is_list(key.value) and not _length(key) and re.fullmatch(NOTHING, text.strip().lower()):
        return []
    text, keys = _tidy(text), _pattern(key)
    parts = _split(text, key) if _is_list(key.value) else [text]
    # A list of free length holds one sort of thing, so its last item stands for any further ones.
    values = [_item(part, keys[min(i, len(keys) - 1)], key) for i, part in enumerate(parts)]
    return values if _is_list(key.value) else values[0]


def form_wanted(key: Key) -> str:
    """Say what to type, in words that give nothing of the answer away."""
    sorts = {"word" if isinstance(item, str) else "number" for item in _pattern(key)}
    if not _is_list(key.value):
        return "Type a word." if "word" in sorts else "Type one number, such as 12, −0.5 or 2/3."
    noun = "items" if len(sorts) > 1 else f"{sorts.pop()}s"
    order = " in any order" * isinstance(key.value, set)
    return f"Type {_length(key) or 'the'} {noun}{order}, separated by spaces or commas."


def _is_list(value: Any) -> bool:
    return isinstance(value, list | tuple | set)


def _items(value: Any) -> list[Any]:
    return list(value) if _is_list(value) else [value]


def _known_answers(key: Key) -> list[Any]:
    return [key.value, *(value for value, _ in key.mistakes)]


def _pattern(key: Key) -> list[Any]:
    """The key's items or, if the right answer is that there are none, those of a mistake."""
    return next(filter(None, map(_items, _known_answers(key))), [0])


def _length(key: Key) -> int | None:
    """How many items the task asks for, or None if finding that out is part of the problem."""
    lengths = {len(_items(answer)) for answer in _known_answers(key)}
    return lengths.pop() if len(lengths) == 1 and not isinstance(key.value, set) else None


def _tidy(text: str) -> str:
    # Normalising would turn 3² into 32, and 1½ into 11/2.
    text = normalize("NFKC", re.sub(r"(?<=\d)(?=[²³¹⁰-⁹¼-¾⅐-⅞])", "^", text))
    text = re.sub("[−–—]", "-", text).replace("⁄", "/").strip().removesuffix(".")
    text = re.sub(r"\s*/\s*", "/", " ".join(text.split())).replace(" %", "%")
    return re.sub(r"(^|[,;(\[{] ?)- ", r"\1-", text).lstrip(" ([{").rstrip(" )]},;")


def _split(text: str, key: Key) -> list[str]:
    """Cut a list into its items. A comma between two digits may be a decimal point."""
    keys, length = _pattern(key), _length(key)
    text = re.sub(",? and ", ", ", text)
    phrases = any(" " in str(item) for answer in _known_answers(key) for item in _items(answer))
    gap = " ?[,;] ?" if phrases else " ?[,;] ?| "
    at_every_comma = re.split(gap, text)
    decimals_kept = re.split(rf"(?:(?<!\d)|(?!,\d))(?:{gap})", text)
    counting = not any(isinstance(key, float) for key in keys)
    if length == 2 and not counting and re.fullmatch(r"-?\d+,\d+", text):
        raise UnreadableError("Is that one number or two? Type two, with a space between them.")
    commas_separate = counting or "." in text or len(decimals_kept) == 1
    for parts in [at_every_comma] * commas_separate + [decimals_kept]:
        if length in (None, len(parts)):
            return parts
    raise UnreadableError(form_wanted(key))


def _item(text: str, model: Any, key: Key) -> Any:
    text = text.strip(QUOTES)
    if isinstance(model, str) and text and _has_letters(text) == _has_letters(model):
        return text
    found = re.fullmatch(f"({DECIMAL})(?:/({DECIMAL}))?(%)?", text, re.IGNORECASE)
    if isinstance(model, str) or not found:
        raise UnreadableError(form_wanted(key))
    top, bottom = (_decimal(part, _pattern(key)) for part in (found[1], found[2] or "1"))
    if bottom == 0 or not isfinite(value := top / bottom / (100 if found[3] else 1)):
        raise UnreadableError(form_wanted(key))
    return value


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _decimal(text: str, keys: Sequence[Any]) -> float:
    large = any(not isinstance(key, str) and abs(key) >= 100 for key in keys)
    if large and re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise UnreadableError(f"Do you mean {whole} or {decimal}? Type it that way.")
    return float(text.replace(",", "."))
