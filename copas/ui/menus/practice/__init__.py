"""Holds the menus for practising: the daily deal and the puzzles."""
