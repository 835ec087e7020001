"""The words to play, each with its reason."""
