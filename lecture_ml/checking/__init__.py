"""Run a student's cells and judge them: for the page, for Jupyter and for the marker."""
