"""How heavy is a penguin?

You will read a table of penguins, summarise their masses, and explain one of your choices.
"""

# The first line above is the title, and the rest opens the notebook. Each part below is its worked
# solution, decorated. Students see the tasks, the hints, the examples and the imports that a
# solution uses. After any change, run: lecture-ml update

import numpy as np
import pandas as pd

from lecture_ml.datasets import data_path
from lecture_ml.exercises.declare import coding, explain, part, step


def judge_birds(birds: pd.DataFrame) -> str | None:
    """Return what is wrong with a student's table, which they will read, or None."""
    if birds["body_mass_g"].isna().any():
        return "Some penguins still have no mass."
    if len(birds) != 342:
        return "Drop only the penguins that have no mass. Other gaps do not matter here."
    return None


@part(marks=3, minutes=15)
@step(
    "Read the table",
    'Read the file `data_path("penguins")`. Set `NAME_birds` to the rows with a `body_mass_g`.',
    hints=["`dropna` can be told which columns to look at."],
    judge=judge_birds,
)
def NAME_birds() -> pd.DataFrame:
    """Two penguins were never weighed."""
    return pd.read_csv(data_path("penguins")).dropna(subset="body_mass_g")


@part(marks=2, minutes=10)
@step(
    "A typical mass",
    "Set `NAME_mass` to the median mass of the penguins in `NAME_birds`.",
    hints=["A column of a table has a method for this."],
)
def NAME_mass(NAME_birds: pd.DataFrame) -> float:
    """The parameter holds the student's own table, so a slip in part 1 is not punished twice."""
    return NAME_birds["body_mass_g"].median()


@NAME_mass.mistake("That is the mean. The task asks for the median.")
def _(NAME_birds: pd.DataFrame) -> float:
    return NAME_birds["body_mass_g"].mean()


@part(marks=2, minutes=15)
@coding(
    "A measure of spread",
    "Write `NAME_spread(x)`, which returns the median distance of the values from their median.",
    hints=["First find each value's distance from the median. A distance is never negative."],
    example=(np.array([1, 2, 4, 6, 7]),),  # which students see, and can try
    cases=lambda rng, size: (rng.integers(0, 100, size),),  # random arguments, which stay private
)
def NAME_spread(x: np.ndarray) -> float:
    """Return the median absolute deviation of x."""
    return np.median(np.abs(x - np.median(x)))


@part(marks=3, minutes=15)
@explain(
    "Why the median?",
    "Draw a histogram of the masses. In about 60 words, say why we took the median, not the mean.",
    hints=["Is the histogram symmetric?"],
    rubric=["The masses have a long tail to the right (1).", "That tail pulls the mean up (2)."],
)
def NAME_why() -> None:
    """The heavy Gentoo penguins make a tail, which raises the mean but hardly moves the median."""
