"""Seats people and computer players at a game. Nothing else holds every hand."""
