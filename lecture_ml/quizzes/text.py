"""Set a quiz's text as HTML."""

import re
from html import escape

PIECES = re.compile(r"`(?P<code>[^`]+)`|(?P<dollar>\\\$)|\$(?P<latex>(?:\\.|[^$\\])+)\$|[$\\]")


def text_html(text: str) -> str:
    r"""Escape the text, and mark its `` `code` `` and ``$LaTeX$``. A dollar sign is ``\$``.

    >>> print(text_html("Is $k < n$?"))
    Is <span class="math">\(k &lt; n\)</span>?
    """

    def set_piece(piece: re.Match[str]) -> str:
        if piece["code"]:
            return f"<code>{piece['code']}</code>"
        if piece["latex"]:
            return rf'<span class="math">\({piece["latex"]}\)</span>'
        if piece["dollar"]:
            return "<span>$</span>"  # MathJax pairs no dollar signs across elements
        raise ValueError(
            rf"{text!r} has a stray {piece[0]}. Write LaTeX as $x^2$, and a dollar sign as \$."
        )

    if re.search(r"[\a\b\t\v\f\r]", text):
        raise ValueError(f'Python has eaten a backslash of {text!r}. Write a raw string: r"...".')
    return PIECES.sub(set_piece, escape(text))


def verdict_html(correct: bool, why: str) -> str:
    """Return what the reader is told after an answer."""
    return f"<b>{'Right.' if correct else 'Not quite.'}</b> {text_html(why)}"
