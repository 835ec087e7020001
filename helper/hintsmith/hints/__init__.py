"""What a player is told. Pure: no I/O."""
