"""Several boards that take the same guesses: their search, hints and coach. Pure: no I/O."""
