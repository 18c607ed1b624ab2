"""The course's material: a folder for each chapter."""
