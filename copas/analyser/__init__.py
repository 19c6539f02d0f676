"""Runs the coach's analysis on the player's games, and stores the reviews, grades and puzzles."""
