"""The versions that programs can ask for."""

VERSION = "0.3.0"
SCHEMA = 1  # of every JSON object that we read or write
