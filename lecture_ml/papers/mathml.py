"""Set formulas without MathJax, for pages that must stand alone."""

import re
from html import unescape

from latex2mathml.converter import convert


def with_mathml(html: str) -> str:
    """Turn the formulas that ``text_html`` marked into MathML, which a browser sets by itself."""
    formula = r'<span class="math">\\\((.*?)\\\)</span>'
    return re.sub(formula, lambda latex: convert(unescape(latex[1])), html)
