"""Question banks, which a learning platform delivers and marks by itself.

``from_problems`` and ``from_quizzes`` turn the course's material into the ``entries`` of a bank.
``moodle`` and ``canvas`` write those in each platform's format, and say what it cannot hold.
"""
