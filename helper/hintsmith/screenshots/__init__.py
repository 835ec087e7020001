"""Pixels to a board. Nothing here opens or decodes a file."""
