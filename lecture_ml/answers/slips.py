"""Slips of notation: what is right on paper, on a phone or in a spreadsheet, and not in Python."""

import re
import unicodedata
from typing import Any

from lecture_ml.answers.running import student_line

POWER = "In Python `^` is not a power. Write `**` instead: `3 ** 2` is 9."
XOR = (
    "In Python `^` is the exclusive or (XOR), which takes only whole numbers, True and False. "
    "For the XOR of two conditions, write `a != b`. For a power, write `a ** b`."
)
EXPONENTIAL = "Python does not know `e`. For e to the power of 1.2, write `np.exp(1.2)`."
COMMA = (
    "In Python a comma separates two values. Write decimals with a point, as in `2.5`, "
    "and large numbers with no commas, as in `12000`."
)
PERCENT = (
    "In Python `%` does not mean per cent. Leave it out, and write `0.25` for 25%, "
    "unless the task asks for a percentage."
)
TIMES = "Python needs `*` for every multiplication: `2 * x` and `2 * (x + 1)`."
EQUALS = "To compare two things, write `==`. One `=` sets a variable."
INPUT = "`input()` has nobody to answer it when an answer is marked. Write the value in the code."

_WORDS_ONLY = re.compile(r"""#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|"[^"\n]*"|'[^'\n]*'""")
_PLAIN_SIGNS = {
    "“”„«»″": 'a plain quote, `"`',
    "‘’‚′´": "a plain quote, `'`",
    "−–—‐‑": "the keyboard's minus, `-`",
    "×·⋅∙∗✕": "`*`",
    "÷⁄∕": "`/`",
    "⁰¹²³⁴⁵⁶⁷⁸⁹⁻": "a power with `**`, as in `x ** 2`",
    "½⅓⅔¼¾⅕⅙⅚⅛": "a division, as in `1 / 2`",
    "√": "`np.sqrt(...)`",
    "≤": "`<=`",
    "≥": "`>=`",
    "≠": "`!=`",
    "≈": "`=`",
    "∞": "`np.inf`",
}
_SPELLINGS = {
    **{name: f"np.{name}" for name in ("sqrt", "exp", "log", "log2", "log10", "pi", "array")},
    **{"ln": "np.log", "π": "np.pi", "numpy": "np", "true": "True", "false": "False"},
    **{"TRUE": "True", "FALSE": "False"},
}
_IMPORTS = {
    "np": "import numpy as np",
    "math": "import math",
    "plt": "import matplotlib.pyplot as plt",
}
_NUMBER = r"(?<![\w.])\d+\.?\d*"
_UNREADABLE = {  # patterns in a line that Python could not read; the first that fits is the cause
    r"\d *% *($|[,;\])}*/=]|of\b)": PERCENT,
    r"(?<![\w.])\d+,0\d": COMMA,
    r"[\w)] *\.\.\.|\.\.\. *[\w(\[]": "Take away the `...`: it only marks where the answer goes.",
    r"^ *\w+ *=[^=]*\d *= *[\d.]": "Give either the working or its result, after a single `=`.",
    rf"{_NUMBER} *[xX] *[\d(]|{_NUMBER}(?![eEj]\b|[eE][-+]?\d)[a-zA-Z]\b": TIMES,
    r"\[[^\],]*[\d\"]( +[\d\"]|;)": "Put a comma between the items of a list: `[1, 2, 3]`.",
    r"= *-?\d+(\.\d+)?( +-?\d[\d.]*)+ *$": "Write several numbers as a list: `[1, 2, 3]`.",
    rf"= *-?{_NUMBER} *[a-zA-Z]{{2,}} *$": "Give the number alone, without its unit.",
    r"^ *\w+ *= *\d+ *: *\d+ *$": "Write a ratio as a division: `1 / 4`.",
    r"^ *(elif|if|while) .*[^=!<>]=(?!=)[^()]*:$": EQUALS,
    "`": 'Backticks are not Python. Leave them out, and put words in plain quotes, `"`.',
}
_NOT_A_BIT = r"(\d*\.\d+|[2-9]|\d\d+)"  # a number beside `^` that tells of a power, unlike 0 or 1
_CARET = rf"\^ *\(? *(-|1 */|{_NOT_A_BIT})|(?<![\w.])({_NOT_A_BIT}|(np\.|math\.)?e) *\^"
_COMMA_IN_SUM = r"[-+*/] *0,\d|(?<![\w.])0,\d+ *[*/]"
_COMMA_IN_LIST = r"[\[(] *-?\d+,\d+ *(, +|; *)-?\d+,\d"


