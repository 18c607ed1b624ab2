"""The way in to practice from a notebook."""

import os

from lecture_ml.problems.catalogue import chapter_problems


def practise(chapter: str) -> None:
    """In a notebook, offer a chapter's problems, each with new numbers as often as you like.

    ``chapter`` is a name such as ``"05_neighbours"``.
    """
    from IPython import get_ipython
    from IPython.display import display

    from lecture_ml.demos.catalogue import SITE_BUILD

    kinds = chapter_problems(chapter)
    if os.environ.get(SITE_BUILD) or not hasattr(get_ipython(), "kernel"):
        print("To practise, run this in Jupyter, or open the chapter's exercises on the website.")
        return
    from lecture_ml.problems.widgets import Practice

    display(Practice(kinds).box)
