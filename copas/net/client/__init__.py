"""A player's end of a shared table. Only `connection` does any I/O."""
