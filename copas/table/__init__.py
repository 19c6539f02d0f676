"""Seats people and computer players at a game. It never hands a `Game` out."""
