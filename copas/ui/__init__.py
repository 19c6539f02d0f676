"""Keys in, announcements out. Touches only the scheduler and the output that it is handed."""
