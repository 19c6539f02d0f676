"""Reasons to come back: the daily deal, the puzzles and the rating."""
