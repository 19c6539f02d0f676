"""Runs Copas on Windows Python under Wine, with stand-ins for the screen readers."""
