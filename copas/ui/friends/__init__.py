"""Playing with friends. Only `entry` loads at the start; the rest waits until it is asked for."""
