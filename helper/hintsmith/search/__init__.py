"""The exact search. Pure: no I/O."""
