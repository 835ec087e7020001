"""Tiles, patterns, boards and clues. Pure: no I/O."""
