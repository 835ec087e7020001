"""The builder of the letter shapes by which screenshots are read."""
