"""Synthesizes every cue with NumPy, from models of cards and small instruments."""
