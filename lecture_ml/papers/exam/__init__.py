"""Exams: choose the questions, make versions of the paper, and lay them out with their keys."""
