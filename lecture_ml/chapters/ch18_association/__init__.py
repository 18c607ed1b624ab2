"""Chapter 18: Association rules."""
