"""Find out who handed in what, and which homework they were set."""
