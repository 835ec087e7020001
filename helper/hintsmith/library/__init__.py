"""The Python library, and the way from this machine's files and clock to an answer."""
