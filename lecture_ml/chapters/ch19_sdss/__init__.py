"""Chapter 19: Stars, quasars, white dwarfs."""
