"""Ways of choosing a guess. Pure: no I/O."""
