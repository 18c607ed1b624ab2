"""Chapter 7: Support vector machines."""
