"""What helps a player to play better: nudges, the check of a guess, the review of a game."""
