"""Holds the menus for practising: the daily deal, the puzzles and the rating."""
