"""An encrypted stream between two homes, found by a table's words. Only this package uses iroh.

Importing its host or guest raises ImportError or OSError where iroh is missing or cannot load.
"""
