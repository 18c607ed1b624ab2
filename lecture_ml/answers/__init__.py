"""Keys, comparing, diagnoses and results, which exercises, problems and quizzes share."""
