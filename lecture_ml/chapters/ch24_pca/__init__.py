"""Chapter 24: Principal components."""
