"""What is read and stored."""
