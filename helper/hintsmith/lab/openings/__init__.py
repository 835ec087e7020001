"""Fixed openings: their figures, and the searches for good ones."""
