"""The benchmarks. Run one as `python -m tools.bench.NAME`; a missed target gives exit status 1."""
