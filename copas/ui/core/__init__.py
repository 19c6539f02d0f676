"""Provides what every screen is built from and is handed. Nothing here runs a game."""
