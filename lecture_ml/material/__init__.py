"""Find the course's material, in the package and in a lecturer's edition."""
