"""The search of a match: exact where few deals are left, and by play-outs elsewhere."""
