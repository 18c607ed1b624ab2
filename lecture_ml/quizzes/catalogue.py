"""Find a chapter's quiz."""

from dataclasses import dataclass

from lecture_ml.material.catalogue import Catalogue
from lecture_ml.quizzes.markup import quiz_html
from lecture_ml.quizzes.questions import Question

QUIZZES = Catalogue("quizzes", "quiz", Question)


@dataclass(frozen=True, repr=False)
class Quiz:
    """A chapter's questions. A notebook shows them when this is a cell's last value."""

    questions: list[Question]
    chapter: str = ""

    def named(self, name: str) -> Question:
        """Return the question that was declared with this ``name``."""
        known = {question.name: question for question in self.questions if question.name}
        if name not in known:
            raise ValueError(f"There is no question {name!r}. Those with names are {list(known)}.")
        return known[name]

    def __repr__(self) -> str:
        return f"A quiz of {len(self.questions)} questions, to be answered in a browser."

    def _ipython_display_(self) -> None:
        """Show it as a display, like a figure: a cell's result would be stored and compared."""
        from IPython.display import display

        display({"text/html": self._repr_html_(), "text/plain": repr(self)}, raw=True)

    def _repr_html_(self) -> str:
        return quiz_html(self.questions, self.chapter)


def quiz(slug: str) -> Quiz:
    """Return a chapter's quiz, such as ``quiz("05_neighbours")``."""
    if slug not in (known := QUIZZES.slugs()):
        raise ValueError(f"There is no quiz {slug!r}. The quizzes are: {', '.join(known)}.")
    return Quiz([each for module in QUIZZES.modules(slug) for each in module.QUESTIONS], slug)
