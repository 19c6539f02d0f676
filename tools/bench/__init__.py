"""Measures the figures that the docs give. `__main__.py` lists the benchmarks and runs them."""
