"""Find the rows nearest to a query: ``plain`` says what near means, and ``fast`` searches."""
