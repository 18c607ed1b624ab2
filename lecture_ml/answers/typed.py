"""Read an answer as a person types it. Nothing is run.

``typed.js`` does the same, step for step, where there is no Python. Change both together: the tests
hold them to one table of cases.
"""

import re
from math import isfinite
from pathlib import Path
from typing import Any
from unicodedata import normalize

from lecture_ml.answers.form import Form
from lecture_ml.answers.key import Key

SCRIPT = Path(__file__).with_suffix(".js")
MOST_CHARACTERS = 300
DECIMAL = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d+)?"
NOTHING = r"none|∅|[\[({] *[\])}]"
QUOTES = "\"'`‘’“”„«»"
INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]"  # calculators paste these
# Digits in threes, before the point (1 250 000) or after it (4.153 311 9). Not so 1 100/200.
GROUPS = r"(?<![\d.,])\d{1,3}(?:[ '’]\d{3})+(?![\d/])|(?<=[.,])\d{3}(?: \d{3})* \d{1,3}(?![\d/])"


class UnreadableError(ValueError):
    """The text is no answer, right or wrong. The message says what to type instead."""


def read_answer(text: str, key: Key) -> Any:
    """Return the value that a reader means, in the form of the key.

    >>> read_answer("(0,8; −3/4)", Key([0.1, 0.2]))
    [0.8, -0.75]
    """
    return read(text, Form.of(key))


def form_wanted(key: Key) -> str:
    """Say what to type, in words that give nothing of the answer away."""
    return Form.of(key).wanted


def read(text: str, form: Form) -> Any:
    """Return the value that a reader means, or raise an UnreadableError."""
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(form.wanted)
    if not form.many:
        return _item(_ungrouped(_tidy(text)), form.sorts[0], form)
    if not form.length and re.fullmatch(NOTHING, text.strip().lower()):
        return []
    parts, last = _split(_tidy(text), form), len(form.sorts) - 1
    return [_item(part, form.sorts[min(i, last)], form) for i, part in enumerate(parts)]


def _tidy(text: str) -> str:
    # Normalising would turn 3² into 32, and 1½ into 11/2.
    text = re.sub(r"(?<=\d)(?=[²³¹⁰-⁹¼-¾⅐-⅞])", "^", re.sub(INVISIBLE, "", text))
    text = re.sub("[‐-―−]", "-", normalize("NFKC", text)).replace("⁄", "/").replace("٫", ".")
    text = re.sub("[٠-٩۰-۹]", lambda digit: str(ord(digit[0]) % 16), text)
    text = re.sub(" ?/ ?", "/", " ".join(text.split())).replace(" %", "%").removesuffix(".")
    return re.sub(r"(^|[,;(\[{] ?)([-+]) ", r"\1\2", text).lstrip(" ([{").rstrip(" )]},;")


def _ungrouped(text: str) -> str:
    return re.sub(GROUPS, lambda groups: re.sub(r"\D", "", groups[0]), text)


def _split(text: str, form: Form) -> list[str]:
    """Cut a list into its items. A comma between two digits may be a decimal point."""
    text = re.sub(",? and ", ", ", text)
    gap = " ?[,;] ?" if form.phrases else " ?[,;] ?| "
    every_comma, not_between_digits = gap, rf"(?:(?<!\d)|(?!,\d))(?:{gap})"
    if not form.length:
        alone = not re.search("[ ;]", text)  # nothing but commas could separate the items
        commas_separate = form.whole or "." in text or alone
        return re.split(every_comma if commas_separate else not_between_digits, text)
    # The task says how many items there are, so take the first reading that gives that many.
    for version in (text, _ungrouped(text)):
        for separator in (every_comma, not_between_digits):
            if len(parts := re.split(separator, version)) == form.length:
                return parts
    raise UnreadableError(form.wanted)


def _item(text: str, sort: str, form: Form) -> Any:
    text = text.strip(QUOTES)
    if text and sort == ("word" if any(map(str.isalpha, text)) else "code"):
        return text
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(,\d{3}|\.\d+)", text):  # as in 1,250.5
        text = text.replace(",", "")
    found = re.fullmatch(f"({DECIMAL})(?:/({DECIMAL}))?(%)?", text, re.IGNORECASE | re.ASCII)
    if sort != "number" or not found:
        raise UnreadableError(form.wanted)
    top, bottom = (_decimal(part, form) for part in (found[1], found[2] or "1"))
    scale = 100 if found[3] and not form.in_percent else 1
    if bottom == 0 or not isfinite(value := top / bottom / scale):
        raise UnreadableError(form.wanted)
    return value


def _decimal(text: str, form: Form) -> float:
    if form.large and re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        whole, decimal = text.replace(",", ""), text.replace(",", ".")
        raise UnreadableError(f"Do you mean {whole} or {decimal}? Type it that way.")
    return float(text.replace(",", "."))
