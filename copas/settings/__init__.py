"""Declares what the player can choose: the settings, the commands and their keys."""
