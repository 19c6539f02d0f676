"""Holds the developers' commands, in one package for each job. `check.py` runs all the checks."""
