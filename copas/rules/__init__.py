"""The rules: pure, with no I/O and nothing beyond the standard library."""
