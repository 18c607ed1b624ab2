"""Chapter 8: Trees and forests."""
