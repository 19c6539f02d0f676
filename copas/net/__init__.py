"""Tables shared over a network: the wire, a player's end of it, and the server."""