def in_error(error: BaseException) -> str:
    """Return the slip behind an error in a student's code, or an empty string."""
    if isinstance(error, SyntaxError):
        line = code_alone(error.text or "").rstrip()
        found = (cause for pattern, cause in _UNREADABLE.items() if re.search(pattern, line))
        return _foreign_character(error.msg) or next(found, "")
    line = code_alone(student_line(error)[1])
    if not line:
        return ""
    if isinstance(error, TypeError) and re.search(r"for \^|bitwise_xor", str(error)):
        return POWER if re.search(_CARET, line) else XOR
    if isinstance(error, NameError) and error.name == "e" and re.search(r"\be *(\^|\*\*)", line):
        return EXPONENTIAL
    if isinstance(error, TypeError) and re.search(rf"({_NUMBER}|\)) *\(", line):
        return TIMES if "not callable" in str(error) else ""
    if isinstance(error, NameError) and error.name in _IMPORTS:
        return f"`{error.name}` is not imported yet. Begin the cell with `{_IMPORTS[error.name]}`."
    if isinstance(error, NameError) and error.name in _SPELLINGS:
        return f"Python does not know `{error.name}`. Write `{_SPELLINGS[error.name]}`."
    if isinstance(error, NameError) and re.fullmatch(r"\w+ *= *[\[({]?[A-Za-z, ]+[\])}]? *", line):
        return (
            f"Nothing is called `{error.name}`. If it is meant as a word, put it in quotes: "
            f'`"{error.name}"`. If it is a variable, look at its spelling.'
        )
    return ""


def in_code(source: str) -> str:
    """Return the slip in code that ran and gave a wrong answer, or an empty string."""
    code = code_alone(source)
    if re.search(_CARET, code):
        return POWER
    return COMMA if re.search(f"{_COMMA_IN_SUM}|{_COMMA_IN_LIST}", code) else ""


def in_number(answer: Any) -> str:
    """Return the slip in a wrong answer where one number is wanted, or an empty string."""
    if isinstance(answer, tuple) and answer and all(type(n) in (int, float) for n in answer):
        return COMMA
    if isinstance(answer, str) and re.fullmatch(r"[-−\d.,/ ]*\d *%?", answer):
        return "Quotes make text, and a number is wanted. " + (
            PERCENT if "%" in answer else COMMA if "," in answer else "Leave them out."
        )
    return ""


def code_alone(source: str) -> str:
    """Return the text without its comments, and with every string emptied."""
    return _WORDS_ONLY.sub(lambda found: "" if found[0][0] == "#" else '""', source)


def _foreign_character(message: str) -> str:
    if not (found := re.search(r"invalid .*character.*U\+([0-9A-F]+)", message)):
        return ""
    sign = chr(int(found[1], 16))
    name = unicodedata.name(sign, "control character").lower()
    if sign.isspace() or not sign.isprintable():
        return f"This line holds an invisible character, a {name}. Type the line again."
    plain = unicodedata.normalize("NFKC", sign)
    otherwise = f"`{plain}`" if plain.isascii() else "it in the keyboard's plain characters"
    instead = next((text for signs, text in _PLAIN_SIGNS.items() if sign in signs), otherwise)
    return f"Python cannot read `{sign}` ({name}), which pasting often brings. Write {instead}."
