"""Read the answers in a notebook without running any of its code."""
