"""Benchmarks and evaluations. They take their data by path, and are not part of the package."""
