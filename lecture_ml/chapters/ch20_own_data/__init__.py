"""Chapter 20: Your own data."""
