"""Hints, memory aids, reviews and lessons, all from the player's own view."""
