"""The answers that a person marks.

``answers`` finds them in the notebooks, and ``page`` shows them without names. Assistants enter
their marks in a ``sheet``, and ``folder`` brings those marks back to the students.
"""
