"""Chapter 31: Attention."""
