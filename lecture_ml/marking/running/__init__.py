"""Run a notebook in another process. ``room``, ``shell`` and the workers are on its side."""
