"""Coaches the player with hints, reviews, ratings and lessons, from the player's view alone."""
