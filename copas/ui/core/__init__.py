"""What every screen is made of and is handed. It knows nothing of a game."""
