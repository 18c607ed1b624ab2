"""Chapter 29: Convolution."""
