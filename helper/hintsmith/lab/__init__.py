"""The strategy lab: benchmarks, trees, letter statistics and openings."""
