"""Running the helper in the background."""
