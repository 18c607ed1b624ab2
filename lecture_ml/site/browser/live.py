"""The demos that run the package in the page, on whatever the reader types or draws."""

from lecture_ml.site.browser.markup import render

# Drawings for a reader who has no pointer. A stroke is x, y, x, y, ... in a square of side 10.
EXAMPLES = {
    "0": ["5 2 3.8 2.8 3.2 5 3.6 7.2 4.8 8 6.2 7.2 6.8 5 6.3 2.8 5 2"],
    "1": ["5.4 2 4.6 8"],
    "2": ["3.4 3.2 4.2 2.1 5.6 2 6.5 3.2 5.8 5.2 3.2 8 7.2 7.8"],
    "3": ["3.4 2.6 5 2 6.4 2.8 6 4.2 4.6 4.9 6.2 5.5 6.5 7 5 8 3.2 7.4"],
    "4": ["3.8 2 3 5.5 7 5.3", "6.2 2 5.8 8"],
    "5": ["6.8 2 4 2.2 3.7 4.6 5.4 4.5 6.5 5.8 6.1 7.4 4.7 8 3.2 7.3"],
    "6": ["6 2 4.3 3.4 3.4 5.8 3.8 7.6 5.2 8 6.4 6.9 6.1 5.4 4.8 5.2 3.5 6.3"],
    "7": ["3 2.2 7 2.1 4.6 8"],
    "8": ["6.3 3 5 2 3.7 3 4.2 4.4 6.2 6 6.2 7.4 4.9 8 3.6 7.2 4 5.8 5.9 4.2 6.3 3"],
    "9": ["6.4 3 5.2 2 3.8 2.6 3.4 4.2 4.6 5 6 4.4 6.4 3 5.7 8"],
}


def strokes_of(digit: str) -> list[list[list[float]]]:
    """Return an example's strokes, as the page gives them: points from 0 to 1.

    >>> strokes_of("7")[0][0]
    [0.3, 0.22]
    """
    strokes = [[round(float(n) / 10, 2) for n in stroke.split()] for stroke in EXAMPLES[digit]]
    return [[[x, y] for x, y in zip(stroke[::2], stroke[1::2])] for stroke in strokes]


def live_html(name: str) -> str:
    """Return the demo that ``<!-- lecture_ml: live NAME -->`` asks for."""
    return render(f"live/{name}", examples={digit: strokes_of(digit) for digit in EXAMPLES})
