"""Where an edition's quiz files find the three kinds of question."""

from lecture_ml.quizzes.questions import choice, in_words, number

__all__ = ["choice", "in_words", "number"]
