"""Implements network play: the protocol, the client and the server.

The server holds the cards and runs the same table code as a local game. A client sends requests,
and gets the events that its seat may see. Hosting is that same server on a thread of the game.

Start with `messages` for the protocol, `server` for a table's life, `client.session` for a player's
side, and `tunnel` for joining by five words. These terms are used throughout:

- The host is the player whose computer runs the server. A table at `copas serve` has none.
- The owner is the person in charge of a table, who starts games and changes its rules. At first
  that is whoever opened it, and the next player takes over if they leave. The wire and the
  messages call them the opener.
- A token is the random secret with which a client reclaims its seat.
- A place is a person's membership of a table, as a player or as a spectator.
- A latecomer is someone who joins in mid-game. They watch, and may be given a computer's seat.
- A stand-in is a computer player that plays for a disconnected person until they return.
- A caller is a newcomer who waits for the owner to let them in.
"""
