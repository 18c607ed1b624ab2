"""Chapter 2: Features."""
