"""Write what comes of marking: the gradebook, feedback, a summary and the upload."""
