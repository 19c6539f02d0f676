"""Implements the server, which holds many tables' cards and sends each seat only what it may know.

It runs on one asyncio loop, as `copas serve` or inside a host's game. A request goes this way:

1. `server.Server` accepts the connection, within the limits of `rate_limiter`, and reads its hello.
2. `room_registry` finds the table's `Room`: in memory, in its file, or newly made.
3. `room.Room` checks and applies the request, with no I/O. It changes its `RoomState`, and puts the
   resulting messages in an outbox. `hosted_game` runs the game and filters its events by seat.
4. `room_registry` writes the change through `journal`, and only then sends the outbox. So a server
   that is killed never loses a move that someone has heard.

A token is sent the cards of at most one seat in a game, which `seating.open_seats` ensures. The
seed of the deals never leaves the server.
"""
