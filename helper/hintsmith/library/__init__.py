"""The Python library. The command line and the socket go through it too."""
