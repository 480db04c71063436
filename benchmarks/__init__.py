"""Benchmarks. docs/measurements.md has their commands and their results."""
