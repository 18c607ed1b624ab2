"""The course's assignments: a file for each. docs/reference/assignments.md gives their form."""
