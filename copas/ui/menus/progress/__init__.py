"""Holds the menu "Your progress", and its lists: the rating, the habits, results and friends."""
