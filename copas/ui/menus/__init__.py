"""What the main menu leads to, for a player on their own."""
