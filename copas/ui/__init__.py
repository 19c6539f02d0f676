"""Keys in, announcements out. Touches only the clock and the output that it is handed."""
