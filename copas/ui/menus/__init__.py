"""Holds the screens that the main menu leads to, apart from those for playing with friends."""
