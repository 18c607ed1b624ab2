"""Chapter 27: Learning from text."""
