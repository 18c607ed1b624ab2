"""Chapter 14: k-means."""
