"""Checks, data builds and benchmarks. Run one as `python -m tools.NAME`."""
