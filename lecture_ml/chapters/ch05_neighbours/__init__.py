"""Chapter 5: Nearest neighbours."""
