"""Measures of the real server. `python -m benchmarks --help` lists them."""
