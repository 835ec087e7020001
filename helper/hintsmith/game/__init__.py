"""Lexicons, odds, games and positions. Pure: no I/O."""
