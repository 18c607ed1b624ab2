"""Chapter 28: Automatic differentiation."""
