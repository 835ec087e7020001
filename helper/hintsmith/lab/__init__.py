"""Benchmarks of strategies, letter statistics, openings, trees and charts."""
