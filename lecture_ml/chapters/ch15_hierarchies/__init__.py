"""Chapter 15: Hierarchies and DBSCAN."""
