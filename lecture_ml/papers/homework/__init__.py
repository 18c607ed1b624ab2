"""Homework, with numbers for each student that only the lecturer's seed gives.

``tickets`` makes the numbers and the seals. A student gets them in the class's ``page``, which
saves a ``sheet`` of answers, or in a ``notebook``. ``folder`` remembers what was set, and for whom.
"""
