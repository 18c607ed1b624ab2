"""Chapter 3: Pigeon problems."""
