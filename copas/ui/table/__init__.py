"""Presents a game from one seat, through one screen and the collaborators that extend it."""
