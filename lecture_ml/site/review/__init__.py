"""Spaced review: the list of what can be reviewed, and where each item is taught."""
